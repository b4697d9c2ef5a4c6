"""What each claim needs: from the packet's own law, else from a template that fits, else from what is pleaded."""

import re
from collections.abc import Sequence
from datetime import date

from court_engine.case.model import Authority
from court_engine.case.pleaded_words import in_third_person
from court_engine.procedure.phrasing import fill, phrasebook
from moot.casework.draft import CaseDraft, DraftClaim, DraftElement
from moot.casework.papers.allegations import FORMAL, deed_charged, facts_in
from moot.casework.papers.bundle import Bundle, Pleaded
from moot.casework.papers.instructions import instructed_for, instructions
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prayed_sums import VERB, asked_for
from moot.casework.papers.prose import entries, overlap, sentences_in, shortened, trimmed
from moot.casework.templates import Template, TemplateClaim, authorities, pleas, templates
from moot_base.text.sentences import prose_sentences

MOST_ALLEGATIONS, SHORTEST_FACT = 4, 5
_ASKED_OF_THE_COURT = re.compile(
    r"，(?:故|因此)?(?:(?:依法|该款项?|该笔款项)?(?:理?应|恳?请|要求)(?![^，]*责任)|[^，]{0,30}有权拒|应当?(?:减轻|免除)).*"
)
_DEFECT = re.compile("质量|不合格")
_TO_BE_DEDUCTED = re.compile(r"([^，]+?(?:付|还|赔偿))的([^，]+元)[^，]{0,2}应[^，]*(?:扣除|扣减|抵扣|冲抵)")


