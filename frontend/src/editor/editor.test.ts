import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { layOut, lineOf } from "./graph";
import { LISTS, SHAPES } from "./shapes";
import { tidied, withValue } from "./tree";

const schema = JSON.parse(readFileSync(new URL("../../../scenarios/case.schema.json", import.meta.url), "utf8"));
const ELSEWHERE = ["format", "origin", "informed", "documents", ...Object.keys(LISTS)];

test.each(Object.entries(SHAPES))("every field of a %s can be edited", (name, { main, more }) => {
  const { properties } = name === "Case" ? schema : schema.$defs[name];
  const offered = ["id", ...Object.keys({ ...main, ...more }), ...(name === "Case" ? ELSEWHERE : [])];
  expect(Object.keys(properties).filter((field) => !offered.includes(field))).toEqual([]);
  expect(Object.keys({ ...main, ...more }).filter((field) => !(field in properties))).toEqual([]);
});

test("an edit leaves the saved case as it was", () => {
  const saved = { claims: [{ title: "a" }] };
  expect(withValue(saved, ["claims", 0, "title"], "b")).toEqual({ claims: [{ title: "b" }] });
  expect(saved).toEqual({ claims: [{ title: "a" }] });
});

test("blanks are left out, and an empty entry keeps its place", () => {
  const typed = { clerk: " ", agreed: ["a", ""], costs: 0, claims: [{ title: "" }, { secondary: false }] };
  expect(tidied(typed)).toEqual({ agreed: ["a"], costs: 0, claims: [{}, { secondary: false }] });
});

const CASE = {
  claims: [{ id: "debt", elements: ["lent", "gone"] }],
  elements: [{ id: "lent", burden: "a" }, { id: "unused" }],
  arguments: [
    { id: "gift", party: "b", element: "lent" },
    { id: "note", party: "a", element: "lent", evidence: ["iou", "slip"] },
    { id: "stray", party: "a" },
  ],
  exhibits: [{ id: "iou" }, { id: "slip" }, { id: "idle" }],
};

test("no two boxes overlap, even in a case that is not yet valid", () => {
  const { nodes } = layOut(CASE);
  const overlaps = nodes.filter((a) =>
    nodes.some((b) => a !== b && a.column === b.column && Math.abs(a.row - b.row) < 0.99),
  );
  expect([nodes.length, overlaps]).toEqual([9, []]);
});

test("a plain case shows its witnesses, and an element belongs to whoever raises it", () => {
  const { nodes, edges } = layOut({
    claims: [{ id: "debt", by: "a", elements: ["lent"] }],
    elements: [{ id: "lent", statement: "It was a loan.", issue: "", burden: "" }],
    exhibits: [{ id: "iou", party: "a", title: "Note", about: ["lent"] }],
    witnesses: [{ id: "bo", party: "b", name: "Bo", statement: ["It was a gift."] }],
  });
  expect(nodes.slice(1).map(({ title, side }) => [title, side])).toEqual([
    ["It was a loan.", "a"],
    ["Note", "a"],
    ["Bo", "b"],
  ]);
  expect(edges.map(({ from, to }) => `${from.id}-${to.id}`).toSorted()).toEqual(["debt-lent", "lent-iou"]);
});

test("an exhibit lights its way to the claim, and not the argument against", () => {
  const { edges } = layOut(CASE);
  expect([...lineOf(edges, "exhibits.0")].toSorted()).toEqual(["arguments.1", "claims.0", "elements.0", "exhibits.0"]);
  expect(edges.filter((edge) => edge.opposes).map((edge) => edge.to.id)).toEqual(["gift"]);
});
