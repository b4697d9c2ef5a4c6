"""Kinds of field that several routes take."""

from typing import Annotated

from fastapi import Header
from pydantic import Field, StringConstraints

from moot_base.documented import Documented

Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200, pattern=r"^[^\x00-\x1f]*$")]
"""One line, by which a user knows something of theirs."""
Cursor = Annotated[str, Field(max_length=40)]
Seed = Annotated[int, Field(ge=-(2**53), le=2**53)]
Word = Annotated[str, Field(max_length=200)]
IdempotencyKey = Annotated[
    str | None, Header(max_length=200, description="Send the same one with a retry, and nothing is made twice.")
]


class AtCursor(Documented):
    cursor: Cursor
    """The branch's, as you last saw it. If it has moved on since, the reply is a 409."""
