import asyncio
import json

import pytest
from mcp import Client

from tools_gateway.mcp_server import build_server
from tools_gateway.registry import Exposure, ToolError
from tools_gateway.us.popular_names import everyday_names
from tools_gateway.us.tools.applicable_law import DOCTRINES

ADVERTISED = {
    *("legal_research", "legal_analysis", "search_law", "get_law_text", "search_regulations", "get_regulation_text"),
    *("regulatory_radar", "search_decisions", "get_decision_text", "discover_tools", "execute_tool"),
}
DISCOVERED = {
    "get_public_law": "read a public law",
    "get_bill": "status of a bill",
    "search_bills": "search pending legislation",
    "compare_cfr_versions": "compare a regulation across dates",
    "get_cfr_structure": "CFR table of contents",
    "list_agencies": "agencies",
    "get_federal_register_document": "a Federal Register notice",
    "get_statute_history": "amendment history of a statute",
    "list_usc_editions": "editions of the Code",
    "list_popular_names": "short titles and acronyms",
}


def test_mcp_lists_thirteen_tools_in_under_14_500_bytes_and_flags_what_would_exit_non_zero(library):
    async def session():
        async with Client(build_server(library.gateway)) as client:
            texts = ("17 U.S.C. § 107", "17 U.S.C. § 9999", "26 U.S.C. § 1", "Roe v. Wade, 410 U.S. 113")
            calls = [await client.call_tool("legal_analysis", {"mode": "verify_citations", "text": t}) for t in texts]
            return await client.list_tools(), [call.is_error for call in calls]

    listing, errors = asyncio.run(session())
    assert {tool.name for tool in listing.tools} == ADVERTISED | {"query_statutes", "compare_precedents"}
    assert len(json.dumps(listing.model_dump(mode="json", by_alias=True, exclude_none=True)).encode()) < 14_500
    assert errors == [False, True, True, True]


@pytest.mark.parametrize(("name", "need"), DISCOVERED.items())
def test_each_unlisted_tool_is_the_first_found_for_its_purpose(empty, name, need):
    assert empty("discover_tools", query=need)["tools"][0]["name"] == name


@pytest.mark.parametrize(
    "name",
    ["list_collections", "verify_citations", "extract_text", "read_document", "read_case_file", "check_services"],
)
async def test_discovery_and_execution_do_not_get_round_exposure(empty, name):
    public = empty.handle(Exposure.PUBLIC)
    assert name not in json.dumps((await public.call("discover_tools", {"query": name})).json())
    with pytest.raises(ToolError, match="no tool named"):
        await public.call("execute_tool", {"tool": name, "args": {}})


def test_an_executed_tool_gives_its_own_result_and_failure(library):
    result = library.result(
        "execute_tool", tool="legal_analysis", args={"mode": "verify_citations", "text": " 9 USC 17"}
    )
    assert result.failed
    assert result.json()["citations"][0]["span"] == [1, 9]
    assert [entry.tool for entry in library.audit[-2:]] == ["legal_analysis", "execute_tool"]


@pytest.mark.parametrize(
    ("query", "way", "first"),
    [
        ("17 USC 107", "citation", "17 U.S.C. § 107"),
        ("Section 230", "popular name", "47 U.S.C. § 230"),
        ("the lanham act", "popular name", "15 U.S.C. § 1051"),
        ("Music Modernization Act", "popular name", "17 U.S.C. § 101"),
        ("fair use", "keywords", "17 U.S.C. § 107"),
        ("wire fraud", "keywords", "18 U.S.C. § 1343"),
        ('fair use" OR (*', "keywords", "17 U.S.C. § 107"),
    ],
)
def test_search_law_goes_by_citation_name_or_keywords(library, query, way, first):
    found = library("search_law", query=query)
    assert (found["matched_by"], found["results"][0]["citation"]) == (way, first)


def test_every_built_in_name_in_a_title_that_is_held_points_at_law_in_force(library):
    citations = library.verify("; ".join(str(name.place) for name in everyday_names()))
    assert {each["verdict"] for each in citations if "No complete copy" not in each["note"]} == {"OK"}


def test_a_text_comes_with_its_edition_and_can_be_narrowed_and_paged(library):
    factor = library("get_law_text", citation="17 U.S.C. § 107(2)")
    assert factor["text"] == "(2) the nature of the copyrighted work;"
    assert factor["edition"] == "U.S. Code title 17, release 119-68not60"
    first = library("get_law_text", title=17, section=114)
    second = library("get_law_text", title=17, section=114, offset=first["next_offset"])
    assert first["text"].endswith("\n")
    assert second["text"][:200] not in first["text"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"citation": "17 USC 9999"}, r"^\[NOT_FOUND\]"),
        ({"citation": "26 USC 1"}, r"^\[UNVERIFIED\].*moot law fetch usc-26"),
        ({"citation": "17 USC 107(z)"}, r"^\[MISMATCH\]"),
        ({"citation": "fair use"}, "not a citation"),
        ({}, "No provision was named"),
        ({"citatoin": "17 USC 107"}, "citatoin"),
    ],
)
def test_a_text_that_cannot_be_given_says_why(library, arguments, message):
    with pytest.raises(ToolError, match=message):
        library("get_law_text", **arguments)


@pytest.mark.parametrize(
    ("case", "kinds"),
    [
        ("491 U.S. 397", "syllabus majority concurrence dissent dissent"),
        ("Korematsu v. United States (1944)", "syllabus majority concurrence dissent dissent dissent"),
        ("567 U.S. 519", "syllabus majority in_part dissent dissent"),
        ("133 S. Ct. 2411", "syllabus majority concurrence concurrence dissent"),
    ],
)
def test_a_decision_comes_with_its_opinions_apart(library, case, kinds):
    assert [opinion["kind"] for opinion in library("get_decision_text", citation=case)["opinions"]] == kinds.split()


