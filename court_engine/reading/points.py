"""Reads what counsel maintains, argues and concedes.

A concession binds, so one is read only from plain words. When in doubt, counsel is taken to hold their ground.
"""

from collections.abc import Iterator, Sequence

from court_engine import moves as m
from court_engine.cases.model import Element
from court_engine.reading.lexicon import plain, sentences
from court_engine.reading.matching import Entries, Match, Terms
from court_engine.reading.mentions import authorities_named, exhibits_named, names_of
from court_engine.view import CounselView

ELEMENT_SCORE, ELEMENT_SHARE = 1.1, 0.22
ARGUMENT_SCORE, ARGUMENT_SHARE = 2.0, 0.2
FURTHER_SCORE = 2.6
"""What a second or third point in the same clause needs, from the words that the earlier ones left over."""
POINTS_TO_A_CLAUSE = 3
PLAIN_ADMISSION_SHARE = 0.6


def _wordings(element: Element) -> tuple[str, ...]:
    return (element.statement, element.denial, element.issue, *element.affirmed, *element.denied)


class PointReader:
    def __init__(self, view: CounselView, terms: Terms) -> None:
        self.view, self.terms, self.lexicon = view, terms, terms.lexicon
        dossier, points = view.dossier, view.record.ledger.points
        sole = {claim.elements[0]: (claim.title,) for claim in dossier.claims.values() if len(claim.elements) == 1}
        elements: Entries = tuple(
            (("element", name), _wordings(element) + sole.get(name, ())) for name, element in dossier.elements.items()
        )
        own = view.file.arguments.values()
        arguments: Entries = tuple((("argument", a.id), (a.title, a.finding, *a.speech, *a.cues)) for a in own)
        theirs: Entries = tuple(
            (("point", p.id), (p.title, p.finding)) for p in points.values() if p.side != view.side and p.foreseen
        )
        self.index = terms.index(elements + arguments + theirs)
        agreed: Entries = tuple((("agreed", str(n)), (fact,)) for n, fact in enumerate(dossier.heading.agreed))
        self.concedable = terms.index(elements + agreed)

    def read(self, text: str) -> list[m.Move]:
        """Every point that the words make, whether or not the record and the stage allow it."""
        found: list[m.Move] = []
        for sentence in sentences(text):
            found += (move.model_copy(update={"words": sentence}) for move in self._sentence(plain(sentence)))
        held = {self.element_of(move) for move in found if move.kind != "concede"}
        return [move for move in found if not (isinstance(move, m.Concede) and move.element in held)]

    def stance(self, element: str, words: str | None = None) -> m.Assert | m.Deny:
        holder = self.view.dossier.elements[element].burden == self.view.side
        return m.Assert(element=element, words=words) if holder else m.Deny(element=element, words=words)

    def element_of(self, move: m.Move) -> str | None:
        if isinstance(move, m.Argue) and move.argument in self.view.file.arguments:
            return self.view.file.arguments[move.argument].element
        return move.element if isinstance(move, m.Assert | m.Deny | m.Concede | m.Argue) else None

    def bears_out(self, move: m.Move, text: str) -> str | None:
        """The sentence that comes near enough to a move that the user chose. The test is looser than reading."""
        key = ("argument", move.argument) if isinstance(move, m.Argue) and move.argument else None
        element = self.element_of(move)
        for sentence in sentences(text):
            for match in self.index.rank(self.terms.of(sentence)):
                near = (match.kind, match.id) == key if key else self._element(match) == element
                if near and match.score >= (1.0 if key else 0.6):
                    return sentence
        return None

    def _element(self, match: Match) -> str:
        if match.kind == "argument":
            return self.view.file.arguments[match.id].element
        return self.view.record.ledger.points[match.id].element if match.kind == "point" else match.id

    def _sentence(self, sentence: str) -> Iterator[m.Move]:
        maintained = []
        for clause in self.lexicon.split("turning", sentence):
            conceded, rest = self._concessions(clause)
            yield from (m.Concede(element=element) for element in conceded)
            maintained += rest
        whole = list(self._maintained(" , ".join(maintained)))
        yield from whole
        # A short clause can make a point of its own that the sentence as a whole drowns.
        parts = [part for clause in maintained for part in self.lexicon.split("pause", clause)]
        for part in parts if len(parts) > 1 else ():
            match = self.index.best(self.terms.of(part))
            if match and match.score >= 1.5 and match.share >= 0.55 and self._stands_out(match, part):
                yield self.stance(self._element(match))

    def _stands_out(self, match: Match, text: str) -> bool:
        others = [each for each in self.index.rank(self.terms.of(text)) if self._element(each) != self._element(match)]
        return not others or match.score >= 1.35 * others[0].score

    def _maintained(self, clause: str) -> Iterator[m.Move]:
        terms = self.terms.of(clause)
        whole = self.index.mass(terms)
        for turn in range(POINTS_TO_A_CLAUSE):
            ranked = self.index.rank(terms)
            if not ranked:
                return
            match = self._leading(ranked)
            share = self.index.mass(match.terms) / whole
            if match.score < (FURTHER_SCORE if turn else ELEMENT_SCORE) or (
                share < ELEMENT_SHARE and match.score < 3.5
            ):
                return
            element = self._element(match)
            if match.kind == "argument" and match.score >= ARGUMENT_SCORE and (share >= ARGUMENT_SHARE or turn):
                yield m.Argue(argument=match.id, element=element)
            else:
                yield self._from_evidence(element, clause, ranked) or self.stance(element)
            terms -= match.terms

    def _leading(self, ranked: Sequence[Match]) -> Match:
        """The best match on the element that the matches together point to."""
        votes: dict[str, list[Match]] = {}
        for match in ranked:
            votes.setdefault(self._element(match), []).append(match)
        matches = max(votes.values(), key=lambda each: sum(x.score * w for x, w in zip(each, (1, 0.35), strict=False)))
        argued = next((match for match in matches if match.kind == "argument"), None)
        # Stating the conclusion as well as the reason must not hide the reason.
        if argued and argued.score >= ARGUMENT_SCORE and self.index.mass(argued.terms - matches[0].terms) >= 1.2:
            return Match(argued.kind, argued.id, matches[0].score, argued.share, argued.terms | matches[0].terms)
        return matches[0]

    def _from_evidence(self, element: str, clause: str, ranked: Sequence[Match]) -> m.Argue | None:
        """A conclusion tied to a named exhibit or authority is an argument, prepared or not."""
        view = self.view
        tendered = (tender.paper for tender in view.record.ledger.exhibits.values())
        papers = {paper.id: paper for paper in (*(own.paper for own in view.file.exhibits.values()), *tendered)}
        named = [
            mention.id
            for mention in exhibits_named(self.lexicon, clause, papers.values())
            if mention.by_label or (element in papers[mention.id].about and papers[mention.id].side == view.side)
        ]
        for match in ranked:
            argument = view.file.arguments.get(match.id) if match.kind == "argument" else None
            if argument and argument.element == element and set(argument.evidence) & set(named):
                return m.Argue(argument=argument.id, element=element)
        law = [
            n
            for n in authorities_named(clause, view.dossier.authorities.values())
            if n in view.dossier.elements[element].law
        ]
        cited = [name for name in named if view.record.ledger.has(name) and element in papers[name].about]
        return m.Argue(element=element, evidence=tuple(cited), law=tuple(law)) if cited or law else None

    def _concessions(self, clause: str) -> tuple[list[str], list[str]]:
        """The elements that a clause gives up, and what is left of it."""
        parts = self.lexicon.split("pause", clause) or [clause]
        at = next((index for index, part in enumerate(parts) if self._concedes(part)), None)
        if at is None:
            admitted = self._plain_admission(clause)
            return ([admitted], []) if admitted else ([], [clause])
        marked = parts[at]
        yielding = bool(self.lexicon.find("yielding", marked))
        content = " ".join(self.lexicon.split("concession", marked))
        conceded, rest = [], []
        # What is conceded follows the marker, or in "as to the loan, no dispute" comes just before it.
        for index, part in enumerate([*parts[:at], content, *parts[at + 1 :]]):
            bare_marker = self.terms.size(self.terms.of(content)) < 1
            in_reach = index >= at or (bare_marker and index == at - 1)
            element = self._given_up(part, sure=index == at or bare_marker, yielding=yielding) if in_reach else None
            if element:
                conceded.append(element)
            elif index != at:
                rest.append(part)
        return conceded, rest

    def _concedes(self, part: str) -> bool:
        lexicon = self.lexicon
        for marker in lexicon.find_all("concession", part):
            before, after = part[: marker.start()], part[marker.end() :]
            if lexicon.find("refusing", before) or lexicon.find("retracted", after) or part.endswith("?"):
                continue
            if self._speaks_for_us(before, marker[0]):
                return True
        return False

    def _speaks_for_us(self, before: str, marker: str) -> bool:
        """Whether the nearest subject before a word of concession is the speaker's own side."""
        dossier, side = self.view.dossier, self.view.side

        def last(key: str, party_id: str) -> int:
            party = dossier.parties[party_id]
            names = names_of(party.name, party.aliases) | {plain(dossier.called(party_id)).removeprefix("the ")}
            places = [found.start() for found in self.lexicon.find_all(key, before)]
            return max([*places, *(before.rfind(name) for name in names)])

        ours, theirs = last("we", side), last("they", dossier.other(side))
        if self.lexicon.chinese:
            # "我方对原告交付借款没有异议": the subject comes first and the object stands between it and the marker.
            topic = before.find("对") if before.find("对") != before.find("对方") else before.rfind("对")
            if 0 <= topic < theirs and not self.lexicon.find("they", before[:topic]):
                return dossier.called(dossier.other(side)) not in before[:topic]
            return ours >= theirs and not any(word in before for word in ("曾", "已", "当时", "当场"))
        if marker.endswith("ed") and marker not in {"undisputed", "uncontested"}:
            return before.strip() == "" or before.rstrip().endswith((" is", " are", "that's", "it's"))
        return ours >= theirs or "disput" in marker or "contest" in marker

    def _given_up(self, text: str, *, sure: bool, yielding: bool) -> str | None:
        ranked = self.concedable.rank(self.terms.of(text))
        match = next((each for each in ranked if each.kind == "element"), None)
        if (
            match is None
            or match.score < (0.9 if sure else 1.6)
            or match.share < 0.3
            or ranked[0].score > match.score * 1.2
        ):
            return None
        element = self.view.dossier.elements[match.id]
        ours = self._polarity(element, text) * (1 if element.burden == self.view.side else -1)
        return match.id if yielding or ours < (0.4 if sure else -0.4) else None

    def _plain_admission(self, clause: str) -> str | None:
        """ "I never repaid it" concedes with no word of concession. Only a short, unhedged statement does."""
        terms = self.terms.of(clause)
        if (
            self.lexicon.find("reported", clause)
            or self.terms.size(terms) > 6
            or self.lexicon.find("concession", clause)
        ):
            return None
        match, rival = self.concedable.best(terms), self.index.best(terms)
        if match is None or match.kind != "element" or match.share < PLAIN_ADMISSION_SHARE or match.score < 1.0:
            return None
        if rival and rival.kind == "argument" and rival.score > 1.5 * match.score:
            return None
        element = self.view.dossier.elements[match.id]
        ours = self._polarity(element, clause) * (1 if element.burden == self.view.side else -1)
        return match.id if ours <= -0.85 else None

    def _polarity(self, element: Element, text: str) -> float:
        """From 1, the text says that the element is so, to -1, it says that it is not.

        Each wording votes by how close it is. A negation that only one of the two has turns its vote round.
        """
        terms, negated = self.terms.of(text), self.lexicon.negated(text)
        sided = [(w, 1) for w in (element.statement, *element.affirmed)] + [
            (w, -1) for w in (element.denial, *element.denied)
        ]
        vote = total = 0.0
        for wording, sign in sided:
            own = self.terms.of(wording)
            if shared := self.concedable.mass(own & terms):
                closeness = (shared**2 / self.concedable.mass(own) / self.concedable.mass(terms)) ** 2
                vote += closeness * sign * (1 if self.lexicon.negated(plain(wording)) == negated else -1)
                total += closeness
        return vote / total if total else 0
