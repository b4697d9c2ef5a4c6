"""What heads a case: its court, number, cause, date and summary."""

import re
from collections.abc import Iterator
from datetime import date

from moot.casework.draft import CaseDraft
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.captions import DOCKET
from moot.casework.papers.names import short_names
from moot.casework.papers.paragraphs import HAN
from moot.casework.papers.prose import sentences_in, trimmed, uncapitalised
from moot.casework.papers.splitting import COURT
from moot.casework.papers.titles import PLEADINGS
from moot.casework.templates import Template, cause_suggested
from moot_base.text.figures import dates
from moot_base.text.sentences import prose_sentences

_DOCKET_ZH = re.compile(rf"[（(〔]\d{{4}}[）)〕][{HAN}\d]{{1,8}}[民刑行][初终]字?第?\d+号")
_NOT_THE_EVENTS = re.compile(r"(?i)\bborn\b|出生|判处|释放|取保|逮捕|拘留|\b(?:dated|filed|incorporated)\b")
_WRONG = re.compile(
    r"(?i)未再?[按还付办支归依履能交]|拒|逾期|到期|届满|违约|拖欠|解除|事故|受伤"
    r"|\b(?:fail|refus|breach|never|injur|terminat|fired)"
)
_A_TERM = re.compile("签订.*(?:[约规]定.*的，|有权)")
"""What a contract provides in case of a breach is no breach."""


def read_heading(bundle: Bundle, draft: CaseDraft, template: Template | None) -> None:
    papers = bundle.of(
        "appeal", *PLEADINGS, "decision", "summary", "other", "stipulations", "instructions", "statement"
    )[:30]
    draft.court = next(_courts(bundle), "")
    lines = [
        x.text
        for paper in papers
        if paper.kind != "decision" or bundle.proceeding != "appeal"
        for x in paper.paragraphs[:30]
        if len(x.text) < 90
    ]
    draft.docket = next(
        (found[0] for text in lines if (found := (_DOCKET_ZH if bundle.chinese else DOCKET).search(text))), ""
    )
    principal = [each.title for each in bundle.claims(first=True) if not each.secondary]
    if bundle.chinese and bundle.proceeding != "criminal":
        draft.cause = next(_causes(bundle), "") or (template.cause if template else "")
        draft.cause = draft.cause or cause_suggested(" ".join(principal) * 3 + bundle.text[:4000], draft.procedure)
    elif bundle.proceeding == "appeal":
        draft.cause = "Appeal"
    else:
        draft.cause = ("、" if bundle.chinese else "; ").join(dict.fromkeys(principal))[:300]
    draft.event_date = _event_date(bundle)
    told = [
        x.labelled[1]
        for paper in bundle.of("summary") or ([] if bundle.of(*PLEADINGS) else bundle.of("other"))
        for x in paper.body
    ]
    draft.summary = next((text for text in told if len(text) > (40 if bundle.chinese else 120)), "")[:3000]
    if not bundle.of(*PLEADINGS):
        bundle.used.update(
            paper for paper in bundle.of("other") if any(draft.summary and draft.summary in x.text for x in paper.body)
        )


def _courts(bundle: Bundle) -> Iterator[str]:
    for paper in bundle.of(
        "appeal", *PLEADINGS, "summary", "other", "decision", "stipulations", "instructions", "statement"
    ):
        lines = paper.paragraphs
        for at, each in enumerate(lines):
            if bundle.chinese:
                addressed = (
                    "此致" in each.text
                    or (at and lines[at - 1].text.startswith("此"))
                    or each.is_heading
                    or each.labelled[0].endswith("法院")
                )
                found = (
                    re.search(rf"[{HAN}×X]{{2,24}}法院", re.sub("^.*(?:此致|[:：])", "", each.text))
                    if addressed
                    else None
                )
                yield from [found[0]] if found else []
            elif at < 40 and (each.is_heading or len(each.text) < 60) and COURT.fullmatch(each.text):
                place = [
                    x.text
                    for x in lines[at + 1 : at + 2]
                    if re.match(r"(?i)(?:in and )?for the |(?:\w+ )?district of|county of", x.text)
                ]
                name = " ".join(map(uncapitalised, [DOCKET.sub("", each.text), *place]))
                yield trimmed(re.sub(r"(?i)^in the ", "", name).replace(" For the", " for the"))


def _causes(bundle: Bundle) -> Iterator[str]:
    names = [x for party in bundle.cast.parties for x in (party.name, *party.aliases, *short_names(party.name))]
    text = bundle.text
    for found in re.finditer(r"案\s*由\s*(?:[:：|]|\n)\s*([^\n，。；|]{2,40})", text):
        yield trimmed(found[1])
    for found in re.finditer(rf"(?:案由[为是系]|本案[系为是属]于?)[“\"]?([{HAN}、]{{2,20}}(?:纠纷|争议))", text):
        yield found[1]
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, "，")
    for found in re.finditer(
        rf"[（(]([{HAN}、]{{2,20}}纠纷)[）)]|([{HAN}、]{{2,30}}(?:纠纷|争议))(?:一案|案|(?=\n))", text
    ):
        cause = re.sub(
            r"^.*(?:[原被]告|答辩人|上诉人|第三人|我(?:公司|单位|[司方院行局厂校店们])?|本人|之间的?|[因就]|(?<!上)诉|关于|一起)|^[等、与的]+",
            "",
            found[1] or found[2],
        )
        yield from [cause] if len(cause) > 3 and not re.search("[无有]争议|的|本案|产生|发生", cause) else []


def _event_date(bundle: Bundle) -> date | None:
    """In a suit on a debt or a contract it is the day of the breach, and otherwise the first day that is told of."""
    own = [x for pleaded in bundle.pleaded[:1] for x in sentences_in(pleaded.allegations)]
    pleading = [text for party in bundle.cast.side(first=True) for text in prose_sentences(party.pleading)]
    agreed = [
        x.text
        for paper in bundle.of("summary", "other", "stipulations", "decision")
        for x in sentences_in(paper.body[:40])
    ]
    for told in ([x.text for x in own] if bundle.proceeding == "criminal" else [], pleading, agreed):
        dated = [(days, text) for text in told if (days := dates(text)) and not _NOT_THE_EVENTS.search(text)]
        wrongs = [days for days, text in dated if _WRONG.search(text) and not _A_TERM.search(text)]
        if dated:
            return max(wrongs[0]) if wrongs and bundle.proceeding == "civil" else dated[0][0][0]
    return None
