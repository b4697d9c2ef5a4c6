"""What a whole hearing sends to a model, and how long a question waits: `python bench/model_use.py [CASE]`.

A stand-in sits in every seat and says what the rules brain would, so it never errs and looks nothing up.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from dataclasses import dataclass, replace
from itertools import groupby
from os.path import commonprefix
from pathlib import Path

from court_engine.actors.rules import rules_turn
from court_engine.hearing import moves as m
from court_engine.hearing.branches import Branch
from court_engine.hearing.events import Setup
from court_engine.hearing.turns import Draft
from court_engine.language.shared_words import shared_words
from moot.bootstrap import open_services
from moot.models.chat import Completion, Request
from moot.models.lines import AHEAD
from moot.settings import Settings
from projections.memory.recall import tokens_in
from projections.playout import apply
from projections.seat_views import view_of
from projections.seats import Seat, next_seat, turn_by

LEAST_CACHED = 1024
"""Most hosted providers cache no shorter prefix. Local servers reuse any."""


@dataclass(frozen=True)
class Call:
    task: str
    tokens: int
    repeated: int
    """Tokens at the start that an earlier request began with too."""


def by_rule(branch: Branch, seat: Seat) -> Draft:
    return rules_turn(view_of(branch.state, seat), shared_words(branch.state.matter.procedure.language))


def written(draft: Draft) -> dict[str, object]:
    return {"speech": draft.text, "moves": [move.model_dump(mode="json") for move in draft.moves]}


def line(branch: Branch, seat: Seat, question: Draft) -> list[dict[str, object]]:
    """The turns that counsel would take next if nobody objected."""
    state, due, draft, ahead = branch.state, seat, question, []
    while len(ahead) < AHEAD and (due != seat or draft.moves[0].kind == "ask"):
        state = apply(state, turn_by(state, due, draft))
        due = "assistant" if next_seat(state) == "user" else next_seat(state)
        draft = Draft(moves=(m.Rest(),)) if state.task.act == "object" else by_rule(replace(branch, state=state), due)
        ahead += [written(draft)] if due == seat else []
    return ahead


class StandIn:
    def __init__(self, home: str, reading: str, delay: float) -> None:
        self.services = open_services(Settings(home=Path(home), offline=True, reading=reading), self)
        self.branch, self.delay = "", delay
        self.calls: list[Call] = []
        self._sent: list[str] = []

    async def complete(self, request: Request) -> Completion:
        turn, seat, task = request.moment.split("/")
        sent = json.dumps(request.tools, ensure_ascii=False) + "".join(each["content"] for each in request.messages)
        repeated = max((commonprefix([sent, earlier]) for earlier in self._sent), key=len, default="")  # noqa: RUF071
        self._sent.append(sent)
        self.calls.append(Call(f"{seat}/{task}", tokens_in(sent), tokens_in(repeated)))
        await asyncio.sleep(self.delay)
        return Completion(json.dumps(await self._reply(int(turn), seat, task)))

    async def _reply(self, turn: int, seat: str, task: str) -> dict[str, object]:
        if seat == "checker":
            return {"findings": []}
        if task == "papers":
            return {"bearings": []}
        if seat == "reader":
            return {"moves": [{}]}  # No move can be used, so the local reading stands.
        branch = await self.services.court.runner.load(self.branch)
        if seat == "witness" and next_seat(branch.state) == "opponent":  # Who has yet to let the question pass.
            passed = apply(branch.state, turn_by(branch.state, "opponent", Draft(moves=(m.Rest(),))))
            branch = replace(branch, state=passed)
        elif len(branch.state.record.turns) != turn:  # An objection has overtaken this answer.
            return {}
        draft = by_rule(branch, seat)
        moves = draft.moves
        if task == "decide":
            points = branch.state.record.ledger.points.values()
            moves = tuple(m.Weigh(point=each.id, weight=int(each.weight), reason=each.finding) for each in points)
        examining = branch.state.task.act == "examine" and moves[0].kind == "ask"
        return written(replace(draft, moves=moves)) | ({"then": line(branch, seat, draft)} if examining else {})

    async def play(self, case: str, side: str, *, typed: bool) -> list[tuple[int, float]]:
        """Gives the calls and the seconds between each question of the user's and its answer."""
        court, playable, waits = self.services.court, self.services.cases.get(case), []
        self.branch = (await court.open(playable, Setup.arguing(playable.side_for(side)), 1)).id
        branch = await court.runner.settled(self.branch)
        while branch.state.record.cue:
            assert not branch.state.paused, branch.state.paused
            draft, before = by_rule(branch, "assistant"), len(branch.state.record.turns)
            calls, started = len(self.calls), time.perf_counter()
            if not typed:
                await court.speaking.delegate(branch)
            else:
                await court.speaking.speak(branch, draft.text, None if draft.text else draft.moves)
            branch = await court.runner.settled(self.branch)
            said = [turn.author.role for turn in branch.state.record.turns[before:] if turn.text]
            if typed and said == ["counsel", "witness"] and any(move.kind == "ask" for move in draft.moves):
                waits.append((len(self.calls) - calls, time.perf_counter() - started))
        if fallen := [turn.task for turn in branch.state.record.turns if turn.fallback]:
            print(f"Fell back to the rules: {', '.join(fallen)}")
        await self.services.jobs.close()
        return waits


def row(name: str, calls: list[Call]) -> str:
    tokens, repeated = sum(each.tokens for each in calls), [each.repeated for each in calls]
    shares = (sum(repeated) / tokens, sum(each for each in repeated if each >= LEAST_CACHED) / tokens)
    return f"{name:28}{len(calls):6}{tokens:9,}{shares[0]:9.0%}{shares[1]:9.0%}{tokens - sum(repeated):9,}"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", nargs="?", default="trail-map")
    parser.add_argument("--side", default="plaintiff")
    parser.add_argument("--reading", default="local", choices=["local", "words"])
    parser.add_argument("--delay", type=float, default=0, help="Seconds that each call of the typed hearing takes.")
    given = parser.parse_args()
    for typed in (True, False):
        with tempfile.TemporaryDirectory() as home:
            model = StandIn(home, given.reading, given.delay * typed)
            waits = await model.play(given.case, given.side, typed=typed)
        print(f"\n{'Typed' if typed else 'Assisted':28} calls   tokens   prefix   of {LEAST_CACHED}+      new")
        for task, calls in groupby(sorted(model.calls, key=lambda each: each.task), lambda each: each.task):
            print(row(task, list(calls)))
        print(row("all", model.calls))
        if waits:
            calls, seconds = map(statistics.mean, zip(*waits, strict=True))
            timed = f", {seconds / given.delay:.2f} times one call's delay" if given.delay else ""
            print(f"From question to answer, mean of {len(waits)}: {calls:.2f} calls{timed}")


if __name__ == "__main__":
    asyncio.run(main())
