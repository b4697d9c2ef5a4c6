"""A stand-in's reply, cut up as its provider streams it."""

import json


def streamed(body):
    if "message" in body:
        return (f"{json.dumps(each)}\n" for each in ollama(body))
    if "content" in body:
        return (f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in anthropic(body))
    chunks = gemini(body) if "candidates" in body else openai(body)
    return (f"data: {each if isinstance(each, str) else json.dumps(each)}\n\n" for each in chunks)


def pieces(text):
    return [text[at : at + 9] for at in range(0, len(text or ""), 9)]


def openai(body):
    head = {"id": "1", "object": "chat.completion.chunk", "model": body.get("model")}
    for choice in body["choices"]:
        message = choice["message"]
        deltas = [{name: each} for name in ("reasoning_content", "content") for each in pieces(message.get(name))]
        for at, call in enumerate(message.get("tool_calls", ())):
            deltas += [{"tool_calls": [call | {"index": at, "function": call["function"] | {"arguments": ""}}]}]
            arguments = pieces(call["function"]["arguments"])
            deltas += [{"tool_calls": [{"index": at, "function": {"arguments": each}}]} for each in arguments]
        yield from (head | {"choices": [{"index": 0, "delta": each}]} for each in ({"role": "assistant"}, *deltas))
        yield head | {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]}
        yield head | {"choices": [], "usage": body["usage"]}
        yield "[DONE]"


def anthropic(body):
    yield {"type": "message_start", "message": body | {"content": [], "stop_reason": None}}
    for at, block in enumerate(body["content"]):
        if (kind := block["type"]) == "tool_use":
            empty = block | {"input": {}}
            deltas = [{"type": "input_json_delta", "partial_json": x} for x in pieces(json.dumps(block["input"]))]
        else:
            empty, deltas = {"type": kind, kind: ""}, [{"type": f"{kind}_delta", kind: x} for x in pieces(block[kind])]
            deltas += [{"type": "signature_delta", "signature": block["signature"]}] if "signature" in block else []
        yield {"type": "content_block_start", "index": at, "content_block": empty}
        yield from ({"type": "content_block_delta", "index": at, "delta": each} for each in deltas)
        yield {"type": "content_block_stop", "index": at}
    yield {"type": "message_delta", "delta": {"stop_reason": body["stop_reason"]}, "usage": body["usage"]}
    yield {"type": "message_stop"}


def gemini(body):
    (part,) = body["candidates"][0]["content"]["parts"]
    *early, last = [{"text": each} for each in pieces(part.get("text"))] or [part]
    yield from ({"candidates": [{"content": {"role": "model", "parts": [each]}}]} for each in early)
    yield body | {"candidates": [body["candidates"][0] | {"content": {"role": "model", "parts": [last]}}]}


def ollama(body):
    for each in pieces(body["message"]["content"]):
        yield {"model": body["model"], "message": {"role": "assistant", "content": each}, "done": False}
    yield body | {"message": {"role": "assistant", "content": ""}, "done_reason": "stop"}
