"""The words that Moot itself puts in an answer, in the language of the question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from tools_gateway.chinese import in_chinese

_MARKUP = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)|^[#=+-]|(?<=^\d)\.|(?<=^\d\d)\.")


@cache
def _phrases() -> dict[str, list[str]]:
    phrases: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return phrases


@dataclass(frozen=True, slots=True)
class Phrases:
    chinese: bool

    def __call__(self, phrase: str, /, **parts: object) -> str:
        return _phrases()[phrase][self.chinese].format(**parts)

    def note(self, note: str) -> str:
        """What the gateway says, as Markdown."""
        return literal(in_chinese(note) if self.chinese else note)

    def verdict(self, citation: str, verdict: str, flags: Sequence[str], note: str) -> str:
        """An overruled case may be cited accurately, and must still not read as safe."""
        said = self("verdict_overruled" if verdict == "OK" and "overruled" in flags else f"verdict_{verdict}")
        return self("verdict_line", citation=literal(citation), verdict=said, note=self.note(note))


def literal(text: str) -> str:
    """Text on one line, which Markdown will show as it is."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def quoted(text: str, longest: int) -> str:
    shown = text if len(text) <= longest else f"{text[:longest].rstrip()} …"
    return "\n>\n".join(f"> {literal(line)}" for line in shown.splitlines() if line.strip())
