"""Short briefs in every format, each with one thing in it that a checker could wrongly pass or wrongly accuse."""

import json
from datetime import date
from pathlib import Path

import pytest
from typer.testing import CliRunner

from moot.cli import app
from tests.library.support import Desk
from tools_gateway.citations.statements import StatementReader
from tools_gateway.prc.verifier import check_citations

CHECKS = Path(__file__).with_name("checks")
BRIEFS = [
    ("footnote-quote.docx", 1, "MISMATCH misquoted"),
    ("indented-quote.docx", 1, "MISMATCH misquoted"),
    ("next-sentence-quote.txt", 3, "UNVERIFIED quotation_unconfirmed"),
    ("bracket-changes-sense.txt", 1, "MISMATCH misquoted"),
    ("negation-cut-off.txt", 3, "UNVERIFIED negation_omitted"),
    ("name-shares-a-word.txt", 3, "UNVERIFIED wrong_name"),
    ("name-apart.txt", 3, "OK name_only; UNVERIFIED wrong_name"),
    ("name-at-page.txt", 1, "OK; MISMATCH wrong_pin misquoted"),
    ("second-pin.txt", 1, "MISMATCH wrong_pin"),
    ("quote-on-other-page.txt", 3, "UNVERIFIED other_page"),
    ("false-dissent.txt", 3, "UNVERIFIED wrong_opinion pin_unchecked"),
    ("state-law-unseen.txt", 3, "UNVERIFIED; UNVERIFIED; OK"),
    ("section-of-act-unseen.txt", 1, "NOT_FOUND; OK"),
    ("id-wrong-antecedent.txt", 3, "OK; OK; UNVERIFIED"),
    ("full-width-us.txt", 1, "NOT_FOUND"),
    ("companion-case.txt", 3, "UNVERIFIED wrong_name"),
    ("garbled-font.pdf", 3, "OK"),
    ("altchunk.docx", 1, "OK; NOT_FOUND"),
    ("page-break-footnote.pdf", 0, "OK pin_unchecked"),
    ("superscript-glued.docx", 0, "OK"),
    ("two-columns.pdf", 1, "OK pin_unchecked; NOT_FOUND; OK"),
    ("double-struck.pdf", 1, "OK; NOT_FOUND"),
    ("prc-appended-article.txt", 1, "MISMATCH misquoted"),
    ("prc-paraphrase-unflagged.txt", 3, "UNVERIFIED figure_differs"),
    ("prc-note-shows-wrong-sentence.txt", 1, "MISMATCH misquoted"),
    ("prc-transitional.txt", 0, "OK; OK; OK"),
    (
        "prc-wrong-content.txt",
        3,
        "UNVERIFIED figure_differs; UNVERIFIED content_differs; UNVERIFIED figure_differs; UNVERIFIED renumbered",
    ),
]


@pytest.fixture
def verify(request):
    def command(path):
        home = request.getfixturevalue("prc_home" if path.name.startswith("prc") else "us_home")
        run = CliRunner().invoke(app, ["verify", str(path), "--json"], env={"MOOT_HOME": str(home)})
        citations = json.loads(run.stdout)["citations"]
        return run.exit_code, "; ".join(" ".join([each["verdict"], *each["flags"]]) for each in citations)

    return command


@pytest.mark.parametrize(("name", "code", "verdicts"), BRIEFS, ids=[each[0] for each in BRIEFS])
def test_a_brief(verify, name, code, verdicts):
    assert verify(CHECKS / name) == (code, verdicts)


def test_a_stamped_scan_is_read_or_reported_as_unread(verify):
    assert verify(CHECKS / "stamped-scan.pdf") in [(1, "OK; NOT_FOUND"), (3, "OK")]


def test_a_block_belongs_to_the_heading_above_it_and_not_to_the_one_below(verify, tmp_path):
    (path := tmp_path / "memo.md").write_text(
        "**17 U.S.C. § 507(b), Limitations**\n\n> No civil action shall be maintained under the provisions of this "
        "title unless it is commenced within three years after the claim accrued.\n\n**17 U.S.C. § 107, Fair use**",
        "utf-8",
    )
    assert verify(path) == (0, "OK; OK")


@pytest.mark.parametrize("name", ["import-radicals.txt", "import-two-line-title.txt"])
def test_a_regulation_copied_from_a_pdf_keeps_its_title_articles_and_dates(tmp_path, name):
    (desk := Desk(tmp_path)).add((CHECKS / name).read_bytes())
    found = [desk.verify("《青岚市公共自行车管理办法》第四条", date(2022, month, 1))[0] for month in (4, 5)]
    assert [each.verdict for each in found] == ["MISMATCH", "OK"]


class Reading:
    """Stands in for the entailment model, and always finds the same."""

    def __init__(self, supports):
        self.supports, self.contradicts = supports, 1 - supports

    def judge(self, language, pairs):
        return [self] * len(pairs)


@pytest.mark.parametrize(
    ("text", "supports", "flag"),
    [
        ("《民法典》第667条规定，借款合同是贷款人向借款人借款。", 0, "content_differs"),
        ("根据《民法典》第670条，预扣的利息不计入本金。", 0, "statement_checked"),
        ("《民法典》第670条规定，出借人放款时不能先扣利息。", 0.5, "paraphrase_unchecked"),
        ("《民法典》第585条规定，违约金不得调整。", 1, "paraphrase_unchecked"),
    ],
)
def test_the_reading_model_is_believed_only_where_the_words_bear_it_out(prc_home, text, supports, flag):
    (found,) = check_citations(Desk(prc_home).library, text, None, StatementReader(Reading(supports), "zh"))
    assert found.flags == (flag,)
