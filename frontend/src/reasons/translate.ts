import type { Language } from "../api/types";
import { inEnglish } from "./english";
import { inChinese, patternOf } from "./notes";
import table from "./reasons.json";

type Entry = { en?: string; zh: string; settings?: boolean };

const KNOWN = Object.entries<Entry>(table).map(([stored, entry]) => ({
  en: stored,
  ...entry,
  pattern: patternOf(stored),
}));

/** A note, or a reason for a pause, a fallback or a refusal, in this language, and whether its cure is in Settings. */
export function translate(reason: string, language: Language) {
  // The button that resumes stands beside the sentence.
  const stored = reason.replace(", then resume.", ".");
  for (const entry of KNOWN) {
    const [found, ...values] = entry.pattern.exec(stored) ?? [];
    if (found)
      return { text: entry[language].replaceAll("{}", () => values.shift() ?? ""), settings: !!entry.settings };
  }
  return { text: language === "zh" ? inChinese(reason) : inEnglish(reason), settings: false };
}
