"""The searches that one gateway shares among its tools. Each loads its libraries and its index on first use."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from tools_gateway.config import GatewayConfig
from tools_gateway.library.store import Library
from tools_gateway.local_models import LocalModels
from tools_gateway.search.embedding import Embedder

if TYPE_CHECKING:
    from tools_gateway.prc.cases.precedents import Precedents
    from tools_gateway.prc.statutes import Statutes
    from tools_gateway.us.finding import Finder


@dataclass(frozen=True)
class Searches:
    library: Library
    config: GatewayConfig
    chinese: Embedder
    english: Embedder
    local: LocalModels | None

    @cached_property
    def statutes(self) -> Statutes:
        from tools_gateway.prc.statutes import Statutes

        return Statutes(self.library, self.config, self.chinese)

    @cached_property
    def precedents(self) -> Precedents:
        from tools_gateway.prc.cases.precedents import Precedents

        return Precedents(self.library)

    @cached_property
    def federal(self) -> Finder:
        from tools_gateway.us.finding import Finder

        return Finder(self.library, self.config, self.english)
