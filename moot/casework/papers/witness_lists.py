"""The witnesses that a list, an application or a story names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from moot.casework.papers.announcements import ABOUT_WITNESSES, NOT_CALLED, announced
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.cast import Cast
from moot.casework.papers.names import PROPER, SUFFIX, person, proper
from moot.casework.papers.openings import is_side_heading, named_first
from moot.casework.papers.paragraphs import HAN, Paragraph
from moot.casework.papers.prose import enumerated
from moot.casework.papers.splitting import Paper
from moot.casework.papers.tables import Row, rows_in
from moot.casework.papers.titles import PLEADINGS, ROLE
from moot_base.text.sentences import prose_sentences

_CALLED_BY = re.compile(
    r"(?i)(?:witness (?:for|of|by)|(?:called|submitted|offered) by:?|on behalf of|in support of|retained by"
    r"|testif\w+ for|for the|side:"
    rf"|party:|attorneys? for|counsel for) (?:the )?(?P<one>{ROLE}.{{0,50}})"
    rf"|(?P<other>{ROLE})s?['’]?s? (?:expert |fact |lay )?(?:witness|expert)|\((?P<bare>{ROLE})\)"
    r"|(?:called|retained) by:? (?P<caller>(?-i:[A-Z])[^;()]{2,50})"
    r"|[（(](?P<bracketed>[^（）()，]{2,30}?)方?(?:申请|提供|提交|传唤|的?证人)"
    r"|[（(系](?P<agent>[原被]告[^，。（）]{0,16})代理人"
    r"|[（(](?P<side>[原被]告方)[）)]|in opposition to (?P<opposed>.{3,60})"
    r"|(?P<han>(?:[原被]告|第三人|被?上诉人)[^，。：]{0,20}?(?=方?的?(?:申请|提供|提交|证人))|[控辩]方"
    r"|辩护人(?=申请)|公诉(?:机关|人)(?=申请|提供))"
    r"|(?:申请[人方]|提交[人方]|提供方)(?P<applying>[（(：:][^，。]{2,30})"
    r"|(?:应|受|为)(?P<asked>[原被]告[^，。]{0,20}?|[^，。]{2,20}?公司)(?:的?[申要请][请求]|出庭|作证)"
)
_SURNAME_FIRST = re.compile(r"^([A-Z][\w'’-]+), ((?:[A-Z][a-z]+|(?<=[A-Z], )[A-Z]{3,})(?: [A-Z]\.)?)(?=$| [—–(-]|,)")
_LAWYERS = re.compile(r"(?i)(?:(?:trial )?counsel(?: of record)?|attorneys|appearances|(?:诉讼)?代理人|律师)[:：]?")
_INTRODUCES = re.compile(r"(?i)\b(?:the following(?: \w+){0,2}|as follows)[.:]$")
_SIGNS = re.compile(r"(?i)^/?s/|^[^,]{4,40},? (?:esq\b|\(?(?:attorneys?|counsel) for\b)")
_LIKE_AN_ENTRY = re.compile(r"(?:[A-Z][\w.'’-]+ ){1,3}[A-Z]\w+, \D{3,60}")
_TWO_NAMES = re.compile(rf"{PROPER} and {PROPER}(?:$|, [a-z]| \()")
_OTHER_SIDE = re.compile(r"(?i)other side|their witness|opposing|对方(?:的|会|可能)?(?:证人|申请|找)")
_WILL_CALL = re.compile(
    rf"(?:(?i:({ROLE}s?)(?:['’]s?)?(?: \w+){{0,7}} (?:calls?|witnesses (?:are|will be|include)))"
    rf"|({PROPER}) (?:also )?(?:will|may|(?:intend|expect|plan)s? to) (?:also )?(?:call|present))"
    r"(?: [a-z]+){0,5}[:,]? (?=[A-Z])(.*)"
)
_APPLIED_FOR = re.compile(
    rf"(?:申请|通知|准许|传唤)(?!书|人)([{HAN}、]{{2,36}}?)(?:作为证人)?(?:出庭|到庭|作证)"
    rf"|(?:^|(?<=[有的]))(?:证人|人证)(?:[：为是有]|包括)?([{HAN}]{{2,3}}(?:、[{HAN}]{{2,3}})*)(?=[，。；（]|$)"
    rf"|^证人([{HAN}]{{2,3}}?)(?=[出到当]庭)"
)
TESTIMONY = re.compile(rf"证人([{HAN}]{{2,3}}?)(?:（([^）]*)）)?的?(?:证言|证词|陈述)：(.*我.*)")
"""A witness's own words, set out as an entry of a list of evidence."""
_SAW = re.compile(
    r"(?i)\b(?:testif\w+|(?:eye)?witness(?:ed)?|saw (?:it|the whole|everything)|back (?:me|us|her|him) up)\b|作证"
    r"|在场|目击|证人"
)
_KNOWN_AS = (
    "同事|邻居|朋友|证人|同学|员工|员|工友|室友|司机|经理|会计|[表堂]?[哥姐弟妹]{1,2}|保安|师傅|主任|[班组队科处厂店]长"
)
_COLUMNS = {
    "party": r"(?i)^side|party|called by|calling|offered by|^for$|申请[方人]|提[供交出][方人]|[哪所]属?一?方|传唤",
    "statement": r"(?i)^(?:statement|testimony|affidavit)$|^证言(?:内容)?$",
    "role": r"(?i)role|occupation|title|position|job|relation|descri|身份|职[业务]|关系|单位",
    "name": r"(?i)name|^witness|姓名|^证人$",
}


