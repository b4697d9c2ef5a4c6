import { expect, test } from "vitest";
import { series } from "./series";

const scored = (id: string, score: number) => ({ id, title: id, score });

test("scores run oldest first, and a dimension that was not scored leaves no zero", () => {
  const attempts = [
    { at: "2026-03-02T09:00:00Z", scores: [scored("law", 8)] },
    { at: "2026-03-01T09:00:00Z", scores: [scored("law", 4), scored("evidence", 6)] },
  ];
  expect(Object.fromEntries(series(attempts))).toEqual({ law: [4, 8], evidence: [6] });
});
