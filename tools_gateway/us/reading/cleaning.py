"""Takes markup, page furniture and line ends out of a text, and remembers where every character came from."""

import html
import re
from bisect import bisect_right
from dataclasses import dataclass
from string import ascii_letters, digits

from tools_gateway.us.places import DASHES

_PAGE_FURNITURE = r"""
    ^[ \t\f]*(?:
        Cite\ as:.{5,90} | \d{1,3}\ {3,}[A-Z][^a-z\n]{0,70}\ v\.\ [^a-z\n]{1,70}
      | Opinion\ of\ the\ Court | [A-Z]{3,20},\ (?:C\.\ )?J\.,\ (?:concurring|dissenting)[a-z ]{0,40}
      | Case:?\ \d[\w:-]+\ .{0,90}Page:?\ \d+\ of\ \d+.{0,30} | Page\ \d+(?:\ of\ \d+)? | -\ ?\d{1,3}\ ?-
    )[ \t\r]*$
  | ^[ \t]*\d{1,3}(?=\s{0,6}\f) | (?<=\f)\s{0,80}\d{1,3}[ \t\r]*$
"""
_NOISE = re.compile(
    rf"""(?P<gap>{_PAGE_FURNITURE} | ^[ ]{{0,3}}(?:>[ ]?)+ | </?(?:p|br|div|li|td|tr|h\d|blockquote)\b[^<>]{{0,300}}>)
      | (?P<keep>(?<=at\ )\*{{1,2}}\d+ | (?<=\ )_{{2,}}(?![A-Za-z0-9]))
      | \[(?:p|[Ff]?[Nn]\.?\ ?|Footnote\ |\*{{1,3}})\d{{1,5}}\]
      | (?<![\w*])\*{{1,2}}\d{{1,5}}\b(?![^*\n]{{0,200}}[^*\s]\*(?!\*?\d))
      | </?[a-zA-Z][a-zA-Z0-9-]{{0,20}}(?:\s[\w:-]+=[^<>]{{0,400}})?/?>
      | \[(?=[^\[\]\n]{{1,200}}\]\((?:https?:|\#)) | \]\((?:https?:|\#)[^)\s]{{0,400}}\) | \[\^\w{{1,9}}\]
      | (?P<double>''(?<!''')(?!') | ``(?=[^`]{{1,1500}}''))
      | (?P<single>`(?<![^\s(\["“]`)(?=\w[^`\n]{{0,600}}'(?!\w)(?![^`\n]*\S`)))
      | (?P<stars>\*\ \*\ \*) | [*`\u00ad\u200b-\u200f\u2060\ufeff] | (?<![A-Za-z0-9])_+ | _+(?![A-Za-z0-9])
      | \\(?=[\[\]().*_#-]) | (?<=[a-z]{{2}})-[ \t\r]*\n[ \t]*(?=[a-z]{{2}})
      | (?<=[0-9a-z]-)[ \t\r]*\n[ \t]*(?=\d)
      | (?P<entity>&(?:[a-zA-Z]{{2,8}}|\#\d{{2,5}}|\#x[0-9a-fA-F]{{2,4}});) | (?P<ligature>[\ufb00-\ufb04])""",
    re.X | re.M,
)
_SET_OFF = re.compile(r"^ {0,3}>.*|<blockquote\b(?s:.{0,6000}?)</blockquote>", re.M)
_SPACE = re.compile(r"\s{2,}|[^\S ]")
_LINE_NUMBER = re.compile(r"^[ \t\f]*(\d{1,2})(?=\s|$)", re.M)
_LIGATURES = dict(zip("\ufb00\ufb01\ufb02\ufb03\ufb04", ("ff", "fi", "fl", "ffi", "ffl"), strict=True))
_FULL_WIDTH = {ord(char) + 0xFEE0: ord(char) for char in ascii_letters + digits}
_SAME_LENGTH = DASHES | _FULL_WIDTH | str.maketrans("’‘（）．«»「」＂", "''().“”“”\"")
_PLEADING_LINES = 20


@dataclass(frozen=True)
class _Shifts:
    """Where each stretch of an edited text starts, there and in the text it was made from."""

    edited: list[int]
    original: list[int]

    def back(self, position: int) -> int:
        stretch = bisect_right(self.edited, position) - 1
        return self.original[stretch] + position - self.edited[stretch]


