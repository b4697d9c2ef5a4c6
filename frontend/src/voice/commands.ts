const NEW_QUESTION = "you|i|let|did|do|does|is|isn't|was|wasn't|were|when|where|who|what|why|how|mr|ms|mrs|dr";
const STRIKE = new RegExp(
  [
    // Not "Did you strike that man?", "I move to strike that" or "Strike that answer".
    String.raw`(?<=^|[,.;?!…—-]\s*)(?:(?:no|sorry|actually)\W+)?(?:strike|scratch) that(?=\s*(?:$|[,.;!…—-]|(?:${NEW_QUESTION})\b))`,
    "(?:我?收回(?:刚才的?|这个|那个|上一个)+问题|(?:刚才的?|这个|那个|上一个)+问题我?收回)",
  ].join("|"),
  "i",
);
const OBJECTION = /(?<!\b(?:no|without|any) )\b(?:objection|I object)\b|(?<!不)反对|(?<!没)有异议/i;
const TOKEN = /\p{Script=Han}|[\p{L}\p{N}']+/gu;

/** What was said before "strike that" and after it, or null if it was not said. */
export function aroundStrike(text: string) {
  const found = STRIKE.exec(text);
  if (!found) return null;
  const after = text.slice(found.index + found[0].length).replace(/^[\s\p{P}]+/u, "");
  return { before: text.slice(0, found.index).trim(), after: after.charAt(0).toUpperCase() + after.slice(1) };
}

/** The words from "Objection" on, or null if there is none. */
export function fromObjection(text: string) {
  const found = OBJECTION.exec(text);
  return found && text.charAt(found.index).toUpperCase() + text.slice(found.index + 1);
}

/** Without the court's last words, where the microphone caught them from the loudspeakers. */
export function withoutEcho(heard: string, said: string) {
  const [ours, theirs] = [[...heard.matchAll(TOKEN)], said.toLowerCase().match(TOKEN) ?? []];
  for (let count = Math.min(ours.length, theirs.length + 2); count > 0; count--) {
    const tail = theirs.slice(-count - 2);
    const words = ours.slice(0, count).map(([word]) => word.toLowerCase());
    if (words.at(-1) === theirs.at(-1) && words.filter((word) => tail.includes(word)).length >= 0.7 * count) {
      return heard.slice(ours[count]?.index ?? heard.length);
    }
  }
  return heard;
}

export const withoutLastSentence = (text: string) =>
  [...new Intl.Segmenter(undefined, { granularity: "sentence" }).segment(text.trim())]
    .slice(0, -1)
    .map(({ segment }) => segment)
    .join("")
    .trim();
