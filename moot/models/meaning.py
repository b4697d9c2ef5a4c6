"""A configured model as the source of Meaning. It judges; which passages are near is left to a cheaper source."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from court_engine.case.preparation import Source
from court_engine.language.meaning import Judgement, Meaning
from moot.models.contract import UnusableReplyError
from moot.models.conversation import Conversation
from moot.models.prompting import rendered

BATCH = 120
Verdict = Literal["proves", "supports", "silent", "weakens", "refutes"]
JUDGEMENTS: dict[Verdict, Judgement] = {
    "proves": Judgement(supports=0.99),
    "supports": Judgement(supports=0.75),
    "silent": Judgement(),
    "weakens": Judgement(contradicts=0.75),
    "refutes": Judgement(contradicts=0.99),
}


class Verdicts(BaseModel):
    verdicts: dict[int, Verdict]


class ModelMeaning:
    """Made on the event loop and called from another thread, where it waits for the loop to ask the model."""

    source: Source = "model"

    def __init__(self, talk: Conversation, nearby: Meaning) -> None:
        self._talk, self._nearby, self._loop = talk, nearby, asyncio.get_running_loop()

    def nearness(self, text: str, passages: Sequence[str]) -> list[float]:
        return self._nearby.nearness(text, passages)

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        batches = (pairs[start : start + BATCH] for start in range(0, len(pairs), BATCH))
        asked = (asyncio.run_coroutine_threadsafe(self._ask(batch), self._loop) for batch in batches)
        return [judgement for each in asked for judgement in each.result()]

    async def _ask(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        claims: dict[str, list[tuple[int, str]]] = {}
        for number, (premise, claim) in enumerate(pairs, 1):
            claims.setdefault(premise, []).append((number, claim))
        given = (await self._talk.ask(rendered("meaning", {"claims": claims}), Verdicts)).verdicts
        if given.keys() != set(range(1, len(pairs) + 1)):
            raise UnusableReplyError("reply-field", field="verdicts")
        return [JUDGEMENTS[given[number]] for number in sorted(given)]
