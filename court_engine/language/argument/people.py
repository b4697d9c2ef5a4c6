"""Puts names for roles and for "I", so that a speech and the evidence call one person one thing."""

import re

from court_engine.case.dossier import Dossier
from court_engine.language.content_words import content_words
from court_engine.language.lexicon import lexicon
from court_engine.language.mentions import names_of
from moot_base.text.sentences import plain

QUOTATION = re.compile(r'("[^"]*"|“[^”]*”)')
FIRST_PERSON = {"I'm": "{} is", "I am": "{} is", "I've": "{} has", "I have": "{} has", "I'd": "{} had", "my": "{}'s"}
FIRST_PERSON |= {"myself": "themselves"}
SPEAKER = re.compile(r"\bI(?:'m| am|'ve| have|'d)?\b|\b(?:[Mm]y|me|myself)\b|我(?![们方])")


class People:
    def __init__(self, dossier: Dossier) -> None:
        self._dossier, self._lexicon = dossier, lexicon(dossier.procedure.language)
        # The prosecution is spoken of as counsel is, and not as someone in the story.
        parties = {side: party for side, party in dossier.parties.items() if party.role != "prosecution"}
        self._roles = {dossier.called(side).lower(): party.name for side, party in parties.items()}
        roles = "|".join(map(re.escape, sorted(self._roles, key=len, reverse=True)))
        names = [*(x.name for x in dossier.parties.values()), *(x.name for x in dossier.witnesses.values())]
        self._role = re.compile(f"({roles})人?(?:{'|'.join(map(re.escape, names))})?", re.IGNORECASE)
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
        return self._role.sub(lambda found: self._roles[found[1].lower()], text)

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
