"""What a citation can point at, and the one way each is written."""

import re
from dataclasses import dataclass, replace
from typing import Literal

Code = Literal["usc", "cfr", "rule", "constitution"]

RULE_SETS = {
    "evid": "Fed. R. Evid.",
    "civ": "Fed. R. Civ. P.",
    "crim": "Fed. R. Crim. P.",
    "app": "Fed. R. App. P.",
    "bankr": "Fed. R. Bankr. P.",
}
DASHES = str.maketrans(dict.fromkeys("‐‑‒–−", "-"))
# The first ninety volumes of U.S. Reports were numbered by reporter: (volumes before, volumes of his own).
_EARLY_REPORTERS = {
    "Dall.": (0, 4),
    "Cranch": (4, 9),
    "Wheat.": (13, 12),
    "Pet.": (25, 16),
    "How.": (41, 24),
    "Black": (65, 2),
    "Wall.": (67, 23),
}


@dataclass(frozen=True)
class Place:
    """A provision. `title` is a Code title (`18a` for an appendix), a rule set, or `art`, `amend` or `pmbl`."""

    code: Code
    title: str
    section: str
    path: tuple[str, ...] = ()
    """Subsection, paragraph and so on; for the Constitution, section and clause."""
    note: bool = False
    unit: Literal["section", "part", "chapter"] = "section"

    @property
    def whole(self) -> "Place":
        return replace(self, path=(), note=False)

    @property
    def part(self) -> str:
        """The CFR part that a section's number implies."""
        return self.section.partition(".")[0]

    def __str__(self) -> str:
        levels = "".join(f"({level})" for level in self.path)
        if self.code == "rule":
            return f"{RULE_SETS[self.title]} {self.section}{levels}"
        if self.code == "constitution":
            below = "".join(f", {mark} {level}" for mark, level in zip(("§", "cl."), self.path, strict=False) if level)
            return f"U.S. Const. {self.title}. {self.section}".rstrip() + below
        name = "C.F.R." if self.code == "cfr" else "U.S.C. app." if self.title.endswith("a") else "U.S.C."
        mark = {"section": "§", "part": "pt.", "chapter": "ch."}[self.unit]
        return f"{self.title.removesuffix('a')} {name} {mark} {self.section}{levels}{' note' if self.note else ''}"


@dataclass(frozen=True)
class Page:
    """A page of a reporter, of the Statutes at Large or of the Federal Register."""

    volume: str
    reporter: str
    page: str

    @property
    def number(self) -> int | None:
        return int(self.page) if self.page.isdecimal() and len(self.page) < 12 else None

    @property
    def number_or_pin(self) -> int:
        """Also of a short form whose first page is not known, written `at 678`. 0 if it has neither."""
        return replace(self, page=self.page.removeprefix("at ")).number or 0

    @property
    def in_a_database(self) -> bool:
        """A Westlaw or Lexis number, which is in no volume."""
        return self.reporter.endswith(("WL", "LEXIS"))

    @property
    def official(self) -> "Page":
        """`4 Wheat. 316` as `17 U.S. 316`; any other page as it is."""
        before, volumes = _EARLY_REPORTERS.get(self.reporter, (0, 0))
        if self.volume.isdecimal() and 0 < int(self.volume) <= volumes:
            return Page(str(before + int(self.volume)), "U.S.", self.page)
        return self

    def __str__(self) -> str:
        return f"{self.volume} {self.reporter} {self.page}".strip()


@dataclass(frozen=True)
class PublicLaw:
    congress: int
    number: int

    def __str__(self) -> str:
        return f"Pub. L. No. {self.congress}-{self.number}"


def section_key(section: str) -> str:
    """A key under which `2000e-2` sorts before `2000e-10`, `77z` before `77aa`, and `106a` is `106A`."""
    pieces = re.findall(r"[0-9]+|[a-z]+", section.lower())
    return ".".join(f"{piece:0>7}" if piece.isdigit() else f"~{len(piece)}{piece}" for piece in pieces)


_NUMERALS = (("C", 100), ("XC", 90), ("L", 50), ("XL", 40), ("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1))


def roman(number: int) -> str:
    written = ""
    for numeral, value in _NUMERALS:
        count, number = divmod(number, value)
        written += numeral * count
    return written or "0"


ROMAN_VALUES = {roman(number): number for number in range(1, 100)}
