"""Gives a hearing the best source of Meaning that this machine has, and says which reading models it lacks."""

from collections.abc import Callable
from typing import Literal, Self, get_args

from court_engine.language.meaning import Meaning
from court_engine.language.shared_words import shared_words
from court_engine.procedure.model import Language
from moot.models.local.catalogue import READING
from moot.models.local.failure import Cause, cause_in
from moot.models.local.fetching import fetch
from moot.models.local.folder import ModelFolder, size_of
from moot.models.local.reading import local_meaning
from moot.settings import Settings
from moot_base.messages import Message
from projections.readable import Readable

State = Literal["absent", "fetching", "failed", "ready", "off"]


class ReadingStatus(Readable):
    language: Language
    state: State
    """`off` when MOOT_READING=words. In every state but `ready`, Moot reads this language by shared words."""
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


class ReadingModels:
    def __init__(self, settings: Settings) -> None:
        self.folder = ModelFolder.at(settings.models_dir)
        self.offline, self.enabled = settings.offline, settings.reading == "local"

    def meaning(self, language: str, *, background: bool = False) -> Meaning:
        """Returns at once: a model loads when it is first asked. Call this for each turn, as a fetch may have ended."""
        if not (self.enabled and self._is_installed(language)):
            return shared_words(language)

        return local_meaning(language, background=background, folder=self.folder)

    def status(self) -> list[ReadingStatus]:
        return [self._status(language) for language in get_args(Language)]

    def fetch(self, language: str, progress: Callable[[], None] = lambda: None) -> None:
        """Blocks until the language's models are installed, going on from any earlier fetch. Raises `FetchError`."""
        if self.lacks(language):
            fetch(self.folder, language, self.offline, progress)

    def lacks(self, language: str) -> bool:
        return self.enabled and not self._is_installed(language)

    def can_fetch(self, language: str) -> bool:
        """Offline, only files that the user has supplied can be installed."""
        wanted = (model for model in READING[language] if not self.folder.has(model))
        supplied = (size_of(self.folder.supplied(model, file)) for model in wanted for file in model.files)
        return self.enabled and (not self.offline or all(supplied))

    def _is_installed(self, language: str) -> bool:
        return language in READING and all(map(self.folder.has, READING[language]))

    def _state(self, language: str) -> State:
        if not self.enabled:
            return "off"
        # Asked first, so that a fetch which ends just now is not taken for one that never began.
        fetching = self.folder.is_locked(language)
        return "ready" if self._is_installed(language) else "fetching" if fetching else "absent"

    def _status(self, language: Language) -> ReadingStatus:
        models, state = READING[language], self._state(language)
        return ReadingStatus(
            language=language,
            state=state,
            models=[model.repository for model in models],
            done=sum(self.folder.held(model, file) for model in models for file in model.files),
            total=sum(model.size for model in models),
        )
