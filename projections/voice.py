"""The words in which read models speak, in the language of their reader."""

from court_engine.hearing.legality import Refusal, worded
from court_engine.hearing.view import SeatView
from court_engine.procedure.model import Language, Procedure
from court_engine.procedure.phrasing import Voice
from court_engine.procedure.translation import translated
from projections.readable import Titled


def voice_of(view: SeatView) -> Voice:
    return Voice(view.dossier.procedure, package="projections", language=view.language)


def ground_name(view: SeatView, ground: str) -> str:
    return Voice(view.dossier.procedure, language=view.language).say(f"ground.{ground}")


def role_name(view: SeatView, side: str) -> str:
    return translated(view.dossier.called(side), view.language)


def stage_titles(procedure: Procedure, language: Language | None) -> list[Titled]:
    return [Titled(id=name, title=translated(stage.title, language)) for name, stage in procedure.stages.items()]


def branch_refusal(procedure: Procedure, code: str, key: str | None = None, **slots: object) -> Refusal:
    return worded(procedure, code, lambda voice: voice.say(f"branch.{key or code}", **slots), "projections")
