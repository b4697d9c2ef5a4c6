"""Each tool over HTTP, with an empty library. Replies are recorded unless they come from `invented`."""

import json

import pytest

from tests.us import invented
from tests.us.replay import Answer
from tools_gateway.registry import ToolError

SECTION = "42 U.S.C. § 1396w-5"


@pytest.fixture
def recorded(shared):
    return lambda name: (shared / "data/us-responses" / name).read_text("utf-8")


def verdicts(desk, text, **options):
    return [citation["verdict"] for citation in desk.verify(text, **options)]


def test_a_section_comes_from_the_link_service_without_a_key_and_from_the_api_with_one(online, keyed, server):
    linked = online("get_law_text", citation=f"{SECTION}(a)(1)")
    assert linked["text"].startswith("(1) Protecting patient privacy")
    assert (linked["edition"], linked["current_to"]) == ("U.S. Code title 42, 2024 edition (govinfo)", "2025-03-15")
    assert not server.asked("^/govinfo/")
    assert keyed("get_law_text", citation=SECTION)["heading"] == "Addressing health care disparities"
    assert server.asked("^/govinfo/packages/USCODE-2024")


def test_the_library_is_asked_first(online, server, shared):
    online.take(
        shared / "data/us/usc/uslm/usc09@113-31.xml.gz", shared / "data/us/citator/conan_overruled_supplement.csv"
    )
    assert verdicts(online, "9 U.S.C. § 2") == ["OK"]
    assert verdicts(online, f"{SECTION}; Doe v. Roe, 1 Alaska 900", local_only=True) == ["UNVERIFIED"] * 2
    assert server.requests == []


def test_a_section_missing_from_the_annual_edition_may_be_newer(online):
    assert verdicts(online, f"{SECTION}(a); {SECTION}(z); 42 U.S.C. § 99999") == ["OK", "MISMATCH", "UNVERIFIED"]


def test_the_page_of_another_section_confirms_nothing(online, server, recorded):
    server.on("^/govinfo_links/link/uscode/42/1983", recorded("olrc/section-page-42-1396w-5.html"))
    assert verdicts(online, "42 U.S.C. § 1983") == ["UNVERIFIED"]


def test_cornell_is_the_last_resort_and_can_be_turned_off(connect, server):
    server.on("^/lii/uscode/text/42/1396w-5", invented.LII_PAGE)
    server.on("^/govinfo_links/", Answer(status=503))
    endpoints = server.endpoints("govinfo_links", "lii")
    assert verdicts(connect(endpoints=endpoints, lii_fallback=False), SECTION) == ["UNVERIFIED"]
    assert not server.asked("^/lii")
    text = connect(endpoints=endpoints)("get_law_text", citation=f"{SECTION}(a)")
    assert text["text"] == "(a) Evaluating approaches The Secretary shall evaluate approaches."
    assert "unofficial" in text["edition"]


def test_statutes_are_searched_and_their_history_and_editions_read(keyed):
    assert keyed("search_law", query="health disparities")["results"][0]["citation"] == SECTION
    assert keyed("list_usc_editions", citation=SECTION)["annual_editions"] == [2024, 2023]
    history = keyed("get_statute_history", citation=SECTION)
    assert history["last_change"] == {
        "year": 2010,
        "date": "2010-03-23",
        "law": "Pub. L. 111-148",
        "basis": "source credit",
    }


def test_a_regulation_is_asked_for_on_a_day_that_ecfr_covers(online, server):
    assert online("get_regulation_text", citation="1 CFR 51.1")["edition"] == "1 C.F.R., eCFR as of 2025-02-13"
    assert online("get_regulation_text", title=1, section="51.1", date="2019-06-01")["heading"] == "Policy."
    assert server.asked(r"full/2019-06-01/title-1.xml\?part=51&section=51.1")
    with pytest.raises(ToolError, match=r"UNVERIFIED.*no text before 2017"):
        online("get_regulation_text", citation="1 CFR 51.1", date="2010-01-01")


