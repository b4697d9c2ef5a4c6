"""How a provision has changed: its source credit, its Amendments note, and the difference between two texts."""

import re
from datetime import date
from typing import Literal

from tools_gateway.us.dates import dates_in
from tools_gateway.us.outline import Path, outline
from tools_gateway.us.places import DASHES
from tools_gateway.us.records import Provision
from tools_gateway.us.shape import Shape

_LAW = re.compile(r"Pub\. L\. (\d+-\d+)")


class Enactment(Shape):
    date: date | None
    credit: str
    """The act, rule or order, as the source credit gives it."""
    effective: str | None = None
    url: str | None = None


class Amendment(Shape):
    year: int
    text: str


class LastChange(Shape):
    year: int
    date: date | None
    law: str | None
    basis: Literal["Amendments note", "source credit"]


class Change(Shape):
    kind: Literal["added", "removed", "changed"]
    paragraph: str
    before: str | None = None
    after: str | None = None


def enactments(provision: Provision) -> list[Enactment]:
    entries = re.split(r";\s*|,? as amended (?:at|by) ", provision.credit.strip().strip("()[].").translate(DASHES))
    return [Enactment(date=max(dates_in(entry), default=None), credit=entry) for entry in entries if entry]


def amendments(provision: Provision) -> list[Amendment]:
    """The Amendments note, newest first."""
    note = re.search(r"^# Amendments?\n(.*?)(?=^# |\Z)", provision.notes, re.S | re.M | re.I)
    pieces = re.split(r"^(\d{4}) ?— ?", note[1] if note else "", flags=re.M)
    return [Amendment(year=int(year), text=text.strip()) for year, text in zip(pieces[1::2], pieces[2::2], strict=True)]


def last_change(provision: Provision) -> LastChange | None:
    """A section that was repealed and enacted afresh has no Amendments note, and its credit is the only record."""
    dated = [(entry.date, entry.credit) for entry in enactments(provision) if entry.date]
    noted = max(amendments(provision), key=lambda amendment: amendment.year, default=None)
    day, credit = max(dated, default=(None, ""))
    if noted and (not day or noted.year >= day.year):
        same_year = day is not None and day.year == noted.year
        law = _LAW.search(credit if same_year else noted.text.translate(DASHES))
        return LastChange(
            year=noted.year, date=day if same_year else None, law=law[0] if law else None, basis="Amendments note"
        )
    law = _LAW.search(credit)
    return LastChange(year=day.year, date=day, law=law[0] if law else None, basis="source credit") if day else None


def differences(before: Provision | None, after: Provision | None) -> list[Change]:
    """Paragraph by paragraph, leaving out what differs only in typography."""
    old, new = _by_paragraph(before), _by_paragraph(after)
    changes = []
    for path in dict.fromkeys([*new, *old]):
        was, now = old.get(path), new.get(path)
        if was is None or now is None or _letters(was) != _letters(now):
            kind: Literal["added", "removed", "changed"] = (
                "added" if was is None else "removed" if now is None else "changed"
            )
            label = "".join(f"({level})" for level in path) or "opening words"
            changes.append(Change(kind=kind, paragraph=label, before=was, after=now))
    return changes


def _by_paragraph(provision: Provision | None) -> dict[Path, str]:
    """One edition runs `(a) Heading.—(1) Text` or a list on where another breaks it, so lines are parted first."""
    if not provision:
        return {}
    text = re.sub(r"(?m)^(\(\w+\)(?: [^()\n]{1,140}?\.?—)?) ?(?=\((?:1|A|a|i|I)\))", "\\1\n", provision.text)
    text = re.sub(r"(?<=[:;])( and| or)? (?=\(\w{1,3}\) )", "\\1\n", text)
    text = re.sub(r"(?m)^(\(\w+\)) ?(?=\((?:1|A|a|i|I)\))", "\\1\n", text)
    found: dict[Path, str] = {}
    for paragraph in outline(text, provision.place.code).paragraphs:
        found[paragraph.path] = f"{found.get(paragraph.path, '')} {paragraph.text}".strip()
    return found


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
