"""How a person held up as a witness. It draws on their own statement and the record alone."""

from collections.abc import Iterator

from court_engine.actors.departures import Departure, departures
from court_engine.case.passages import Passage
from court_engine.hearing.floor import speaking_time
from court_engine.hearing.sitting import Asked
from court_engine.hearing.state import Hearing
from court_engine.language.lexicon import lexicon
from court_engine.procedure.model import Language
from moot_base.text.sentences import plain
from projections.review.chances import Chance
from projections.review.coaching import Remark
from projections.review.marking import Mark, Marker

RUNS_ON = 12
"""Seconds. A longer answer to a leading question volunteers something."""


class Steadiness(Marker):
    dimensions = ("consistency", "recollection", "directness", "composure")

    def __init__(self, hearing: Hearing, language: Language | None = None) -> None:
        super().__init__(hearing, language)
        self.witness, court = hearing.user.witness or "", self.view.dossier.procedure.language
        own = {x.index for x in self.record.turns if x.author.is_person and x.author.account == hearing.viewer}
        put = (each for each in self.record.sitting.asked if each.witness == self.witness)
        self.answers = {
            each.answered_in: each for each in put if each.answered_in is not None and each.answered_in in own
        }
        found = departures(self.record, self.witness, self.view.file.passages, court)
        self.departures = {each.turn: each for each in found if each.turn in own}
        self.confronted = {x.put.answered_in: x for x in self.departures.values() if x.put and self._hostile(x.put)}

    def summary(self) -> str:
        if not self.answers:
            return self.say("stand.summary.unheard")
        put = sum(bool(each.put and self._hostile(each.put)) for each in self.departures.values())
        counts = {"answers": len(self.answers), "departures": len(self.departures), "put": put}
        said = self.say("stand.summary.departed" if self.departures else "stand.summary.held", **counts)
        by_words = any(self.record.turns[turn].reader == "words" for turn in self.answers)
        return self.phraser.join([said, self.say("stand.summary.by_words") if by_words else None])

    def chances(self) -> list[Chance]:
        """Each sentence of the statement that came up, and whether they always held to it."""
        held = {name: (True, turn) for turn, x in self.answers.items() if x.answer for name in x.answer.passages}
        held |= {each.written.id: (False, turn) for turn, each in self.departures.items() if each.written}
        came_up = (each for each in self.view.file.passages.values() if each.id in held and each.kind == "statement")
        return [
            Chance("passage", (x.id,), x.text, self.say("stand.paragraph", line=x.line), *held[x.id]) for x in came_up
        ]

    def departed(self) -> list[Remark]:
        return [
            self.remark(x.turn, self._told(x), good=False, words=x.words, better=_written(x))
            for x in self.departures.values()
        ]

    def practise(self) -> list[str]:
        weak = [each.id for each in sorted(self.scores(), key=lambda each: each.score) if each.score < 10]
        return [self.say(f"stand.practise.{key}") for key in (*weak, "unseen", "person", "examine")[:3]]

    def _hostile(self, asked: Asked) -> bool:
        return asked.side in self.view.dossier.opponents[self.side]

    def _is_leading(self, asked: Asked) -> bool:
        return bool(lexicon(self.view.dossier.procedure.language).find("fault.leading", plain(asked.text)))

    def _told(self, departure: Departure) -> str:
        put, earlier = departure.put, departure.earlier and departure.earlier.answered_in
        kind = "agreed" if departure.written and not departure.line else departure.kind
        outcome = "unnoticed" if put is None else "put" if self._hostile(put) else "refreshed"
        said = (
            self.say(f"stand.{kind}", line=departure.line, number=earlier and earlier + 1),
            self.say(f"stand.{outcome}", number=put and put.turn + 1),
        )
        return self.phraser.join(said)

    def _marked(self, departure: Departure, earned: float, worth: float) -> Mark:
        return Mark(earned, departure.turn, self._told(departure), worth, departure.words, _written(departure))

    def _consistency(self) -> Iterator[Mark]:
        for turn, asked in self.answers.items():
            if (departure := self.departures.get(turn)) and departure.kind != "forgetting":
                yield self._marked(departure, 0, 2 if departure.kind == "addition" else 4)
            elif asked.answer and (asked.answer.passages or asked.answer.fact) and turn not in self.confronted:
                yield Mark(
                    1,
                    turn,
                    self.say("stand.held_on_cross" if self._hostile(asked) else "stand.held"),
                    1 + self._hostile(asked) / 2,
                )

    def _recollection(self) -> Iterator[Mark]:
        for turn, asked in self.answers.items():
            departure, written = self.departures.get(turn), self.view.file.passages.get(asked.topic or "")
            if departure and departure.kind == "forgetting":
                yield self._marked(departure, 0, 2)
            elif departure or self._hostile(asked) or self._is_leading(asked) or asked.line or asked.answer is None:
                continue
            elif asked.answer.passages or asked.answer.fact:
                yield Mark(1, turn, self.say("stand.gave"))
            elif asked.prepared and asked.answer.manner != "consistent":
                yield Mark(0.3, turn, self.say("stand.gave_nothing"), better=_text(written))

    def _directness(self) -> Iterator[Mark]:
        for turn, asked in self.answers.items():
            if not (asked.answer and self._hostile(asked) and self._is_leading(asked)) or turn in self.confronted:
                continue
            if asked.answer.stance in ("evades", "tells") and asked.answer.manner != "consistent":
                yield Mark(0.5 * (asked.answer.stance == "tells"), turn, self.say("stand.no_answer"), 1.5)
            elif speaking_time(self.record.turns[turn].text) > RUNS_ON:
                yield Mark(0.5, turn, self.say("stand.volunteered"))
            elif turn not in self.departures:
                yield Mark(1, turn, self.say("stand.direct"))

    def _composure(self) -> Iterator[Mark]:
        for turn in (each for each in self.confronted if each is not None and each in self.answers):
            admitted = (answer := self.answers[turn].answer) is not None and answer.stance == "agrees"
            yield Mark(admitted, turn, self.say("stand.admitted" if admitted else "stand.fought"))


def _written(departure: Departure) -> str | None:
    return departure.against if departure.written else None


def _text(passage: Passage | None) -> str | None:
    return passage.text if passage else None
