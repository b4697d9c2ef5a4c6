"""What counsel does with a witness whom a person plays: holds them to their statement, and tests it."""

from court_engine.actors.departures import Departure, departures
from court_engine.actors.formulas import wordings
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import CounselView
from court_engine.language.particulars import particulars
from court_engine.language.questions.wording import leading_question
from court_engine.language.testimony.tables import pattern
from court_engine.procedure.phrasing import clause, excerpt

ADDITIONS_PUT = 2
"""A lawyer who impeaches on every added word loses the court."""
SHORTEST_CROSS = 5
QUOTED = 300


def confrontation(view: CounselView) -> Draft | None:
    """The other side impeaches at its first chance. The witness's own side only refreshes their memory."""
    witness = view.record.sitting.witness
    if witness is None or "impeach" not in view.task.moves:
        return None
    found = departures(view.record, witness, view.file.passages, view.dossier.procedure.language)
    ours = view.dossier.witnesses[witness].side not in view.dossier.opponents[view.side]
    enough = sum(each.kind == "addition" and each.put is not None for each in found) >= ADDITIONS_PUT
    told = {each.written.line for each in found if each.written and each.put and each.put.side == view.side}
    for each in sorted((x for x in found if x.put is None), key=lambda x: x.kind == "addition"):
        if each.written and each.written.line in told and each.kind == "forgetting":
            continue
        if ours and each.written and each.kind == "forgetting" and each.asked.side == view.side:
            text = wordings(view).say("confront.refresh", line=each.written.line, question=each.asked.text)
            return Draft(text, (m.Impeach(line=each.written.line),))
        if not ours and not (enough and each.kind == "addition"):
            return _impeaching(view, each)
    return None


def probe(view: CounselView) -> Draft | None:
    """A further question, where the papers gave too few to test a person. Figures and dates come first."""
    record, name = view.record, view.record.sitting.witness or ""
    put = [each for each in record.sitting.asked if each.witness == name]
    played = any(each.answered_in and record.turns[each.answered_in].author.is_person for each in put)
    if not played or view.cue.task != "cross" or sum(x.side == view.side and not x.line for x in put) >= SHORTEST_CROSS:
        return None
    statement = [each for each in view.file.passages.values() if (each.kind, each.source) == ("statement", name)]
    texts, person = [each.text for each in statement], view.dossier.witnesses[name]
    # Counsel does not have the witness say again what hurts their client.
    harmful = {each.passage for each in view.file.bearings if not each.is_open_to(view.dossier, view.side)}
    covered = {x for each in put if each.side == view.side and each.answer for x in each.answer.passages}
    language = view.dossier.procedure.language
    for at, passage in sorted(enumerate(statement), key=lambda each: not particulars(each[1].text)):
        if pattern(language, "papers.ignorance").search(passage.text):
            continue
        if passage.id not in {*harmful, *covered, *(each.topic for each in put if each.side == view.side)}:
            question = leading_question(passage.text, texts[:at], person.name, language)
            if question and all(each.text != question for each in put):
                return Draft(question, (m.Ask(),))
    return None


def _impeaching(view: CounselView, departure: Departure) -> Draft:
    phraser, answer = wordings(view), departure.asked.answer

    def quoted(words: str) -> str:
        words = excerpt(" ".join(words.split()), QUOTED).translate(str.maketrans('"“”', "'‘’"))
        return clause(words) if phraser.chinese else phraser.sentence(words)

    if departure.written is None:
        return Draft(phraser.say("confront.addition", said=quoted(departure.words)), (m.Ask(),))
    bare = departure.kind == "contradiction" and answer is not None and answer.stance != "tells"
    slots = {"said": departure.words, "written": departure.written.text, "question": departure.asked.text}
    text = phraser.say(f"confront.{'denial' if bare else departure.kind}", **{k: quoted(v) for k, v in slots.items()})
    return Draft(text, (m.Impeach(line=departure.written.line),))
