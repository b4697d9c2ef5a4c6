import { expect, test } from "vitest";
import { sentences } from "./chinese.gen.json";
import { translate } from "./translate";

test.each([
  [
    "证据三已被排除。 其是否支持该主张，未经核查。",
    "证据三 was excluded. Whether it supports the claim was not checked.",
  ],
  ["原文为：“借款应当返还。利息另计。”", "The text reads: “借款应当返还。利息另计。”"],
  ["模型自己的一句话。还有一句。", "模型自己的一句话。还有一句。"],
])("a Chinese note is read in English: %s", (note, english) => {
  expect(translate(note, "en").text).toBe(english);
});

test("every note of the gateway's comes back without its Chinese wording", () => {
  const notes = Object.entries(sentences).filter(([english]) => english.endsWith(".") && /^[ -~“”’§]+$/.test(english));
  const read = notes.map(([, chinese]) => translate(chinese.replace(/\{(\d)\}/g, "x$1"), "en").text);
  expect(notes.length).toBeGreaterThan(100);
  expect(read.filter((note) => /\p{Script=Han}/u.test(note))).toEqual([]);
});

test("a Chinese note holds every value of its English, so that none is lost on the way back", () => {
  const slots = (text: string) => new Set(text.match(/\{\d\}/g)).size;
  const short = Object.entries(sentences).filter(([english, zh]) => slots(zh) !== english.split("{}").length - 1);
  expect(short).toEqual([]);
});
