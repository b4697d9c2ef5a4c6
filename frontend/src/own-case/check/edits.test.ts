import { expect, test } from "vitest";
import type { CaseFile } from "../queries";
import { added, changed, type Draft, extended, onSide, paragraphsOf, removed } from "./edits";

const FILES = [{ id: "memo", visibility: "mine" }] as CaseFile[];
const DRAFT = {
  side: "p",
  parties: [
    { id: "p", role: "plaintiff" },
    { id: "d", role: "defendant" },
    { id: "d2", role: "defendant" },
  ],
  claims: [{ id: "claim-1", kind: "claim", by: "p", elements: ["element-2"] }],
  elements: [{ id: "element-2", statement: "It was lent." }],
  agreed: [],
  witnesses: [{ id: "witness-1", party: "d2", guess: true, statement: ["I saw it."] }],
  exhibits: [{ id: "exhibit-1", party: "p", include: true, source: { document: "memo" } }],
} as unknown as Draft;

test("selected lines become the paragraphs that were meant", () => {
  expect(paragraphsOf("1. I am a\nclerk.\n2. I left.\n\nThe end.")).toEqual(["I am a clerk.", "I left.", "The end."]);
  expect(paragraphsOf("我在现\n场。\n他跑了。")).toEqual(["我在现场。", "他跑了。"]);
});

test("a selected element joins a claim under an id that is free", () => {
  const [next] = added(DRAFT, "elements", { text: "It fell due." }, FILES);
  expect(next.claims[0]?.elements).toEqual(["element-2", "element-3"]);
});

test("a short selection names a witness, and a longer one is what they say", () => {
  const [named, at] = added(DRAFT, "witnesses", { text: "Ann Lee" }, FILES);
  expect(extended(named, at, { text: "1. I saw it." }).witnesses[1]).toMatchObject({
    name: "Ann Lee",
    statement: ["I saw it."],
  });
});

test("a correction ends a guess", () => {
  expect(changed(DRAFT, "witnesses", "witness-1", { party: "p" }).witnesses[0]?.guess).toBe(false);
});

test("removing a party keeps its witnesses, and removing a claim takes its elements", () => {
  expect(removed(DRAFT, { part: "parties", id: "d2" }).witnesses[0]?.party).toBe("d");
  expect(removed(DRAFT, { part: "claims", id: "claim-1" }).elements).toEqual([]);
});

test("on a change of side, what came from a private paper is left out and goes with its owner", () => {
  expect(onSide(DRAFT, "d", FILES).exhibits[0]).toMatchObject({ include: false, party: "d" });
});
