import { ApiError, api, body, byId } from "../api/client";
import type { Checked } from "./verdicts";

export type Place = { opinion?: number; offset: number };
export type Text = {
  title: string;
  text: string;
  details?: string[];
  opinion?: { kind: string; page?: number | null };
  notes?: string[];
  next?: Place;
};

const PARTS = ["holdings", "facts", "result", "reasoning"] as const;

/** Opens at the words quoted, or else at the pin page. */
async function decision(citation: Checked, name: string, from?: Place): Promise<Text> {
  // A mark in a hearing has no field for its pin page.
  const page = citation.pin ?? (Number(/(?:\d,| at) (\d+)\b(?! [A-Z])/.exec(citation.text)?.[1]) || undefined);
  const query = { citation: name, ...(from ?? { page, find: citation.quotation?.slice(0, 1000) }) };
  const { case: found, opinions, notes } = await body(api.GET("/api/library/us/decision", { params: { query } }));
  const shown = page || citation.quotation ? opinions[0] : opinions.find(({ kind }) => kind !== "syllabus");
  const { index, kind, text, next_offset, page: begins } = shown ?? opinions[0] ?? {};
  if (!text) throw new ApiError(404);
  return {
    title: [found.name, ...found.citations.slice(0, 1)].join(", "),
    details: [found.court, found.decided],
    opinion: { kind: kind ?? "", page: begins },
    notes,
    text,
    next: next_offset ? { opinion: index, offset: next_offset } : undefined,
  };
}

async function provision(citation: string, offset = 0): Promise<Text> {
  const law = await body(api.GET("/api/library/us/text", { params: { query: { citation, offset } } }));
  return {
    title: `${law.citation} ${law.heading}`,
    details: [law.edition],
    text: law.text,
    next: law.next_offset ? { offset: law.next_offset } : undefined,
  };
}

/** The article as it stood on the first of these days on which it was in force, or else on the last. */
async function article(law: string, days: string[]): Promise<Text> {
  const [incident_date, ...later] = days;
  try {
    const found = await body(api.GET("/api/library/article", { params: { query: { law, incident_date } } }));
    if (!found.status.includes("有效") && later.length > 0) return await article(law, later);
    const dates = [found.effective_date, found.abolish_date].filter(Boolean).join(" – ");
    return { title: found.cite_as, details: [found.status, dates], text: found.content };
  } catch (error) {
    if (later.length > 0) return article(law, later);
    throw error;
  }
}

async function precedent(id: string): Promise<Text> {
  const found = await body(api.GET("/api/library/precedents/{id}", byId(id)));
  return { title: found.title, text: PARTS.flatMap((part) => found[part] ?? []).join("\n") };
}

/** The library's text of a cited authority. */
export function lawText(citation: Checked, name: string, days: string[], from?: Place): Promise<Text> {
  const { kind } = citation;
  if (kind === "prc_statute") return article(name, days);
  if (kind === "prc_case") return precedent(name);
  // A short form is named for what it stands for, and a reporter's page starts with a volume and has no section sign.
  const isCase =
    kind === "case" || kind === "case_name" || ((kind === "id" || kind === "supra") && /^\d[^§]+\d$/.test(name));
  return isCase ? decision(citation, name, from) : provision(name, from?.offset);
}
