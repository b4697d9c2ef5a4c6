"""An open question in English. Each rule knows one kind of clause, and the first that fits is used."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from court_engine.language.questions.english.clauses import Clause, clauses
from court_engine.language.questions.english.persons import is_dummy, resolved, to_you
from court_engine.language.questions.english.phrases import (
    as_topic,
    first_part,
    head,
    is_money,
    is_person,
    is_place,
    is_time,
    noun_phrase,
    noun_phrases,
    time_at,
)
from court_engine.language.questions.english.words import Word, Words, tagged
from court_engine.language.questions.tables import ENGLISH
from court_engine.procedure.phrasing import capitalised

SHORT = 11
"""The most words of the passage that one part of a question repeats."""
UNDENIED = {
    "no": "any",
    "nothing": "anything",
    "nobody": "anyone",
    "never": "ever",
    "none": "any",
    "neither": "either",
    "nor": "or",
}


@dataclass(frozen=True)
class Asking:
    """A clause, with the parts that questions are built from."""

    clause: Clause
    passage: str
    opening: bool
    """It is among the first passages, where a witness says who they are."""

    @property
    def core(self) -> Words:
        """What follows the verb, without its time and afterthoughts."""
        rest = first_part(self.clause.rest)
        return rest[: time_at(rest)]

    @property
    def later_time(self) -> Words:
        rest = first_part(self.clause.rest)
        return rest[len(self.core) :]

    @property
    def front(self) -> Words:
        """The time or place that the sentence opens with."""
        front = first_part(self.clause.front)
        sets_scene = front and (
            time_at(front) == 0
            or is_place(front)
            or is_time(front)
            or front[0].lower in ("as", "once", "upon", "during")
            or front[-1].among("time")
        )
        dangling = any(word.among("negative") for word in front) or (
            len(front) > 1
            and front[1].lower in ("fact", "a", "my", "addition", "general")
            and not front[-1].names("time", "event")
        )
        return front if sets_scene and not dangling and len(front) <= SHORT else ()

    @property
    def when(self) -> Words:
        simple = not any(word.tag.startswith(("VB", "MD")) for word in self.core)
        return self.front or (self.later_time if simple and len(self.later_time) <= SHORT else ())

    def ask(self, frame: str, **slots: Words | str) -> str:
        filled = {
            name: slot if isinstance(slot, str) else to_you(slot) for name, slot in {"when": self.when, **slots}.items()
        }
        return ENGLISH.frame(frame, self.passage, **filled)

    def inverted(self, *rest: Word | str, verb: str = "", ever: bool = False) -> str:
        """The clause in a question's order, with other words after its verb: "did you fetch the sign"."""
        clause = self.clause
        operator, supported = clause.operator, clause.finite is clause.verb and not clause.verb.among("be")
        if (
            operator in ("may", "might", "must")
            and any(word.lower == "have" for word in clause.helpers)
            and not clause.passive
        ):
            clause, operator, supported = replace(clause, helpers=()), "did", True
        if clause.own:
            operator = {"am": "are", "was": "were"}.get(operator, operator)
        kept = [
            word.text
            for word in clause.helpers
            if word is not clause.finite and (word.tag != "RB" or word.lower in ("first", "last", "usually"))
        ]
        main = (
            ""
            if clause.verb is clause.finite and not supported
            else clause.verb.verb
            if supported
            else clause.verb.text
        )
        after = to_you(tuple(Word(word, "") if isinstance(word, str) else word for word in rest))
        return " ".join([operator, to_you(first_part(clause.subject)), "ever" * ever, *kept, verb or main, after])


def open_question(passage: str, before: Sequence[str]) -> str:
    found = clauses(passage)
    askings = [
        Asking(resolved(clause, found[:at], before), passage, len(before) < 3) for at, clause in enumerate(found[:2])
    ]
    asked = next((question for asking in askings for rule in RULES if (question := rule(asking))), None)
    return capitalised(" ".join((asked or _about_anything(passage)).split())).replace(" ,", ",") + "?"


