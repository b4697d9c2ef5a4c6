"""From the words in which people ask to the words in which statutes speak."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from moot_base.text.tokens import tokens

LONGEST_QUESTION = 96
"""In distinct terms. Beyond it only the rarest are used."""

# The frame of a question. Statutes seldom use these words, so BM25 would take them for the most telling ones.
_ASKING = re.compile(
    "请问|想问一下|咨询一下|为什么|什么是|什么样的?|什么时候|什么情[况形]下?|有什么|是什么|什么|怎么办|怎么样|怎么|怎样|咋办|该如何|如何|"
    "有哪些|哪些|哪几种|哪种|哪个|哪里|哪儿|何种|何时|何为|何谓|是不是|能不能|可不可以|要不要|有没有|会不会|算不算|需不需要|"
    "是否|能否|可否|应否|多少|一下|的话|应该|我们|我想|我家|我的|[我你吗呢啊呀吧嘛]"
)


@dataclass(frozen=True)
class Question:
    terms: list[str]
    related: list[str]
    """The terms of the statutes' own words for what it asks about."""
    kernel: str
    """Its text without the frame."""


def read_question(text: str) -> Question:
    kernel = _ASKING.sub(" ", text)
    if not tokens(kernel):
        kernel = text
    terms = dict.fromkeys(tokens(kernel))
    pattern, glossary = _glossary()
    formal = " ".join(glossary[word] for word in pattern.findall(text.casefold()))
    return Question(list(terms), [term for term in dict.fromkeys(tokens(formal)) if term not in terms], kernel)


@cache
def _glossary() -> tuple[re.Pattern[str], dict[str, str]]:
    glossary = {}
    for line in files(__package__).joinpath("glossary.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            everyday, _, formal = line.partition(" = ")
            glossary.update(dict.fromkeys(everyday.split(), formal))
    return re.compile("|".join(map(re.escape, sorted(glossary, key=len, reverse=True)))), glossary
