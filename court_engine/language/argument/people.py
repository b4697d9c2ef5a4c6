"""Puts names for roles and for "I", so that a speech and the evidence call one person one thing."""

import re
from collections import Counter

import rjieba

from court_engine.case.dossier import Dossier
from court_engine.language.argument.patterns import pattern
from court_engine.language.content_words import content_words, is_english_word
from court_engine.language.lexicon import lexicon
from court_engine.language.mentions import names_of
from moot_base.text.sentences import plain

QUOTATION = re.compile(r'("[^"]*"|“[^”]*”)')
FIRST_PERSON = {"I'm": "{} is", "I am": "{} is", "I've": "{} has", "I have": "{} has", "I'd": "{} had", "my": "{}'s"}
FIRST_PERSON |= {"myself": "{}"}
SPEAKER = re.compile(r"\bI(?:'m| am|'ve| have|'d)?\b|\b(?:[Mm]y|me|myself)\b|我(?![们方])")
ROLE_ENDS = re.compile(r"[,;(]| (?:at|of|for|in|on|with|from|to|who|and)\b")
NO_NAME = re.compile("有限|股份|责任|集团|[公司省市县区]")


class People:
    def __init__(self, dossier: Dossier) -> None:
        self._dossier, self._lexicon = dossier, lexicon(dossier.procedure.language)
        # The prosecution is spoken of as counsel is, and not as someone in the story.
        parties = {side: party for side, party in dossier.parties.items() if party.role != "prosecution"}
        self._roles = {dossier.called(side).lower(): party.name for side, party in parties.items()}
        roles = "|".join(map(re.escape, sorted(self._roles, key=len, reverse=True)))
        names = [*(x.name for x in dossier.parties.values()), *(x.name for x in dossier.witnesses.values())]
        self._role = re.compile(f"({roles})人?(?:{'|'.join(map(re.escape, names))})?", re.IGNORECASE)
        self._short = _short_names(names)
        short = "|".join(map(re.escape, sorted(self._short, key=len, reverse=True))) or "(?!)"
        self._shortened = re.compile(rf"(?<![A-Za-z])(?<![A-Z][a-z]\. )(?:{short})(?![a-z]| [A-Z])")
        self._names = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
        self.terms = content_words(" ".join([*names, *map(dossier.called, dossier.parties)]))
        """The words of their names and roles, which say nothing of a sentence's subject."""

    def named(self, text: str) -> set[str]:
        """The parties and witnesses whom a text names, each by their full name."""
        dossier = self._dossier
        people = [(x.name, x.aliases) for x in dossier.parties.values()]
        people += [(x.name, x.aliases) for x in dossier.witnesses.values()]
        said = plain(text)
        return {name for name, aliases in people if any(each in said for each in names_of(name, aliases))}

    def by_name(self, text: str) -> str:
        text = self._shortened.sub(lambda found: self._short[found[0]], text)
        return self._role.sub(lambda found: self._roles[found[1].lower()], text)

    def by_role(self, claim: str, passages: str) -> str:
        """ "The bartender saw it" is "Gail Munro saw it", to passages that name her and speak of no bartender."""
        language, there = self._dossier.procedure.language, self.named(passages) - self.named(claim)
        for person in (each for each in self._dossier.witnesses.values() if each.name in there):
            for noun in (each for each in self._nouns(person.role) if each not in passages.lower()):
                called = pattern(language, "called").pattern.replace("ROLE", re.escape(noun))
                if found := re.search(called, claim):
                    claim = claim[: found.start()] + person.name + claim[found.end() :]
        return claim

    def unnamed(self, text: str) -> str:
        """Without the names of those in the case, which a tagger runs together with the word that follows."""
        return self._names.sub(",", text)

    def _nouns(self, role: str) -> list[str]:
        if self._lexicon.chinese:
            last = (rjieba.cut(part, False)[-1] for part in re.findall(r"\w+", role))
            return [each for each in last if len(each) > 1]
        return re.findall(r"\w+", ROLE_ENDS.split(role)[0].lower())[-1:]

    def from_counsel(self, text: str, side: str) -> str:
        client = self._dossier.parties[side].name
        for found in reversed(self._lexicon.find_all("client", text)):
            text = text[: found.start()] + client + text[found.end() :]
        return self.by_name(text)

    def from_witness(self, text: str, name: str) -> str:
        def third_person(found: re.Match[str]) -> str:
            return FIRST_PERSON.get(found[0].replace("My", "my"), "{}").format(name)

        parts = QUOTATION.split(text)
        parts[::2] = [SPEAKER.sub(third_person, part) for part in parts[::2]]
        return self.by_name("".join(parts))


def _short_names(names: list[str]) -> dict[str, str]:
    """By each short form that fits one of them alone, the name: Dylan for Dylan Tate, 安居公司 for 安居房产有限公司."""
    forms = [(form, name) for name in set(names) for form in _forms(name)]
    uses = Counter(form for form, _ in forms)
    return {form: name for form, name in forms if uses[form] == 1}


def _forms(name: str) -> set[str]:
    if name.endswith("公司"):
        stems = (name[at : at + length] for at in range(4) for length in (2, 3, 4))
        return {name, *(f"{stem}公司" for stem in stems if len(stem) > 1 and not NO_NAME.search(stem))}
    given = re.fullmatch(r"([A-Z][a-z]+) [A-Z][a-z]+", name)
    return {given[1]} if given and not is_english_word(given[1]) else set()
