"""Reads the public papers of a matter into a draft."""

import re
from collections.abc import Callable, Sequence

from moot.casework.draft import CaseDraft, DraftFact, Stretch
from moot.casework.papers import (
    answers,
    appeals,
    captioned_parties,
    charges,
    counts,
    headings,
    party_blocks,
    prayers,
    sketches,
)
from moot.casework.papers.below import judgment_below
from moot.casework.papers.bundle import Bundle, roles_in
from moot.casework.papers.elements import Elements
from moot.casework.papers.exhibits import Exhibits
from moot.casework.papers.leftovers import Leftovers
from moot.casework.papers.paragraphs import Paragraph, paragraphs
from moot.casework.papers.proceedings import procedure_for, proceeding_of, with_a_jury
from moot.casework.papers.prose import CLOSING, as_text
from moot.casework.papers.side_headings import apply_side_headings
from moot.casework.papers.splitting import Paper, papers_in
from moot.casework.papers.stipulations import stipulations
from moot.casework.papers.titles import PLEADINGS
from moot.casework.papers.witnesses import Witnesses, settle_sides
from moot.casework.templates import Template
from moot_base.text.sentences import squeezed
from tools_gateway.papers import PagedText

LONGEST_PLEADING = 20_000
Progress = Callable[[int, int], None]
"""Given the pages done and the pages in all."""
_REPORTED = re.compile(
    r"(.{2,30}?)(?:诉称|辩称|述称)|(.{2,16}?)(?:陈述|诉请.*|主张|(?i:['’]s? (?:contentions?|position|theory)))$"
)
_CLIENT = re.compile(
    r"(?:(?i:our client(?: is|[,:])?|we (?:represent|act for)) "
    r"|我[方们所](?:代理|的?当事人)[是为：]?)([^,，。;；]{2,40})"
)
_PREAMBLE = re.compile("^[^。]*答辩(?:意见)?如下[：:。]?|^[^。]*如下答辩(?:意见)?[：:。]?")
_OUTCOME = re.compile(
    r"本院(?:经审[理查])?认为|.{0,4}法院.{0,4}认为|法院意见|(?:裁判|处理|判决)(?:结果|理由|要旨)|典型意义"
    r"|法官(?:解读|说法)|案例分析|(?i:outcome$)"
)


def matters_in(documents: Sequence[PagedText], progress: Progress = lambda *_: None) -> list[tuple[str, Bundle]]:
    """The title and the papers of each case. There is one, unless a file lists several under titles."""
    read, done, total = [], 0, sum(len(each.pages) for each in documents)
    for document in documents:
        progress(done, total)
        read.append((document.name, paragraphs(document)))
        done += len(document.pages)
    progress(done, total)
    for name, found in read:
        starts = [
            at
            for at, x in enumerate(found)
            if x.labelled[0].lower() in ("title", "标题") and re.search(r" vs?\.? |诉", x.text)
        ]
        if len(starts) > 1:
            rest = [paper for other in read if other[1] is not found for paper in papers_in(*other)]
            parts = zip(starts, [*starts[1:], len(found)], strict=True)
            return [(found[a].labelled[1], Bundle([*papers_in(name, found[a:b]), *rest])) for a, b in parts]
    return [("", Bundle([paper for each in read for paper in papers_in(*each)]))]


def read_matter(bundle: Bundle, template: Template | None = None) -> CaseDraft:
    """Raises a refusal for a kind of proceeding that cannot be heard."""
    bundle.proceeding = proceeding_of(bundle, template)
    draft = CaseDraft(procedure=template.procedure if template else procedure_for(bundle))
    draft.withheld = _without_outcome(bundle)
    (party_blocks if bundle.chinese else captioned_parties).read_parties(bundle)
    if not all(bundle.cast.side(first=first) for first in (True, False)):
        sketches.read_parties(bundle)
    for first, role in zip((True, False), roles_in(bundle.proceeding), strict=True):
        if not bundle.cast.side(first=first):
            bundle.cast.add("", role, None, guess=True)
    bundle.cast.parties = sorted(bundle.cast.parties, key=lambda each: not bundle.cast.is_first(each.id))
    bundle.cast.client = bundle.cast.client or _client(bundle)
    _read_claims(bundle)
    answers.read_defences(bundle)
    _pleadings(bundle)
    headings.read_heading(bundle, draft, template)
    Elements(bundle, draft, template).read()
    answers.admit_contracts(bundle, draft)
    read_evidence(bundle, draft)
    agreed = [*stipulations(bundle), *answers.admissions(bundle)]
    agreed += appeals.record(bundle) if bundle.proceeding == "appeal" and not bundle.chinese else []
    draft.agreed = _distinct(agreed)
    draft.parties, draft.claims = bundle.cast.parties, [each.claim for each in bundle.pleaded]
    Leftovers(bundle, draft).leave()
    draft.below = judgment_below(bundle) if bundle.proceeding == "appeal" and bundle.chinese else None
    draft.procedure = with_a_jury(bundle, draft.procedure)
    draft.unplaced, draft.side = bundle.unplaced, bundle.cast.client
    return draft


