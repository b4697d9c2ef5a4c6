import { expect, test } from "vitest";
import type { CaseFile } from "./queries";
import { standing } from "./useForm";

const papers = (marks: Record<string, string>) =>
  Object.entries(marks).map(([id, visibility]) => ({ id, visibility }) as CaseFile);

const answers = { edits: { facts: "From a." }, papers: papers({ a: "public", b: "mine" }) };

test.each([
  ["unchanged", { a: "public", b: "mine" }, true, false],
  ["one added", { a: "public", b: "mine", c: "mine" }, true, true],
  ["one made public", { a: "public", b: "public" }, true, true],
  ["one made private", { a: "mine", b: "mine" }, false, false],
  ["one erased", { b: "mine" }, false, false],
])("a half-filled form, with its papers %s", (_, marks, kept, outdated) => {
  expect(standing(answers, papers(marks))).toMatchObject({ outdated });
  expect(standing(answers, papers(marks)).edits).toEqual(kept ? answers.edits : {});
});
