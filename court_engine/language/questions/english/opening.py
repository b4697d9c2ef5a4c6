"""Open questions in English. Each rule knows one kind of clause, and the rules are tried from the most telling."""

import re
from collections.abc import Callable, Iterator, Sequence

from court_engine.language.questions.english import background, events, reports
from court_engine.language.questions.english.asking import SHORT, Asking
from court_engine.language.questions.english.clauses import clauses
from court_engine.language.questions.english.persons import to_you
from court_engine.language.questions.english.phrases import as_topic, first_part, is_person, noun_phrase, noun_phrases
from court_engine.language.questions.english.pronouns import resolved
from court_engine.language.questions.english.words import tagged
from court_engine.language.questions.tables import ENGLISH
from court_engine.procedure.phrasing import capitalised

UNDENIED = {"no one": "anyone", "nobody": "anyone", "nothing": "anything", "none": "any", "neither": "either"}
UNDENIED |= {"and no": "or any", "no longer": "still", "no": "any", "never": "ever", "nor": "or"}
KNOWN = ("the", "my", "our")
DENIAL = re.compile(rf"\b({'|'.join(UNDENIED)})\b")


def open_questions(passage: str, before: Sequence[str]) -> Iterator[str]:
    """The best first."""
    askings = _askings(passage, before)
    for rules, among in ((TELLING, askings[:1]), (SAFE, askings[:1]), ((*TELLING, *SAFE), askings[1:])):
        yield from (_finished(question) for asking in among for rule in rules if (question := rule(asking)))
    if any(each.clause.operator == "did" for each in askings[:1]) and tells_event(passage):
        yield _finished(ENGLISH.frame("next", passage))
    known = (phrase for phrase in noun_phrases(first_part(tagged(passage))) if phrase[0].lower in KNOWN)
    if topic := next((each for each in map(as_topic, known) if each[1:] and each[1].lower != "same"), None):
        yield _finished(ENGLISH.frame("about", passage, topic=to_you(topic)))
    for asking in askings[:1]:
        if asking.topic and is_person(asking.topic) and asking.topic[0].tag in ("NNP", "PRP$"):
            yield _finished(asking.ask("about", topic=asking.topic))


def tells_event(passage: str) -> bool:
    """Whether something happens in it, so that "next" has a meaning after it."""
    return any(
        each.past
        and not each.negative
        and not each.verb.does("state", "know", "seem", "think", "show")
        and not events.is_habit(each)
        for each in clauses(passage)
    )


def has_pointed_question(passage: str, before: Sequence[str]) -> bool:
    return any(rule(asking) for asking in _askings(passage, before)[:1] for rule in TELLING)


def _askings(passage: str, before: Sequence[str]) -> list[Asking]:
    found = clauses(passage)
    return [Asking(resolved(each, found[:at], before), passage, len(before) < 2) for at, each in enumerate(found[:2])]


def _finished(question: str) -> str:
    return capitalised(" ".join(question.split())).replace(" ,", ",") + "?"


def _denial(asking: Asking) -> str | None:
    """A denial is drawn out by a question that takes no side: "Did you see any sign?"."""
    return _whether(asking) if asking.clause.negative else None


def _whether(asking: Asking) -> str | None:
    clause = asking.clause
    rest = first_part(clause.rest)
    rest = rest if len(rest) <= SHORT + 3 else asking.core
    elliptic = clause.verb.among("auxiliary") and all(word.tag == "RB" for word in rest)
    vague = len(clause.subject) == 1 and clause.subject[0].lower in ("each", "both", "that", "this")
    if len(rest) > SHORT + 5 or elliptic or vague or len(clause.subject) > SHORT:
        return None
    # To ask whether a thing is so, with its figures and qualifiers, is to give the answer.
    detailed = len(rest) > SHORT // 2 or any(x.tag == "CD" or x.among("qualifier") for x in (*clause.helpers, *rest))
    if not clause.negative and (detailed or clause.verb.does("qualifier")):
        return None
    if clause.subject[0].lower == "not":
        return None
    ever = any(word.lower in ("never", "ever") for word in clause.helpers)
    kept = [word for word in rest if word.lower not in ("not", "even", "either", "yet", "also")]
    asked = asking.inverted(*kept, *asking.front, ever=ever)
    if clause.negative:
        asked = DENIAL.sub(lambda found: UNDENIED[found[0]], asked).replace("have any idea that", "know that")
        asked = re.sub(r" (until|at all)\b.*", "", asked)
    return asking.ask("whether", asked=asked)


def _subject(asking: Asking) -> str | None:
    """The safe frame: it names what the clause is about, and asks no more."""
    clause, topic, thing = asking.clause, asking.topic, noun_phrase(asking.core)
    if topic and clause.verb.verb == "look" and clause.rest and clause.rest[0].lower == "like":
        return asking.ask("what", asked=asking.inverted("like"))
    if clause.own and as_topic(thing) and is_person(thing) and clause.verb.verb in ("know", "meet"):
        return asking.ask("relation", who=thing)
    if clause.own and as_topic(thing) and clause.verb.verb in ("remember", "recall"):
        return asking.ask("recall", topic=as_topic(thing))
    marked = clause.verb.verb == "have" and any(word.lower in ("his", "her") for word in asking.core)
    if topic and is_person(topic) and clause.operator == "did" and (marked or clause.verb.does("seem")):
        return asking.ask("what_if_anything", asked=f"did you notice about {to_you(topic)}")
    if topic and is_person(topic) and clause.verb.among("be") and thing and not clause.past and is_person(thing):
        return asking.ask("whom", asked=asking.inverted(), when="")
    return asking.ask("about", topic=topic) if topic and not is_person(topic) else None


Rule = Callable[[Asking], str | None]
TELLING: tuple[Rule, ...] = (
    background.identity,
    background.duration,
    _denial,
    reports.opinion,
    reports.speech,
    reports.perception,
    reports.contents,
    background.frequency,
    background.figure,
    events.reason,
    events.presence,
    events.condition,
    events.timing,
    events.deed,
    events.doer,
    events.complement,
)
SAFE: tuple[Rule, ...] = (events.happening, _subject, _whether)
