"""Gives a hearing the best source of Meaning that this machine has, and says which reading models it lacks."""

from typing import get_args

from court_engine.language.meaning import Meaning
from court_engine.language.shared_words import shared_words
from court_engine.procedure.model import Language
from moot.models.local.catalogue import READING
from moot.models.local.groups import ModelGroups, ModelStatus
from moot.models.local.kept import KeptJudgements
from moot.models.local.reading import local_meaning
from moot.settings import Settings


class ReadingStatus(ModelStatus):
    """In every state but `ready`, Moot reads this language by shared words."""

    language: Language


class ReadingModels(ModelGroups):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._kept = KeptJudgements(settings.home)

    def meaning(self, language: str, *, background: bool = False) -> Meaning:
        """Returns at once: a model loads when it is first asked. Call this for each turn, as a fetch may have ended.

        `background` is for reading a case's papers. Those judgements outlast the process.
        """
        if not (self.enabled and language in READING and self.has(language)):
            return shared_words(language)
        kept = self._kept if background else None
        return local_meaning(language, background=background, folder=self.folder, kept=kept)

    def status(self) -> list[ReadingStatus]:
        return [ReadingStatus(language=each, **dict(self.status_of(each))) for each in get_args(Language)]
