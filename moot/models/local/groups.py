"""Says how much of each group of local models is on this machine, and fetches the rest."""

from collections.abc import Callable
from typing import Literal, Self

from moot.models.local.catalogue import SPEECH, models_in
from moot.models.local.failure import Cause, cause_in
from moot.models.local.fetching import fetch
from moot.models.local.folder import ModelFolder, size_of
from moot.settings import Settings
from moot_base.messages import Message
from projections.readable import Readable

State = Literal["absent", "fetching", "failed", "ready", "off"]


class ModelStatus(Readable):
    state: State
    """`off` for the reading models when MOOT_READING=words."""
    models: list[str]
    done: int
    total: int
    """The bytes of the publisher's files. `done` of them are here, and a fetch goes on from there."""
    cause: Cause | None = None
    """Why the last fetch failed."""
    detail: Message | None = None
    """The same in words, with the file or folder concerned."""

    def after_failure(self, why: Message | None) -> Self:
        if why is None or self.state != "absent":
            return self
        return self.model_copy(update={"state": "failed", "cause": cause_in(why), "detail": why})


class ModelGroups:
    def __init__(self, settings: Settings) -> None:
        self.folder = ModelFolder.at(settings.models_dir)
        self.offline, self.enabled = settings.offline, settings.reading == "local"

    def fetch(self, group: str, progress: Callable[[], None] = lambda: None) -> None:
        """Blocks until the group is installed, going on from any earlier fetch. Raises `FetchError`."""
        if self.lacks(group):
            fetch(self.folder, group, self.offline, progress)

    def lacks(self, group: str) -> bool:
        return self._is_used(group) and not self.has(group)

    def has(self, group: str) -> bool:
        return all(map(self.folder.has, models_in(group)))

    def can_fetch(self, group: str) -> bool:
        """Offline, only files that the user has supplied can be installed."""
        wanted = (model for model in models_in(group) if not self.folder.has(model))
        supplied = (size_of(self.folder.supplied(model, file)) for model in wanted for file in model.files)
        return self._is_used(group) and (not self.offline or all(supplied))

    def status_of(self, group: str) -> ModelStatus:
        models, state = models_in(group), self._state(group)
        return ModelStatus(
            state=state,
            models=[model.repository for model in models],
            done=sum(self.folder.held(model, file) for model in models for file in model.files),
            total=sum(model.size for model in models),
        )

    def _is_used(self, group: str) -> bool:
        return self.enabled or group == SPEECH

    def _state(self, group: str) -> State:
        if not self._is_used(group):
            return "off"
        # Asked first, so that a fetch which ends just now is not taken for one that never began.
        fetching = self.folder.is_locked(group)
        return "ready" if self.has(group) else "fetching" if fetching else "absent"
