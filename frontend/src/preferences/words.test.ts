import { expect, test } from "vitest";
import { wordsOf } from "./words";

test("a count chooses its noun's number, and is not grouped", () => {
  const { turns } = wordsOf("common", "en");
  expect([1, 2024].map((count) => turns({ count }))).toEqual(["1 turn", "2024 turns"]);
});

test("a message follows the language, with its attributes and variants", () => {
  const t = wordsOf("branches", "zh");
  expect([t.outcomes.won, t.unnamed({ keep: 0 }), t.unnamed({ keep: 3 })]).toEqual([
    "胜诉",
    "从头开始",
    "#3 之后的分支",
  ]);
});

test("a list is joined as its language joins one", () => {
  expect(wordsOf("desk", "en").tiedBy({ names: ["Ames", "Boyd"] })).toBe("Argued by Ames and Boyd");
});

test("a form is refused in the sentences that the server uses", () => {
  expect(wordsOf("fields", "zh")["field-at-most"]({ limit: 5 })).toBe("不能大于 5。");
});
