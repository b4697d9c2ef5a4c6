"""What a lawyer meets on checking a brief and following its citations to their sources."""

import json

import pytest

from tests.us.desk import Desk
from tools_gateway.assembly import open_library
from tools_gateway.library.fetching import fetch, find_collection

LOTUS = "Lotus Dev. Corp. v. Borland Int'l, Inc., 49 F.3d 807, 815"


@pytest.mark.parametrize(
    "text",
    [
        "Ashcroft v. Iqbal, 556 U.S. 662, 678 (2008). Id. at 679. Iqbal, 556 U.S. at 681. Iqbal, supra, at 680.",
        f"{LOTUS} (2d Cir. 1995). Id. at 816. Lotus, 49 F.3d at 816. Lotus, supra, at 817.",
    ],
)
def test_a_wrong_year_or_court_is_the_fault_of_the_full_citation_alone(library, text):
    assert [each["verdict"] for each in library.verify(text)] == ["MISMATCH", "OK", "OK", "OK"]


@pytest.mark.parametrize(
    ("text", "verdict", "note"),
    [
        ("Sony Corp. v. Universal City Studios, Inc., 446 U.S. 417 (1984)", "UNVERIFIED", "is at 464 U.S. 417 (1984)"),
        ("N.Y. Gen. Bus. Law § 349", "UNVERIFIED", "such as a state's code"),
        ("17 U.S.C. § 107 (고래 보호)", "UNVERIFIED", "glossary lacks"),
        ("17 U.S.C. § 107 (минимум)", "UNVERIFIED", "was not compared"),
    ],
)
def test_the_note_says_why_a_citation_is_not_verified(library, text, verdict, note):
    found = library.one(text)
    assert (found["verdict"], note in found["note"]) == (verdict, True)


def test_a_heading_is_no_part_of_the_name_below_it(empty):
    found = empty.one("THE COMPLAINT STATES NO CLAIM\nAshcroft v. Iqbal, 556 U.S. 662 (2009)")
    assert found["plaintiff"] == "Ashcroft"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("17 U.S.C. § 9999 and 12 F.4th 1234", "HALLUCINATION_DETECTED"),
        ("Roe v. Wade, 410 U.S. 113 (1973)", "OVERRULED"),
        ("17 U.S.C. § 107 and 12 F.4th 1234", "INCOMPLETE"),
        ("17 U.S.C. § 107", "VERIFIED"),
        ("Good morning.", "NO_CITATIONS"),
    ],
)
def test_the_summary_names_the_gravest_thing_found(library, text, status):
    assert library("verify_citations", text=text)["summary"]["status"] == status


def test_a_decision_opens_at_the_words_quoted_or_at_the_pin_page(library):
    words = "He must be warned prior to any questioning that he has the right to remain silent"
    cited = library.one(f"“{words}.” Miranda v. Arizona, 384 U.S. 436, 479 (1966).")
    found = library("get_decision_text", citation=cited["normalized"], find=cited["quotation"])["opinions"]
    assert (found[0]["kind"], found[0]["page"] in (478, 479), words in found[0]["text"]) == ("majority", True, True)
    (page,) = library("get_decision_text", citation=cited["normalized"], page=cited["pin"])["opinions"]
    assert (page["page"], words in page["text"]) == (479, True)
    more = library("get_decision_text", citation="384 U.S. 436", opinion=page["index"], offset=page["next_offset"])
    assert more["opinions"][0]["offset"] == page["offset"] + len(page["text"])


def test_a_place_that_is_estimated_or_absent_is_said_to_be(library):
    feist = library("get_decision_text", citation="499 U.S. 340", page=349)
    assert "factual compilation is thin" in feist["opinions"][0]["text"]
    assert "an estimate" in feist["notes"][0]
    assert "No passage has those words." in library("get_decision_text", citation="499 U.S. 340", find="zebra")["notes"]


def test_only_volumes_that_exist_are_offered(empty):
    cited = ["410 U.S. 113", "593 U.S. 1", "12 F.4th 1234", "49 F.3d 807", "U.S. Const. amend. IV"]
    assert empty("find_supplies", citations=cited)["collections"] == [
        *("us-supreme-court-index", "us-overruled", "cap-us-410", "cap-f3d-49", "us-constitution")
    ]


def test_the_constitution_the_index_and_the_overruled_table_are_fetched(server, shared, tmp_path):
    roe = {"old_name": "Roe v. Wade", "old_canonical": "410 U.S. 113", "old_year": 1973, "in_part": False}
    dobbs = {"new_name": "Dobbs v. Jackson", "new_canonical": "597 U.S. 215", "new_year": 2022}
    server.on("constitution.xml", (shared / "data/us/constitution/constitution.xml.gz").read_bytes())
    server.on("SCDB_", b"caseId,dateDecision,usCite,caseName\n1,5/18/2009,556 U.S. 662,ASHCROFT v. IQBAL\n")
    server.on("judicial.csv", b"caseid,usid,parties,year\n1,5US137,Marbury v. Madison,1803\n")
    server.on("overruled_pairs", json.dumps(roe | dobbs).encode())
    names = ("us-constitution", "us-supreme-court-index", "us-overruled")
    desk = Desk(tmp_path, endpoints=dict.fromkeys(names, server.url))
    for name in names:
        if name == "us-overruled":
            assert desk.one("Marbury v. Madison, 5 U.S. 137")["flags"] == ["history_unchecked"]
        fetch(shelves := open_library(desk.config), find_collection(shelves, name), desk.config)
    text = "U.S. Const. amend. IV; Ashcroft v. Iqbal, 556 U.S. 662; Marbury v. Madison, 5 U.S. 137; "
    text += "Roe v. Wade, 410 U.S. 113"
    assert [(each["verdict"], each["flags"]) for each in desk.verify(text)] == [
        *[("OK", [])] * 3,
        ("OK", ["overruled"]),
    ]
    assert desk("find_supplies", citations=["556 U.S. 662"])["collections"] == []


def test_every_holding_and_edition_has_a_chinese_name(library):
    names = [each["name"] for each in library("library_holdings")["holdings"]]
    assert [name for name in names if name.into("zh") == name] == ["1 Alaska"]
    assert "（《美国法典》第 17 编，119-68not60 版）" in library.one("17 U.S.C. § 107")["note"].into("zh")


def test_a_page_that_the_copy_does_not_mark_is_never_given_or_passed_as_checked(library):
    words = "we mean questioning initiated by law enforcement officers after a person has been taken into custody"
    found = library("get_decision_text", citation="384 U.S. 436", find=words)["opinions"]
    assert next(each["page"] for each in found if words in each["text"]) is None
    opened = library("get_decision_text", citation="384 U.S. 436", page=444)
    assert (words in opened["opinions"][0]["text"], "an estimate" in opened["notes"][0]) == (True, True)
    for pin, flag in ((442, "pin_unchecked"), (444, "pin_unchecked"), (470, "other_page")):
        cited = library.one(f"The Court said “{words}.” Miranda v. Arizona, 384 U.S. 436, {pin} (1966).")
        assert (cited["verdict"], cited["flags"]) == ("UNVERIFIED", [flag])
    feist = library.one("“The sine qua non of copyright is originality.” Feist v. Rural, 499 U.S. 340, 345 (1991).")
    assert (feist["verdict"], feist["flags"], "345 was not checked" in feist["note"]) == ("OK", ["pin_unchecked"], True)
