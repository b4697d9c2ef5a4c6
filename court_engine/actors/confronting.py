"""What counsel does with a witness whom a person plays: holds them to their statement, and tests it."""

from collections.abc import Iterator

from court_engine.actors.departures import Departure, departures
from court_engine.actors.formulas import wordings
from court_engine.case.passages import Passage
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import CounselView
from court_engine.language.content_words import negated, overlap
from court_engine.language.lexicon import lexicon
from court_engine.language.particulars import particulars
from court_engine.language.questions.wording import anchored_question, has_pointed_question, leading_question
from court_engine.procedure.phrasing import clause, excerpt
from moot_base.text.sentences import plain

ADDITIONS_PUT = 2
"""A lawyer who impeaches on every added word loses the court."""
SHORTEST_CROSS, FULL_CROSS = 6, 9
"""Counsel goes over what hurts their client only to reach the first number of questions."""
QUOTED = 300
ASKED_ALREADY = 0.8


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
            slots = {"line": each.line, "question": each.asked.text, "paper": _paper(view, witness)}
            return Draft(wordings(view).say("confront.refresh", **slots), (m.Impeach(line=each.line),))
        if not ours and not (enough and each.kind == "addition"):
            return _impeaching(view, each)
    return None if ours else _pressing(view)


def probe(view: CounselView) -> Draft | None:
    """A further question, where the papers gave too few to test a person."""
    record, name = view.record, view.record.sitting.witness or ""
    put = [each for each in record.sitting.asked if each.witness == name]
    played = any(each.answered_in and record.turns[each.answered_in].author.is_person for each in put)
    if not played or not _is_across(view, name) or view.cue.task == "recross":
        return None
    own = [each for each in put if each.side == view.side and each.line is None]
    covered = {x for each in own for x in (each.topic, *(each.answer.passages if each.answer else ()))}
    harmful = {each.passage for each in view.file.bearings if not each.is_open_to(view.dossier, view.side)}
    questions = sorted(_questions(view, name), key=lambda each: each[0].id in harmful)
    for passage, question in questions:
        if len(own) >= (SHORTEST_CROSS if passage.id in harmful else FULL_CROSS):
            break
        if passage.id not in covered and all(overlap(question, each.text) < ASKED_ALREADY for each in own):
            return Draft(question, (m.Ask(topic=passage.id),))
    return None


def _questions(view: CounselView, witness: str) -> Iterator[tuple[Passage, str]]:
    """First what the witness must admit, then their figures and dates from memory, and then the rest in order."""
    statement = [each for each in view.file.passages.values() if (each.kind, each.source) == ("statement", witness)]
    texts, language = [each.text for each in statement], view.dossier.procedure.language
    words = {x: (x.text, texts[:at], view.dossier.witnesses[witness].name, language) for at, x in enumerate(statement)}
    weak = [x for x in statement if negated(x.text) or lexicon(language).find("weak_point", plain(x.text))]
    figures = [x for x in statement[1:] if particulars(x.text) and has_pointed_question(*words[x])]
    found = (
        *((each, leading_question(*words[each])) for each in weak),
        *((each, anchored_question(*words[each], follows=False)) for each in figures[: FULL_CROSS // 3]),
        *((each, leading_question(*words[each])) for each in (*statement[1:], *statement[:1])),
    )
    return ((passage, question) for passage, question in found if question)


def _pressing(view: CounselView) -> Draft | None:
    """A question that a person has dodged is put once more."""
    own = [x for x in view.record.sitting.asked if (x.side, x.witness) == (view.side, view.record.sitting.witness)]
    last = own[-1] if own else None
    if not (last and last.answer and last.answered_in and view.record.turns[last.answered_in].author.is_person):
        return None
    if last.answer.manner != "evasive" or not last.topic or sum(each.topic == last.topic for each in own) > 1:
        return None
    return Draft(wordings(view).say("confront.press", question=last.text), (m.Ask(topic=last.topic),))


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
    whole = answer and answer.stance == "tells" and overlap(departure.asked.text, departure.words) > 0
    said = told("said" if whole else "answered", departure.asked.text, departure.words)
    slots = {"said": said, "written": quoted(departure.against or "-"), "paper": _paper(view, departure.asked.witness)}
    if departure.earlier:
        slots["written"] = told("answered_before", departure.earlier.text, departure.against)
    key = "agreed" if departure.written and not line else departure.kind
    return Draft(phraser.say(f"confront.{key}", **slots), (m.Impeach(line=line) if line else m.Ask(),))
