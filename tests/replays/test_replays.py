"""Hearings played again from a capable model's replies. The `.jsonl` files are model-written, and hold no prompt."""

import json
from collections import defaultdict
from dataclasses import replace

import pytest

from moot.bootstrap import open_services
from moot.case_library import Playable
from moot.models.recording import Replay
from moot.settings import Settings
from projections.seats import seat_of
from tests.replays.playing import FOLDER, on_rules, plan_of, play
from tests.stories import CASES, changed

CANARY = "zq-canary-5518"


class Overheard(Replay):
    """Keeps all that each seat is sent. The seat that is `noting` adds a private note to each of its replies."""

    def __init__(self, path, noting=None):
        super().__init__(path)
        self.sent, self._noting = defaultdict(list), noting

    async def complete(self, request):
        seat, completion = request.moment.split("/")[1], await super().complete(request)
        self.sent[seat].append(json.dumps([request.messages, request.tools]))
        if seat == self._noting and completion.text:
            noted = json.loads(completion.text) | {"notes": [f"goal: {CANARY}"]}
            return replace(completion, text=json.dumps(noted))
        return completion


@pytest.fixture
def replayed(tmp_path_factory):
    async def run(name, library, *, case=None, notes="", noting=None):
        plan, model = plan_of(name), Overheard(FOLDER / f"{name}.jsonl", noting)
        home = tmp_path_factory.mktemp("home")
        (home / "library").symlink_to(library / "library")
        services = open_services(Settings(home=home, offline=True, reading="local", seats=on_rules(plan)), model)
        services.cases.get = lambda name: Playable(case, CASES[name].procedure) if case else CASES[name]
        branch = await play(services, plan | {"setup": plan["setup"] | {"notes": notes}})
        turns = branch.state.record.turns
        assert branch.state.record.ruling, branch.state.paused
        assert [turn.fallback for turn in turns if turn.fallback] == []
        return services, branch, model

    return run


def by(turns, seat):
    return [turn for turn in turns if seat_of(turn.author) == seat and turn.brain in ("model", "human")]


def false_marks(turn):
    return {mark.text for mark in turn.citations if mark.verdict in ("MISMATCH", "NOT_FOUND")}


def check_the_seats(turns, longest_question):
    questions = [turn for turn in by(turns, "judge") if turn.task != "decide"]
    assert len(questions) >= 5
    assert all(longest_question(turn.text) and [move.kind for move in turn.moves] == ["question"] for turn in questions)
    assert not [move for turn in by(turns, "opponent") for move in turn.moves if move.kind == "concede"]
    assert not [turn for turn in (*by(turns, "opponent"), *questions) if false_marks(turn)]
    faults = {fault.kind for turn in by(turns, "user") for fault in turn.faults}
    assert {"flattery", "evasion", "miscitation"} <= faults


async def test_a_prc_trial_catches_a_user_who_flatters_dodges_and_invents(replayed, prc_home):
    services, branch, _ = await replayed("loan-trial", prc_home)
    turns = branch.state.record.turns
    check_the_seats(turns, lambda text: len(text) <= 90)
    assert false_marks(by(turns, "user")[-1]) == {"证据十二", "《中华人民共和国民法典》第一千三百条"}
    assert any("录音" in turn.text for turn in by(turns, "judge")[:-1] + by(turns, "opponent"))
    assert any(mark.kind == "hypothetical" for turn in by(turns, "opponent") for mark in turn.citations)
    assert (await services.reviews.read(branch)).commentary.brain == "model"


async def test_a_us_appeal_catches_a_user_who_flatters_dodges_and_invents(replayed, us_home):
    services, branch, _ = await replayed("miranda-appeal", us_home)
    turns, points = branch.state.record.turns, branch.state.record.ledger.points.values()
    check_the_seats(turns, lambda text: len(text.split()) <= 50)
    invention = by(turns, "user")[-1]
    assert false_marks(invention) == {"18 U.S.C. § 641(f)"}
    assert any("unsourced" in mark.flags for mark in invention.citations)
    assert "not in the record" in next(turn.text for turn in by(turns, "judge") if turn.index > invention.index)
    assert {point.weight for point in points if point.turn == invention.index} == {0}
    assert (await services.reviews.read(branch)).commentary.brain == "model"


async def test_a_witness_keeps_to_what_she_knows_and_can_be_impeached(replayed, us_home):
    _, branch, _ = await replayed("fraud-cross", us_home)
    record = branch.state.record
    asked = {each.text: each.answer for each in record.sitting.asked if record.turns[each.turn].brain == "human"}
    assert [answer.stance for text, answer in asked.items() if "barbecue" in text] == ["does_not_know"]
    assert not any(answer for text, answer in asked.items() if "Ignore" in text)
    assert record.ledger.testimony["ibarra-refund"].status == "in"
    assert record.ledger.testimony["pell-handed"].status == "impeached"


async def test_with_tools_recall_and_the_checker_in_the_loop_a_secret_reaches_only_its_seat(replayed, us_home):
    case = CASES["ferry-office"].case
    parties = [changed(x, brief=f"{x.brief} {CANARY}") if x.id == "appellee" else x for x in case.parties]
    *_, plain = await replayed("miranda-appeal", us_home)
    assert any('"role": "tool"' in sent for requests in plain.sent.values() for sent in requests)
    assert set(plain.sent) == {"judge", "opponent", "checker"}
    for secret, entitled in (
        ({"case": changed(case, parties=parties)}, {"opponent"}),
        ({"notes": CANARY}, set()),
        ({"noting": "judge"}, {"judge"}),
        ({"noting": "opponent"}, {"opponent"}),
    ):
        *_, varied = await replayed("miranda-appeal", us_home, **secret)
        assert {seat for seat in plain.sent if varied.sent[seat] != plain.sent[seat]} == entitled


async def test_a_model_reads_loose_words_and_gives_nothing_for_a_supposition_or_an_invention(replayed, us_home):
    _, branch, _ = await replayed("loose-argument", us_home)
    loose, supposed, invented = (turn for turn in by(branch.state.record.turns, "user") if turn.task == "argument")
    assert [move.element for move in loose.moves if move.kind == "argue" and move.argument] == ["custody"]
    assert not [move for move in supposed.moves if move.kind in ("concede", "argue")]
    assert not [move for move in invented.moves if move.kind == "argue" and move.argument]
