"""The subsections of a provision, inferred from its enumerators. Most sources give paragraphs flat, with no nesting."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_letters

from tools_gateway.us.places import ROMAN_VALUES, Code

Path = tuple[str, ...]

_LABEL = r"\(([a-zA-Z]{1,6}|\d{1,3}[A-Za-z]?)(?:-\d{1,2})?\)"
_OPENING = re.compile(rf"\[?{_LABEL}")
_AFTER_HEADING = re.compile(rf" ?(?:[^().—]{{0,140}}(?:\.?— ?|\. )| ?){_LABEL}")
_ALSO_GONE = re.compile(
    rf"(?P<joint>,| to| through|-) ?{_LABEL}(?=(?:, \(\w+\))*\.? \[?(?:Repealed|Reserved|Omitted|Redesig))"
)
_GONE = re.compile(r"(?:\[?\(\w+\)[,.]? ?(?:to |through |-)?)+\[?(Repealed|Abrogated|Reserved|Omitted)\b")
_POINTER = re.compile(
    r"(?i:(?:sections?|paragraphs?|clauses?|subdivisions?|items?|rules?|§) "
    r"(?:[\w.-]*\(\w+\)\S* (?:or |and |through |to )?)*[\d.]* ?)$"
)
_CONSTITUTIONAL = re.compile(r"Section (\d+)\.|\[(\d+)\]")


@dataclass(frozen=True)
class Paragraph:
    path: Path
    text: str


@dataclass(frozen=True)
class Outline:
    paragraphs: tuple[Paragraph, ...]
    paths: dict[Path, str]
    """Every subsection, with `repealed` or the like for one that is only a stub."""

    def depth_of(self, path: Path) -> int:
        """How many levels of `path` exist, as paragraphs or as a list that runs on inside one."""
        depth = max(n for n in range(len(path) + 1) if n == 0 or path[:n] in self.paths)
        own = " ".join(paragraph.text for paragraph in self.paragraphs if paragraph.path == path[:depth])
        position = 1 if depth else 0
        for level in path[depth:]:
            marks = re.compile(rf"(?<![\w)])\({re.escape(level)}\)(?=[ (])").finditer(own, position)
            mark = next((m for m in marks if not _POINTER.search(own, max(0, m.start() - 60), m.start())), None)
            if not mark:
                break
            depth, position = depth + 1, mark.end()
        return depth

    def children(self, path: Path) -> list[str]:
        return [each[-1] for each in self.paths if each[:-1] == path]

    def text_of(self, path: Path) -> str:
        """A subsection with all that is under it; for one inside a paragraph, that paragraph."""
        while path and path not in self.paths:
            path = path[:-1]
        return "\n".join(paragraph.text for paragraph in self.paragraphs if paragraph.path[: len(path)] == path)


@lru_cache(maxsize=256)
def outline(text: str, code: Code) -> Outline:
    lines = [line for line in text.split("\n") if line.strip()]
    if code == "constitution":
        return _constitutional(lines)
    openings = [list(_labels(line)) for line in lines]
    upcoming = [label for labels in openings for label in labels]
    stack: list[tuple[str, int, str]] = []
    paragraphs, paths, seen = [], {}, 0
    for line, labels in zip(lines, openings, strict=True):
        for label in labels:
            seen += 1
            stack = _placed(stack, label, upcoming[seen : seen + 12])
            paths[tuple(level[2] for level in stack)] = ""
        path = tuple(level[2] for level in stack)
        if labels and (gone := _GONE.match(line)):
            paths |= {(*path[:-1], label): gone[1].lower() for label in (path[-1], *_gone_with(line, stack[-1]))}
        paragraphs.append(Paragraph(path, line))
    return Outline(tuple(paragraphs), paths)


def follows_closely(label: str, last: str | None) -> bool:
    """Whether an amendment or two could have added `label` to a list that ends with `last`."""
    ends = dict(_readings(last)) if last else {}
    return any(0 < number - ends.get(style, 0) <= 3 for style, number in _readings(label))


def _labels(line: str) -> Iterator[str]:
    """`(b) Heading.—(1)(A) Text` opens three levels."""
    match = _OPENING.match(line)
    first = True
    while match and (readings := _readings(match[1])) and (first or any(number == 1 for _, number in readings)):
        yield match[0].rpartition("(")[2][:-1]
        match, first = _AFTER_HEADING.match(line, match.end()), False


def _gone_with(line: str, level: tuple[str, int, str]) -> Iterator[str]:
    for match in _ALSO_GONE.finditer(line[:80]):
        yield match[2]
        style, first, _ = level
        if match["joint"] != "," and style in ("1", "a", "A"):
            last = dict(_readings(match[2])).get(style, 0)
            yield from (str(n) if style == "1" else chr(ord(style) + n - 1) for n in range(first, min(last, 99)))


def _readings(label: str) -> list[tuple[str, int]]:
    """The ways a label can be counted, each as a style (named by its first label) and a number."""
    label = label.partition("-")[0]
    if label[0].isdigit():
        return [("1", int(label.rstrip(ascii_letters)))]
    letter, numeral = ("a", "i") if label.islower() else ("A", "I")
    readings = []
    if len(set(label)) == 1:
        place = ord(label[0]) - ord(letter) + 1
        readings.append((letter, place + 26 * (len(label) - 1)))
        if len(label) == 2:
            readings.append((letter * 2, place))
    if label.upper() in ROMAN_VALUES:
        readings.append((numeral, ROMAN_VALUES[label.upper()]))
    return readings


def _placed(stack: list[tuple[str, int, str]], label: str, upcoming: list[str]) -> list[tuple[str, int, str]]:
    readings = dict(_readings(label))
    opens = next((style for style, number in readings.items() if number == 1), None)
    for depth in reversed(range(len(stack))):
        style, number, _ = stack[depth]
        inserted = readings.get(style) == number and len(label) > len(stack[depth][2])
        if (readings.get(style) == number + 1 or inserted) and not (opens and _opens_a_list(label, upcoming)):
            return [*stack[:depth], (style, readings[style], label)]
    if opens:
        styles = [style for style, _, _ in stack]
        # Regulations use numbers and numerals again below the fourth level; elsewhere a repeated style starts afresh.
        deep = styles == ["a", "1", "i", "A", "1"][: len(styles)] and (len(styles), opens) in ((4, "1"), (5, "i"))
        again = opens in styles and not deep and not _resumes(stack[-1], opens, upcoming)
        return [*(stack[: styles.index(opens)] if again else stack), (opens, 1, label)]
    gaps = [(readings[style] - number, depth) for depth, (style, number, _) in enumerate(stack) if style in readings]
    if gaps:
        _, depth = min(gaps, key=lambda gap: (gap[0] < 0, abs(gap[0])))
        return [*stack[:depth], (stack[depth][0], readings[stack[depth][0]], label)]
    style = min(readings, key=readings.__getitem__)
    return [*stack, (style, readings[style], label)]


def _resumes(level: tuple[str, int, str], style: str, upcoming: list[str]) -> bool:
    """Whether `level` goes on once a list in `style` ends, which shows that the list is inside it."""
    after = next((dict(_readings(label)) for label in upcoming if style not in dict(_readings(label))), {})
    return level[0] != style and after.get(level[0]) == level[1] + 1


def _opens_a_list(label: str, upcoming: list[str]) -> bool:
    """Whether `(i)` after `(h)` is a first numeral: it is, if `(ii)` comes before `(j)` or another `(i)`."""
    second = "bb" if label == "aa" else label * 2
    rivals = (label, second, chr(ord(label[0]) + 1))
    return next((each for each in upcoming if each in rivals), None) == second


def _constitutional(lines: list[str]) -> Outline:
    paragraphs: list[Paragraph] = []
    path: Path = ()
    for line in lines:
        if mark := _CONSTITUTIONAL.match(line):
            path = (mark[1],) if mark[1] else (path[0] if path else "", mark[2])
        paragraphs.append(Paragraph(path, line))
    paths = {paragraph.path[:n]: "" for paragraph in paragraphs for n in range(1, len(paragraph.path) + 1)}
    return Outline(tuple(paragraphs), paths)
