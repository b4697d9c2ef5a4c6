"""The entries of an exhibit list: in a table, numbered, or run together in a sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from moot.casework.papers.bundle import Bundle
from moot.casework.papers.cast import Cast
from moot.casework.papers.exhibit_labels import OWN_LABEL, label_in, number_in, side_in
from moot.casework.papers.names import same_name, short_names
from moot.casework.papers.openings import is_side_heading
from moot.casework.papers.paragraphs import Paragraph, run_together
from moot.casework.papers.prose import CLOSING, counted, entries, trimmed, uncapitalised
from moot.casework.papers.splitting import Paper
from moot.casework.papers.tables import Row, rows_in
from moot.casework.papers.titles import EXHIBIT, NUMBER
from moot.casework.papers.witness_lists import TESTIMONY

_COLUMNS = {
    "party": r"提[交供出][人方]|举证[人方]|当事人"
    r"|(?i:^(?!.*witness|date|offered$).*(?:offer|party|side|sponsor|proponent))",
    "first": r"(?i)^(?:pl[a-z]*|gov[\w'’]*|state)\.?(?:['’]s)? (?:no\.?|#|ex\w*\.?)",
    "second": r"(?i)^de?f[a-z]*\.?(?:['’]s)? (?:no\.?|#|ex\w*\.?)",
    "purpose": r"证明|待证|目的|(?i:purpose)",
    "number": r"[序编]\s*号|证据号|^序$"
    r"|(?i:^(?:ex\w*\.? ?)?(?:no\.?|number|#)$|^ex(?:hibit|h?\.)$|^id$|^label$|^[pdg]x$)",
    "title": r"名称|^证据(?:材料)?$|(?i:descri|title|document|item|name)",
    "text": r"内容|摘要|说明|(?i:^text$|content|summary)",
}
_PURPOSE = re.compile(
    r"[，,。；;：:\s—–（(-]+(?:证明(?:目的|内容|对象|事项|事实)[:：]?"
    r"|(?:拟|用[以于]|以|欲|共同)?(?:证明|证实)[:：]?)(?=.{3})|证明(?:目的|内容|对象|事项|事实)[:：]"
)
_ROW_LABEL = re.compile(
    r"\w{0,4}[ -]?\d[\d.–-]*[A-Za-z]?|[A-Z]{1,4}-[A-Z]{1,2}|第.{1,2}组|\w{0,3}证据?[一二三四五六七八九十]+"
)
_CATEGORY = re.compile("(?:(?:[书物]证|证人证言|鉴定意见|视听资料|电子数据|被害人陈述|勘验.{0,8}笔录)[、：]?)+")
_ABOUT_THE_LIST = re.compile(
    r"(?i)\b(?:exhibits|they|evidence|items|documents|part(?:y|ies)|teams?|sides?)(?: \w+){0,3}? "
    r"(?:are|is|may|must|will|shall|can|has|have)\b|^(?:以上|上述|以下|下列)(?:全部|所有)?(?:证据|材料)"
)
NEXT_ENTRY = re.compile(
    r"(?:^|(?<=[；。：]))\s*(?=证据\s*[\d一二三四五六七八九十]+(?:[，：:.．\s是为]|、(?![\d一二三四五六七八九十证])))"
)
_SUBMITTED = re.compile(r"(?:提[交供]|举证)[人方]|(?i:offered by|submitted by)")


@dataclass(frozen=True)
class Listed:
    at: Paragraph
    label: str
    number: str
    title: str
    party: str = ""
    purpose: str = ""
    text: str = ""
    counted: bool = False
    """Its number is only its place in a list, and another list may have the same."""
    whole: bool = False
    """This is the exhibit itself, and no mention of it."""


def parted(text: str) -> tuple[str, str, str]:
    """An entry's title, what it is offered to prove, and what else it says."""
    text = re.sub(r"^[\s,:：、.．|—–-]+(?:证据名称[:：])?|\s+\d{1,3}$(?<=  \d)", "", text)
    head, *purpose = _PURPOSE.split(text, maxsplit=1)
    head = re.sub("（(?:原件|复印件|共?\\d+页)[^）]{0,16}）", "", head)
    title, *rest = re.split(
        r"。|(?<=[^证言述解见录料据])：|[，；](?=来源|证据来源|原件|复印件|共\d|第?\d+.{0,4}页|内容|载明|显示)"
        r"|(?<=[a-z)]{3})\. (?=[A-Z])",
        head,
        maxsplit=1,
    )
    return trimmed(title), trimmed("".join(purpose)), re.sub("^内容[:：]", "", "".join(rest).strip())


