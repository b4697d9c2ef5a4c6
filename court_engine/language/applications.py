"""Finds the applications in a speech: to amend, withdraw, counterclaim, plead guilty, have a judge stand down."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from court_engine.case.model import Claim
from court_engine.hearing import moves as m
from court_engine.hearing.applications import own_claims
from court_engine.hearing.legality import ADDRESSING_THE_COURT
from court_engine.language.argument.points import PointReader
from court_engine.language.content_words import content_words, overlap, size
from court_engine.language.replies import speaks_of
from court_engine.procedure.model import MotionRule
from court_engine.proof.awards import asked
from court_engine.proof.circumstances import states
from court_engine.proof.claims import principal_claims
from court_engine.proof.terms import months_in
from moot_base.text.figures import sums
from moot_base.text.numerals import number
from moot_base.text.sentences import plain, sentences

CLAUSE = re.compile(r"(?:[^，,；;：:]|(?<=\d)[,:](?=\d))+[，,；;：:]*")
IN_A_CLAUSE = ("plea", "limitation")
"""The rest of their sentence is still argument. Any other application runs on, with its particulars."""
NAMES_A_CLAIM = 0.9
ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6"}


@dataclass(frozen=True, slots=True)
class Applied:
    moves: list[m.Move]
    rest: str
    """The speech without them, to be read for its points."""


@dataclass(frozen=True, slots=True)
class _Clause:
    text: str
    before: str
    """What its sentence has said so far."""
    closes: bool


class ApplicationReader:
    def __init__(self, points: PointReader) -> None:
        self.points, self.view, self.lexicon, self.dossier = points, points.view, points.lexicon, points.view.dossier
        alignment = self.dossier.parties[self.view.side].alignment
        motions = self.dossier.procedure.motions if self.view.task.act in ADDRESSING_THE_COURT else {}
        self.motions = {name: x for name, x in motions.items() if x.any_time and x.by in (None, alignment)}

    def read(self, text: str) -> Applied:
        clauses, moves, kept, at = list(self._clauses(text)), dict[str, m.Move](), [], 0
        while at < len(clauses):
            name = self._made_in(clauses[at])
            end = self._end(clauses, at, self.motions[name]) if name else at + 1
            move = self._motion(name, clauses[at:end], text) if name else None
            if name and move:
                moves.setdefault(name, move)
            else:
                end = at + 1
            kept.append("\n\n" if move else clauses[at].text)
            at = end
        plea, rest = self._on_sentence(text), "".join(kept) if moves else text
        if plea:
            rest = "".join("\n\n" if self._only_on_sentence(x.text) else x.text for x in self._clauses(rest))
        return Applied([*moves.values(), *filter(None, [plea])], rest.strip())

    def is_meant(self, move: m.Move) -> bool:
        """Counsel who accepts the charge gives up no plea about sentence that they do not name."""
        rules, pleas = self.dossier.procedure.sentencing, (x for x in self.dossier.pending if x.sentencing)
        if not (rules and isinstance(move, m.Concede)) or all(move.element not in each.elements for each in pleas):
            return True
        words, titles = move.words or "", (x.title for x in self.dossier.pending if move.element in x.elements)
        return (
            any(each in words for each in titles) or overlap(self.dossier.elements[move.element].statement, words) > 0.3
        )

    def _only_on_sentence(self, clause: str) -> bool:
        """A request, or a circumstance that is none of the case's own pleas, is about no element."""
        plea, rules = self._on_sentence(clause), self.dossier.procedure.sentencing
        if plea is None or rules is None:
            return False
        patterns = [rules.circumstances[name].named for name in plea.circumstances]
        return not any(re.search(each, x.title) for each in patterns for x in self.dossier.pending if x.sentencing)

    def _clauses(self, text: str) -> Iterator[_Clause]:
        for sentence in sentences(text):
            for found in CLAUSE.finditer(sentence):
                closes = found.end() == len(sentence)
                gap = " " if closes and not self.lexicon.chinese else ""
                yield _Clause(found[0] + gap, sentence[: found.start()], closes)

    def _made_in(self, clause: _Clause) -> str | None:
        """Not one that is refused, supposed, told of the past or put in another party's mouth."""
        said, dossier, side = plain(clause.text), self.dossier, self.view.side
        others = [plain(each) for x in dossier.opponents[side] for each in (dossier.role(x), dossier.parties[x].name)]
        for name, motion in self.motions.items():
            if made := next(filter(None, (re.search(cue, said) for cue in motion.cues)), None):
                lead = said[: made.start()].replace(plain(dossier.role(side)), "")
                theirs = motion.test != "limitation" and any(each in lead for each in others)
                supposed = motion.test == "plea" and self.lexicon.find("application.supposed", plain(clause.before))
                if not (
                    theirs or supposed or any(self.lexicon.find(x, lead) for x in ("refusing", "application.told"))
                ):
                    return name
        return None

    def _end(self, clauses: list[_Clause], start: int, motion: MotionRule) -> int:
        if motion.test == "recusal" and self.view.task.act == "move":
            return len(clauses)
        end = start + 1
        while end < len(clauses) and motion.test not in IN_A_CLAUSE:
            following = self._made_in(clauses[end])
            if following and self.motions[following].test != motion.test:
                break
            if clauses[end - 1].closes:
                # The particulars may come in the next sentence.
                pattern = {"amendment": "application.changing", "claim": "application.praying"}.get(motion.test, "")
                last = next(at for at in range(end, len(clauses)) if clauses[at].closes)
                if not self.lexicon.find(pattern, plain(clauses[last].before + clauses[last].text)):
                    break
            end += 1
        return end

    def _motion(self, name: str, clauses: list[_Clause], speech: str) -> m.Motion | None:
        """None where the words only repeat what is pleaded already."""
        words, dossier, side = "".join(each.text for each in clauses).strip(), self.dossier, self.view.side
        move, motion, own = m.Motion(motion=name, words=words), self.motions[name], own_claims(dossier, side)
        match motion.test:
            case "recusal":
                return self.recusal(move, speech)
            case "amendment":
                amounts = tuple(self._amounts(clauses, own).items())
                outright = re.search(motion.cues[0], plain(words))
                return move.model_copy(update={"amounts": amounts or None}) if amounts or outright else None
            case "claim":
                figures = {each.amount for each in sums(words)}
                again = own and not dossier.is_claimant(side) and (not figures or figures & {x.amount for x in own})
                return None if again else move
            case "limitation":
                pleaded = [*(x.title for x in dossier.pending), *(x.statement for x in dossier.elements.values())]
                return None if any(self.lexicon.find("application.in_time", each) for each in pleaded) else move
            case "plea":
                charged = (name for each in principal_claims(dossier) for name in each.elements)
                made = side in dossier.pleading_guilty or all(dossier.elements[name].admitted for name in charged)
                return None if made else move
        return move

    def recusal(self, move: m.Motion, speech: str) -> m.Motion:
        ground, cues = self.view.file.client.recusal, self.dossier.procedure.motions[move.motion].cues
        stated = re.sub("|".join(cues), "", speech)
        return move if ground and speaks_of(self.points, stated, ground) else move.model_copy(update={"baseless": True})

    def _amounts(self, clauses: list[_Clause], own: list[Claim]) -> dict[str, float]:
        found: dict[str, float] = {}
        about = [each for each in own if each.amount is not None]
        for clause in clauses:
            said, figures = plain(clause.text), [each.amount for each in sums(clause.text)]
            named = self._claims_named(said, own, figures)
            about = named or about
            giving_up = self.lexicon.find("application.giving_up", said)
            if figures and len(about) == 1 and (giving_up or self.lexicon.find("application.changing", said)):
                before = asked(self.dossier, about[0]) or 0
                less = giving_up or self.lexicon.find("application.less_by", said)
                more = self.lexicon.find("application.more_by", said)
                found[about[0].id] = max(0, before - figures[-1] if less else figures[-1] + before * bool(more))
            elif giving_up:
                found |= dict.fromkeys((each.id for each in named), 0)
                about = [each for each in own if each.amount is not None and found.get(each.id) != 0]
        return {
            name: amount for name, amount in found.items() if amount != asked(self.dossier, self.dossier.claims[name])
        }

    def _claims_named(self, said: str, own: list[Claim], figures: list[float]) -> list[Claim]:
        """By its number, by a word that no other of the party's claims has, or by its sum."""
        place = self.lexicon.find("application.numbered", said)
        at = number(ROMAN.get(place["number"], place["number"])) if place else None
        if at and at <= len(own):
            return [own[at - 1]]
        idle = content_words(" ".join(self.lexicon.words("application.formal"))) | self.points.people.terms
        heard = content_words(said) - idle

        # An element may give the everyday name for a head of loss, but a title that names it comes first.
        titles = {each.id: each.title for each in own}
        stated = {x.id: " ".join(self.dossier.elements[name].statement for name in x.elements) for x in own}

        def telling(claim: Claim, texts: dict[str, str]) -> float:
            others = content_words(" ".join(text for name, text in texts.items() if name != claim.id))
            return size(term for term in heard & content_words(texts[claim.id]) - others if not term.isdigit())

        by_word = [each for each in own if telling(each, titles) >= NAMES_A_CLAIM]
        nearest = max(own, key=lambda each: telling(each, stated), default=None)
        by_word = by_word or ([nearest] if nearest and figures and telling(nearest, stated) else [])
        return by_word or [each for each in own if each.amount in figures[:-1]]

    def _on_sentence(self, text: str) -> m.Plead | None:
        rules = self.dossier.procedure.sentencing
        if rules is None or self.view.task.act not in (*ADDRESSING_THE_COURT, "reply"):
            return None
        if self.view.task.act in ("present", "challenge", "defend"):
            return None  # There, such words describe an exhibit.
        mitigating = not self.dossier.is_claimant(self.view.side)
        raised = [name for name, x in rules.circumstances.items() if states(rules, x.named, text)]
        raised = [name for name in raised if not mitigating or rules.circumstances[name].percent < 0]
        sought = (x.text for x in self._clauses(text) if re.search(rules.term, x.text))
        months = next((each for clause in sought for each in months_in(clause) if 0 < each <= 300), None)
        suspended = states(rules, rules.suspension, text)
        if not (raised or months or suspended):
            return None
        return m.Plead(circumstances=tuple(raised), months=months, suspended=suspended)
