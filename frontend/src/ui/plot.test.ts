import { expect, test } from "vitest";
import { runs, scale, steps } from "./plot";

test("a scale may run backwards, and puts a lone value in the middle", () => {
  expect([scale([-5, 5], [100, 0])(5), scale([0, 0], [0, 100])(0)]).toEqual([0, 50]);
});

test("a position holds until the next turn changes it", () => {
  expect(
    steps([
      [0, 5],
      [10, 2],
    ]),
  ).toBe("M0.0,5.0H10.0V2.0");
});

test("turns group into stages", () => {
  expect(runs(["a", "a", "b"])).toEqual([
    { value: "a", from: 0, to: 2 },
    { value: "b", from: 2, to: 3 },
  ]);
});