def list_owner(bundle: Bundle, paper: Paper) -> str:
    cast = bundle.cast
    submitted = {
        side
        for x in paper.body
        if (_SUBMITTED.match(x.text) or re.fullmatch("（.*提[交供]）", x.text))
        and not x.cells[2:]
        and (side := cast.meant(x.text))
    }
    titled = cast.by_role(paper.title.text, " ".join(each.text for each in paper.body[:20])) or cast.meant(
        paper.title.text
    )
    return bundle.narrowed(
        paper,
        (submitted.pop() if len(submitted) == 1 else "")
        or titled
        or cast.meant(paper.under)
        or bundle.filer(paper.within)
        or cast.by_role(paper.file)
        or cast.ours_or_theirs(paper.title.text)
        or bundle.author(paper),
    )


def listed_in(bundle: Bundle, paper: Paper) -> Iterator[Listed]:
    cast = bundle.cast
    party = list_owner(bundle, paper)
    run: list[Paragraph] = []
    if _is_preamble(bundle, paper):
        return
    formed = (
        not any(each.mark or each.cells for each in paper.body)
        and len(list(rows_in(paper.body, _COLUMNS, "title"))) > 1
    )
    for each in paper.body:
        label, rest = each.labelled
        heading = (
            not each.cells
            and not EXHIBIT.match(each.text)
            and len(label) < 60
            and (not each.mark or re.search("(?i)exhibits|证据|举证|提[交供]", label) or (rest and cast.meant(label)))
        )
        sided = is_side_heading(each) or (
            heading and label and (_SUBMITTED.match(label) or is_side_heading(each.saying(label)) or _owns(cast, each))
        )
        side = cast.meant(each.text if _SUBMITTED.match(label) or not label else label) if sided and not formed else ""
        side = side or (cast.heading(each.text) if each.level else "")
        side = side or (cast.ours_or_theirs(label) if sided and cast.client else "")
        if side or (heading and re.match("(?i)joint", label)):
            # Who signs a list at its foot has made all of it.
            yield from entries_of(bundle, run, party)
            party, run = side, [each.saying(rest)] if label and rest and not _SUBMITTED.match(label) else []
        elif not CLOSING.match(each.text):
            run.append(each)
    yield from entries_of(bundle, run, party)


def _is_preamble(bundle: Bundle, paper: Paper) -> bool:
    """Whether all that it holds is a remark above entries that were split off under their own labels."""
    if len(paper.body) != 1 or paper.body[0].mark or paper.body[0].cells or re.search(r"\d", paper.body[0].text):
        return False
    return sum(x.kind == "exhibit" and x.within is paper and not x.body for x in bundle.papers) > 1


def _owns(cast: Cast, paragraph: Paragraph) -> bool:
    """Whether it is a party's name with a colon, before that party's entries."""
    whole, name = paragraph.labelled[0], cast.name_of(cast.meant(paragraph.labelled[0]))
    label = re.sub(r"^(?:For |(?:Offered b|B)y )?(?:(?:Plaintiff|Defendant) |[原被]告|第三人)?(?=..)", "", whole)
    named = cast.heading(label) or label in short_names(name) or (label.endswith("公司") and same_name(label, name))
    numbered = name and re.fullmatch("(?:[原被]告|第三人)[一二三四]?（[^）]*）", whole)
    return bool(named or numbered) and paragraph.text[len(whole) :].startswith((":", "："))


def _apart(text: str) -> list[str]:
    """The entries of a list that runs on in one sentence."""
    if ";" in text:
        return re.split("; ?(?:and )?", text)
    if OWN_LABEL.match(text) or EXHIBIT.match(text):
        return re.split(r"；|(?:,? and|[,、，]) ?(?=[A-Z]{1,3}-?\d|Ex|\w{0,2}证据?\d)", text)
    return re.split(r"[、；]|, (?:and )?", text)


def _labelled_entries(paragraph: Paragraph) -> list[Paragraph]:
    if group := re.fullmatch("第.{1,2}组(?:证据)?：(?!证明)([^。，]*、[^。，]*)([。，].*)?", paragraph.text):
        return [paragraph.saying(title + (group[2] or "")) for title in group[1].split("、")]
    first, *rest = NEXT_ENTRY.split(paragraph.text)
    return [paragraph.saying(each) for each in rest] if rest[1:] and not first else [paragraph]


