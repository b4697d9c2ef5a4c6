"""The set phrases in which a person answers on the stand or rules from the bench."""

import re
from functools import cache

from court_engine.hearing.view import SeatView
from court_engine.procedure.phrasing import Phraser, phrasebook

PACKAGE = "court_engine.actors"


@cache
def formula(language: str, key: str) -> re.Pattern[str]:
    return re.compile(phrasebook(PACKAGE, language)[f"hear.{key}"][0], re.IGNORECASE)


def wordings(view: SeatView) -> Phraser:
    return Phraser(view.dossier.procedure, package=PACKAGE)
