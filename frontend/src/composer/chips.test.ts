import { expect, test } from "vitest";
import type { Chip } from "../api/types";
import { add, changedMoves, corrected, grouped, NO_EDITS, relabelled, remove } from "./chips";

const argue: Chip = { kind: "argue", argument: "invoice", words: "The invoice says mural." };
const concede: Chip = { kind: "concede", element: "licensed" };
const rest: Chip = { kind: "rest" };

test("untouched chips send no moves, so the reader's are used", () => {
  expect(changedMoves([argue, concede], NO_EDITS)).toBeUndefined();
});

test("removing every chip sends an empty list", () => {
  expect(changedMoves([concede], remove(NO_EDITS, concede))).toEqual([]);
});

test("a removed move stays removed when further typing finds it in other words", () => {
  expect(corrected([argue, { ...concede, words: "Granted." }], remove(NO_EDITS, concede))).toEqual([argue]);
});

test("a move that is removed and picked again is the reader's own, with its words", () => {
  const offered = { kind: "argue", argument: "invoice", element: "licensed" };
  expect(changedMoves([argue], add(remove(NO_EDITS, argue), offered))).toBeUndefined();
});

test("an added move follows those that were read", () => {
  expect(changedMoves([argue], add(NO_EDITS, rest))).toEqual([argue, rest]);
});

test("a kind that has no group of its own is still offered", () => {
  expect(grouped([rest, argue])).toEqual([
    ["arguments", [argue]],
    ["procedure", [rest]],
  ]);
});

test("a chip keeps its words, and takes the label that is on offer", () => {
  const picked: Chip = { kind: "object", ground: "hearsay", label: "Object: Hearsay", words: "Hearsay!" };
  const offered: Chip = { kind: "object", ground: "hearsay", label: "异议：传闻" };
  expect(relabelled([picked], [offered])).toEqual([{ ...picked, label: "异议：传闻" }]);
  expect(relabelled([picked], [])).toEqual([picked]);
});
