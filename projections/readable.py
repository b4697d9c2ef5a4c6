"""The base of every read model that leaves the server."""

from court_engine.documented import Documented


class Readable(Documented):
    pass


class Titled(Readable):
    id: str
    title: str
