"""From the lines of an instrument to its provisions."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tools_gateway.prc.importing.lines import Line
from tools_gateway.prc.numerals import NUMBER, NUMERAL, ArticleNumber, to_int
from tools_gateway.prc.provisions import ITEM, SUB_ITEM, Provision

HEAD = re.compile(rf"第 ?({NUMBER}) ?条(?:之({NUMBER})(?= |[^十百]))?( ?)")
DIVISION = re.compile(rf"第 ?{NUMBER} ?(分编|编|章|节|部分)[^。；，]{{0,45}}$|(?:总|分|附|序) ?[则言]$")
CONTENTS = re.compile(r"目 ?录$")
_ANNEX = re.compile(rf"附 ?(?:[件表录图] ?{NUMBER}?)?(?:[：: ].*)?$")
_POINTS = (re.compile(rf"({NUMERAL}{{1,4}})、 ?"), re.compile(r"(\d{1,3}) ?[.．、](?!\d) ?"))
# What follows 第X条 when a wrapped line happens to begin with a cross-reference.
_REFERS = re.compile(rf"[、，。；）)]|第{NUMBER}[款项条]|的|规定的|以及|和第|至第|或者|所[称列规]|中的|修改为|改为")
_BARE_HEADING = re.compile(r"(?:1\. )?[一-鿿、]{2,24}")
_SENTENCE_ENDS = tuple("。：；！？”:;!?|.")
_LEVELS = {"编": 1, "部分": 1, "分编": 2, "章": 3, "节": 4}
LONGEST_PASSAGE = 1500


class Head(NamedTuple):
    line: int
    number: ArticleNumber
    label: str
    end: int
    """Where the text begins in its line."""
    certain: bool = True


def article_heads(lines: Sequence[Line]) -> tuple[list[Head], int | None]:
    """The lines that begin articles, and the line at which the numbering starts again from one, if it does."""
    heads: list[Head] = []
    for at, line in enumerate(lines):
        if (match := HEAD.match(line.text)) and not _REFERS.match(line.text, match.end()):
            number = ArticleNumber(to_int(match[1]), to_int(match[2] or "0"))
            certain = bool(match[3]) or match.end() == len(line.text)
            if number == (1, 0) and certain and len(heads) > 1 and heads[-1].number > number:
                if any(lines[head.line].text.endswith(_SENTENCE_ENDS) for head in heads):
                    return _in_sequence(heads), at
                heads = []  # Those were a table of contents.
            heads.append(Head(at, number, match[0].replace(" ", ""), match.end(), certain))
    return _in_sequence(heads), None


def _follows(earlier: ArticleNumber, later: ArticleNumber) -> bool:
    return later in ((earlier.number + 1, 0), (earlier.number, earlier.insert + 1))


def _in_sequence(heads: list[Head]) -> list[Head]:
    """The best rising run of heads: the others are quotations or cross-references."""
    if all(_follows(a.number, b.number) for a, b in pairwise(heads)):
        return heads if len(heads) > 1 or all(head.certain or head.number == (1, 0) for head in heads) else []
    best: list[tuple[int, int]] = []
    for at, head in enumerate(heads):
        own = 1 if head.certain else -1
        runs = [
            (best[before][0] + own + 3 * _follows(heads[before].number, head.number), before)
            for before in range(max(0, at - 50), at)
            if heads[before].number < head.number
        ]
        best.append(max([*runs, (own + 3 * (head.number == (1, 0)), -1)]))
    at = max(range(len(heads)), key=lambda index: best[index][0])
    run: list[Head] = []
    while at >= 0 and (run or best[at][0] > 0):
        run.append(heads[at])
        at = best[at][1]
    return run[::-1]


def point_heads(lines: Sequence[Line], finest: bool) -> list[Head]:
    """The points of an instrument that numbers them 一、 or 1. instead of as articles."""
    runs = []
    for pattern in _POINTS:
        run: list[Head] = []
        restarts = False
        for at, line in enumerate(lines):
            if run and _ANNEX.match(line.text):
                break
            if match := pattern.match(line.text):
                restarts |= bool(run) and to_int(match[1]) == 1
                if to_int(match[1]) == len(run) + 1:
                    run.append(Head(at, ArticleNumber(len(run) + 1), match[0].replace(" ", ""), match.end()))
        runs.append((run, restarts))
    (chinese, _), (arabic, restarts) = runs
    # Numbers that run on through the sections are the ones by which such an instrument is cited.
    if not chinese or (finest and len(arabic) > len(chinese) and not restarts):
        return arabic if len(arabic) > 1 else []
    return chinese


def provisions(lines: Sequence[Line], heads: Sequence[Head], opening: int) -> list[Provision]:
    """Cuts the lines at the heads. `opening` is the first line after the title and the enactment history."""
    if not heads:
        return list(_passages("全文", lines[opening:]))
    path: dict[int, str] = {}
    front = _without_contents(lines[min(opening, heads[0].line) : heads[0].line])
    found = list(_passages("序言", _take_headings(front, path)))
    for head, following in zip(heads, [*heads[1:], None], strict=True):
        here = " / ".join(path[level] for level in sorted(path))
        rest = list(lines[head.line + 1 : following.line if following else None])
        annex: list[Line] = []
        if following:
            rest = _take_headings(rest, path, keep=int(head.end == len(lines[head.line].text)))
        else:
            cut = next((at for at, line in enumerate(rest) if _begins_annex(line)), len(rest))
            rest, annex = rest[:cut], rest[cut:]
        text = _unwrapped([lines[head.line].text[head.end :], *(line.text for line in rest)])
        found += [Provision(head.label, head.number, here, text), *_passages("附件", annex)]
    return found


def _begins_annex(line: Line) -> bool:
    return line.heading or bool(_ANNEX.match(line.text) or re.match(r"第一[条章] ", line.text))


def _without_contents(front: Sequence[Line]) -> list[Line]:
    """A table of contents ends where its first entry comes again."""
    start = next((at for at, line in enumerate(front[:-1]) if CONTENTS.match(line.text)), None)
    if start is None:
        return list(front)
    squeezed = [line.text.replace(" ", "") for line in front]
    again = (at for at in range(start + 2, len(front)) if squeezed[at] == squeezed[start + 1])
    return [*front[:start], *front[next(again, len(front) - 1) :]]


def _take_headings(lines: list[Line], path: dict[int, str], keep: int = 0) -> list[Line]:
    """Moves the headings that end these lines into the path, and returns the lines before them."""
    start = len(lines)
    while start > keep and _may_be_heading(lines[start - 1]):
        start -= 1
    if start == len(lines) - 1 > 0 and lines[start - 1].text.endswith("。") and _BARE_HEADING.fullmatch(lines[-1].text):
        lines = [*lines[:-1], Line(lines[-1].text, heading=True)]
    while start < len(lines) and _level(lines[start]) is None:
        start += 1
    level = 0
    for line in lines[start:]:
        text = re.sub(r"(?<![编章节]) ", "", line.text)
        if (own := _level(line)) is None:
            path[level] += text
            continue
        level = own
        for deeper in [known for known in path if known >= level]:
            del path[deeper]
        path[level] = text
    return [line for line in lines[:start] if not DIVISION.match(line.text)]


def _may_be_heading(line: Line) -> bool:
    return line.heading or (len(line.text) < 50 and not line.text.endswith(_SENTENCE_ENDS))


def _level(line: Line) -> int | None:
    if match := DIVISION.match(line.text):
        return _LEVELS.get(match[1], 1)
    if match := ITEM.match(line.text):
        return 6 if match[1] else 5
    return 5 if line.heading else None


def _unwrapped(lines: Sequence[str]) -> str:
    """A line that stops in mid-sentence goes on in the next, unless that begins an item."""
    joined: list[str] = []
    for line in filter(None, lines):
        if joined and not joined[-1].endswith(_SENTENCE_ENDS) and not _begins_item(line, joined[-1]):
            joined[-1] += line
        else:
            joined.append(line)
    return "\n".join(joined)


def _begins_item(line: str, before: str) -> bool:
    return bool(ITEM.match(line) or SUB_ITEM.match(line)) and not before.endswith(("第", "、"))


def _passages(label: str, lines: Sequence[Line]) -> Iterator[Provision]:
    """Unnumbered text, in pieces short enough to be a search result."""
    piece: list[str] = []
    size = 0
    for at, line in enumerate(lines, 1):
        piece.append(line.text)
        size += len(line.text)
        if size > LONGEST_PASSAGE or at == len(lines):
            yield Provision(label, None, "", "\n".join(piece))
            piece, size = [], 0
