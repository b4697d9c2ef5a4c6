"""Kinds of field that several routes take."""

from typing import Annotated

from pydantic import StringConstraints

Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200, pattern=r"^[^\x00-\x1f]*$")]
"""One line, by which a user knows something of theirs."""
