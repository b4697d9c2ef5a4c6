import { expect, test } from "vitest";
import type { CaseFile } from "./queries";
import { standing } from "./useForm";

const papers = (marks: Record<string, string>) =>
  Object.entries(marks).map(([id, visibility]) => ({ id, visibility }) as CaseFile);

const from = (document: string) => ({ title: document, side: "first" as const, source: { document } });
const edits = { title: "Typed", facts: "From a.", exhibits: [from("a"), from("b")] };
const answers = { edits, papers: papers({ a: "public", b: "mine" }) };

test.each([
  ["unchanged", { a: "public", b: "mine" }, edits, false],
  ["one added", { a: "public", b: "mine", c: "mine" }, edits, true],
  ["one made public", { a: "public", b: "public" }, edits, true],
  ["one made private", { a: "mine", b: "mine" }, { title: "Typed", exhibits: [from("b")] }, true],
  ["a public one erased", { b: "mine" }, { title: "Typed", exhibits: [from("b")] }, false],
  ["a private one erased", { a: "public" }, { ...edits, exhibits: [from("a")] }, false],
])("a half-filled form, with its papers %s", (_, marks, kept, outdated) => {
  expect(standing(answers, papers(marks))).toMatchObject({ outdated });
  expect(standing(answers, papers(marks)).edits).toEqual(kept);
});
