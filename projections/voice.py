"""The words in which read models speak, in the language of the court."""

from court_engine.phrasing import Voice
from court_engine.view import SeatView


def voice_of(view: SeatView) -> Voice:
    return Voice(view.dossier.procedure, package="projections")


def ground_name(view: SeatView, ground: str) -> str:
    return Voice(view.dossier.procedure).say(f"ground.{ground}")
