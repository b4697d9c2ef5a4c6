"""General laws of rollback, forks and seeds, on generated lines of play."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from court_engine.actors.rules import rules_turn
from court_engine.hearing import events as e
from court_engine.hearing.decide import decide
from court_engine.language.reader import Reader
from court_engine.language.shared_words import shared_words
from court_engine.upcast.events import Upcaster
from moot.storage.archive import Archive
from moot.storage.event_store import ConflictError, EventStore, NewerFormatError, event_from
from projections.seat_views import counsel_view, view_of
from projections.seats import next_seat, turn_by
from tests.stories import CASES

SPEECH = [
    "We offer Exhibit 1.",
    "Objection, hearsay.",
    "Nothing further.",
    "He was in custody.",
    "出示证据一。",
    "我方承认借款已经交付。",
    "举证完毕。",
]
plays = st.lists(st.none() | st.sampled_from(SPEECH) | st.text(min_size=1).filter(str.strip), min_size=1, max_size=45)
openings = st.tuples(
    st.sampled_from(["cold-store-loan", "trail-map", "ferry-office"]), st.integers(0, 1), st.integers(0, 99)
)
laws = settings(max_examples=25, deadline=None)


def opened(archive, case, side, seed):
    found = CASES[case]
    setup = e.Setup.arguing(list(found.case.party)[side])
    return archive.open(e.HearingOpened(case=found.case, procedure=found.procedure, setup=setup), seed, auto=False)


def play(archive, branch, inputs):
    """One step for each input, which the user speaks if the floor is theirs. Returns the branch after each new turn."""
    after = {}
    for text in inputs:
        if (seat := next_seat(branch.state)) is None:
            break
        if seat == "user" and text:
            command = turn_by(
                branch.state,
                seat,
                Reader(counsel_view(branch.state), shared_words(branch.state.matter.procedure.language)).draft(text),
            )
        else:
            seat = "assistant" if seat == "user" else seat
            command = turn_by(
                branch.state,
                seat,
                rules_turn(view_of(branch.state, seat), shared_words(branch.state.matter.procedure.language)),
            )
        branch = archive.append(branch, decide(branch.state, command))
        after.setdefault(len(branch.state.record.turns), branch)
    return branch, after


def content(branch):
    return branch.state.record, branch.state.notes, branch.state.advice


@laws
@given(openings, plays, st.data())
def test_a_rolled_back_branch_equals_its_prefix_and_the_rollback_can_be_undone(opening, inputs, data):
    archive = Archive(EventStore())
    start = opened(archive, *opening)
    whole, after = play(archive, start, inputs)
    keep = data.draw(st.integers(0, len(whole.state.record.turns)))
    rolled = archive.append(whole, [whole.pointer(keep)])
    assert content(rolled) == content(after.get(keep, start) if keep else start)
    assert content(Archive(archive.store).branch(rolled.id)) == content(rolled)
    onward, _ = play(archive, rolled, data.draw(plays))
    undone = archive.append(onward, [e.ContinuedFrom(stream=whole.id, version=onward.set_aside[-1], undoes=True)])
    assert content(undone) == content(whole)


@laws
@given(openings, plays, plays, st.data())
def test_a_fork_never_alters_its_parent_nor_a_rollback_its_child(opening, before, after, data):
    archive = Archive(EventStore())
    parent, _ = play(archive, opened(archive, *opening), before)
    keep = data.draw(st.integers(0, len(parent.state.record.turns)))
    child, _ = play(archive, archive.fork(parent, keep, name=None, seed=7, auto=False), after)
    assert child.state.record.turns[:keep] == parent.state.record.turns[:keep]
    reloaded = Archive(archive.store).branch(parent.id)
    assert (content(reloaded), reloaded.cursor) == (content(parent), parent.cursor)
    play(archive, archive.append(parent, [parent.pointer(0)]), after)
    assert content(Archive(archive.store).branch(child.id)) == content(child)


@laws
@given(openings, plays)
def test_the_same_seed_and_input_give_the_same_hearing(opening, inputs):
    first, second = (
        play(archive, opened(archive, *opening), inputs)[0]
        for archive in (Archive(EventStore()), Archive(EventStore()))
    )
    assert content(first) == content(second)


def test_private_notes_before_the_cut_stay_and_those_after_it_go():
    archive = Archive(EventStore())
    branch, _ = play(archive, opened(archive, "trail-map", 0, 1), [None] * 12)
    owners = [[note.owner for note in branch.state_at(keep).notes] for keep in (6, 7, 9)]
    assert owners == [[], ["counsel:plaintiff"], ["counsel:plaintiff", "counsel:defendant"]]


@pytest.mark.parametrize("on_disk", [False, True])
def test_of_two_writers_at_one_version_the_second_writes_nothing(on_disk, tmp_path):
    archive = Archive(EventStore(tmp_path / "事件 ?#.sqlite" if on_disk else None))
    branch = opened(archive, "trail-map", 0, 1)
    archive.append(branch, [e.NoteMade(owner="judge", text="first")])
    with pytest.raises(ConflictError):
        archive.append(branch, [e.NoteMade(owner="judge", text="second"), e.NoteMade(owner="judge", text="third")])
    assert [note.text for note in Archive(archive.store).branch(branch.id).state.notes] == ["first"]


def test_an_event_of_a_later_release_is_refused():
    with pytest.raises(NewerFormatError):
        event_from("note_made.v99", {}, Upcaster(dict))
