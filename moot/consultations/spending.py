"""Holds a consultation to the same caps as a hearing."""

from dataclasses import dataclass

from moot.brains.chat import ChatModel, Completion, Request
from moot.brains.contract import NeedsAttentionError
from moot.consultations.assignment import Assignment
from moot.consultations.events import ModelConsulted
from moot.settings import ModelSeat
from projections.memory.recall import tokens_in


@dataclass(frozen=True)
class OnAccount:
    model: ChatModel
    work: Assignment

    async def complete(self, request: Request) -> Completion:
        spent, caps = self.work.state.spent, self.work.premises.roster.settings
        used = {
            f"${caps.max_cost:,.2f}": sum(each.cost or 0 for each in spent) / caps.max_cost,
            f"{caps.max_tokens:,} tokens": sum(each.input_tokens + each.output_tokens for each in spent)
            / caps.max_tokens,
        }
        for cap, share in used.items():
            if share >= 1:
                raise NeedsAttentionError(
                    f"This consultation has reached its cap of {cap}. Raise the cap in Settings, then resume."
                )
        reply = await self.model.complete(request)
        sent = reply.input_tokens or tokens_in(f"{request.messages}{request.tools}")
        received = reply.output_tokens or tokens_in(f"{reply.text}{reply.calls or ''}")
        await self.work.record(ModelConsulted(input_tokens=sent, output_tokens=received, cost=reply.cost))
        return reply


def model_for(work: Assignment, seat: ModelSeat) -> ChatModel | None:
    model = work.premises.roster.model_for(seat)
    return model and OnAccount(model, work)
