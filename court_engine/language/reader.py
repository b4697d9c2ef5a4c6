"""Proposes the moves that a person's speech makes, and checks the moves that they choose instead."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from court_engine.case.preparation import Source
from court_engine.hearing import moves as m
from court_engine.hearing.floor import speaking_time
from court_engine.hearing.legality import MAX_MOVES, CounselRules, stands_alone
from court_engine.hearing.turns import Draft, Statement
from court_engine.hearing.view import CounselView
from court_engine.language import manners
from court_engine.language.applications import ApplicationReader
from court_engine.language.argument.points import PointReader
from court_engine.language.examination import read_question
from court_engine.language.excuses import MEETS
from court_engine.language.exhibits import read_challenges, read_offers
from court_engine.language.faults import FaultReader
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.mediation import read_terms
from court_engine.language.mentions import people_named
from court_engine.language.replies import ReplyReader
from court_engine.language.spelling import as_typed, respelled
from court_engine.procedure.grounds import Excuse, Ground
from moot_base.text.numerals import number
from moot_base.text.sentences import plain, sentences

SPEECHES = ("open", "argue", "reply", "oppose")
POINTS = ("assert", "deny", "concede", "argue")


@dataclass(frozen=True, slots=True)
class Reading:
    moves: tuple[m.Move, ...]
    blocked: tuple[tuple[m.Move, str], ...] = ()
    """Moves that the words make but the record does not allow, each with the code of its refusal."""
    source: Source = "words"
    statements: tuple[Statement, ...] = ()


class Reader:
    def __init__(self, view: CounselView, meaning: Meaning) -> None:
        self.view, self.meaning = view, meaning
        self.lexicon = lexicon(view.dossier.procedure.language)
        self.rules = CounselRules(view.dossier, view.record, view.side, view.file)
        self.points = PointReader(view, meaning)
        self.applications = ApplicationReader(self.points)
        self.act = view.task.act

    def read(self, text: str) -> Reading:
        """Only moves that `decide` will accept. Speech that matches nothing gives none."""
        typed, text = text, respelled(self.view, text.strip())
        if manners.is_word_list(self.lexicon, text):
            return Reading((), source=self.meaning.source)
        kept: list[m.Move] = []
        blocked: list[tuple[m.Move, str]] = []
        applied = self.applications.read(text)
        proposed = [*applied.moves, *(self._proposed(applied.rest) if applied.rest or not applied.moves else ())]
        proposed = list(filter(self.applications.is_meant, proposed))
        offered = [move.exhibit for move in proposed if isinstance(move, m.Offer) and self.rules.allows(move)]
        for move in proposed:
            if self.rules.allows(move, offered):
                kept.append(move)
                continue
            fault = self.rules.fault(move, offered) if self.rules.is_open(move) else None
            if fault and fault != "element_settled":
                blocked.append((move, fault))
            if isinstance(move, m.Argue) and move.element:
                kept += filter(self.rules.allows, [self.points.stance(move.element, move.words)])
        moves, statements = (
            as_typed(self._tidied(kept), text, typed),
            as_typed(self._statements(applied.rest), text, typed),
        )
        return Reading(moves, tuple(blocked), self.meaning.source, statements)

    def draft(self, text: str, chosen: Sequence[m.Move] | None = None, other: Reading | None = None) -> Draft:
        """The user's turn, with their own choice of moves if they made one, and whatever the bench will take up.

        `other` is another reading of the same words, which is preferred to this reader's own.
        """
        heard, source = (other.moves, other.source) if other else ((), self.meaning.source)
        own = self.read(text) if text.strip() else Reading(())
        statements = (other or own).statements
        # A model that finds a point's facts false is not overruled by the local reader's finding them true.
        doubted = {each.words for each in statements if each.doubtful} if other else set()
        meant = respelled(self.view, text.strip())
        read = (*heard, *own.moves)
        borne = (
            [(x, True) for x in (other or own).moves]
            if chosen is None
            else [self._borne(x, meant, read) for x in chosen]
        )
        # A move that the words do not bear out counts for nothing.
        moves = tuple(x for x, ok in borne if ok and not (x.kind == "argue" and x.words in doubted))
        unsupported = [
            m.Fault(kind="unsupported_move", about=self.points.element_of(move)) for move, ok in borne if not ok
        ]
        faults = dict.fromkeys(
            [*unsupported, *FaultReader(self.points).faults(meant, [x for x, _ in borne], statements)]
        )
        return Draft(
            text,
            as_typed(moves, meant, text),
            "human",
            reader=source,
            statements=statements,
            faults=as_typed(faults, meant, text),
            introduces=manners.introduced(self.view, self.lexicon, text),
        )

    def _statements(self, text: str) -> tuple[Statement, ...]:
        if self.act == "reply":
            return ReplyReader(self.points).statements(text)
        return self.points.read(text).statements if self.act in SPEECHES else ()

    def _proposed(self, text: str) -> Iterator[m.Move]:
        view, said, open_moves = self.view, plain(text), self.view.task.moves
        resting = any(self.lexicon.find("rest", plain(sentence)) for sentence in sentences(text)[-2:])
        resting = resting or bool(self.lexicon.find("reserving_all", said))
        resting = resting or (self.act != "reply" and bool(self.lexicon.find("only_rest", said)))
        if not resting and (aside := manners.small_talk(view.dossier, self.lexicon, text)):
            yield from self._pleasantry(aside, said)
            return
        if self.act == "reply" and ReplyReader(self.points).asks_to_hear_it_again(text):
            return
        if self.act == "examine" and (motions := list(self._motions(said))):
            yield from motions
            return
        if "offer" in open_moves:
            yield from (offers := read_offers(view, self.lexicon, self.meaning, text))
            if offers and self.act == "examine":
                yield from [m.Rest()] if resting else []
                return
        questioning = bool(self.lexicon.find("put_to_witness", said))
        if self.act == "challenge":
            yield from read_challenges(view, self.lexicon, self.meaning, text)
        elif self.act in {"object", "examine"} and self.lexicon.find("strike", said) and not questioning:
            yield m.Strike(ground=next(iter(self._grounds(said)), "narrative"))
        elif self.act == "object":
            content = self.lexicon.find("content", said)
            yield from (m.Object(ground=g) for g in self._grounds(said)[:1] if not content or content.start() > 12)
            resting = resting or bool(content)
        elif self.act == "examine":
            asks = questioning or not (resting or any(manners.improprieties(view, self.lexicon, text)))
            to_the_court = (each(view.dossier, self.lexicon, text) for each in (manners.asks_leave, manners.petitions))
            if asks and not any(to_the_court):
                yield read_question(view, self.lexicon, self.meaning, text)
        elif self.act in {"respond", "defend"}:
            withdrawn = self.act == "respond" and self.lexicon.find("withdraw", said)
            yield m.Withdraw() if withdrawn else m.Respond(excuse=self._excuse(said))
        elif self.act == "mediate":
            yield read_terms(view, self.lexicon, text)
        else:
            yield from (business := list(self._business(text, said)))
            if set(POINTS) & set(open_moves) and not any(move.kind == "call" for move in business):
                yield from self.points.read(text).moves
        if resting:
            yield m.Rest()

    def _pleasantry(self, kind: str, said: str) -> Iterator[m.Move]:
        """Thanks end a speech, but to begin with them is never to give up an examination or a case."""
        task = self.view.task
        if self.act == "examine" and not self.lexicon.find("to_bench", said):
            yield m.Ask()
        elif kind == "thanks" and (task.optional or task.silent or (self.act == "argue" and self.view.cue.used)):
            yield m.Rest()

    def _business(self, text: str, said: str) -> Iterator[m.Move]:
        view, lexicon = self.view, self.lexicon
        if "call" in view.task.moves:
            own = [p for p in view.dossier.witnesses.values() if p.side == view.side]
            waiting = [person for person in own if person.id not in view.record.sitting.called]
            named = [mention.id for mention in people_named(said, own)]
            if lexicon.find("call", said) or (named and len(said) < 30 and not lexicon.chinese):
                sole = [person.id for person in waiting if len(waiting) == 1 and not lexicon.negated(said)]
                anyone = [mention.id for mention in people_named(said, view.dossier.witnesses.values())]
                yield from (m.Call(witness=name) for name in (named or anyone or sole)[:1])
        yield from self._motions(said)
        if (reserved := lexicon.find("reserve", said)) and 1 <= (minutes := number(reserved["number"]) or 0) <= 30:
            yield m.Reserve(minutes=minutes)
        elif lexicon.find("reserving_all", said) and (clock := view.record.floor.clock):
            left = (clock.seconds or 0) - speaking_time(text) - 1
            yield from [m.Reserve(minutes=min(left // 60, 30))] if left >= 60 else []
        if self.act == "reply":
            yield from ReplyReader(self.points).moves(text)

    def _motions(self, said: str) -> Iterator[m.Motion]:
        for name, motion in self.view.dossier.procedure.motions.items() if "motion" in self.view.task.moves else ():
            made = next(filter(None, (re.search(cue, said) for cue in motion.cues)), None)
            in_order = not motion.any_time and motion.on_a_witness == (self.act == "examine")
            if made and in_order and not self.lexicon.find("refusing", said[: made.start()]):
                yield m.Motion(motion=name)

    def _grounds(self, said: str) -> list[Ground]:
        allowed = self.view.dossier.procedure.question_grounds
        named = [ground for ground in cast(list[Ground], self.lexicon.named("ground", said)) if ground in allowed]
        return sorted(named, key=lambda g: found.start() if (found := self.lexicon.find(f"ground.{g}", said)) else 0)

    def _excuse(self, said: str) -> Excuse | None:
        record = self.view.record
        grounds = [challenge.ground for tender in record.ledger.awaiting("heard") for challenge in tender.challenges]
        if self.act == "respond":
            grounds = [ground] if (ground := record.sitting.in_question.ground) else []
        else:
            # "We offer it as a business record" has named the exception already.
            said += plain(" ".join(record.turns[tender.turns[0]].text for tender in record.ledger.awaiting("heard")))
        named = cast(list[Excuse], self.lexicon.named("excuse", said))
        return next(
            (e for e in named if any(e in MEETS.get(ground, ()) for ground in grounds)), next(iter(named), None)
        )

    def _tidied(self, moves: list[m.Move]) -> tuple[m.Move, ...]:
        argued = {move.element for move in moves if isinstance(move, m.Argue)}
        unique: dict[m.Move, m.Move] = {}
        for move in moves:
            if not (isinstance(move, m.Assert | m.Deny) and move.element in argued):
                unique.setdefault(m.bare(move), move)
        moves = list(unique.values())
        alone = [move for move in moves if stands_alone(self.view.dossier.procedure, move)]
        if any(move.kind == "offer" for move in moves):
            moves = [move for move in moves if move not in alone]
        elif alone:
            moves = [move for move in moves if move not in alone[1:] and move.kind != "rest"]
        return tuple(moves[:MAX_MOVES])

    def _borne(self, move: m.Move, text: str, read: Sequence[m.Move]) -> tuple[m.Move, bool]:
        """The chosen move with the words that bear it out, and whether any do."""
        move = m.bare(move)
        for each in read:
            if m.bare(each) == move or (
                isinstance(move, m.Argue) and move.argument and getattr(each, "argument", None) == move.argument
            ):
                return move.model_copy(update={"words": each.words}), True
        if isinstance(move, m.Motion) and self.view.dossier.procedure.motions[move.motion].test == "recusal":
            return self.applications.recusal(move, text), True
        if move.kind not in POINTS or move.kind == "concede":
            return move, True
        words = None if manners.is_word_list(self.lexicon, text) else self.points.bears_out(move, text)
        return move.model_copy(update={"words": words}), words is not None
