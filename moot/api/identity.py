"""Tells a route who is asking."""

from typing import Annotated

from fastapi import Depends, Request

from moot.owners import LOCAL


async def _owner(request: Request) -> str:
    return LOCAL


Owner = Annotated[str, Depends(_owner)]
"""Whatever belongs to another owner must look to this one as if it did not exist."""