def test_a_regulation_is_missing_only_when_its_part_or_title_was_read(online, server):
    assert verdicts(online, "1 CFR 51.1(b); 1 CFR 51.4; 3 CFR 999.1") == ["OK", "NOT_FOUND", "NOT_FOUND"]
    assert verdicts(online, "3 CFR 100.1; 40 CFR 261.11") == ["UNVERIFIED", "UNVERIFIED"]
    server.on("versions/title-1.json.*section=51.2", invented.cfr_versions(("51.2", "2020-05-01", True)))
    assert online.one("1 CFR 51.2")["flags"] == ["repealed"]


@pytest.fixture
def amended(server, recorded):
    """The recorded part, with an INVENTED earlier wording of one paragraph and an invented amendment."""
    earlier = recorded("ecfr/full-title-1-part-51-2024-05-17.xml").replace("will interpret and apply", "may apply")
    server.on(r"full/2019-01-01/title-1.xml\?part=51", earlier)
    first, second = ("51.1", "2017-01-03", False), ("51.1", "2021-03-04", False)
    server.on("versions/title-1.json", invented.cfr_versions(first, pages=2))
    server.on("versions/title-1.json.*page=2", invented.cfr_versions(second, pages=2))


@pytest.mark.parametrize(("where", "paragraph"), [({"section": "51.1"}, "(b)"), ({"part": "51"}, "§ 51.1 (b)")])
def test_two_dates_of_a_regulation_are_compared(online, amended, where, paragraph):
    result = online("execute_tool", tool="compare_cfr_versions", args={"title": "1", "fromDate": "2019-01-01", **where})
    assert [(change["kind"], change["paragraph"]) for change in result["changes"]] == [("changed", paragraph)]
    assert result["amended_on"] == ["2021-03-04"]


def test_applicable_law_for_a_regulation(online, amended):
    law = online("legal_analysis", mode="applicable_law", citation="1 CFR 51.1", date="2019-01-01")
    assert "may apply" in law["then"]["text"]
    assert "will interpret" in law["changes_since"][0]["after"]
    assert law["later_amendments"][0]["date"] == "2021-03-04"
    assert law["doctrines"][0]["authority"].startswith("Bowen")


def test_the_radar_sees_no_drift_when_every_authority_is_older(online, server, amended, recorded):
    part = recorded("ecfr/full-title-1-part-51-2024-05-17.xml").replace("5 U.S.C. 552(a).", "42 U.S.C. 1396w-5.", 1)
    server.on(r"title-1.xml\?part=51", part)
    radar = online("regulatory_radar", title=1, part=51)
    assert (radar["signal"], radar["rule_last_revised"]) == ("NO_DRIFT", "2021-03-04")


def test_regulations_agencies_and_structure(online, server):
    found = online("search_regulations", query="drone & kite", title=15)
    assert [each["citation"] for each in found["results"]] == ["15 C.F.R. § 744.3"]
    assert "<strong>" not in found["results"][0]["excerpt"]
    assert found["federal_register"][0]["number"] == "2026-10779"
    assert "query=drone+%26+kite&date=2025-02-13" in server.asked("^/ecfr/search")[0].target
    assert online("list_agencies", query="EPA")["agencies"][0]["slug"] == "environmental-protection-agency"
    parts = [node["identifier"] for node in online("get_cfr_structure", title=3)["nodes"] if node["type"] == "part"]
    assert parts[:3] == ["100", "101", "102"]


def test_empty_pages_are_no_results_and_no_error(keyed, server, recorded):
    server.on("^/federal_register/", recorded("federal-register/search-empty.json"))
    server.on("^/ecfr/search", invented.EMPTY_CFR_SEARCH)
    server.on("^/courtlistener/search", invented.EMPTY_CASE_SEARCH)
    server.on("^/govinfo/search", invented.govinfo_sections())
    for tool in ("search_regulations", "search_decisions", "search_bills", "search_law"):
        found = keyed(tool, query="zeppelin")
        assert (found["results"], found["gaps"]) == ([], [])


