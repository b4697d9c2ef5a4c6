"""Works out when each version began and ended.

Sources give no repeal dates and no links between versions, and their statuses are true only of the day on which they
were collected. So a version ends when the next begins or when a repealing clause says so, whichever comes first.
"""

import re
import sqlite3
from collections import defaultdict
from datetime import date
from difflib import SequenceMatcher
from itertools import pairwise

from tools_gateway.prc.numerals import ArticleNumber
from tools_gateway.prc.titles import Kind, amends_or_repeals, doc_number_key, without_issuer
from tools_gateway.prc.versions import Amendment, Status, Version

_ENDED = (Status.AMENDED, Status.REPEALED)
# Unrelated acts of these kinds often share a title, so a later one does not replace an earlier.
_ONE_OFF = re.compile("(?:决定|决议|公告|通知|方案|目录)(?:（[^（）]*）)?$")


def load_versions(db: sqlite3.Connection) -> tuple[list[Version], date | None]:
    """Every version with its dates, and the latest day for which the sources' statuses are known to hold."""
    rows = db.execute(
        "SELECT i.*, l.effective AS listed_effective, l.status AS listed_status, l.published AS listed_published"
        " FROM prc_instruments i LEFT JOIN prc_listing l ON l.source_id = i.source_id ORDER BY i.id"
    )
    versions = {row["id"]: _version(row) for row in rows}
    listed = _day(db.execute("SELECT max(published) FROM prc_listing").fetchone()[0])
    seen = [version.published or version.starts for version in versions.values() if version.source_status]
    as_of = max((day for day in (*seen, listed) if day and day <= date.today()), default=None)
    by_key: dict[str, list[Version]] = defaultdict(list)
    for version in versions.values():
        by_key[version.key].append(version)
    changes = db.execute("SELECT * FROM prc_changes").fetchall()
    amending = [(versions[row["instrument"]], row) for row in changes if row["action"] == "amends"]
    _date_from_amending_acts(amending, by_key)
    _link_families(by_key)
    _repeal([(versions[row["instrument"]], row) for row in changes if row["action"] == "repeals"], by_key, as_of)
    _note_missing_amendments(amending, by_key)
    for version in versions.values():
        if version.source_status in _ENDED and not version.ending:
            version.ending, version.ended_by_then = version.source_status, as_of or date.today()
    return list(versions.values()), as_of


def _day(stored: str | None) -> date | None:
    return date.fromisoformat(stored) if stored else None


def _version(row: sqlite3.Row) -> Version:
    stated = row["status"] or row["listed_status"] or ("已废止" if row["title"].endswith("（失效）") else None)
    effective, published = _day(row["effective"] or row["listed_effective"]), _day(row["published"])
    status = Status(stated) if stated else None
    abolished = _day(row["abolished"])
    return Version(
        **{name: row[name] for name in ("id", "title", "key", "issuer", "doc_no", "url", "source_id")},
        kind=Kind(row["kind"]),
        published=published,
        history=[date.fromisoformat(day) for day in row["history"].split()],
        revised=bool(row["revised"]),
        complete=bool(row["complete"]),
        source_status=status,
        starts=effective or published,
        start_estimated=not effective,
        ending=(status if status in _ENDED else Status.REPEALED) if abolished else None,
        ends=abolished,
    )


def _date_from_amending_acts(amending: list[tuple[Version, sqlite3.Row]], by_key: dict[str, list[Version]]) -> None:
    """An amended text takes effect with the act that amended it."""
    for act, row in amending:
        for version in by_key.get(row["target"], ()):
            if version.start_estimated and not act.start_estimated and version.published == act.published:
                version.starts, version.start_estimated = act.starts, False


def _in_order(versions: list[Version]) -> list[Version]:
    return sorted(versions, key=lambda v: (v.published or v.starts or date.min, v.starts or date.min))


