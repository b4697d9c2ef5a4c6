"""Finds whom 他 and 她 stand for. A wrong name changes the evidence, so doubt gives none."""

import re
from collections.abc import Sequence

from court_engine.language.questions.chinese.clauses import SEGMENT, Clause, clauses
from court_engine.language.questions.chinese.words import QUOTED, is_person, tagged
from court_engine.language.questions.tables import CHINESE

LOOK_BACK = 15


def resolved(clause: Clause, earlier: Sequence[Clause], before: Sequence[str]) -> Clause:
    """The clause with a name for its first dangling 他, and for its first dangling 她."""
    history = [*(each for passage in before[-LOOK_BACK:] for each in clauses(passage)), *earlier]
    for pronoun in "他她":
        text = _text(clause)
        at = _dangling(clause, pronoun)
        if at is not None and (name := _person(pronoun, history)) and name not in text:
            scene, subject, said = f"{text[:at]}{name}{text[at + 1 :]}".split("\n", 2)
            clause = Clause(scene, subject, tuple(match[0] for match in SEGMENT.finditer(said)))
    return clause


def dangles(clause: Clause) -> bool:
    """Heard alone, it would leave the court asking who or what."""
    pointing = re.match("它|[这那](?:[是就也都]|件事)|其中|[上里]面", clause.subject + clause.predicates[0])
    return bool(pointing) or any(_dangling(clause, pronoun) is not None for pronoun in "他她")


def _text(clause: Clause) -> str:
    return f"{clause.scene}\n{clause.subject}\n{'，'.join(clause.predicates)}"


def _dangling(clause: Clause, pronoun: str) -> int | None:
    """Where the pronoun first stands, unless someone before it in the clause may be the one meant."""
    text = QUOTED.sub(lambda found: "…" * len(found[0]), _text(clause))
    found = re.search(f"(?<![其吉]){pronoun}(?![们人俩])", text)
    if not found:
        return None
    named = [word.text for word in tagged(text[: found.start()]) if len(word.text) > 1 and is_person(word.text)]
    return None if any(name[0] not in "我他她" and _may_be(pronoun, name) for name in named) else found.start()


def _may_be(pronoun: str, person: str) -> bool:
    return not CHINESE.pattern("female" if pronoun == "他" else "male").search(person)


def _person(pronoun: str, history: Sequence[Clause]) -> str:
    in_use = any(_dangling(clause, pronoun) is not None for clause in history[-6:])
    companions: list[str] = []
    for back, clause in enumerate(reversed(history)):
        if _dangling(clause, pronoun) is not None:
            continue
        subject = clause.subject
        # Whoever acts together with the witness is part of "we", and is the next "he" only if nobody else can be.
        companions += _names(subject, pronoun) if clause.own else []
        names = _names(f"{clause.scene}，{'' if clause.own else subject}{'，'.join(clause.predicates)}", pronoun)
        single = (
            is_person(subject) and not clause.own and not re.search("[们和与他她两几]|双方|大家|公司|单位", subject)
        )
        if not back and single and not in_use and _may_be(pronoun, subject) and not _names(subject, pronoun):
            return "" if names or len(subject) > 8 else re.sub("^一(?=[个名位])", "那", subject)
        if names:
            return names[0] if len(names) == 1 or subject.endswith(names[0]) else ""
    return companions[0] if len(set(companions)) == 1 else ""


def _names(text: str, pronoun: str) -> list[str]:
    return list(dict.fromkeys(word.text for word in tagged(text) if word.tag == "name" and _may_be(pronoun, word.text)))
