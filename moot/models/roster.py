"""Which model sits in which seat. The settings can be replaced while hearings run."""

from collections.abc import Callable

from moot.models.chat import ChatModel
from moot.settings import MODEL_SEATS, Endpoint, ModelSeat, Settings

Connect = Callable[[Endpoint, Settings], ChatModel]


class Roster:
    def __init__(self, settings: Settings, connect: Connect, everywhere: ChatModel | None = None) -> None:
        self.connect, self._everywhere = connect, everywhere
        self.on_change: list[Callable[[Settings], None]] = []
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        endpoints = {seat: settings.endpoint(seat) for seat in MODEL_SEATS}
        clients = {each: self.connect(each, settings) for each in set(endpoints.values()) if each.model}
        self._models = {seat: clients.get(endpoint) for seat, endpoint in endpoints.items()}
        self.settings = settings
        for follow in self.on_change:
            follow(settings)

    def model_for(self, seat: ModelSeat) -> ChatModel | None:
        """None means the rules brain."""
        chosen = self.settings.seats.get(seat)
        return None if chosen and chosen.model == "rules" else self._everywhere or self._models[seat]
