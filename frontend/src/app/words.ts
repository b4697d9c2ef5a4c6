import { dictionary } from "../preferences/language";

export const useWords = dictionary(
  {
    skip: "Skip to the content",
    sections: "Sections",
    cases: "Cases",
    progress: "Progress",
    library: "Library",
    checker: "Citations",
    light: "Use the light theme",
    dark: "Use the dark theme",
    missing: "There is nothing at this address",
    missingLead: "The link may be mistyped, or the hearing may have been deleted.",
    broken: "This page could not be drawn",
    brokenLead: "Your hearings are safe on the server. Reloading usually mends it.",
    reload: "Reload",
  },
  {
    skip: "跳到正文",
    sections: "栏目",
    cases: "案件",
    progress: "成长",
    library: "法律库",
    checker: "引注核查",
    light: "切换到浅色主题",
    dark: "切换到深色主题",
    missing: "该地址没有内容",
    missingLead: "链接可能有误，或者该庭审已被删除。",
    broken: "页面无法显示",
    brokenLead: "庭审记录已保存在服务器上。重新加载通常即可恢复。",
    reload: "重新加载",
  },
);
