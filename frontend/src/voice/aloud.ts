import type { Language } from "../api/types";

const SERIES: Record<string, string> = { "2d": "second", "3d": "third", "4th": "fourth", "5th": "fifth" };
const RULES: Record<string, string> = {
  Evid: "Evidence",
  Civ: "Civil Procedure",
  Crim: "Criminal Procedure",
  App: "Appellate Procedure",
};
const REPORTER = String.raw`U\. ?S\.|S\. ?Ct\.|L\. ?Ed\.|F\. ?Supp\.|F\. ?App'x|F\.|[NS]\.[EW]\.|So\.|[AP]\.`;
const SHORT: Record<string, string> = {
  "S.Ct.": "Supreme Court",
  "L.Ed.": "Lawyers' Edition",
  "F.Supp.": "F Supp",
  "F.App'x": "Federal Appendix",
  "So.": "Southern",
};

/** In pairs, as a volume, page, rule or section is said: 384 is "3 84", 803 is "8 oh 3", 1343 is "13 43". */
const paired = (figure: string) =>
  figure.replace(/^(\d{1,2})(\d\d)$/, (whole, high, low) =>
    low === "00" ? whole : `${high} ${low.replace(/^0/, "oh ")}`,
  );

const subdivided = (parts = "") => parts.replace(/\((\w+)\)/g, (_, part) => `, ${part.toUpperCase()}`);

type Rule = [RegExp, string | ((...found: string[]) => string)];

const RULES_OF: Record<Language, Rule[]> = {
  en: [
    [/\bFed\. ?R\. ?(Evid|Civ|Crim|App)\.(?: ?P\.)?/g, (_, kind = "") => `Federal Rule of ${RULES[kind]}`],
    [/\b(\d+) U\.S\.C\.(?:A\.)?/g, "Title $1, United States Code,"],
    [/\bC\.F\.R\./g, "C F R"],
    [/§§ ?/g, "sections "],
    [/§ ?/g, "section "],
    [/¶+ ?/g, "paragraph "],
    [
      new RegExp(String.raw`\b(\d+) (${REPORTER}) ?(2d|3d|4th|5th)?,? (at )?(\d+)(?:, (\d+)\b(?! [A-Z]))?`, "g"),
      (_, volume = "", name = "", series = "", at = "", page = "", pin = "") => {
        const reporter = SHORT[name.replace(" ", "")] ?? name.replace(/\. ?/g, " ").trim();
        const said = [paired(volume), reporter, SERIES[series], at.trim(), paired(page)].filter(Boolean).join(" ");
        return pin ? `${said}, at ${paired(pin)}` : said;
      },
    ],
    [
      /\b([Ss]ections?|Rules?|Rule of (?:Evidence|\w+ Procedure)) (\d+)(?!,\d)([a-z]?(?:[.-]\d+)?)((?:\(\w+\))*)/g,
      (_, kind, figure = "", rest, parts) => `${kind} ${paired(figure)}${rest}${subdivided(parts)}`,
    ],
    [/\b([23])d Cir\./g, (_, number) => `${SERIES[`${number}d`]} Circuit`],
    [/\bCir\./g, "Circuit"],
    [/ vs?\. /g, " versus "],
    [/\bEx\. /g, "Exhibit "],
    [/\bNo\. (?=\d+[-:])/g, "number "],
    [/\b[Ii]d\.(?= at)/g, "the same,"],
  ],
  zh: [
    [/[（(〔[](\d{4})[）)〕\]](?=[^，。]{0,16}号)/g, (_, year = "") => `${digits(year)}，`],
    [/(?<=\p{Script=Han})\d+(?=[民刑行执][初终再申特])/gu, (code = "") => digits(code)],
    [/第[（(]([一二三四五六七八九十]+)[）)]项/g, "第$1项"],
    [/[《》〈〉]/g, ""],
  ],
};

const digits = (figure: string) => figure.replace(/\d/g, (digit) => "零一二三四五六七八九".charAt(Number(digit)));

/** A turn's text as a lawyer would say it. A reference to another turn is for the eye, and is left out. */
export function asSaid(text: string, language: Language) {
  const plain = text.replace(/ ?[(（](?:#\d+[,、，]? ?)+[)）]/g, "");
  return RULES_OF[language].reduce((said, [pattern, into]) => said.replace(pattern, into as string), plain);
}
