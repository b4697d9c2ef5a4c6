"""What counsel asks on redirect: for each blow that the cross landed, the passage of the statement that meets it."""

from collections.abc import Iterator

from court_engine.case.passages import Passage
from court_engine.hearing import moves as m
from court_engine.hearing.view import CounselView
from court_engine.language.credibility import admitted_in, stakes_in
from court_engine.language.lexicon import lexicon
from court_engine.language.questions.wording import anchored_question
from moot_base.text.sentences import plain

MOST_QUESTIONS = 2


class Redirect:
    def __init__(self, view: CounselView) -> None:
        self.view, self.dossier, self.ledger = view, view.dossier, view.record.ledger
        self.language, witness = view.dossier.procedure.language, view.record.sitting.witness
        self.statement = [x for x in view.file.passages.values() if (x.kind, x.source) == ("statement", witness)]
        put = [each for each in view.record.sitting.asked if each.witness == witness]
        cross = [each for each in put if each.side in self.dossier.opponents[view.side]]
        self.admissions = [each.answer for each in cross if each.answer and each.outcome == "answered"]
        self.asked = [each for each in put if each.side == view.side and cross and each.turn > cross[-1].turn]
        # Where an author has written the testimony, the statement is not what the witness will say.
        self.scripted = any(x.witness == witness and x.id not in view.file.passages for x in view.file.lines.values())

    def next_question(self) -> tuple[str, str] | None:
        """A passage, and the open question that draws it out."""
        if self.scripted or len(self.asked) >= MOST_QUESTIONS:
            return None
        spent = {each.topic for each in self.asked} | {each.undoes for each in self.ledger.doubts}
        spent |= {name for each in self.admissions for name in each.passages}
        for admission in self.admissions:
            answers = [each for each in self._answers_to(admission) if not self._tells(each.id, for_us=False)]
            if all(x.id != each.topic for x in answers for each in self.asked):
                fresh_first = sorted((x for x in answers if x.id not in spent), key=lambda x: self.ledger.has(x.id))
                if found := next(((x.id, words) for x in fresh_first if (words := self._question(x))), None):
                    return found
        return None

    def _answers_to(self, admission: m.Answer) -> Iterator[Passage]:
        """What explains it, what denies the stake that it shows, and what tells the other way on the same element."""
        words = lexicon(self.language)
        undone = filter(None, [admission.undoes])
        harmed = {name for each in admission.passages for name in self._tells(each, for_us=False)}
        harmed |= {name for each in undone for name in self._tells(each, for_us=True)}
        for said, sequel in zip(self.statement, self.statement[1:], strict=False):
            hurt = harmed or admission.shows or words.find("weak_point", plain(said.text))
            explains = self._tells(sequel.id, for_us=True) or words.find("explaining", plain(sequel.text))
            if said.id in admission.passages and said.line == sequel.line and hurt and explains:
                yield sequel
        for each in self.statement if admission.shows in ("bias", "interest") else ():
            if stakes_in(self.dossier, each.text) and not any(admitted_in(self.dossier, each.text)):
                yield each
        weights = {x.passage: x.weight for x in self.view.file.bearings if x.element in harmed}
        helping = (each for each in self.statement if harmed & self._tells(each.id, for_us=True))
        yield from sorted(helping, key=lambda each: -weights[each.id])

    def _tells(self, passage: str, *, for_us: bool) -> set[str]:
        """The elements on which a passage points one way."""
        bearings = (x for x in self.view.file.bearings if x.passage == passage and x.helps and not x.slight)
        return {each.element for each in bearings if each.is_open_to(self.dossier, self.view.side) == for_us}

    def _question(self, passage: Passage) -> str | None:
        before = [each.text for each in self.statement[: self.statement.index(passage)]]
        name = self.dossier.witnesses[passage.source].name
        return anchored_question(passage.text, before, name, self.language, follows=False)
