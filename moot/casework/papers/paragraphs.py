"""A document as the paragraphs that its writer meant, each with its number and its place."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from court_engine.case.model import Location
from moot.casework.papers.cleaning import RULE, Line, lines_of
from moot_base.text.numerals import number
from tools_gateway.papers import PagedText

HAN = "\u3400-\u9fff"
_WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")
_MARK = re.compile(
    r"(?:[-*•·▪●○–]\s+|[•●①-⑳]|¶ ?\d{1,3}\.?\s|\d{1,3}[.)](?:\s+|$)|\d{1,3}[、．）]"
    rf"|\d[.-]\d{{1,2}}[.、]? ?(?=[A-Z{HAN}《])(?![万千亿年月日倍])|\d{{1,2}}\.(?=[{HAN}《“]|\d{{4}}年)"
    r"|(?:Stipulation|STIPULATION|Fact) (?:No\. ?|NO\. ?|#)?\d{1,3}(?:[:.]| [—–-]|$)"
    r"|[(（](?:\d{1,2}|[a-z]|[ivx]{2,4}|[一二三四五六七八九十]{1,3})[)）]|[一二三四五六七八九十]{1,3}[、．.]"
    r"|(?:[A-Ua-uw-z]|[IVX]{1,5})[.)]\s+|第[一二三四五六七八九十]{1,2}(?:部分[\s:：、]*|[，、])"
    r"|(?:PART|Part|Section|SECTION|Tab|TAB|Document|DOCUMENT|Item|Appendix|APPENDIX|Schedule|SCHEDULE|Chapter)"
    r" \w{1,5}(?:[.:]| ?[—–-])"
    r"|(?:材料|文书|文件)[\d一二三四五六七八九十]{1,3}[\s:：、])\s*"
)
_LABEL = re.compile(rf"([A-Za-z][\w .#/'’()&-]{{0,44}}?):(?:\s+|$)|([{HAN}][{HAN}\d（）()、/]{{0,23}})\s*[:：]\s*")
_DASHED = re.compile(r"(?i)((?:the )?(?:plaintiff|defendant|appellant|appellee|petitioner|respondent)s?) [—–-]+ ")
_BOXES = re.compile(r"(?:\[ ?\]|☐) ?[A-Z][^\[☐☑☒]*|(?:\[[xX✓]\]|[☑☒]) ?(?=[A-Z])")
"""An option that is not ticked, or the tick of one that is."""
_OPENS = re.compile(
    rf"(?:[原被]告人?|第三人|被?上诉人)[{HAN}]{{2,4}}，[男女]|(?:[原被]告)?证据\s*[\d一二三四五六七八九十]|此致"
    r"|经(?:依法)?审[查理]查明"
    r"|本院认为|WHEREFORE|(?:COUNT|Count|EXHIBIT|Exhibit) \w{1,5} ?[:—–(-]|(?:COUNT|Count) \w{1,5}\. [A-Z]{2}"
    r"|/s/|[PDGJS]X?[ -]?\d{1,3}\b"
)
_ENDED = re.compile(r"[.?!:;。？！：；][\"”’)）]*$")
_SECTION_WITHIN = re.compile(
    r"(?<=[。；])\s*(?=事实[与和及]理由[:：]|诉讼请求[:：]|经(?:依法)?审[查理]查明|本院认为|认定上述事实的证据"
    r"|此致|[原被]告[:：]|[原被]告[^，。：]{0,16}(?:提交|提供|出示)[^，。]{0,8}证据)"
    r"|(?<=起诉[书状]。)"
    r"|(?<=[a-z][.;]) (?=(?:Witnesses|Exhibits) for (?:the )?\w+:|[A-Z][\w'’]+ (?i:witnesses|exhibits):)"
)
_SPACED = re.compile(
    rf"^(?:[{HAN}][\s|]+){{1,9}}[{HAN}](?=\s*(?:[:：]|$))|^(?:[{HAN}] ){{1,9}}[{HAN}](?=[ （])|^(?:[A-Z] ){{4,}}[A-Z]$"
)
_FIELD = re.compile(r"^(案由|案号|被?[询讯]问人|被调查人|法定代表人|住所地?|时间|地点|证明(?:目的|内容|对象)) (?!\|)")
"""A label that a space ends, as on a printed form."""
_SPACED_ROW = re.compile(
    rf"(?:[序编]号|\d{{1,2}}|[一二三四五六七八九十]{{1,2}})\s[^\s，。：]+[{HAN}》）]\s"
    rf"(?=[{HAN}《]|[\d-]{{1,7}}\s[{HAN}]{{2}})"
)
"""Chinese has no spaces between words, so these part cells."""
_END_OF_CLAUSE = re.compile(rf"(?!诉讼请求|[原被]告|本院|经审)[{HAN}]{{0,5}}[令下有称明为求括是]：")
_NARROW = re.compile(rf"(?<=[{HAN}）》])[,;:] ?|[,;:] ?(?=[{HAN}《“])|\((?=[{HAN}])|(?<=[{HAN}])[()]")
_WIDENED = str.maketrans(",;:()", "，；：（）")
_DANGLING = re.compile(
    r"(?i)(?:\b(?:plaintiff|defendant|government|state)(?:['’]s|s['’])|^third.party|\b(?:amended|verified|superseding)"
    r"|\b(?:support|deposition|declaration|affidavit|testimony|statement|notice|list) of)$"
)
_UNFINISHED = re.compile(r"(?<![;,]) (?:of|and|the|for|to|in|on|an?|or|by|at|with|from|its|his|her|their)$")
_SMALL_WORDS = {"of", "and", "the", "for", "to", "in", "on", "a", "an", "or", "by", "v", "at", "with", "as", "from"}


@dataclass(frozen=True)
class Paragraph:
    text: str
    """Without its mark. The cells of a table's row are parted by " | "."""
    source: Location
    mark: str = ""
    """Its number or bullet, as written."""
    level: int = 0
    """Of a heading that is marked as one, from 1."""

    @property
    def whole(self) -> str:
        return f"{self.mark}{'' if is_chinese(self.text[:9]) else ' '}{self.text}".strip() if self.style else self.text

    @cached_property
    def style(self) -> str:
        """The same for each mark of one list. A bullet has none."""
        shape = re.sub(r"[一二三四五六七八九十]+", "一", re.sub(r"\d+|[①-⑳]", "1", self.mark))
        shape = re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", shape)).replace("（", "(").rstrip(".．、)）")
        return shape if any(map(str.isalnum, shape)) else ""

    @property
    def number(self) -> int | None:
        found = re.search(r"\d+|[一二三四五六七八九十]+", self.mark)
        return number(found[0]) if found else None

    @property
    def cells(self) -> list[str]:
        return [cell.strip() for cell in self.text.split("|")] if "|" in self.text else []

    @cached_property
    def is_heading(self) -> bool:
        return bool(self.level) or looks_like_heading(self.text)

    @cached_property
    def labelled(self) -> tuple[str, str]:
        """What names it and the rest: "案由：借款" gives both, a heading only the first, and prose only the second."""
        found = _LABEL.match(self.text) or _DASHED.match(self.text)
        if found and found[0].count("（") <= found[0].count("）"):
            return (found[1] or found[2]).strip(), self.text[found.end() :].lstrip("| ")
        if len(self.cells) == 2 and len(self.cells[0]) < 30:
            return self.cells[0], self.cells[1]
        return (self.text.rstrip(":： "), "") if self.is_heading else ("", self.text)

    def saying(self, text: str) -> "Paragraph":
        """Other words at the same place."""
        return Paragraph(text.strip(), self.source)