@dataclass(frozen=True)
class Named:
    at: Paragraph
    name: str
    role: str = ""
    party: str = ""
    statement: list[str] = field(default_factory=list)
    guess: bool = False


def called_by(cast: Cast, cover: Sequence[Paragraph]) -> str:
    for found in (found for each in cover for found in _CALLED_BY.finditer(each.text)):
        if party := cast.meant(found[found.lastgroup or 0]):
            return cast.opposite(party) if found["opposed"] else party
    return ""


def listed_in(bundle: Bundle, paper: Paper) -> Iterator[Named]:
    cast, body = bundle.cast, paper.body
    applying = (
        called_by(cast, [x for x in body if not x.mark and not x.cells][:4]) if "申请" in paper.title.text else ""
    )
    party = bundle.narrowed(
        paper,
        applying
        or cast.meant(paper.title.text)
        or cast.meant(paper.under)
        or bundle.filer(paper.within)
        or cast.by_role(paper.file)
        or (cast.client and cast.ours_or_theirs(paper.title.text))
        or bundle.author(paper),
    )
    rows = {id(row.at): row for row in rows_in(body, _COLUMNS, "name")}
    formed = any(not row.cells for row in rows.values())
    sides: list[str] = []
    first = next((at for at, each in enumerate(body) if each.mark), 0)
    for at, each in enumerate(body):
        label, rest = each.labelled
        if _LAWYERS.fullmatch(each.text):
            break
        if not each.mark and not each.cells and _SIGNS.search(each.text):
            continue
        if not rest and not each.mark and cast.heading(each.text) and any(x.mark for x in body[at + 1 : at + 2]):
            party = cast.heading(each.text)
        elif row := rows.get(id(each)):
            if row.cells and all(is_side_heading(each.saying(cell)) for cell in row.cells if cell):
                sides = [cast.by_role(cell) for cell in row.cells]
                party = next(filter(None, sides), party)
            else:
                yield from _in_row(cast, row, sides, party)
        elif is_side_heading(each) or (rest and is_side_heading(each.saying(label)) and not named_first(each.text)[0]):
            party = cast.meant(label or each.text) or (cast.client and cast.ours_or_theirs(label or each.text))
            yield from _run_together(cast, each.saying(rest if label else ""), party)
        elif label and cast.meant(label) and not named_first(each.text)[0] and named_first(rest)[0] and not formed:
            yield from _run_together(cast, each.saying(rest), cast.meant(label))
        elif rest and not formed and re.search(r"(?i)\b(?:witness(?:es)?|experts?)$|方证人$", label):
            yield from _run_together(cast, each.saying(rest), cast.surest(cast.by_role(label), party))
        elif (
            each.cells
            or (formed and rest and (label or not each.mark))
            or (each.text.endswith(",") and cast.named(each.text.rstrip(",")))
        ):
            continue
        elif (at < first and len(each.text) > 100 and not bundle.chinese) or _INTRODUCES.search(each.text):
            yield from list(_in_sentences(cast, each, party)) or _announced(cast, each, party)
        elif (
            (found := list(_in_sentences(cast, each, party)))
            or (
                found := list(
                    _run_together(cast, each, party)
                    if each.source == paper.source or "、" in each.text[:9] or _TWO_NAMES.match(each.text)
                    else _one(cast, each, party)
                )
            )
            or (found := list(_announced(cast, each, party)))
        ):
            yield from found
        elif (each.mark or each.source == paper.source) and not re.match("(?i)(?:all|any) ", each.text):
            guessed = list(_in_story(cast, each))
            yield from guessed
            if not guessed:
                bundle.leave("witness", each)
        elif not body[first].mark and _LIKE_AN_ENTRY.fullmatch(each.text):
            bundle.leave("witness", each)


