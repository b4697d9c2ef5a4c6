import { expect, type Page } from "@playwright/test";

export const COMPLAINT = `民事起诉状

原告：郑兰，女，住澜州市青屏区。
被告：冯涛，男，住澜州市江湾区。

诉讼请求：
一、判令被告返还借款本金80,000元。

事实与理由：
2024年5月6日，被告向原告借款80,000元并出具借条，约定2025年5月5日前归还。原告当日通过银行转账交付借款。借款到期后，被告分文未还。

证据一：借条
今借到郑兰人民币捌万元整，2025年5月5日前归还。借款人：冯涛。
证明目的：双方存在借款合意。

证据二：银行转账回单
2024年5月6日，郑兰向冯涛转账80,000元。
证明目的：原告已交付借款。
`;

export const ANSWER = `民事答辩状

答辩人：冯涛。
该80,000元是原告的合伙出资，不是借款，双方没有借款合意。请求驳回原告的诉讼请求。
`;

export const SECRET = "郑兰私下承认借条是事后补写的";

export const MEMO = `答辩思路

证据九：谈话记录
${SECRET}，当时说的是合伙。
`;

type Papers = Record<string, string>;

/** Begins a case with these papers, by name, and gives its id. */
export async function bring(page: Page, filed: Papers, mine: Papers = {}): Promise<string> {
  const { id } = await (await page.request.post("/api/own-cases", { data: {} })).json();
  for (const [visibility, papers] of Object.entries({ public: filed, mine })) {
    for (const [name, text] of Object.entries(papers)) {
      const multipart = { visibility, files: { name, mimeType: "text/plain", buffer: Buffer.from(text) } };
      expect((await page.request.post(`/api/own-cases/${id}/files`, { multipart })).ok()).toBe(true);
    }
  }
  return id;
}
