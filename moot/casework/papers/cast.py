"""The parties as they are found, and which of them a passage means."""

import re
from collections.abc import Iterable
from itertools import chain

from court_engine.case.model import BRINGING, Location, PartyRole
from moot.casework.draft import DraftParty, Evidence
from moot.casework.papers.names import same_name, short_names
from moot.casework.papers.prose import counted

_ROLES = re.compile(
    r"(?i)(?P<third>third.party defendant|第三人)"
    r"|(?P<second>\b(?:defendants?|defen[sc]e|accused|appellees?|respondents?|counter-?(?:claimant|plaintiff))\b"
    r"|反诉原告|(?<!被)反诉人|被上诉人|(?<!被)答辩人|(?<!反诉)被告|辩方|辩护人|被上?[一二三\d]?代(?:理人)?$)"
    r"|(?P<first>\b(?:plaintiffs?|prosecut(?:ion|or)|government|appellants?|petitioners?|claimant"
    r"|(?:state|people|commonwealth)(?=['’]|\W*$| (?:witness|exhibit|will|may|call|intend)))\b"
    r"|反诉被告|被反诉人|被答辩人|上诉人|原告|控方|公诉|检察|^[原上]代(?:理人)?$)"
)
_TOGETHER = re.compile(
    r"(?i)(?:plaintiff|defendant|appell(?:ant|ee)|respondent|petitioner)s\b|[二两三四各众诸][原被上]"
)
_NUMBERED = re.compile(r"第([一二三四])被告|被告([一二三四1-4])(?![次直方审般起并致\d])")


class Presumed(str):
    """The id of the first party in a role that several share, where the papers give only the role."""