def _in_row(cast: Cast, row: Row, sides: list[str], party: str) -> Iterator[Named]:
    if len(set(sides) - {""}) > 1:
        for cell, side in zip(row.at.cells, sides, strict=False):
            yield from (
                _run_together(cast, row.at.saying(cell), side)
                if ";" in cell or "、" in cell
                else _one(cast, row.at.saying(cell), side)
            )
    elif len(row.cells) == 2 and is_side_heading(row.at.saying(row.cells[0])):
        yield from _run_together(cast, row.at.saying(row.cells[1]), cast.by_role(row.cells[0]))
    elif cell := row.named.get("name") or next((each for each in row.cells if named_first(each)[0]), ""):
        others = [each for each in row.cells if each != cell and len(each) > 1 and not each.rstrip(".").isdigit()]
        stated = row.named.get("party") or next((each for each in others if is_side_heading(row.at.saying(each))), "")
        name, role = named_first(_SURNAME_FIRST.sub(r"\2 \1", cell))
        role = row.named.get("role") or role or next((each for each in others if each != stated), "")
        yield from [
            Named(
                row.at,
                name,
                role,
                cast.surest(cast.meant(stated), party),
                prose_sentences(row.named.get("statement", "")),
            )
        ] * bool(name)


def _one(cast: Cast, at: Paragraph, party: str) -> Iterator[Named]:
    name, role = named_first(_SURNAME_FIRST.sub(r"\2 \1", at.text) if at.mark or at.text[:3].isupper() else at.text)
    if NOT_CALLED.search(at.text.partition(". ")[0][:80]):
        return
    if not name and re.fullmatch(f"[{HAN}]{{4,14}}", at.text) and (name := _last_name(at.text)):
        role = at.text.removesuffix(name)
    own = next(
        (
            x
            for x in cast.parties
            if re.match(rf"(?:M[rs]s?\. )?{re.escape(x.name.partition(' ')[0])}\b", at.text) and person(x.name)
        ),
        None,
    )
    if name := name or (own.name if own and len(at.text.split()) < 4 else ""):
        stated = called_by(cast, [at]) or (cast.by_role(role) if is_side_heading(at.saying(role)) else "")
        told = [role] if len(role) > 60 and re.search(r"\bI\b|我", role) else []
        yield Named(at, name, "" if told else role, cast.surest(stated, party), told)


def _run_together(cast: Cast, at: Paragraph, party: str) -> Iterator[Named]:
    parted = (
        r";"
        if ";" in at.text
        else rf"(?:,? and|,(?! {SUFFIX}| [a-z]| ?\())\s(?![^()]*\))|[、；](?![^（]*）)|(?<=[）某])和"
    )
    for piece in enumerated(at.text)[1] or re.split(parted, at.text):
        yield from _one(cast, at.saying(re.sub("^ ?and ", "", piece)), party)


def _in_sentences(cast: Cast, paragraph: Paragraph, party: str) -> Iterator[Named]:
    """ "The State will call A and B", or 申请证人甲、乙出庭."""
    for sentence in (
        prose_sentences(paragraph.text)
        if re.search("call|present|witnesses|证人|人证|[出到]庭", paragraph.text)
        else ()
    ):
        if (called := _WILL_CALL.search(sentence)) and not NOT_CALLED.search(sentence[: called.start(3)]):
            side = cast.client if called[2] == "We" else cast.meant(called[1] or called[2])
            yield from _run_together(cast, paragraph.saying(called[3]), side) if side or called[1] else ()
        bare = re.sub("（[^）]*）(?=[、和及出到作])", "", "".join(sentence.split()))
        for found in _APPLIED_FOR.finditer(bare):
            clauses = re.split("[，；]", bare[: found.start()])
            subject = cast.meant(clauses[-1]) or (cast.meant(clauses[0]) if clauses[-1] in ("并", "同时", "另") else "")
            asking = cast.surest(subject, party)
            role = bare[found.end() :].strip("，。") if found[2] else ""
            yield from (
                Named(paragraph, x, role, asking)
                for x in map(_last_name, re.split("[、和及]", found[found.lastindex or 0]))
                if x
            )


