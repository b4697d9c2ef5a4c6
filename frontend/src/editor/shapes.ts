import { type Entry, entriesAt, type Path } from "./tree";

/** What a field can refer to, or choose among. */
export type Pool = "parties" | "claims" | "elements" | "evidence" | "arguments" | "authorities" | "bench";
export type Options = "kinds" | "questionKinds" | "grounds" | "excuses" | "effects" | "needs" | "roles" | "procedures";

type Plain =
  | "line"
  | "text"
  | "lines"
  | "speeches"
  | "date"
  | "money"
  | "weight"
  | "flag"
  | "numbers"
  | "shares"
  | "cues"
  | "source";

export type FieldType = Plain | { one: Pool | Options } | { some: Pool } | { list: ShapeName } | { part: ShapeName };

/** The fields of one kind of entry: those that matter most, and those that are folded away. */
type Shape = { main: Record<string, FieldType>; more?: Record<string, FieldType>; start?: Entry };

export type ShapeName =
  | "Case"
  | "Client"
  | "Judge"
  | "Happening"
  | "Claim"
  | "Interest"
  | "Penalty"
  | "JudgmentBelow"
  | "Element"
  | "Exhibit"
  | "Defect"
  | "Witness"
  | "Fact"
  | "Objection"
  | "Impeachment"
  | "Argument"
  | "BenchQuestion"
  | "Authority";

const party = { one: "parties" } as const;
const element = { one: "elements" } as const;
const elements = { some: "elements" } as const;
const evidence = { some: "evidence" } as const;
const law = { some: "authorities" } as const;
const grounds = { ground: { one: "grounds" }, excuse: { one: "excuses" } } as const;

/** By their names in the case file's schema. An entry whose `start` has an `id` is given a fresh one. */
export const SHAPES: Record<ShapeName, Shape> = {
  Case: {
    main: {
      title: "line",
      court: "line",
      docket: "line",
      cause: "line",
      event_date: "date",
      hearing_date: "date",
      summary: "text",
      agreed: "lines",
      timeline: { list: "Happening" },
      bench: { list: "Judge" },
    },
    more: {
      procedure: { one: "procedures" },
      clerk: "line",
      appeal_to: "line",
      costs: "money",
      jurisdiction: "line",
      below: { part: "JudgmentBelow" },
    },
  },
  Client: {
    main: { name: "line", role: { one: "roles" }, counsel: "line", pleading: "text", brief: "text" },
    more: {
      opening: "speeches",
      closing: "speeches",
      details: "text",
      position: "text",
      aliases: "lines",
      last_words: "text",
      recusal: "text",
      settles_at: "money",
      detained_from: "date",
      released_on: "date",
    },
    start: { id: "party", role: "defendant" },
  },
  Judge: { main: { name: "line", concern: "line" }, start: { id: "judge" } },
  Happening: { main: { date: "line", text: "text", source: "source" } },
  Claim: {
    main: {
      title: "line",
      by: party,
      against: { some: "parties" },
      needs: { one: "needs" },
      amount: "money",
      elements,
      defeats: { some: "claims" },
      order: "text",
      law,
    },
    more: {
      reduces_by: "money",
      reduces_by_percent: "money",
      shares: "shares",
      interest: { part: "Interest" },
      covers: { some: "claims" },
      insured: party,
      limit: "money",
      compulsory: "flag",
      remands: "flag",
      involving: "money",
      penalty: { part: "Penalty" },
      secondary: "flag",
      sentencing: "flag",
      alternative_to: { one: "claims" },
      requires: { some: "claims" },
      refusal: "text",
    },
    start: { id: "claim", needs: "all" },
  },
  Interest: { main: { rate: "money", since: "date" } },
  Penalty: { main: { least: "money", most: "money", start: "money", fine: "flag" } },
  JudgmentBelow: { main: { court: "line", docket: "line", reasons: "text", orders: "lines" } },
  Element: {
    main: { statement: "text", issue: "text", denial: "text", burden: party, admitted: "flag", law },
    more: { concerns: party, standard: "line", cues: "lines", affirmed: "lines", denied: "lines" },
    start: { id: "element" },
  },
  Exhibit: {
    main: {
      label: "line",
      title: "line",
      party,
      kind: { one: "kinds" },
      text: "text",
      purpose: "text",
      about: elements,
      exchanged: "flag",
      source: "source",
      defects: { list: "Defect" },
    },
    more: { stipulated: "flag", risky: "flag", foundation: evidence, comment: "text", aliases: "lines" },
    start: { id: "exhibit", kind: "document" },
  },
  Defect: {
    main: {
      ...grounds,
      effect: { one: "effects" },
      speech: "text",
      response: "text",
      reason: "text",
      cured_by: evidence,
    },
    start: { effect: "weaken" },
  },
  Witness: {
    main: {
      name: "line",
      role: "line",
      party,
      statement: "lines",
      knows: "lines",
      source: "source",
      testimony: { list: "Fact" },
    },
    more: { is_party: "flag", accused: "flag", expert: "flag", hostile: "flag", aliases: "lines", cues: "cues" },
    start: { id: "witness" },
  },
  Fact: {
    main: { topic: "line", helps: party, lines: "numbers", ask: "text", lead: "text", answer: "text", about: elements },
    more: { evasion: "text", cues: "lines", objection: { part: "Objection" }, impeachment: { part: "Impeachment" } },
    start: { id: "fact" },
  },
  Objection: { main: { ...grounds, response: "text" } },
  Impeachment: { main: { lines: "numbers", ask: "text", answer: "text" }, start: { id: "impeachment" } },
  Argument: {
    main: {
      title: "text",
      party,
      element,
      weight: "weight",
      evidence,
      law,
      speech: "speeches",
      finding: "text",
      source: "source",
    },
    more: { answers: { some: "arguments" }, cues: "lines" },
    start: { id: "argument", weight: 4, speech: [""] },
  },
  BenchQuestion: {
    main: { text: "text", to: party, element, kind: { one: "questionKinds" }, answer: "text" },
    more: { judge: { one: "bench" }, after: { one: "arguments" }, argument: { one: "arguments" }, concession: "text" },
    start: { id: "question", kind: "clarification" },
  },
  Authority: {
    main: { citation: "line", dated: "date", until: "date", summary: "text" },
    more: { aliases: "lines" },
    start: { id: "authority" },
  },
};

