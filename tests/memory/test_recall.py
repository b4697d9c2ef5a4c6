from dataclasses import replace

import pytest

from moot.models.briefing import messages_for
from moot.models.routine import is_routine
from moot.settings import Settings
from moot_base.text.tokens import tokens
from projections.memory.memories import Memory, remember
from projections.memory.ranking import Index
from projections.memory.recall import tokens_in, within
from projections.memory.seats import SeatMemory
from projections.memory.weights import Weights
from projections.seat_views import view_of
from projections.seats import next_seat
from tests.stories import Story


def recalled(remarks, query, budget=1000):
    memories = remember([Memory(str(at), text, "client", at=at) for at, text in enumerate(remarks)], tokens)
    return within(Index(memories, tokens).ranked(query, Weights()), budget)


@pytest.mark.parametrize(
    "remarks",
    [
        ["I lent him $30,000 in cash.", "He runs a bakery downtown.", "Correction: I lent him $35,000, not $30,000."],
        ["我借给他30万元现金。", "他在城里开面包店。", "我记错了，借给他的是35万元，不是30万元。"],
    ],
)
def test_a_corrected_fact_is_not_recalled(remarks):
    assert {each.memory.id for each in recalled(remarks, remarks[0])} == {"1", "2"}


def test_a_constraint_is_recalled_whatever_is_asked_and_the_budget_holds():
    found = recalled(["不要告诉我妻子。", *(f"第{n}批货款已经付清。" for n in range(200))], "货款", 200)
    assert (found[0].memory.kind, "pinned" in found[0].why) == ("constraint", True)
    assert sum(tokens_in(each.memory.text) for each in found) <= 200


@pytest.mark.parametrize("case", ["trail-map", "cold-store-loan"])
@pytest.mark.parametrize("seat", ["judge", "opponent"])
def test_the_prompt_at_turn_500_is_hardly_larger_than_in_a_real_hearing(case, seat):
    """No shipped hearing runs so long, so the record of one at its last argument is repeated to 500 turns."""
    story, views = Story(case, "plaintiff"), []
    while story.task:
        long = story.view.task.act not in ("decide", "announce") and not is_routine(story.view)
        if next_seat(story.hearing) == seat and long:
            views.append(view_of(story.hearing, seat))
        story.delegate()
    late = views[-1]
    turns = tuple(turn.model_copy(update={"index": at}) for at, turn in enumerate((late.record.turns * 20)[:500]))
    memory = SeatMemory(tokens, Weights(), Settings().memory_budget)
    *real, large = (
        sum(tokens_in(message["content"]) for message in messages_for(view, memory))
        for view in (*views, replace(late, record=replace(late.record, turns=turns)))
    )
    print(max(real), large)
    assert large <= 1.2 * max(real)
