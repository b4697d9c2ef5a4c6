"""What a witness asserts by disagreeing with a denial: "I did not see anyone" becomes "I did see someone"."""

import re

SUBSTITUTIONS = {
    "en": (
        (r"\bcannot\b", "can"),
        (r" (?:not|never)\b| at all\b| ever\b|n['’]t\b", ""),
        (r"\bno[ -]one\b", "someone"),
        (r"\b(?:no|any)(body|thing|where|one)\b", r"some\1"),
        (r"\b(?:none|no|any|neither)\b", "some"),
    ),
    "zh": (
        (r"(?:一分钱|一分|一点|一次)[也都]|任何", ""),
        (r"没有?人", "有人"),
        (r"什么[也都]没有?(.+?)(?=[。，]|$)", r"\1了一些"),
        (r"(?:从来|从|根本|并|一直)?[也都]?(?:没有?|不|未)", ""),
    ),
}


def affirmed(denial: str, language: str) -> str:
    """For an entailment model to read, and never to be spoken."""
    for words, instead in SUBSTITUTIONS[language]:
        denial = re.sub(words, instead, denial, flags=re.IGNORECASE)
    return denial
