"""Tells which of the arguments that a case's author prepared a sentence makes, if any."""

from collections import Counter

from court_engine.case.model import Argument
from court_engine.hearing.view import CounselView
from court_engine.language.argument.people import People
from court_engine.language.argument.statements import Checked
from court_engine.language.argument.subjects import names_for
from court_engine.language.content_words import content_words, negated, share, size
from court_engine.language.meaning import Meaning
from moot_base.text.sentences import sentences

MADE, MADE_FROM_ITS_EVIDENCE, CHOSEN = 0.5, 0.36, 0.3
"""The score at which an argument is heard; that at which it is, if the sentence rests on its evidence; and that
at which the user's own choice of it is borne out."""
NEARLY_MADE, CLEARLY_NEARER = 0.45, 0.05
CITES_ITS_EVIDENCE, ON_ITS_ELEMENT = 0.12, 0.15
BEYOND_THE_CONCLUSION = 1
DENIED, ITS_OWN_WORDS = 0.9, 0.7


class AuthoredArguments:
    def __init__(self, view: CounselView, people: People, meaning: Meaning) -> None:
        self._view, self._people, self._meaning = view, people, meaning
        cited = Counter(term for each in view.dossier.authorities.values() for term in content_words(each.citation))
        # A citation's reporter or code is shared by many, and names no argument.
        self._idle = people.terms | {term for term, count in cited.items() if count > 1}
        own = (each for name, each in view.file.arguments.items() if name not in view.file.ties)
        self._wordings = {
            each.id: list(
                map(people.by_name, (each.title, each.finding, *sentences(" ".join(each.speech)), *each.cues))
            )
            for each in own
        }

    def scores(self, text: str, checked: Checked, subjects: dict[str, float]) -> dict[str, float]:
        """For each argument of which the text says more than the bare conclusion, how near it comes; the best first."""
        text = self._people.from_counsel(text, self._view.side)
        terms, cited = content_words(text) - self._idle, set(checked.statement.sources)
        found = {}
        for name, wordings in self._wordings.items():
            argument = self._view.file.arguments[name]
            known = content_words(" ".join(wordings))
            element = self._view.dossier.elements[argument.element]
            reasons = terms - content_words(" ".join(names_for(self._view.dossier, element)[:2]))
            if size(reasons & known) >= BEYOND_THE_CONCLUSION:
                near = 0.6 * max(self._meaning.nearness(text, wordings)) + 0.3 * share(terms, known)
                cites = checked.support == "supported" and _rests_on(argument, cited)
                found[name] = near + CITES_ITS_EVIDENCE * cites + ON_ITS_ELEMENT * subjects[argument.element]
        return dict(sorted(found.items(), key=lambda each: -each[1]))

    def made(self, text: str, checked: Checked, subjects: dict[str, float]) -> str | None:
        """An argument from evidence is made only by words that the record bears out."""
        arguments, cited = self._view.file.arguments, set(checked.statement.sources)
        scores = self.scores(text, checked, subjects)
        for name, score in scores.items():
            argument, borne = arguments[name], checked.support == "supported"
            least = MADE_FROM_ITS_EVIDENCE if borne and _rests_on(argument, cited) else MADE
            if score >= least and (borne or not argument.evidence or score >= ITS_OWN_WORDS):
                # A witness may bear out what an argument says, though its author cited an exhibit for it.
                best = next(iter(scores))
                made = best if borne and scores[best] >= max(score + CLEARLY_NEARER, NEARLY_MADE) else name
                return None if self.is_denied(text, made) else made
        return None

    def is_denied(self, text: str, name: str) -> bool:
        """A denial is as near to an argument as the argument itself is."""
        text, wordings = self._people.from_counsel(text, self._view.side), self._wordings[name]
        if any(text in each for each in wordings):
            return False
        telling = wordings[:1] if negated(text) != negated(wordings[0]) else wordings[:2]
        return all(self._meaning.judge([(text, each)])[0].contradicts > DENIED for each in telling)


def _rests_on(argument: Argument, cited: set[str]) -> bool:
    return any(name == each or name.startswith(f"{each}#") for each in argument.evidence for name in cited)