def _link_families(by_key: dict[str, list[Version]]) -> None:
    families = []
    for versions in by_key.values():
        chains: list[list[Version]] = []
        for version in _in_order(versions):
            if chains and (not _ONE_OFF.search(version.title) or chains[-1][-1].source_status is Status.AMENDED):
                chains[-1].append(version)
            else:
                chains.append([version])
        families += chains
    for family in _with_renamed_joined(families):
        for version in family:
            version.family = family
        for earlier, later in pairwise(family):
            if not later.starts:
                continue
            if not earlier.ends or later.starts <= earlier.ends:
                earlier.ends, earlier.successor = later.starts, later
                earlier.ending = Status.REPEALED if earlier.source_status is Status.REPEALED else Status.AMENDED
            passed = earlier.published or earlier.starts or date.max
            earlier.lacks = [Amendment(day) for day in later.history[:-1] if day > passed]


def _with_renamed_joined(families: list[list[Version]]) -> list[list[Version]]:
    """An amendment may change the title. The enactment history still begins on the same day."""
    by_origin: dict[date, list[list[Version]]] = defaultdict(list)
    for family in families:
        if len(family[0].history) > 1:
            by_origin[family[0].history[0]].append(family)
    for family in sorted(families, key=lambda family: family[0].published or date.min, reverse=True):
        last = family[-1]
        if last.source_status is not Status.AMENDED or not last.history or not last.published:
            continue
        later = [
            (SequenceMatcher(None, without_issuer(last.key), without_issuer(other[0].key)).ratio(), other)
            for other in by_origin[last.history[0]]
            if other and other[0].kind is last.kind and (other[0].published or date.min) > last.published
        ]
        likeness, renamed = max(later, key=lambda pair: pair[0], default=(0.0, []))
        if likeness > 0.6:
            family += renamed
            renamed.clear()
    return [family for family in families if family]


def _repeal(repeals: list[tuple[Version, sqlite3.Row]], by_key: dict[str, list[Version]], as_of: date | None) -> None:
    by_short_key: dict[str, list[Version]] = defaultdict(list)
    by_number: dict[str, list[Version]] = defaultdict(list)
    for key, versions in by_key.items():
        by_short_key[without_issuer(key)] += versions
        for version in versions:
            if version.doc_no and version.kind is Kind.INTERPRETATION:
                by_number[doc_number_key(version.doc_no)].append(version)
    for act, row in repeals:
        # An amended text repeats the repealing clause of its first enactment.
        day = _day(row["day"]) or (act.history[0] if len(act.history) > 1 and row["label"] else act.starts)
        named = by_key.get(row["target"]) or by_short_key.get(without_issuer(row["target"]))
        for version in named or by_number.get(doc_number_key(row["doc_no"] or ""), []):
            if not day or version.family is act.family or (version.starts or date.min) >= day:
                continue
            # A source collected after that day still calls it in force: the clause meant a part or a namesake.
            if version.source_status is Status.IN_FORCE and as_of and day <= as_of and act.source_id:
                continue
            if not version.ends or day < version.ends or (day == version.ends and not version.successor):
                version.ending, version.ends, version.successor = Status.REPEALED, day, act
                version.repealing_label = row["label"] if row["label"].startswith("第") else ""


def _lacks(version: Version, act: Version) -> bool:
    """Whether an act amended the instrument before this text ended, without the text showing it."""
    if not (act.published and act.starts and version.published) or amends_or_repeals(version.title):
        return False
    if version.ends and version.ends <= act.starts:
        return False
    if version.published < act.published:
        return not any(act.published in (other.published, *other.history[-1:]) for other in version.family)
    # A 修正案 stands beside its code, and a later text includes it only if its history says so.
    beside = "修正案" in act.title and version.kind is Kind.LAW and len(version.history) > 1
    return beside and version.history[0] < act.published and act.published not in version.history


def _note_missing_amendments(amending: list[tuple[Version, sqlite3.Row]], by_key: dict[str, list[Version]]) -> None:
    for act, row in amending:
        # An amending decision may renumber the articles that it does not name; a 修正案 never does.
        named = row["articles"].split() if "修正案" in act.title else []
        articles = frozenset(ArticleNumber(*map(int, article.split("-"))) for article in named)
        for version in by_key.get(row["target"], ()):
            if act.starts and _lacks(version, act):
                others = [
                    known for known in version.lacks if known.by or known.day not in (act.published, *act.history)
                ]
                version.lacks = sorted([*others, Amendment(act.starts, act, articles)], key=lambda known: known.day)