def _about_anything(passage: str) -> str:
    topics = [topic for phrase in noun_phrases(tagged(passage)) if (topic := as_topic(phrase))]
    return ENGLISH.frame("about", passage, topic=to_you(topics[0])) if topics else ENGLISH.frame("more", passage)


def _identity(asking: Asking) -> str | None:
    clause = asking.clause
    said = to_you(clause.words).lower()
    if said.startswith("your name is"):
        return asking.ask("name")
    if re.match(r"your (job|dut|responsibilit|work)", said) or "you are responsible" in said:
        return asking.ask("duties")
    if not clause.own or clause.negative:
        return None
    if re.match(r"you are (retired|unemployed|self-employed)", said):
        return asking.ask("job")
    if re.match(r"you are \S+ years old", said):
        return asking.ask("age")
    if re.search(
        r"\b(degree|doctorate|ph\.d|certified|licensed|graduated|trained|certificat\w+|of experience)\b", said
    ) and not clause.verb.among("be"):
        return asking.ask("training")
    role = noun_phrase(clause.rest)
    if clause.verb.verb in ("work", "employ") and not clause.past and clause.finite.verb != "have":
        return asking.ask("where", asked="do you work", when="") if is_place(clause.rest) else asking.ask("job")
    if clause.verb.verb in ("own", "run", "manage", "operate", "teach", "supervise") and clause.operator == "do":
        return asking.ask("job") if asking.opening and not re.search(r"\b(house|home|dog|car)\b", said) else None
    if (
        clause.verb is not clause.finite
        or not clause.verb.among("be")
        or not role
        or is_time(role)
        or role[0].tag == "CD"
    ):
        return None
    if head(role).names("relation"):
        owner = next((role[:at] for at, word in enumerate(role) if word.tag == "POS"), None)
        owner = owner or next((role[at + 1 :] for at, word in enumerate(role) if word.lower == "of"), None)
        return asking.ask("relation", who=owner) if owner else asking.ask("connection")
    if head(role).lower in ("plaintiff", "defendant", "victim") or (role[0].tag == "NNP" and head(role).tag == "NNP"):
        return asking.ask("name" if role[0].tag == "NNP" else "connection")
    after = clause.rest[len(role) :]
    if head(role).names("vague", "measure"):
        return None
    if not asking.opening and not is_person(role):
        return None
    if clause.past and asking.when:
        return asking.ask("role")
    if (
        clause.past
        and after
        and after[0].lower in ("at", "with")
        and (place := noun_phrase(after[1:]))
        and not is_time(place)
    ):
        return asking.ask("position", be="was", where=(after[0], *place))
    return asking.ask("connection" if clause.past else "job")


def _duration(asking: Asking) -> str | None:
    clause, rest = asking.clause, first_part(asking.clause.rest)
    if clause.negative or clause.verb.does("say", "think", "see"):
        return None
    for at, word in enumerate(rest[: SHORT + 1]):
        span = next(noun_phrases(rest[at + 1 : at + 6]), ())
        lasting = word.lower == "for" and span and head(span).names("time") and span[0].lower not in ("the", "that")
        if lasting or (
            word.lower == "since"
            and clause.finite.verb == "have"
            and not any(each.tag == "CD" for each in rest[:at])
            and to_you(rest[at:]) != "since then"
        ):
            return asking.ask("how_long", asked=asking.inverted(*rest[:at]), when="")
        if word.tag.startswith("VB") and at:
            break
    return None


