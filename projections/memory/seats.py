"""A seat's memories of a hearing. They are made from its view alone, so a rollback or a fork needs no upkeep."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from court_engine.hearing.turns import Turn
from court_engine.hearing.view import CounselView, SeatView, WitnessView
from moot_base.text.sentences import sentences
from moot_base.text.tokens import Tokenise
from projections.memory.memories import Memory, remember
from projections.memory.ranking import Embedder, Index, Vectors
from projections.memory.recall import Recalled, tokens_in, within
from projections.memory.weights import Weights

LONGEST_MEMORY = 700
"""Characters. A longer speech is remembered in pieces."""
LATEST_SHARE = 0.35
"""Of the budget, for the latest turns word for word."""
EXHIBIT_PRIORITY, TESTIMONY_PRIORITY = 12.0, 4.0

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Recollection:
    latest: tuple[Turn, ...]
    recalled: tuple[Recalled, ...]
    memories: tuple[Memory, ...]


def _vectors(embedder: "Embedder") -> "Vectors":

    return Vectors(embedder)


class SeatVectors:
    """Each seat's embeddings are kept apart, since a vector can depend on the batch that it was made in."""

    def __init__(self, embedder: "Embedder", failure: type[Exception]) -> None:
        self.of: dict[str, Vectors] = defaultdict(lambda: _vectors(embedder))
        self.failure = failure


