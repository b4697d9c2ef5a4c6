"""The sums that one PRC prayer asks for, each with what it is for."""

import re
from collections.abc import Iterator, Sequence

from moot_base.text.figures import Sum, sums

_TOTAL = re.compile(r"(?:合计|共计|总计|总额|共|总共|小计|累计|各项\w{0,6})(?:为|约|暂计|人民币|损失|金额|[:：\s])*$")
_BASE_BEFORE = re.compile(r"(?:以|按照?|每[日天月年]|[日月年]租金|月工资|标准|[×*])(?:\w{0,8}?)(?:人民币)?$")
_BASE_AFTER = re.compile(r"\s*(?:[/／×*]|为(?:基数|本金|计算)|的?标准|每[日天月年]|计算?至|的(?:利息|违约金|逾期))")
_PAID = re.compile("扣除|扣减|减去|(?:^|[，；])(?:(?![返退]还)[^，；])*?(?:已(?:支?付|垫付|归?还|赔)|垫付的)")
"""A payment that is deducted, and not one that is asked back."""
_FURTHER = re.compile(
    r"(?:[，,]?并(?:支付|赔偿|承担)?|[，,]?以?及|和|、)"
    r"((?:相应的?|逾期(?:付款|还款)?|资金占用(?:期间的?)?|自[^，；]{4,60}?的)*"
    r"(?:利息(?:损失)?|违约金|占用费|占有使用费))"
)
VERB = re.compile("支付|偿还|归还|返还|赔偿(?!金)|退还|给付|清偿|补缴|承担|赔付|补发|补足")
ITEM = re.compile("[费金款息]|损失|[合共总]计|判令|其中|包括|明细|计算")
_HEAD_AFTER = re.compile(r"的?[^\d，。；、（(及和并]{1,6}?[费金款]")
"""What a sum is for may follow it: 5000元违约金."""
_ASIDE = re.compile(r"[（(](?:[^（）()]|[（(][^（）()]*[）)])*[）)]")


def _claimed(text: str) -> list[Sum]:
    """The sums that are asked for, and not those from which they are worked out."""
    found = []
    for each in sums(text):
        before = re.split(r"[，,；;、（(：]", text[: each.start])[-1]
        if not (
            _BASE_AFTER.match(text, each.end)
            or (
                _BASE_BEFORE.search(before)
                and not VERB.search(before[-8:])
                and not re.search("(?:为|计)(?:人民币)?$", before)
            )
        ):
            found.append(each)
    return found


def asked_for(title: str) -> str:
    """What a prayer is for: 支付原告已垫付的装修款3万元 is for 装修款."""
    found = sums(title)
    before = _ASIDE.sub("", title[: found[0].start] if found else title)
    return re.sub(rf"^.*(?:{VERB.pattern}|要回|的)(?:[原被]告)?(?=..)|人民币$", "", before) or title


def itemised(order: str) -> Iterator[tuple[str, float | None]]:
    """The title and the sum of each thing that one prayer asks for."""
    plain = _ASIDE.sub(lambda aside: "\0" * len(aside[0]), order)
    every = _claimed(order)
    outer = [each for each in every if plain[each.start] != "\0"]
    verb = found[0] if (found := VERB.search(plain)) else ""

    def named(each: Sum) -> str:
        start = max((x.end for x in every if x.end <= each.start and (x in outer) == (each in outer)), default=0)
        words = order[start : each.end] if each not in outer else plain[start : each.end].replace("\0", "")
        words = (
            re.split(r"[：:（(]|其中|包括|包含|即", words)[-1]
            if not re.search(r"[：:](?:人民币|[约计共¥￥\s])*\d[\d,.]*万?元$", words)
            else re.split(r"[，；、]|[：:](?=.*[：:])", words)[-1]
        )
        words += after[0] if (after := _HEAD_AFTER.match(order, each.end)) and not ITEM.search(words) else ""
        words = re.sub(r"^[整\s，,；;、。]*(?:以及|并且|[及并和])?(?:\d{1,2}[.、）)](?!\d{3}))?", "", words).strip()
        action = VERB.search(words)
        return words[action.start() :] if action else verb + words

    def parts_of(total: Sum, among: Sequence[Sum]) -> list[Sum]:
        parts = [each for each in among if each is not total and not _TOTAL.search(order[: each.start])]
        return parts if len(parts) > 1 and abs(sum(each.amount for each in parts) - total.amount) < 0.5 else []

    totals = [each for each in every if _TOTAL.search(order[: each.start])]
    for total in (*totals, *every):
        parts = parts_of(total, outer) or parts_of(total, every)
        if (
            parts
            and not _PAID.search(order)
            and all(re.search(r"[费金失款资息薪偿]", named(x)[len(verb) :]) for x in parts)
        ):
            yield from ((named(each), each.amount) for each in parts)
            return
    if len(outer) > 1 and (_PAID.search(plain) or any(each in outer for each in totals)):
        net = next(
            (each for each in reversed(outer) if not _PAID.search(re.split("[，,]", plain[: each.start])[-1])), outer[0]
        )
        outer = [net if _PAID.search(plain) else next(each for each in totals if each in outer)]
    further = _FURTHER.search(plain, outer[0].end) if outer else None
    outer = [
        each
        for each in outer
        if len(outer) == 1 or not re.search(r"暂计|暂算|计算至", plain[: each.start].rpartition("，")[2]) or not further
    ] or outer
    further = further if further and all(each.start < further.start() for each in outer) else None
    accrued = [
        each for each in every if each not in outer and re.search("暂计|暂算|暂为|计算?至|截至", order[: each.start])
    ]
    if not outer:
        yield (plain.replace("\0", "") if accrued else order), accrued[-1].amount if accrued else None
        return
    for at, each in enumerate(outer):
        whole = plain[: each.end].replace("\0", "")
        yield (
            named(each) if at or len(outer) > 1 or not re.search("解除|确认|撤销|腾退|搬", whole) else whole,
            each.amount,
        )
    if further:
        # Interest that is still running is ordered on the terms in its brackets.
        terms = None if accrued else _ASIDE.match(order, further.end())
        yield "支付" + further[1] + (terms[0] if terms else ""), accrued[-1].amount if accrued else None
