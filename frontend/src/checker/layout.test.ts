import { expect, test } from "vitest";
import { mainTagOf } from "../preferences/language";
import { unwrapped } from "./layout";

test.each([
  [
    "ARGUMENT\nThe complaint fails to state\na claim.\nIt is also late.",
    "ARGUMENT\nThe complaint fails to state a claim.\nIt is also late.",
  ],
  ["代理词\n借款合同是借款人向贷款\n人借款。", "代理词\n借款合同是借款人向贷款\u200b人借款。"],
])("the full lines of %j run on", (text, shown) => {
  expect(unwrapped(text)).toBe(shown);
});

test("a text is in the language of most of it", () => {
  expect([mainTagOf("The court’s view of the 民法典 is wrong."), mainTagOf("依据 17 U.S.C. § 107")]).toEqual([
    "en",
    "zh-CN",
  ]);
});
