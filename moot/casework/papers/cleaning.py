"""A document's lines without what typing or printing adds: line numbers, page numbers, and the box of a caption."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tools_gateway.papers import PagedText

VERSUS = re.compile(r"(?i)[-–—\s]*(?:vs?\.?|versus|against)[-–—\s]*")
RULE = re.compile(r"[\s|:+│├┌└┼┬┴┤┐┘╔╚╠╬╗╝╣╦╩]*(?:[-=*_~—─━═]{3,}[\s|:+│├┌└┼┬┴┤┐┘╗╝╣╦╩╬]*)+[xX/)]?")
_COUNTED = re.compile(r"\s{0,8}(\d{1,4})(?:\s?[|│]|(?=\s)|$)")
_FURNITURE = re.compile(
    r"(?i)[-–—\[\s]*(?:page \d{1,4}(?: of \d{1,4})?|第\s*\d{1,4}\s*页[\s,，/]*(?:共\s*\d{1,4}\s*页)?)[-–—\]\s]*"
    r"|[-–—] ?\d{1,4} ?[-–—]|/ ?/ ?/?|case \S+ +doc(?:ument)?\b.*filed .*|.{3,120}(?:\.{4,}|…{2,}|(?: \.){4,}) ?\d{1,4}"
    r"|.{0,80}\S\s+[-–—|]?\s*page \d{1,4}(?: of \d{1,4})?|```\w*"
)
_SIDE_RULE = re.compile(r"(?:^|(?<=[\s,.]))[)§|│\]}*](?=\s|$)|(?:^\s*|\s\s):(?=\s|$)")
_ROLES = re.compile(r"(?i)(?:(?:plaintiff|defendant|petitioner|respondent|(?:cross-)?appell(?:ant|ee))s?[-–/ ]*)+[,.]?")
_GAP = re.compile(r"(?<=\S)(?: {4,}|\s*\t\s*)(?=\S)")
_RUN, _CAPTION = 8, 16


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    page: int
    line: int
    alone: bool = False
    """It is part of a caption, and never runs on."""


def lines_of(document: PagedText) -> list[Line]:
    lines = [Line(t, page, at) for page, texts in enumerate(document.pages, 1) for at, t in enumerate(texts, 1)]
    if document.name.lower().endswith(".csv"):
        return list(_rows(lines))
    lines = _without_feet([each for each in _uncounted(lines) if not _FURNITURE.fullmatch(each.text.strip()[:200])])
    return list(_unboxed(lines))


def _rows(lines: list[Line]) -> Iterator[Line]:
    """Of a spreadsheet, each at the line where it begins. Excel parts cells by semicolons in much of the world."""
    head = "".join(each.text for each in lines[:3])
    reader, at = csv.reader((f"{each.text} " for each in lines), delimiter=max(",;\t", key=head.count)), 0
    try:
        for row in reader:
            yield replace(lines[at], text=" | ".join(cell.strip() for cell in row))
            at = reader.line_num
    except csv.Error:  # A cell longer than any spreadsheet holds: the rest is read as text.
        yield from lines[at:]


def _uncounted(lines: list[Line]) -> list[Line]:
    """A long run of lines that each begin with the next number is a count of lines, unless they are a table's rows."""
    runs: list[list[tuple[int, re.Match[str]]]] = []
    for at, line in enumerate(lines):
        if found := _COUNTED.match(line.text):
            near = runs and at - runs[-1][-1][0] <= 12 and int(found[1]) in (1, int(runs[-1][-1][1][1]) + 1)
            if near:
                runs[-1].append((at, found))
            elif not (runs and len(runs[-1]) >= _RUN and at - runs[-1][-1][0] == 1):
                runs.append([(at, found)])
    cleaned = list(lines)
    for run in (each for each in runs if len(each) >= _RUN):
        rests = [lines[at].text[found.end() :] for at, found in run]
        unasked = (re.sub(r"^\s*[QA][.:]?\s+", "", rest) for rest in rests)
        if sum(bool(re.search(r"\S(?: ?[|│] ?|\t| {2,})[^\s)]", rest)) for rest in unasked) < 0.7 * len(rests):
            for (at, _), rest in zip(run, rests, strict=True):
                cleaned[at] = replace(lines[at], text=rest.rstrip())
    return cleaned


def _without_feet(lines: list[Line]) -> list[Line]:
    """Drops a line that ends several pages, and a bare number at the end of one."""
    last = {each.page: each for each in lines if each.text.strip()}
    shapes = Counter(re.sub(r"\d+", "0", each.text.strip()) for each in last.values())
    feet = {
        id(each)
        for each in last.values()
        if shapes[shape := re.sub(r"\d+", "0", each.text.strip())] > 1 and not shape.endswith((".", "。"))
    }
    return [each for each in lines if id(each) not in feet]


def _unboxed(lines: list[Line]) -> Iterator[Line]:
    """The left side of each caption, and then its right."""
    boxed: set[int] = set()
    for at, line in enumerate(lines):
        if len(line.text) < 160 and VERSUS.fullmatch(_sides(line.text)[0].strip("*_ ")):
            for step in (-1, 1):
                for near in range(at, max(-1, min(len(lines), at + step * _CAPTION)), step):
                    left = _sides(lines[near].text)[0]
                    if len(left) > 64 and len(re.findall(r"\b[a-z]{2,}", left)) > 7:
                        break
                    boxed.add(near)
                    if step < 0 and re.search(r"(?i)\bcourt\b", left):
                        break
                    if step > 0 and re.search(r"(?i)(?:defendant|respondent|appellee)s?(?:\W*\.\W*)?$", left):
                        ruled = range(near + 1, min(len(lines), near + 8))
                        boxed.update(each for each in ruled if not _sides(lines[each].text)[0])
                        break
    waiting: list[Line] = []
    for at, line in enumerate(lines):
        if at in boxed:
            left, right = _sides(line.text)
            yield replace(line, text=left, alone=True)
            if left and _ROLES.fullmatch(right):  # A role stays with the name that it stands beside.
                yield replace(line, text=right, alone=True)
            elif right:
                waiting.append(replace(line, text=right, alone=True))
        else:
            yield from (*waiting, line)
            waiting = []
    yield from waiting


def _sides(text: str) -> tuple[str, str]:
    text = text.strip().removeprefix("| ").removesuffix(" |") if text.count("|") > 1 else text
    for found in _SIDE_RULE.finditer(text):
        before = text[: found.start()]
        section = found[0] == "§" and re.match(r" \d", text[found.end() :]) and not before.endswith("  ")
        if before.count("(") <= before.count(")") and not section:
            return before.strip(), text[found.end() :].strip(" |)\t")
    left, *right = _GAP.split(text.strip(), 1)
    return left, "".join(right)
