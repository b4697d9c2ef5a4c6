"""Words counsel's questions from a witness's passage."""

import re
from collections.abc import Sequence

YOU = {"I am": "you are", "I was": "you were", "I": "you", "me": "you", "my": "your", "My": "your", "我": "你"}
FIRST_PERSON = re.compile(r"\b(?:I am|I was|I|me|[Mm]y)\b|我")


def open_question(passage: str, before: Sequence[str], witness: str, language: str) -> str:
    """A question that does not lead, and that the passage answers. `before` is the statement's earlier passages."""
    return "后来发生了什么？" if language == "zh" else "What happened next?"


def leading_question(passage: str, before: Sequence[str], witness: str, language: str) -> str | None:
    """A question that puts the passage to the witness, or None if no good one can be made."""
    put = FIRST_PERSON.sub(lambda found: YOU[found[0]], passage).rstrip(".。")
    return f"{put}，对吗？" if language == "zh" else f"{put[:1].upper()}{put[1:]}, correct?"


def in_third_person(passage: str, witness: str, language: str) -> str:
    """The passage as said about the witness: "I mopped it" becomes "Tom Boyd mopped it"."""
    return re.sub(r"\b(?:I|me)\b|我", lambda _: witness, passage)
