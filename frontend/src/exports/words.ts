import { dictionary } from "../preferences/language";

export const useWords = dictionary(
  {
    export: "Export",
    download: "Download",
    what: "What to export",
    kinds: { document: "A document", hearing: "The hearing file", script: "A script" },
    leads: {
      document: "This branch, to read, print or send.",
      hearing: "Every branch in one file, to import into Moot elsewhere.",
      script: "This branch as a regression script for “moot scenarios run”.",
    },
    parts: { transcript: "Transcript", ruling: "Ruling", review: "Review" },
    format: "Format",
    formats: { html: "Web page", docx: "Word", md: "Markdown" },
    informs: "This file shows the other side's brief, so later play on this hearing will be labeled informed.",
    withPrivate: "Include my private papers and notes",
    comparison: "This comparison, to read, print or send.",
  },
  {
    export: "导出",
    download: "下载",
    what: "导出内容",
    kinds: { document: "文书", hearing: "庭审文件", script: "回归脚本" },
    leads: {
      document: "导出当前分支，便于阅读、打印或发送。",
      hearing: "将所有分支存为一个文件，可在别处导入 Moot。",
      script: "将当前分支存为脚本，供“moot scenarios run”使用。",
    },
    parts: { transcript: "庭审笔录", ruling: "裁判文书", review: "复盘报告" },
    format: "格式",
    formats: { html: "网页", docx: "Word", md: "Markdown" },
    informs: "该文件包含对方的办案要点，此后在本庭审中的演练将标记为“已知情”。",
    withPrivate: "包含我的不公开材料和笔记",
    comparison: "导出本次对比，便于阅读、打印或发送。",
  },
);
