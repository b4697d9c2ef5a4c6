"""The searches that one gateway shares among its tools. Each loads its index on first use."""

from dataclasses import dataclass
from functools import cached_property

from tools_gateway.config import GatewayConfig
from tools_gateway.library.store import Library
from tools_gateway.local_models import LocalModels
from tools_gateway.prc.cases.precedents import Precedents
from tools_gateway.prc.statutes import Statutes
from tools_gateway.search.dense import Dense
from tools_gateway.search.embedding import Embedder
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
        return Statutes(self.library, self.config, self.chinese)

    @cached_property
    def precedents(self) -> Precedents:
        return Precedents(self.library)

    @cached_property
    def federal(self) -> Finder:
        return Finder(self.library, self.config, self.english)

    @property
    def vectors(self) -> list[Dense]:
        return [self.statutes.dense, self.federal.dense]
