import type { Language } from "../api/types";
import { inEnglish } from "./english";
import { fieldName } from "./fields";
import { inChinese, patternOf } from "./notes";
import table from "./reasons.json";

type Entry = { en?: string; zh: string; settings?: boolean };

const KNOWN = Object.entries<Entry>(table).map(([stored, entry]) => ({
  en: stored,
  ...entry,
  pattern: patternOf(stored),
}));

// A refusal may end with a suggestion, and that of a request names each field that is wrong.
const BETWEEN = /(?<=\.) (?=Did you mean `|Choose from: |`[^`]+`: )/;
const FIELD = /^`([^`]+)`: (.+)$/s;

function known(reason: string, language: Language) {
  for (const entry of KNOWN) {
    const [found, ...values] = entry.pattern.exec(reason) ?? [];
    if (found)
      return { text: entry[language].replaceAll("{}", () => values.shift() ?? ""), settings: !!entry.settings };
  }
}

function byParts(reason: string, language: Language) {
  const [colon, space] = language === "zh" ? ["：", ""] : [": ", " "];
  const parts = reason.split(BETWEEN).map((part) => {
    const [, field, said = part] = FIELD.exec(part) ?? [];
    const found = known(said, language);
    return found && field ? { ...found, text: fieldName(field, language) + colon + found.text } : found;
  });
  if (parts.every((part) => !!part))
    return { text: parts.map(({ text }) => text).join(space), settings: parts.some(({ settings }) => settings) };
}

/** A note, or a reason for a pause, a fallback or a refusal, in this language, and whether its cure is in Settings. */
export function translate(reason: string, language: Language) {
  // The button that resumes stands beside the sentence.
  const stored = reason.replace(", then resume.", ".");
  const found = byParts(stored, language) ?? known(stored, language);
  return found ?? { text: language === "zh" ? inChinese(reason) : inEnglish(reason), settings: false };
}
