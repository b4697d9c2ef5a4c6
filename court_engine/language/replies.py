"""Reads counsel's answer to the bench."""

import re
from collections.abc import Callable, Iterator

from court_engine.case.papers import AGREED, received_as
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Statement
from court_engine.language.argument.points import PointReader, Speech
from court_engine.language.argument.sources import Source
from court_engine.language.content_words import content_words, size
from court_engine.language.mentions import exhibits_named, people_named
from moot_base.text.sentences import plain, sentences

SAME_SUBJECT = 0.5
TURN = re.compile(r"#\s?(\d+)")


class ReplyReader:
    def __init__(self, points: PointReader) -> None:
        self.points, self.view, self.lexicon = points, points.view, points.lexicon
        self.inquiry = self.view.record.sitting.inquiries[-1]

    def asks_to_hear_it_again(self, text: str) -> bool:
        return bool(self.lexicon.find("unheard", plain(text))) and not self.points.read(text).has_evidence

    def moves(self, text: str) -> Iterator[m.Move]:
        said, inquiry = plain(text), self.inquiry
        if inquiry.purpose == "locate":
            yield from (move for each in self.located(text) for move in each.moves)
            if self._pointed_to(text) or self.lexicon.find("withdrawing", said):
                yield m.Reply()
        elif self._takes_yes_or_no() and self.lexicon.find("no", said):
            yield m.Reply(stance="no")
        elif self._takes_yes_or_no() and self.lexicon.find("yes", said):
            yield m.Reply(stance="yes", words=sentences(text)[0])
        elif not inquiry.concession and not self.lexicon.find("dodge", said) and self.engages(text):
            yield m.Reply()

    def located(self, text: str) -> list[Speech]:
        """Each statement that the bench asked about and that is where counsel now points."""
        is_there = self._pointed_to(text) if self.inquiry.purpose == "locate" else None
        read = (self.points.read_where_pointed(each, is_there) for each in self.inquiry.taking_up if is_there)
        return [each for each in read if each.statements[0].support == "supported"]

    def statements(self, text: str) -> tuple[Statement, ...]:
        own = self.points.read(text).statements
        if self.inquiry.purpose != "locate":
            return own
        # "It is in Exhibit 2" says where to look, and nothing about what happened.
        told = (each for each in own if each.support != "unsupported")
        return (*told, *(each.statements[0] for each in self.located(text)))

    def faults(self, text: str, moves: list[m.Move]) -> Iterator[m.Fault]:
        inquiry, kinds = self.inquiry, {move.kind for move in moves}
        if self.asks_to_hear_it_again(text):
            yield m.Fault(kind="unheard")
        elif inquiry.purpose == "locate" and "reply" in kinds:
            found = "argue" in kinds or self.located(text) or self.lexicon.find("withdrawing", plain(text))
            yield from [] if found else [m.Fault(kind="not_there")]
        elif not kinds & {"reply", "concede", "reserve"}:
            on_point = inquiry.element is not None and inquiry.element in map(self.points.element_of, moves)
            yield from [] if on_point and not inquiry.concession else [m.Fault(kind="evasion")]

    def could_answer(self, text: str) -> bool:
        """A loose test, which only stops words that have nothing to do with the question or with the case."""
        said, dossier = plain(text), self.view.dossier
        if self._takes_yes_or_no() and (self.lexicon.find("yes", said) or self.lexicon.find("no", said)):
            return True
        case = [*sentences(self.inquiry.text), *(each.statement for each in dossier.elements.values())]
        near = max(self.points.meaning.nearness(text, case))
        return near >= SAME_SUBJECT / 2 or self.points.read(text).has_evidence or self.engages(text)

    def engages(self, text: str) -> bool:
        """Whether anything that is not a made-up fact speaks to the question."""
        view, inquiry = self.view, self.inquiry
        sound = (each for each in self.points.read(text).sentences if not each.checked.statement.doubtful)
        meant = " ".join(each.text for each in sound)
        if inquiry.purpose == "remedy":
            return bool(self.lexicon.find("relief", plain(meant)))
        prepared = view.file.answer.text if view.file.answer else ""
        return bool(meant.strip()) and speaks_of(self.points, meant, f"{inquiry.text}\n{prepared}")

    def _takes_yes_or_no(self) -> bool:
        asked = (plain(each) for each in sentences(self.inquiry.text) if each.endswith(("?", "？")))
        return bool(self.inquiry.concession) or any(self.lexicon.find("yes_or_no", each) for each in asked)

    def _pointed_to(self, text: str) -> Callable[[Source], bool] | None:
        """The exhibits, witnesses, stipulations and turns that the answer names, and the passages that it retells."""
        view, said, ledger = self.view, plain(text), self.view.record.ledger
        papers = {each.id for each in exhibits_named(self.lexicon, said, (x.paper for x in ledger.exhibits.values()))}
        people = plain(self.points.people.from_counsel(text, view.side))
        witnesses = {each.id for each in people_named(people, view.dossier.witnesses.values())}
        turns = {int(number) - 1 for number in TURN.findall(said)}
        cited = {name for name, each in ledger.testimony.items() if turns & {each.turn, each.turn - 1}}
        cited |= {name for x in self.points.read(text).statements if x.support == "supported" for name in x.sources}
        agreed = bool(self.lexicon.find("stipulation", said))
        if not (papers or witnesses or cited or agreed):
            return None
        return lambda source: (
            source.witness in witnesses
            or any(
                name in cited or received_as(name) in papers or (agreed and name.startswith(AGREED))
                for name in source.evidence
            )
        )


def speaks_of(points: PointReader, text: str, subject: str) -> bool:
    if size(content_words(text) & content_words(subject) - points.people.terms) >= 2:
        return True
    return max(points.meaning.nearness(text, sentences(subject)), default=0) >= SAME_SUBJECT
