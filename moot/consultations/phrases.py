"""The words that Moot itself puts in an answer, in the language of the question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from moot_base.messages import Language, Message, as_written, message

_MARKUP = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)|^[#=+-]|(?<=^\d)\.|(?<=^\d\d)\.")


@dataclass(frozen=True, slots=True)
class Phrases:
    chinese: bool

    @property
    def language(self) -> Language:
        return "zh" if self.chinese else "en"

    def __call__(self, phrase: str, /, **parts: object) -> Message:
        """`no_model` is `answer-no-model` in the catalogue."""
        return message(f"answer-{phrase.replace('_', '-')}", **parts).into(self.language)

    def note(self, note: str) -> str:
        """What the gateway says, as Markdown."""
        return literal(as_written(note).into(self.language))

    def verdict(self, citation: str, verdict: str, flags: Sequence[str], note: str) -> str:
        """An overruled case may be cited accurately, and must still not read as safe."""
        said = self("verdict_overruled" if verdict == "OK" and "overruled" in flags else f"verdict_{verdict}")
        return self("verdict_line", citation=literal(citation), verdict=said, note=self.note(note))


def literal(text: str) -> str:
    """Text on one line, which Markdown will show as it is."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def quoted(text: str, longest: int) -> str:
    shown = text if len(text) <= longest else re.sub(r"\s*[A-Za-z0-9]*$", " …", text[:longest], count=1)
    return "\n>\n".join(f"> {literal(line)}" for line in shown.splitlines() if line.strip())
