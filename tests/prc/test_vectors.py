import asyncio
import json

import numpy as np
import pytest

from moot.jobs import Jobs
from moot.library.vectors import VectorBuilds
from moot.settings import Settings
from moot.storage.database import open_database
from moot.storage.job_store import JobStore
from moot.storage.leases import Leases
from tests.library.support import LIFTS, LIFTS_REVISED, Desk, moot, serving
from tools_gateway.registry import ToolError
from tools_gateway.search.embedding import EmbeddingError

SENSES = (("保养", "maintenance"), ("罚款", "fine"), ("施行", "commencement"))


def sense(text, dimension=4):
    return ([float(any(word in text for word in words)) for words in SENSES] + [0.1] * 9)[:dimension]


class Glossary:
    """An embedder that knows three ideas in two languages."""

    ready = True

    def __init__(self, name="glossary", dimension=4, broken=False):
        self.name, self.dimension, self.broken = name, dimension, broken
        self.passages = []

    def embed(self, texts, *, query=False):
        if self.broken:
            raise EmbeddingError("The provider is down.")
        self.passages += [] if query else texts
        vectors = np.array([sense(text, self.dimension) for text in texts], np.float32)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def built(desk, action="build"):
    """As a server builds them. With no action, it starts only what a search has called for."""
    database = open_database(Settings(home=desk.config.home))
    jobs = Jobs(JobStore(database), Leases(database, 15))
    builds = VectorBuilds(jobs, lambda: desk.searches)

    async def build():
        await (builds.start(action) if action else builds.start_called_for())
        for job in jobs.store.running("vectors"):
            await jobs.outcome(job.id)
        await jobs.close()

    asyncio.run(build())
    return builds.state().model_dump()


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path, embedder := Glossary())
    desk.embedder = embedder
    desk.add(LIFTS)
    return desk


def test_without_a_model_search_works_and_says_so(desk):
    found = Desk(desk.config.home).search("保养电梯")
    assert (found["method"], found["results"][0]["article"]) == ("keywords", "第二条")
    assert "keywords" in found["notes"][0]


def test_a_first_search_starts_the_vectors_which_find_what_shares_no_word_with_the_question(desk):
    assert Desk(desk.config.home).search("What is the fine?")["count"] == 0
    assert built(desk, None)["embedded"] == 0
    desk.search("保养")
    assert built(desk, None)["embedded"] == 4
    found = desk.search("What is the fine?")
    assert (found["method"], found["results"][0]["article"]) == ("hybrid", "第三条")


def test_after_an_import_a_search_embeds_only_the_new_passages_and_the_date_still_filters(desk):
    built(desk)
    desk.add(LIFTS_REVISED)
    desk.search("保养")
    assert (built(desk, None)["embedded"], len(desk.embedder.passages)) == (6, 6)
    assert "每15日" in desk.search("maintenance", incident_date="2020-01-01")["results"][0]["content"]
    assert "每10日" in desk.search("maintenance", incident_date="2024-01-01")["results"][0]["content"]


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (Glossary("another"), "from glossary, and the model is now another"),
        (Glossary(dimension=5), "5 dimensions"),
        (Glossary(broken=True), "The provider is down"),
    ],
)
def test_vectors_that_cannot_be_used_are_named_and_search_goes_on_by_keywords(desk, other, cause):
    built(desk)
    found = Desk(desk.config.home, other).search("保养电梯")
    assert (found["method"], found["results"][0]["article"]) == ("keywords", "第二条")
    assert cause in found["notes"][0]


def test_a_new_model_needs_a_rebuild_which_keeps_the_old_vectors_if_it_fails(desk):
    built(desk)
    with pytest.raises(ToolError, match="--rebuild"):
        built(Desk(desk.config.home, Glossary("another")))
    assert built(Desk(desk.config.home, Glossary("another", broken=True)), "rebuild")["stored_model"] == "glossary"
    assert built(Desk(desk.config.home, Glossary("another", 5)), "rebuild")["stored_model"] == "another"


def test_a_build_also_embeds_what_is_imported_while_it_runs(desk):
    added = []
    desk.searches.statutes.dense.build(False, lambda *_: added or added.append(desk.add(LIFTS_REVISED)))
    assert (built(desk, "report")["embedded"], len(desk.embedder.passages)) == (6, 6)


def test_search_goes_on_by_keywords_while_qdrant_is_down(desk):
    with serving(lambda request, body: (503, {}, b"{}")) as address:
        found = Desk(desk.config.home, Glossary(), qdrant_url=address).search("保养电梯")
    assert found["results"][0]["article"] == "第二条"
    assert "Qdrant could not be used" in found["notes"][0]


def test_without_the_reading_models_nothing_is_embedded(desk):
    assert "moot models fetch" in built(Desk(desk.config.home))["error"]


def test_the_command_embeds_through_a_litellm_provider(desk):
    keys = []

    def provider(request, body):
        keys.append(request.headers["Authorization"])
        rows = [
            {"object": "embedding", "index": at, "embedding": sense(text)}
            for at, text in enumerate(json.loads(body)["input"])
        ]
        reply = {"object": "list", "model": "m", "data": rows[::-1], "usage": {"prompt_tokens": 1, "total_tokens": 1}}
        return 200, {"Content-Type": "application/json"}, json.dumps(reply).encode()

    with serving(provider) as address:
        settings = {"MODEL": "openai/m", "API_BASE": address, "API_KEY": "own-key"}
        run = moot(
            desk.config.home, "law", "vectors", "--json", **{f"MOOT_EMBEDDING_{k}": v for k, v in settings.items()}
        )
    assert json.loads(run.stdout)["embedded"] == 4
    assert keys == ["Bearer own-key"]
    named = Desk(desk.config.home, Glossary("openai/m"), embedding_model="openai/m")
    assert named.search("fine")["results"][0]["article"] == "第三条"
