"""Holds a consultation to the same caps as a hearing."""

from collections.abc import Sequence

from moot.consultations.events import ModelConsulted
from moot.consultations.work import QuestionWork
from moot.models.chat import ChatModel
from moot.models.metering import Metered, Spent
from moot.settings import ModelSeat


class _ConsultationAccount(Metered):
    def __init__(self, model: ChatModel, work: QuestionWork) -> None:
        super().__init__(model, work.resources.roster.settings, "consultation")
        self._work = work

    async def spent(self) -> Sequence[Spent]:
        return self._work.state.spent

    async def charge(self, input_tokens: int, output_tokens: int, cost: float | None) -> None:
        await self._work.record(ModelConsulted(input_tokens=input_tokens, output_tokens=output_tokens, cost=cost))


def model_for(work: QuestionWork, seat: ModelSeat) -> ChatModel | None:
    model = work.resources.roster.model_for(seat)
    return model and _ConsultationAccount(model, work)
