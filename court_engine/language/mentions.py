"""Which exhibits, people and authorities a piece of speech names."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from court_engine.case.model import Authority, Paper, Person
from court_engine.language.lexicon import Lexicon
from moot_base.text.numerals import number
from moot_base.text.sentences import plain

NUMERAL = re.compile(r"\d+|[一二三四五六七八九十]+|\b(?!and\b|to\b|through\b)[a-z]+\b")
PROVISION = re.compile(
    r"§+\s*(\d+\w*)|\b(?:section|rule)\s+(\d+\w*)"
    r"|(?:第|(?<=[法典释定例》]))\s*([\d一二三四五六七八九十百千零]+)\s*条"
)
BETWEEN_THINGS = re.compile(r"（[^）]*）|[、及《》]|[\d一两二三四五六七八九十]+[张份页组本段]")
HONORIFIC = re.compile(r"^(mr|ms|mrs|dr|agent|officer|special agent)\.? ")


@dataclass(frozen=True, slots=True)
class Mention:
    id: str
    start: int
    by_label: bool = False


def exhibits_named(lexicon: Lexicon, text: str, papers: Iterable[Paper]) -> list[Mention]:
    """In the order of mention. Where two exhibits share a number, the one listed first is meant."""
    papers = list(papers)
    by_number: dict[str, str] = {}
    for paper in papers:
        for key in list(_numbers(lexicon, plain(paper.label)))[:1]:
            by_number.setdefault(key[0], paper.id)
    found = [Mention(by_number[key], at, by_label=True) for key, at in _numbers(lexicon, text) if key in by_number]
    numbered = {name for paper in papers for name in map(plain, paper.aliases) if lexicon.find("label", name)}
    names = {paper.id: {paper.label, paper.title, *paper.aliases} for paper in papers}
    shorter = {paper.id: _short_titles(paper.title) for paper in papers}
    uses = Counter(each for titles in shorter.values() for each in titles)
    for paper in papers:
        names[paper.id] |= {each for each in shorter[paper.id] if uses[each] == 1}
    found += _named(text, {key: set(map(plain, value)) - numbered for key, value in names.items()})
    first: dict[str, Mention] = {}
    for mention in found:
        first.setdefault(mention.id, mention)
    return sorted(first.values(), key=lambda mention: mention.start)


def labels_in(lexicon: Lexicon, text: str) -> set[str]:
    """The numbers and letters of the exhibits that a text names by label."""
    return {key for key, _ in _numbers(lexicon, text)}


def things_in(title: str) -> list[str]:
    """What a Chinese title lists, without brackets, notes and counts: 《合同》及发票两张（复印件） is 合同 and 发票."""
    return [] if title.isascii() else [each for each in BETWEEN_THINGS.split(title) if len(each) > 1]


def _short_titles(title: str) -> set[str]:
    """A Chinese name ends with the kind of thing, which is all that people say: 合作意向书 is 意向书."""
    return {x for thing in things_in(title) for x in (thing, thing[-3:], thing[-4:]) if len(x) > 2}


def people_named(text: str, people: Iterable[Person]) -> list[Mention]:
    return _named(text, {person.id: names_of(person.name, person.aliases) for person in people})


def names_of(name: str, aliases: Iterable[str]) -> set[str]:
    names = {plain(name), *map(plain, aliases)}
    return names | {HONORIFIC.sub("", each) for each in names} | {plain(name).split()[-1]}


def authorities_named(text: str, authorities: Iterable[Authority]) -> list[str]:
    cited = _provisions(text)
    return [
        authority.id
        for authority in authorities
        if cited & _provisions(plain(authority.citation)) or _named(text, {"": set(map(plain, authority.aliases))})
    ]


def _provisions(text: str) -> set[str]:
    found = (next(group for group in match.groups() if group) for match in PROVISION.finditer(text))
    return {str(number(each) or each) for each in found}


def _numbers(lexicon: Lexicon, text: str) -> Iterator[tuple[str, int]]:
    for label in lexicon.find_all("label", text):
        listed = label["numbers"] or label.groupdict().get("number") or ""
        previous: re.Match[str] | None = None
        for numeral in NUMERAL.finditer(listed):
            value, start = number(numeral[0]), number(previous[0]) if previous else None
            if previous and start and value and lexicon.find("range", listed[previous.end() : numeral.start()]):
                yield from ((str(each), label.start()) for each in range(start + 1, min(value, start + 50)))
            yield str(value or numeral[0]), label.start()
            previous = numeral


def _named(text: str, names: dict[str, set[str]]) -> list[Mention]:
    """The longest names are looked for first, and each takes its words out of play."""
    found = []
    pairs = [(name.removeprefix("the "), key) for key, each in names.items() for name in each if len(name) > 1]
    for name, key in sorted(pairs, key=lambda pair: (-len(pair[0]), pair[0])):
        if name in text and (match := re.search(rf"(?<![a-z0-9]){re.escape(name)}s?(?![a-z0-9])", text)):
            found.append(Mention(key, match.start()))
            text = text.replace(match[0], "\0" * len(match[0]))
    return sorted(found, key=lambda mention: mention.start)
