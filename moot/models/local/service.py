"""Gives a hearing the best source of Meaning that this machine has, and fetches the reading models meanwhile."""

import threading
from typing import Literal, get_args

from court_engine.language.meaning import Meaning
from court_engine.language.shared_words import shared_words
from court_engine.procedure.model import Language
from moot.models.local.catalogue import READING
from moot.models.local.failure import Cause, FetchError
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
    """Why this process's last fetch failed."""
    detail: Message | None = None
    """The same in English, with the file or folder concerned."""


class ReadingModels:
    def __init__(self, settings: Settings) -> None:
        self.folder = ModelFolder.at(settings.models_dir)
        self.offline, self.enabled = settings.offline, settings.reading == "local"
        self._fetching: set[str] = set()
        self._failures: dict[str, FetchError] = {}
        self._starting = threading.Lock()

    def meaning(self, language: str, *, background: bool = False) -> Meaning:
        """Returns at once: a model loads when it is first asked. Call this for each turn, as a fetch may have ended."""
        if not (self.enabled and self._is_installed(language)):
            return shared_words(language)

        return local_meaning(language, background=background, folder=self.folder)

    def status(self) -> list[ReadingStatus]:
        return [self._status(language) for language in get_args(Language)]

    def start_fetch(self, language: str | None = None) -> None:
        """Starts or resumes the fetch of one language, or of each in turn, in a thread that never holds up an exit."""
        with self._starting:
            wanted = [
                each
                for each in ([language] if language else READING)
                if self.enabled and each not in self._fetching and not self._is_installed(each)
            ]
            self._fetching.update(wanted)
            for each in wanted:
                self._failures.pop(each, None)
        if wanted:
            threading.Thread(target=self._fetch, args=(wanted,), name="fetch-reading-models", daemon=True).start()

    def can_fetch(self, language: str) -> bool:
        """Offline, only files that the user has supplied can be installed."""
        wanted = (model for model in READING[language] if not self.folder.has(model))
        supplied = (size_of(self.folder.supplied(model, file)) for model in wanted for file in model.files)
        return self.enabled and (not self.offline or all(supplied))

    def _fetch(self, languages: list[str]) -> None:
        try:
            while languages:
                try:
                    fetch(self.folder, languages[0], offline=self.offline)
                except FetchError as error:
                    self._failures[languages[0]] = error
                self._fetching.discard(languages.pop(0))
        finally:
            self._fetching.difference_update(languages)

    def _is_installed(self, language: str) -> bool:
        return language in READING and all(map(self.folder.has, READING[language]))

    def _state(self, language: str) -> State:
        if not self.enabled:
            return "off"
        # Asked first, so that a fetch which ends just now is not taken for one that never began.
        if language in self._fetching:
            return "fetching"
        if not self._is_installed(language) and self.folder.is_locked(language):
            return "fetching"
        return "ready" if self._is_installed(language) else "failed" if language in self._failures else "absent"

    def _status(self, language: Language) -> ReadingStatus:
        models, state = READING[language], self._state(language)
        failure = self._failures.get(language) if state == "failed" else None
        return ReadingStatus(
            language=language,
            state=state,
            models=[model.repository for model in models],
            done=sum(self.folder.held(model, file) for model in models for file in model.files),
            total=sum(model.size for model in models),
            cause=failure.cause if failure else None,
            detail=str(failure) if failure else None,
        )
