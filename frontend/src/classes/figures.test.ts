import { expect, test } from "vitest";
import { localTime, progress } from "./figures";

const played = (day: number, score: number, spoken = 3) => ({
  at: `2027-01-0${day}T10:00:00Z`,
  spoken,
  scores: [{ id: "law", title: "Law", score }],
});

test("the class's line follows each student's latest score, and leaves out what the assistant argued alone", () => {
  const line = progress([
    { student_id: "ann", played: [played(1, 2), played(3, 8)] },
    { student_id: "bob", played: [played(2, 4), played(4, 10, 0)] },
  ]).get("law");
  expect(line?.map(({ score }) => score)).toEqual([2, 3, 6]);
});

test("a due time survives its field", () => {
  expect(new Date(localTime("2027-03-01T15:30:00Z")).toISOString()).toBe("2027-03-01T15:30:00.000Z");
});
