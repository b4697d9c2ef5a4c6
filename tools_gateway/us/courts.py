"""Courts by level, and which of them can undo another's decision. Ids are CourtListener's."""

from functools import cache
from typing import Any, Literal

from courts_db import courts

SUPREME_COURT = "Supreme Court of the United States"
SUPREME_COURT_REPORTERS = ("U.S.", "S. Ct.", "L. Ed.", "L. Ed. 2d")
Level = Literal[
    "all",
    "supreme",
    "circuit",
    "district",
    "bankruptcy",
    "bankruptcy_appellate",
    "federal_special",
    "military",
    "state_supreme",
    "state_appellate",
    "state_trial",
    "territorial",
]
_CIRCUITS = {
    "ca1": "Maine, Massachusetts, New Hampshire, Rhode Island, Puerto Rico",
    "ca2": "Connecticut, New York, Vermont",
    "ca3": "Delaware, New Jersey, Pennsylvania, Virgin Islands",
    "ca4": "Maryland, North Carolina, South Carolina, Virginia, West Virginia",
    "ca5": "Louisiana, Mississippi, Texas",
    "ca6": "Kentucky, Michigan, Ohio, Tennessee",
    "ca7": "Illinois, Indiana, Wisconsin",
    "ca8": "Arkansas, Iowa, Minnesota, Missouri, Nebraska, North Dakota, South Dakota",
    "ca9": "Alaska, Arizona, California, Hawaii, Idaho, Montana, Nevada, Oregon, Washington, Guam",
    "ca10": "Colorado, Kansas, New Mexico, Oklahoma, Utah, Wyoming",
    "ca11": "Alabama, Florida, Georgia",
    "cadc": "Washington D.C., District of Columbia",
    "cafc": "",
}
_UNDER_THE_FEDERAL_CIRCUIT = ("uscfc", "cit", "cavc")
_MILITARY = ("armfor", "cma", "acca", "afcca", "nmcca", "uscgcoca", "mc")
_TERRITORIES = ("Guam", "Puerto Rico", "Virgin Islands", "Northern Mariana", "American Samoa")


@cache
def _courts() -> dict[str, dict[str, Any]]:

    return {court["id"]: court for court in courts}


def is_court(court: str) -> bool:
    return court in _courts()


def level_of(court: str) -> Level | None:
    if court == "scotus" or court in _CIRCUITS:
        return "supreme" if court == "scotus" else "circuit"
    if not (known := _courts().get(court)):
        return None
    if court in _MILITARY:
        return "military"
    if known["system"] == "federal":
        if known["type"] == "bankruptcy" or "Bankruptcy" in known["name"]:
            return "bankruptcy_appellate" if "Appellate" in known["name"] else "bankruptcy"
        return "district" if "District Court" in known["name"] else "federal_special"
    if any(name in (known["location"] or "") for name in _TERRITORIES):
        return "territorial"
    if known["system"] != "state":
        return "federal_special" if known["system"] == "special" else None
    if known["level"] == "colr":
        return "state_supreme"
    return "state_appellate" if known["type"] == "appellate" else "state_trial" if known["type"] == "trial" else None


@cache
def courts_at(level: Level) -> tuple[str, ...]:
    """The courts to search. A court's own divisions are left out: searching the court covers them."""
    found = {court for court in _courts() if level_of(court) == level}
    return tuple(sorted(court for court in found if level == "circuit" or _courts()[court].get("parent") not in found))


def can_overrule(court: str) -> list[str]:
    """The courts that can overrule or reverse a decision of this one, itself included if it is appellate.

    The Supreme Court reviews a state court on federal questions only.
    """
    level, location = level_of(court), _courts().get(court, {}).get("location")
    above: list[str] = []
    if level in ("district", "bankruptcy", "bankruptcy_appellate"):
        above = [circuit for circuit, places in _CIRCUITS.items() if location in places.split(", ")]
    elif court in _UNDER_THE_FEDERAL_CIRCUIT:
        above = ["cafc"]
    elif level == "military":
        above = ["armfor"]
    elif level in ("state_appellate", "state_trial"):
        tiers: tuple[Level, ...] = ("state_supreme", "state_appellate")
        above = [each for tier in tiers for each in courts_at(tier) if _courts()[each]["location"] == location]
    own = [court] if level in ("circuit", "state_supreme", "state_appellate", "bankruptcy_appellate") else []
    return list(dict.fromkeys(["scotus", *above, *own]))
