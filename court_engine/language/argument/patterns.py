"""The patterns of `phrases/`, by which the subject of a misstatement is recognised."""

import re
from functools import cache

from court_engine.procedure.phrasing import phrasebook


@cache
def pattern(language: str, key: str) -> re.Pattern[str]:
    return re.compile("|".join(phrasebook(__package__, language)[key]), re.IGNORECASE)
