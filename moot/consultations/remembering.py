"""Inspecting, correcting and forgetting a consultation's memories, for the user and for the memory tools."""

from moot.consultations import events as e
from moot.consultations.state import Consultation
from moot_base.errors import NotFoundError
from moot_base.text.tokens import Tokenise
from projections.memory.dialogue import USER, memories_of, recall, user_sentences
from projections.memory.memories import Memory
from projections.memory.seats import SeatMemory
from tools_gateway.workbench.desk import Remembered

MOST_FOUND = 12


class Recollections:
    def __init__(self, state: Consultation, memory: SeatMemory, tokenise: Tokenise) -> None:
        self._state, self._memory = state, memory
        self.all = memories_of(state.entries, tokenise)

    def about(self, topic: str) -> list[Remembered]:
        """The best for a topic or, with none, all that the user has said."""
        found = [each for each in self.all if each.speaker == USER]
        if topic.strip():
            found = [each.memory for each in self._memory.ranked("consultant", self.all, topic)[:MOST_FOUND]]
        return [Remembered(id=each.id, text=each.text, speaker=each.speaker, kind=each.kind) for each in found]

    def for_question(self, budget: int | None = None) -> list[Memory]:
        """What a request is told of everything before the latest question."""
        latest = self._state.exchanges[-1]
        ranked = self._memory.ranked(
            "consultant", [each for each in self.all if each.at < latest.index], latest.question.text
        )
        return recall(ranked, latest.index - 1, budget or self._memory.budget)

    def amended(self, memory: str, text: str | None) -> list[e.MemoryCorrected | e.MemoryForgotten]:
        if not any(each.id == memory for each in self.all):
            raise NotFoundError("no-such-memory")
        span = user_sentences(self._state.entries).get(memory)
        if text is None:
            return [e.MemoryForgotten(memory=memory, span=span)]
        return [e.MemoryCorrected(memory=memory, span=span, text=text)]
