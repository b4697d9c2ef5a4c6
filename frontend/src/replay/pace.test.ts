import { expect, test } from "vitest";
import type { Turn } from "../api/types";
import { readingTime, shownAtOnce } from "./pace";

const seated = (...seats: Turn["seat"][]) => seats.map((seat) => ({ mine: seat === "user" }));

test("the user's own words appear at once, and the answers to them wait", () => {
  expect(shownAtOnce(seated("judge", "user", "opponent", "judge"), 1, false)).toBe(2);
});

test("a drill skips to the last few turns before the user's, but a watcher sees them all", () => {
  const turns = seated(...Array<Turn["seat"]>(40).fill("judge"));
  expect([shownAtOnce(turns, 0, false), shownAtOnce(turns, 0, true)]).toEqual([37, 0]);
});

test("a character of Chinese takes longer than a letter, and no speech holds the court up for long", () => {
  expect(readingTime({ text: "现在开庭" })).toBeGreaterThan(readingTime({ text: "Rise" }));
  expect(readingTime({ text: "word ".repeat(5000) })).toBeLessThan(4000);
});
