import { counted, dictionary } from "../preferences/language";

export const useWords = dictionary(
  {
    supports: { contradicted: "The record says otherwise:", unsupported: "Not found in the record:" },
    borneOut: (count: number) => `${counted(count, "statement")} borne out`,
    passage: "See the passage",
  },
  {
    supports: { contradicted: "与在案证据矛盾：", unsupported: "在案证据中未见：" },
    borneOut: (count) => `${count} 句有证据印证`,
    passage: "查看原文",
  },
);
