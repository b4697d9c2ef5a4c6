"""Good files, cut, spliced and sprinkled with trouble. Each is read, or refused with a message, and never crashes."""

import gzip
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from court_engine.case.writing import case_data
from moot.case_library import SCENARIOS, CaseLibrary
from moot.exports.hearing_file import import_hearing
from moot.storage.event_store import EventStore
from moot_base.datafile import FileProblems
from moot_base.errors import Refusal
from tests.casework.papers import COMPLAINT
from tests.documents import files
from tests.library.support import LIFTS
from tests.server.fuzzing import fuzzing
from tests.stories import CASES
from tests.us import invented
from tools_gateway.assembly import build_gateway, open_library
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Caller
from tools_gateway.library.importing import import_sources
from tools_gateway.library.sources import Source
from tools_gateway.registry import Exposure
from tools_gateway.workspace import Workspace

TROUBLE = [
    *"\0\n\r\t\ufeff\u202e§¶《》（）“”[]{}<>&*#|:-'\"\\第条款项之零十万²٣",
    "9" * 5000,
    "0",
    "1e999",
    "&a [*a]",
    "\n---\n",
    "Id. at ",
]
VALUES = st.sampled_from([None, "", "x", -1, 0, 10**30, 1.5, True, [], {}, [[]], {"x": None}, "\0", "0000-00-00"])
CITATIONS = (
    'See Feist Publ\'ns, Inc. v. Rural Tel. Serv. Co., 499 U.S. 340, 345-46 (1991) ("originality is required"); '
    "id. at 350; Pub. L. 94-553; "
    "17 U.S.C. §§ 106(1), 107 (2018); 29 C.F.R. § 785.11; Fed. R. Evid. 803(6); U.S. Const. amend. XIV, § 1. "
    "《云杉市电梯管理条例》第二条第二款第（一）项规定：“未经检验的”，同法第一条至第三条，（2019）最高法民申1234号，指导案例24号。"
)
HEARING = gzip.decompress((Path(__file__).parent / "formats/hearing-1.moot").read_bytes())


@st.composite
def mangled(draw, *seeds):
    text = draw(st.sampled_from(seeds))
    extras = st.sampled_from(TROUBLE) | st.text(max_size=4) if isinstance(text, str) else st.binary(max_size=6)
    chance = draw(st.randoms(use_true_random=False))
    for _ in range(draw(st.integers(1, 6))):
        at, other = chance.randint(0, len(text)), chance.randint(0, len(text))
        put = draw(extras) if chance.random() < 0.7 else text[other : other + 60]
        text = text[:at] + put + text[at + chance.choice([0, 0, 1, 30]) :]
    return text


@st.composite
def with_a_wrong_value(draw, written):
    """Still well-formed, so that it gets past the syntax."""
    data, chance = json.loads(written), draw(st.randoms(use_true_random=False))
    holder = data
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or not holder[key] or chance.random() < 0.1:
            holder[key] = draw(VALUES)
            return json.dumps(data)
        holder = holder[key]


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    config = GatewayConfig(tmp_path_factory.mktemp("home"), offline=True)
    import_sources(open_library(config), [Source("lifts.txt", LIFTS.encode())])
    return config


@pytest.fixture(scope="module")
def handle(config):
    return build_gateway(config, lambda _: None).bind(Caller(Exposure.INTERNAL, "test"))


@fuzzing(100)
@given(text=mangled(CITATIONS))
async def test_every_citation_found_lies_in_the_text(handle, text):
    for citation in (await handle.call("verify_citations", {"text": text, "local_only": True})).value.citations:
        assert text[slice(*citation.span)] == citation.text


@fuzzing(60)
@given(
    text=mangled(
        LIFTS,
        invented.RULES_XML,
        invented.LII_PAGE,
        invented.POPULAR_NAMES,
        json.dumps({"title": "云杉市电梯管理条例", "content": LIFTS}, ensure_ascii=False),
    )
)
def test_a_statute_is_imported_or_reported(config, text):
    report = import_sources(open_library(config), [Source("law", text.encode())])
    assert report.model_dump(exclude_defaults=True)


@fuzzing(60)
@given(
    text=mangled((SCENARIOS / "cases/old-guarantee.yaml").read_text(encoding="utf-8"))
    | with_a_wrong_value(json.dumps(case_data(CASES["trail-map"].case)))
)
def test_a_case_file_is_read_or_its_problems_have_lines(config, text):
    try:
        assert CaseLibrary(config.home).parse("case", text).case.party
    except FileProblems as error:
        assert error.problems and all(problem.line >= 1 and problem.message for problem in error.problems)


@fuzzing(40)
@given(data=mangled(HEARING, gzip.compress(HEARING, mtime=0)) | with_a_wrong_value(HEARING).map(str.encode))
def test_a_hearing_is_imported_whole_or_not_at_all(data):
    store, imported = EventStore(), None
    with suppress(Refusal):
        imported = import_hearing(store, data)
    assert bool(imported) == bool(store.position())


@fuzzing(60)
@given(
    data=mangled(
        COMPLAINT.encode("utf-16"), files.pdf("A page of text."), files.word(f"<w:p>{files.run('Text.')}</w:p>")
    )
)
def test_an_upload_is_kept_or_refused_with_a_reason(config, data):
    folder = Workspace(config.home).folder("local", "case", "fuzzed")
    added = folder.upload("paper", data)
    folder.erase()
    assert added.files or (added.refused and all(each.reason for each in added.refused))
