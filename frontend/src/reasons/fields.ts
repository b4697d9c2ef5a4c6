import type { Language } from "../api/types";

/** The fields of a request that a form can get wrong. */
const FIELDS: Record<string, Record<Language, string>> = {
  name: { en: "Name", zh: "姓名或名称" },
  label: { en: "Label", zh: "标签" },
  title: { en: "Title", zh: "名称" },
  text: { en: "Text", zh: "内容" },
  date: { en: "Date", zh: "日期" },
  password: { en: "Password", zh: "密码" },
  current: { en: "Current password", zh: "当前密码" },
  q: { en: "Search", zh: "搜索" },
  about: { en: "Search", zh: "搜索" },
  tool: { en: "Tool", zh: "工具" },
  court: { en: "Court", zh: "法院" },
  docket: { en: "Docket", zh: "案号" },
  event_date: { en: "Date of the events", zh: "事发日期" },
  first: { en: "First party", zh: "起诉一方" },
  second: { en: "Second party", zh: "应诉一方" },
  details: { en: "Particulars", zh: "基本情况" },
  pleading: { en: "Pleading", zh: "请求及理由" },
  facts: { en: "Facts", zh: "案情" },
  questions: { en: "Question", zh: "问题" },
  claims: { en: "Claim or defense", zh: "请求或抗辩" },
  amount: { en: "Amount", zh: "金额" },
  exhibits: { en: "Exhibit", zh: "证据" },
  purpose: { en: "Purpose", zh: "证明目的" },
  witnesses: { en: "Witness", zh: "证人" },
  role: { en: "Role", zh: "身份" },
  statement: { en: "Statement", zh: "书面陈述" },
  notes: { en: "Private notes", zh: "私人笔记" },
  model: { en: "Model", zh: "模型" },
  api_base: { en: "Address", zh: "地址" },
  api_key: { en: "Key", zh: "密钥" },
  govinfo_api_key: { en: "GovInfo key", zh: "GovInfo 密钥" },
  courtlistener_token: { en: "CourtListener token", zh: "CourtListener 令牌" },
  congress_api_key: { en: "Congress.gov key", zh: "Congress.gov 密钥" },
  qichacha_api_key: { en: "Qichacha key", zh: "企查查密钥" },
};

/** `exhibits.3.title` as "Exhibit 4 › Title". A field that no form has is left as code. */
export function fieldName(path: string, language: Language) {
  // A seat's form shows its own refusal, so the seat need not be named.
  const steps = [...path.replace(/^(?:query|seats\.\w+)\./, "").matchAll(/([^.]+)(?:\.(\d+))?/g)];
  const names = steps.map(([, name = "", at]) => {
    const called = FIELDS[name]?.[language];
    return called && at ? `${called} ${Number(at) + 1}` : called;
  });
  return names.every(Boolean) ? names.join(" › ") : `\`${path}\``;
}
