import { dictionary } from "../preferences/language";

export const useWords = dictionary(
  {
    title: "Progress",
    lead: "Your scores over time, by dimension.",
    none: "No scores yet",
    noneLead: "Argue a hearing to its ruling, and its scores will appear here.",
    choose: "Choose a case",
    average: "Average",
    hearings: "Scored hearings",
    columns: ["When", "Case", "Result"],
    won: "Won",
    notWon: "Not won",
    dimensions: {
      elements: "Elements",
      evidence: "Evidence",
      law: "Law",
      examination: "Examination",
      responsiveness: "Responsiveness",
      procedure: "Procedure",
    } as Record<string, string>,
  },
  {
    title: "成长记录",
    lead: "各项庭审能力的得分变化。",
    none: "还没有评分",
    noneLead: "亲自打完一场庭审，得分就会显示在这里。",
    choose: "选择案件",
    average: "平均",
    hearings: "已评分的庭审",
    columns: ["时间", "案件", "结果"],
    won: "胜诉",
    notWon: "未胜诉",
    dimensions: {
      elements: "要件覆盖",
      evidence: "证据运用",
      law: "法律适用",
      examination: "发问与异议",
      responsiveness: "回应法庭",
      procedure: "程序规范",
    },
  },
);
