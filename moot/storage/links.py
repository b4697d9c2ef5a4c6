"""The secret in a link, whether to watch a branch or to take a seat in one."""

import re
import secrets

from sqlalchemy import Column, ColumnElement, false, select

from moot.storage.tables import accounts

TOKEN = re.compile(r"[0-9a-f]{40}")


def new_token() -> str:
    return secrets.token_hex(20)


def opened_by(token: str, tokens: Column[str], makers: Column[str]) -> ColumnElement[bool]:
    """The row that has this token. A disabled user's links stop, and work again if the account is enabled."""
    if not TOKEN.fullmatch(token):
        return false()
    return (tokens == token) & makers.not_in(select(accounts.c.id).where(accounts.c.disabled))
