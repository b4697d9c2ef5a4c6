"""Open questions in English about what someone did, and about how and where things were."""

from court_engine.language.questions.english.asking import SHORT, Asking
from court_engine.language.questions.english.clauses import Clause
from court_engine.language.questions.english.persons import to_you
from court_engine.language.questions.english.phrases import (
    as_topic,
    first_part,
    head,
    is_person,
    is_place,
    is_time,
    noun_phrase,
    place_in,
)
from court_engine.language.questions.english.pronouns import is_dummy
from court_engine.language.questions.english.words import Words
from court_engine.language.questions.tables import ENGLISH

QUALITY = ("JJ", "JJR", "VBN", "VBD")


def reason(asking: Asking) -> str | None:
    rest = asking.clause.rest
    at = next((at for at, word in enumerate(rest) if word.lower == "because"), None)
    if at is None or at > SHORT or asking.clause.negative:
        return None
    return asking.ask("why", asked=asking.inverted(*first_part(rest)))


def presence(asking: Asking) -> str | None:
    """Where someone or something was, or what was in a place."""
    clause, core = asking.clause, asking.core
    if clause.subject[0].lower == "there":
        place = place_in(core)
        if not clause.past:
            return None
        return (
            asking.ask("what_if_anything", asked=f"did you notice {to_you(place)}") if place else asking.ask("noticed")
        )
    core = core[1:] if core and core[0].lower in ("alone", "right", "still", "just") else core
    if clause.verb.does("stay") and (is_place(core) or (core and core[0].lower == "home")) and not clause.negative:
        return asking.ask(
            "where",
            asked=asking.inverted(),
            when=asking.when
            or "at the time" * (clause.own and clause.past and clause.verb.verb in ("be", "stand", "sit")),
        )
    return None


def condition(asking: Asking) -> str | None:
    clause, topic = asking.clause, asking.topic
    first = next((word for word in clause.rest if word.tag != "RB"), clause.verb)
    then = asking.when or "at the time"
    if is_dummy(clause):
        if clause.verb.does("weather") or first.among("weather"):
            return asking.ask("conditions", when=then)
        return asking.ask("time") if clause.verb.among("be") and is_time(clause.rest[:3] or (first,)) else None
    if (
        clause.own
        and clause.past
        and (clause.verb.verb == "feel" or (clause.passive and clause.verb.among("feeling")) or first.among("feeling"))
    ):
        return asking.ask("how", asked="did you feel", when=then) if not clause.verb.does("say", "think") else None
    if not topic or first.tag not in QUALITY or not (clause.verb.among("be") or clause.verb.does("seem")):
        return None
    if not is_person(topic):
        return asking.ask("describe_then" if asking.when else "describe", topic=topic)
    seen = clause.past and (clause.verb.does("seem") or first.among("feeling"))
    return asking.ask("how", asked=f"did {to_you(topic)} appear to you") if seen else None


def timing(asking: Asking) -> str | None:
    clause, time = asking.clause, asking.later_time
    fits = time and not asking.front and clause.past and not clause.negative and len(asking.core) <= SHORT - 3
    known = clause.own or (asking.topic and not _is_stranger(asking))
    lasting = clause.verb.among("be") or clause.verb.lower.endswith("ing") or (time and time[0].lower == "until")
    # "They were singed when I saw him" tells how things stood, and not when they came to be so.
    stood = clause.passive and time and time[0].lower in ("when", "while")
    return (
        asking.ask("when", asked=asking.inverted(*_bare(asking))) if fits and known and not (lasting or stood) else None
    )


def _bare(asking: Asking) -> Words:
    """The core without the circumstances that are the witness's to tell: "cut his arm", less "fixing the fence"."""
    core = asking.core
    for at, word in enumerate(core[1:], 1):
        after_object = core[at - 1].tag.startswith(("NN", "PRP")) and core[at - 1].tag != "PRP$"
        placed = word.lower in ("at", "beside", "near", "behind") and not asking.clause.verb.does("put", "handle")
        dangling = at == len(core) - 1 and word.lower == "for"
        if word.lower in ("together", "alone") or (after_object and (word.tag == "VBG" or placed or dangling)):
            return core[:at]
    return core


def is_habit(clause: Clause) -> bool:
    used_to = clause.verb.lower == "used" and bool(clause.rest) and clause.rest[0].tag == "TO"
    return used_to or any(word.among("habit") or word.lower in ("always", "usually") for word in clause.helpers)


