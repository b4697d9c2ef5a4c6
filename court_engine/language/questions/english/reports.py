"""Open questions in English about what was said, thought, seen or written."""

from court_engine.language.questions.english.asking import Asking
from court_engine.language.questions.english.phrases import (
    as_topic,
    is_person,
    is_place,
    noun_phrase,
    noun_phrases,
    place_in,
)
from court_engine.language.questions.english.words import Word, Words


def speech(asking: Asking) -> str | None:
    clause = asking.clause
    if (
        clause.negative
        or any(word.among("habit") for word in clause.helpers)
        or not clause.verb.does("say")
        or not is_person(clause.subject)
        or clause.verb.lower.endswith("ing")
    ):
        return None
    if clause.passive:
        return asking.ask("what", asked=asking.inverted(verb="told"), when=asking.front)
    hearer = noun_phrase(clause.rest[1:] if clause.rest and clause.rest[0].lower in ("to", "at") else clause.rest)
    hearer = hearer if hearer and hearer[0].tag != "CD" and (is_person(hearer) or clause.verb.does("tell")) else ()
    addressed = clause.verb.does("tell") or (clause.rest and clause.rest[0].lower in ("to", "at"))
    if clause.verb.verb in ("write", "report") and clause.rest and clause.rest[0].lower == "that":
        return asking.ask("what", asked=asking.inverted(), when=asking.front)
    if clause.verb.verb in ("write", "report", "text", "email", "answer") and not (
        hearer and is_person(hearer) and hearer[0].lower != "myself"
    ):
        return None
    if clause.verb.verb == "agree":
        return asking.ask("what", asked=asking.inverted("to"), when=asking.front)
    if hearer and clause.verb.does("tell") and [x.tag for x in clause.rest[len(hearer) :][:1]] == ["TO"]:
        return asking.ask("what", asked=asking.inverted(*hearer, "to", "do"), when=asking.front)
    if clause.finite is not clause.verb:
        return asking.ask(
            "what", asked=asking.inverted(*(hearer if clause.verb.does("tell") else ())), when=asking.front
        )
    topic = () if asking.front else _spoken_of(clause.rest)
    about = (Word("about", "IN"), *topic) if topic else ()
    if hearer and addressed and is_person(hearer):
        verb = clause.verb.verb if clause.verb.verb in ("tell", "ask") else "say to"
        return asking.ask("what", asked=asking.inverted(*hearer, *about, verb=verb), when=asking.front)
    verb = "ask" if clause.verb.verb == "ask" else "say"
    return asking.ask("what", asked=asking.inverted(*about, verb=verb), when=asking.front)


def _spoken_of(said: Words) -> Words:
    """The first thing named in what was said, if it is known already and comes before any condition or time."""
    end = next((at for at, word in enumerate(said) if word.among("subordinator")), len(said))
    known = (phrase for phrase in noun_phrases(said[:end]) if phrase[0].lower in ("the", "my", "our"))
    return next((phrase for phrase in known if as_topic(phrase) and not is_person(phrase)), ())


def opinion(asking: Asking) -> str | None:
    clause = asking.clause
    stated = any(word.noun == "opinion" for word in (*clause.front, *clause.subject))
    if not stated and not (clause.own and clause.verb.does("think")):
        return None
    inner = clause.words if any(word.noun == "opinion" for word in clause.front) else clause.rest
    topic = as_topic(inner[1:] if inner and inner[0].lower == "that" else inner)
    if clause.past and not stated and clause.verb.verb not in ("conclude", "determine", "estimate"):
        return asking.ask("thought", when=asking.front or "at the time")
    known = topic and not is_person(topic) and topic[0] in inner
    return asking.ask("opinion", topic=topic) if known else asking.ask("opinion_alone")


def perception(asking: Asking) -> str | None:
    clause = asking.clause
    if (
        not clause.verb.does("see", "hear", "find")
        or not is_person(clause.subject)
        or clause.passive
        or clause.negative
    ):
        return None
    seen = noun_phrase(clause.rest[1:] if clause.rest and clause.rest[0].lower == "that" else clause.rest)
    after = clause.rest[len(seen) :]
    if (
        clause.verb.verb == "watch"
        and seen
        and not is_person(seen)
        and not any(word.verb and word.tag != "NN" for word in after[:1])
    ):
        return None
    verb = "see" if clause.verb.verb in ("watch", "spot", "witness") and clause.finite is clause.verb else ""
    if asking.front:
        return asking.ask("what_if_anything", asked=asking.inverted(verb=verb), when=asking.front)
    known = (bool(seen) and as_topic(seen) == seen) or (len(seen) == 1 and seen[0].tag == "PRP")
    known = known and seen[:1] == clause.rest[:1]
    acts = after and after[0].verb and after[0].tag in ("VB", "VBP", "VBG", "NN")
    if clause.verb.verb == "learn" and clause.rest and clause.rest[0].lower in ("of", "about"):
        return asking.ask("how", asked=asking.inverted(clause.rest[0], *noun_phrase(clause.rest[1:])), when="")
    if known and acts and is_person(seen):
        doing = "say" if clause.verb.does("hear") else "doing" if after[0].tag == "VBG" else "do"
        return asking.ask("what", asked=asking.inverted(*seen, doing, verb=verb), when="")
    if known and clause.verb.does("find") and after and after[0].lower in ("through", "by", "via"):
        return asking.ask("how", asked=asking.inverted(*seen), when="")
    if known and is_place(after):
        return asking.ask("where", asked=asking.inverted(*seen, verb=verb), when="")
    if known and asking.later_time and asking.core == seen:
        return asking.ask("when", asked=asking.inverted(*seen))
    if known and clause.verb.does("see") and clause.operator == "did":
        return asking.ask("what_if_anything", asked=asking.inverted("about", *seen, verb="notice"), when="")
    place = place_in(asking.core)
    return asking.ask("what_if_anything", asked=asking.inverted(*place, verb=verb))


def contents(asking: Asking) -> str | None:
    clause = asking.clause
    if is_person(clause.subject) or not clause.verb.does("show") or clause.passive or not asking.topic:
        return None
    return asking.ask("what", asked=asking.inverted(), when="")
