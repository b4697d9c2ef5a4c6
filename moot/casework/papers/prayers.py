"""The claims of a PRC pleading: one for each prayer, and for each sum that a prayer itemises."""

import re
from collections.abc import Iterator, Sequence

from moot.casework.papers.bundle import Bundle
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prayed_sums import ITEM, VERB, itemised
from moot.casework.papers.prose import CLOSING, entries, enumerated, section, sentences_in, trimmed
from moot.casework.papers.splitting import Paper
from moot.casework.papers.tables import rows_in
from moot_base.text.figures import sums

_PRAYERS = re.compile(
    r"(?!被告|反诉|答辩).{0,14}?(?:(?:诉讼|[上本]诉)请求|诉[请求])(?:事项|如下|为|是)?(?:[和及与]依据)?"
    r"(?:[（(].*[）)])?|(?:反诉|原告)?的?(?:请求|要求)(?:事项)?"
)
GROUNDS = re.compile(r"(?:反诉|上诉)?的?(?:事实(?:[与和及、]|以及)理由|理由|事实经过|基本事实|案件事实)(?:如下)?")
_ASKING = re.compile(
    r"(?:(?:提出|的|变更)(?:[诉反上][讼诉])请求[为是]?[:：]|(?:请求|要求|诉请)(?:法院|贵院|人民法院)?(?:依法)?"
    r"(?:判令|判决|(?=撤销|确认))[:：]?|请求[:：])"
)
_LEAD = re.compile(
    r"^(?:(?:请求?|恳请|要求)?(?:二审|贵|人民)?(?:法院|院)?(?:依法)?(?:判令|判决|裁定)"
    r"|请求(?:二审|贵|人民)?(?:法院|院)?(?:依法)?|依法)[:：]?"
)
_COSTS = re.compile("诉讼费|受理费|保全费|公告费|上诉费|反诉费|诉讼、保全")
_ACCESSORY = re.compile("利息|违约金|滞纳金|律师[代费]|资金占用|罚息|逾期付款损失")


def is_label(paragraph: Paragraph) -> bool:
    """Whether it opens another part of a pleading."""
    label = paragraph.labelled[0]
    return bool(
        GROUNDS.fullmatch(label)
        or _PRAYERS.fullmatch(label)
        or re.fullmatch(r"附.{0,3}|.{0,4}法律依据|约定管辖.*", label)
    )


def grounds_of(paper: Paper) -> list[Paragraph]:
    found = section(paper.body, GROUNDS, is_label)
    end = next((at for at, each in enumerate(paper.body) if CLOSING.match(each.text) and at > 3), len(paper.body))
    return found or [
        each
        for each in paper.body[:end]
        if len(each.text) > 24 and not re.match(r".{0,14}[:：]|.{2,8}，[男女]", each.text)
    ]


def read_prayers(bundle: Bundle) -> None:
    first = bundle.cast.lead(first=True)
    opening = bundle.of("appeal" if bundle.proceeding == "appeal" else "complaint")
    for paper in opening:
        own = (
            [x.id for x in bundle.cast.mentioned(paper.body[0].text) if bundle.cast.is_first(x.id)]
            if paper.body
            else []
        )
        civil = next((x.id for x in bundle.cast.parties if x.role == "plaintiff"), first)
        _plead(bundle, paper, own[0] if own else civil)
    for paper in bundle.of("decision", "summary", "other") if bundle.proceeding != "criminal" else ():
        if not bundle.claims(first=True):
            _plead(bundle, paper, first)
    if bundle.proceeding == "appeal":
        return
    for paper in bundle.of("counterclaim"):
        _plead(bundle, paper, bundle.filer(paper))
    for paper in bundle.of("answer", "decision", "summary", "other"):
        begins = next(
            (
                at
                for at, x in enumerate(paper.body)
                if re.search("反诉请求(?:如下)?(?:[:：]|$)|提[出起]反诉[，：]", x.text)
            ),
            None,
        )
        if begins is not None and not bundle.of("counterclaim"):
            told = paper.body[begins]
            body = [
                told.saying("反诉请求：" + re.split("反诉请求(?:如下)?[:：]?|提[出起]反诉[，：]", told.text)[-1]),
                *paper.body[begins + 1 :],
            ]
            by = bundle.filer(paper) or bundle.cast.lead(first=False)
            _plead(bundle, Paper("counterclaim", paper.title, paper.file, body=body), by)


def _prayers(paper: Paper) -> list[Paragraph]:
    def ends(each: Paragraph) -> bool:
        label = each.labelled[0] if not each.mark and not each.cells and re.search("[:：]", each.text[:26]) else ""
        return is_label(each) or (0 < each.level < 7 and not each.number) or bool(label and not ITEM.search(label))

    found = section(paper.paragraphs, _PRAYERS, ends)
    for at, each in enumerate(() if found else paper.body):
        if (
            asking := _ASKING.search(each.text, len(each.labelled[0]) if "诉请" in each.labelled[0] else 0)
        ) and not re.search("投诉|仲裁|辩称", each.text[: asking.start()].rpartition("。")[2]):
            asked, after = each.text[asking.end() :], paper.body[at + 1 :]
            end = next((n for n, x in enumerate(after) if asked.strip() or not x.mark), len(after))
            found = after[:end] or [each.saying(asked if enumerated(asked)[1] else asked.partition("。")[0])]
            break
    end = next(
        (at for at, each in enumerate(found) if at and _is_story(each, found[0], found[at - 1])),
        len(found),
    )
    listed = entries(list(_untabled(found[:end])))
    if any(each.mark for each in listed):
        return listed
    return [
        each.saying(piece)
        for each in listed
        for piece in re.split(r"[；;](?![^（(]*[）)])", each.text)
        if piece.strip()
    ]


