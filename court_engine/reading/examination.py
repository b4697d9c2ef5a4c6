"""Reads a question to a witness: from counsel's side, as a move; from the witness's, as a call for something known."""

from court_engine import moves as m
from court_engine.cases.model import Fact, Witness
from court_engine.reading.lexicon import number, plain
from court_engine.reading.matching import Entries, Key, Terms
from court_engine.reading.mentions import labels_in
from court_engine.view import CounselView, WitnessView

TOPIC_SCORE, TOPIC_SHARE = 1.6, 0.7
KNOWN_SCORE, KNOWN_SHARE, SURE_SCORE = 1.4, 0.38, 2.5
KIND_BONUS, FIT_SHARE = 0.4, 0.15
"""For an answer of the kind that the question calls for: a sum, a time or a number."""
ALLY_WEIGHT = 0.3
LINE_WEIGHT, GIVEN_WEIGHT = 1.8, 0.9


def read_question(view: CounselView, terms: Terms, text: str) -> m.Ask | m.Impeach:
    witness = view.record.sitting.witness or ""
    lines = [line for line in view.file.lines.values() if line.witness == witness]
    for line in lines:
        if text.strip() in (line.ask, line.lead):
            return m.Ask(topic=line.id)
    if "impeach" in view.task.moves and (confronted := _line_read(view, terms, text)):
        return m.Impeach(line=confronted)
    shown = labels_in(terms.lexicon, plain(text))
    lines = [x for x in lines if not (shown and (own := labels_in(terms.lexicon, plain(x.ask))) and not own & shown)]
    planned: Entries = tuple(
        (("topic", line.id), (line.topic, line.ask, line.lead or "", *line.cues)) for line in lines
    )
    ranked = terms.index(planned + _statement(view.file.statements[witness])).rank(terms.of(text))
    # Counsel does not know all that the witness knows, so a topic is named only when it clearly leads.
    rivals = [match.score for match in ranked[1:] if match.kind == "topic"]
    if ranked and (best := ranked[0]).kind == "topic":
        clear = best.score >= TOPIC_SCORE and best.share >= TOPIC_SHARE and best.score >= 1.5 * max(rivals, default=0)
        return m.Ask(topic=best.id if clear else None)
    return m.Ask()


def _statement(lines: tuple[str, ...]) -> Entries:
    return tuple((("line", str(at)), (line,)) for at, line in enumerate(lines, 1))


def _line_read(view: CounselView, terms: Terms, text: str) -> int | None:
    """The line of the statement that a question puts to the witness, by its number or its words."""
    witness, said = view.record.sitting.witness or "", plain(text)
    statement = view.file.statements[witness]
    contradictions = [found for found in view.file.contradictions if found.witness == witness]
    for found in contradictions:
        if text.strip() == found.ask:
            return found.lines[0]
    if not terms.lexicon.find("statement", said):
        return None
    if (cited := terms.lexicon.find("line", said)) and 1 <= (at := number(cited["number"]) or 0) <= len(statement):
        return at
    ranked = terms.index(_statement(statement)).rank(terms.of(text))
    close = [int(match.id) for match in ranked if match.score >= max(1.3, 0.75 * ranked[0].score)]
    return next((at for at in close if any(at in found.lines for found in contradictions)), close[0] if close else None)


def recall(view: WitnessView, terms: Terms, question: str) -> Fact | int | None:
    """The fact that a question calls for; failing that, the nearest line of the statement; or nothing."""
    witness, given = view.witness, view.record.ledger.testimony
    if terms.lexicon.find("onward", plain(question)):
        return next(
            (f for f in witness.testimony if f.id not in given and f.helps == witness.side and not f.objection), None
        )
    names = terms.of(" ".join(person.name for person in view.dossier.witnesses.values()))
    asked, wanted = terms.of(question), terms.wanted(question)
    facts = {fact.id: fact for fact in witness.testimony}
    index = terms.index(_knowledge(witness))
    subject = asked - names
    scored: list[tuple[float, float, Fact | int]] = []
    matches = {(match.kind, match.id): match for match in index.rank(asked)}
    shown = labels_in(terms.lexicon, plain(question))
    for key, wordings in _knowledge(witness):
        # A witness who is shown one exhibit does not describe another.
        if shown and (spoken_of := labels_in(terms.lexicon, plain(" ".join(wordings)))) and not shown & spoken_of:
            continue
        known = facts[key[1]] if key[0] == "fact" else int(key[1])
        answer = known.answer if isinstance(known, Fact) else wordings[0]
        match, fits = matches.get(key), wanted & terms.given(answer)
        allied = [matches[each].score for each in _allies(witness, known) if each in matches]
        score = ALLY_WEIGHT * max(allied, default=0) if match else 0
        score += (match.score if match else 0) + KIND_BONUS * len(fits) + (2 if "?kinds.occupation" in fits else 0)
        share = index.mass(match.terms - names) / index.mass(subject) if match and subject else 0
        share = 1 if "?kinds.occupation" in fits and terms.size(subject) <= 2 else share + FIT_SHARE * bool(fits)
        scored.append(
            (score * (LINE_WEIGHT if key[0] == "line" else GIVEN_WEIGHT if key[1] in given else 1), share, known)
        )
    enough = [each for each in scored if each[0] >= KNOWN_SCORE and (each[1] >= KNOWN_SHARE or each[0] >= SURE_SCORE)]
    if not enough:
        return None
    score, _, known = max(enough, key=lambda each: each[0])
    # "Which printer?" is not answered by what the witness knows of printing in general.
    focus = terms.lexicon.find("focus", plain(question))
    sought = terms.of(next(filter(None, focus.groups()))) if focus else frozenset()
    said = known.answer if isinstance(known, Fact) else witness.statement[known - 1]
    if sought and score < SURE_SCORE and not wanted & terms.given(said) - {"?kinds.count"} and not index.rank(sought):
        return None
    return _fact_behind(witness, known, terms, asked) if isinstance(known, int) else known


def _allies(witness: Witness, known: Fact | int) -> list[Key]:
    """The lines that a fact rests on, or the facts that rest on a line. A question near both is surely about them."""
    if isinstance(known, Fact):
        return [("line", str(line)) for line in known.lines]
    return [("fact", fact.id) for fact in witness.testimony if known in fact.lines]


def _knowledge(witness: Witness) -> Entries:
    facts: Entries = tuple(
        (("fact", fact.id), (fact.topic, fact.ask, fact.lead or "", fact.answer, *fact.cues))
        for fact in witness.testimony
    )
    lines = _statement(witness.statement)
    return facts + tuple((key, (*line, *witness.cues.get(int(key[1]), ()))) for key, line in lines)


def _fact_behind(witness: Witness, line: int, terms: Terms, asked: frozenset[str]) -> Fact | int:
    """A line leads to the testimony that departs from it, or that covers it and speaks to the question."""
    for fact in witness.testimony:
        if fact.impeachment and line in fact.impeachment.lines:
            return fact
    covering = [fact for fact in witness.testimony if line in fact.lines]
    shared = terms.size(asked & terms.of(witness.statement[line - 1]))
    apt = [f for f in covering if f.objection or terms.size(asked & terms.of(f"{f.ask} {f.answer}")) >= shared / 2]
    return max(apt, key=lambda fact: terms.size(asked & terms.of(fact.answer)), default=line)
