"""Splits a file into the papers that it holds, and a paper into its lists, statements and exhibits."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from court_engine.case.model import Location
from moot.casework.papers.cleaning import VERSUS
from moot.casework.papers.count_headings import COUNT
from moot.casework.papers.names import person
from moot.casework.papers.openings import (
    LED_INTO,
    is_side_heading,
    is_spoken,
    is_subheading,
    opened_at,
    without_contents,
)
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import CLOSING
from moot.casework.papers.titles import EXHIBIT, LISTS, PLEADINGS, Kind, deponent, kind_of

COURT = re.compile(
    r"(?i)(?:in the |before the )?(?:[\w .,'’]{0,50} )?"
    r"(?:district|superior|circuit|supreme|county|municipal|chancery|claims|trial|justice) court\b.{0,80}"
    r"|(?:in the )?(?:[\w .]{0,30} )?court (?:of|for) .{3,80}|[\u3400-\u9fff]{2,24}(?:法院|检察院)"
)
_BACK_IN_PLEADING = re.compile(
    r"此\s*致|事实[与和及]理由|诉讼请求|WHEREFORE|(?i:prayer|count \w+\b)|本院认为|[具起]状人"
)
_HOLDERS: tuple[Kind, ...] = (*PLEADINGS, "decision", "summary", "other")
_FILING_MARK = re.compile(r"(?i)^(?:(?:ecf|dkt|doc(?:ket)?|tab)\W*(?:no\W*)?)?(?:\d{1,4}[\s._、-]+){1,3}")
"""The number or date that a file's name begins with."""
_BOTH_LISTS = re.compile("(?i)witness(?:es)? (?:and|&) exhibit|exhibits? (?:and|&) witness|证据.{0,4}[及和与]证人")
_LETTERHEAD = re.compile(r"[\u3400-\u9fff]{4,30}(?:局|人民政府|委员会|大队)")
"""An agency's name above the title of its list."""
_HEAD = 30


@dataclass(eq=False)
class Paper:
    kind: Kind
    title: Paragraph
    file: str
    """The name of its file."""
    head: list[Paragraph] = field(default_factory=list)
    """The caption above its title."""
    body: list[Paragraph] = field(default_factory=list)
    within: "Paper | None" = None
    """The pleading or list that it follows in its file, which may tell whose it is."""
    under: str = ""
    """The last heading above it that names a side, such as "For the Defense"."""
    titled: bool = True
    """Otherwise its title is its file's name."""

    @property
    def source(self) -> Location:
        return self.title.source

    @property
    def paragraphs(self) -> list[Paragraph]:
        return [*self.head, *([self.title] if self.titled else []), *self.body]


def papers_in(name: str, paragraphs: list[Paragraph]) -> list[Paper]:
    if not (paragraphs := without_contents(paragraphs)):
        return []
    stem = _FILING_MARK.sub("", PurePosixPath(name).stem).replace("_", " ")
    named = Paragraph(stem if " " in stem else stem.replace("-", " "), paragraphs[0].source, level=7)
    filed: Kind = "statement" if re.search("(?i)(?:witness|affidavit|statement|证[人言])[^/]*/", name) else "other"
    papers = [current := Paper(kind_of(named) or filed, named, name, titled=False)]
    under = both = ""
    for at, paragraph in enumerate(paragraphs):
        kind, title, rest = opened_at(paragraphs, at, current.kind)
        if kind in ("exhibit", "statement") and is_minutes(current) and kind_of(paragraph) != "statement":
            kind, title = None, paragraph
        spoken = kind == "statement" and is_spoken(paragraphs[at + 1 : at + 2])
        sided = is_side_heading(title)
        if kind and ((spoken and current.kind == "exhibits") or _breaks(current, kind, title)):
            both = title.text if _BOTH_LISTS.search(title.text) else both if kind in (*LISTS, "exhibit") else ""
            entry = spoken and "exhibits" in (current.kind, current.within and current.within.kind)
            if (
                kind == "statement"
                and title.mark
                and not entry
                and re.search("提[交供]|证据|举证|(?i:exhibits)", under)
            ):
                under = ""
            inner = kind in ("exhibit", "statement") or (kind == current.kind and is_subheading(title))
            under = title.text if sided and kind in LISTS else under if inner else both
            if kind in LISTS and current.body and _names_owner(current.body[-1], title):
                under = current.body.pop().text
                both = both and under
            head = _caption_ending(current) if kind not in ("exhibit", *LISTS) and current is not papers[0] else []
            holder = current if current.kind == "exhibits" else current.within
            holder = holder if entry else _holder(current, kind, title)
            papers.append(current := Paper(kind, title, name, head, rest, holder, under))
        elif current.kind == "statement" and current.within and _is_next_entry(current, paragraph):
            current = current.within
            current.body.append(paragraph)
        elif sided and current.kind in ("exhibit", "statement") and current.within and current.within.kind in LISTS:
            current, under = current.within, paragraph.text
            current.body.append(paragraph)
        elif _follows_entries(papers, current, paragraph) and current.within:
            if not (holder := current.within.within):
                papers.append(holder := Paper("other", paragraph, name, titled=False))
            holder.body.append(paragraph)
            current, under = holder, ""
        elif current.kind in (*LISTS, "exhibit", "statement") and (resumed := _resumed(current, paragraph)):
            papers += [resumed] if resumed.title is paragraph else []
            resumed.body += [] if resumed.title is paragraph else [paragraph]
            current, under = resumed, paragraph.text if sided else ""
        else:
            under = paragraph.text if sided and current.kind in (*LISTS, "other", "summary") else under
            current.body.append(paragraph)
    first = papers[0]
    if (
        len(papers) > 1
        and _is_cover(first)
        and not (papers[1].kind in LISTS and any(len(x.text) > 60 and x.text.endswith(".") for x in first.body))
        and not (first.kind in LISTS and papers[1].kind in ("exhibit", "statement"))
    ):
        del papers[0]
        papers[0].head[:0] = first.body
        for paper in (each for each in papers if each.within is first):
            paper.within = None
    elif len(papers) > 1 and papers[1].kind not in ("exhibit", *LISTS):
        papers[1].head = _caption_ending(first)
    return papers