def _is_story(each: Paragraph, first: Paragraph, before: Paragraph) -> bool:
    """Whether the prayers have ended, and this goes on to tell something else."""
    if each.mark or each.cells or sums(each.text[:40]):
        return False
    closed = bool(re.match(r"1[.、．]", first.text)) and before.text.endswith("。") and not each.text[0].isdigit()
    return closed or (len(each.text) > 60 and bool(first.mark))


def _untabled(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """A table of heads and sums, as a prayer would write it out."""
    columns = {"amount": "金额|数额", "head": "项目|名称|类别|费用"}
    rows = {id(row.at): row.named for row in rows_in(paragraphs, columns, "amount") if len(row.named) == 2}
    unit = "万元" if any("万元）" in each.text for each in paragraphs if each.cells) else "元"
    for each in paragraphs:
        if row := rows.get(id(each)):
            yield each.saying(f"{row['head']}{row['amount']}{unit if row['amount'][-1:].isdigit() else ''}；")
        elif not (rows and each.cells):
            yield each


def _plead(bundle: Bundle, paper: Paper, by: str) -> None:
    cast, grounds, made = bundle.cast, grounds_of(paper), len(bundle.pleaded)
    if paper.kind in ("decision", "summary", "other"):
        end = next(
            (at for at, each in enumerate(grounds) if re.match(".{0,30}辩称|本院认为|经审理查明", each.text)),
            len(grounds),
        )
        grounds = grounds[:end] or grounds
    for prayer in _prayers(paper):
        text = trimmed(re.sub(r"\s*\|\s*", "：", prayer.text))
        if re.match(
            r"(?:以上|上述|前述)?.{0,12}(?:合计|共计|总计)|[（(]?(?:以上|暂计)|标的总额|请求依据", text
        ) and not VERB.search(text[:12]):
            continue
        if re.search("否\\s*[☑√■☒]|[☑√■☒]\\s*否|：无$", text):
            continue
        clauses = [
            each
            for each in re.split(r"[，,；。](?![^（(]*[）)])(?!\d{3})", text)
            if not _COSTS.search(each) or sums(each)
        ]
        if _COSTS.search(text) and not (
            text := "，".join(clauses)
            if clauses and re.search(rf"{VERB.pattern}|撤销|解除|确认", "".join(clauses))
            else ""
        ):
            continue
        order = _LEAD.sub("", text)
        subject = order[: verb.start()] if (verb := VERB.search(order)) else order
        named = [x.id for x in cast.mentioned(subject) if x.id != by and cast.is_first(x.id) != cast.is_first(by)]
        against = (
            named if bundle.proceeding != "appeal" and not re.search("[二两三各]被告(?<!第.被告)|共同", subject) else []
        )
        for title, amount in (
            itemised(order)
            if not (
                bundle.proceeding != "civil"
                and re.search("撤销|驳回|变更|确认|无需|不予|[仅只]", order)
                and not re.search("改判[^仅只]{0,20}(?:支付|赔偿|返还|偿还)", order.partition("驳回")[0])
            )
            else [(order, None)]
        ):
            own = [each.claim for each in bundle.pleaded[made:]]
            main = next((each for each in own if not each.secondary and each.amount), None)
            follows = main and _follows(title, amount, main.title)
            refusing = re.search("无需|无须|不予|不支付|不承担", title)
            bundle.plead(
                prayer,
                grounds,
                title=title.removeprefix("是否"),
                by=by,
                against=against,
                amount=None if refusing else amount,
                # A court's form asks 是否主张…, which is no wording for an order.
                order=cast.with_names(title) if amount is None and not title.startswith("是否") else "",
                secondary=bool(follows),
                requires=[main.id] if main and follows else [],
                guess=paper.kind in ("summary", "other") and not prayer.mark,
            )
    if len(bundle.pleaded) > made:
        bundle.used.add(paper)


def _follows(title: str, amount: float | None, main: str) -> bool:
    """Whether a prayer stands or falls with the first.

    A penalty runs on a debt. Beside damages, it is for a breach of its own.
    """
    if "违约金" in title and main.startswith("赔偿"):
        return False
    return bool(_ACCESSORY.search(title) or (amount is None and re.search("连带|保险|优先受偿|补充", title)))


def told_in_prose(bundle: Bundle) -> None:
    """What a client or a problem says is wanted, where no paper has a prayer."""
    story = list(bundle.telling())
    wishes = [
        x
        for x in sentences_in(story)
        if re.search(
            "(?:要求|请求|主张|想让|希望|想要|要他|要她)[^。]{0,40}(?:还|付|赔|退|解除|撤销|腾|搬|确认|离婚)"
            "|[要追讨]回",
            x.text,
        )
    ]
    suing = [x for x in wishes if re.search("起诉|诉至|法院|诉讼|现在|我想|我要|我的要求|诉求", x.text)]
    for wish in (suing or wishes)[-1:] if not suing else suing[:1]:
        asked = re.split("要求|请求|主张|想让|希望|想要|(?=[要追讨]回)", wish.text, maxsplit=1)[-1].lstrip("是：:")
        pieces = [asked] if enumerated(asked)[1] else re.split(r"[；;]|，(?:另外|同时|还要|再要?)", asked)
        body = [wish.saying("诉讼请求："), *(wish.saying(each) for each in pieces), wish.saying("事实与理由："), *story]
        _plead(bundle, Paper("other", wish, "", body=body), bundle.cast.lead(first=True))
    told = {found.amount for each in story for found in sums(each.text)}
    for claim in bundle.claims() if len(told) == 1 == len(bundle.claims()) else ():
        claim.amount, claim.order = (
            (claim.amount or told.pop(), "") if re.search("[还付赔退]", claim.title) else (claim.amount, claim.order)
        )
