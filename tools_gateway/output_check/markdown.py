"""Mends broken Markdown tables, fences and markers. It adds or moves punctuation, and never a word."""

import re
from itertools import groupby

_FENCE = re.compile(r" {0,3}```[^`]*$")
_CELL_BREAK = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r":?[-—–]+:?")
_MARKER = re.compile(r"(?:\[\[|【|\[) ?(\^?\d{1,2}) ?(?:\]\]|】|\])")


def mend(text: str) -> str:
    mended: list[str] = []
    prose: list[str] = []
    fenced = False
    for line in text.split("\n"):
        if _FENCE.match(line):
            fenced = not fenced
        elif not fenced:
            prose.append(line)
            continue
        mended += [*_prose(prose), line]
        prose = []
    return "\n".join([*mended, *_prose(prose), *(["```"] if fenced else [])])


def _prose(lines: list[str]) -> list[str]:
    mended = []
    for tabular, group in groupby((_inline(line) for line in lines), key=lambda line: bool(_CELL_BREAK.search(line))):
        block = list(group)
        drawn = all(line.lstrip().startswith("|") for line in block) or any(_is_rule(_cells(line)) for line in block)
        mended += _table(block) if tabular and drawn and len(block) > 1 else block
    return mended


def _inline(line: str) -> str:
    line = _MARKER.sub(r"[\1]", line)
    # A run of asterisks, or a pair after a digit, is a masked name or number and not emphasis.
    pairs = list(re.finditer(r"(?<![*\d])\*\*(?!\*)|(?<=\d)\*\*(?![*\d])", line))
    if len(pairs) == 1 and line[: pairs[0].start()][-1:] in ("", " ") and line[pairs[0].end() :][:1].isalpha():
        return line[: pairs[0].start()] + line[pairs[0].end() :]
    return line


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in _CELL_BREAK.split(line.strip())]
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _is_rule(cells: list[str]) -> bool:
    return bool(cells) and all(_RULE.fullmatch(cell) for cell in cells)


def _table(lines: list[str]) -> list[str]:
    parsed = [_cells(line) for line in lines]
    rows = [cells for cells in parsed if not _is_rule(cells)]
    if not (width := max(map(len, rows), default=0)):
        return lines
    drawn = next(filter(_is_rule, parsed), [])
    rule = [re.sub(r"[-—–]+", "---", cell) for cell in [*drawn, *["-"] * width][:width]]
    return ["| " + " | ".join([*row, *[""] * (width - len(row))]) + " |" for row in (rows[0], rule, *rows[1:])]
