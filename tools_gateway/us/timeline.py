"""Which of the texts held of a provision was its text on a given day.

A source credit lists every act that changed a section, so a text stands from the last day in its own credit until the
next day in a later one. These are days of enactment or publication; an act can take effect on another.
"""

from dataclasses import dataclass
from datetime import date

from tools_gateway.us.dates import dates_in
from tools_gateway.us.records import Provision


@dataclass(frozen=True)
class TextThen:
    provision: Provision
    exact: bool
    """False when the text changed between the day and the nearest edition held."""
    enacted_later: date | None = None
    later_changes: tuple[date, ...] = ()


def ended_on(stub: Provision) -> date | None:
    """When a repealed or renumbered provision went, if its entry says."""
    return max(dates_in(stub.heading), default=None)


def text_on(versions: list[Provision], day: date) -> TextThen:
    """`versions` are newest first."""
    changes = sorted(
        {change for each in versions for change in (*each.changes, ended_on(each) if each.status else None) if change}
    )
    later = tuple(change for change in changes if change > day)
    in_force_since = max((change for change in changes if change <= day), default=None)

    def stood_then(version: Provision) -> bool:
        if version.status:
            return day >= (ended_on(version) or version.edition.as_of or day)
        if version.changes:
            return version.changes[-1] == in_force_since
        known = version.edition.as_of or day
        return max((change for change in changes if change <= known), default=None) == in_force_since

    if exact := next(filter(stood_then, versions), None):
        return TextThen(exact, True, later_changes=later)
    texts = [version for version in versions if not version.status] or versions
    nearest = min(texts, key=lambda version: abs((version.edition.as_of or day) - day))
    # A credit that opens with `Added` or an act of its own dates the section; a regulation's may date only a rewrite.
    is_new = nearest.place.code == "usc" and nearest.changes and not in_force_since and not _had_a_forerunner(nearest)
    return TextThen(nearest, False, nearest.changes[0] if is_new else None, later)


def _had_a_forerunner(provision: Provision) -> bool:
    prior = f"prior section {provision.place.section}".lower() in provision.notes.lower().replace("–", "-")
    return prior or provision.credit.startswith("(R.S.")
