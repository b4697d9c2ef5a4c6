import { expect, test } from "vitest";
import { find } from "./find";

const PAGES = [["The goods were", "delivered late."], ["借款５０万元"]];

test.each([
  ["WERE delivered", [{ page: 1, line: 1 }]],
  ["late", [{ page: 1, line: 2 }]],
  ["50 万", [{ page: 2, line: 1 }]],
  [" ", []],
])("%j is found where it begins", (words, places) => {
  expect(find(PAGES, words)).toEqual(places);
});
