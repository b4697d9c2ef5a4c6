"""The base of every read model that leaves the server."""

from moot_base.documented import Documented


class Readable(Documented):
    pass


class Titled(Readable):
    id: str
    title: str
