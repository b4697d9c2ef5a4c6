"""Answers one question from what the witness knows."""

from court_engine.language.meaning import Meaning
from court_engine.language.testimony.knowledge import Knowledge, Reply

NEAR = 0.2


def answer(knowledge: Knowledge, question: str, meaning: Meaning) -> Reply:
    nearness = meaning.nearness(question, [passage.text for passage in knowledge.passages])
    if max(nearness, default=0) < NEAR:
        return Reply("我不清楚。" if knowledge.language == "zh" else "I don't know.", "does_not_know")
    nearest = knowledge.passages[nearness.index(max(nearness))]
    return Reply(nearest.text, "tells", (nearest.id,))


def unfaithful(knowledge: Knowledge, question: str, reply: Reply, meaning: Meaning) -> str | None:
    """Why a chat model's reply may not be spoken, in words for that model, or None if it may."""
    if set(reply.passages) - {passage.id for passage in knowledge.passages}:
        return "The reply cites a passage that the witness does not have."
    return None
