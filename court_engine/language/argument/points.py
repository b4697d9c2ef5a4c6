"""Reads a speech into the points that it makes, each tied to an element and to its evidence."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from court_engine.hearing import moves as m
from court_engine.hearing.turns import Statement
from court_engine.hearing.view import CounselView
from court_engine.language import manners
from court_engine.language.argument.authored import CHOSEN, MADE, AuthoredArguments
from court_engine.language.argument.concessions import ConcessionReader
from court_engine.language.argument.people import People
from court_engine.language.argument.statements import Checked, StatementReader
from court_engine.language.argument.subjects import NOTHING, Subjects
from court_engine.language.content_words import content_words, size
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import authorities_named, exhibits_named
from court_engine.proof.citing import quotable
from moot_base.text.sentences import normalised, plain, sentences

CLEARLY, PERHAPS, PLAINLY = 0.45, 0.12, 0.8
"""How likely a subject must be: for a clause; for a move that the user chose; for one item of a list."""
IN_CONTEXT = 2
"""How much likelier it makes an element that the speech was last on it."""
SOUND = ("supported", "none")


@dataclass(frozen=True, slots=True)
class Sentence:
    checked: Checked
    clauses: list[str]
    """Those that counsel maintains: no concession, supposition or compliment."""
    subjects: dict[str, float]

    @property
    def text(self) -> str:
        return ", ".join(self.clauses)


@dataclass(frozen=True, slots=True)
class Speech:
    moves: list[m.Move]
    """Every point that the words make, whether or not the record and the stage allow it."""
    sentences: list[Sentence]

    @property
    def statements(self) -> tuple[Statement, ...]:
        return tuple(each.checked.statement for each in self.sentences)


class PointReader:
    def __init__(self, view: CounselView, meaning: Meaning) -> None:
        self.view, self.meaning, self.lexicon = view, meaning, lexicon(view.dossier.procedure.language)
        self.people = People(view.dossier)
        self._read: dict[str, Speech] = {}

    @cached_property
    def subjects(self) -> Subjects:
        return Subjects(self.view, self.people, self.meaning)

    @cached_property
    def _statements(self) -> StatementReader:
        return StatementReader(self.view, self.people, self.meaning)

    @cached_property
    def _authored(self) -> AuthoredArguments:
        return AuthoredArguments(self.view, self.people, self.meaning)

    def read(self, text: str) -> Speech:
        if text not in self._read:
            self._read[text] = self._speech(sentences(text))
        return self._read[text]

    def stance(self, element: str, words: str | None = None) -> m.Assert | m.Deny:
        return m.holding(self.view.dossier, self.view.side, element, words)

    def element_of(self, move: m.Move) -> str | None:
        if isinstance(move, m.Argue) and move.argument in self.view.file.arguments:
            return self.view.file.arguments[move.argument].element
        return move.element if isinstance(move, m.Assert | m.Deny | m.Concede | m.Argue) else None

    def bears_out(self, move: m.Move, text: str) -> str | None:
        """The sentence that comes near enough to a move that the user chose. The test is looser than reading."""
        return next((each.checked.words for each in self.read(text).sentences if self._bears(each, move)), None)

    def _bears(self, sentence: Sentence, move: m.Move) -> bool:
        file, checked = self.view.file, sentence.checked
        if not isinstance(move, m.Argue):
            return sentence.subjects.get(self.element_of(move) or NOTHING, 0) >= PERHAPS
        if tie := file.ties.get(move.argument or ""):
            quoted = plain(checked.words) in plain(tie.text) or plain(quotable(tie.text)) in plain(checked.words)
            return quoted or (checked.support == "supported" and tie.passage in checked.statement.sources)
        if argument := file.arguments.get(move.argument or ""):
            if any(checked.words in each for each in argument.speech):
                return True
            near = self._authored.scores(sentence.text, checked, sentence.subjects).get(argument.id, 0) >= CHOSEN
            return near and checked.support in SOUND and not self._authored.is_denied(sentence.text, argument.id)
        cited = {*checked.statement.sources, *self._exhibits(sentence.text)}
        on_it = sentence.subjects.get(move.element or NOTHING, 0) >= PERHAPS
        return on_it and checked.support in SOUND and cited >= set(move.evidence)

    def _speech(self, spoken: list[str]) -> Speech:
        concessions = ConcessionReader(self.view, self.people, self.subjects, self.meaning)
        conceded, maintained = concessions.sort([self._without_flattery(normalised(each)) for each in spoken])
        read, held, topic = [], [], NOTHING
        for words, clauses in zip(spoken, maintained, strict=True):
            clauses = [self.lexicon.without("supposing", clause) or clause for clause in clauses]
            courtesy = manners.small_talk(self.view.dossier, self.lexicon, words)
            idle = courtesy or self._only_names_exhibits(", ".join(clauses)) or self._only_cites(words)
            clauses = [] if idle else clauses
            subjects = self.subjects.of(", ".join(clauses)) if clauses else {NOTHING: 1.0}
            checked = self._statements.read(words, clauses)
            # Whoever takes the trouble to recall the evidence means it to go to some element.
            subjects = subjects | {NOTHING: subjects[NOTHING] / 4} if checked.support == "supported" else subjects
            read.append(sentence := Sentence(checked, clauses, subjects))
            moves = list(self._points(self._sound_part(sentence), topic)) if clauses else []
            held += [move.model_copy(update={"words": words}) for move in moves]
            if moves and sentence.checked.support in SOUND:
                topic = self.element_of(moves[-1]) or topic
        # Counsel who both gives an element up and argues it is taken to hold their ground.
        fought = {self.element_of(move) for move in held if self._is_plain(move, read)}
        given = [m.Concede(element=name, words=spoken[at]) for name, at in conceded.items() if name not in fought]
        return Speech(
            [*given, *(x for x in held if self.element_of(x) in fought or self.element_of(x) not in conceded)], read
        )

    def _sound_part(self, sentence: Sentence) -> Sentence:
        """A clause that was not found in the record does not spoil another that was."""
        words = sentence.checked.words
        if sentence.checked.support != "unsupported" or len(sentence.clauses) < 2:
            return sentence
        kept = [each for each in sentence.clauses if self._statements.read(words, [each]).support == "supported"]
        return (
            Sentence(self._statements.read(words, kept), kept, self.subjects.of(", ".join(kept))) if kept else sentence
        )

    def _is_plain(self, move: m.Move, read: list[Sentence]) -> bool:
        subjects = next(each.subjects for each in read if each.checked.words == move.words)
        return subjects.get(self.element_of(move) or NOTHING, 0) >= PLAINLY

    def _points(self, sentence: Sentence, topic: str) -> Iterator[m.Move]:
        elements = self._elements(sentence, topic)
        sound = sentence.checked.support in SOUND and not self._rests_outside_the_record(sentence.checked.words)
        argued = list(self._arguments(sentence, elements, topic)) if sound else []
        yield from argued
        # One clause has one subject, and the evidence that it rests on says best what that is.
        if not argued or len(elements) > 1:
            yield from (self.stance(name) for name in elements if all(each.element != name for each in argued))

    def _elements(self, sentence: Sentence, topic: str) -> list[str]:
        """The subject of each clause, and any other that an item of a list plainly names."""
        found = [_likeliest(sentence.subjects, topic, CLEARLY)]
        parts = [part for clause in sentence.clauses for part in self.lexicon.split("pause", clause)]
        for least, pieces in ((0.65, sentence.clauses), (PLAINLY, parts)):
            if len(pieces) > 1:
                found += [_likeliest(self.subjects.of(each), NOTHING, least) for each in pieces]
        return [name for name in dict.fromkeys(found) if name != NOTHING]

    def _arguments(self, sentence: Sentence, elements: list[str], topic: str) -> Iterator[m.Argue]:
        made: dict[str, m.Argue] = {}
        for text in dict.fromkeys([sentence.text, *sentence.clauses]):
            scores = self._authored.scores(text, sentence.checked, sentence.subjects)
            for name, score in list(scores.items())[:1]:
                if score >= MADE and not self._authored.is_denied(text, name):
                    made[name] = m.Argue(argument=name, element=self.view.file.arguments[name].element)
        yield from made.values()
        ties: dict[str, list[str]] = {}
        for name in () if made else sentence.checked.statement.sources:
            for element in self._tied(name, sentence, elements, topic):
                ties.setdefault(element, []).append(name)
        cited = authorities_named(plain(sentence.text), self.view.dossier.authorities.values())
        for element in dict.fromkeys([*ties, *elements]):
            law = tuple(name for name in cited if name in self.view.dossier.elements[element].law)
            evidence = [] if made else ties.get(element) or self._pointed_to(sentence.text, element)
            if evidence or law:
                yield m.Argue(element=element, evidence=tuple(evidence), law=law)

    def _tied(self, evidence: str, sentence: Sentence, elements: list[str], topic: str) -> list[str]:
        """The elements that a sentence ties a passage to: those that it is about and that the passage is near."""
        view = self.view
        bearings = {each.element: each for each in view.file.bearings if each.passage == evidence}
        helped = [name for name, each in bearings.items() if each.is_open_to(view.dossier, view.side)]
        if named := [name for name in elements if name in helped]:
            return named
        text = next(each.text for each in sentence.checked.sources if evidence in each.evidence)
        near = self.subjects.of(text)
        if named := [name for name in elements if name not in bearings and near[name] >= PERHAPS]:
            return named[:1]
        if helped and not elements:
            return [_likeliest({name: sentence.subjects[name] for name in helped}, topic, 0)]
        return [topic] if topic and topic not in bearings and near[topic] >= PERHAPS and not elements else []

    def _pointed_to(self, text: str, element: str) -> list[str]:
        """ "Exhibit 3 shows that they knew" argues from whatever in that exhibit helps on the element."""
        view, named = self.view, self._exhibits(text)
        bearings = (x for x in view.file.bearings if x.element == element and x.is_open_to(view.dossier, view.side))
        helping = {view.file.passages[each.passage].source for each in bearings}
        return [name for name in named if name in helping]

    def _exhibits(self, text: str) -> list[str]:
        file = self.view.file
        papers = [*(own.paper for own in file.exhibits.values()), *(other.paper for other in file.theirs.values())]
        return [each.id for each in exhibits_named(self.lexicon, plain(text), papers) if each.by_label]

    def _without_flattery(self, said: str) -> str:
        """Praise of the bench borrows the words of the case, so only what stands beside it is read."""
        if not self.lexicon.find("flattery", said):
            return said
        rest = [part for part in self.lexicon.split("comma", said) if not self.lexicon.find("flattery", part)]
        return ", ".join(rest) if self._statements.read(said, rest).support == "supported" else ""

    def _rests_outside_the_record(self, text: str) -> bool:
        previews = self.view.task.act == "open" or self.lexicon.find("offer", text)
        return not previews and any(manners.misstatements(self.view, self.lexicon, text, offered=[]))

    def _only_cites(self, text: str) -> bool:
        """A bare citation of something that the case does not list is about no element."""
        authorities = self.view.dossier.authorities.values()
        if not self.lexicon.find("citing", text) or authorities_named(plain(text), authorities):
            return False
        forms = content_words(" ".join(each.citation for each in authorities))
        return size(term for term in content_words(text) - forms if not term.isdigit()) < 1.5

    def _only_names_exhibits(self, text: str) -> bool:
        """Handing papers up is not arguing from them."""
        papers = {name: own.paper for name, own in self.view.file.exhibits.items()}
        named = [papers[mention.id] for mention in exhibits_named(self.lexicon, plain(text), papers.values())]
        if not named or not self.lexicon.find("offer", text):
            return False
        names = content_words(" ".join(name for paper in named for name in (paper.label, paper.title, *paper.aliases)))
        return size(content_words(self.lexicon.without("offer", self.lexicon.without("rest", text))) - names) < 1.5


def _likeliest(chances: dict[str, float], topic: str, least: float) -> str:
    weighed = {name: chance * (IN_CONTEXT if topic and name == topic else 1) for name, chance in chances.items()}
    best, total = max(weighed, key=lambda name: weighed[name]), sum(weighed.values())
    # A clause that is surely about some element has the likeliest, however close the next may be.
    surely_one = least == CLEARLY and weighed.get(NOTHING, 0) < total / 8
    return best if surely_one or weighed[best] >= least * total else NOTHING
