"""Citations that no source lists and that could not be right anyway: a volume, a series or a Congress out of its time.

These rest on the calendar and not on a source, so they stay unverified, with a flag that sets them apart.
"""

import re

from moot_base.messages import message
from tools_gateway.us import dates
from tools_gateway.us.checking.assessments import Assessment, unverified
from tools_gateway.us.places import Page, PublicLaw
from tools_gateway.us.reading.reporters import first_year
from tools_gateway.us.records import Decision

_SLACK = 3
"""Years by which a decision may be reported late."""
_CLOSED_AT_999 = ("F.2d", "F.3d", "F. Supp.", "F. Supp. 2d")
_NATIONAL_SERIES = re.compile(r"(?:[AFP]|F\. ?Supp|[NS]\.[EW]|So|U\.S|L\. ?Ed)\. ?\d+[a-z]{1,2}")
# A volume and its year, and the most volumes that a year adds.
_PACE = {"U.S.": (603, 2024, 5), "S. Ct.": (145, 2024, 1), "Stat.": (138, 2024, 1), "Fed. Reg.": (89, 2024, 1)}


def implausible(why: str) -> Assessment:
    return unverified(why, "implausible")


def unknown_reporter(written: str) -> Assessment:
    """A foreign or rare reporter is only unknown. A further series of a national one is invented."""
    note = message("reporter-unknown", written=written)
    return implausible(note) if _NATIONAL_SERIES.fullmatch(written) else unverified(note)


def out_of_its_time(
    cited: Page | PublicLaw, year: int | None = None, beside: Decision | None = None
) -> Assessment | None:
    """`beside` is another case of the same volume."""
    today = dates.today()
    if isinstance(cited, PublicLaw):
        return implausible(message("congress-to-come")) if cited.congress > dates.congress_on(today) else None
    if year and year > today.year:
        return implausible(message("year-to-come", year=year))
    volume = int(cited.volume) if cited.volume.isdecimal() else 0
    if cited.reporter in _CLOSED_AT_999 and volume > 999:
        return implausible(message("reporter-ends", reporter=cited.reporter))
    if cited.reporter in _PACE:
        known, then, yearly = _PACE[cited.reporter]
        if volume > known + yearly * (today.year + 1 - then):
            return implausible(message("volume-to-come", reporter=cited.reporter, volume=volume))
    if year and cited.reporter.endswith(("2d", "3d", "th")) and year < (begun := first_year(cited.reporter)) - _SLACK:
        return implausible(message("reporter-began-later", reporter=cited.reporter, begun=begun, year=year))
    if year and beside and beside.year and beside.year > 1900 and abs(year - beside.year) > _SLACK:
        return implausible(message("volume-of-other-years", about=beside.year, year=year))
    return None
