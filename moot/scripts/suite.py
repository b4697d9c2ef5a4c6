"""Runs script files, and reports on them as JUnit XML."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from court_engine.language.meaning import Meaning
from moot.case_library import CaseLibrary, read_text
from moot.scripts.model import ScriptFile
from moot.scripts.player import Played, play_script
from moot_base.datafile import Document, FileProblems
from moot_base.errors import NotFoundError

NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Result:
    file: Path
    name: str
    played: Played


def run_file(path: Path, cases: CaseLibrary, meaning: Callable[[str], Meaning], only: str = "") -> Iterator[Result]:
    try:
        document = Document(str(path), read_text(path))
        file = document.accept(document.validate(ScriptFile))
        playable = cases.find(file.case, path.parent)
    except (FileProblems, NotFoundError) as error:
        yield Result(path, "the file can be read", Played(differences=str(error).splitlines()))
        return
    for script in file.scripts:
        if only in script.name:
            yield Result(path, script.name, play_script(playable, script, meaning(playable.procedure.language)))


def junit(results: Sequence[Result]) -> bytes:
    failures = sum(bool(result.played.differences) for result in results)
    suite = ElementTree.Element("testsuite", name="moot scenarios", tests=str(len(results)), failures=str(failures))
    for result in results:
        case = ElementTree.SubElement(suite, "testcase", classname=result.file.stem, name=NOT_XML.sub("", result.name))
        if differences := [NOT_XML.sub("", each) for each in result.played.differences]:
            ElementTree.SubElement(case, "failure", message=differences[0]).text = "\n".join(differences)
    xml: bytes = ElementTree.tostring(suite, encoding="utf-8", xml_declaration=True)
    return xml