def _denial(asking: Asking) -> str | None:
    """A denial is drawn out by a question that takes no side: "Did you see any sign?"."""
    clause = asking.clause
    if not clause.negative:
        return None
    rest = first_part(clause.rest)
    rest = rest if len(rest) <= SHORT + 3 else asking.core
    if len(rest) > SHORT + 3 or (clause.verb.among("auxiliary") and len(rest) < 2 and not clause.verb.among("be")):
        return None
    ever = any(word.lower == "never" for word in clause.helpers)
    kept = [UNDENIED.get(word.lower, word) for word in rest if word.lower not in ("not", "even", "either", "yet")]
    asked = asking.inverted(*kept, *asking.front, ever=ever)
    asked = re.sub(
        r"^(\w+) (no one|nobody|nothing|none|neither|no)\b",
        lambda found: f"{found[1]} {UNDENIED.get(found[2], 'anyone')}",
        asked,
    )
    asked = re.sub(r"\bany one\b", "anyone", asked).replace("have any idea that", "know that")
    return None if "any longer" in asked else asking.ask("whether", asked=re.sub(r" (until|at all)\b.*", "", asked))


def _speech(asking: Asking) -> str | None:
    clause = asking.clause
    if not clause.verb.does("say") or not is_person(clause.subject) or clause.verb.lower.endswith("ing"):
        return None
    if clause.passive:
        return asking.ask("what", asked=asking.inverted(verb="told"), when=asking.front)
    hearer = noun_phrase(clause.rest[1:] if clause.rest and clause.rest[0].lower in ("to", "at") else clause.rest)
    hearer = hearer if hearer and (is_person(hearer) or clause.verb.does("tell")) else ()
    addressed = clause.verb.does("tell") or (clause.rest and clause.rest[0].lower in ("to", "at"))
    if clause.verb.verb in ("write", "report", "text", "email", "answer") and not (hearer and is_person(hearer)):
        return None
    if clause.verb.verb == "agree":
        return asking.ask("what", asked=asking.inverted("to"), when=asking.front)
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


def _opinion(asking: Asking) -> str | None:
    clause = asking.clause
    stated = any(word.noun == "opinion" for word in (*clause.front, *clause.subject))
    if not stated and not (clause.own and clause.verb.does("think")):
        return None
    inner = clause.words if any(word.noun == "opinion" for word in clause.front) else clause.rest
    topic = next((as_topic(each) for each in noun_phrases(inner) if each[0].lower not in ("that", "a", "an")), ())
    if clause.past and not stated and clause.verb.verb not in ("conclude", "determine", "estimate"):
        return asking.ask("thought", when=asking.front or "at the time")
    return (
        asking.ask("opinion", topic=topic)
        if topic and not is_person(topic) and topic[0] in inner
        else asking.ask("opinion_alone")
    )


def _perception(asking: Asking) -> str | None:
    clause = asking.clause
    if not clause.verb.does("see", "hear", "find") or not is_person(clause.subject) or clause.passive:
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
    acts = (
        bool(after)
        and bool(after[0].verb)
        and after[0].tag in ("VB", "VBP", "VBG", "NN")
        and seen[:1] == clause.rest[:1]
    )
    if known and acts and is_person(seen):
        doing = "say" if clause.verb.does("hear") else "doing" if after[0].tag == "VBG" else "do"
        return asking.ask("what", asked=asking.inverted(*seen, doing, verb=verb), when="")
    if known and is_place(after) and seen[:1] == clause.rest[:1]:
        return asking.ask("where", asked=asking.inverted(*seen, verb=verb), when="")
    if known and not after[: time_at(after)] and after:
        return asking.ask("when", asked=asking.inverted(*seen))
    if known and clause.verb.does("see") and clause.operator == "did":
        return asking.ask("what_if_anything", asked=asking.inverted("about", *seen, verb="notice"), when="")
    at = next(
        (
            at
            for at in range(len(asking.core))
            if is_place(asking.core[at:])
            and asking.core[at].lower in ("on", "in", "at", "near", "over", "under", "inside", "behind")
        ),
        None,
    )
    place = () if at is None else (asking.core[at], *noun_phrase(asking.core[at + 1 :]))
    place = place if place and as_topic(place[1:]) == place[1:] else ()
    return asking.ask("what_if_anything", asked=asking.inverted(*place, verb=verb))