def is_minutes(paper: Paper) -> bool:
    """Whether it records, speaker by speaker, what was said at a PRC hearing."""
    return paper.kind == "summary" and bool(re.search("笔录|记录", paper.title.text))


def _is_next_entry(statement: Paper, paragraph: Paragraph) -> bool:
    """Whether a list of evidence goes on, after a statement that is set out as one of its entries."""
    title, listed = statement.title, statement.within and statement.within.kind == "exhibits"
    follows = title.style and paragraph.style == title.style and paragraph.number == (title.number or 0) + 1
    return bool(listed and follows) and not any(each.style == title.style for each in statement.body)


def _follows_entries(papers: list[Paper], current: Paper, paragraph: Paragraph) -> bool:
    """Whether it is prose after a list of one-line exhibits, and so not the text of the last of them."""
    if current.kind != "exhibit" or current.body or not current.within or current.within.kind != "exhibits":
        return False
    title, before = current.title, [each.kind == "exhibit" and not each.body for each in papers[-3:-1]]
    entry = bool(title.mark or title.cells or re.search("[，。]拟?证明", title.text))
    described = paragraph.mark or paragraph.cells or paragraph.labelled[0] or re.match("拟?证明", paragraph.text)
    return not title.level and not described and before[-1] and (entry or (all(before) and not title.text.isupper()))


def _names_owner(above: Paragraph, title: Paragraph) -> bool:
    """Whether the line above a list's title may tell whose list it is."""
    higher = 1 < above.level < title.level and len(above.text) < 50 and not re.search(r" vs?\.? |诉", above.text)
    return higher or bool(_LETTERHEAD.fullmatch(above.whole))


def _is_cover(paper: Paper) -> bool:
    """It holds only what stands above a title."""
    told = (
        len(x.text) > 110
        or x.mark
        or (len(x.text) > 30 and x.text.endswith((":", "：", "?")))
        or (len(x.text) > 16 and x.text.endswith("。"))
        for x in paper.body
    )
    return not any(told) and (paper.kind != "exhibit" or not paper.body)


def _breaks(current: Paper, kind: Kind, title: Paragraph) -> bool:
    """Whether a title begins something new, and is no heading or line of what is being read."""
    own, bare = current.title, len(title.text.split()) == 1 and title.text.isascii()
    if kind == current.kind and kind in ("instructions", "law", "rules"):
        return False
    if kind == current.kind == "counterclaim" and current.titled and COUNT.match(title.text):
        return False
    if 0 < own.level < title.level < 7 and current.kind in ("exhibit", "statement") and kind != "exhibit":
        spoken = current.kind == "exhibit" or any(re.search(r"\bI\b|我|本人", each.text) for each in current.body)
        return not spoken and kind_of(title) in LISTS
    if 0 < title.level <= own.level < 7:
        return True
    if current.kind == "exhibit":
        return _ends_exhibit(current, kind, title, bare=bare)
    if current.kind == "statement":
        subtitle = (
            kind == "statement"
            and current.titled
            and (not current.body if deponent(title.text) == "" else title.text == own.text)
        )
        # The title of an affidavit may run on into that of the motion which it supports.
        return kind not in ("summary", "decision") and not subtitle and (kind != "argument" or bool(current.body))
    if current.kind == "stipulations" and kind in ("exhibit", "statement"):
        return not title.mark
    if current.kind == "exhibits" and title.mark and kind in ("statement", "decision", "unheard", *PLEADINGS):
        return title.style == own.style and (title.number or 0) == (own.number or -1) + 1 and title.is_heading
    if current.kind in (*PLEADINGS, "decision", "argument"):
        repeated = (
            kind == current.kind and (len(current.body) < 6 or bare) and current.titled and kind != "counterclaim"
        )
        sibling = own.style and title.style == own.style
        inner = (kind in ("summary", "law") and not re.search("(?i)笔录|pre-?trial", title.text)) or (
            bare and kind in ("answer", "decision") and kind == current.kind
        )
        return not repeated and bool(sibling or not inner)
    return True