/** The case's own lists, each of which has a tab. */
export const LISTS = {
  parties: "Client",
  claims: "Claim",
  elements: "Element",
  exhibits: "Exhibit",
  witnesses: "Witness",
  arguments: "Argument",
  questions: "BenchQuestion",
  authorities: "Authority",
} satisfies Record<string, ShapeName>;

export const PRIVATE = ["brief", "opening", "closing", "last_words", "settles_at", "recusal"];

export function titleOf(entry: Entry): string {
  const named = entry.title || entry.issue || entry.name || entry.topic || entry.citation;
  const words = [entry.statement, entry.text, entry.speech, entry.ask].find((each) => typeof each === "string");
  return [entry.label ?? entry.date, named || words].filter(Boolean).join(" ").trim();
}

export type Named = { id: string; title: string; path: Path; entry: Entry };

export function named(data: Entry, ...path: Path): Named[] {
  return entriesAt(data, ...path).map((entry, at) => ({
    id: String(entry.id),
    title: titleOf(entry),
    path: [...path, at],
    entry,
  }));
}

/** Everything in the case that a field of this kind may name. */
export function membersOf(data: Entry, pool: Pool): Named[] {
  if (pool !== "evidence") return named(data, pool);
  const testimony = named(data, "witnesses").flatMap((witness) =>
    named(data, ...witness.path, "testimony").flatMap((fact) => {
      const entry = fact.entry.impeachment as Entry | null | undefined;
      const impeached = entry
        ? [{ id: String(entry.id), title: titleOf(entry), path: [...fact.path, "impeachment"], entry }]
        : [];
      return [fact, ...impeached].map((each) => ({ ...each, title: `${witness.title}: ${each.title}` }));
    }),
  );
  return [
    ...named(data, "exhibits"),
    ...testimony,
    ...named(data, "questions").filter(({ entry }) => entry.concession),
  ];
}