class Elements:
    def __init__(self, bundle: Bundle, draft: CaseDraft, chosen: Template | None) -> None:
        self._bundle, self._draft, self._chosen = bundle, draft, chosen
        self._instructed = list(instructions(bundle))
        self._known: dict[tuple[str, str], DraftElement] = {}

    def read(self) -> None:
        for pleaded in self._bundle.pleaded:
            claim = pleaded.claim
            found = (
                self._from_law(claim)
                or self._from_template(pleaded)
                or self._from_principal(claim)
                or self._from_pleading(pleaded)
            )
            claim.elements = list(dict.fromkeys(each.id for each in found))
            claim.law = list(dict.fromkeys([*self._in_force(claim.law), *map(self._cite, pleaded.cited)]))
        if self._bundle.chinese:
            self._join_defects()

    def _join_defects(self) -> None:
        """A defect that is pleaded both as a defence and in a counterclaim is one fact, and has one finding."""
        stated = {each.id: each.statement for each in self._draft.elements}
        claims = [each.claim for each in self._bundle.pleaded]
        for defence in (x for x in claims if x.kind == "defence" and _DEFECT.search(x.title)):
            for pleaded in (x for x in self._bundle.pleaded if x.claim.kind == "claim" and x.claim.by == defence.by):
                claim, told = pleaded.claim, "".join(each.text for each in pleaded.allegations)
                if _DEFECT.search(told) and not re.search("[逾延]期|迟延|延误", claim.title):
                    claim.elements = [
                        defence.elements[0] if stated[x].endswith("未按约履行合同义务") else x for x in claim.elements
                    ]
        needed = {name for each in claims for name in each.elements}
        self._draft.elements = [each for each in self._draft.elements if each.id in needed]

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
        # Two templates may each word the one contract between the same parties.
        fact = self._names(claim)["both"] if not at and is_of_a_contract(statement) else statement
        if (key := (fact, burden or claim.by)) not in self._known:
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
        jointly = self._bundle.proceeding == "criminal" and claim.kind == "claim"
        return {
            "by": cast.name_of(claim.by),
            "against": ("、" if self._bundle.chinese else " and ").join(liable) if jointly else liable[0],
            "both": "与".join([cast.name_of(claim.by), liable[0]][:: 1 if cast.is_first(claim.by) else -1]),
            "title": claim.title,
            "sought": re.sub(
                rf"^.*?(?:{VERB.pattern})(?:(?:反诉)?原告(?:(?:[为因]本案)?支出的)?)?(?=..)", "", claim.title
            ),
            "item": asked_for(claim.title),
        }

    def _from_law(self, claim: DraftClaim) -> list[DraftElement]:
        cast, found = self._bundle.cast, []
        for each in instructed_for(self._bundle, claim, self._instructed):
            text = each.text
            for role, first in (("plaintiff", True), ("defendant", False)):
                if len(side := cast.side(first=first)) == 1:
                    text = re.sub(
                        rf"(?i)\b(?:the )?{role}\b(?:,? {re.escape(side[0].name)},?)?",
                        side[0].name.replace("\\", ""),
                        text,
                    )
            found.append(self._add(claim, text[0].upper() + text[1:], each))
        return found

    def _from_template(self, pleaded: Pleaded) -> list[DraftElement]:
        claim = pleaded.claim
        if claim.kind != "claim" or (self._bundle.proceeding == "appeal" and not self._chosen):
            return []
        named = self._draft.cause if self._bundle.chinese and self._bundle.proceeding != "criminal" else claim.title
        usable = [
            x for x in templates().values() if x.procedure == self._draft.procedure and x.fits and x.fits.search(named)
        ]
        forced = self._chosen if claim is self._bundle.pleaded[0].claim else None
        for template in filter(None, [self._chosen, *sorted(usable, key=lambda each: each.general)]):
            fitting = (x for x in template.claims if x.fits(claim.title) and (template in usable or x.named))
            usual = next((x for x in fitting if not x.after or self._earlier(claim, x.after)), None)
            if usual is None and template is forced and template.claims and not template.general:
                usual = template.claims[0]
            if usual and not (template.stands_in and pleaded.own and self._charge(pleaded)):
                return self._usual(claim, template, usual)
        return []

    def _usual(self, claim: DraftClaim, template: Template, usual: TemplateClaim) -> list[DraftElement]:
        claim.needs, claim.law, other = usual.needs, list(usual.law), self._bundle.cast.opposite(claim.by)
        if earlier := usual.after and self._earlier(claim, usual.after):
            claim.requires = claim.requires or [earlier.id]
            if not usual.elements:
                return self._shared_with(claim, earlier)
        return [
            self._add(
                claim,
                fill(each.statement, **self._names(claim)),
                None,
                burden=other if each.on_opponent else "",
                law=each.law,
                guess=template.stands_in,
            )
            for each in map(template.element, usual.elements)
        ]

    def _earlier(self, claim: DraftClaim, words: re.Pattern[str]) -> DraftClaim | None:
        """Only the claims that come before this one have their elements yet."""
        side = self._bundle.claims(first=self._bundle.cast.is_first(claim.by))
        return next((x for x in side if x.elements and x is not claim and words.search(x.title)), None)

    def _from_principal(self, claim: DraftClaim) -> list[DraftElement]:
        """Interest and the like need only what the debt needs. Another person's liability needs a fact of its own."""
        principal = next((x for x in self._bundle.claims() if x.id in claim.requires), None)
        if claim.kind != "claim" or not principal or re.search("连带|补充", claim.title):
            return []
        return self._shared_with(claim, principal)

    def _shared_with(self, claim: DraftClaim, other: DraftClaim) -> list[DraftElement]:
        claim.needs = other.needs
        return [each for each in self._draft.elements if each.id in other.elements]

    def _charge(self, pleaded: Pleaded) -> Paragraph | None:
        """The sentence of a U.S. count that says what the accused did."""
        cast = self._bundle.cast
        return next(
            (
                each.saying(deed_charged(each.text))
                for each in facts_in(pleaded.allegations)
                if re.search(r"(?i)\bdefendants?\b", each.text)
                or any(x.role == "defendant" for x in cast.mentioned(each.text))
            ),
            None,
        )

    def _from_pleading(self, pleaded: Pleaded) -> list[DraftElement]:
        claim, chinese = pleaded.claim, self._bundle.chinese
        if self._bundle.proceeding == "appeal":
            return self._grounds(pleaded)
        charged = self._bundle.proceeding == "criminal" and claim.kind == "claim" and not chinese
        if charged and pleaded.own and (charge := self._charge(pleaded)):
            return [self._add(claim, charge.text, charge)]
        stops = [
            x.saying(x.text + "。") if chinese and x.is_heading and pleaded.own else x for x in pleaded.allegations
        ]
        told = [] if charged else list(sentences_in(stops)) if claim.kind == "sentence" else facts_in(stops)
        alone = claim.kind != "claim" or claim.secondary
        most = MOST_ALLEGATIONS if pleaded.own and claim.kind == "claim" else 1 if alone else 2
        nearest = told if pleaded.own else sorted(told, key=lambda each: -overlap(claim.title, each.text))
        least = overlap(claim.title, nearest[0].text) / 2 if nearest and not pleaded.own else 0
        chosen = [each for each in told if each in nearest[:most] and overlap(claim.title, each.text) >= least]
        speaker = self._bundle.cast.name_of(claim.by)
        worded = [(in_third_person(x.text, speaker, "原告"), x) for x in chosen]
        worded = [(_fact_in(text) if chinese and claim.kind == "defence" else text, x) for text, x in worded]
        names = self._names(claim) | ({"title": claim.title.partition(": ")[0]} if claim.kind == "claim" else {})
        return [self._add(claim, text, at, guess=not pleaded.own) for text, at in worded] or [
            self._add(claim, fill(self._bare(claim), **names), None, guess=True)
        ]

    def _bare(self, claim: DraftClaim) -> str:
        """What stands for the elements of a claim that the papers only name."""
        if claim.kind != "claim":
            return next((x.statement for x in pleas("defence") if x.title == claim.title and x.statement), "{title}")
        kind = "charge" if self._bundle.proceeding == "criminal" else "claim"
        return phrasebook("moot.casework", "zh" if self._bundle.chinese else "en")[f"bare.{kind}"][0]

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
        grounds = [x for x in entries(pleaded.allegations) if not FORMAL.match(x.text)]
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


def is_of_a_contract(statement: str) -> bool:
    """All that it says, in Chinese, is that the parties have a contract."""
    return any(re.search(each, statement) for each in phrasebook("court_engine", "zh")["implied.contract"])


def _fact_in(plea: str) -> str:
    """What a PRC defence says happened, without what the court is asked to do about it."""
    fact = _ASKED_OF_THE_COURT.sub("", trimmed(plea))
    if (paid := _TO_BE_DEDUCTED.fullmatch(fact)) and "已" in paid[1]:
        return paid[1] + paid[2]
    return fact if len(fact) > SHORTEST_FACT else plea
