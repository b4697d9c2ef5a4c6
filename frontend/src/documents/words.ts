import { counted, dictionary } from "../preferences/language";

export const useWords = dictionary(
  {
    document: "Document",
    page: "Page",
    of: (pages: number) => `of ${pages}`,
    pages: (count: number) => counted(count, "page"),
    previous: "Previous page",
    next: "Next page",
    find: "Find in this document",
    found: (at: number, all: number) => (all ? `${at} of ${all}` : "Not found"),
    nextHit: "Next match",
    place: (page: number, line: number) => `p. ${page}, line ${line}`,
    passage: "Read the passage",
  },
  {
    document: "材料",
    page: "页码",
    of: (pages) => `/ ${pages}`,
    pages: (count) => `${count} 页`,
    previous: "上一页",
    next: "下一页",
    find: "在本材料中查找",
    found: (at, all) => (all ? `${at} / ${all}` : "未找到"),
    nextHit: "下一处",
    place: (page, line) => `第 ${page} 页第 ${line} 行`,
    passage: "查看原文",
  },
);
