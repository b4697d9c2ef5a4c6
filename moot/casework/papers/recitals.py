"""The evidence that a paper which is no list recites, says was tendered, or encloses."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from moot.casework.papers.bundle import Bundle
from moot.casework.papers.exhibit_labels import label_in, number_in
from moot.casework.papers.exhibit_lists import NEXT_ENTRY, Listed, entries_of, list_owner, parted
from moot.casework.papers.minutes import turns
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import enumerated
from moot.casework.papers.splitting import Paper, is_minutes
from moot.casework.papers.titles import EXHIBIT, PLEADINGS

_FORMAL = re.compile("副本|证据|[书物]证|清单|目录|身份|执照|委托|申请书|所函|确认书|名单")
_RECITED = re.compile(
    r"(?:认定上述事实的|以上事实的?|上述事实的?)(?:主要)?证据(?:如下|有)[:：]?(.*)"
    r"|(?:上述|以上)事实[，,]?有(.+?)等?(?:证据)?(?:予以|在案|在卷)?(?:证实|证明|佐证|为证)"
)
_TENDERED = re.compile(
    r"(?:^|(?<=[。；]))(?P<who>[^。；]{0,60}?)(?<![未没不])(?:提交|提供|出示|举示)(?P<done>了)?(?:如下|以下|下列)?"
    r"(?:证据)?(?:如下)?[:：]?(?!的)(?=(?P<what>[^。]*))"
)
_TO_THE_COURT = re.compile("向(?:本院|贵院|法院|法庭)|当庭|围绕|为(?:证明|证实|支持)")
_AFTER_THEM = re.compile("(?:等|作为)(?:证据|材料).*|，(?:并|另|同时|[拟用以欲]*证[明实]|作为).*|各(?=一份)一份.*")
_OPINION = re.compile("真实性|合法性|关联性|三性|异议|认可|无关|不能证明|无法证明")


def recited_in(bundle: Bundle, paper: Paper) -> Iterator[Listed]:
    if is_minutes(paper):
        yield from _offered(bundle, paper)
    elif bundle.chinese and paper.kind in ("decision", "summary", *PLEADINGS):
        yield from _recited(bundle, paper)
    if paper.kind in ("complaint", "answer", "counterclaim"):
        yield from _annexed(bundle, paper)


def _recited(bundle: Bundle, paper: Paper) -> Iterator[Listed]:
    for at, each in enumerate(paper.body):
        if paper.kind in ("indictment", "decision") and (recited := _RECITED.search(each.text)):
            found = [(bundle.filer(paper), recited[1] or recited[2] or "")]
        else:
            found = [
                (party, each.text[tendered.start("what") :])
                for tendered in _TENDERED.finditer(each.text)
                if (party := _tendering(bundle, paper, tendered))
            ]
        for party, told in found:
            told = told if enumerated(told)[1] and len(found) == 1 else _AFTER_THEM.sub("", told.partition("。")[0])
            run = [each.saying(told)] if told.strip() else list(takewhile(lambda x: x.mark, paper.body[at + 1 :]))
            yield from entries_of(bundle, run, party)


def _tendering(bundle: Bundle, paper: Paper, found: re.Match[str]) -> str:
    """The party that gave it to the court. What one party handed another is only part of the story."""
    who = found["who"]
    to_court = _TO_THE_COURT.search(who) or (paper.kind == "decision" and (found["done"] or "证明" in found["what"]))
    if not to_court or re.search("向(?!本院|贵院|法院|法庭)", who):
        return ""
    return bundle.filer(paper) if paper.kind in PLEADINGS else bundle.cast.meant(who)


def _offered(bundle: Bundle, paper: Paper) -> Iterator[Listed]:
    """What a party offers at a hearing, apart from what it says of the other side's evidence."""
    for party, each in turns(bundle.cast, paper):
        lead, *pieces = NEXT_ENTRY.split(each.text)
        for piece in pieces:
            if (found := EXHIBIT.match(piece)) and not _OPINION.search(piece.partition("，证明")[0]):
                title, purpose, text = parted(piece[found.end() :].lstrip("，是为"))
                yield Listed(each, label_in(found), number_in(found), title, party, purpose, text, counted=True)
        if not pieces and (tendered := _TENDERED.search(lead)) and len(tendered["who"]) < 7:
            title, purpose, _ = parted(tendered["what"])
            listed = entries_of(bundle, [each.saying(tendered["what"] if enumerated(lead)[1] else title)], party)
            yield from (replace(x, purpose=x.purpose or purpose) for x in listed if not _OPINION.search(x.title))


def _annexed(bundle: Bundle, paper: Paper) -> Iterator[Listed]:
    """What a pleading says that it encloses, if its party has no list, without copies and formal papers."""
    start = next((at for at, each in enumerate(paper.body) if each.labelled[0] in ("附", "附件")), None)
    party = bundle.filer(paper)
    if start is not None and not any(list_owner(bundle, each) in (party, "") for each in bundle.of("exhibits")):
        first, *rest = paper.body[start:]
        opening = re.match(r"(\d)[、.．]\s*(.*)", first.labelled[1])
        run = [Paragraph(opening[2], first.source, "1、")] if opening else []
        found = entries_of(bundle, [*run, *takewhile(lambda each: each.mark, rest)], party)
        yield from (each for each in found if not _FORMAL.search(each.title))
