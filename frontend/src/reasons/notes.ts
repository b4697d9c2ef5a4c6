import { abbreviations, sentences } from "./chinese.gen.json";

export const patternOf = (template: string) =>
  new RegExp(`^${template.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replaceAll("{}", "(.+?)")}$`, "s");

// A sentence ends neither at an abbreviation nor inside a quotation.
const BETWEEN = new RegExp(`(?<=\\.|”(?= [^a-z]))(?<!\\b(?:${abbreviations.join("|")})\\.) (?![^“]*”)`);

const LONGEST_FIRST = Object.entries(sentences)
  .sort(([a], [b]) => b.length - a.length)
  .map(([english, chinese]) => ({ pattern: patternOf(english), chinese }));

function sentence(text: string): string {
  for (const { pattern, chinese } of LONGEST_FIRST) {
    const [found, ...values] = pattern.exec(text) ?? [];
    if (found) return chinese.replace(/\{(\d)\}/g, (_, at) => sentence(values[at] ?? ""));
  }
  return text;
}

/** A note from the library or the verifier, by the gateway's own table. A sentence that it lacks is left as it is. */
export const inChinese = (note: string) => note.split(BETWEEN).map(sentence).join(" ").replaceAll("。 ", "。");
