import { sentences } from "./chinese.gen.json";
import { patternOf } from "./notes";

// A sentence does not end inside a quotation.
const BETWEEN = /(?<=。)(?![^“]*”)/;
const SLOT = /\{(\d)\}/g;

const LONGEST_FIRST = Object.entries(sentences)
  .filter(([, chinese]) => /\p{Script=Han}/u.test(chinese))
  .sort(([, a], [, b]) => b.replace(SLOT, "").length - a.replace(SLOT, "").length)
  .map(([english, chinese]) => ({
    english,
    pattern: patternOf(chinese.replace(SLOT, "{}")),
    order: [...chinese.matchAll(SLOT)].map(([, at]) => Number(at)),
  }));

function sentence(text: string): string {
  for (const { english, pattern, order } of LONGEST_FIRST) {
    const [found, ...values] = pattern.exec(text) ?? [];
    let at = 0;
    if (found) return english.replaceAll("{}", () => sentence(values[order.indexOf(at++)] ?? ""));
  }
  return text;
}

/** A note on Chinese text is written in Chinese. This reads the gateway's table backwards, and leaves what it lacks. */
export const inEnglish = (note: string) =>
  note
    .split(BETWEEN)
    .map((each) => sentence(each.trim()))
    .join(" ")
    .replaceAll("。 ", "。");
