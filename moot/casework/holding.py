"""Holds what a model says to the papers: what its passage does not bear out is not taken."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from moot.casework.draft import (
    LONGEST_TEXT,
    CaseDraft,
    DraftClaim,
    DraftElement,
    DraftExhibit,
    DraftFact,
    DraftWitness,
    Item,
    Part,
    Unplaced,
    free_id,
)
from moot.casework.papers.cast import Cast
from moot.casework.papers.matter import LONGEST_PLEADING
from moot.casework.papers.names import same_name
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import alike, as_text, overlap, shortened
from moot.casework.papers.splitting import Paper
from moot.casework.papers.statements import statement_of
from moot.casework.replies import Reply, Said, SaidClaim, SaidElement, SaidExhibit, SaidFact, SaidParty, SaidWitness
from moot_base.text.figures import sums
from moot_base.text.sentences import squeezed

_NEAR, _BORNE_OUT = 3, 0.6


class Holding:
    """Builds a draft from replies. `ruled` is the draft that was read by rule from the same paragraphs."""

    def __init__(self, paragraphs: Sequence[Paragraph], ruled: CaseDraft) -> None:
        self._paragraphs, self._ruled, self.cast = paragraphs, ruled, Cast()
        self._letters = [squeezed(each.whole) for each in paragraphs]
        self._sums = {found.amount for each in paragraphs for found in sums(each.text)}
        heading = ruled.model_dump(
            include={"procedure", "court", "docket", "summary", "event_date", "withheld", "authorities"}
        )
        self.draft = CaseDraft(by="model", **heading)

    def with_reply(self, reply: Reply) -> "Holding":
        draft = self.draft
        draft.cause = draft.cause or reply.cause[:300]
        with suppress(ValueError):
            draft.event_date = date.fromisoformat(reply.event_date)
        draft.doubts += [shortened(each, 2000) for each in reply.doubts]
        for party in reply.parties:
            self._party(party)
        for claim in sorted(reply.claims, key=lambda each: each.kind != "claim"):
            self._claim(claim)
        for fact in reply.agreed:
            self._fact(fact)
        for witness in reply.witnesses:
            self._witness(witness)
        for exhibit in reply.exhibits:
            self._exhibit(exhibit)
        return self

    def finished(self) -> CaseDraft:
        """What the rules found and the model did not is listed as unplaced."""
        draft, ruled = self.draft, self._ruled
        draft.parties = sorted(self.cast.parties, key=lambda each: not self.cast.is_first(each.id))
        self.cast.mark_presumed([*draft.witnesses, *draft.exhibits])
        cited = {name for each in draft.claims for name in each.law}
        draft.authorities = [each for each in draft.authorities if each.id in cited]
        agreed = " ".join(squeezed(each.text) for each in draft.agreed)
        missed: list[tuple[Part, str, object]] = [
            *(("party", x.name, x.source) for x in ruled.parties if x.name and not self.cast.named(x.name)),
            *(
                ("claim", x.title, x.source)
                for x in ruled.claims
                if not any(alike(x.title, y.title) or x.source == y.source for y in draft.claims)
            ),
            *(
                ("witness", x.name, x.source)
                for x in ruled.witnesses
                if not any(same_name(x.name, y.name) for y in draft.witnesses)
            ),
            *(
                ("exhibit", f"{x.label} {x.title}", x.source)
                for x in ruled.exhibits
                if not any(alike(x.title, y.title) or x.source == y.source for y in draft.exhibits)
            ),
            *(
                ("stipulation", x.text, x.source)
                for x in ruled.agreed
                if x.kind == "stipulation" and squeezed(x.text)[:40] not in agreed
            ),
        ]
        draft.unplaced += [
            Unplaced.model_validate({"part": part, "text": shortened(text, 400), "source": at})
            for part, text, at in missed
        ]
        draft.unplaced += [each for each in ruled.unplaced if not self._has_placed(each)]
        return draft

    def _has_placed(self, left: Unplaced) -> bool:
        """Whether the model found a place for what the rules could not."""
        draft = self.draft
        if left.part == "witness":
            new = (x for x in draft.witnesses if not any(same_name(x.name, y.name) for y in self._ruled.witnesses))
            return any(each.name in left.text for each in new)
        if left.part == "sum":
            return {each.amount for each in sums(left.text)} <= {each.amount for each in draft.claims}
        texts: dict[Part, list[tuple[str, Item]]] = {
            "party": [(each.name, each) for each in draft.parties],
            "claim": [(each.title, each) for each in draft.claims],
            "element": [(each.statement, each) for each in draft.elements],
            "stipulation": [(each.text, each) for each in draft.agreed],
            "exhibit": [(each.title, each) for each in draft.exhibits],
        }
        if left.part == "paper":
            items = [*(item for part in texts.values() for _, item in part), *draft.witnesses]
            return any(left.source and x.source and x.source.document == left.source.document for x in items)
        return any(item.source == left.source or alike(text, left.text) for text, item in texts.get(left.part, ()))

    def _passage(self, said: Said, words: str, part: Part, *, exact: bool = True) -> Paragraph | None:
        """The paragraph that holds these words, nearest to the one cited. If there is none, they are unplaced."""
        wanted, count = squeezed(words), len(self._paragraphs)
        near = [n for step in range(_NEAR + 1) for n in (said.at - 1 + step, said.at - 1 - step) if 0 <= n < count]
        found = next((n for n in (*near, *range(count)) if wanted and wanted in self._letters[n]), None)
        around = " ".join(self._paragraphs[n].whole for n in near)
        if found not in near and near and overlap(words, around) >= (1 if exact else _BORNE_OUT):
            found = near[0]
        if found is None:
            self.draft.unplaced.append(Unplaced(part=part, text=shortened(words, 400)))
        return None if found is None else self._paragraphs[found]

    def _text(self, said: Said) -> list[Paragraph]:
        found = self._paragraphs[max(said.span[0], 1) - 1 : max(said.span[-1], 0)] if said.span else []
        return [each for each in found if each.source.document == found[0].source.document]

    def _side(self, name: str) -> str:
        known = self.cast.named(name) if name else None
        return known.id if known else self.cast.by_role(name)

    def _party(self, said: SaidParty) -> None:
        if at := self._passage(said, said.name, "party"):
            party = self.cast.add(said.name[:200], said.role, at.source, guess=said.guess)
            ruled = next(
                (each for each in self._ruled.parties if each.name and same_name(each.name, party.name)), party
            )
            party.details, party.aliases = ruled.details, ruled.aliases
            party.pleading = party.pleading or as_text(self._text(said))[:LONGEST_PLEADING] or ruled.pleading

    def _claim(self, said: SaidClaim) -> None:
        draft, by = self.draft, self._side(said.by) or self.cast.lead(first=said.kind == "claim")
        at = self._passage(said, said.title, "claim", exact=False)
        if at is None or any(
            x.title == said.title and x.by == by and x.amount == said.amount and x.source == at.source
            for x in draft.claims
        ):
            return

        def titled(title: str) -> list[str]:
            return [x.id for x in draft.claims if x.title == title] or [
                x.id for x in draft.claims if alike(x.title, title)
            ][:1]

        amount = said.amount if said.amount in self._sums else None
        if said.amount and amount is None:
            draft.unplaced.append(
                Unplaced(part="sum", text=shortened(f"{said.amount:,.2f} {said.title}"), source=at.source)
            )
        met = [x.id for x in draft.claims if x.kind == "claim" and self.cast.is_first(x.by) != self.cast.is_first(by)]
        ruled = next((each for each in self._ruled.claims if alike(each.title, said.title)), None)
        claim = DraftClaim(
            id=free_id(said.kind, draft.claims),
            source=at.source,
            title=shortened(said.title, 400),
            by=by,
            against=list(filter(None, map(self._side, said.against))),
            amount=amount or (0 if said.partial and said.kind == "defence" else None),
            defeats=([name for title in said.defeats for name in titled(title)] or met)
            if said.kind == "defence"
            else [],
            alternative_to=next(iter(titled(said.alternative_to)), None),
            order=ruled.order if ruled and not amount else "",
            law=ruled.law if ruled else [],
            **said.model_dump(include={"kind", "secondary", "needs", "guess"}),
        )
        for each in said.elements or [SaidElement(statement=said.title, at=said.at)]:
            element = next((x for x in draft.elements if x.statement == each.statement), None)
            if element is None:
                told = self._paragraphs[each.at - 1] if 0 < each.at <= len(self._paragraphs) else None
                guess = each.guess or not told or overlap(each.statement, told.text) < _BORNE_OUT / 2
                element = DraftElement(
                    id=free_id("element", draft.elements),
                    statement=shortened(each.statement, 2000),
                    burden=self._side(each.burden),
                    source=(told or at).source,
                    guess=guess,
                )
                draft.elements.append(element)
            claim.elements.append(element.id)
        draft.claims.append(claim)

    def _fact(self, said: SaidFact) -> None:
        if said.quote:
            at = self._passage(said, said.quote, "stipulation")
            told = [at.saying(said.quote)] if at else []
        else:
            told = self._text(said if said.span else Said(span=[said.at]))
        text = as_text([told[0].saying(told[0].text), *told[1:]]) if told else ""
        if text and all(each.text != text for each in self.draft.agreed):
            name = free_id("fact", self.draft.agreed)
            self.draft.agreed.append(
                DraftFact(id=name, kind=said.kind, text=text[:LONGEST_TEXT], source=told[0].source, guess=said.guess)
            )

    def _witness(self, said: SaidWitness) -> None:
        if (at := self._passage(said, said.name, "witness")) is None:
            return
        witness = next((each for each in self.draft.witnesses if same_name(each.name, said.name)), None)
        if witness is None:
            witness = DraftWitness(
                id=free_id("witness", self.draft.witnesses), name=said.name[:200], source=at.source, guess=True
            )
            self.draft.witnesses.append(witness)
        if (party := self._side(said.party)) and witness.guess:
            witness.party, witness.guess = party, said.guess
        witness.party, witness.role = witness.party or self.cast.lead(first=True), witness.role or said.role[:200]
        if told := self._text(said):
            witness.statement += statement_of(Paper("statement", at, "", body=told), witness.name)
            witness.source = told[0].source

    def _exhibit(self, said: SaidExhibit) -> None:
        if (at := self._passage(said, said.title, "exhibit", exact=False)) is None:
            return
        party, told = self._side(said.party), self._text(said)
        same = (
            x
            for x in self.draft.exhibits
            if said.label and squeezed(x.label) == squeezed(said.label) and alike(x.title, said.title)
        )
        if (exhibit := next(same, None)) is None:
            exhibit = DraftExhibit(
                id=free_id("exhibit", self.draft.exhibits),
                label=said.label[:200],
                title=shortened(said.title),
                source=at.source,
                described=True,
                guess=True,
            )
            self.draft.exhibits.append(exhibit)
        if party and exhibit.guess:
            exhibit.party, exhibit.guess = party, said.guess
        exhibit.party = exhibit.party or self.cast.lead(first=True)
        exhibit.kind = next((x.kind for x in self._ruled.exhibits if alike(x.title, exhibit.title)), exhibit.kind)
        stated = (
            overlap(said.purpose, " ".join(each.text for each in self._paragraphs[max(0, said.at - 2) : said.at + 12]))
            >= _BORNE_OUT
        )
        exhibit.purpose = exhibit.purpose or (said.purpose[:2000] if stated else "")
        if told:
            exhibit.text, exhibit.source, exhibit.described = as_text(told)[:LONGEST_TEXT], told[0].source, False
