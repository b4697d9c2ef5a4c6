"""Two checks on a case: its authorities against the law, and its balance from play-outs."""

from collections.abc import Sequence
from datetime import date
from typing import get_args

from court_engine.case.dossier import Dossier
from court_engine.hearing.events import Setup
from court_engine.hearing.state import Matter
from court_engine.language.meaning import Meaning
from court_engine.procedure.model import Alignment
from moot.case_library import Playable
from moot.hearings.preparing import prepare_in_background
from moot.pool import apart
from projections.balance import opponent_wins
from projections.readable import Readable
from tools_gateway.citations.verdicts import Report, Verdict
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.registry import Exposure

_WORST_FIRST = (Verdict.MISMATCH, Verdict.NOT_FOUND, Verdict.UNVERIFIED, Verdict.OK)


class AuthorityCheck(Readable):
    citation: str
    verdict: Verdict
    """Of the citation alone. A summary verifies nothing, and is not checked."""
    flags: list[str] = []
    note: str = ""
    source: str | None = None


class SideOdds(Readable):
    side: str
    wins: int


class CaseBalance(Readable):
    games: int
    sides: list[SideOdds]
    even: bool
    """Each side won at least a tenth of the games."""


async def check_authorities(
    gateway: Gateway, citations: Sequence[str], days: tuple[date, date]
) -> list[AuthorityCheck]:
    handle, checks = gateway.bind(Caller(Exposure.INTERNAL, "casework")), []
    for citation in citations:
        report = (
            await handle.call("verify_citations", {"text": citation, "date": days[0], "other_date": days[1]})
        ).value
        assert isinstance(report, Report)
        worst = min(report.citations, key=lambda each: _WORST_FIRST.index(each.verdict), default=None)
        found = worst.model_dump(include={"verdict", "flags", "note", "source"}) if worst else {}
        checks.append(AuthorityCheck.model_validate({"citation": citation, "verdict": Verdict.UNVERIFIED} | found))
    return checks


async def balance_of(playable: Playable, games: int, meaning: Meaning) -> CaseBalance:
    """Ordinary advocates on both sides, in another process so that no live hearing waits."""
    case = playable.case.model_copy(update={"documents": ()})
    first, second = (Dossier.of(case, playable.procedure).aligned(each)[0] for each in get_args(Alignment))
    papers = await prepare_in_background(Matter(case, playable.procedure, Setup.arguing(first)), meaning)
    wins = await apart(opponent_wins, case, playable.procedure, papers, first, "standard", games)
    sides = [SideOdds(side=first, wins=wins), SideOdds(side=second, wins=games - wins)]
    return CaseBalance(games=games, sides=sides, even=min(wins, games - wins) * 10 >= games)
