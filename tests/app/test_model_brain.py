import asyncio
import json
import re

from moot.models.chat import Completion
from moot_base.errors import NeedsAttentionError


class Scripted:
    """Stands in for a provider. `reply` gets the prompt's last message, and returns text or an object."""

    def __init__(self, reply):
        self.reply, self.prompts = reply, []

    async def complete(self, request):
        messages = request.messages
        self.prompts.append(messages)
        reply = self.reply(messages[-1]["content"])
        reply = await reply if asyncio.iscoroutine(reply) else reply
        return Completion(reply if isinstance(reply, str) else json.dumps(reply))


def first_listed_move(prompt):
    return json.loads(re.search(r'^\{"kind": .*?\}(?=  )', prompt, re.MULTILINE)[0])


def by(branch, seat):
    return [turn for turn in branch["turns"] if turn["seat"] == seat and turn["task"] == "opening"]


async def test_a_models_typed_turn_goes_on_the_record_cleaned(connect):
    speech = "<reasoning>bluff</reasoning>The map is hers.<script>x</script>"
    model = Scripted(
        lambda prompt: {"speech": speech, "moves": [first_listed_move(prompt)], "notes": ["press the invoice"]}
    )
    branch = await connect(model=model).open("trail-map", "defendant", start_at="openings")
    (turn,) = by(branch, "opponent")
    assert (turn["text"], turn["brain"], turn["fallback"]) == ("The map is hers.", "model", None)
    assert turn["moves"][0]["kind"] == "assert"
    assert "press the invoice" not in json.dumps(branch)


async def test_an_illegal_move_goes_back_to_the_model_and_then_to_the_rules_brain(connect):
    model = Scripted(lambda _: {"speech": "I win.", "moves": [{"kind": "decide"}]})
    branch = await connect(model=model).open("trail-map", "defendant", start_at="openings")
    (turn,) = by(branch, "opponent")
    assert turn["brain"] == "rules"
    assert turn["fallback"]
    assert "You cannot decide the case now" in json.dumps(model.prompts[-1])


async def test_a_model_reads_its_own_file_through_the_gateway(connect):
    def reply(prompt):
        if "Lead with the license" in prompt and "Moves open to you" not in prompt:
            return {"speech": "We had a license.", "moves": [{"kind": "assert", "element": "licensed"}]}
        return {"tool": "read_case_file", "arguments": {"paper": "brief"}}

    api = connect(model=Scripted(reply))
    branch = await api.open("trail-map", "plaintiff", start_at="openings")
    branch = await api.do(branch, "turns", text="Ms. Quill owns the copyright in her map.")
    assert by(branch, "opponent")[0]["text"] == "We had a license."
    audited = api.services.audit.entries(f"hearing/{branch['hearing']}/opponent")
    assert "read_case_file" in [entry.tool for entry in audited]


async def test_a_wrong_key_pauses_the_hearing_until_it_is_resumed(connect):
    def refuse(_):
        raise NeedsAttentionError("The provider refused the key.")

    api = connect(model=(model := Scripted(refuse)))
    branch = await api.open("trail-map", "defendant", start_at="openings")
    assert (branch["waiting_for"], branch["paused"]) == ("paused", "The provider refused the key.")
    model.reply = lambda prompt: {"speech": "She owns it.", "moves": [first_listed_move(prompt)]}
    assert (await api.do(branch, "resume"))["waiting_for"] == "user"


async def test_a_turn_that_was_being_generated_across_a_rollback_is_discarded(connect):
    asked, release = asyncio.Event(), asyncio.Event()

    async def slow(prompt):
        asked.set()
        await release.wait()
        return {"speech": "Too late.", "moves": [first_listed_move(prompt)]}

    api = connect(model=Scripted(slow))
    before = await api.open("trail-map", "plaintiff", start_at="openings")
    await api.order(
        before, "turns", text="Ms. Quill owns the copyright.", moves=[{"kind": "assert", "element": "valid"}]
    )
    await asked.wait()
    rolled = await api.order(await api.again(before), "rollback", keep=len(before["turns"]))
    release.set()
    assert (await api.settled(rolled))["turns"] == before["turns"]


def points_to_weigh(prompt):
    listed = re.findall(r"^For `(\w+)`, at #\d+:\n((?:`.*\n)+)", prompt, re.MULTILINE)
    return [(name, side) for side, lines in listed for name in re.findall(r"^`(\S+)`", lines, re.MULTILINE)]


async def test_a_model_judges_weights_decide_the_case_and_the_judgment_agrees(connect):
    def reply(prompt):
        if "weighing every point" not in prompt:
            return "not a turn"
        weigh = [
            {"kind": "weigh", "point": name, "weight": 9 * (side == "appellant"), "reason": "So found"}
            for name, side in points_to_weigh(prompt)
        ]
        return {"speech": "", "moves": weigh}

    branch = await connect(model=Scripted(reply)).open("ferry-office", "appellee", auto=True)
    assert (branch["ruling"]["winner"], branch["turns"][-1]["brain"]) == ("appellant", "model")
    assert "reversed" in branch["turns"][-1]["text"]


async def test_a_comparison_says_when_only_the_judges_weights_differ(connect):
    favoured = ["appellee", "appellant"]

    def reply(prompt):
        if "weighing every point" not in prompt:
            return "not a turn"
        points, side = points_to_weigh(prompt), favoured.pop()
        weigh = [{"kind": "weigh", "point": name, "weight": 9 * (by == side), "reason": "So"} for name, by in points]
        return {"speech": "", "moves": weigh}

    api = connect(model=Scripted(reply))
    main = await api.open("ferry-office", "appellee", auto=True)
    again = await api.do(main, "fork", keep=len(main["turns"]) - 1)
    compared = (await api.get(f"/api/compare?a={main['id']}&b={again['id']}")).json()
    assert compared["reweighed"] == [row["id"] for row in compared["findings"] if row["differs"]] != []
    assert "weighed them differently" in (await api.get(f"/api/compare/export?a={main['id']}&b={again['id']}")).text
    favoured.append("appellant")
    early = await api.do(await api.do(main, "fork", keep=2, auto=False), "end")
    compared = (await api.get(f"/api/compare?a={again['id']}&b={early['id']}")).json()
    assert any(row["differs"] for row in compared["findings"])
    assert compared["reweighed"] == []


async def test_the_reviewers_comments_keep_only_true_quotations(connect):
    def reply(prompt):
        said = 'Good: "All rise" was heard.\nBad: you said "the moon is cheese".'
        return {"speech": said} if "Write your review" in prompt else "not a turn"

    api = connect(model=Scripted(reply))
    branch = await api.open("ferry-office", "appellee", auto=True)
    report = await api.services.reviews.read(await api.services.court.branch(branch["id"]))
    assert report.commentary.text == 'Good: "All rise" was heard.'
