import type { Schema } from "../../api/types";
import type { CaseFile } from "../queries";

export type Draft = Required<Schema<"CaseDraft-Input">>;
export type Part = "parties" | "claims" | "elements" | "agreed" | "witnesses" | "exhibits";
export type Item<P extends Part = Part> = Draft[P][number];
export type Source = NonNullable<Item["source"]>;
/** Words that were selected in a paper, or none for an item that is yet to be typed. */
export type Picked = { text: string; source?: Source };
/** An item, by its list and its id. */
export type Address = { part: Part; id: string };

const BRINGING = ["plaintiff", "prosecution", "appellant"];
const HAN = /[\u3000-\u9fff\uff00-\uffef]/;
const NUMBERED = /^\s*(?:\d{1,3}[.)、．]|[(（]\w{1,2}[)）]|[一二三四五六七八九十]+、)\s*/;
const STEMS = { parties: "party", claims: "claim", elements: "element", agreed: "fact", witnesses: "witness" };

const brings = (draft: Draft, id = "") => BRINGING.includes(draft.parties.find((each) => each.id === id)?.role ?? "");
const firstOf = (draft: Draft, bringing: boolean) =>
  draft.parties.find((each) => brings(draft, each.id) === bringing)?.id ?? "";

/** The paragraphs of selected lines: a line runs on unless it is numbered or a blank line comes before it. */
export function paragraphsOf(text: string): string[] {
  const found: string[] = [];
  let apart = true;
  for (const line of text.split("\n").map((each) => each.trim())) {
    const last = found.at(-1) ?? "";
    if (line && (apart || NUMBERED.test(line) || last.endsWith("。"))) found.push(line.replace(NUMBERED, ""));
    else if (line) found[found.length - 1] = last + (HAN.test(last.slice(-1)) ? "" : " ") + line;
    apart = !line;
  }
  return found;
}

export const markOf = (files: CaseFile[], source?: Source | null) =>
  files.find((file) => file.id === source?.document)?.visibility ?? "public";

/** The party that may use what comes from a paper with this mark. */
const holder = (draft: Draft, mark: string) =>
  mark === "theirs" ? firstOf(draft, !brings(draft, draft.side)) : draft.side;

/** Whoever corrects an item has checked it, so it is no longer a guess. */
export function changed<P extends Part>(draft: Draft, part: P, id: string, fields: Partial<Item<P>>): Draft {
  const items = (draft[part] as Item[]).map((each) => (each.id === id ? { ...each, guess: false, ...fields } : each));
  return { ...draft, [part]: items };
}

/** An element goes to the claim `to`, or else to the first. */
export function added(draft: Draft, part: Part, picked: Picked, files: CaseFile[], to?: string): [Draft, Address] {
  const stem = part === "exhibits" ? "exhibit" : STEMS[part];
  let number = draft[part].length + 1;
  while (draft[part].some((each) => each.id === `${stem}-${number}`)) number++;
  const [id, told] = [`${stem}-${number}`, paragraphsOf(picked.text)];
  const line = told.join(HAN.test(picked.text) ? "" : " ");
  const short = told.length <= 1 && line.length <= 60 && !/[.。]$/.test(line);
  const party = holder(draft, markOf(files, picked.source));
  const fields = {
    parties: { name: line.slice(0, 200), role: draft.parties.at(-1)?.role ?? "plaintiff" },
    claims: { kind: "claim", title: line.slice(0, 400), by: firstOf(draft, true), elements: [] },
    elements: { statement: line.slice(0, 4000) },
    agreed: { kind: "stipulation", text: line },
    witnesses: { include: true, party, name: short ? line : "", statement: short ? [] : told },
    exhibits: { include: true, party, title: (told[0] ?? "").slice(0, 80), text: short ? "" : picked.text.trim() },
  }[part];
  const next = { ...draft, [part]: [...draft[part], { id, source: picked.source, ...fields }] };
  if (part !== "elements") return [next, { part, id }];
  const claim = draft.claims.find((each) => each.id === to) ?? draft.claims[0];
  if (!claim) return added(draft, "claims", picked, files);
  return [
    changed(next, "claims", claim.id ?? "", { elements: [...(claim.elements ?? []), id] }),
    { part: "claims", id: claim.id ?? "" },
  ];
}

/** With more of a statement or an exhibit, such as its next page. */
export function extended(draft: Draft, { part, id }: Address, { text }: Picked): Draft {
  if (part === "witnesses") {
    const before = draft.witnesses.find((each) => each.id === id)?.statement ?? [];
    return changed(draft, part, id, { statement: [...before, ...paragraphsOf(text)] });
  }
  const exhibit = draft.exhibits.find((each) => each.id === id);
  const before = exhibit?.described ? "" : (exhibit?.text ?? "");
  return changed(draft, "exhibits", id, { text: `${before}\n${text}`.trim(), described: false });
}

/** A party's claims and evidence pass to another on its side. An element goes when no claim needs it. */
export function removed(draft: Draft, { part, id }: Address): Draft {
  const next = { ...draft, [part]: draft[part].filter((each) => each.id !== id) };
  if (part === "parties") {
    const heir = (party = "") => (party === id ? firstOf(next, brings(draft, id)) : party);
    next.side = heir(next.side);
    next.claims = next.claims.map((each) => ({ ...each, by: heir(each.by) }));
    next.witnesses = next.witnesses.map((each) => ({ ...each, party: heir(each.party) }));
    next.exhibits = next.exhibits.map((each) => ({ ...each, party: heir(each.party) }));
  }
  const needed = new Set(next.claims.flatMap((claim) => claim.elements ?? []));
  return { ...next, elements: next.elements.filter((each) => needed.has(each.id ?? "")) };
}

/** Leave to use a private paper is given for one side, and lapses when the user acts for another. */
export function onSide(draft: Draft, side: string, files: CaseFile[]): Draft {
  const next = { ...draft, side };
  const moved = <T extends Item<"witnesses" | "exhibits">>(each: T) => {
    const mark = markOf(files, each.source);
    return mark === "public" ? each : { ...each, include: false, party: holder(next, mark) };
  };
  return { ...next, witnesses: draft.witnesses.map(moved), exhibits: draft.exhibits.map(moved) };
}

/** The claims that a party could meet with a defence. */
export const metBy = (draft: Draft, claim: Item<"claims">) =>
  draft.claims.filter((each) => each.kind === "claim" && each.id !== claim.id && each.by !== claim.by);
