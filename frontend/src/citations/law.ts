import type { Client } from "openapi-fetch";
import { ApiError, api, body, byId } from "../api/client";

export type Text = { title: string; text: string; detail?: string; next?: number | null };

const PARTS = ["holdings", "facts", "result", "reasoning"] as const;

type Decision = {
  case: { name: string; citations: string[]; court: string; decided: string };
  opinions: { kind: string; text: string; next_offset: number | null }[];
};

type Json<Body> = { content: { "application/json": Body } };

type McpDoor = {
  "/mcp": {
    post: { requestBody: Json<object>; responses: { 200: Json<{ result?: { structuredContent?: Decision } }> } };
  };
};

/** A U.S. decision has no route of its own, so it is read through the gateway's MCP door. */
async function decision(citation: string, offset: number): Promise<Text> {
  const call = { name: "get_decision_text", arguments: { citation, offset } };
  const reply = await body(
    (api as unknown as Client<McpDoor>).POST("/mcp", {
      headers: { Accept: "application/json, text/event-stream" },
      body: { jsonrpc: "2.0", id: 1, method: "tools/call", params: call },
    }),
  );
  const found = reply.result?.structuredContent;
  const lead = found?.opinions?.find(({ kind }) => kind !== "syllabus") ?? found?.opinions?.[0];
  if (!found || !lead) throw new ApiError(404);
  return {
    title: [found.case.name, ...found.case.citations.slice(0, 1)].join(", "),
    detail: `${found.case.court} · ${found.case.decided}`,
    text: lead.text,
    next: lead.next_offset,
  };
}

async function provision(citation: string, offset: number): Promise<Text> {
  const law = await body(api.GET("/api/library/us/text", { params: { query: { citation, offset } } }));
  return {
    title: `${law.citation} ${law.heading}`,
    detail: law.edition,
    text: law.text,
    next: law.next_offset,
  };
}

/** The article as it stood on the first of these days on which it was in force, or else on the last. */
async function article(law: string, days: string[]): Promise<Text> {
  const [incident_date, ...later] = days;
  try {
    const found = await body(api.GET("/api/library/article", { params: { query: { law, incident_date } } }));
    if (!found.status.includes("有效") && later.length > 0) return await article(law, later);
    const dates = [found.effective_date, found.abolish_date].filter(Boolean).join(" – ");
    return { title: found.cite_as, detail: [found.status, dates].filter(Boolean).join(" · "), text: found.content };
  } catch (error) {
    if (later.length > 0) return article(law, later);
    throw error;
  }
}

async function precedent(id: string): Promise<Text> {
  const found = await body(api.GET("/api/library/precedents/{id}", byId(id)));
  return { title: found.title, text: PARTS.flatMap((part) => found[part] ?? []).join("\n") };
}

/** The library's text of a cited authority. */
export function lawText(kind: string, name: string, days: string[], offset: number): Promise<Text> {
  if (kind === "prc_statute") return article(name, days);
  if (kind === "prc_case") return precedent(name);
  // An "id." is named for what it follows, and a reporter's page starts with a volume and has no section sign.
  return kind === "case" || (kind === "id" && /^\d[^§]+\d$/.test(name))
    ? decision(name, offset)
    : provision(name, offset);
}
