import gzip
import io
import re
import shutil
import tarfile
import zipfile

import pytest

from tests.us import invented
from tools_gateway.assembly import open_library
from tools_gateway.library.fetching import fetch, find_collection
from tools_gateway.registry import ToolError
from tools_gateway.us.outline import outline
from tools_gateway.us.places import Place
from tools_gateway.us.store.provisions import held_at


@pytest.fixture
def data(shared):
    return shared / "data/us"


@pytest.fixture
def title_9(data, tmp_path):
    with tarfile.open(data / "usc/markdown/119-68not60/title-09.tar.xz") as archive:
        archive.extractall(tmp_path / "code", filter="data")
    return tmp_path / "code"


def verdicts(desk, text):
    return [citation["verdict"] for citation in desk.verify(text)]


def zipped(name, content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


def download(desk, name):
    library = open_library(desk.config)
    return fetch(library, find_collection(library, name), desk.config)


def test_the_holdings_say_what_is_complete(library):
    held = {line["name"]: (line["provisions"], line["note"]) for line in library("library_holdings")["holdings"]}
    assert (
        held["U.S. Code title 17, release 117-80"]
        == held["U.S. Code title 17, release 119-68not60"]
        == (153, "complete")
    )
    assert held["Fed. R. Evid., as amended to 2025-12-01"] == (69, "complete")
    assert held["1 C.F.R., eCFR as of 2022-12-29"] == (288, "complete")
    assert held["14 C.F.R., annual edition as of 2015-01-01"][1] == "not known to be complete"
    assert [note for name, (_, note) in held.items() if re.search(r"title \d+, release 119", name)] == ["complete"] * 12


def test_what_holds_no_law_is_named_and_skipped(empty, data):
    report = empty.take(data / "README.md", data / "filings", data / "constitution")
    assert [each.name.rpartition("/")[2] for each in report.skipped] == ["README.md", "mata_v_avianca_findings.json"]
    assert report.provisions == 35


def test_subsections_inferred_from_flat_text_are_those_of_the_official_markup(library, data):
    xml = gzip.decompress((data / "usc/uslm/usc17@117-80.xml.gz").read_bytes()).decode()
    official = set(re.findall(r'identifier="/us/usc/t17/s(\w+)/([\w/]+)"', xml))
    with open_library(library.config).reading() as db:
        versions = {section: held_at(db, Place("usc", "17", section)).versions for section in dict(official)}
    texts = {section: next(v.text for v in held if "117-80" in v.edition.label) for section, held in versions.items()}
    missed = [
        (section, path)
        for section, path in official
        if tuple(path.split("/")) not in outline(texts[section], "usc").paths
    ]
    assert len(official) > 2500
    # Each of these hangs from a sentence that follows a list, which flat text does not show.
    assert sorted(missed) == [("110", "A"), ("110", "B"), ("801", "b/2/A/I"), ("801", "b/2/A/II")]


def test_an_unpacked_title_is_complete_and_a_part_of_one_is_not(empty, title_9):
    last = next(title_9.glob("*/chapter-04*"))
    aside = shutil.move(last, title_9.parent / "aside")
    empty.take(title_9)
    assert verdicts(empty, "9 U.S.C. § 2; 9 U.S.C. § 401; 9 U.S.C. § 17") == ["OK", "UNVERIFIED", "UNVERIFIED"]
    shutil.move(aside, last)
    empty.take(title_9)
    assert verdicts(empty, "9 U.S.C. § 2; 9 U.S.C. § 401; 9 U.S.C. § 17") == ["OK", "OK", "NOT_FOUND"]


def test_a_corrected_file_replaces_its_earlier_copy_in_text_and_in_search(empty, title_9):
    empty.take(title_9)
    section = next(title_9.glob("*/*/sec-*02.md"))
    number = re.search(r"§(\d+)", section.read_text("utf-8"))[1]
    section.write_text(f"### §{number}. Zeppelins\n\nAirships are arbitrable.\n", "utf-8")
    assert empty.take(title_9).added == 1
    assert [each["citation"] for each in empty("search_law", query="airships")["results"]] == [f"9 U.S.C. § {number}"]
    assert empty("get_law_text", title=9, section=number)["notes"] == []


def test_an_old_edition_cannot_refute_a_newer_section(empty, data):
    empty.take(data / "usc/uslm/usc17@113-31.xml.gz")
    assert verdicts(empty, "17 U.S.C. § 1501; 17 U.S.C. § 9999") == ["UNVERIFIED", "NOT_FOUND"]
    assert verdicts(empty, "17 U.S.C. § 115(e); 17 U.S.C. § 115(z)") == ["UNVERIFIED", "MISMATCH"]


def test_an_excerpt_of_a_title_refutes_nothing(empty, shared):
    empty.take(shared / "data/us-responses/olrc/usc16-slice-119-102not101.xml")
    assert verdicts(empty, "16 U.S.C. § 45f; 16 U.S.C. § 1531") == ["OK", "UNVERIFIED"]


def test_a_file_that_is_cut_short_changes_nothing(empty, data, tmp_path):
    whole = gzip.decompress((data / "usc/uslm/usc09@113-31.xml.gz").read_bytes())
    (tmp_path / "usc09.xml").write_bytes(whole[: whole.index(b"<section", len(whole) // 2)])
    assert "cut short" in empty.take(tmp_path / "usc09.xml").skipped[0].reason
    assert verdicts(empty, "9 U.S.C. § 1") == ["UNVERIFIED"]


def test_a_table_saved_by_a_spreadsheet_is_read(empty, data, tmp_path):
    table = (data / "citator/conan_overruled_supplement.csv").read_text("utf-8").replace('","', '";"')
    (tmp_path / "table.csv").write_bytes(f"Overruled cases\n\n{table}\n;;;;\n".replace("\n", "\r\n").encode("utf-16"))
    empty.take(tmp_path / "table.csv")
    assert empty.one("Roe v. Wade, 410 U.S. 113 (1973)")["flags"] == ["overruled"]


def test_a_title_is_fetched_from_the_link_on_the_download_page(online, server, data):
    xml = gzip.decompress((data / "usc/uslm/usc09@113-31.xml.gz").read_bytes())
    server.on("^/olrc/download.html", '<a href="download/xml_usc09@113-31.zip">9</a> <a href="xml_usc19@113-31.zip">')
    server.on("^/olrc/download/xml_usc09@113-31.zip", zipped("usc09.xml", xml))
    assert download(online, "usc-9").provisions == 31
    with pytest.raises(ToolError, match="has no link"):
        download(online, "usc-26")


def test_the_rules_and_the_popular_names_are_fetched(online, server):
    server.on("^/olrc/download.html", '<a href="/olrc/xml_usc28a@119-134.zip">')
    server.on("^/olrc/xml_usc28a", zipped("usc28a.xml", invented.RULES_XML))
    server.on("^/olrc/popularnames/", invented.POPULAR_NAMES)
    assert download(online, "us-rules").provisions == 1
    assert online("get_law_text", citation="Fed. R. Civ. P. 1(a)")["text"] == "(a) These rules govern."
    download(online, "us-popular-names")
    assert online("list_popular_names", query="SCRA")["names"][0]["citation"] == "50 U.S.C. § 3901"


def test_a_fetched_volume_is_complete(online, server, data):
    server.on("^/cap/alaska/1.zip", (data / "cases/cap/alaska-1.tar.xz").read_bytes())
    download(online, "cap-alaska-1")
    text = "Myers v. Swineford, 1 Alaska 10; Doe v. Roe, 1 Alaska 900"
    assert [citation["verdict"] for citation in online.verify(text, local_only=True)] == ["OK", "NOT_FOUND"]


def test_a_missing_authority_names_the_collection_that_supplies_it(empty):
    wanted = ["17 U.S.C. § 107", "Fed. R. Crim. P. 29", "Miranda v. Arizona, 384 U.S. 436 (1966)", "2020 WL 1"]
    assert empty("find_supplies", citations=wanted)["collections"] == [
        *("us-supreme-court-index", "us-overruled", "usc-17", "us-criminal-rules", "cap-us-384")
    ]
