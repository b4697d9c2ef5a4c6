"""A witness's papers as sentences that they can say, in the first person."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from court_engine.case.passages import Passage
from court_engine.language.content_words import content_words
from court_engine.language.testimony import english_grammar as grammar
from court_engine.language.testimony.english_grammar import ME
from court_engine.language.testimony.knowledge import Knowledge, Named
from court_engine.language.testimony.tables import pattern, source, table
from court_engine.procedure.phrasing import fill

OWN = ("statement", "knowledge", "testimony")
QUOTATION = re.compile(r'("[^"]*"|“[^”]*”)')
PRONOUNS = {
    "he": "m",
    "him": "m",
    "his": "m",
    "himself": "m",
    "she": "f",
    "her": "f",
    "herself": "f",
    "他": "m",
    "她": "f",
}


@dataclass(frozen=True)
class Fact:
    text: str
    passage: Passage | None
    """None for the witness's own name and job."""
    leans: bool = False
    """Whether it needs the sentence before it, to say who "he" is or what "it" is."""

    @property
    def terms(self) -> frozenset[str]:
        return content_words(self.text)

    @property
    def kind(self) -> str:
        return self.passage.kind if self.passage else "self"


def facts_of(knowledge: Knowledge) -> tuple[Fact, ...]:
    """One for each passage, in order, then the witness's name and job."""
    return _facts(knowledge.language, knowledge.me, knowledge.role, knowledge.passages, knowledge.others)


def same_paper(one: Fact, other: Fact) -> bool:
    return bool(one.passage and other.passage and (one.kind, one.passage.source) == (other.kind, other.passage.source))


def same_paragraph(one: Fact, other: Fact) -> bool:
    return bool(one.passage and other.passage and one.passage.line == other.passage.line) and same_paper(one, other)


def by_name(text: str, people: tuple[Named, ...]) -> str:
    """Says "Rita Ames" for "the plaintiff", so that question and papers call one person one thing."""
    aliases = {
        alias.lower(): each.name
        for each in people
        for alias in each.aliases
        if alias.split()[-1:] and alias.split()[-1] not in each.name
    }
    known = aliases | {each.name.lower(): each.name for each in people if each.name}
    if not aliases:
        return text
    either = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    return re.sub(
        rf"(?<![a-z])(?:{either})(?:(?<=被告)人)?(?![a-z])",
        lambda found: known.get(found[0].lower()) or known[found[0][:-1]],
        text,
        flags=re.IGNORECASE,
    )


@lru_cache(maxsize=64)
def _facts(
    language: str, me: Named, role: str, passages: tuple[Passage, ...], others: tuple[Named, ...]
) -> tuple[Fact, ...]:
    voice = _OwnVoice(language, me, others, passages)
    facts: list[Fact] = []
    for passage in passages:
        text = voice.said(passage)
        follows = bool(facts) and same_paper(facts[-1], Fact(text, passage)) and passage.kind != "agreed"
        facts.append(Fact(text, passage, follows and bool(pattern(language, "papers.leans").search(text))))
    return (*facts, *_identity(language, me, role))


def _identity(language: str, me: Named, role: str) -> Iterator[Fact]:
    yield Fact(fill(table(language)["say.name"][0], name=me.name), None)
    if role:
        role = re.sub(r"^(The|An?|Former|Retired)\b", lambda found: found[0].lower(), role.rstrip(".。"))
        yield Fact(fill(table(language)["say.role"][0], role=role), None)


