const widthOf = (line: string) => line.length + (line.match(/[\u2e80-\uffef]/g)?.length ?? 0);

/** A PDF's text with its full lines run on, so that it wraps to any screen. Every character keeps its place. */
export function unwrapped(text: string): string {
  const lines = text.split("\n");
  const widths = lines.map(widthOf).toSorted((a, b) => a - b);
  const full = 0.8 * (widths[Math.floor(widths.length * 0.8)] ?? 0);
  const end = (line: string, next?: string) => {
    if (next === undefined) return "";
    if (widthOf(line) < full || !next.trim()) return "\n";
    return /[\u2e80-\uffef]$/.test(line) ? "\u200b" : " ";
  };
  return lines.map((line, at) => line + end(line, lines[at + 1])).join("");
}