def test_the_federal_register_by_number_and_by_page(online):
    document = online("get_federal_register_document", citation="91 Fed. Reg. 41,591")
    assert (document["document"]["number"], document["document"]["effective"]) == ("2026-13726", "2026-07-07")
    assert "This correction is effective" in document["text"]
    assert verdicts(online, "91 FR 41591; 88 FR 1; 40 FR 100") == ["OK", "UNVERIFIED", "UNVERIFIED"]


def test_laws_and_bills(online):
    law = online("get_public_law", citation="Pub. L. 118-108")
    assert (law["statutes_at_large"], law["approved"], law["bill"]) == ("138 Stat. 1591", "2024-11-25", "HR 599")
    assert online("get_public_law", citation="94-553")["statutes_at_large"] == "90 Stat. 2541"
    assert verdicts(online, "Pub. L. 118-108; 90 Stat. 2541; Pub. L. 118-999") == ["OK", "OK", "UNVERIFIED"]
    bill = online("get_bill", congress=117, bill="H.R. 3076", actions=30)
    assert (bill["title"], bill["became"]) == ("Postal Service Reform Act of 2022", ["Public Law 117-108"])
    assert len(bill["actions"]) == 30
    assert "<p>" not in bill["summary"]
    assert online("search_bills", query="territories", limit=3)["results"][0]["bill"] == "HJRES 7"


def test_a_whole_volume_at_the_caselaw_access_project_can_refute(online):
    text = "Myers v. Swineford, 1 Alaska 10; Doe v. Roe, 1 Alaska 10; Doe v. Roe, 1 Alaska 900; Doe v. Roe, 2 Alaska 5"
    assert verdicts(online, text) == ["OK", "MISMATCH", "NOT_FOUND", "UNVERIFIED"]
    assert "the Caselaw Access Project, CourtListener" in online.one("Doe v. Roe, 1 Alaska 900")["note"]


def test_a_quotation_is_checked_against_a_fetched_opinion(online, recorded):
    opinion = json.loads(recorded("cap/alaska/1/cases/0001-01.json"))["casebody"]["opinions"][0]["text"]
    words = " ".join(opinion.split()[20:32])
    assert verdicts(online, f"“{words}” In re Oliver, 1 Alaska 1. “Minors may always enlist at will.” Id.") == [
        "OK",
        "MISMATCH",
    ]
    assert [each["kind"] for each in online("get_decision_text", citation="1 Va. App. 226")["opinions"]] == [
        "majority",
        "dissent",
    ]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Ashcroft v. Iqbal, 556 U.S. 662 (2009)", "OK"),
        ("Ashcroft v. Iqbal, 556 U.S. 662 (2002)", "MISMATCH"),
        ("Halvorsen v. Meridian, 556 U.S. 662 (2009)", "MISMATCH"),
        ("Muldrow v. City of St. Louis, 601 U.S. 346 (2024)", "OK"),
        ("Sprewell v. Golden State Warriors, 266 F.3d 979 (9th Cir. 2001)", "OK"),
        ("Muldrow v. City of St. Louis, 144 S. Ct. 967 (2024)", "UNVERIFIED"),
        ("Frankling v. BA CE Services, 50 F 4th 432 (5th Cir. 2022)", "UNVERIFIED"),
    ],
)
def test_courtlistener_confirms_and_contradicts_but_a_miss_proves_nothing(keyed, text, verdict):
    assert verdicts(keyed, text) == [verdict]


