"""Mistakes in a brief that must not pass for verified, or for merely out of reach."""

import re

import pytest

BEDROCK = (
    "If there is a bedrock principle underlying the First Amendment, it is that the government may {} the expression "
    "of an idea simply because society finds the idea itself offensive or disagreeable."
)
JOHNSON = "Texas v. Johnson, 491 U.S. 397, {} (1989)."
FAIR_USE = "the fair use of a copyrighted work, including such use by reproduction in copies or {}"


@pytest.mark.parametrize(
    ("text", "verdict", "flags"),
    [
        # Block quotations
        (f"The Court held:\n\n    {BEDROCK.format('not prohibit')}\n\n{JOHNSON.format(414)}", "OK", []),
        (f"The Court held:\n\n> {BEDROCK.format('prohibit')}\n\n{JOHNSON.format(414)}", "MISMATCH", ["misquoted"]),
        (f"17 U.S.C. § 107 provides:\n\n{FAIR_USE.format('phonorecords')}", "OK", []),
        (f"17 U.S.C. § 107 provides:\n\n{FAIR_USE.format('videos')}", "UNVERIFIED", ["misquoted"]),
        (f"Our position is this:\n\n{BEDROCK.format('ban')}\n\n{JOHNSON.format(414)}", "UNVERIFIED", ["misquoted"]),
        (
            f"Our position is this:\n\n{'We win, ' * 6}today.\n\n{JOHNSON.format(414)}",
            "UNVERIFIED",
            ["quotation_unconfirmed"],
        ),
        (f"The Court held:\n{BEDROCK.format('not prohibit')}\n{JOHNSON.format(414)} So too here.", "OK", []),
        (f"The Court held:\n{BEDROCK.format('prohibit')}\n{JOHNSON.format(414)}", "UNVERIFIED", ["misquoted"]),
        # The page of a quotation
        (f"“{BEDROCK.format('not prohibit')}” {JOHNSON.format(402)}", "UNVERIFIED", ["other_page"]),
        # Figures
        ("17 U.S.C. § 507(b) (five-year statute of limitations)", "UNVERIFIED", ["figure_differs"]),
        ("17 U.S.C. § 507(b) (3-year limitations period)", "OK", []),
        ("28 U.S.C. § 1332(a) ($50,000 amount in controversy)", "UNVERIFIED", ["figure_differs"]),
        ("28 U.S.C. § 1332(d)(2) ($5 million in controversy)", "OK", []),
        ("42 U.S.C. § 2000e-5(e)(1) (180 days or 300 days to file)", "OK", []),
        # Out of its time
        ("Lopez v. Metro Transit, 999 F.3d 100 (2d Cir. 1985)", "UNVERIFIED", ["implausible"]),
        ("Hart v. Vale, 1450 F.2d 12 (2d Cir. 1991)", "UNVERIFIED", ["implausible"]),
        ("Doe v. Roe, 812 U.S. 44 (2019)", "UNVERIFIED", ["implausible"]),
        ("Reyes v. Ward, 530 U.S. 1001 (1962)", "UNVERIFIED", ["implausible"]),
        ("Ames v. Bell, 90 F.4th 10 (9th Cir. 2041)", "UNVERIFIED", ["implausible"]),
        ("Pub. L. No. 150-12", "UNVERIFIED", ["implausible"]),
        ("250 Fed. Reg. 100", "UNVERIFIED", ["implausible"]),
        ("Muldrow v. City of St. Louis, 601 U.S. 346 (2024)", "UNVERIFIED", []),
        # A real name does not vouch for a reporter that does not exist
        ("Miranda v. Arizona, 45 F.5th 100 (1966)", "UNVERIFIED", ["implausible"]),
        ("Miranda v. Arizona, 12 Ruritania Rep. 100 (1966)", "UNVERIFIED", []),
    ],
)
def test_the_verdict_and_its_flags(library, text, verdict, flags):
    found = library.verify(text)[-1]
    assert (found["verdict"], found["flags"]) == (verdict, flags)
    if "implausible" in flags:
        assert not re.search("[a-z]+ [a-z]+ ", found["note"].into("zh"))


@pytest.mark.parametrize(
    ("before", "plaintiff"),
    [
        ("", "Chevron, U.S.A., Inc."),
        ("", "St. Mary's Honor Ctr."),
        ("Your Honor ", "Ashcroft"),
        ("TABLE OF AUTHORITIES\nCases\n", "Ashcroft"),
        ("ARGUMENT\n", "Ashcroft"),
    ],
)
def test_a_caption_is_read_whole_and_no_further(empty, before, plaintiff):
    assert empty.one(f"{before}{plaintiff} v. Doe, 556 U.S. 662 (2009)")["plaintiff"] == plaintiff
