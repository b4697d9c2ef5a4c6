import { expect, test } from "vitest";
import { cut, paragraphs } from "./spans";

const marked = (text: string, ...spans: number[][]) =>
  cut(
    text,
    spans.map((span) => ({ span })),
  )
    .map((piece) => (piece.mark ? `[${piece.text}]` : piece.text))
    .join("");

test("spans count code points, so a character outside the basic plane shifts nothing", () => {
  expect(marked("𠮷😀 Rule 403.", [3, 11])).toBe("𠮷😀 [Rule 403].");
});

test("no text is lost or doubled, whatever the spans", () => {
  expect(marked("abcdefgh", [6, 99], [0, 4], [1, 2], [3, 5])).toBe("[abcd][e]f[gh]");
});

test("a blank line starts a paragraph, but not inside a citation", () => {
  const texts = paragraphs(cut("One\ntwo\n\nSee A\n\nB.", [{ span: [13, 17] }])).map((group) =>
    group.map(({ text }) => text),
  );
  expect(texts).toEqual([["One\ntwo"], ["See ", "A\n\nB", "."]]);
});