def is_chinese(text: str) -> bool:
    return len(re.findall(f"[{HAN}]", text)) * 4 > len(re.findall("[A-Za-z]", text))


def looks_like_heading(text: str) -> bool:
    if len(text) > 130 or "|" in text:
        return False
    if is_chinese(text):
        text = re.sub("（[^）]*）(?=的(?:书面)?(?:证[言词]|陈述)$)", "", text)
        return len(text) <= 32 and not re.search("[。；，？！]|[:：].", text)
    words = re.findall(r"[A-Za-z][\w'’]*", re.sub(r"(?<=\w) \([^()]*\)$", "", text))
    if text.isupper() or (text.endswith(":") and len(words) <= 6):
        return True
    if re.fullmatch(r"(?:What|Who|Why|How|Where) [\w'’ ]{4,40}", text):
        return True
    titled = all(word[0].isupper() or word in _SMALL_WORDS for word in words)
    return bool(words) and titled and len(words) <= 14 and not re.search(r"(?:[a-z]{3}\.|[,;?])$", text)


def run_together(texts: Iterable[str]) -> str:
    whole = ""
    for text in filter(None, texts):
        glued = not whole or _WIDE.match(whole[-1]) or _WIDE.match(text) or re.search("[a-z]-$", whole[-2:])
        whole += text if glued else f" {text}"
    return whole


