import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export const KEY = "sk-right";
export const BREATH = "|";

/** An OpenAI-compatible server that gives its scripted replies in order. With none left, it never answers.
 * A streamed reply stops at each `BREATH` in it, until `goOn` is called. */
export async function scriptedProvider() {
  const script: (object | string)[] = [];
  const asked: string[] = [];
  let goOn = () => {};
  const server = createServer(async (request, response) => {
    const send = (status: number, body: object) =>
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    if (request.method === "GET") return send(200, { data: [{ id: "scripted" }] });
    const { messages, stream } = (await json(request)) as { messages: { content: string }[]; stream?: boolean };
    if (request.headers.authorization !== `Bearer ${KEY}`)
      return send(401, { error: { message: "Incorrect API key" } });
    asked.push(messages.at(-1)?.content ?? "");
    const reply = script.shift();
    if (reply === undefined) return;
    const message = { role: "assistant", content: typeof reply === "string" ? reply : JSON.stringify(reply) };
    const usage = { prompt_tokens: 1500, completion_tokens: 20, total_tokens: 1520 };
    const head = { id: "1", model: "scripted" };
    if (!stream) return send(200, { ...head, choices: [{ index: 0, finish_reason: "stop", message }], usage });
    const write = (chunk: object) => response.write(`data: ${JSON.stringify({ ...head, ...chunk })}\n\n`);
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    for (const [at, content] of message.content.split(BREATH).entries()) {
      if (at > 0) await new Promise<void>((resolve) => (goOn = resolve));
      write({ choices: [{ index: 0, delta: { content } }] });
    }
    write({ choices: [{ index: 0, delta: {}, finish_reason: "stop" }], usage });
    response.end("data: [DONE]\n\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { address, script, asked, close, goOn: () => goOn() };
}