def _figure(asking: Asking) -> str | None:
    clause, core = asking.clause, asking.core
    for at, word in enumerate(core):
        if word.tag.startswith(("VB", "MD")) or word.lower == "that":
            break
        if word.tag != "CD":
            continue
        lead = tuple(
            each
            for each in core[:at]
            if each.lower
            not in ("about", "approximately", "only", "roughly", "around", "over", "just", "maybe", "another")
        )
        counted = noun_phrase(core[at:])
        direct = not lead or (noun_phrase(lead) == lead and is_person(lead))
        if any(map(is_money, core[at : at + 4])) and (direct or lead[-1].lower in ("for", "to", "worth", "at")):
            after = core[at + len(counted) :]
            purpose = (
                (after[0], *noun_phrase(after[1:]))
                if after and after[0].lower in ("for", "to", "on", "from") and noun_phrase(after[1:])
                else ()
            )
            return asking.ask("how_much", asked=asking.inverted(*lead, *(purpose if direct else ())))
        if re.search(r"\b(miles (per|an) hour|mph)\b", to_you(core[at : at + 5])) and clause.verb.does("go"):
            return asking.ask("how_fast", asked=asking.inverted())
        if not lead and head(counted).names("measure") and re.search(r"\b(away|from|behind)\b", to_you(core)):
            return asking.ask("how_far", asked=asking.inverted())
        if (
            not lead
            and counted[-1].tag == "NNS"
            and not is_time(counted)
            and not clause.verb.among("be")
            and not head(counted).names("measure")
        ):
            things = tuple(each for each in counted if each.tag != "CD")
            return (
                None
                if head(counted) is not counted[-1] and len(counted) > 5
                else asking.ask("how_many", things=things, asked=asking.inverted())
            )
        break
    return None


def _reason(asking: Asking) -> str | None:
    rest = asking.clause.rest
    at = next((at for at, word in enumerate(rest) if word.lower == "because"), None)
    if at is None or at > SHORT or asking.clause.negative:
        return None
    return asking.ask("why", asked=asking.inverted(*rest[:at]))


def _presence(asking: Asking) -> str | None:
    """Where someone or something was, or what was in a place."""
    clause, core = asking.clause, asking.core
    if clause.subject[0].lower == "there":
        at = next((at for at in range(len(core)) if is_place(core[at:]) and core[at].lower != "to"), None)
        if at is not None and clause.past:
            return asking.ask(
                "what_if_anything", asked=f"did you notice {to_you((core[at], *noun_phrase(core[at + 1 :])))}"
            )
        return None
    located = clause.verb.verb in ("be", "stand", "sit", "live", "stay", "park", "locate", "lie", "wait")
    if (
        located
        and (is_place(core) or (core and core[0].lower == "home"))
        and not re.match(r"(on duty|in charge|in (\w+ )?(pain|condition|shock|a hurry))", to_you(core))
    ):
        return asking.ask("where", asked=asking.inverted())
    return None


