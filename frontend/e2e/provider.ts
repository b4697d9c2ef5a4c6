import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export const KEY = "sk-right";

/** An OpenAI-compatible server that gives its scripted replies in order. With none left, it never answers. */
export async function scriptedProvider() {
  const script: (object | string)[] = [];
  const asked: string[] = [];
  const server = createServer(async (request, response) => {
    const send = (status: number, body: object) =>
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    if (request.method === "GET") return send(200, { data: [{ id: "scripted" }] });
    const { messages } = (await json(request)) as { messages: { content: string }[] };
    if (request.headers.authorization !== `Bearer ${KEY}`)
      return send(401, { error: { message: "Incorrect API key" } });
    asked.push(messages.at(-1)?.content ?? "");
    const reply = script.shift();
    if (reply === undefined) return;
    const message = { role: "assistant", content: typeof reply === "string" ? reply : JSON.stringify(reply) };
    const usage = { prompt_tokens: 1500, completion_tokens: 20, total_tokens: 1520 };
    send(200, { id: "1", model: "scripted", choices: [{ index: 0, finish_reason: "stop", message }], usage });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, script, asked, close };
}