def paragraphs(document: PagedText) -> list[Paragraph]:
    found: list[Paragraph] = []
    for lines, underlined in _unwrapped(lines_of(document)):
        source = Location.model_construct(document=document.id, page=lines[0].page, line=lines[0].line)
        first = lines[0].text.strip()
        hashes, bold = re.match(r"#{1,6}(?=\s)", first), re.fullmatch(r"\*\*[^*]{1,90}[^*.。]\*\*", first)
        text = run_together(_plain(line.text) for line in lines)
        level = len(hashes[0]) if hashes else 7 if (bold or underlined) and not re.search("[.。]$", text) else 0
        text = re.sub(r"^[【\[]((?:材料|文书|文件|证据).{1,3})[】\]]\s*", r"\1：", text)
        mark = "" if lines[0].alone or not (marked := _MARK.match(text)) else marked[0]
        text = re.sub(r"^\| ?(?!.*\|)", "", text[len(mark) :])
        text = _BOXES.sub("", text).rstrip("| ") if _BOXES.search(text) else text
        text = _FIELD.sub(r"\1：", _SPACED.sub(lambda spaced: re.sub(r"[\s|]", "", spaced[0]), text))
        text = re.sub(r"^【([^】]{2,12})】[:：]?\s*(?=\S)", r"\1：", text)
        text = re.sub(r"^【([^】]{2,20})】$", r"\1", text)
        if found and not mark and _is_broken_title(found[-1], text):
            found[-1] = replace(found[-1], text=f"{found[-1].text} {text}")
        elif found and not found[-1].text:
            found[-1] = replace(found[-1], text=f"{mark}{text}")
        elif text or mark:
            head, *rest = _SECTION_WITHIN.split(text)
            found += [Paragraph(head, source, mark.strip(), level), *(Paragraph(x, source) for x in rest if x)]
    return [each for each in found if any(map(str.isalnum, each.text))]


def _is_broken_title(above: Paragraph, text: str) -> bool:
    """Whether the heading above ends in a word that no title ends in, and this line finishes it."""
    alike = above.text.isupper() == text.isupper()
    return bool(_DANGLING.search(above.text[-20:])) and alike and above.is_heading and looks_like_heading(text)


def _plain(text: str) -> str:
    text = text.replace("|", "") if "│" in text else text
    text = re.sub(r"^\s*(?:#{1,6}\s+|(?:>\s?)+)|\*\*|<br ?/?>|\\(?=[.$_*])", "", text.replace("│", "|")).strip()
    text = _NARROW.sub(lambda found: found[0].strip().translate(_WIDENED), re.sub(r"\s*\.{4,}\s*", " — ", text))
    text = re.sub(r"^[*_]([^*_]+)[*_]$|^[=─━—*]{2,} *(.*?[^=─━—* ]) *[=─━—*]{2,}$", r"\1\2", text)
    text = re.sub(r"(?<![\w*])([*_])([^\W_][^*_]*?)\1(?![\w*])", r"\2", text)
    text = text[1:].removesuffix("|") if text.startswith("|") and text.endswith("|") else text
    unmarked = text[marked.end() :] if (marked := _MARK.match(text)) else text
    cells = re.split(r"\s*\t\s*|(?<![.:：?])[ \u3000]{2,}", unmarked)
    cells = cells if len(cells) > 2 else re.split(r"\s*\t\s*|[ \u3000]{3,}", unmarked)
    cells = unmarked.split() if len(cells) == 1 and _SPACED_ROW.match(unmarked) else cells
    if len(cells) > 1 and "|" not in text and sum(len(cell) > 1 for cell in cells) > 1:
        text = text[: len(text) - len(unmarked)] + " | ".join(cells)
    return " ".join(re.sub(r"^(\d{1,3})\t(?!.*\|)", r"\1. ", text).split())


