"""The paragraphs of a paper, the same whether it came as Markdown, Word, PDF or hard-wrapped text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from court_engine.case.model import Location
from moot_base.text import sentences as splitting
from tools_gateway.papers import PagedText

Line = tuple[int, int, str]
HAN = "\u3400-\u9fff"
_WIDE = f"{HAN}，。；：？！、（）《》【】〔〕"
NUMERAL = r"[一二三四五六七八九十]{1,3}|\d{1,3}"
ENUMERATOR = re.compile(
    rf"^(?:[（(](?:{NUMERAL}|[a-z])[）)]|(?:{NUMERAL})(?:[、)）]|[.．](?!\d)|[.．](?=\d{{4}}年))"
    rf"|(?:[IVX]{{1,4}}|[A-H])\.(?= )"
    rf"|第[一二三四五六七八九十][，、])\s*"
)
_LABEL = re.compile(rf"^(?:[{HAN}（）\d]{{1,16}}|[A-Za-z'’_]+(?: [\w'’]+){{0,2}})[：:](?!\d\d)")
_HEADING = re.compile(rf"(?:证据|证明目的|诉讼请求|事实[与和]|答辩|此致|主要法律)[{HAN}]{{0,6}}|[{HAN}]{{2,6}}状")
_BULLET = re.compile(r"^(?:#{1,6} ?|> ?|[-*+] |[•·▪◦●\uf0b7] ?)+")
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code).isalnum() or chr(code) in "％＄"}
_FURNITURE = re.compile(
    r"(?i)[-–— ]*\d{1,4}[-–— ]*|page \d+(?: of \d+)?|\d+ ?/ ?\d+|第\d+页.{0,2}(?:共\d+页)?"
    r"|case:? \S+ .*\bfiled\b.*\bpage.*"
)
_CLOSED = re.compile(r"(?:[。！？；：:;?!]|(?<!\bv)(?<!\bNo)(?<!\b[A-Z])(?<!\bM[rs])(?<!\bInc)\.)[”’\"')）]*$")
_LONGEST = 2000
_WIDEST_WRAP, _NARROWEST_WRAP, _FULL = 140, 48, 0.8


@dataclass(frozen=True)
class Paragraph:
    text: str
    document: str
    lines: tuple[Line, ...]

    @property
    def source(self) -> Location:
        return Location(document=self.document, page=self.lines[0][0], line=self.lines[0][1])

    def saying(self, text: str) -> "Paragraph":
        return Paragraph(text, self.document, self.lines)


def is_chinese(text: str) -> bool:
    return len(re.findall(f"[{HAN}]", text)) * 4 > len(re.findall("[A-Za-z]", text))


def by_role(text: str) -> str:
    """An answer calls the parties by names that nobody uses in court."""
    return text.replace("被答辩人", "原告").replace("答辩人", "被告")


def paragraphs(document: PagedText) -> list[Paragraph]:
    lines = [(page, line, piece) for page, line, text in _without_furniture(document) for piece in _pieces(text)]
    widths = sorted(_width(text) for _, _, text in lines)
    wrap = widths[len(widths) * 19 // 20] if widths else 0
    found: list[Paragraph] = []
    runs_on = False
    for page, number, raw in lines:
        text = _cleaned(raw)
        if not re.search(r"\w", text):
            runs_on = False
            continue
        last = found[-1].lines[-1] if found else (0, 0, "")
        apart = (last[0] == page and number > last[1] + 1) or _BULLET.match(raw.strip()) or "|" in text
        lower = found and text[0].islower() and not _CLOSED.search(found[-1].text) and _width(last[2]) > 30
        apart = apart or any(len(each.text) > _LONGEST // 2 for each in found[-1:])
        if not apart and not _starts_afresh(text, found[-1].text if runs_on else "") and (runs_on or lower):
            whole = found.pop()
            found.append(Paragraph(_joined(whole.text, text), document.id, (*whole.lines, (page, number, text))))
        else:
            found.append(Paragraph(text, document.id, ((page, number, text),)))
        full = wrap <= _WIDEST_WRAP and _width(raw) >= max(_NARROWEST_WRAP, _FULL * wrap) * (0.9 if wrap > 70 else 1)
        runs_on = full and not _CLOSED.search(text) and not _is_capitals(text) and "|" not in text
    return found


def flowed(found: Iterable[Paragraph]) -> str:
    """A paragraph to a line. One sentence after another runs on, since a PDF cannot tell them apart."""
    text = ""
    for each in found:
        follows = (
            _CLOSED.search(text[-12:])
            and text[-1] not in "：:"
            and not _starts_afresh(each.text, "")
            and _CLOSED.search(each.text)
        )
        text += (
            "" if not text else "\n" if not follows else " " if re.match(r"[!-~“]\w*[ -~]{8}", each.text) else ""
        ) + each.text
    return text


def sentences(text: str) -> list[str]:
    """Without their numbers. A Chinese quotation or bracket is never cut."""
    found = []
    for line in text.split("\n"):
        line = ENUMERATOR.sub("", line)
        pieces = (
            [line[start:end] for start, end in splitting.prose_spans(line, semicolons=True)]
            if is_chinese(line)
            else splitting.sentences(line)
        )
        found += [text for piece in pieces if re.search(r"\w\w", text := ENUMERATOR.sub("", piece.strip()))]
    return found


def _starts_afresh(text: str, before: str) -> bool:
    """`before` is the line above, if that may run on into this one."""
    # A line may break just before a number that ends its sentence, or a word that a colon follows.
    numbered = ENUMERATOR.match(text) and not re.search(r"\b(?:[a-z]+|No\.|§)$", before)
    labelled = _LABEL.match(text) and not (before and (text[0].islower() or before[-1] in "，、,"))
    return bool(numbered or labelled or _HEADING.fullmatch(text) or _is_capitals(text))


def _is_capitals(text: str) -> bool:
    return text.isupper() and not re.search(f"[{HAN}]", text)


def _joined(line: str, more: str) -> str:
    between_words = re.fullmatch(r"[A-Za-z\d]{2}", line[-1] + more[0]) or not is_chinese(line + more)
    return _spaced(f"{line}{' ' if between_words and not re.search('[a-z]-$', line) else ''}{more}")


def _without_furniture(document: PagedText) -> Iterator[Line]:
    """Leaves out page numbers, running heads, and the numbers down the margin of pleading paper."""
    edges = Counter(text for page in document.pages for text in {_shape(line) for line in (*page[:1], *page[-1:])})
    running = {text for text, count in edges.items() if count >= max(3, len(document.pages) * 0.6)}
    for page, lines in enumerate(document.pages, 1):
        numbers = [int(found[1]) for line in lines if (found := re.match(r"\s*(\d\d?)(?:\s|$)", line))]
        margin = len(numbers) >= 12 and numbers[:12] == list(range(1, 13)) and not any("\t" in each for each in lines)
        for number, line in enumerate(lines, 1):
            line = re.sub(r"^\s*\d\d?(?:\s+|$)", "", line) if margin else line
            edge = len(document.pages) > 1 and (number <= 2 or number >= len(lines) - 1)
            repeated = page > 1 and _shape(line) in running
            if line.strip() and not (edge and (repeated or _FURNITURE.fullmatch(_spaced(line.strip())))):
                yield page, number, line


def _pieces(line: str) -> Iterator[str]:
    """An endless line is cut, at a sentence if it has one, so that no pattern is ever run on much at once."""
    start = 0
    while len(line) - start > _LONGEST:
        ends = [found.end() for found in re.finditer(r"。(?!”)|[a-z]{3}\. ", line[start : start + _LONGEST])]
        yield line[start : (start := start + (ends[-1] if ends else _LONGEST))]
    yield line[start:]


def _shape(line: str) -> str:
    return re.sub(r"\d+|\s", "", line)


def _cleaned(line: str) -> str:
    text = _BULLET.sub("", line.translate(_NARROW).replace("\xa0", " ").strip())
    text = re.sub(r"\*\*|__(?=\w)|(?<=\w)__|`|\\(?=[.*_#()\[\]-])", "", text)
    text = re.sub(r"(?<!\w)\*(\S[^*]*)\*(?!\w)", r"\1", text)
    if "|" in text or text.count("\t") > 1:
        return " | ".join(cell for each in re.split(r"[|\t]", text) if (cell := _spaced(each)))
    # The column of brackets in a caption.
    if text.count(")") > text.count("(") and not ENUMERATOR.match(text):
        return " | ".join(filter(None, map(_spaced, re.split(r"(?:^|\s)\)(?=\s|$)", text))))
    return _spaced(re.sub(rf"^(\S{{0,4}}证据 ?(?:{NUMERAL}))\s+(?=[{HAN}《])", r"\1：", text))


def _spaced(text: str) -> str:
    text = re.sub(r"\s+", " ", text).strip()
    text = re.sub(rf"(?<=[{HAN}）]) ?: ?", "：", text)
    return re.sub(rf"(?<=[{_WIDE}]) | (?=[{_WIDE}])", "", text)


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)