def entries_of(bundle: Bundle, run: Sequence[Paragraph], party: str) -> Iterator[Listed]:
    word = "证据" if bundle.chinese else "Exhibit "
    rows = list(rows_in(run, _COLUMNS, "title"))
    if rows and not any(each.style and not each.cells and not each.labelled[0] for each in run):
        yield from _table(bundle, rows, party, word)
        return
    run = [x for each in run if rows or not each.cells[2:] for x in _labelled_entries(each)]
    grouped = [each for each in run if not re.match("第.{1,2}组", each.text) or not any(x.mark for x in run)]
    grouped = [each for each in grouped if not TESTIMONY.match(each.text)]
    kinds = {each.style for each in grouped if _CATEGORY.fullmatch(each.text)}
    if any(each.mark and each.style not in kinds for each in grouped):
        grouped = [each for each in grouped if not _CATEGORY.fullmatch(each.text)]
    listed = entries(grouped)
    if not any(each.mark for each in listed):
        listed = [
            each
            for each in listed
            if not re.match(
                r"证明|（.*）$|案[由号]|日期|[\d〇二]{4}年.{2,7}$|[注附][:：]|.*\bv\. |(?i:case no|the following)",
                each.text,
            )
        ]
        listed = [each.saying(re.sub(r"^1[.、．](?!\d)", "", each.text)) for each in listed]
        listed = [each for each in listed if not _ABOUT_THE_LIST.search(each.text)]
        several = len(listed) == 1 and not _PURPOSE.search(listed[0].text)
        listed = [listed[0].saying(x) for x in _apart(listed[0].text) if x.strip()] if several else listed
        listed = [each for each in listed if not each.is_heading or several or bundle.chinese]
    for at, each in enumerate(listed, 1):
        found = EXHIBIT.match(each.text)
        own = found or OWN_LABEL.match(each.text)
        title, purpose, text = parted(
            re.sub(r"^第.{1,2}组(?:证据)?|^[书物]证：(?=.)", "", each.text[own.end() if own else 0 :])
        )
        number = re.sub(r"^[A-Z]\w+ |[^\w.-]|\W+$", "", each.mark) if each.style else str(at)
        title, side = _offered_by(bundle.cast, title)
        if not own and (last := re.search(r" \(([^()]{2,24})\)$", title)) and (found := EXHIBIT.match(f"{last[1]}:")):
            title = title[: last.start()]
        if found:
            side = bundle.cast.surest(side_in(bundle, found), side, party)
            yield Listed(each, label_in(found), number_in(found), title, side, purpose, text)
        elif title and not re.fullmatch(
            "(?:证人|人证)：?.{2,3}(?:[，（].*)?|(?i:(?:all|any) (?:\\w+ ){0,2}(?:exhibits|documents) "
            "(?:listed|identified|offered|need|used).*)",
            title,
        ):
            yield Listed(
                each,
                own[1] if own else word + number,
                str(each.number or number).lower(),
                uncapitalised(title),
                bundle.cast.surest(side, party),
                purpose,
                text,
                counted=True,
            )


def _offered_by(cast: Cast, title: str) -> tuple[str, str]:
    """A title without the party that is named in brackets after it, and that party."""
    if offered := re.search(r"\s*[(（]([^()（）]{2,24})[)）]$", title):
        words = re.sub("(?i)^(?:offered by )?(?:the )?", "", offered[1])
        named = (each.id for each in cast.parties if words in (each.name, *each.aliases, *short_names(each.name)))
        if side := (cast.by_role(words) if re.search(r"^\w+$|提[交供]", words) else "") or next(named, ""):
            return title[: offered.start()], side
    return title, ""


def _table(bundle: Bundle, rows: Sequence[Row], party: str, word: str) -> Iterator[Listed]:
    found: list[Listed] = []
    for each in rows:
        row, cells = each.at, each.cells
        cell = each.named or dict(
            zip(("number", "title", "purpose" if bundle.chinese else "text"), cells, strict=False)
        )
        column = next((name for name in ("first", "second") if cell.get(name)), "number")
        number, title = cell.get(column, str(len(found) + 1)).strip(".、 "), cell.get("title", "")
        title, bracketed = _offered_by(bundle.cast, title)
        labelled = EXHIBIT.fullmatch(number) or (
            EXHIBIT.fullmatch(f"Exhibit {number}") if re.fullmatch(NUMBER, number) and not bundle.chinese else None
        )
        side = bundle.cast.surest(
            bundle.cast.meant(cell.get("party", "")),
            "" if column == "number" else bundle.cast.presumed(first=column == "first"),
            side_in(bundle, labelled) if labelled else "",
            bundle.cast.by_role({"原": "原告", "被": "被告", "控": "控方", "辩": "辩方"}.get(number[:1], "")),
            bracketed,
            "" if cell.get("party") else party,
        )
        purpose = re.sub("^(?:拟|用[以于])?证明[:：]?", "", cell.get("purpose", ""))
        whole = each.named and len(list(filter(None, cells))) > max(2, len(cells) - 3)
        number = number or (str(len(found) + 1) if whole else "")
        if not number and found:
            found[-1] = replace(
                found[-1],
                title=run_together([found[-1].title, title]),
                purpose=run_together([found[-1].purpose, purpose]),
            )
        elif title and (labelled or whole or counted(number) or _ROW_LABEL.fullmatch(number)):
            label, key = (
                (label_in(labelled), number_in(labelled))
                if labelled
                else (word + number, str(counted(number) or number))
            )
            found.append(Listed(row, label, key, trimmed(title), side, trimmed(purpose), cell.get("text", "")))
        elif len(set(filter(None, cells))) == 1:
            party = bundle.cast.meant(row.text) or party
    yield from found
