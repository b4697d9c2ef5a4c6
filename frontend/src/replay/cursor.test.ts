import { expect, test } from "vitest";
import { later, readAt, stageStarts, travel } from "./cursor";

test.each([
  ["0.9", "0.10", "0.10"],
  ["0.10", "0.9", "0.10"],
  ["0.40", "1.3", "1.3"],
  ["1.3", "0.40", "1.3"],
])("holding %s, the arrival of %s leaves %s", (held, arrived, kept) => {
  expect(later({ cursor: held }, { cursor: arrived }).cursor).toBe(kept);
});

test("at the same cursor the newcomer wins, since advice and pauses do not move it", () => {
  expect(later({ cursor: "0.4", advice: 0 }, { cursor: "0.4", advice: 1 }).advice).toBe(1);
});

test.each([
  ["0", 0],
  ["4", 4],
  ["5", null],
  ["99", null],
  ["-1", null],
  ["1.5", null],
  ["", null],
  [null, null],
])("at=%s of five turns is %s", (parameter, at) => expect(readAt(parameter, 5)).toBe(at));

test("keys stop at either end of the record", () => {
  expect([travel("ArrowLeft", 0, 5), travel("ArrowLeft", 3, 5), travel("ArrowRight", 5, 5)]).toEqual([0, 2, 5]);
  expect([travel("Home", 3, 5), travel("End", 3, 5), travel("a", 3, 5)]).toEqual([0, 5, undefined]);
});

test("a stage starts with its first turn in view", () => {
  const turns = ["opening", "opening", "debate", "debate"].map((stage, index) => ({ stage, index }));
  expect(Object.fromEntries(stageStarts(turns))).toEqual({ opening: 1, debate: 3 });
});
