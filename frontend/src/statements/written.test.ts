import { expect, test } from "vitest";
import { stillWritten } from "./written";

test.each([
  ["He fled.", "unsupported", "He fled. Then", true],
  ["他跑了。", "unsupported", "他跑了。", true],
  ["He fled.", "unsupported", "He stayed.", false],
  ["He fl", "unsupported", "He fl", false],
  ["He paid $5", "contradicted", "He paid $5", true],
  ["He fled at noon.", "supported", "He fled\nat noon.", true],
])("%s, %s, in the text %j", (words, support, text, shown) => {
  expect(stillWritten([{ words, support }], text)).toHaveLength(Number(shown));
});
