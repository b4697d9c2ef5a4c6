"""The PRC shelf of the library."""

from tools_gateway.library.shelf import Shelf


class PrcShelf(Shelf):
    name = "prc"
