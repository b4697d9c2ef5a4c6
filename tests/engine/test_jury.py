"""A jury hears only what is said before it."""

from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.procedure.loading import shipped
from moot.case_library import Playable
from projections.playout import apply, step
from projections.review.report import write_report
from projections.seat_views import jury_view
from projections.seats import next_seat, turn_by
from tests.stories import CASES, Story, changed

WALL = CASES["climbing-wall"]


def what_the_jury_gets(secret):
    """The secret is in a struck answer, a question that fell, an excluded exhibit, every sidebar and both briefs."""
    case = WALL.case
    exhibits = [x.model_copy(update={"text": f"{secret} slipping."}) if x.id == "log" else x for x in case.exhibits]
    parties = [each.model_copy(update={"brief": secret}) for each in case.parties]
    hearing = Story(
        Playable(changed(case, exhibits=tuple(exhibits), parties=tuple(parties)), WALL.procedure), "plaintiff"
    ).hearing
    spoken = [
        ("opening", "The gym was careless.", [m.Assert(element="careless")]),
        ("opening", "It was not.", [m.Deny(element="careless")]),
        ("call", "We offer Exhibit 1.", [m.Offer(exhibit="log")]),
        ("challenge", "Objection, hearsay.", [m.Challenge(exhibit="log", ground="hearsay")]),
        ("defend", secret, [m.Respond()]),
        ("rule_exhibits", f"Excluded: {secret}", [m.RuleOnExhibit(exhibit="log", status="excluded", reason=secret)]),
        ("call", "We call Devin Roark.", [m.Call(witness="roark")]),
        ("direct", f"Was it {secret}?", [m.Ask()]),
        ("object", "Objection, leading.", [m.Object(ground="leading")]),
        ("respond", secret, [m.Respond()]),
        ("rule_objection", "Sustained.", [m.Rule(sustained=True)]),
        ("direct", "What did you hear?", [m.Ask()]),
        ("object", "", [m.Rest()]),
        ("answer", f"They said {secret}.", [m.Answer()]),
        ("direct", "What happened on September 28?", [m.Ask()]),
        ("object", "Move to strike the last answer.", [m.Strike(ground="hearsay")]),
        ("rule_objection", "Granted.", [m.Rule(sustained=True)]),
        ("answer", "It slipped.", [m.Answer(passages=("roark:2.1",))]),
        (
            "motion",
            secret,
            [m.Argue(element="cause", evidence=("agreed/1.1",), words=secret), m.Motion(motion="rule-50")],
        ),
        ("oppose", secret, [m.Argue(element="cause", evidence=("roark:2.1",), words=secret)]),
        ("rule_motion", f"Denied. {secret}", [m.RuleOnMotion(granted=False)]),
    ]
    while next_seat(hearing) != "jury":
        seat, task = next_seat(hearing), hearing.record.cue.task
        if spoken and spoken[0][0] == task:
            _, text, moves = spoken.pop(0)
            hearing = apply(hearing, turn_by(hearing, seat, Draft(text, tuple(moves))))
        elif seat in ("user", "opponent"):
            hearing = apply(
                hearing, turn_by(hearing, seat, Draft("" if hearing.task.silent else "Nothing.", (m.Rest(),)))
            )
        else:
            hearing = step(hearing)
    assert not spoken and sum(secret in turn.text for turn in hearing.record.turns) >= 8
    view = jury_view(hearing)
    return repr((view.record, view.notes, view.documents, view.dossier.heading, view.dossier.parties)), step(hearing)


def test_the_jury_is_unmoved_by_a_sidebar_an_excluded_exhibit_or_a_struck_answer():
    (one, first), (other, second) = map(
        what_the_jury_gets, ("the brake was broken", "a purple walrus danced all night")
    )
    assert one == other and "It slipped." in one
    assert first.record.turns[-1].text == second.record.turns[-1].text


def test_the_jury_is_instructed_on_the_packets_law_and_the_judgment_follows_its_verdict():
    story = Story(WALL, "plaintiff", difficulty="easy", reading="local")
    ruling = story.finish()
    instructions, verdict, judgment = story.turns[-3:]
    assert "Aldervale Recreation Act, section 4" in instructions.text and "Fed. R." not in judgment.text
    assert verdict.author.role == "jury" and "VERDICT FORM" in verdict.text
    assert ("we find for Nadia Osei" in verdict.text) == (ruling.winner == "plaintiff")
    jurors = write_report(story.hearing, "1.1").jurors
    assert len(jurors) == 6 and len({each.moved_by for each in jurors}) > 1


def test_a_case_with_no_evidence_never_reaches_the_jury():
    story = Story(Playable(changed(WALL.case, agreed=(), exhibits=()), WALL.procedure), "plaintiff")
    story.go("call", passing=True).pass_()
    while story.task:
        story.pass_()
    assert "AS A MATTER OF LAW" in story.turns[-1].text
    assert all(turn.author.role != "jury" for turn in story.turns)


def test_a_motion_for_a_directed_verdict_is_made_under_rule_50_at_the_side_bar():
    story = Story(WALL, "defendant").go("motion").say("We move for a directed verdict, Your Honor.")
    assert story.made("motion")[0].motion == "rule-50" and "reasonable jury" in story.since[2].text
    assert {turn.audience for turn in story.since[:3]} == {"sidebar"}


def test_a_criminal_jury_is_told_of_the_presumption_and_gives_a_verdict_on_the_count():
    found = Playable(CASES["greenhouse-deposit"].case, shipped("us-criminal-jury"))
    story = Story(found, "government", difficulty="easy")
    guilty = story.finish().winner == "government"
    instructions, verdict, judgment = (turn.text for turn in story.turns[-3:])
    assert "presumed innocent" in instructions and "waive" not in story.turns[1].text
    assert "GUILTY" in verdict and ("NOT GUILTY" in verdict) != guilty and ("NOT GUILTY" in judgment) != guilty