def test_decisions_are_searched_by_level_and_date(library):
    def found(**filters):
        return {
            each["citations"][0]
            for each in library("search_decisions", query="copyright originality", **filters)["results"]
        }

    assert found(courtLevel="supreme") == {"499 U.S. 340"}
    assert found(court_level="circuit", fromDate="2000-01-01") == {"750 F.3d 1339"}


@pytest.mark.parametrize(
    "which", [{"citation": "410 U.S. 113"}, {"caseName": "Roe v. Wade"}, {"citation": "93 S. Ct. 705"}]
)
def test_roe_surfaces_dobbs_offline(library, which):
    result = library.result("legal_analysis", mode="cite_check", **which)
    assert result.failed
    assert result.json()["signal"] == "NEGATIVE_SIGNAL"
    assert result.json()["treatments"][0]["case"].startswith("Dobbs")


def test_no_signal_is_not_called_good_law(library):
    check = library("legal_analysis", mode="cite_check", caseName="Mapp v. Ohio")
    assert check["signal"] == "NO_SIGNAL_FOUND"
    assert "does not make a case good law" in check["notes"][-1]
    assert "CourtListener was not asked" in check["gaps"][0]


def test_applicable_law_gives_the_text_then_and_what_changed(library):
    law = library("legal_analysis", mode="applicable_law", citation="Fed. R. Evid. 702", date="2022-06-01")
    assert law["is_text_of_that_day"]
    assert "has reliably applied" in law["then"]["text"]
    assert [change["paragraph"] for change in law["changes_since"]] == ["opening words", "(d)"]
    assert [each["date"] for each in law["later_amendments"]] == ["2023-12-01"]


def test_applicable_law_does_not_pass_a_later_text_off_as_the_days(library):
    law = library("legal_analysis", mode="applicable_law", citation="17 USC 504", date="1990-01-01")
    assert not law["is_text_of_that_day"]
    assert "not held" in law["gaps"][0]
    with pytest.raises(ToolError, match="not held"):
        library("compare_cfr_versions", title="1", section="51.5", fromDate="2010-01-01")


def test_every_authority_for_a_doctrine_verifies(library):
    authorities = {doctrine.authority for doctrines in DOCTRINES.values() for doctrine in doctrines}
    assert [(each["verdict"], each["flags"]) for each in library.verify("; ".join(authorities))] == [("OK", [])] * 7


def test_an_impact_map_counts_from_below_and_draws_itself(library):
    impact = library("legal_analysis", mode="impact_map", citation="17 U.S.C. 102")
    assert "499 U.S. 340" in [each["citation"] for each in impact["decisions"]["leading"]]
    assert f'law --> b0["Decisions: at least {impact["decisions"]["at_least"]}"]' in impact["mermaid"]
    assert "17 USC 102" in impact["variants"]


def test_the_radar_says_which_record_dated_the_statute(library):
    radar = library("regulatory_radar", title=1, part=51)
    assert (radar["signal"], radar["rule_last_revised"]) == ("DRIFT", "2014-11-07")
    expected = {"year": 2016, "date": "2016-06-30", "law": "Pub. L. 114-185", "basis": "Amendments note"}
    assert radar["authorities"][0]["last_change"] == expected
    assert library("get_statute_history", citation="17 USC 1501")["last_change"]["basis"] == "source credit"


def test_the_radar_reports_no_calm_that_it_has_not_checked(library):
    radar = library("regulatory_radar", title=14, part=60)
    assert radar["signal"] == "INCOMPLETE"
    assert {each["status"] for each in radar["authorities"]} == {"not checked"}


def test_the_library_answers_for_structure_documents_laws_and_editions(library):
    sections = [node["identifier"] for node in library("get_cfr_structure", title=1, part=51)["nodes"]]
    assert sections == ["51", "51.1", "51.3", "51.5", "51.7", "51.9", "51.11"]
    assert library("get_federal_register_document", citation="89 FR 9742")["document"]["number"] == "2024-02930"
    assert library("get_public_law", congress=113, number=44)["statutes_at_large"] == "127 Stat. 555"
    assert len(library("list_usc_editions", title=17)["in_library"]) == 4
    assert "§ 51.11" in library("get_regulation_text", title=1, part=51)["text"]


@pytest.mark.parametrize(
    "task",
    ["full_research", "statutory_scheme", "agency_action", "litigation_prep", "amendment_track", "compliance_check"],
)
def test_research_shows_each_step_that_fell_short(library, task):
    research = library("legal_research", task=task, query="fair use")
    statuses = {step["status"] for step in research["steps"]}
    assert {"[OK]", "[INCOMPLETE]"} <= statuses
    assert not research["complete"]
    assert all(step["reason"] for step in research["steps"] if step["status"] != "[OK]")


def test_a_step_whose_input_was_not_found_is_skipped(empty):
    steps = empty("legal_research", task="statutory_scheme", query="fair use")["steps"]
    assert [step["status"] for step in steps] == ["[INCOMPLETE]", "[SKIPPED]", "[SKIPPED]", "[SKIPPED]"]


def test_a_document_review_fails_on_an_overruled_case(library):
    review = library.result("legal_research", task="document_review", text="17 USC 107; Roe v. Wade, 410 U.S. 113")
    assert review.failed
    assert [step["adverse"] for step in review.json()["steps"]] == [True, True]
