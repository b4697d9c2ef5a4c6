"""What each claim needs: from the packet's own law, else from a template that fits, else from what is pleaded."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from court_engine.case.model import Authority
from court_engine.procedure.phrasing import fill
from moot.casework.draft import CaseDraft, DraftClaim, DraftElement
from moot.casework.papers.bundle import Bundle, Pleaded
from moot.casework.papers.count_headings import PRAYER
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import entries, enumerated, overlap, sentences_in, shortened, trimmed
from moot.casework.templates import Template, authorities, templates
from moot_base.text.sentences import prose_sentences

MOST_ALLEGATIONS = 4
_LEADS_IN = re.compile(
    r"(?i)must (?:\w+ ){0,3}(?:prove|establish|show|find)|\belements\b|(?:commits|is guilty of|is liable)\b.*\b"
    r"(?:if|when)\b|构成要件"
)
_FORMAL = re.compile(
    r"(?i)re-?alleges?|incorporat\w+ (?:by|herein|the|each|all|para)|repeats|jurisdiction|venue|\bis attached"
    r"|^\(?(?:see )?ex(?:hibit|\.)|^(?:all )?in violation of|为维护|特[诉向提]|诉至|提起诉讼|判如所请|^综上|之规定"
    r"|^依据|^根据《|仲裁"
)


class Elements:
    def __init__(self, bundle: Bundle, draft: CaseDraft, chosen: Template | None) -> None:
        self._bundle, self._draft, self._chosen = bundle, draft, chosen
        self._instructed = list(_instructed(bundle))
        self._known: dict[tuple[str, str], DraftElement] = {}

    def read(self) -> None:
        for pleaded in self._bundle.pleaded:
            claim = pleaded.claim
            found = self._from_law(claim) or self._from_template(claim) or self._from_pleading(pleaded)
            claim.elements = list(dict.fromkeys(each.id for each in found))
            claim.law = list(dict.fromkeys([*self._in_force(claim.law), *map(self._cite, pleaded.cited)]))

    def _add(
        self,
        claim: DraftClaim,
        statement: str,
        at: Paragraph | None,
        *,
        burden: str = "",
        law: Sequence[str] = (),
        guess: bool = False,
    ) -> DraftElement:
        """Claims that need the same fact share it."""
        statement = shortened(trimmed(statement), 1200)
        if (key := (statement, burden or claim.by)) not in self._known:
            name, source = f"element-{len(self._known) + 1}", at.source if at else claim.source
            self._known[key] = DraftElement(
                id=name, statement=statement, burden=burden, law=self._in_force(law), source=source, guess=guess
            )
            self._draft.elements.append(self._known[key])
        return self._known[key]

    def _names(self, claim: DraftClaim) -> dict[str, str]:
        cast = self._bundle.cast
        against = [
            cast.name_of(each) for each in claim.against or [x.id for x in cast.side(first=not cast.is_first(claim.by))]
        ]
        liable = [name for name in against if "保险" not in name] or against or [""]
        return {"by": cast.name_of(claim.by), "against": liable[0], "title": claim.title}

    def _from_law(self, claim: DraftClaim) -> list[DraftElement]:
        scored = [
            (overlap(claim.title, about) + overlap(about, claim.title) / 10, listed)
            for about, listed in self._instructed
        ]
        fit, listed = max(scored, key=lambda pair: pair[0], default=(0, []))
        alone = len(self._instructed) == 1 == len(self._bundle.claims()) and claim.kind == "claim"
        cast, found = self._bundle.cast, []
        for each in listed if fit >= 0.75 or alone else ():
            text = re.sub(r"(?i)^(?:(?:first|second|third|fourth|fifth|sixth)[,:] )?(?:that )?", "", each.text)
            for role, first in (("plaintiff", True), ("defendant", False)):
                if len(side := cast.side(first=first)) == 1:
                    text = re.sub(
                        rf"(?i)\b(?:the )?{role}\b(?:,? {re.escape(side[0].name)},?)?",
                        side[0].name.replace("\\", ""),
                        text,
                    )
            found.append(self._add(claim, text[0].upper() + text[1:], each))
        return found

    def _from_template(self, claim: DraftClaim) -> list[DraftElement]:
        if claim.kind != "claim" or (self._bundle.proceeding == "appeal" and not self._chosen):
            return []
        named = self._draft.cause if self._bundle.chinese and self._bundle.proceeding != "criminal" else claim.title
        usable = [
            x for x in templates().values() if x.procedure == self._draft.procedure and x.fits and x.fits.search(named)
        ]
        forced = self._chosen if claim is self._bundle.pleaded[0].claim else None
        for template in filter(None, [self._chosen, *sorted(usable, key=lambda each: each.general)]):
            usual = next((x for x in template.claims if x.fits(claim.title) and (template in usable or x.named)), None)
            usual = usual or (template.claims[0] if template is forced and template.claims else None)
            if usual:
                claim.needs, claim.law, other = usual.needs, list(usual.law), self._bundle.cast.opposite(claim.by)
                return [
                    self._add(
                        claim,
                        fill(each.statement, **self._names(claim)),
                        None,
                        burden=other if each.on_opponent else "",
                        law=each.law,
                    )
                    for each in map(template.element, usual.elements)
                ]
        return []

    def _from_pleading(self, pleaded: Pleaded) -> list[DraftElement]:
        claim, chinese = pleaded.claim, self._bundle.chinese
        if self._bundle.proceeding == "appeal":
            return self._grounds(pleaded)
        told = [
            x
            for x in sentences_in(
                [x.saying(x.text + "。" * (chinese and x.is_heading and pleaded.own)) for x in pleaded.allegations]
            )
            if not _FORMAL.search(x.text) and not PRAYER.match(x.text)
        ]
        most = (
            MOST_ALLEGATIONS
            if pleaded.own and claim.kind == "claim"
            else 1
            if claim.kind != "claim" or claim.secondary
            else 2
        )
        nearest = told if pleaded.own else sorted(told, key=lambda each: -overlap(claim.title, each.text))
        least = overlap(claim.title, nearest[0].text) / 2 if nearest and not pleaded.own else 0
        chosen = [each for each in told if each in nearest[:most] and overlap(claim.title, each.text) >= least]
        speaker = self._bundle.cast.name_of(claim.by)
        worded = [(re.sub("(?<!被)答辩人|我公司|我方", speaker, x.text).replace("被答辩人", "原告"), x) for x in chosen]
        return [self._add(claim, text, at, guess=not pleaded.own) for text, at in worded] or [
            self._add(claim, claim.title, None, guess=True)
        ]

    def _grounds(self, pleaded: Pleaded) -> list[DraftElement]:
        claim = pleaded.claim
        if not self._bundle.chinese:
            question = trimmed(pleaded.allegations[0].text).rstrip("?")
            turned = re.sub(
                r"^Did (the (?:\w+ ){1,2}?)(err|abuse)\b", lambda x: f"{x[1]}{x[2].replace('err', 'erre')}d", question
            )
            told = re.sub("(?i)^whether,? ", "", turned)
            told = (
                f"The answer to the question “{question}?” is yes"
                if told == question and pleaded.allegations[0].text.endswith("?")
                else told
            )
            return [self._add(claim, told[0].upper() + told[1:], pleaded.allegations[0], guess=claim.guess)]
        claim.needs = "any"
        grounds = [x for x in entries(pleaded.allegations) if not _FORMAL.match(x.text)]
        headed = {x.source.line: x.text for x in pleaded.allegations}
        found = [
            self._add(claim, prose_sentences(headed.get(x.source.line, x.text) if x.mark else x.text)[0], x)
            for x in grounds[:6]
        ]
        return found or [self._add(claim, claim.title, None, guess=True)]

    def _in_force(self, law: Sequence[str]) -> list[str]:
        """Those of these authorities that governed the events."""
        day, draft = self._draft.event_date or date.max, self._draft
        found = [
            x
            for x in map(authorities().__getitem__, law)
            if (x.dated or date.min) <= day and (not x.until or day < x.until)
        ]
        draft.authorities += [each for each in found if each not in draft.authorities]
        return [each.id for each in found]

    def _cite(self, citation: str) -> str:
        known = next((each for each in self._draft.authorities if each.citation == citation), None)
        if known is None:
            known = Authority(id=f"cited-{len(self._draft.authorities) + 1}", citation=citation, summary=citation)
            self._draft.authorities.append(known)
        return known.id


def _instructed(bundle: Bundle) -> Iterator[tuple[str, list[Paragraph]]]:
    """Each list of elements in the instructions or statutes, with the words that say what it is for."""
    for paper in bundle.of("instructions", "law", "summary", "other"):
        heading, body = paper.title.text if paper.titled else "", paper.body
        for at, each in enumerate(body):
            heading = each.text if each.is_heading and not _LEADS_IN.search(each.text) else heading
            if not _LEADS_IN.search(each.text):
                continue
            lead, within = enumerated(each.text)
            run: list[Paragraph] = []
            for following in body[at + 1 : at + 16] if not within else ():
                worded = re.match(r"(?:First|Second|Third|Fourth|Fifth|Sixth)[,:] ", following.text)
                if (
                    not (worded or following.mark)
                    or (run and following.style == each.style != run[0].style)
                    or (following.is_heading and following.level)
                ):
                    break
                run.append(following)
            listed = [each.saying(prose_sentences(text)[0]) for text in within] or entries(run)
            if len(listed) > 1:
                bundle.used.add(paper)
                yield f"{heading} {lead[-200:]}", listed
