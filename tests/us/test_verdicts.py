import json
from pathlib import Path

import pytest

from bench.us_opinions import opinions

ROWS = [
    json.loads(line) for line in (Path(__file__).parent / "checks/us-verdicts.jsonl").read_text("utf-8").splitlines()
]
JOHNSON = "Texas v. Johnson, 491 U.S. 397 (1989)"
FEIST = "Feist Publ'ns, Inc. v. Rural Tel. Serv. Co., 499 U.S. 340"


def outcome(citation):
    return " ".join([citation["verdict"], *citation["flags"]])


@pytest.mark.parametrize("row", ROWS, ids=[row["text"][-50:] for row in ROWS])
def test_each_checked_citation_gets_its_verdict(library, row):
    citation = library.one(row["text"])
    assert citation["verdict"] in [row["verdict"], *row.get("also_accept", [])]
    assert "flag" not in row or row["flag"] in citation["flags"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("15 U.S.C. § 45(m)(1)(C)", "OK"),
        ("42 U.S.C. § 1396a(a)(10)(A)(i)(VIII)", "OK"),
        ("18 U.S.C. § 922(i)", "OK"),
        ("11 U.S.C. § 362(a)(1), (3), and (z)", "MISMATCH no_such_subsection"),
        ("17 U.S.C. § 504(c)(9)", "MISMATCH no_such_subsection"),
        ("17 U.S.C. §§ 106-9999", "NOT_FOUND"),
        ("18 U.S.C. § 5012", "MISMATCH repealed"),
        ("42 U.S.C. § 1973", "MISMATCH transferred"),
        ("17 U.S.C. § 601 (2006)", "OK since_repealed"),
        ("18 U.S.C. app. § 6", "OK"),
        ("18 U.S.C. app. § 999", "UNVERIFIED"),
        ("18 U.S.C. § 922(g) (felon in possession)", "OK"),
        ("15 U.S.C. § 1 (Sherman Act)", "OK"),
        ("17 U.S.C. § 107 (emphasis added)", "OK"),
        ("Fed. R. Evid. 403 (spousal privilege)", "MISMATCH wrong_subject"),
        ("18 U.S.C. § 2442 (fair use)", "MISMATCH wrong_subject"),
        ("Thomas v. Chi. Park Dist., 456 U.S. 305 (1982)", "MISMATCH wrong_name"),
        ("Fed. R. Civ. P. 16.1", "OK"),
        ("Fed. R. App. P. 3.1", "MISMATCH repealed"),
        ("U.S. Const. amend. XVIII", "MISMATCH repealed"),
        ("U.S. Const. art. I, § 8, cl. 19", "MISMATCH no_such_subsection"),
        ("U.S. Const. art. VI, cl. 2", "OK"),
        ("3 C.F.R. § 102.105", "NOT_FOUND reserved"),
        ("14 C.F.R. § 91.3(a)", "OK"),
        # Both were added after the 2015 edition that is held.
        ("14 C.F.R. § 107.3", "UNVERIFIED"),
        ("14 C.F.R. § 91.176", "UNVERIFIED"),
        ("89 Fed. Reg. 9742", "OK"),
        ("Pub. L. 113-67", "OK"),
        ("Pub. L. No. 113-67, div. A, tit. I, § 999(a)", "MISMATCH no_such_subsection"),
        ("09 USC 2", "OK"),
        (f"1 U.S. {'9' * 25}", "UNVERIFIED"),
        ("127 Stat. 1170", "OK"),
        ("McCulloch v. Maryland, 4 Wheat. 316 (1819)", "OK"),
        ("Nat'l Fed'n of Indep. Bus. v. Sebelius, 567 U.S. 519 (2012)", "OK"),
        ("Chevron U.S.A. Inc. v. NRDC, 467 U.S. 837 (1984)", "OK overruled"),
        ("Teague v. Lane, 489 U.S. 288 (1989)", "OK overruled in_part"),
        ("Roe v. Wade, 93 S. Ct. 705 (1973)", "OK overruled"),
        ("As Roe v. Wade held", "OK overruled name_only"),
        ("As Varghese v. China Southern Airlines held", "UNVERIFIED"),
        ("Smith v. United States, 389 U.S. 347 (1967)", "MISMATCH wrong_name"),
        ("Miranda v. California, 384 U.S. 436 (1966)", "UNVERIFIED wrong_name"),
        ("Bailey v. Drexel Furniture Co., 259 U.S. 20 (1922)", "UNVERIFIED wrong_name"),
        ("Lotus Dev. Corp. v. Borland Int'l, Inc., 49 F.3d 807 (9th Cir. 1995)", "MISMATCH wrong_court"),
        (f"{FEIST}, 399 (1991)", "MISMATCH wrong_pin"),
        ("Myers v. Swineford, 1 Alaska 13 (1888)", "OK pin_page"),
        ("Doe v. Roe, 1 Alaska 900 (1902)", "NOT_FOUND"),
        (f'"[T]he sine qua non of copyright is . . . originality." {FEIST} (1991).', "OK"),
        (f'Government "may prohibit the expression of an idea simply because". {JOHNSON}.', "MISMATCH misquoted"),
        (f'Government "may . . . prohibit the expression of an idea simply because". {JOHNSON}.', "MISMATCH misquoted"),
        (f"In {JOHNSON}, the Court held that “the flag may never be burned”.", "MISMATCH misquoted"),
        (f"{JOHNSON} (“the flag may never be burned”).", "MISMATCH misquoted"),
        (f"“Flag burning is the equivalent of an inarticulate grunt or roar.” {JOHNSON}.", "UNVERIFIED not_majority"),
        (f"“Flag burning is the equivalent of an inarticulate grunt.” {JOHNSON} (Rehnquist, C.J., dissenting).", "OK"),
        ("Damages are “not less than $7,500 or more than $30,000”. 17 U.S.C. § 504(c).", "MISMATCH misquoted"),
        ("17 U.S.C. § 107 says “The judicial doctrine of fair use, one of the most”.", "UNVERIFIED quoted_from_notes"),
    ],
)
def test_each_kind_of_error_is_told_apart(library, text, expected):
    assert outcome(library.one(text)) == expected


