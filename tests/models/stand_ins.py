"""Stand-ins that speak each provider's wire format, and refuse what its documents say that it refuses.

Each takes a request's body and gives a status and a reply. With tools on offer it first looks `paper` up.
"""

import json

SPEECH = json.dumps({"speech": "The map is hers.", "moves": [{"kind": "rest"}]})
THOUGHT, SIGNATURE = "Let me look.", "c2lnbmVk"
ARGUMENTS = {"paper": "brief"}


def reply(content, finish="stop", **message):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content, **message}}
    usage = {"prompt_tokens": 1500, "completion_tokens": 20, "total_tokens": 1520}
    return 200, {"id": "1", "object": "chat.completion", "model": "scripted", "choices": [choice], "usage": usage}


def says(speech, **more):
    return reply(json.dumps({"speech": speech, "moves": [{"kind": "rest"}], **more}))


def error(status, message, /, **more):
    return status, {"error": {"message": message, **more}}


def looks_up(arguments=ARGUMENTS, times=1, **message):
    function = {"name": "read_case_file", "arguments": json.dumps(arguments)}
    calls = [{"id": f"c{number}", "type": "function", "function": function} for number in range(times)]
    return reply(None, "tool_calls", tool_calls=calls, **message)


def deepseek(body):
    """It makes more calls than are run at a time."""
    earlier = [each for each in body["messages"] if each["role"] == "assistant"]
    answered = {each.get("tool_call_id") for each in body["messages"]}
    if any(each.get("reasoning_content") != THOUGHT for each in earlier):
        return error(400, "The `reasoning_content` in the thinking mode must be passed back to the API.")
    if any(call["id"] not in answered for each in earlier for call in each["tool_calls"]):
        return error(400, "Each 'tool_call_id' needs a tool message.")
    return reply(SPEECH) if earlier else looks_up(times=6, reasoning_content=THOUGHT)


def openai(body):
    known = {"role", "content", "tool_calls", "tool_call_id", "refusal", "annotations"}
    if strange := {name for each in body["messages"] for name in each} - known:
        return error(400, f"Unknown parameter: {strange}")
    return reply(SPEECH) if body["messages"][-1]["role"] == "tool" else looks_up(refusal=None)


def objects_in(schema):
    if schema.get("type", "").lower() == "object":
        yield schema
    for part in (
        *schema.get("properties", {}).values(),
        *schema.get("anyOf", ()),
        *filter(None, [schema.get("items")]),
    ):
        yield from objects_in(part)


def fits(value, schema):
    """As under constrained decoding, an object has no property that its schema does not list."""
    if "anyOf" in schema:
        return any(fits(value, each) for each in schema["anyOf"])
    if isinstance(value, dict):
        parts = schema.get("properties", {})
        return all(name in parts and fits(each, parts[name]) for name, each in value.items())
    if isinstance(value, list):
        return all(fits(each, schema["items"]) for each in value)
    return value in schema.get("enum", [value])


def held_to(schema):
    return SPEECH if fits(json.loads(SPEECH), schema) else json.dumps({"speech": "The map is hers.", "moves": [{}]})


def anthropic(body, rambling=False):
    """A `rambling` model keeps to the form only when it is held to a schema."""
    thinking = {"type": "thinking", "thinking": THOUGHT, "signature": SIGNATURE}
    earlier = [each["content"] for each in body["messages"] if each["role"] == "assistant"]
    schema = (body.get("output_format") or body.get("output_config", {}).get("format") or {}).get("schema")
    objects = list(objects_in(schema or {}))
    if any(blocks[0] != thinking for blocks in earlier):
        return error(400, "Expected `thinking` or `redacted_thinking`, but found `tool_use`.")
    if sum(len(each.get("properties", {}).keys() - set(each.get("required", ()))) for each in objects) > 24:
        return error(400, "Schemas contains too many optional parameters.")
    block = {"type": "tool_use", "id": "toolu_1", "name": "read_case_file", "input": ARGUMENTS}
    if schema or rambling or earlier:
        block = {"type": "text", "text": held_to(schema) if schema else "Certainly!" if rambling else SPEECH}
    ending = "tool_use" if block["type"] == "tool_use" else "end_turn"
    message = {"id": "1", "type": "message", "role": "assistant", "model": body["model"], "stop_reason": ending}
    return 200, message | {"content": [thinking, block], "usage": {"input_tokens": 1500, "output_tokens": 20}}


def gemini(body, rambling=False):
    config = {name.replace("_", "").lower(): each for name, each in body["generationConfig"].items()}
    schema = config.get("responsejsonschema") or config.get("responseschema")
    earlier = [each["parts"] for each in body["contents"] if each["role"] == "model"]
    if any(parts[0].get("thoughtSignature") != SIGNATURE for parts in earlier):
        return error(400, "Function call is missing a thought_signature.")
    if not all(each.get("properties") for each in objects_in(schema or {})):
        return error(400, "response_schema.properties: should be non-empty for OBJECT type")
    part = {"functionCall": {"name": "read_case_file", "args": ARGUMENTS}, "thoughtSignature": SIGNATURE}
    if schema or rambling or earlier:
        part = {"text": held_to(schema) if schema else "Certainly!" if rambling else SPEECH}
    usage = {"promptTokenCount": 1500, "candidatesTokenCount": 20, "totalTokenCount": 1520}
    return 200, {
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "usageMetadata": usage,
    }


def ollama(body):
    """A prompt that does not fit `num_ctx` loses its start, and with it the instructions, without an error."""
    fitted = len(json.dumps([body["messages"], body.get("tools")])) / 3.5 < body["options"].get("num_ctx", 4096)
    message = {"role": "assistant", "content": SPEECH if fitted else "What case?"}
    return 200, {"model": body["model"], "message": message, "done": True, "prompt_eval_count": 9, "eval_count": 9}


def long_thinker(body):
    """Thinks for 6,000 tokens, which count against the limit on its reply."""
    room = body.get("max_tokens") or body["max_completion_tokens"]
    return reply(SPEECH, reasoning_content=THOUGHT) if room > 6200 else reply("", "length", reasoning_content=THOUGHT)
