"""The real reading models, and how they are shared."""

import asyncio
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from moot.bootstrap import open_services
from moot.hearings.reading_ahead import ReadingAhead
from moot.models.local import reading
from moot.models.local.catalogue import READING
from moot.models.local.folder import ModelFolder
from moot.models.local.reading import local_meaning
from moot.models.local.service import ReadingModels
from moot.settings import Settings
from tests.app.conftest import Client
from tests.engine.test_small_case import PLAIN

MOPPED = "I mopped aisle four at about noon. I fetched the sign after Ms. Ames fell."
LENT = "我在三月把五万元借给了王强，他至今没有还钱。"


def installed(language):
    if not all(map(ModelFolder.at(None).has, READING[language])):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `moot models fetch` first.")
    return local_meaning(language)


@pytest.mark.parametrize(
    ("language", "premise", "claim", "relation"),
    [
        ("en", MOPPED, "I cleaned the floor around midday.", "supports"),
        ("en", MOPPED, "I never mopped that aisle.", "contradicts"),
        ("en", MOPPED, "Ms. Ames is a teacher.", "silent"),
        ("zh", LENT, "王强向我借过钱。", "supports"),
        ("zh", LENT, "王强已经把钱还清了。", "contradicts"),
        ("zh", LENT, "王强是我的大学同学。", "silent"),
    ],
)
def test_a_claim_is_judged_against_its_premise(language, premise, claim, relation):
    assert installed(language).judge([(premise, claim)])[0].relation == relation


@pytest.mark.parametrize(
    ("language", "text", "near", "far"),
    [
        ("en", "Who cleaned the floor?", "I mopped the aisle.", "The loan was repaid in March."),
        ("zh", "借款还了吗？", "他至今没有还钱。", "那天下着大雨。"),
    ],
)
def test_nearness_follows_the_subject(language, text, near, far):
    same, nearer, further = installed(language).nearness(text, [text, near, far])
    assert 1 >= same > 0.999 > nearer > further + 0.2 >= 0.2


def test_figures_do_not_depend_on_what_else_is_asked(tmp_path):
    meaning, pair = installed("zh"), (LENT, "我借出了五万元。")
    alone = meaning.judge([pair])
    meaning.entailment._results.clear()
    assert local_meaning("zh", background=True).judge([(LENT * 3, "没有。"), pair])[1:] == alone


@pytest.mark.parametrize("text", ["", " ", "\ud800\x00", "钱" * 100_000], ids=["empty", "blank", "broken", "long"])
def test_any_text_gets_figures(text):
    meaning = installed("zh")
    (judgement,) = meaning.judge([(text, text)])
    assert 0 <= judgement.supports + judgement.contradicts <= 1.0001
    assert 0 <= meaning.nearness(text, [LENT])[0] <= 1


@pytest.fixture
def network(monkeypatch):
    """Records what is loaded and read. Reading "slow" lasts until `go` is set."""

    class Network:
        loads, read, begun, go = [], [], threading.Event(), threading.Event()

        def __init__(self, folder, most_tokens):
            self.loads.append(folder)

        def run(self, text, second=None):
            self.read.append(text)
            if text == "slow":
                self.begun.set()
                assert self.go.wait(60)
            return [1, 0]

    monkeypatch.setattr(reading, "Network", Network)
    monkeypatch.setattr(reading, "REMEMBERED", 3)
    return Network


def test_a_model_loads_once_when_first_asked_and_remembers_only_so_much(network, tmp_path):
    def judge(text):
        return local_meaning("en", folder=ModelFolder(tmp_path)).judge([(text, "claim")])

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(judge, "abc"))
    network.read.clear()
    for text in "abcda":
        judge(text)
    assert (len(network.loads), network.read) == (1, ["d", "a"])


def test_background_work_waits_for_every_inference_of_a_waiting_caller(network, tmp_path):
    ahead, behind = (local_meaning("en", background=each, folder=ModelFolder(tmp_path)) for each in (False, True))
    with ThreadPoolExecutor(2) as pool:
        pool.submit(ahead.judge, [("slow", ""), ("second", "")])
        assert network.begun.wait(60)
        with pytest.raises(TimeoutError):
            pool.submit(behind.judge, [("background", "")]).result(0.1)
        network.go.set()
    assert network.read == ["slow", "second", "background"]


def test_a_waiting_caller_does_not_queue_behind_background_work(network, tmp_path):
    ahead, behind = (local_meaning("en", background=each, folder=ModelFolder(tmp_path)) for each in (False, True))
    with ThreadPoolExecutor(1) as pool:
        work = pool.submit(behind.judge, [("slow", ""), ("second", "")])
        assert network.begun.wait(60)
        ahead.judge([("witness", "")])
        network.go.set()
    assert (len(work.result()), network.read) == (2, ["slow", "witness", "second"])


