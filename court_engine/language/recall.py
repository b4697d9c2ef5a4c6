"""Finds which of the things that a witness knows a question calls for."""

import math
from collections.abc import Iterator

from court_engine.case.model import Fact, Witness
from court_engine.hearing.view import WitnessView
from court_engine.language.matching import Entries, Key, Terms
from court_engine.language.mentions import labels_in
from moot_base.text.sentences import plain

Known = Fact | int
"""A piece of testimony, or the number of a line of the statement."""
Signs = dict[str, float]

WEIGHTS: Signs = {
    "bias": -6.3,
    "shared": 4.0,
    "spoken": 0.7,
    "covered": 2.5,
    "line": 2.2,
    "occupation": 4.9,
    "leading": 1.6,
    "strange": -0.9,
    "uncued": 1.7,
    "beside_the_point": -2.1,
}
"""The log odds that each sign gives an answer against "I don't know". `bench/witness_weights.py` fits them."""


def recall(view: WitnessView, terms: Terms, question: str) -> Known | None:
    witness, given = view.witness, view.record.ledger.testimony
    if terms.lexicon.find("onward", plain(question)):
        return next(
            (f for f in witness.testimony if f.id not in given and f.helps == witness.side and not f.objection), None
        )
    weighed = [
        (math.fsum(WEIGHTS[name] * value for name, value in signs.items()), known)
        for known, signs in candidates(view, terms, question)
    ]
    odds, known = max(weighed, key=lambda each: each[0], default=(0, None))
    return known if odds > 0 else None


def candidates(view: WitnessView, terms: Terms, question: str) -> Iterator[tuple[Known, Signs]]:
    """Each thing that the question may call for, with the signs that it does."""
    witness, dossier, lexicon, said = view.witness, view.dossier, terms.lexicon, plain(question)
    names = terms.of(" ".join(person.name for person in dossier.witnesses.values()))
    names |= terms.of(" ".join(f"{party.name} {dossier.called(side)}" for side, party in dossier.parties.items()))
    knowledge = _knowledge(witness)
    index, asked = terms.index(knowledge), terms.of(question)
    words = {key: frozenset().union(*map(terms.of, wordings)) for key, wordings in knowledge}
    scores = {(match.kind, match.id): match.score for match in index.rank(asked)}
    subject = asked - names
    telling = terms.unfamiliar(subject, frozenset())
    strange = terms.unfamiliar(subject, frozenset().union(*words.values()))
    focus = lexicon.find("focus", said)
    sought = terms.of(next(filter(None, focus.groups()))) - names if focus else frozenset()
    shown, facts = labels_in(lexicon, said), {fact.id: fact for fact in witness.testimony}
    for key, wordings in knowledge:
        known = facts[key[1]] if key[0] == "fact" else int(key[1])
        answer = known.answer if isinstance(known, Fact) else wordings[0]
        occupation = bool(lexicon.find("asks_occupation", said) and lexicon.find("gives_occupation", plain(answer)))
        # A witness who is shown one exhibit does not describe another.
        other = shown and (spoken_of := labels_in(lexicon, plain(" ".join(wordings)))) and not shown & spoken_of
        if other or not (key in scores or occupation):
            continue
        around = words[key].union(*(words[ally] for ally in _allies(witness, known)))
        signs: Signs = {
            "bias": 1,
            "shared": math.log1p(scores.get(key, 0)),
            "spoken": math.log1p(index.mass(terms.of(answer) & subject)),
            "covered": 1 - terms.unfamiliar(subject, around) / telling if telling else 1,
            "line": isinstance(known, int),
            "occupation": occupation * (1 if telling else 3),
            "leading": bool(lexicon.find("fault.leading", said)),
            "strange": min(strange, 3),
            # With no cues to draw on, a fair question shares fewer words with its answer.
            "uncued": not witness.cues,
            # "Which printer?" is not answered by what the witness knows of printing in general.
            "beside_the_point": 0 < terms.unfamiliar(sought, around) == terms.unfamiliar(sought, frozenset()),
        }
        yield _fact_behind(witness, known, terms, asked) if isinstance(known, int) else known, signs


def _allies(witness: Witness, known: Known) -> list[Key]:
    """The lines that a fact rests on, or the facts that rest on a line."""
    if isinstance(known, Fact):
        return [("line", str(line)) for line in known.lines]
    return [("fact", fact.id) for fact in witness.testimony if known in fact.lines]


def _knowledge(witness: Witness) -> Entries:
    facts = ((("fact", f.id), (f.topic, f.ask, f.lead or "", f.answer, *f.cues)) for f in witness.testimony)
    lines = ((("line", str(at)), (line, *witness.cues.get(at, ()))) for at, line in enumerate(witness.statement, 1))
    return (*facts, *lines)


def _fact_behind(witness: Witness, line: int, terms: Terms, asked: frozenset[str]) -> Known:
    """A line leads to the testimony that departs from it, or that covers it and speaks to the question."""
    for fact in witness.testimony:
        if fact.impeachment and line in fact.impeachment.lines:
            return fact
    covering = [fact for fact in witness.testimony if line in fact.lines]
    shared = terms.size(asked & terms.of(witness.statement[line - 1]))
    apt = [f for f in covering if f.objection or terms.size(asked & terms.of(f"{f.ask} {f.answer}")) >= shared / 2]
    return max(apt, key=lambda fact: terms.size(asked & terms.of(fact.answer)), default=line)
