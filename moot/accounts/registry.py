"""The parts of a server with accounts, and the closing of one."""

import asyncio
from collections.abc import Awaitable, Callable

from sqlalchemy import Engine

from moot.accounts.credentials import Credentials
from moot.accounts.people import People
from moot.accounts.shares import Shares


class Accounts:
    def __init__(self, engine: Engine) -> None:
        self.people, self.credentials, self.shares = People(engine), Credentials(engine), Shares(engine)
        self.on_close: list[Callable[[str], Awaitable[None]]] = []
        """Each erases what it keeps for an owner."""

    async def close(self, account: str) -> None:
        """The account goes last, so that closing can be done again if it is interrupted."""
        await asyncio.to_thread(self.people.check_removable, account)
        await asyncio.to_thread(self.people.change, account, disabled=True)
        for erase in self.on_close:
            await erase(account)
        await asyncio.to_thread(self.people.remove, account)
