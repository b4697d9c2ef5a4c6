"""What counsel does with a witness whom a person plays: holds them to their statement, and tests it."""

import re
from collections.abc import Iterator

from court_engine.actors.departures import Departure, departures
from court_engine.actors.formulas import wordings
from court_engine.case.passages import Passage
from court_engine.hearing import moves as m
from court_engine.hearing.sitting import Asked
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import CounselView
from court_engine.language.content_words import negated, overlap
from court_engine.language.lexicon import lexicon
from court_engine.language.particulars import particulars
from court_engine.language.questions.wording import (
    anchored_question,
    has_pointed_question,
    leading_question,
    quoting_question,
)
from court_engine.procedure.phrasing import clause, excerpt
from moot_base.text.sentences import plain

ADDITIONS_PUT = 2
"""A lawyer who impeaches on every added word loses the court."""
SHORTEST_CROSS, FULL_CROSS = 6, 9
"""Counsel goes over what hurts their client only to reach the first number of questions."""
QUOTED = 300
ASKED_ALREADY = 0.8
TAG = re.compile("[,，][^,，]*$")


def confrontation(view: CounselView) -> Draft | None:
    """The other side impeaches at its first chance. The witness's own side only refreshes their memory."""
    witness = view.record.sitting.witness
    if witness is None or "impeach" not in view.task.moves:
        return None
    found = departures(view.record, witness, view.file.passages, view.dossier.procedure.language)
    ours = not _is_across(view, witness)
    enough = sum(each.kind == "addition" and each.put is not None for each in found) >= ADDITIONS_PUT
    told = {each.line for each in found if each.put and each.put.side == view.side}
    for each in sorted((x for x in found if x.put is None), key=lambda x: x.kind == "addition"):
        if each.kind == "forgetting" and each.line in told:
            continue
        if ours and each.line and each.kind == "forgetting" and each.asked.side == view.side:
            slots = {"line": each.line, "question": _as_first_put(view, each.asked), "paper": _paper(view, witness)}
            return Draft(wordings(view).say("confront.refresh", **slots), (m.Impeach(line=each.line),))
        if not ours and not (enough and each.kind == "addition"):
            return _impeaching(view, each)
    return _pressing(view, ours=ours)


def probe(view: CounselView) -> Draft | None:
    """A further question, where the papers gave too few to test a person."""
    record, name = view.record, view.record.sitting.witness or ""
    put = [each for each in record.sitting.asked if each.witness == name]
    played = any(each.answered_in and record.turns[each.answered_in].author.is_person for each in put)
    # The prosecutor questions the accused before anyone has heard who plays them.
    if not (played or (record.sitting.wanted == name and not put)):
        return None
    if not _is_across(view, name) or view.cue.task == "recross":
        return None
    cross = [x for x in put if x.side in view.dossier.opponents[view.dossier.witnesses[name].side] and x.line is None]
    covered = {x for each in cross for x in (each.topic, *(each.answer.passages if each.answer else ()))}
    harmful = {each.passage for each in view.file.bearings if not each.is_open_to(view.dossier, view.side)}
    for passage, question in sorted(_questions(view, name, harmful), key=lambda each: each[0].id in harmful):
        if len(cross) >= (SHORTEST_CROSS if passage.id in harmful else FULL_CROSS):
            break
        if passage.id not in covered and all(overlap(question, each.text) < ASKED_ALREADY for each in cross):
            return Draft(question, (m.Ask(topic=passage.id),))
    return None


def _questions(view: CounselView, witness: str, harmful: set[str]) -> Iterator[tuple[Passage, str]]:
    """First what the witness must admit, then their figures and dates from memory, and then the rest in order."""
    statement = [each for each in view.file.passages.values() if (each.kind, each.source) == ("statement", witness)]
    texts, language = [each.text for each in statement], view.dossier.procedure.language
    person = view.dossier.witnesses[witness]
    words = {each: (each.text, texts[:at], person.name, language) for at, each in enumerate(statement)}
    weak = [each for each in statement if lexicon(language).find("weak_point", plain(each.text))]
    figures = [each for each in statement[1:] if particulars(each.text) and has_pointed_question(*words[each])]
    opening = wordings(view).say("confront.their_story.first", question="")
    frame = (
        "again"
        if any(x.witness == witness and x.text.startswith(opening) for x in view.record.sitting.asked)
        else "first"
    )

    def leading(passage: Passage) -> str | None:
        question = leading_question(*words[passage])
        if question is None or (negated(passage.text) and not negated(TAG.sub("", question))):
            return quoting_question(passage.text, language, leading=True) if passage in weak or question else None
        # Counsel does not put the other side's story as if it were their own.
        theirs = passage.id in harmful or (person.is_party and passage not in weak)
        return wordings(view).say(f"confront.their_story.{frame}", question=question) if theirs else question

    found = (
        *((each, leading(each)) for each in weak),
        *((each, anchored_question(*words[each], follows=False)) for each in figures[: FULL_CROSS // 3]),
        *((each, leading(each)) for each in (*statement[1:], *statement[:1])),
    )
    return ((passage, question) for passage, question in found if question)


def _pressing(view: CounselView, *, ours: bool) -> Draft | None:
    """A question is put once more: firmly if a person has dodged it, and gently by their own side if they erred."""
    own = [x for x in view.record.sitting.asked if (x.side, x.witness) == (view.side, view.record.sitting.witness)]
    last = own[-1] if own else None
    if not (last and last.answer and last.answered_in and view.record.turns[last.answered_in].author.is_person):
        return None
    missed = last.topic not in view.record.ledger.testimony if ours else last.answer.manner == "evasive"
    if not missed or not last.topic or sum(each.topic == last.topic for each in own) > 1:
        return None
    text = wordings(view).say(f"confront.{'coax' if ours else 'press'}", question=last.text)
    return Draft(text, (m.Ask(topic=last.topic),))


def _as_first_put(view: CounselView, asked: Asked) -> str:
    """Without the "Please answer" with which it was put again."""
    return next(each.text for each in view.record.sitting.asked if each.text and asked.text.endswith(each.text))


def _is_across(view: CounselView, witness: str) -> bool:
    return view.dossier.witnesses[witness].side in view.dossier.opponents[view.side]


def _paper(view: CounselView, witness: str) -> str:
    return wordings(view).say(f"confront.paper.{'party' if view.dossier.witnesses[witness].is_party else 'witness'}")


def _impeaching(view: CounselView, departure: Departure) -> Draft:
    phraser, answer, line = wordings(view), departure.asked.answer, departure.line

    def quoted(words: str) -> str:
        words = excerpt(" ".join(words.split()), QUOTED).translate(str.maketrans('"“”', "'‘’"))
        return clause(words) if phraser.chinese else phraser.sentence(words)

    def told(key: str, question: str, said: str) -> str:
        return phraser.say(f"confront.{key}", question=quoted(question), said=quoted(said))

    # "Three weeks" and "No" mean nothing without their question.
    question = _as_first_put(view, departure.asked)
    whole = answer and answer.stance == "tells" and overlap(question, departure.words) > 0
    said = told("said" if whole or departure.kind == "addition" else "answered", question, departure.words)
    slots = {"said": said, "written": quoted(departure.against or "-"), "paper": _paper(view, departure.asked.witness)}
    if departure.earlier:
        slots["written"] = told("answered_before", departure.earlier.text, departure.against)
    key = "agreed" if departure.written and not line else departure.kind
    return Draft(phraser.say(f"confront.{key}", **slots), (m.Impeach(line=line) if line else m.Ask(),))
