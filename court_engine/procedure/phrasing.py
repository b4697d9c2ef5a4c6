"""The court's stock phrases, which are data: one file for each language, and any that a procedure replaces."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import Any

import rjieba

from court_engine.procedure.model import Language, Procedure
from moot_base.datafile import Document

SLOT = re.compile(r"\{(\w+)\}")
BY_FORUM = re.compile(r"\{federal:([^{}|]*)\|?([^{}]*)\}")
"""Words for a U.S. federal court and, after any bar, those for a state's: `{federal:the government|the State}`."""
DOUBLED_STOP = re.compile(r"(?:(?<=\b(?:Inc|Ltd))|(?<=\b(?:Co|Jr|Sr))|(?<=\bCorp))\.\.(?!\.)")
STOP_OUTSIDE_QUOTES = re.compile(r'(?<=\w)"\.')
UNSTOPPED_QUOTE = re.compile(r'[^.?!]"$')
LONGEST_WORD = 40
SENTENCE_END = ".?!。？！"


def luck(*keys: object) -> float:
    """A number in [0, 1) that depends on its keys alone: the seed, and what is being decided."""
    return int.from_bytes(blake2b(repr(keys).encode(), digest_size=6).digest()) / 2**48


@cache
def phrasebook(package: str, language: str) -> dict[str, tuple[str, ...]]:
    """The wordings in a package's `phrases/<language>.yaml`, by dotted key."""
    text = (files(package) / "phrases" / f"{language}.yaml").read_text(encoding="utf-8")
    return dict(_flattened("", Document(language, text).data))


@cache
def _foreign(package: str, language: str) -> dict[str, tuple[str, ...]]:
    book = phrasebook(package, language)
    return {key.removeprefix("foreign."): wordings for key, wordings in book.items() if key.startswith("foreign.")}


def _flattened(prefix: str, data: dict[str, Any]) -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _flattened(f"{prefix}{key}.", value)
        else:
            yield prefix + key, tuple(value) if isinstance(value, list) else (value,)


class Phraser:
    """Stock phrases, in the court's language or in a reader's `language`. The same seed and turn give the same words.

    In a language that is not the court's, a phrase under `foreign` comes first: a term of art such as
    "argumentative" does not mean the same in both courts.
    """

    def __init__(
        self,
        procedure: Procedure,
        seed: int = 0,
        turn: int = 0,
        package: str = "court_engine",
        language: Language | None = None,
    ) -> None:
        self.language = language or procedure.language
        self.chinese, self._in_yuan = self.language == "zh", procedure.language == "zh"
        self._book = phrasebook(package, self.language)
        self._own = procedure.phrases if self.language == procedure.language else _foreign(package, self.language)
        self._keys = (seed, turn)
        self._said: dict[str, int] = {}
        self.standing: dict[str, object] = {}
        """Slots that any wording may use."""
        self.in_a_state_court = False

    def has(self, key: str) -> bool:
        return key in self._own or key in self._book

    def say(self, key: str, /, **slots: object) -> str:
        return self.pick(self._own.get(key) or self._book[key], **slots)

    def pick(self, wordings: Sequence[str], /, **slots: object) -> str:
        """One of the wordings with its slots filled. Within a turn they rotate, so that none is heard twice running."""
        times = self._said[wordings[0]] = self._said.get(wordings[0], -1) + 1
        start = int(luck(*self._keys, wordings[0]) * len(wordings)) if len(wordings) > 1 else 0
        wording = BY_FORUM.sub(r"\2" if self.in_a_state_court else r"\1", wordings[(start + times) % len(wordings)])
        return fill(wording, **self.standing | slots)

    def join(self, sentences: Iterable[str | None]) -> str:
        return ("" if self.chinese else " ").join(self.sentence(text) for text in sentences if text)

    def paragraphs(self, paragraphs: Iterable[str | None]) -> str:
        return "\n\n".join(text for text in paragraphs if text)

    def listed(self, items: Sequence[str], *, clauses: bool = False) -> str:
        if self.chinese:
            return ("；" if clauses else "、").join(items)
        if len(items) <= 2 and not clauses:
            return " and ".join(items)
        mark = "; " if clauses else ", "
        return mark.join([*items[:-1], f"and {items[-1]}"]) if len(items) > 1 else "".join(items)

    def sentence(self, text: str) -> str:
        text = DOUBLED_STOP.sub(".", capitalised(text.strip()))
        text = STOP_OUTSIDE_QUOTES.sub('."', text)
        if not self.chinese and UNSTOPPED_QUOTE.search(text):
            return text[:-1] + '."'
        closed = text.rstrip("\"'”’)）")[-1:] in f"{SENTENCE_END}:："
        return text if closed else text + ("。" if self.chinese else ".")

    def day(self, day: date) -> str:
        return f"{day.year}年{day.month}月{day.day}日" if self.chinese else f"{day:%B} {day.day}, {day.year}"

    def money(self, amount: float) -> str:
        figure = f"{amount:,.2f}".removesuffix(".00")
        if self.chinese:
            return figure.replace(",", "") + ("元" if self._in_yuan else "美元")
        return f"RMB {figure}" if self._in_yuan else f"${figure}"


def fill(template: str, /, **slots: object) -> str:
    """Fills `{slots}` in one pass, so that braces in anyone's words stay as they are."""
    return SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), template)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def clause(text: str) -> str:
    return text.strip().rstrip(SENTENCE_END + ",;，；")


def excerpt(text: str, limit: int = 200) -> str:
    """The start of a text, word for word, cut at a clause or a word."""
    text = text.strip()
    if len(text) <= limit:
        return text
    cuts = [found.start() for found in re.finditer(r"(?<=[a-z]{3})\.(?=\s)|[?!;,](?=\s)|[。？！；，]", text[:limit])]
    end = cuts[-1] if cuts and cuts[-1] > limit / 3 else text.rfind(" ", limit // 2, limit)
    if end > 0:
        return text[:end]
    # Chinese has no spaces, so it is cut where a word ends.
    ends = [end for _, _, end in rjieba.tokenize(text[: limit + LONGEST_WORD]) if end <= limit]
    return text[: ends[-1] if ends else limit]
