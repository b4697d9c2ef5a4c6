"""Open questions in English about who a witness is, and about figures: how long, how much, how often."""

import re

from court_engine.language.questions.english.asking import SHORT, Asking
from court_engine.language.questions.english.persons import to_you
from court_engine.language.questions.english.phrases import (
    first_part,
    head,
    is_money,
    is_person,
    is_place,
    is_time,
    noun_phrase,
    noun_phrases,
)
from court_engine.language.questions.tables import ENGLISH


def identity(asking: Asking) -> str | None:
    clause = asking.clause
    said = to_you(clause.words).lower()
    if clause.negative:
        return None
    for frame in ("name", "duties", "age", "training"):
        if ENGLISH.pattern(frame).match(said):
            return asking.ask(frame)
    if not clause.own:
        return None
    if clause.verb.verb in ("work", "employ") and not clause.past and clause.finite.verb != "have":
        return asking.ask("where", asked="do you work", when="") if is_place(clause.rest) else asking.ask("job")
    if (asking.opening and ENGLISH.pattern("job").match(said)) or said.endswith("for a living"):
        return asking.ask("job")
    return _role(asking) if clause.verb is clause.finite and clause.verb.among("be") else None


def _role(asking: Asking) -> str | None:
    """What follows "I am" or "I was"."""
    clause, role = asking.clause, noun_phrase(asking.clause.rest)
    if not role or is_time(role) or role[0].tag == "CD" or head(role).names("vague", "measure"):
        return None
    if head(role).names("relation"):
        owner = next((role[:at] for at, word in enumerate(role) if word.tag == "POS"), None)
        owner = owner or next((role[at + 1 :] for at, word in enumerate(role) if word.lower == "of"), None)
        return asking.ask("relation", who=owner) if owner else asking.ask("introduction")
    if role[0].tag == head(role).tag == "NNP" and all(word.tag != "POS" for word in clause.rest[:5]):
        return asking.ask("name")
    if head(role).lower in ("plaintiff", "defendant", "victim"):
        return asking.ask("connection")
    if not asking.opening and not is_person(role):
        return None
    return asking.ask("role", when=asking.when or "at the time") if clause.past else asking.ask("job")


def duration(asking: Asking) -> str | None:
    clause, rest = asking.clause, first_part(asking.clause.rest)
    if clause.negative or clause.verb.does("say", "think", "see"):
        return None
    for at, word in enumerate(rest[: SHORT + 1]):
        span = next(noun_phrases(rest[at + 1 : at + 6]), ())
        lasting = word.lower == "for" and span and head(span).names("span") and span[0].lower not in ("the", "that")
        since = word.lower == "since" and clause.finite.verb == "have" and all(x.tag != "CD" for x in rest[:at])
        since = since and (at > 0 or clause.verb is not clause.finite)
        if lasting or since or (clause.verb.verb == "last" and not at):
            return asking.ask("how_long", asked=asking.inverted(*rest[:at]).removesuffix(" ever"), when="")
        if word.tag.startswith("VB") and at:
            break
    return None


def frequency(asking: Asking) -> str | None:
    clause, rest = asking.clause, first_part(asking.clause.rest)
    if clause.negative or clause.verb.does("say", "think"):
        return None
    if any(word.among("habit") for word in clause.helpers) and len(asking.core) <= SHORT - 2:
        return asking.ask("how_often", asked=asking.inverted(*asking.core), when="")
    for at, word in enumerate(rest[: SHORT - 2]):
        for frame in ("how_often", "how_many_times"):
            if ENGLISH.pattern(frame).match(to_you(rest[at:])) and not (at and rest[at - 1].tag in ("IN", "TO")):
                return asking.ask(frame, asked=asking.inverted(*rest[:at]), when=asking.front)
        if word.tag.startswith("VB"):
            break
    return None


def figure(asking: Asking) -> str | None:
    clause, core = asking.clause, asking.core
    at = next((at for at, word in enumerate(core) if word.tag.startswith(("CD", "VB", "MD", "W"))), None)
    if at is None or core[at].tag != "CD" or clause.negative or clause.subject[0].lower == "there":
        return None
    lead, counted = tuple(each for each in core[:at] if not each.among("roughly", "bound")), noun_phrase(core[at:])
    after, said = core[at + len(counted) :], to_you(core[at:])
    direct = not lead or (noun_phrase(lead) == lead and is_person(lead))
    if any(map(is_money, core[at : at + 4])) and (direct or lead[-1].lower in ("for", "to", "worth")):
        purpose = noun_phrase(after[1:]) if direct and after and after[0].lower in ("for", "to", "on", "from") else ()
        return asking.ask("how_much", asked=asking.inverted(*lead, *after[: bool(purpose)], *purpose))
    if re.match(r"\S+ (miles (per|an) hour|mph)\b", said) and (clause.verb.does("go") or not lead):
        return asking.ask("how_fast", asked=asking.inverted(verb="going" if clause.helpers else ""))
    if head(counted).names("measure"):
        far = not lead and re.search(r"\b(away|from|behind)\b", said)
        return asking.ask("how_far", asked=asking.inverted()) if far else None
    if clause.verb.verb == "weigh":
        return asking.ask("how_much", asked=asking.inverted())
    if is_time(counted) or clause.verb.among("be") or head(counted).tag != "NNS" or len(counted) > 6:
        return None
    things = tuple(each for each in counted if each.tag != "CD")
    stranded = len(lead) == 1 and (lead[0].lower in ("for", "to", "with") or (lead[0].lower == "in" and clause.own))
    return asking.ask("how_many", things=things, asked=asking.inverted(*lead)) if direct or stranded else None