def test_without_a_token_a_case_is_found_by_search_and_with_one_in_a_single_lookup(online, keyed, server):
    text = "Ashcroft v. Iqbal, 556 U.S. 662 (2009); Doe v. Roe, 12 F.4th 1234"
    assert verdicts(online, text) == ["OK", "UNVERIFIED"]
    assert not server.asked("citation-lookup")
    assert verdicts(keyed, text) == ["OK", "UNVERIFIED"]
    assert len(server.asked("citation-lookup")) == 1


def test_a_recent_opinion_needs_a_token(online, keyed, server):
    hit = invented.case_hit(2673149, "Oracle America, Inc. v. Google Inc.", "750 F.3d 1339", "cafc", "2014-05-09", "")
    server.on("^/courtlistener/search", invented.case_search(hit))
    assert "COURTLISTENER_TOKEN" in online("get_decision_text", opinionId=2673149)["gaps"][-1]
    assert "declaring code" in keyed("get_decision_text", caseName="Oracle v. Google")["opinions"][0]["text"]


def test_a_search_names_its_courts_and_follows_pages(online, server):
    found = online("search_decisions", query='miranda (waiver" OR', courtLevel="state_supreme", limit=3)
    assert found["results"][0]["name"] == "People v. Miranda-Guerrero"
    first, second = server.asked("^/courtlistener/search")
    assert "q=miranda+waiver&" in first.target
    assert " cal " in first.line
    assert "cursor=" in second.line


def test_the_name_search_finds_an_overruling_that_the_citation_graph_lacks(online, server):
    hit = invented.case_hit
    server.on(
        "^/courtlistener/search.*citation=",
        invented.case_search(hit(1, "Roe v. Wade", "410 U.S. 113", "scotus", "1973-01-22", "")),
    )
    lower = hit(2, "Lower v. Court", "1 F.4th 1", "ca5", "2023-01-01", "Roe has been <mark>overruled</mark>")
    declined = hit(3, "Webster v. Reproductive", "492 U.S. 490", "scotus", "1989-07-03", "We decline to overrule Roe")
    server.on(r"^/courtlistener/search.*cites:\(1\)", invented.case_search(lower, declined))
    dobbs = hit(4, "Dobbs v. Jackson", "597 U.S. 215", "scotus", "2022-06-24", "<mark>Roe</mark> must be overruled")
    server.on(r'^/courtlistener/search.*"Roe v. Wade".*court=scotus&', invented.case_search(dobbs))
    check = online("legal_analysis", mode="cite_check", citation="410 U.S. 113")
    assert check["signal"] == "NEGATIVE_SIGNAL"
    assert [(each["case"], each["can_overrule"], each["found_by"]) for each in check["treatments"]] == [
        ("Dobbs v. Jackson", True, "name search"),
        ("Lower v. Court", False, "citation graph"),
    ]
    assert check["treatments"][0]["language"] == "Roe must be overruled"


def test_an_impact_map_asks_each_service_for_every_variant(online, server):
    impact = online("legal_analysis", mode="impact_map", citation=SECTION)
    assert [impact[branch]["at_least"] for branch in ("decisions", "regulations", "federal_register")] == [
        779,
        270,
        1486,
    ]
    for variant in impact["variants"]:
        asked = {request.line.split("/")[1] for request in server.asked(f'"{variant}"')}
        assert asked == {"courtlistener", "ecfr", "federal_register"}


def test_a_research_task_is_complete_when_every_service_answers(online):
    research = online("legal_research", task="statutory_scheme", query=SECTION)
    assert [step["status"] for step in research["steps"]] == ["[OK]"] * 3
    assert research["complete"]


def test_the_live_check_tries_every_endpoint_past_the_cache(keyed, server):
    assert [
        (each["service"], each["outcome"]) for each in keyed("check_services")["trials"] if each["outcome"] != "ok"
    ] == [("lii", "skipped")]
    server.on("^/ecfr/admin", invented.ERROR_PAGE)
    assert [each["endpoint"] for each in keyed("check_services")["trials"] if each["outcome"] == "failed"] == [
        "agencies"
    ]