def _condition(asking: Asking) -> str | None:
    clause = asking.clause
    if is_dummy(clause):
        timed = any(word.names("time") or word.tag == "CD" for word in clause.rest[:3]) and clause.verb.among("be")
        weather = clause.verb.verb not in ("take", "seem") and not any(
            word.lower in ("to", "that") for word in asking.core
        )
        return (
            "What time was it"
            if timed
            else asking.ask("conditions", when=asking.when or "at the time")
            if weather
            else None
        )
    if not clause.verb.among("be") and not (
        clause.verb.does("seem")
        and not is_place(clause.rest)
        and clause.rest
        and clause.rest[0].tag in ("JJ", "RB", "VBN", "VBD")
    ):
        return None
    if clause.own:
        feeling = (
            clause.rest
            and clause.rest[0].tag in ("JJ", "RB", "VBN", "VBD")
            and clause.past
            and not any(word.tag in ("IN", "TO") for word in asking.core)
        )
        return (
            asking.ask("how", asked="did you feel", when=asking.when or "at the time")
            if feeling and clause.rest[0].lower not in ("there", "alone", "present", "late")
            else None
        )
    topic = _subject_as_topic(clause)
    quality = next((word for word in clause.rest if word.tag != "RB"), clause.verb).tag in ("JJ", "VBN", "VBD")
    if topic and quality and is_person(topic) and clause.past:
        return asking.ask("how", asked=f"did {to_you(topic)} appear to you")
    return asking.ask("describe_then" if asking.when else "describe", topic=topic) if topic and quality else None


def _contents(asking: Asking) -> str | None:
    clause = asking.clause
    if is_person(clause.subject) or not clause.verb.does("show") or clause.passive or not as_topic(clause.subject):
        return None
    return asking.ask("what", asked=asking.inverted(), when="")


def _action(asking: Asking) -> str | None:
    clause, core = asking.clause, asking.core
    if not is_person(clause.subject) or clause.verb.does("state", "know", "seem") or clause.negative:
        return None
    if clause.subject[0].lower in ("a", "an", "someone", "somebody") or clause.subject[0].tag == "CD":
        return asking.ask("happened") if asking.when else asking.ask("next")
    if clause.passive:
        if asking.later_time and not asking.front and len(core) <= SHORT:
            return asking.ask("when", asked=asking.inverted(*core))
        return (
            asking.ask("happened")
            if asking.when
            else asking.ask("happened_to", topic=first_part(clause.subject))
            if clause.past
            else None
        )
    if clause.verb.lower.endswith("ing") and clause.helpers:
        if clause.verb.verb in ("wear", "carry", "hold"):
            return asking.ask("what", asked=asking.inverted())
        return asking.ask("what", asked=asking.inverted(verb="doing"), when=asking.when or "at the time" * clause.past)
    if asking.later_time and not asking.front and len(core) <= SHORT - 3 and clause.past and asking.when:
        return asking.ask("when", asked=asking.inverted(*core))
    if clause.operator not in ("did", "do", "does"):
        return None
    if clause.verb.verb in ("receive", "get") and core and core[0].tag in ("DT", "CD"):
        sender = next(
            (core[at : at + 1] + noun_phrase(core[at + 1 :]) for at, word in enumerate(core) if word.lower == "from"),
            (),
        )
        return asking.ask("what_if_anything", asked=asking.inverted(*sender, verb="receive"))
    if clause.verb.does("suffer"):
        return asking.ask("happened") if asking.front else asking.ask("happened_to", topic=first_part(clause.subject))
    if asking.front:
        return asking.ask("what", asked=asking.inverted(verb="do"))
    if clause.verb.does("go") and (is_place(core) or (is_place(core[1:]) and core[0].among("particle"))):
        return asking.ask("where", asked=asking.inverted(verb="go"), when=asking.ask("then"))
    thing = noun_phrase(core[1:] if core and core[0].among("particle") else core)
    if core and core[0].tag == "TO" and clause.verb.verb in ("decide", "try", "plan", "offer", "choose", "attempt"):
        return asking.ask("what", asked=asking.inverted("to", "do"))
    if clause.verb.verb in ("refuse", "decline", "laugh", "ignore", "nod", "shrug", "apologize"):
        return asking.ask("how", asked=asking.inverted(verb="respond"), when="")
    given = noun_phrase(core[len(thing) :])
    if thing and given and is_person(thing) and not is_time(given) and clause.verb.does("give"):
        return asking.ask("what", asked=asking.inverted(*thing))
    known = thing and as_topic(thing) == thing and not is_person(thing)
    if known and clause.verb.does("handle") and len(core) > len(thing):
        return asking.ask("what", asked=asking.inverted("with", *thing, verb="do"), when="")
    if known and clause.verb.does("mend"):
        return asking.ask("what_if_anything", asked=asking.inverted("about", *thing, verb="do"), when="")
    if thing and core[0] is thing[0] and clause.verb.does("examine") and not is_person(thing):
        return asking.ask("what", asked=asking.inverted())
    if (
        thing
        and core[0] is thing[0]
        and clause.verb.verb in ("call", "contact", "interview", "hire", "notify", "phone")
    ):
        return asking.ask("whom", asked=asking.inverted())
    after = core[len(thing) :]
    if (
        thing
        and core[0] is thing[0]
        and len(thing) <= 5
        and is_place(after)
        and not is_person(after[1:])
        and after[0].lower in ("on", "in", "at", "to", "into", "near", "behind")
        and (after[0].lower != "to" or clause.verb.does("go") or clause.verb.verb in ("take", "bring", "carry"))
    ):
        return asking.ask("where", asked=asking.inverted(*thing), when="")
    return (
        asking.ask("what", asked=asking.inverted(verb="do"), when=asking.when or asking.ask("then"))
        if clause.past
        else None
    )


