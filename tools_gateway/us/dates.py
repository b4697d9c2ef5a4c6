"""Dates as source credits and editorial notes write them."""

import re
from contextlib import suppress
from datetime import date

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = re.compile(rf"\b({'|'.join(_MONTHS)})[a-z]*\.?\s+(\d{{1,2}}),\s+(\d{{4}})", re.I)


def today() -> date:
    return date.today()


def dates_in(text: str) -> list[date]:
    """Every date such as `Oct. 19, 1976`, in the order written."""
    found = []
    for month, day, year in _DATE.findall(text):
        with suppress(ValueError):
            found.append(date(int(year), _MONTHS.index(month.lower()) + 1, int(day)))
    return found


def iso_date(text: str | None) -> date | None:
    match = re.search(r"\d{4}-\d\d-\d\d", text or "")
    with suppress(ValueError):
        return date.fromisoformat(match[0]) if match else None
    return None


def first_year_of(congress: int) -> int:
    return 1787 + 2 * congress


def congress_on(day: date) -> int:
    return (day.year - 1787) // 2
