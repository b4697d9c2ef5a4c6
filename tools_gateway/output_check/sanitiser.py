"""The deterministic cleaning of generated text. It removes what is not speech, mends Markdown, and is idempotent."""

import re

from tools_gateway.output_check.markdown import mend

_HIDDEN = r"think|thinking|thought|reasoning|scratchpad|tool_calls?|function_calls?|tool_response|script|style"
_ACTIVE = r"iframe|object|embed|img|svg|math|a|link|meta|base|form|input|button|video|audio|div|span|p|br|html|body"
_REMOVED = (
    re.compile(rf"<({_HIDDEN})\b[^<>]*>.*?(?:</\1\s*>|\Z)", re.IGNORECASE | re.DOTALL),
    # Some servers send the opening tag in the prompt, so that only the closing one comes back.
    re.compile(r"\A.*</think(?:ing)?\s*>", re.IGNORECASE | re.DOTALL),
    re.compile(rf"</?(?:{_HIDDEN}|{_ACTIVE})(?:[\s/][^<>]*)?>", re.IGNORECASE),
    re.compile(r"<[|｜][^<>]{1,40}[|｜]>|\[/?(?:INST|TOOL_CALLS)\]|【[\d:]+†[^【】]{0,40}】"),
    re.compile(r"<[a-z][\w-]*[\s/][^<>]*\bon[a-z]+\s*=[^<>]*>", re.IGNORECASE),
    re.compile(r'^\{"(?:tool|name)": ?"\w+", ?"(?:arguments|parameters)": ?\{.*\}\}$', re.MULTILINE),
    re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"),
)
_UNSAFE_LINK = re.compile(
    r"!\[([^\[\]]*)\]\([^()]*\)|\[([^\[\]]*)\]\(\s*(?:javascript|data|vbscript):(?:[^()]|\([^()]*\))*\)", re.I
)
_BLANK_LINES = re.compile(r"\n(?:[ \t]*\n){2,}")


def sanitise(text: str) -> str:
    # Taking one thing out can join two halves of another, so this runs until nothing changes.
    while (cleaned := _once(text)) != text:
        text = cleaned
    return text


def _once(text: str) -> str:
    for pattern in _REMOVED:
        text = pattern.sub("", text)
    text = _UNSAFE_LINK.sub(lambda link: link[1] or link[2] or "", text)
    return mend(_BLANK_LINES.sub("\n\n", text).strip())
