"""The sentences that a passage is compared with: an element, what is pleaded of it, and its typical evidence."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from court_engine.language.content_words import content_words
from court_engine.language.meaning import Meaning
from court_engine.language.questions.statements import allegations
from court_engine.language.relevance.inputs import Issue
from court_engine.procedure.phrasing import phrasebook
from moot_base.text.sentences import sentences

TIED = 0.4
"""The nearness at which an allegation is wholly about an element."""
RIVALRY = 8
"""How fast an allegation's tie to an element falls when another element is nearer to it."""
LONGEST_ALLEGATION, MOST_KINDS = 300, 5


@dataclass(frozen=True)
class Claim:
    text: str
    sign: int
    """1 if the element is likelier for its being true, and -1 if less likely."""
    tie: float = 1
    """How surely it is about this element."""


def table(language: str) -> dict[str, tuple[str, ...]]:
    return phrasebook("court_engine.language.relevance", language)


@cache
def pattern(language: str, key: str) -> re.Pattern[str]:
    return re.compile("|".join(table(language).get(key, ("(?!)",))), re.IGNORECASE)


class Parties:
    """Takes the parties' names out of a text. Two sentences that share only a name are not on one subject."""

    def __init__(self, names: Mapping[str, tuple[str, ...]], language: str) -> None:
        self._someone, self._their = table(language)["someone"]
        forms = _chinese_forms if language == "zh" else _english_forms
        self._patterns = [re.compile(rf"(?:{forms(called)})(['’]s)?") for called in names.values()]

    def masked(self, text: str, unless_in: str = "") -> str:
        """ "Ms. Ames's fall" is "their fall". A party that `unless_in` names keeps its name."""
        for each in self._patterns:
            if not each.search(unless_in):
                text = each.sub(lambda found: self._their if found[1] else self._someone, text)
        return text


def _chinese_forms(called: Sequence[str]) -> str:
    short = [name[:2] + "公司" for name in called if name.endswith("公司")]
    return "|".join(map(re.escape, sorted(filter(None, [*called, *short]), key=len, reverse=True))) or "(?!)"


def _english_forms(called: Sequence[str]) -> str:
    parts = {part for name in called for part in re.findall(r"\b[A-Z]\w+", name)} - {"The"}
    word = "(?:{})".format("|".join(sorted(parts)) or "(?!)")
    roles = "".join(rf"|(?i:\b{re.escape(name)}\b)" for name in called if name.islower())
    return rf"\b(?:(?:Mr|Ms|Mrs|Dr)\.? |[Tt]he )?{word}(?: {word})*\b{roles}"


def typical(statement: str, language: str) -> Iterator[Claim]:
    """What is commonly said for and against an element of this kind, or of these kinds."""
    book = table(language)
    for kind, sign in _signed_kinds(statement, language):
        yield from (Claim(text, sign) for text in book[f"{kind}.for"])
        yield from (Claim(text, -sign) for text in book[f"{kind}.against"])


@cache
def commonplace(language: str) -> frozenset[str]:
    """Words of the typical evidence of so many kinds that they show none."""
    book = table(language)
    kinds = (key.removesuffix(".for") for key in book if key.endswith(".for"))
    used = Counter(x for kind in kinds for x in content_words(" ".join(book[f"{kind}.for"] + book[f"{kind}.against"])))
    return frozenset(word for word, count in used.items() if count > MOST_KINDS or len(word) == 1)


def says_plainly(text: str, statement: str, language: str) -> bool:
    """Whether the text says in everyday words what an element of this kind comes to."""
    for kind, sign in _signed_kinds(statement, language):
        found = pattern(language, f"{kind}.{'plainly' if sign > 0 else 'plainly_not'}").search(text)
        if found and not pattern(language, "denied").search(text[: found.start()] + text[found.end() :]):
            return True
    return False


@lru_cache(maxsize=1024)
def _signed_kinds(statement: str, language: str) -> tuple[tuple[str, int], ...]:
    """A negation turns round what follows it in its own clause."""
    found = sorted(_kinds(pattern(language, "incidental").sub(lambda each: " " * len(each[0]), statement), language))
    clauses = pattern(language, "new_clause")
    return tuple(
        (kind, sign * (-1) ** len(pattern(language, "denied").findall(clauses.split(statement[:at])[-1])))
        for at, sign, kind in found
        if not pattern(language, "aside").search(statement, found[0][0], at)
    )


def _kinds(statement: str, language: str) -> Iterator[tuple[int, int, str]]:
    """Where each kind is first named, and whether by its own words or by its contrary's."""
    for kind in (key.removesuffix(".element") for key in table(language) if key.endswith(".element")):
        ways = ((pattern(language, f"{kind}.{key}"), sign) for key, sign in (("element", 1), ("contrary", -1)))
        if found := [(match.start(), sign, kind) for each, sign in ways if (match := each.search(statement))]:
            yield min(found)


def pleaded(
    issue: Issue, issues: Sequence[Issue], parties: Parties, language: str, meaning: Meaning
) -> Iterator[Claim]:
    """Each allegation of either side, tied to this element as far as no other is nearer, and an author's denial."""
    statements = [parties.masked(each.statement) for each in issues]
    for sign, pleadings in ((1, issue.alleged), (-1, issue.answered)):
        for text in (each for pleading in pleadings for each in _allegations(pleading, language)):
            nearness = meaning.nearness(parties.masked(text), statements)
            own = nearness[issues.index(issue)]
            yield Claim(text, sign, min(1, own / TIED) * math.exp(RIVALRY * (own - max(nearness))))
    if issue.denial:
        yield Claim(issue.denial, -1)


def _allegations(pleading: str, language: str) -> list[str]:
    said = sentences(pleading)
    found = (
        each for at, sentence in enumerate(said) for each in allegations(sentence, said[:at], language) or [sentence]
    )
    return [each for each in found if len(each) <= LONGEST_ALLEGATION]
