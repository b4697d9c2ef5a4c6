export type Place = { page: number; line: number };

const squeezed = (text: string) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** The lines on which these words begin, though they may run on to the next. Pages and lines count from 1. */
export function find(pages: string[][], words: string): Place[] {
  const wanted = squeezed(words);
  if (!wanted) return [];
  return pages.flatMap((lines, page) =>
    lines.map(squeezed).flatMap((text, line, all) => {
      const at = (text + (all[line + 1] ?? "")).indexOf(wanted);
      return at >= 0 && at < text.length ? [{ page: page + 1, line: line + 1 }] : [];
    }),
  );
}
