"""Every version that the library holds, in memory, and the many names by which each may be asked for."""

import re
import sqlite3
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from rapidfuzz import fuzz, process

from tools_gateway.prc.timeline import load_versions
from tools_gateway.prc.titles import Kind, doc_number_key, essence, expanded, title_key, without_issuer
from tools_gateway.prc.versions import IN_FORCE, Status, Version, text_on

_SHORT_FORM = re.compile("(?:解释|规定)[一二三四五六七八九十]?(?:试行)?$")


@dataclass(frozen=True)
class Named:
    """What a name refers to."""

    families: tuple[list[Version], ...]
    """Several when unrelated instruments answer to it."""
    garbled: bool = False
    """True when it has the form of a full title, but only resembles one."""

    def on(self, day: date) -> Version:
        """The text for that day, from the family that was then in force or was so last."""
        texts = [text_on(family, day) for family in self.families]
        return max(texts, key=lambda v: (v.status(day) in IN_FORCE, v.status(day) != Status.NOT_YET, v.starts or day))

    def ambiguous_on(self, day: date) -> bool:
        return sum(text_on(family, day).status(day) in IN_FORCE for family in self.families) > 1


class Catalogue:
    def __init__(self, versions: list[Version], as_of: date | None) -> None:
        self.versions = {version.id: version for version in versions}
        self.as_of = as_of
        self._titles: dict[str, list[Version]] = defaultdict(list)
        self._without_issuer: dict[str, list[Version]] = defaultdict(list)
        self._essences: dict[str, list[Version]] = defaultdict(list)
        self._numbers: dict[str, list[Version]] = defaultdict(list)
        for version in versions:
            self._titles[version.key].append(version)
            self._without_issuer[without_issuer(version.key)].append(version)
            if version.doc_no:
                self._numbers[doc_number_key(version.doc_no)].append(version)
            if version.kind is Kind.INTERPRETATION and _SHORT_FORM.search(version.key):
                for name in _essences(essence(version.key)):
                    self._essences[name].append(version)

    def find(self, name: str) -> Named | None:
        """By full title, by short title or by document number."""
        key = title_key(name)
        found = (
            self._titles.get(key)
            or self._titles.get(expanded(key))
            or self._numbers.get(doc_number_key(name))
            or [v for v in self._without_issuer.get(without_issuer(key), ()) if _same_issuer(key, v)]
        )
        garbled = False
        if not found and _SHORT_FORM.search(key):
            found = self._essences.get(essence(expanded(without_issuer(key))), [])
            garbled = "关于" in key
        families = {id(version.family): version.family for version in found}
        return Named(tuple(families.values()), garbled) if families else None

    def numbered(self, doc_no: str) -> list[Version]:
        return self._numbers.get(doc_number_key(doc_no), [])

    def similar(self, name: str, limit: int = 3) -> list[str]:
        """Held titles that resemble a name which was not found."""

        matches = process.extract(
            without_issuer(title_key(name)), self._short_keys, scorer=fuzz.ratio, limit=limit, score_cutoff=75
        )
        return [self._without_issuer[key][-1].title for key, _, _ in matches]

    @cached_property
    def _short_keys(self) -> list[str]:
        return list(self._without_issuer)


def _essences(name: str) -> set[str]:
    """The Civil Code's interpretations also go without its name: 担保制度解释, 婚姻家庭编解释一."""
    return {form for form in (name, name.removeprefix("民法典")) if len(form) > 1}


def _same_issuer(key: str, version: Version) -> bool:
    """A name may leave the issuer out or shorten it, but not give another."""
    given = key.removesuffix(without_issuer(key))
    if not given or given == "两高":
        return True
    return all(character in version.issuer + version.key[:20] for character in given)


_loaded: dict[str, Catalogue] = {}


def generation(db: sqlite3.Connection) -> str:
    """Names the committed state of the statutes; it is empty until there are some."""
    row = db.execute("SELECT generation FROM prc_generations WHERE part = 'statutes'").fetchone()
    return str(row[0]) if row else ""


def catalogue(db: sqlite3.Connection) -> Catalogue:
    """The catalogue for the state that this connection sees. It is worked out once for each state."""
    state = generation(db)
    found = _loaded.get(state)
    if found is None:
        found = Catalogue(*load_versions(db)) if state else Catalogue([], None)
        if len(_loaded) > 3:
            _loaded.clear()
        _loaded[state] = found
    return found
