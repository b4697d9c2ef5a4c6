"""Reads an instrument from its text: the title, the enactment history, the dates and the provisions."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from tools_gateway.prc.importing.instrument import Instrument, read_status
from tools_gateway.prc.importing.lines import Line
from tools_gateway.prc.importing.structure import CONTENTS, DIVISION, HEAD, article_heads, point_heads, provisions
from tools_gateway.prc.numerals import DATE, dates_in, to_date
from tools_gateway.prc.titles import DOC_NUMBER, amends_or_repeals, kind_of, looks_like_a_title, title_key

_DAY = re.sub(r"\((?!\?)", "(?:", DATE.pattern)
_STARTS = re.compile(rf"({_DAY})\s*起?\s*(?:施行|实施|生效|执行|试行)")
_COMMENCEMENT = re.compile(
    rf"本[^，。；]{{1,6}}?[自从于]\s*(?:({_DAY})|[公发颁]布之日)起?(?:开始)?(?:施行|实施|生效|执行|试行)"
)
_EVENT = re.compile(rf"({_DAY})((?:(?!{_DAY}).)*)")
_ISSUER = re.compile(
    r"(全国人民代表大会(?:常务委员会)?|最高人民(?:法院|检察院)|国务院)"
    r"|([一-鿿]{2,7}?[省市区州县])第.{1,4}届(人民代表大会(?:常务委员会)?)|([一-鿿、]{2,24}?(?:部|局|委员会|政府))令"
)
_LABELLED = re.compile(
    r"【?([公发颁]布日期|(?:施行|实施|生效)日期|时效性|发文字号|文号|(?:制定|发文)机关)[】：:] ?(.+)"
)
_ISSUER_LINE = re.compile(r"(?:[一-鿿]{0,14}(?:法院|检察院|委员会|代表大会|国务院|部|局|政府|室|庭)[ 、]?)+")
_PLACE = re.compile("中华人民共和国|[一-鿿]{2,7}?(?:[省市县]|自治[区州])")
_ONLY_A_FORM = re.compile("(?:管理|监督|实施|保护|暂行|试行|若干){0,3}(?:办法|条例|规定|细则|规则)(?:（试行）)?")
_DIVISION_NAMES = ("总则", "分则", "附则", "通则", "一般规定", "基本规定")


def find_title(lines: Sequence[Line]) -> tuple[str, int] | None:
    """The title and the line where it begins: the last one before the text proper, so that a caption does no harm."""
    found = None
    for at, line in enumerate(lines[:30]):
        text = re.sub(r"^(?:标题|题目|名称|title)[：:]|(?<=[一-鿿]) (?=[一-鿿])", "", line.text)
        if (
            (HEAD.match(text) and not looks_like_a_title(text))
            or DIVISION.match(text)
            or CONTENTS.match(text)
            or (found and _ends_the_title(text))
        ):
            break
        if re.fullmatch("《[^《》]*》", text) and not (at and "关于" in lines[at - 1].text):
            text = text[1:-1]
        prose = len(text) > 90 or re.search("[。，；：]|^[（(]|^.{1,3}、", text)
        if not prose and text not in _DIVISION_NAMES and looks_like_a_title(text):
            found = _with_lines_above(text, lines, at)
    return found


def _ends_the_title(text: str) -> bool:
    return text.endswith(("。", "：")) or (_is_history(text) and not DATE.fullmatch(text))


def _with_lines_above(title: str, lines: Sequence[Line], at: int) -> tuple[str, int]:
    """Word files break a long title over several lines, with the issuer on the first."""
    above = [line.text for line in lines[max(0, at - 3) : at]]
    continues = len(title) < 5 or re.search("的|问题|若干", title)
    if "关于" not in title and continues and any("关于" in line for line in above):
        for count in range(1, len(above) + 1):
            if re.search("[。：]", above[-count]) or above[-count].endswith(("条例", "规定", "决定", "办法")):
                break
            if "关于" in above[-count]:
                title, at = "".join(above[-count:]) + title, at - count
                break
    elif above and _begins(above[-1], title):
        title, at = above[-1] + title, at - 1
    issuers: list[str] = []
    while title.startswith("关于") and at and _ISSUER_LINE.fullmatch(lines[at - 1].text):
        at -= 1
        issuers = lines[at].text.split() + issuers
    if at and lines[at - 1].text == "中华人民共和国":
        title, at = "中华人民共和国" + title, at - 1
    return "、".join(issuers) + title, at


def _begins(line: str, rest: str) -> bool:
    """Whether a line is the first half of a title: it names a place, or the rest names only a form."""
    unfinished = re.fullmatch("[一-鿿、]{4,30}", line) and not (
        looks_like_a_title(line) or _ISSUER_LINE.fullmatch(line)
    )
    placed = _PLACE.match(line) and not _PLACE.match(rest) and not re.search("[令告报编]$|文件$", line)
    return bool(unfinished and (placed or _ONLY_A_FORM.fullmatch(rest)))


def parse_all(lines: Sequence[Line], first: Instrument) -> Iterator[Instrument]:
    """The instrument that the lines begin with, and any others that were pasted in after it."""
    while True:
        heads, again = article_heads(lines)
        start = again and _next_instrument(lines, heads[-1].line + 1 if heads else again, again)
        if not start or amends_or_repeals(first.title):
            yield parse(lines, first)
            return
        yield parse(lines[: start[1]], first)
        lines, first = lines[start[1] :], Instrument(start[0])


def _next_instrument(lines: Sequence[Line], after: int, before: int) -> tuple[str, int] | None:
    if any(line.text.startswith("附") for line in lines[after:before] if not DIVISION.match(line.text)):
        return None
    found = find_title(lines[after:before])
    return (found[0], after + found[1]) if found else None


def parse(lines: Sequence[Line], instrument: Instrument) -> Instrument:
    """Fills in the provisions, and whatever else the text says that is not known already."""
    amending = amends_or_repeals(instrument.title) and "宪法" not in instrument.title
    heads = [] if amending else article_heads(lines)[0]
    heads = heads or point_heads(lines, finest=not amending)
    opening, header = _opening(lines[: heads[0].line if heads else None], instrument.title)
    instrument.provisions = provisions(lines, heads, opening)
    _read_labels(lines[: heads[0].line if heads else opening][:30], instrument)
    _read_header(" ".join(header), instrument)
    instrument.effective = instrument.effective or _commencement(instrument)
    instrument.kind = instrument.kind or kind_of(instrument.title, instrument.issuer)
    return instrument


def _is_history(text: str) -> bool:
    return bool(DATE.match(text.lstrip("（(根据 ")) or DOC_NUMBER.fullmatch(text.strip("（()）")))


def _opening(front: Sequence[Line], title: str) -> tuple[int, list[str]]:
    """The first line after the title and the enactment history, and the lines that tell that history."""
    key, opening, unclosed = title_key(title), 0, False
    header: list[str] = []
    begun = False
    for at, line in enumerate(front[:60]):
        text = line.text
        if not unclosed and (DIVISION.match(text) or CONTENTS.match(text)):
            break
        own = title_key(text) if len(text) < 120 else ""
        history = _is_history(text) and (text.startswith(("（", "(")) or not text.endswith("。"))
        if "现予公布" in text or (own and own in key):
            # A bare date above the title is a caption's, unless a notice of promulgation came first.
            header = header if begun else [line for line in header if not DATE.fullmatch(line)]
            begun = True
        elif not (unclosed or history or _LABELLED.match(text)):
            if text.endswith(("。", "：")) and begun:
                break
            continue
        opening = at + 1
        header += [] if _LABELLED.match(text) else [text]
        unclosed = (unclosed or (history and text[0] in "（(")) and not text.endswith(("）", ")", "。"))
    return opening, header


def _read_labels(front: Sequence[Line], instrument: Instrument) -> None:
    """Legal databases put fields such as 施行日期：2021-01-01 above the text."""
    for match in filter(None, (_LABELLED.match(line.text) for line in front)):
        label, value = match.groups()
        if label.endswith("日期"):
            name = "published" if label[0] in "公发颁" else "effective"
            setattr(instrument, name, getattr(instrument, name) or to_date(value))
        elif label == "时效性":
            instrument.status = instrument.status or read_status(value)
        elif label.endswith("号"):
            instrument.doc_no = instrument.doc_no or value
        else:
            instrument.issuer = instrument.issuer or value


def _read_header(header: str, instrument: Instrument) -> None:
    untitled = re.sub(r"《.*》", lambda match: re.sub(r"《[^《》]*》", "《》", match[0]), header)
    starts = [day for match in _STARTS.finditer(untitled) for day in dates_in(match[1])]
    events = [(day, match[2]) for match in _EVENT.finditer(_STARTS.sub("", untitled)) for day in dates_in(match[1])]
    if events:
        first = min(day for day, _ in events)
        amended = {
            day
            for day, what in events
            if re.search("修[正订改]|通过的《", what) or ("会议通过" in what and (day - first).days > 180)
        }
        instrument.history = sorted({first, *amended})
        instrument.revised = any("修订" in what for day, what in events if day == instrument.history[-1])
        instrument.published = instrument.published or max(day for day, _ in events)
    if starts and max(starts) >= max(instrument.history, default=date.min):
        instrument.effective = instrument.effective or max(starts)
    if numbers := DOC_NUMBER.findall(untitled.replace("中华人民共和国", " ").replace("日", "日 ")):
        instrument.doc_no = instrument.doc_no or re.sub(
            r"[\[［【(（](\d{4})[\]］】)）]", r"〔\1〕", numbers[-1]
        ).replace(" ", "")
    if not instrument.issuer:
        named = (_ISSUER.search(what.replace("中华人民共和国", "")) for _, what in reversed(events))
        match = _ISSUER.match(instrument.title) or next(filter(None, named), None)
        instrument.issuer = "".join(filter(None, match.groups())) if match else ""


def _commencement(instrument: Instrument) -> date | None:
    """The closing clause of an amended text still gives the date of the first enactment, which is no use."""
    numbered = [provision for provision in instrument.provisions if provision.label != "附件"]
    for provision in reversed(numbered[-4:]):
        if match := _COMMENCEMENT.search(provision.text):
            if not match[1]:
                return instrument.published if len(instrument.history) < 2 else None
            latest = max(instrument.history, default=instrument.published or date.min)
            return next((day for day in dates_in(match[1]) if day >= latest), None)
    return None