def _ends_exhibit(exhibit: Paper, kind: Kind, title: Paragraph, *, bare: bool) -> bool:
    if not exhibit.titled:
        return kind == "exhibit"
    if not exhibit.body:
        # A label that stands alone is followed by the exhibit's own title, whatever that is.
        return kind in ("exhibit", *LISTS) or not EXHIBIT.fullmatch(exhibit.title.text.rstrip(":：. "))
    if kind in LISTS and title.level and len(exhibit.body) == 1 and exhibit.body[0].level:
        return True
    inner = kind in ("summary", "argument", "decision") or (kind in LISTS and title.text.endswith((":", "：")))
    return not inner and not (
        bare and (kind in ("indictment", "witnesses") or (kind in PLEADINGS and title.text.endswith(":")))
    )


def _holder(current: Paper, kind: Kind, title: Paragraph) -> Paper | None:
    """The nearest paper before, of those that hold such parts. The next chapter of a packet is not held by the last."""
    holders = {"exhibit": (*_HOLDERS, "exhibits", "statement"), "statement": (*_HOLDERS, "witnesses")}.get(
        kind, _HOLDERS
    )
    found: Paper | None = current
    while found and found.kind not in holders:
        found = found.within
    if found is None or (kind in PLEADINGS and kind != "counterclaim"):
        return None
    chapter = title.style and title.style == found.title.style and kind != "exhibit"
    return None if chapter or (kind in LISTS and 0 < title.level <= found.title.level < 7 and title.mark) else found


def _resumed(current: Paper, paragraph: Paragraph) -> Paper | None:
    """The paper that goes on, or the one of no known kind that begins, where a list, an exhibit or a statement ends."""
    listed = current.within if current.kind not in LISTS and current.within and current.within.kind in LISTS else None
    holder, own = (listed.within, listed.title) if listed and listed.titled else (current.within, current.title)
    unfinished = (
        holder and holder.kind in (*PLEADINGS, "decision") and not any(CLOSING.match(x.text) for x in holder.body[-12:])
    )
    if unfinished and current.kind != "statement" and _BACK_IN_PLEADING.match(paragraph.text):
        return holder
    if own.level == LED_INTO and current.kind in LISTS and current.body and not _continues(current, paragraph):
        return holder or Paper("other", paragraph, current.file)
    if not paragraph.is_heading or not (current.body or current.kind == "exhibit") or not current.titled:
        return None
    if 0 < own.level < 7 or paragraph.level == 7 == own.level:
        ends = 0 < paragraph.level <= own.level and (own.level < 7 or current.kind in LISTS)
    elif own.style:
        ends = paragraph.style == own.style and (not own.number or paragraph.number == own.number + 1)
        ends = (
            ends
            and (paragraph.text.isupper() == own.text.isupper())
            and not any(x.style == own.style for x in current.body)
        )
    else:
        ends = current.kind in LISTS and own.text.isupper() and paragraph.text.isupper() and not paragraph.mark
    captioned = all(len(each.text) < 70 and not each.mark for each in current.body) and not own.level and not own.style
    subheading = is_side_heading(paragraph) or re.match("第.{1,2}组", paragraph.text)
    if not ends or (current.kind in LISTS and (subheading or captioned)):
        return None
    if current.kind == "witnesses" and person(paragraph.text.partition(",")[0]):
        return None
    return (
        holder if holder and (unfinished or holder.kind not in PLEADINGS) else Paper("other", paragraph, current.file)
    )


def _continues(listing: Paper, paragraph: Paragraph) -> bool:
    """Whether it is one more entry of a list that a sentence or a label led into."""
    last = listing.body[-1]
    if listing.title.style and paragraph.style == listing.title.style and not last.mark:
        return False
    if len(paragraph.cells) == 2 and last.source == listing.source and not last.cells:
        return False
    if paragraph.mark or paragraph.cells:
        return (
            not (paragraph.number == 1 and paragraph.style == last.style and last.number != 0) and not paragraph.level
        )
    field_ = re.match("证明|证据[来名]|(?i:role|statement|testimony|side|.*experts?$)", paragraph.labelled[0])
    return bool(
        field_
        or is_side_heading(paragraph)
        or (
            not last.mark
            and len(paragraph.text) < 70
            and (last.text.endswith(("。", "；")) or not paragraph.text.endswith("。"))
            and not paragraph.level
            and last.source != listing.source
            and not paragraph.text.endswith((":", "："))
        )
    )


def _caption_ending(paper: Paper) -> list[Paragraph]:
    """Takes from the end of a paper the caption that belongs to the next."""
    start = len(paper.body)
    for at in reversed(range(max(0, start - _HEAD), start)):
        text = paper.body[at].text
        if len(text) > 130 or CLOSING.match(text) or paper.body[at].mark or text.endswith("。"):
            break
        signed = at > 0 and paper.body[at - 1].text.startswith("此")
        if (COURT.fullmatch(text) and not signed) or VERSUS.fullmatch(text):
            start = max(0, at - 2) if VERSUS.fullmatch(text) else at
    head = paper.body[start:]
    del paper.body[start:]
    return head