def _width(text: str) -> int:
    return len(text) + len(_WIDE.findall(text))


def _unwrapped(lines: list[Line]) -> Iterator[tuple[list[Line], bool]]:
    """The lines of each paragraph, and whether a rule is drawn under it."""
    texts = ["" if RULE.fullmatch(each.text) else _plain(each.text) for each in lines]
    written = [text for text in texts if text]
    # The margin is where lines break in the middle of a sentence.
    broken = sorted(_width(x) for x in written if _width(x) > 40 and not _ENDED.search(x) and "|" not in x)
    margin = broken[len(broken) * 3 // 4] if broken else 0
    overlong = sum(_width(text) > 1.35 * margin for text in written if "|" not in text)
    margin = margin if margin < 150 and overlong <= len(broken) // 4 else 0
    triples = zip(texts, texts[1:], texts[2:], strict=False)
    gaps = sum(bool(a and not b and c[:1].islower() and not _MARK.match(c)) for a, b, c in triples)
    double_spaced = gaps > max(2, len(written) / 8)
    held: list[Line] = []
    last, blanks = "", 0
    for line, text in zip(lines, texts, strict=True):
        if not text:
            blanks += 1
            if held and line.text.strip():
                yield held, blanks == 1 and len(held) == 1 and not re.search(r"\||: .|[_┌├+]", last + line.text)
                held = []
            continue
        parted = blanks > double_spaced and bool(held) and held[-1].page == line.page
        apart = not held or line.alone or held[-1].alone or "#" in (held[-1].text[:1], line.text[:1])
        if held and (apart or not _runs_on(last, text, margin, parted=parted)):
            yield held, False
            held = []
        held.append(line)
        last, blanks = text, 0
    yield from [(held, False)] if held else []


def _runs_on(last: str, text: str, margin: int, *, parted: bool) -> bool:
    ended, full = _ENDED.search(last), margin and _width(last) > 0.78 * margin
    if "|" in last or "|" in text:
        return False
    if _MARK.match(text):
        # "…paragraphs 1 through" may be broken before "8. Defendant…".
        return bool(
            full and not parted and re.search(r"\b(?:through|paragraphs?|Exhibit|No\.|[A-Z][a-z]+ \d+,)$", last)
        )
    if not parted and not ended and len(last) > 60 and (_UNFINISHED.search(last) or re.match(r"\([a-z]", text)):
        return True
    if not parted and last.count("(") > last.count(")") and text.count(")") > text.count("("):
        return True
    if text[0].islower() and text.isascii() and not re.match(r"\w+:|vs?\.", text):
        return not (parted and ended) and not last.isupper()
    if last.isupper() and text.isupper() and not is_chinese(last):
        return bool(re.search(r"\b(?:AND|OF|FOR|TO|THE|IN)$", last) or re.match(r"(?:AND|OF|TO|IN SUPPORT) ", text))
    if parted or (_OPENS.match(text) and (ended or not full or is_chinese(text) or _OPENS.match(last))):
        return False
    if full and not ended and "，" in last and _END_OF_CLAUSE.match(text):
        return True
    if _LABEL.match(text) and (ended or not full or len(text.partition("：")[0]) < 9 or _LABEL.match(last)):
        return False
    if is_chinese(last):
        return last.endswith(("，", "、")) or bool(
            full and not ended and not (looks_like_heading(last) or (len(text) < 9 and looks_like_heading(text)))
        )
    if looks_like_heading(last) or _OPENS.match(last) or (ended and looks_like_heading(text) and text[-1] != "."):
        return False
    return bool(full) and not last.endswith(":")
