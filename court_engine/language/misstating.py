"""Whether a question puts words in the witness's mouth that their answers contradict."""

from court_engine.hearing.sitting import Asked
from court_engine.hearing.view import SeatView
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import compare, restated
from court_engine.language.testimony import english
from moot_base.text.sentences import plain

SAME_SUBJECT, SURE, ANSWERS_JUDGED = 0.4, 0.9, 2


def misstates(view: SeatView, meaning: Meaning, question: Asked) -> bool:
    words = lexicon(view.dossier.procedure.language)
    if words.chinese or not words.find("recalling", plain(question.text)):
        return False
    given = [
        x for x in view.record.ledger.testimony.values() if x.witness == question.witness and x.turn < question.turn
    ]
    asked = english.read(words.without("recalling", question.text), (), set())
    if asked.kind != "closed" or not given:
        return False
    answers = [f"{each.question} {each.text}" if each.question else each.text for each in given]
    ranked = sorted(zip(meaning.nearness(asked.claim, answers), answers, strict=True), reverse=True)
    if not (near := [answer for nearness, answer in ranked[:ANSWERS_JUDGED] if nearness >= SAME_SUBJECT]):
        return False
    figures = compare(asked.claim, premise := " ".join(near))
    (judged,) = meaning.judge([(premise, restated(asked.claim, figures.matched + figures.clashing))])
    return judged.contradicts >= SURE or (bool(figures.clashing) and judged.supports >= SURE)
