"""Types of field for the files that people write by hand."""

import re
from datetime import date
from typing import Annotated
from unicodedata import normalize

from pydantic import BeforeValidator, Field, StringConstraints
from pydantic_core import PydanticCustomError


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _year_first(value: object) -> object:
    """Any spelling that starts with the year. 03/04/2024 could be either of two days, and is refused."""
    written = isinstance(value, str) and re.fullmatch(
        r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?", normalize("NFKC", value).strip()
    )
    if not written and not isinstance(value, date):
        raise PydanticCustomError("date_parsing", "not a date")
    return f"{written[1]}-{written[2]:0>2}-{written[3]:0>2}" if written else value


def _without_separators(value: object) -> object:
    written = isinstance(value, str) and re.fullmatch(
        r"[$¥]?(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?元?", normalize("NFKC", value).strip()
    )
    return written[1].replace(",", "") + (written[2] or "") if written else value


OneOrMany = BeforeValidator(_listed)
Day = Annotated[date, BeforeValidator(_year_first)]
Id = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\w[\w.-]{0,63}$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200_000)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200_000)]
"""Text that may be left out."""
Ids = Annotated[tuple[Id, ...], BeforeValidator(_listed, json_schema_input_type=tuple[Id, ...] | Id)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed, json_schema_input_type=tuple[Text, ...] | Text)]
Lines = Annotated[tuple[int, ...], BeforeValidator(_listed, json_schema_input_type=tuple[int, ...] | int)]
Money = Annotated[float, Field(ge=0, allow_inf_nan=False), BeforeValidator(_without_separators)]
