"""What the product says follows its reader. The case, and what is said in court, stay as they are."""

import re

import pytest

from court_engine.procedure.labels import translated
from court_engine.procedure.loading import parse_procedure, shipped, shipped_ids
from court_engine.procedure.model import Procedure
from court_engine.procedure.phrasing import SLOT, Phraser, phrasebook
from court_engine.upcast.procedures import with_coded_labels
from moot.api.language import preferred
from moot_base.datafile import FileProblems
from tests.app.test_looking_back import review
from tests.app.test_model_brain import Scripted

OTHER = {"en": "zh", "zh": "en"}
AS_SPOKEN = {"quote", "say", "words", "reason", "brief", "pleading", "paper", "citations", "statement", "authorities"}


def labels_of(procedure):
    tasks = procedure.tasks.values()
    parts = (procedure.standards, procedure.motions, procedure.stages, procedure.drills)
    texts = [procedure.title, *procedure.roles.values(), *procedure.titles.values()]
    texts += [each.title for part in parts for each in part.values()]
    return {*texts, *(task.title for task in tasks), *(task.prompt for task in tasks)} - {None, "{name}"}


@pytest.mark.parametrize("name", shipped_ids())
def test_every_label_of_a_shipped_procedure_follows_the_reader_even_once_it_is_pinned(name):
    pinned = Procedure.model_validate_json(shipped(name).model_dump_json(round_trip=True))
    assert pinned == shipped(name)
    assert [each for each in labels_of(pinned) if each.into(OTHER[pinned.language]) == each] == []


@pytest.mark.parametrize("name", ["us-civil-bench", "prc-civil"])
def test_labels_that_were_pinned_as_words_follow_the_reader(name):
    pinned = Procedure.model_validate(with_coded_labels(shipped(name).model_dump(mode="json")))
    assert pinned == shipped(name)
    assert [each for each in labels_of(pinned) if each.into(OTHER[pinned.language]) == each] == []


def test_an_authors_label_stays_as_written_and_an_unknown_code_is_refused():
    own = parse_procedure("own", "extends: prc-civil\ntitle: 小额诉讼")
    assert (translated(own.title, "en"), translated(own.roles["claimant"], "en")) == ("小额诉讼", "the plaintiff")
    with pytest.raises(FileProblems, match=r"no label `prc-procedure\.small`"):
        parse_procedure("own", "extends: prc-civil\ntitle: $prc-procedure.small")


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "zh"),
        ("fr, EN-gb;q=0.4, zh-Hant;q=0.3", "en"),
        ("en;q=0.2,zh", "zh"),
        ("en;q=0", None),
        ("*", None),
        ("eng, zh;q=x", None),
        ("", None),
    ],
)
def test_the_readers_language_is_the_best_that_was_asked_for(header, language):
    assert preferred(header) == language


def test_money_stays_in_the_courts_currency():
    said = [Phraser(shipped(name), language=each).money(1500) for name in ("prc-civil", "us-appeal") for each in OTHER]
    assert said == ["RMB 1,500", "1500元", "$1,500", "1500美元"]


def shown(value, key=""):
    """Every text in a reply but the speech and the papers."""
    if isinstance(value, dict):
        skipped = AS_SPOKEN | ({"text"} if "seat" in value or "status" in value else set())
        skipped |= {"role"} if "cursor" in value else set()  # A branch's is a code.
        yield from (text for name, each in value.items() if name not in skipped for text in shown(each, name))
    elif isinstance(value, list):
        yield from (text for each in value for text in shown(each, key))
    elif isinstance(value, str):
        yield value


def court_wording(replies, procedure):
    """The texts that are a label of this court's, or are made from one of the product's phrases in its language."""
    wordings = [text for key, (text,) in phrasebook("projections", procedure.language).items() if "document" not in key]
    pieces = [SLOT.split(text)[::2] for text in wordings if len(SLOT.sub("", text)) > 2]
    phrase = re.compile("|".join(".+".join(map(re.escape, each)) for each in pieces if each[0] or each[-1]))
    return {text for text in shown(replies) if text in labels_of(procedure) or phrase.fullmatch(text)}


@pytest.mark.parametrize(("case", "procedure"), [("trail-map", "us-civil-bench"), ("old-guarantee", "prc-civil")])
async def test_a_foreign_reader_gets_the_same_record_with_none_of_the_courts_labels(api, case, procedure):
    procedure = shipped(procedure)
    waiting = await api.delegate(await api.open(case), 3)
    ended = await api.do(await api.do(waiting, "fork", keep=len(waiting["turns"])), "end")
    token = (await api.post(f"/api/branches/{ended['id']}/shares", json={})).json()["token"]
    job = (await api.post(f"/api/branches/{waiting['id']}/what-if", json={"keep": 0, "games": 1})).json()["id"]
    paths = ["cases", "hearings", f"shared/{token}", f"what-if/{job}", f"compare?a={waiting['id']}&b={ended['id']}"]
    paths += [f"branches/{waiting['id']}", f"branches/{waiting['id']}/desk"]

    async def replies():
        return [*[(await api.get(f"/api/{path}")).json() for path in paths], (await review(api, ended)).json()]

    native = await replies()
    api.headers["Accept-Language"] = OTHER[procedure.language]
    foreign = await replies()
    assert all(court_wording(reply, procedure) for reply in native)
    assert court_wording(foreign, procedure) == set()
    assert [turn["text"] for turn in foreign[5]["turns"]] == [turn["text"] for turn in native[5]["turns"]]
    assert [each["score"] for each in foreign[-1]["scores"]] == [each["score"] for each in native[-1]["scores"]]
    document = (await api.get(f"/api/branches/{ended['id']}/export?format=md")).text
    assert f"# {translated(procedure.stages[procedure.first_stage].title, OTHER[procedure.language])}\n" in document


async def test_refusals_and_advice_follow_the_reader_while_counsel_speaks_the_courts_language(api):
    api.headers["Accept-Language"] = "zh"
    branch = await api.open("trail-map", "defendant", drill="objections")
    assert (await api.order(branch, "undo-rollback")).json()["detail"] == "本分支没有可以撤销的回退。"
    assert (await api.order(branch, "turns", text="Yes.", moves=[{"kind": "mediate"}])).json()["detail"][
        :4
    ] == "现在不能"
    hearsay = {"ground": "hearsay", "title": "传闻", "say": "Objection, Your Honor: hearsay."}
    assert hearsay in branch["prompt"]["objections"]
    assert "异议" in (await api.do(branch, "advice"))["advice"][0]["text"]
    spoken = await api.delegate(branch, 2)
    assert not re.search("[\u4e00-\u9fff]", "".join(turn["text"] for turn in spoken["turns"]))
    assert spoken["turns"][0]["speaker"] == "书记员"


async def test_a_model_advises_and_reviews_in_the_readers_language_and_speaks_in_the_courts(connect):
    model = Scripted(lambda _: {"speech": "Noted."})
    api = connect(model=model)
    api.headers["Accept-Language"] = "zh"
    branch = await api.do(await api.open("trail-map"), "advice")
    assert "Your colleague reads Chinese" in model.prompts[-1][-1]["content"]
    advised = len(model.prompts)
    await review(api, await api.do(branch, "end"))
    *in_court, reviewing = model.prompts[advised:]
    assert "Write in Chinese" in reviewing[0]["content"]
    assert in_court
    assert "Chinese" not in str(in_court)