def deed(asking: Asking) -> str | None:
    """What a person did, asked so that the question says which deed is meant."""
    clause, core, verb = asking.clause, asking.core, asking.clause.verb
    if not is_person(clause.subject) or clause.negative or clause.passive or _is_stranger(asking):
        return None
    thing = noun_phrase(core)
    after = core[len(thing) :]
    if verb.lower.endswith("ing") and clause.helpers and not verb.does("examine"):
        return asking.ask("what", asked=asking.inverted(verb="doing"), when=asking.when or "at the time" * clause.past)
    if verb.verb in ("receive", "get") and thing and thing[0].lower in ("a", "an"):
        sender = (after[0], *noun_phrase(after[1:])) if after and after[0].lower == "from" else ()
        return asking.ask("what_if_anything", asked=asking.inverted(*sender, verb="receive" * (not clause.helpers)))
    if thing and verb.does("examine") and not is_person(thing) and not is_time(thing[-1:]):
        return asking.ask("what", asked=asking.inverted())
    if thing and verb.does("contact") and is_person(thing) and thing[0].tag != "PRP":
        return asking.ask("whom", asked=asking.inverted())
    if (
        thing
        and as_topic(thing) == thing
        and verb.does("put")
        and is_place(after)
        and after[0].lower != "from"
        and not is_person(after[1:])
    ):
        return asking.ask("where", asked=asking.inverted(*thing), when=asking.front)
    if verb.verb in ("work", "start") and clause.past and asking.opening and not asking.when:
        return asking.ask("job_then")
    if clause.operator != "did":
        return None
    if verb.does("suffer"):
        return asking.ask("happened") if asking.front else asking.ask("happened_to", topic=first_part(clause.subject))
    if asking.front and not verb.does("state", "know"):
        return asking.ask("what", asked=asking.inverted(verb="do"))
    if (
        verb.does("go")
        and not (thing and is_person(thing))
        and any(word.lower in ("to", "into", "home") for word in core[:2])
    ):
        return asking.ask("where", asked=asking.inverted(verb="go"), when=asking.ask("then"))
    if core and core[0].tag == "TO" and verb.verb in ("decide", "try", "plan", "offer", "choose", "attempt"):
        return asking.ask("what", asked=asking.inverted("to", "do"))
    if verb.does("respond") and (not thing or thing[0].tag == "PRP"):
        return asking.ask("how", asked=asking.inverted(verb="respond"), when="")
    if not thing:
        return None
    if is_person(thing):
        given = noun_phrase(after)
        return asking.ask("what", asked=asking.inverted(*thing)) if given and verb.does("give") else None
    if as_topic(thing) == thing and verb.does("mend"):
        return asking.ask("what_if_anything", asked=asking.inverted("about", *thing, verb="do"), when="")
    if as_topic(thing) == thing and verb.does("handle") and after and after[0].lower != "from":
        return asking.ask("what", asked=asking.inverted("with", *thing, verb="do"), when="")
    return None


def doer(asking: Asking) -> str | None:
    """ "Mr. Hale fired me" is asked as "Who fired you?", and "It was signed by him" as "Who was it signed by?"."""
    clause, core = asking.clause, asking.core
    if clause.negative or len(core) > SHORT - 2:
        return None
    if clause.passive and core and core[0].lower == "by" and is_person(core[1:] or core) and asking.topic:
        return asking.ask("whom", asked=asking.inverted("by"), when="")
    thing = noun_phrase(core)
    plain = thing and not clause.helpers and clause.operator == "did" and not clause.verb.does("state", "seem", "know")
    if not plain or not asking.topic or not is_person(clause.subject) or any(x.among("third") for x in core):
        return None
    known = thing[0].lower in ("me", "us", "all") or as_topic(thing) == thing
    return asking.ask("whom", asked=(clause.verb, *core), when="") if known else None


def complement(asking: Asking) -> str | None:
    """What a thing was or did: "What was the result?", "What does the handbook call for?"."""
    clause, core, topic = asking.clause, asking.core, asking.topic
    if not topic or not core or is_person(topic) or clause.negative or topic[0] is not clause.subject[0]:
        return None
    if clause.verb is clause.finite and clause.verb.among("be"):
        named = noun_phrase(core)
        if named and is_person(named) and len(named) == len(core) and named[0].lower not in ("a", "an"):
            return asking.ask("whom", asked=asking.inverted(), when="")
        valued = core[0].lower == "that" or any(word.tag == "CD" for word in core[:2])
        return asking.ask("what", asked=asking.inverted(), when="") if valued and head(topic).names("value") else None
    if f"{clause.verb.verb}_{core[0].lower}" in ENGLISH.words("stranding") and not clause.passive:
        return asking.ask("what", asked=asking.inverted(core[0]), when="")
    return None


def happening(asking: Asking) -> str | None:
    """The next step of a story, which names no more than who or what took it."""
    clause, topic, verb = asking.clause, asking.topic, asking.clause.verb
    if not clause.past or clause.negative or verb.does("state", "know", "seem", "think") or verb.lower.endswith("ing"):
        return None
    if is_habit(clause) or (_is_stranger(asking) and asking.later_time and not asking.front):
        return None
    acts = is_person(clause.subject) or (topic and head(topic).names("mover"))
    if acts and clause.operator == "did" and not _is_stranger(asking):
        fresh = asking.opening and not asking.when
        return (
            None
            if fresh
            else asking.ask("what", asked=asking.inverted(verb="do"), when=asking.when or asking.ask("then"))
        )
    if asking.front and asking.when and (clause.operator == "did" or clause.passive):
        return asking.ask("happened")
    if _is_stranger(asking) and clause.operator == "did":
        return asking.ask("happened" if asking.when else "next")
    return asking.ask("happened_to", topic=topic) if topic and verb.does("befall") else None


def _is_stranger(asking: Asking) -> bool:
    """The court has not yet heard of the subject, so counsel cannot name it."""
    first = asking.clause.subject[0]
    return first.lower in ("a", "an", "someone", "somebody", "several", "some", "multiple") or first.tag == "CD"
