"""Reads a speech into the points that it makes, each tied to an element and to its evidence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from court_engine.hearing import moves as m
from court_engine.hearing.turns import Statement
from court_engine.hearing.view import CounselView
from court_engine.language import manners
from court_engine.language.argument.authored import CHOSEN, AuthoredArguments
from court_engine.language.argument.concessions import ConcessionReader
from court_engine.language.argument.people import People
from court_engine.language.argument.sources import Source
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
LEADING_UP = 3
"""How many sentences of fact are taken to lead up to a conclusion."""
SAYS_SOMETHING = 2
ALSO = 0.3
"""How likely a second subject must be, for a fact that helps on it too."""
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

    @property
    def plain_moves(self) -> list[m.Move]:
        """The points whose subject is not in doubt."""
        subjects = {each.checked.words: each.subjects for each in self.sentences}
        points = (each for each in self.moves if isinstance(each, m.Argue | m.Assert | m.Deny))
        return [each for each in points if subjects[each.words or ""].get(each.element or NOTHING, 0) >= CLEARLY]

    @property
    def has_evidence(self) -> bool:
        return any(each.support == "supported" for each in self.statements)


class PointReader:
    def __init__(self, view: CounselView, meaning: Meaning, *, public: bool = False) -> None:
        """A `public` reading checks facts against the record alone, so that anyone may be shown the result."""
        self._public = public
        self.view, self.meaning, self.lexicon = view, meaning, lexicon(view.dossier.procedure.language)
        self.people = People(view.dossier)
        self._read: dict[str, Speech] = {}

    @cached_property
    def subjects(self) -> Subjects:
        return Subjects(self.view, self.people, self.meaning)

    @cached_property
    def statements(self) -> StatementReader:
        return StatementReader(self.view, self.people, self.meaning, public=self._public)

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

    def check(self, text: str) -> list[Statement]:
        """The statements alone, for a speech whose moves are known."""
        spoken = ((words, self.lexicon.split("turning", normalised(words))) for words in sentences(text))
        maintained = (
            (words, [self.lexicon.without("supposing", each) for each in clauses]) for words, clauses in spoken
        )
        return [self.statements.read(words, clauses).statement for words, clauses in maintained]

    def read_where_pointed(self, words: str, is_there: Callable[[Source], bool]) -> Speech:
        """An earlier sentence, read again now that counsel has said where its facts are."""
        (first,) = self._speech([words]).sentences
        checked = self.statements.read_where_pointed(words, first.clauses, is_there)
        sentence = Sentence(checked, first.clauses, first.subjects)
        return Speech(list(self._points(sentence, NOTHING)) if checked.support == "supported" else [], [sentence])

    def bears_out(self, move: m.Move, text: str) -> str | None:
        """The sentence that comes near enough to a move that the user chose. The test is looser than reading."""
        return next((each.checked.words for each in self.read(text).sentences if self._bears(each, move)), None)

    def _bears(self, sentence: Sentence, move: m.Move) -> bool:
        file, checked = self.view.file, sentence.checked
        if not isinstance(move, m.Argue):
            on_it = sentence.subjects.get(self.element_of(move) or NOTHING, 0) >= PERHAPS
            return on_it and checked.support != "contradicted"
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
        named = set(authorities_named(plain(sentence.text), self.view.dossier.authorities.values()))
        rests_so = cited >= set(move.evidence) and named >= set(move.law) and checked.from_silence >= move.silence
        return on_it and checked.support in SOUND and rests_so

    def _speech(self, spoken: list[str]) -> Speech:
        concessions = ConcessionReader(self.view, self.people, self.subjects, self.meaning)
        conceded, maintained = concessions.sort([self._without_flattery(normalised(each)) for each in spoken])
        read = _concluded([self._sentence(*each) for each in zip(spoken, maintained, strict=True)])
        # Counsel who disowns one of their arguments does not make it by reciting its facts.
        disowned = {name for each in read if (name := self._disowned(each))}
        held, topic = [], NOTHING
        for sentence in read:
            moves = [x for x in self._points(sentence, topic) if getattr(x, "argument", None) not in disowned]
            held += [move.model_copy(update={"words": sentence.checked.words}) for move in moves]
            if moves and sentence.checked.support in SOUND:
                topic = self.element_of(moves[-1]) or topic
        # Counsel who both gives an element up and denies it is taken to hold their ground.
        positions = [each.text for each in read if each.clauses and each.checked.support == "none"]
        given = {name: at for name, at in conceded.items() if not concessions.is_fought(name, positions)}
        return Speech(
            [
                *(m.Concede(element=name, words=spoken[at]) for name, at in given.items()),
                *(move for move in held if self.element_of(move) not in given),
            ],
            read,
        )

    def _sentence(self, words: str, clauses: list[str]) -> Sentence:
        lexicon, about = self.lexicon, ", ".join(clauses)
        idle = manners.small_talk(self.view.dossier, lexicon, words) or manners.is_word_list(lexicon, words)
        idle = idle or self._only_rests(about) or bool(lexicon.find("formula", about))
        if idle or not clauses or self._only_names_exhibits(about) or self._only_cites(words):
            return Sentence(Checked(words), [], {NOTHING: 1.0})
        clauses = [kept for clause in clauses if (kept := lexicon.without("supposing", clause))]
        # "Even if he knew, that proves nothing" has its subject in the supposition.
        said = size(content_words(", ".join(clauses)) - self.people.terms) >= SAYS_SOMETHING
        subjects = self.subjects.of_a_point(", ".join(clauses) if said else about)
        return Sentence(self.statements.read(words, clauses), clauses, subjects)

    def _disowned(self, sentence: Sentence) -> str | None:
        if not self.lexicon.negated(sentence.text) or sentence.checked.support == "supported":
            return None
        scores = self._authored.scores(sentence.text, sentence.checked, sentence.subjects)
        name = next((name for name, score in list(scores.items())[:1] if score >= PLAINLY), None)
        return name if name and self._authored.is_denied(sentence.text, name) else None

    def _points(self, sentence: Sentence, topic: str) -> Iterator[m.Move]:
        """A misstatement makes none. A fact that was not found takes a position, and gives no reason for it."""
        if sentence.checked.support == "contradicted" or self.lexicon.find("mentioning", sentence.text):
            return
        elements = self._elements(sentence, topic)
        sound = sentence.checked.support in SOUND and not self._rests_outside_the_record(sentence.checked.words)
        argued = list(self._arguments(sentence, elements)) if sound else []
        yield from argued
        # One clause has one subject, and an author's argument says best what that is.
        if not argued or len(elements) > 1:
            yield from (self.stance(name) for name in elements if all(each.element != name for each in argued))

    def _elements(self, sentence: Sentence, topic: str) -> list[str]:
        """The subject of each clause, and any other that an item of a list plainly names or its evidence helps on."""
        subjects, cited = sentence.subjects, sentence.checked.statement.sources
        # Whoever takes the trouble to recall the evidence means it to go to some element.
        found = [
            _likeliest(subjects | {NOTHING: 0} if cited and subjects[NOTHING] < PLAINLY else subjects, topic, CLEARLY)
        ]
        parts = [part for clause in sentence.clauses for part in self.lexicon.split("pause", clause)]
        for least, pieces in ((0.65, sentence.clauses), (PLAINLY, parts)):
            if len(pieces) > 1:
                found += [_likeliest(self.subjects.of(each), NOTHING, least) for each in pieces]
        found += [name for name in subjects if subjects[name] >= ALSO and self._helping(cited, name)]
        return [name for name in dict.fromkeys(found) if name != NOTHING]

    def _arguments(self, sentence: Sentence, elements: list[str]) -> Iterator[m.Argue]:
        made: dict[str, m.Argue] = {}
        for text in dict.fromkeys([sentence.text, *sentence.clauses]):
            if name := self._authored.made(text, sentence.checked, sentence.subjects):
                made[name] = m.Argue(argument=name, element=self.view.file.arguments[name].element)
        yield from made.values()
        # Every line of an exhibit is like a sentence that gives its title, so handing one up cites no line.
        handed_up = self.lexicon.find("offer", sentence.text) and self._exhibits(sentence.text)
        dossier, cited = self.view.dossier, () if made or handed_up else sentence.checked.statement.sources
        named = authorities_named(plain(sentence.text), dossier.authorities.values())
        for at, element in enumerate(elements):
            law = tuple(name for name in named if name in dossier.elements[element].law)
            # The first subject has all of the evidence, and another only what is known to help on it.
            evidence = (self._helping(cited, element) if at else cited) or (
                () if made else self._pointed_to(sentence.text, element)
            )
            silence = not at and sentence.checked.from_silence and not dossier.holds(self.view.side, element)
            if evidence or law or silence or (not at and not made and self.lexicon.find("authority", sentence.text)):
                yield m.Argue(element=element, evidence=tuple(evidence), law=law, silence=silence)

    def _helping(self, cited: Sequence[str], element: str) -> list[str]:
        view = self.view
        bearings = (x for x in view.file.bearings if x.element == element and x.is_open_to(view.dossier, view.side))
        return [each.passage for each in bearings if each.passage in cited]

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
        return ", ".join(rest) if self.statements.read(said, rest).support == "supported" else ""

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

    def _only_rests(self, text: str) -> bool:
        """举证完毕 does not say that any work was finished."""
        rest = content_words(self.lexicon.without("rest", text)) - self.people.terms
        return bool(self.lexicon.find("rest", text)) and size(rest) < SAYS_SOMETHING

    def _only_names_exhibits(self, text: str) -> bool:
        """Handing papers up is not arguing from them."""
        papers = {name: own.paper for name, own in self.view.file.exhibits.items()}
        named = [papers[mention.id] for mention in exhibits_named(self.lexicon, plain(text), papers.values())]
        if not named or not self.lexicon.find("offer", text):
            return False
        names = content_words(" ".join(name for paper in named for name in (paper.label, paper.title, *paper.aliases)))
        return size(content_words(self.lexicon.without("offer", self.lexicon.without("rest", text))) - names) < 1.5


def _concluded(read: list[Sentence]) -> list[Sentence]:
    """ "He saw the crack. He did nothing. That is not reasonable care": facts go to the conclusion that ends them."""
    found = list(read)
    for at, last in enumerate(read):
        element, chance = next(iter(last.subjects.items()))
        if element == NOTHING or chance < CLEARLY or last.checked.support != "none":
            continue
        for before in takewhile(lambda n: read[n].checked.support == "supported", range(at - 1, -1, -1)[:LEADING_UP]):
            subjects = read[before].subjects
            if next(x for name, x in subjects.items() if name != NOTHING) < PLAINLY:
                found[before] = replace(read[before], subjects=_only(subjects, element))
    return found


def _only(chances: dict[str, float], element: str) -> dict[str, float]:
    return {element: 1.0} | {name: 0.0 for name in chances if name != element}


def _likeliest(chances: dict[str, float], topic: str, least: float) -> str:
    weighed = {name: chance * (IN_CONTEXT if topic and name == topic else 1) for name, chance in chances.items()}
    best, total = max(weighed, key=lambda name: weighed[name]), sum(weighed.values())
    # A clause that is surely about some element has the likeliest, however close the next may be.
    surely_one = least == CLEARLY and weighed.get(NOTHING, 0) < total / 8
    return best if surely_one or weighed[best] >= least * total else NOTHING
