import gzip
import io
import json
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.library.support import LIFTS, LIFTS_REVISED, Desk, moot, tar_of
from tools_gateway.library.importing import import_paths, import_sources
from tools_gateway.library.sources import Source, walk
from tools_gateway.registry import ToolError

OPENING = """import os, pathlib, sys
from tools_gateway.assembly import GatewayConfig, build_gateway, open_library
config = GatewayConfig(pathlib.Path(sys.argv[1]))
"""
PARKS = LIFTS.replace("电梯", "公园")


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path / "home")


def test_archives_are_opened_by_content_however_they_nest(tmp_path):
    inner = io.BytesIO()
    with zipfile.ZipFile(inner, "w") as archive:
        archive.writestr("法规/a.txt.gz", gzip.compress(b"one"))
        archive.writestr("__MACOSX/._a.txt", b"litter")
    (tmp_path / "download").write_bytes(tar_of({"top/inner.zip": inner.getvalue(), "top/b.txt": "two"}))
    found = {source.name.removeprefix(tmp_path.as_posix()): source.data for source in walk([tmp_path])}
    assert found == {"/download/top/inner.zip/法规/a.txt": b"one", "/download/top/b.txt": b"two"}


def test_importing_twice_changes_nothing(desk):
    assert desk.add(LIFTS).provisions == 4
    before = desk.dump()
    again = desk.add(LIFTS)
    assert (again.added, again.unchanged) == (0, 1)
    assert desk.dump() == before


def test_an_unreadable_file_is_named_with_its_remedy_and_the_rest_goes_in(desk, tmp_path):
    folder = tmp_path / "laws"
    folder.mkdir()
    (folder / "a.doc").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600))
    (folder / "b.tar.gz").write_bytes(tar_of({"x.txt": PARKS * 50})[:200])
    (folder / "c.txt").write_text(LIFTS, "gb18030")
    (folder / "d.txt").write_text("借款合同\n第一条 甲方借给乙方十万元。\n第二条 年利率为百分之五。", "utf-8")
    report = import_paths(desk.library, [folder])
    reasons = {skipped.name.removeprefix(folder.as_posix())[1]: skipped.reason for skipped in report.skipped}
    assert report.added == 1
    assert "save it as .docx" in reasons["a"]
    assert "cut short" in reasons["b"]
    assert "title" in reasons["d"]


def test_a_file_that_fails_halfway_leaves_none_of_itself(desk):
    rows = [
        {"title": "云杉市公园管理条例", "text": PARKS},
        {"title": "云杉市养犬条例", "text": "…", "effective_date": "soon"},
    ]
    report = desk.add("\n".join(json.dumps(row, ensure_ascii=False) for row in rows), name="laws.jsonl")
    assert "Record 2 has 'soon' as its effective_date" in report.skipped[0].reason
    assert desk.call("library_holdings")["holdings"] == []


def test_an_interrupted_import_leaves_the_library_as_it_was(desk):
    desk.add(LIFTS)
    before = desk.dump()

    def sources():
        yield Source("parks.txt", PARKS.encode())
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        import_sources(desk.library, sources())
    assert desk.dump() == before


def test_a_process_that_dies_after_indexing_leaves_the_library_as_it_was(desk):
    desk.add(LIFTS)
    before = desk.dump()
    script = (
        f"{OPENING}from tools_gateway.library.importing import Source, import_sources\n"
        f"source = Source('revised.txt', {LIFTS_REVISED.encode()!r})\n"
        "import_sources(open_library(config), [source], before_commit=lambda *_: os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", script, desk.config.home], check=False).returncode == 9
    assert desk.dump() == before
    assert "每15日" in desk.search("保养电梯")["results"][0]["content"]
    assert desk.add(LIFTS_REVISED).added == 1


def test_a_reader_is_not_held_up_by_an_import_and_sees_none_of_it_until_it_commits(desk):
    desk.add(LIFTS)
    seen = []
    look = lambda *_: seen.append(desk.search("保养电梯")["results"][0]["content"])  # noqa: E731
    import_sources(desk.library, [Source("revised.txt", LIFTS_REVISED.encode())], before_commit=look)
    look()
    assert ["每15日" in seen[0], "每10日" in seen[1]] == [True, True]


def test_processes_that_import_together_both_succeed_and_a_running_one_sees_it(desk, tmp_path):
    assert "holds no PRC statutes" in desk.search("保养")["notes"][0]
    for name, text in (("lifts.txt", LIFTS), ("parks.txt", PARKS)):
        (tmp_path / name).write_text(text, "utf-8")
    with ThreadPoolExecutor() as pool:
        runs = list(
            pool.map(lambda name: moot(desk.config.home, "law", "import", name, "--json"), tmp_path.glob("*.txt"))
        )
    assert [json.loads(run.stdout)["added"] for run in runs] == [1, 1]
    assert {hit["law"] for hit in desk.search("保养")["results"]} == {"云杉市电梯管理条例", "云杉市公园管理条例"}


def test_a_lost_or_outdated_index_is_built_again(desk):
    desk.add(LIFTS)
    shutil.rmtree(desk.library.directory / "prc-statutes")
    assert desk.search("保养电梯")["results"][0]["article"] == "第二条"
    with desk.library.writing() as db:
        db.execute("UPDATE prc_generations SET format = -1")
    assert desk.search("保养电梯")["results"][0]["article"] == "第二条"


def test_a_library_from_a_later_release_is_refused_not_altered(desk):
    with desk.library.writing() as db:
        db.execute("UPDATE formats SET version = 999 WHERE shelf = 'prc'")
    with pytest.raises(ToolError, match="later Moot"):
        Desk(desk.config.home).search("电梯")


def test_the_command_names_a_missing_path(tmp_path):
    run = moot(tmp_path, "law", "import", tmp_path / "absent.txt")
    assert (run.returncode, run.stdout) == (2, "")
    assert "absent.txt" in run.stderr


def test_chinese_is_printed_whatever_the_terminal_s_encoding(desk):
    desk.add(LIFTS)
    run = moot(desk.config.home, "law", "search", "保养电梯", PYTHONIOENCODING="cp1252")
    assert run.stdout.startswith("《云杉市电梯管理条例》第二条")


def test_the_command_speaks_the_language_of_the_locale(tmp_path):
    run = moot(tmp_path, "law", "import", tmp_path / "absent.txt", LC_MESSAGES="zh_CN.UTF-8")
    assert run.stderr.startswith("没有这个文件或文件夹")