def _announced(cast: Cast, paragraph: Paragraph, party: str) -> Iterator[Named]:
    sentences = prose_sentences(paragraph.text) if ABOUT_WITNESSES.search(paragraph.text) else []
    for before, sentence in pairwise(["", *sentences]):
        for name, side in announced(cast, sentence, before):
            yield Named(paragraph, name, "", cast.surest(side, party), guess=not side)


def _last_name(words: str) -> str:
    """The name at the end of 其同事舒婷."""
    return person(re.sub(f"^.*(?:{_KNOWN_AS}|鉴定人|被害人|护士|医生|经理|主管|工程师|专家|[其的])", "", words))


def _in_story(cast: Cast, sentence: Paragraph) -> Iterator[Named]:
    names = [x for found in re.finditer(PROPER, sentence.text) if (x := person(proper(found[0]))) and not cast.named(x)]
    names += re.findall(rf"(?:{_KNOWN_AS})([{HAN}]{{2,3}}?)(?=[，、和也当可愿在能都看亲称说]|$)", sentence.text)
    party = cast.opposite(cast.client or cast.lead(first=True)) if _OTHER_SIDE.search(sentence.text) else cast.client
    owner = re.search(r"([\w .,&-]+?)['’]s |([原被]告)方?的", sentence.text)
    party = (cast.meant((owner[1] or owner[2]).rpartition(", ")[2]) if owner else "") or party
    said = re.search(
        r"\b(?:says|said|testify|states)(?: that)? (?!to\b|about|for\b)(.{12,})|(?:称|说|证明)[，：]?(.{6,})",
        sentence.text,
    )
    told = [(words := said[1] or said[2])[0].upper() + words[1:]] if said and len(names) == 1 else []
    yield from (
        Named(sentence, name, "", party, told, guess=True)
        for name in names[:3]
        if person(name) and not cast.named(name)
    )


def mentioned_in(bundle: Bundle, paper: Paper) -> Iterator[Named]:
    """Those whom a sentence says will be called and, in a story, those who are said to be able to testify."""
    cast, under = bundle.cast, bundle.cast.meant(paper.title.text) if paper.kind == "exhibits" else ""
    asked = ""
    for each in (
        paper.body
        if paper.kind in (*PLEADINGS, "stipulations", "summary", "other", "rules", "decision", "exhibits")
        else ()
    ):
        if paper.kind == "exhibits" and not each.labelled[1] and (each.text.endswith("：") or is_side_heading(each)):
            under = cast.meant(each.text) or under
        filer = bundle.filer(paper if paper.kind in PLEADINGS else paper.within)
        own = cast.meant(each.labelled[0]) or under or filer
        if heard := TESTIMONY.match(each.text):
            side = called_by(cast, [each]) or cast.by_role(paper.title.text) or own
            yield from [Named(each, name, heard[2] or "", side, [heard[3]]) for name in [person(heard[1])] if name]
            continue
        if paper.kind == "exhibits" and re.search("证言|笔录|陈述", each.text):
            continue
        found = list(_in_sentences(cast, each, own))
        if re.fullmatch("(?i)(?:answer|response)(?: .*)?", each.labelled[0]) and re.search("(?i)witness", asked):
            found = found or list(_announced(cast, each.saying(f"Witnesses: {each.labelled[1]}"), bundle.author(paper)))
        asked = each.text
        yield from found
        if paper.kind in ("summary", "other", "rules", "stipulations"):
            yield from _announced(cast, each, own)
        if paper.kind in ("summary", "other") and not found and not each.is_heading and _SAW.search(each.text):
            willing = re.search("(?i)testif|witness|back .{2,3} up|作证|证人", each.text)
            for sentence in (
                each.saying(x) for x in prose_sentences(each.text) if _SAW.search(x) and x[-1] not in "?？"
            ):
                named = list(_in_story(cast, sentence)) if willing and not bundle.of("witnesses", "statement") else []
                yield from named
                if not named and not bundle.of("witnesses", "statement"):
                    bundle.leave("witness", sentence)