@pytest.mark.parametrize(
    ("text", "day", "expected"),
    [
        ("17 U.S.C. § 601", "2005-01-01", "OK since_repealed"),
        ("17 U.S.C. § 1501", "2019-01-01", "MISMATCH not_yet_in_force"),
        ("17 U.S.C. § 115(e)", "2015-01-01", "MISMATCH no_such_subsection"),
        ("17 U.S.C. § 115(e)", "2020-01-01", "OK"),
        ("17 U.S.C. § 9999", "2005-01-01", "NOT_FOUND"),
        ("17 U.S.C. § 26", "1950-01-01", "UNVERIFIED"),
        ("28 U.S.C. § 1257(3)", "1966-06-13", "UNVERIFIED no_such_subsection amended_since"),
        ("Roe v. Wade, 410 U.S. 113 (1973)", "2000-01-01", "OK since_overruled"),
        ("Dobbs v. Jackson Women's Health Org., 142 S. Ct. 2228", "2000-01-01", "OK not_yet_decided"),
    ],
)
def test_a_date_asks_for_the_law_of_that_day(library, text, day, expected):
    assert outcome(library.one(text, date=day)) == expected


def test_law_in_force_on_either_date_is_accepted_and_the_note_says_which(library):
    citation = library.one("17 U.S.C. § 1501", date="2019-01-01", other_date="2024-01-01")
    assert citation["verdict"] == "OK"
    assert "law of 2024-01-01, not of 2019-01-01" in citation["note"]


def test_a_page_of_the_statutes_at_large_must_be_in_the_law_cited(library):
    citations = library.verify("Pub. L. 113-67, § 101, 127 Stat. 1166; Pub. L. 113-67, 127 Stat. 555")
    assert list(map(outcome, citations)) == ["OK", "OK", "OK", "MISMATCH wrong_law"]


def test_an_altered_quotation_is_shown_beside_the_real_words(library):
    note = library.one(f'Government "may prohibit the expression of an idea simply because". {JOHNSON}.')["note"]
    assert "reads “may not prohibit the expression of an idea simply because”" in note


def test_an_empty_library_confirms_nothing_and_refutes_nothing(empty):
    citations = [citation for row in ROWS for citation in empty.verify(row["text"])]
    assert {citation["verdict"] for citation in citations} == {"UNVERIFIED"}


def test_no_case_that_the_court_found_invented_in_mata_is_ok(library, shared):
    findings = json.loads((shared / "data/us/filings/mata_v_avianca_findings.json").read_text("utf-8"))["citations"]
    made_up = [each for each in findings if each["court_finding"].startswith("does_not_exist")]
    assert [library.one(f"{each['case_name']}, {each['cite']}")["verdict"] for each in made_up] == ["UNVERIFIED"] * 7


def test_real_opinions_are_contradicted_only_where_they_are_wrong(library, shared):
    citations = [citation for _, _, text in opinions(shared / "data/us/cases") for citation in library.verify(text)]
    contradicted = [
        (each["normalized"], *each["flags"]) for each in citations if each["verdict"] in ("MISMATCH", "NOT_FOUND")
    ]
    assert len(citations) > 4000
    # Ker is of 1963; Lotus drops "manuscripts" from its quotation; the copy of Griswold has 291 U.S. 7 for 97.
    assert sorted(contradicted) == [
        ("17 U.S.C. § 101", "misquoted"),
        ("291 U.S. 7", "wrong_name"),
        ("374 U.S. 23", "wrong_year"),
    ]