def test_a_class_that_opens_a_case_together_has_each_passage_judged_once(network, tmp_path):
    meaning = local_meaning("en", background=True, folder=ModelFolder(tmp_path))
    with ThreadPoolExecutor(3) as pool:
        first, *others = (pool.submit(meaning.judge, [("slow", "")]) for _ in range(3))
        assert network.begun.wait(60)
        with pytest.raises(TimeoutError):
            others[-1].result(0.1)
        network.go.set()
    assert (network.read, others[0].result()) == (["slow"], first.result())


def test_a_quick_question_does_not_queue_behind_a_slow_one(network, tmp_path):
    meaning = local_meaning("en", folder=ModelFolder(tmp_path))
    with ThreadPoolExecutor(1) as pool:
        pool.submit(meaning.judge, [("slow", "")])
        assert network.begun.wait(60)
        meaning.nearness("word", ["word"])
        meaning.judge([("witness", "")])
        network.go.set()
    assert network.read == ["slow", "word", "witness"]


@pytest.fixture
def restart(network, tmp_path, monkeypatch):
    """Gives the settings of a process that has just started, on the same data folder."""
    monkeypatch.setattr(ModelFolder, "has", lambda *_: True)

    def settings():
        reading._shared.cache_clear()
        network.read.clear()
        return Settings(home=tmp_path / "home", reading="local", models_dir=tmp_path)

    monkeypatch.setattr(reading, "_shared", reading.cached({})(reading.CachedNetwork))
    return settings


def test_judgements_of_papers_outlast_the_process_and_hold_no_words(network, restart, tmp_path):
    def read(models):
        models.meaning("en", background=True).nearness("vector", ["vector"])
        models.meaning("en").judge([("said in court", "")])
        return models.meaning("en", background=True).judge([(MOPPED, "The floor was wet.")])

    assert read(ReadingModels(restart())) == read(ReadingModels(restart()))
    assert network.read == ["vector", "said in court"]
    stored = b"".join(each.read_bytes() for each in (tmp_path / "home").rglob("*") if each.is_file())
    assert stored and b"aisle" not in stored and b"floor" not in stored


def test_one_model_is_not_given_the_judgements_of_another(network, restart):
    ReadingModels(restart()).meaning("en", background=True).judge([("120", "130")])
    ReadingModels(restart()).meaning("zh", background=True).judge([("120", "130")])
    assert network.read == ["120"]


@pytest.mark.parametrize("spoilt", ["cache", "cache/judgements-1/cache.db"], ids=["out of reach", "damaged"])
def test_papers_are_read_whatever_has_become_of_the_cache(network, restart, tmp_path, spoilt):
    (path := tmp_path / "home" / spoilt).parent.mkdir(parents=True)
    path.write_bytes(b"not a database" * 100)
    assert ReadingModels(restart()).meaning("en", background=True).judge([("paper", "")])[0].supports == 1


@pytest.fixture
def read(network, monkeypatch, tmp_path):
    """All that the models are given, in a data folder that holds the plain case."""
    (cases := tmp_path / "home/cases").mkdir(parents=True)
    (cases / "plain.yaml").write_text(PLAIN, encoding="utf-8")
    given = []
    monkeypatch.setattr(network, "run", lambda _, *texts: given.append(texts) or [0.8, 0.1])
    monkeypatch.setattr(reading, "REMEMBERED", 10_000)
    return given


async def test_a_case_that_was_read_ahead_opens_with_nothing_left_to_judge(read, restart):
    async with Client(open_services(restart())) as api:
        before = asyncio.all_tasks()
        assert (await api.post("/api/cases/missing/reading")).status_code == 404
        assert (await api.post("/api/cases/wet-floor/reading")).status_code == 204
        await asyncio.gather(*asyncio.all_tasks() - before)
    assert max(map(len, read)) == 2
    read.clear()
    async with Client(open_services(restart())) as api:
        branch = await api.open("wet-floor", "ames")
        await api.services.jobs.close()
    assert (branch["papers_read_by"], max(map(len, read))) == ("local", 1)


async def test_a_witness_has_read_their_papers_before_the_first_question(read, restart, monkeypatch):
    async with Client(open_services(restart())) as api:
        branch = await api.open("wet-floor", "ames", witness="boyd", objections=False)
        api.services.court._drafter.ahead._witnesses.shutdown()
        assert await api.again(branch) == branch
        read.clear()
        monkeypatch.setattr(ReadingAhead, "witness", lambda *_: None)
        await api.do(branch, "turns", text="You own a parrot, don't you?")
        await api.services.jobs.close()
    assert read and all("parrot" in texts[-1] or texts == ("own",) for texts in read)


def test_onnxruntime_is_not_imported_until_a_model_is_used():
    code = (
        "import sys, moot.models.local.service, moot.models.local.reading as reading\n"
        "reading.local_meaning('en')\n"
        "sys.exit('onnxruntime' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