@dataclass(frozen=True)
class CleanText:
    """One line of text with single spaces. `breaks` are the spaces that stand for the end of a paragraph."""

    text: str
    breaks: list[int]
    shifts: tuple[_Shifts, ...]
    line_ends: list[int]
    """The spaces that stand for the end of a line."""
    set_off: list[int]
    """Where each line starts that Markdown or HTML marks as quoted."""

    def starts_a_line(self, position: int) -> bool:
        index = bisect_right(self.line_ends, position - 1)
        return bool(index) and self.line_ends[index - 1] == position - 1

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The same stretch in the input."""
        last = end - 1
        for shifts in self.shifts:
            start, last = shifts.back(start), shifts.back(last)
        return start, last + 1

    def paragraph(self, position: int) -> tuple[int, int]:
        index = bisect_right(self.breaks, position - 1)
        end = self.breaks[index] if index < len(self.breaks) else len(self.text)
        return self.breaks[index - 1] + 1 if index else 0, end


def clean(raw: str) -> CleanText:
    text = _without_line_numbers(raw.translate(_SAME_LENGTH))
    text, first = _edit(text, [(m.start(), m.end(), _replacement(m)) for m in _NOISE.finditer(text) if not m["keep"]])
    spaces = list(_SPACE.finditer(text))
    flat, second = _edit(text, [(m.start(), m.end(), " ") for m in spaces])
    breaks = [
        after - 1
        for match, after in zip(spaces, second.edited[1:], strict=True)
        if _ends_paragraph(
            match[0], text[max(0, match.start() - 1) : match.start()], text[match.end() : match.end() + 1]
        )
    ]
    line_ends = [after - 1 for match, after in zip(spaces, second.edited[1:], strict=True) if "\n" in match[0]]
    cleaned = CleanText(flat, breaks, (second, first), line_ends, [])
    if quoted := [found.span() for found in _SET_OFF.finditer(raw)]:
        was_set_off = False
        for start in (int(flat.startswith(" ")), *(end + 1 for end in line_ends if end + 1 < len(flat))):
            at = cleaned.span(start, start + 1)[0]
            index = bisect_right(quoted, (at, len(raw)))
            if is_set_off := bool(index) and at < quoted[index - 1][1]:
                cleaned.set_off.append(start)
            if is_set_off != was_set_off and start > 1:
                breaks.append(start - 1)
            was_set_off = is_set_off
        breaks[:] = sorted(set(breaks))
    return cleaned


def _ends_paragraph(space: str, before: str, after: str) -> bool:
    """A blank line does, unless the sentence plainly runs on, as in a double-spaced brief or across a page."""
    runs_on = (after.islower() and before != ":") or before.islower() or before == ","
    return space.count("\n") > 1 and "\f" not in space and not runs_on


def _replacement(match: re.Match[str]) -> str:
    if match["entity"]:
        return html.unescape(match[0]).translate(_SAME_LENGTH)
    if match["ligature"]:
        return _LIGATURES[match[0]]
    if match["gap"]:
        return " " if match[0].lstrip().startswith(("<", ">")) else "\f"
    if match["double"] or match["single"]:
        # Typewriters and the Government Publishing Office make quotation marks out of accents and apostrophes.
        return '"' if match["double"] else "'"
    return "…" if match["stars"] else ""


def _edit(text: str, edits: list[tuple[int, int, str]]) -> tuple[str, _Shifts]:
    pieces, shifts, done, length = [], _Shifts([0], [0]), 0, 0
    for start, end, replacement in edits:
        pieces += [text[done:start], replacement]
        length += start - done + len(replacement)
        shifts.edited.append(length)
        shifts.original.append(end)
        done = end
    return "".join(pieces) + text[done:], shifts


def _without_line_numbers(text: str) -> str:
    """Blanks the numbers down the margin of pleading paper: twenty or more lines that count up from 1."""
    runs: list[list[re.Match[str]]] = []
    for match in _LINE_NUMBER.finditer(text):
        if match[1] == "1":
            runs.append([match])
        elif runs and int(match[1]) == len(runs[-1]) + 1 and match.start() - runs[-1][-1].end() < 200:
            runs[-1].append(match)
    margin = [(m.start(1), m.end(1), " " * len(m[1])) for run in runs if len(run) >= _PLEADING_LINES for m in run]
    return _edit(text, margin)[0] if margin else text