class SeatMemory:
    def __init__(self, tokenise: Tokenise, weights: Weights, budget: int, vectors: SeatVectors | None = None) -> None:
        self._tokenise, self._weights, self.budget, self._vectors = tokenise, weights, budget, vectors

    def recollect(
        self,
        view: SeatView,
        question: str = "",
        *,
        budget: int | None = None,
        latest: Sequence[Turn] | None = None,
        known: Collection[str] = (),
    ) -> Recollection:
        """The latest turns, and the older memories that bear on them or on the question.

        A caller that chooses the `latest` turns itself leaves the whole budget to the memories. Those whose ids
        are `known` to it already are not recalled.
        """
        left = budget = budget or self.budget
        turns = _heard(view)
        if latest is None:
            latest = _latest(turns, int(budget * LATEST_SHARE))
            left = max(budget // 3, budget - sum(map(_cost, latest)))
        latest = tuple(turn for turn in latest if turn.index >= turns[0].index)
        memories = sorted([*_evidence(view), *_speech(view, turns), *self._private(view)], key=lambda each: each.at)
        shown = {f"#{turn.index + 1}" for turn in latest}.union(known)
        older = [memory for memory in memories if memory.id.partition(".")[0] not in shown]
        query = question or " ".join(turn.text[:LONGEST_MEMORY] for turn in turns[-2:])
        tags = [] if question else [tag for turn in turns[-2:] for tag in _tags(turn)]
        ranked = self.ranked(view.participant.seat, older, query, tags)
        return Recollection(latest, tuple(within(ranked, left)), tuple(memories))

    def ranked(self, seat: str, memories: Sequence[Memory], query: str, tags: Sequence[str] = ()) -> list[Recalled]:

        if self._vectors:
            try:
                return Index(memories, self._tokenise, self._vectors.of[seat]).ranked(query, self._weights, tags)
            except self._vectors.failure as error:
                log.warning("Recalling without embeddings. %s", error)
        return Index(memories, self._tokenise).ranked(query, self._weights, tags)

    def _private(self, view: SeatView) -> list[Memory]:
        # A note carries no time of its own, and each is as good as new until it is corrected.
        now = len(view.record.turns)
        notes = [
            Memory(f"note {number}", text, "note", at=now, episode="notes", priority=2.0)
            for number, text in enumerate(dict.fromkeys(view.notes), 1)
        ]
        for number, given in enumerate(view.advice if isinstance(view, CounselView) else (), 1):
            for speaker, text in (("colleague", given.question), ("advice", given.text)):
                notes += [
                    Memory(f"{speaker} {number}.{part}", piece, speaker, at=given.after, episode="advice", priority=1.0)
                    for part, piece in enumerate(pieces(text), 1)
                ]
        return remember(notes, self._tokenise)


def _heard(view: SeatView) -> Sequence[Turn]:
    """A witness waits outside, and hears only their own examination."""
    turns = view.record.turns
    if not isinstance(view, WitnessView):
        return turns
    return turns[min((a.turn for a in view.record.sitting.asked if a.witness == view.witness.id), default=0) :]


def _cost(turn: Turn) -> int:
    return tokens_in(f"{turn.speaker}: {turn.text}") + 4


def _latest(turns: Sequence[Turn], budget: int) -> tuple[Turn, ...]:
    """The last two are kept however long they are: they are what the seat has to answer."""
    kept = 0
    for turn in reversed(turns):
        budget -= _cost(turn)
        if budget < 0 and kept >= 2:
            break
        kept += 1
    return tuple(turns[len(turns) - kept :])


def _tags(turn: Turn) -> tuple[str, ...]:
    named = (getattr(move, field, None) for move in turn.moves for field in ("element", "exhibit", "witness"))
    return (*filter(None, named), *(name for move in turn.moves for name in getattr(move, "evidence", ())))


def pieces(text: str) -> Iterator[str]:
    while len(text) > LONGEST_MEMORY:
        cut = max(text.rfind(stop, 0, LONGEST_MEMORY) for stop in (". ", "? ", "。", "\n")) + 1 or LONGEST_MEMORY
        yield text[:cut].strip()
        text = text[cut:]
    if text.strip():
        yield text.strip()


def _speech(view: SeatView, turns: Sequence[Turn]) -> Iterator[Memory]:
    """Testimony that was struck is superseded, as is a fact that the witness took back when impeached."""
    testimony = {said.turn: said for said in reversed(view.record.ledger.testimony.values())}
    struck = {asked.answered_in for asked in view.record.sitting.asked if asked.outcome == "struck"}
    retracted = {
        move.fact: f"#{turn.index + 1}"
        for turn in turns
        for move in turn.moves
        if move.kind == "answer" and move.manner == "impeached"
    }
    for turn in turns:
        said = testimony.get(turn.index)
        memory = Memory(f"#{turn.index + 1}", turn.text, turn.speaker, at=turn.index, episode=turn.stage)
        memory = replace(memory, tags=_tags(turn), superseded_by="ruling" if turn.index in struck else None)
        if said:
            memory = replace(memory, tags=(said.id, *said.about), priority=TESTIMONY_PRIORITY)
            memory = replace(memory, superseded_by=memory.superseded_by or retracted.get(said.id))
        if any(move.kind == "concede" for move in turn.moves) or (said and said.witness is None):
            memory = replace(memory, kind="concession", priority=TESTIMONY_PRIORITY)
        # A bare yes or no means nothing without its question.
        bare = said is not None and said.question and len(sentences(turn.text)) == 1
        for part, piece in enumerate(pieces(f"({said.question}) {turn.text}" if said and bare else turn.text), 1):
            yield replace(memory, id=memory.id if part == 1 else f"{memory.id}.{part}", text=piece)


def _evidence(view: SeatView) -> Iterator[Memory]:
    """Exhibits before the court, apart from counsel's own, which counsel always has to hand."""
    if isinstance(view, WitnessView):
        return
    for name, tender in view.record.ledger.exhibits.items():
        paper = tender.paper
        if not (isinstance(view, CounselView) and paper.side == view.side):
            yield Memory(
                f"exhibit {name}",
                paper.text,
                paper.label,
                at=min(tender.turns, default=0),
                episode=name,
                tags=(name, *paper.about),
                priority=EXHIBIT_PRIORITY,
                superseded_by="ruling" if tender.status == "excluded" else None,
            )
