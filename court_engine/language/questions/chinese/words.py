"""Chinese text as words with jieba's parts of speech, and the people and things that they name."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import rjieba

from court_engine.language.questions.tables import CHINESE

QUOTED = re.compile(r"(“[^”]*”|\"[^\"]*\"|「[^」]*」|《[^》]*》|（[^）]*）)")
TITLED = re.compile(r"某{1,2}|总|经理|师傅|医生|老师|主任|警官|先生|女士|老板|会计|阿姨|大爷|[厂队店科]长|[哥姐叔工]")
MEASURED = re.compile("[笔些点份条张个的]$")
"""What ends so wants a noun, so the 钱 of 这笔钱林晓梅 is no surname."""
NOUNS = ("n", "s", "j", "eng", "vn", "an")


class Word(NamedTuple):
    text: str
    tag: str
    """A person's name is tagged `name`, and a quotation or a title `quote`."""


@lru_cache(maxsize=4096)
def tagged(text: str) -> tuple[Word, ...]:

    words: list[Word] = []
    for at, part in enumerate(QUOTED.split(text)):
        words += [Word(part, "quote")] if at % 2 else _with_names([Word(*each) for each in rjieba.tag(part)])
    return tuple(_corrected(word, last) for word, last in zip(words, [Word("", ""), *words], strict=False))


def _with_names(words: list[Word]) -> Iterator[Word]:
    """jieba cuts many names in two, and takes some common words for names. A name begins with a surname."""
    at = 0
    while at < len(words):
        size = next((size for size in (2, 1) if _is_name(words[at : at + size], size)), 0)
        text = joined(words[at : at + size])
        if (
            size
            and len(text) == 4
            and at
            and MEASURED.search(words[at - 1].text)
            and text[1] in CHINESE.words("surname")
        ):
            yield from (Word(text[0], "n"), Word(text[1:], "name"))
        elif size and len(text) > 2 and not TITLED.fullmatch(text[1:]) and (cut := _end_of_name(text)) < len(text):
            yield from (Word(text[:cut], "name"), Word(text[cut:], "v"))
        else:
            yield Word(text, "name") if size else words[at]
        at += size or 1


def _end_of_name(text: str) -> int:
    """jieba often runs a short name into the next word, as in 彭丽开店."""
    return 2 if text[2] in CHINESE.words("after_name") else 3


def _is_name(words: Sequence[Word], size: int) -> bool:
    text, surnames = joined(words), CHINESE.words("surname")
    if len(words) < size or len(text) < 2 or text in CHINESE.words("noun"):
        return False
    if (
        len(text) == 2
        and text[0] in "老小"
        and text[1] in surnames
        and text not in ("小路", "老路", "小康", "小包", "小钱")
    ):
        return True
    if text[0] not in surnames:
        return False
    if TITLED.fullmatch(text[1:]):
        return size == 1 or len(words[0].text) == 1
    given = CHINESE.pattern("female").search(text) or CHINESE.pattern("male").search(text)
    if (
        size == 2
        and len(text) == 3
        and given
        and (words[0].tag.startswith("nr") or len(words[0].text) == 1)
        and words[0].tag != "p"
    ):
        return True
    if size == 1:
        return len(text) <= 4 and (
            words[0].tag.startswith("nr")
            or (
                words[0].tag in ("ns", "nz")
                and len(text) == 3
                and text[-1] not in "市县区省路镇村街山河州桥店厂园口门场"
            )
        )
    first, second = words
    named = second.tag.startswith(("nr", "nz", "ng", "ag")) or (
        first.tag.startswith("nr") and len(first.text) == 1 and second.tag in ("n", "ns", "a", "nt")
    )
    return named and len(text) <= 3 and text[-1] not in "家的手头"


def _corrected(word: Word, last: Word) -> Word:
    """jieba has one tag for each word, whatever its use, and calls many nouns verbs."""
    if word.tag in ("name", "quote") or word.text[0] in "我你他她":
        return word
    if CHINESE.pattern("adverbs").fullmatch(word.text) or word.text in ("平时", "很"):
        return Word(word.text, "d")
    whole_person = len(word.text) > 1 and CHINESE.pattern("person").fullmatch(word.text)
    if (
        whole_person
        or word.text in CHINESE.words("noun")
        or (
            last.text == "的"
            and word.tag == "v"
            and len(word.text) > 1
            and not word.text.startswith(("没", "是", "就"))
        )
    ):
        return Word(word.text, "n")
    if (
        (word.tag == "zg" and last.tag in ("r", "name", "d"))
        or word.text in CHINESE.words("verb")
        or (
            re.fullmatch(".[来去]|.+[了过着]", word.text)
            and word.tag not in ("d", "c", "p")
            and not CHINESE.pattern("time").match(word.text)
        )
    ):
        return Word(word.text, "v")
    return word


def joined(words: Sequence[Word]) -> str:
    return "".join(word.text for word in words)


def is_person(phrase: str) -> bool:
    return bool(phrase) and (tagged(phrase)[-1].tag == "name" or bool(CHINESE.pattern("person").search(phrase)))


def is_noun(word: Word) -> bool:
    return word.tag.startswith(NOUNS) or word.text.startswith("《")


def shifted(text: str, one: str, many: str) -> str:
    """The text with other words for 我 and 我们, except inside quotations."""
    parts = QUOTED.split(text)
    for at in range(0, len(parts), 2):
        parts[at] = re.sub(
            r"(?<![自忘])(?:(我们|咱们|我俩)|我(?!国)|(?<![日我他她告基])本人)",
            lambda found: many if found[1] else one,
            parts[at],
        )
    return "".join(parts)


def to_you(text: str) -> str:
    return re.sub("你(?=[司院局所厂行])(?!所[知说见在]|司机|行[驶走])", "你们", shifted(text, "你", "你们"))