class _OwnVoice:
    """Puts "I" for the witness's name, and for the pronouns that stand for it. It reads passages in order."""

    def __init__(self, language: str, me: Named, others: tuple[Named, ...], passages: tuple[Passage, ...]) -> None:
        self._chinese = language == "zh"
        others = tuple(each for each in others if each.name != me.name)
        self._me = re.compile(_mention(language, me, others))
        titled = "(?!)" if self._chinese else r"\b(?:Mr|Mrs|Ms|Dr)\. [A-Z]\w+"
        self._others = re.compile("|".join([*(_mention(language, each, (me,)) for each in others), titled]))
        own = [QUOTATION.sub("", each.text) for each in passages if each.kind == "statement"]
        speaker = pattern(language, "papers.speaker")
        self._third_person = sum(bool(self._me.search(each)) for each in own) > sum(
            bool(speaker.search(each)) for each in own
        )
        self._gender = self._gender_in(" ".join(own) if self._third_person else "", passages)
        self._subject_is_me = True

    def _gender_in(self, statement: str, passages: tuple[Passage, ...]) -> str | None:
        mentions = " ".join(found[0] for each in passages for found in self._me.finditer(each.text))
        if title := re.search(r"\bM(?:r|rs|s)\b", mentions):
            return "m" if title[0] == "Mr" else "f"
        genders = [PRONOUNS[word.lower()] for word in re.findall(r"\b(?:[Ss]he|[Hh]e)\b|[他她](?!们)", statement)]
        return max("fm", key=genders.count) if genders else None

    def said(self, passage: Passage) -> str:
        about_me = self._third_person and passage.kind in OWN
        if passage.kind == "exhibit" or not (about_me or (passage.kind == "agreed" and self._me.search(passage.text))):
            return passage.text
        parts = QUOTATION.split(passage.text)
        parts[::2] = [self._shifted(part, about_me) for part in parts[::2]]
        return "".join(parts)

    def _shifted(self, text: str, about_me: bool) -> str:
        marked = self._me.sub(ME, text)
        pronoun = "(?<!其)[他她](?!们)" if self._chinese else rf"(?i:\b(?:{'|'.join(PRONOUNS)})\b)"
        last_named = None

        def resolved(found: re.Match[str]) -> str:
            nonlocal last_named
            word = found[0].lower()
            if word not in PRONOUNS:
                last_named = found[0]
                if not found.start():
                    self._subject_is_me = word == ME or not self._could_be_me(found[0])
                return found[0]
            if self._gender not in (None, PRONOUNS[word]):
                return found[0]
            if about_me:
                mine = self._subject_is_me or word in ("him", "her") or (self._chinese and found.start() > 0)
            else:
                mine = last_named == ME and word != "him"
            return self._pronoun(word, marked[found.end() :]) if mine else found[0]

        marked = re.sub(f"{ME}|{self._others.pattern}|{pronoun}", resolved, marked)
        self._subject_is_me |= ME in marked
        if self._chinese or marked == text:
            return marked.replace(ME, "我")
        words = grammar.in_first_person(grammar.split(re.sub(f"{ME}['’]s", "my", marked)))
        shifted = grammar.joined(words)
        if text[:1] == " ":
            shifted = f" {words[0]}{shifted[len(words[0]) :]}"
        return shifted + " " * text.endswith(" ")

    def _could_be_me(self, mention: str) -> bool:
        """Whether a pronoun of the witness's gender could stand for this other person."""
        return self._chinese or bool(re.match(r"Mr\." if self._gender == "m" else r"Mr?s\.", mention))

    def _pronoun(self, word: str, rest: str) -> str:
        if word.endswith("self"):
            return "myself"
        following = (rest.split() or ["."])[0].lower()
        ends = (
            grammar.DETERMINERS
            | grammar.PREPOSITIONS
            | grammar.SUBORDINATORS
            | grammar.POINTERS
            | {"up", "back", "out", "off"}
        )
        return (
            "my"
            if word == "his" or (word == "her" and rest[:1] == " " and following[0].isalpha() and following not in ends)
            else ME
        )


def _mention(language: str, person: Named, others: tuple[Named, ...]) -> str:
    """A pattern for the ways in which papers name a person. A surname that another person shares is not one."""
    roles = [
        re.escape(alias) for alias in person.aliases if alias and (not alias.isascii() or alias.startswith("the "))
    ]
    name = re.escape(person.name) or "(?!)"
    if language == "zh":
        return "|".join(
            [
                f"{source(language, 'hear.address')}?{name}",
                *(f"{role}人?(?![\u3400-\u9fff]{{0,2}}公司)" for role in roles),
            ]
        )
    surname = (person.name.split() or [""])[-1]
    shared = any(each.name.split()[-1:] == [surname] for each in others)
    short = "" if shared or not surname else rf"|(?<![A-Z][a-z]{{2}} )(?<![A-Z][a-z]{{3}} ){re.escape(surname)}"
    title = rf"(?:(?i:{source(language, 'hear.title')})\.? )?"
    return "|".join(
        [rf"\b{title}(?:{name}{short})(?!\w| [A-Z][a-z])", *(rf"\b(?i:{role})\b(?!,? [A-Z])" for role in roles)]
    )
