"""The judgment that a PRC appeal is brought against: from that judgment if the papers hold it, else from the appeal."""

import re

from court_engine.case.model import JudgmentBelow
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.prose import trimmed

_DOCKET = r"[（(]\d{4}[）)][^，。；\s]{2,16}民初字?第?\d+号"
_APPEALED = re.compile(
    rf"不服(?P<court>[^，。；]{{2,30}}?人民法院)?[^，。；]{{0,24}}?(?P<docket>{_DOCKET})?(?:民事|一审)?判决"
)
_ORDERS = re.compile(r"(?:判决如下|一审(?:法院)?判决)[:：](.+?)(?:如果未按|案件受理费|如不服|二审|$)", re.DOTALL)
_REASONS = re.compile(r"(?:本院|一审法院)认为[，,:：](.+?)(?:综上|依照|判决如下|$)", re.DOTALL)
_ITEM = re.compile(r"(?:^|(?<=[；。\n]))\s*[一二三四五六七八九十]、")


def judgment_below(bundle: Bundle) -> JudgmentBelow | None:
    texts = ["\n".join(each.text for each in paper.paragraphs) for paper in bundle.of("appeal")]
    decided = "\n".join(each.text for paper in bundle.of("decision") for each in paper.paragraphs)
    appealed, docket = _APPEALED.search("\n".join([*texts, decided])), re.search(_DOCKET, "\n".join([*texts, decided]))
    orders, reasons = _ORDERS.search(decided), _REASONS.search(decided)
    if not (appealed or orders):
        return None
    return JudgmentBelow(
        court=(appealed and appealed["court"]) or "",
        docket=docket[0] if docket else "",
        reasons=reasons[1].replace("\n", "") if reasons else "",
        orders=tuple(filter(None, map(trimmed, _ITEM.split(orders[1].strip())))) if orders else (),
    )
