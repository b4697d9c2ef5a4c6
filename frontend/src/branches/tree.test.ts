import { expect, test } from "vitest";
import { flatten, splits } from "./tree";

const branches = [
  { id: "main", parent: null, keep: 0 },
  { id: "late", parent: "main", keep: 20 },
  { id: "early", parent: "main", keep: 5 },
  { id: "deep", parent: "late", keep: 30 },
  { id: "back", parent: "late", keep: 8 },
];

const partings = (id: string) =>
  Object.fromEntries([...splits(branches, id)].map(([at, others]) => [at, others.map((other) => other.id)]));

test("each branch is listed under its parent, in the order of splitting", () => {
  const listed = flatten(branches).map(({ branch, depth }) => `${depth} ${branch.id}`);
  expect(listed).toEqual(["0 main", "1 early", "1 late", "2 back", "2 deep"]);
});

test("a descendant parts from the main line where its ancestry does, or sooner if it kept less", () => {
  expect(partings("main")).toEqual({ 5: ["early"], 8: ["back"], 20: ["late", "deep"] });
});

test("a fork sees its parent, its grandparent and its cousins as alternatives", () => {
  expect(partings("deep")).toEqual({ 5: ["early"], 8: ["back"], 20: ["main"], 30: ["late"] });
});

test("after a rollback past a fork, they part where their records now do", () => {
  const shared = new Map(Object.entries({ early: 7, back: 7, late: 7, deep: 7 }));
  expect([...splits(branches, "main", shared).keys()].toSorted()).toEqual([5, 7]);
});

test("a branch that is not yet listed has no alternatives", () => {
  expect(partings("new")).toEqual({});
});