def read_evidence(bundle: Bundle, draft: CaseDraft) -> None:
    apply_side_headings(bundle)
    draft.witnesses = Witnesses(bundle).read()
    draft.exhibits = Exhibits(bundle, draft.witnesses).read()
    for witness in (each for each in draft.witnesses if not each.party):
        witness.party = next(
            (x.party for x in draft.exhibits if witness.name in x.title and x.kind == "statement" and not x.guess), ""
        )
    settle_sides(bundle, draft.witnesses)
    bundle.cast.mark_presumed([*draft.witnesses, *draft.exhibits])


def _client(bundle: Bundle) -> str:
    """Whom a lawyer's note among the papers says that its writer acts for."""
    said = (x for paper in bundle.of("other", "summary") for each in paper.body for x in _CLIENT.finditer(each.text))
    return next(filter(None, (bundle.cast.meant(each[1]) for each in said)), "")


def _read_claims(bundle: Bundle) -> None:
    if bundle.chinese:
        if bundle.proceeding == "criminal":
            charges.read_charges(bundle)
        prayers.read_prayers(bundle)
    else:
        (appeals.read_questions if bundle.proceeding == "appeal" else counts.read_counts)(bundle)
    if not bundle.claims(first=True) and bundle.proceeding != "appeal":
        (prayers.told_in_prose if bundle.chinese else sketches.read_claims)(bundle)


def _without_outcome(bundle: Bundle) -> list[Stretch]:
    """Cuts from the papers how the case came out, unless it is an appeal from that, or another case's decision."""
    withheld = []
    for paper in bundle.of("decision", "summary", "other") if bundle.proceeding != "appeal" else ():
        at = next((n for n, x in enumerate(paper.body) if n and _OUTCOME.match(x.labelled[0] or x.text)), None)
        if at is not None and not bundle.of("indictment", "complaint"):
            following = bundle.papers[bundle.papers.index(paper) + 1 :]
            withheld.append(
                Stretch(
                    first=paper.body[at].source,
                    last=next((x.paragraphs[0].source for x in following if x.file == paper.file), None),
                )
            )
            bundle.leave(
                "decision",
                paper.body[at].saying(
                    paper.body[at].text[:4]
                    if bundle.chinese and not paper.body[at].text.isascii()
                    else paper.body[at].text
                ),
            )
            del paper.body[at:]
    return withheld


def _pleadings(bundle: Bundle) -> None:
    """From each party's own papers or, where there are none, from what a judgment or a summary says that it pleads."""
    told: dict[str, list[Paragraph]] = {}
    for paper in bundle.of("appeal", "answer") if bundle.proceeding == "appeal" else bundle.of(*PLEADINGS):
        own, alleged = told.setdefault(bundle.filer(paper), []), _allegations(bundle, paper)
        if own and alleged and bundle.chinese and paper.kind == "counterclaim":
            alleged = [alleged[0].saying(f"反诉称：{alleged[0].text}"), *alleged[1:]]
        own.extend(alleged)
        bundle.used.add(paper)
        if paper.kind == "answer" and bundle.chinese:
            filer, *others = bundle.signatories(paper)
            joining = paper.title.saying(answers.JOINED.format(bundle.cast.name_of(filer)))
            told |= {name: told.get(name) or [joining] for name in others}
    filed = set(told)
    for paper in bundle.of("decision", "summary", "other"):
        for each in paper.body:
            label, rest = each.labelled
            said = _REPORTED.match(label or each.text)
            if said and rest and (by := bundle.cast.meant(said[1] or said[2])) and by not in filed:
                told.setdefault(by, []).append(each.saying(rest))
                bundle.used.add(paper)
    for party in bundle.cast.parties:
        party.pleading = as_text(told.get(party.id, []))[:LONGEST_PLEADING]


def _allegations(bundle: Bundle, paper: Paper) -> list[Paragraph]:
    if bundle.chinese and paper.kind == "indictment":
        return charges.facts_charged(paper)
    if bundle.chinese and paper.kind != "answer":
        return prayers.grounds_of(paper)
    start = next((at for at, each in enumerate(paper.body) if each.mark and not bundle.chinese), 0)
    end = next(
        (at for at, each in enumerate(paper.body) if at > max(start, 1) and CLOSING.match(each.text)), len(paper.body)
    )
    particulars = re.compile(
        r"(?:被?答辩人|[原被]告|法定代表人|委托.{0,4}代理人|住所地?|案[由号]|联系.{2})[^，。]{0,10}[:：]"
        r"|.{2,4}，[男女]，"
    )
    told = (x for x in paper.body[start:end] if not x.is_heading and not particulars.match(x.text))
    return [x.saying(text) for x in told if (text := _PREAMBLE.sub("", x.text))]


def _distinct(facts: list[DraftFact]) -> list[DraftFact]:
    kept = list({squeezed(each.text): each for each in reversed(facts)}.values())[::-1]
    return [each.model_copy(update={"id": f"fact-{at}"}) for at, each in enumerate(kept, 1)]