class Cast:
    def __init__(self, parties: Iterable[DraftParty] = ()) -> None:
        self.parties = list(parties)
        self.client = ""
        """The party whose own story the papers tell, if they do."""

    def add(self, name: str, role: PartyRole, source: Location | None, *, guess: bool = False) -> DraftParty:
        """A party that is already known keeps its role."""
        if name and (known := self.named(name)):
            return known
        sharing = sum(each.role == role for each in self.parties)
        key = role.replace("_", "-") + (f"-{sharing + 1}" if sharing else "")
        self.parties.append(DraftParty(id=key, name=name, role=role, source=source, guess=guess))
        return self.parties[-1]

    def named(self, name: str) -> DraftParty | None:
        exact = (each for each in self.parties if name.casefold() in map(str.casefold, (each.name, *each.aliases)))
        return next(exact, None) or next((each for each in self.parties if same_name(each.name, name)), None)

    def side(self, *, first: bool) -> list[DraftParty]:
        """Those who brought the case, or those against whom it is brought."""
        return [each for each in self.parties if (each.role in BRINGING) == first and each.role != "third_party"]

    def lead(self, *, first: bool) -> str:
        return next((each.id for each in sorted(self.side(first=first), key=lambda x: x.role != "prosecution")), "")

    def is_first(self, party: str) -> bool:
        return any(each.id == party for each in self.side(first=True))

    def opposite(self, party: str) -> str:
        return self.lead(first=not self.is_first(party))

    def ours_or_theirs(self, text: str) -> str:
        """Whom "our" or "their" means in a client's or a lawyer's own notes."""
        own = self.client or self.lead(first=True)
        if re.search(r"对方|(?i:\bthe(?:ir|y)\b|other side)", text):
            return self.opposite(own)
        return own if re.search(r"(?i)\b(?:we|our|I|my|client)\b|我[方们]|手[头上里]|现有", text) else ""

    def name_of(self, party: str) -> str:
        return next((each.name for each in self.parties if each.id == party), "")

    def mentioned(self, text: str) -> list[DraftParty]:
        """Those that the text names, or calls by their number, in its order."""
        lowered = text.casefold()
        found: dict[str, tuple[int, DraftParty]] = {}
        spellings = [(x, each) for each in self.parties for x in (each.name, *each.aliases, *short_names(each.name))]
        for spelling, party in sorted(spellings, key=lambda pair: -len(pair[0])):
            shared = sum(other.casefold() == spelling.casefold() and each is not party for other, each in spellings)
            pattern = re.escape(spelling.casefold())
            pattern = rf"(?<!\w){pattern}(?!\w)" if spelling.isascii() else pattern
            if spelling and not shared and (place := re.search(pattern, lowered)):
                found.setdefault(party.id, (place.start(), party))
                lowered = re.sub(pattern, lambda each: " " * len(each[0]), lowered)
        defendants = self.side(first=False)
        for place in _NUMBERED.finditer(text):
            for party in defendants[(counted(place[1] or place[2]) or 1) - 1 :][:1]:
                found.setdefault(party.id, (place.start(), party))
        return [party for _, party in sorted(found.values(), key=lambda pair: pair[0])]

    def traded_as(self, text: str) -> str:
        """The one Chinese firm whose trade name the text uses, as 茶语时光天河店 does."""
        local = ((x.id, name) for x in self.parties if not x.name.isascii() for name in short_names(x.name)[1:])
        found = [party for party, name in local if name[:3] in text]
        return found[0] if len(found) == 1 else ""

    def with_names(self, text: str) -> str:
        """被告二 as that party's name, since a judgment does not number its defendants."""
        names = {at: each.name for at, each in enumerate(self.side(first=False), 1)}
        return _NUMBERED.sub(lambda found: names.get(counted(found[1] or found[2]) or 0, found[0]), text)

    def by_role(self, text: str, context: str = "") -> str:
        """Whom the first word for a role means. Of several in that role, the one named here or in `context`."""
        if not (found := _ROLES.search(text)):
            return ""
        third = [each for each in self.parties if each.role == "third_party"]
        sharing = third if found["third"] else self.side(first=bool(found["first"]))
        sharing.sort(key=lambda each: (each.role == "prosecution") == bool(re.match("(?i)原告", found[0])))
        named = (each for each in self._among(sharing, text, context)) if sharing[1:] else ()
        if party := next(iter(named), None):
            return party.id
        if sharing[1:] and sharing[0].role == sharing[1].role and not _TOGETHER.search(text):
            return Presumed(sharing[0].id)
        return sharing[0].id if sharing else ""

    def presumed(self, text: str = "", *, first: bool = False) -> str:
        """The lead of a side, which is only presumed unless it stands alone or the text speaks of them all."""
        side, lead = self.side(first=first), self.lead(first=first)
        shared = side[1:] and side[0].role == side[1].role
        return Presumed(lead) if shared and not _TOGETHER.search(text) else lead

    def surest(self, *parties: str) -> str:
        """The first that is given. If that is only presumed, a later one on its side that is not."""
        given = list(filter(None, parties))
        if given and isinstance(given[0], Presumed):
            side = self.side(first=self.is_first(given[0]))
            given[:0] = [x for x in given if not isinstance(x, Presumed) and any(each.id == x for each in side)]
        return given[0] if given else ""

    def mark_presumed(self, evidence: Iterable[Evidence]) -> None:
        for each in evidence:
            if isinstance(each.party, Presumed):
                each.party, each.guess = str(each.party), True

    def _among(self, sharing: list[DraftParty], text: str, context: str) -> list[DraftParty]:
        rest = _ROLES.sub("", text).strip(" ：（）")
        part = [each for each in sharing if len(rest) > 1 and rest in each.name]
        return [each for each in (*self.mentioned(text), *part, *self.mentioned(context)) if each in sharing]

    def heading(self, text: str) -> str:
        """The party whose name, with or without its role, is all that the text says."""
        name = _ROLES.sub("", text, 1).strip(" :：()（）").casefold()
        spellings = ((x.id, each) for x in self.parties for each in (x.name, *x.aliases, *short_names(x.name)))
        return next((party for party, spelling in spellings if name and name == spelling.casefold()), "")

    def meant(self, text: str) -> str:
        """By role, or else by name."""
        part = (each.id for each in self.parties if 1 < len(text) < 20 and text.casefold() in each.name.casefold())
        abridged = (each.id for each in self.parties if text.endswith("公司") and same_name(text, each.name))
        return self.by_role(text) or next(chain((each.id for each in self.mentioned(text)), part, abridged), "")