def _subject(asking: Asking) -> str | None:
    """The safe frame: it names what the clause is about, and asks no more."""
    clause = asking.clause
    topic = _subject_as_topic(clause)
    others = [found for phrase in noun_phrases(first_part(clause.rest)) if (found := as_topic(phrase))]
    if topic and not is_person(topic) and clause.past and not clause.negative and not clause.verb.does("state", "seem"):
        if clause.subject[0].lower in ("a", "an") and clause.operator == "did":
            return asking.ask("happened" if asking.when else "next")
        if head(topic).names("mover") and not clause.passive and clause.operator != "had":
            return asking.ask("what", asked=asking.inverted(verb="do" if clause.operator == "did" else "doing"))
        if asking.front and clause.operator == "did":
            return asking.ask("happened")
        if asking.later_time and asking.when and not asking.front and len(asking.core) <= SHORT - 3:
            return asking.ask("when", asked=asking.inverted(*asking.core))
        if clause.verb.does("befall") and not clause.verb.lower.endswith("ing"):
            return asking.ask("happened_to", topic=topic)
    if topic and clause.verb.verb == "look" and clause.rest and clause.rest[0].lower == "like":
        return asking.ask("what", asked=asking.inverted("like"))
    if clause.own and others and is_person(others[0]) and clause.verb.verb in ("know", "meet"):
        return asking.ask("relation", who=others[0])
    if (
        topic
        and is_person(topic)
        and clause.operator == "did"
        and clause.verb.verb in ("have", "smell", "seem", "look")
        and any(word.tag == "PRP$" or word.tag == "JJ" for word in clause.rest)
    ):
        return asking.ask("what_if_anything", asked=f"did you notice about {to_you(topic)}")
    topic = others[0] if others and (not topic or (is_person(topic) and not clause.verb.among("be"))) else topic
    return (
        asking.ask("recall" if clause.verb.verb in ("remember", "recall") else "about", topic=topic) if topic else None
    )


def _subject_as_topic(clause: Clause) -> Words:
    topic = as_topic(clause.subject)
    whole = first_part(clause.subject)
    if clause.own or clause.subject[0].among("negative"):
        return ()
    if len(whole) > 1 and whole[0].tag in ("NNP", "PRP$") and len(whole) <= SHORT - 3:
        return whole
    return whole if topic and topic[0] is whole[0] and len(whole) <= SHORT - 3 else topic


RULES: tuple[Callable[[Asking], str | None], ...] = (
    _identity,
    _duration,
    _denial,
    _opinion,
    _speech,
    _perception,
    _contents,
    _figure,
    _reason,
    _presence,
    _condition,
    _action,
    _subject,
)
