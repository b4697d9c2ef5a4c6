"""Reads counsel's question to a witness as a move: a planned line, a confrontation, or neither."""

import re
from collections.abc import Sequence

from court_engine.case.preparation import Source
from court_engine.hearing import moves as m
from court_engine.hearing.view import CounselView
from court_engine.language.content_words import overlap
from court_engine.language.lexicon import Lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import labels_in
from moot_base.text.numerals import number
from moot_base.text.sentences import plain, quotations

SAME_QUESTION: dict[Source, float] = {"words": 0.5, "local": 0.66}
CLEAR_LEAD = 0.06
SAME_SUBJECT: dict[Source, float] = {"words": 0.2, "local": 0.42}
QUOTES_IT, MEANS_TO_QUOTE_IT = 0.8, 0.4
"""How much of a quotation a paragraph must hold: in any question, and in one that is about the statement."""
QUESTIONS_RECALLED = 5
OWN_NUMBER = re.compile(r"\s*(?:¶\s*)?(\d{1,3})[.)、．](?!\d)")


def read_question(view: CounselView, lexicon: Lexicon, meaning: Meaning, text: str) -> m.Ask | m.Impeach:
    witness = view.record.sitting.witness or ""
    lines = [line for line in view.file.lines.values() if line.witness == witness]
    for line in lines:
        if text.strip() in (line.ask, line.lead):
            return m.Ask(topic=line.id)
    if "impeach" in view.task.moves and (confronted := _line_read(view, lexicon, meaning, text)):
        return m.Impeach(line=confronted)
    # Only an author's line has more to it than the witness can find for themselves: its objection, its whole answer.
    lines = [line for line in lines if line.id not in view.file.passages]
    shown = labels_in(lexicon, plain(text))
    lines = [x for x in lines if not (shown and (own := labels_in(lexicon, plain(x.ask))) and not own & shown)]
    # To address the witness by name is not to ask who they are.
    person = view.dossier.witnesses[witness]
    called = "|".join(map(re.escape, (person.name, *person.aliases)))
    asked = re.sub(rf"^({called})\s*[,，:：]\s*", "", text.strip())
    nearness = [max(meaning.nearness(asked, [x.ask, x.lead or x.ask, x.topic, *x.cues])) for x in lines]
    best, rival, *_ = [*sorted(nearness, reverse=True), 0, 0]
    clear = best >= SAME_QUESTION[meaning.source] and best - rival >= CLEAR_LEAD
    return m.Ask(topic=lines[nearness.index(best)].id if clear else None)


def paragraph_cited(lexicon: Lexicon, text: str, statement: Sequence[str]) -> int | None:
    """The place, from 1, of the paragraph that the text cites: by the paper's own numbers, if it has them."""
    cited = lexicon.find("line", plain(text))
    wanted = number(cited["number"]) if cited else None
    own = {int(found[1]): at for at, each in enumerate(statement, 1) if (found := OWN_NUMBER.match(each))}
    return (own or {at: at for at in range(1, len(statement) + 1)}).get(wanted or 0)


def _line_read(view: CounselView, lexicon: Lexicon, meaning: Meaning, text: str) -> int | None:
    """The paragraph that a question puts to the witness: by its number, by quotation or in other words."""
    witness, said = view.record.sitting.witness or "", plain(text)
    statement = view.file.statements[witness]
    contradictions = [found for found in view.file.contradictions if found.witness == witness]
    for found in contradictions:
        if text.strip() == found.ask:
            return found.lines[0]
    if lexicon.find("refreshing", said) or lexicon.find("omitting", said) or lexicon.find("label", said):
        return None
    reading = bool(lexicon.find("reading_out", said))
    about_it = bool(lexicon.find("statement", said)) or (reading and _is_in_hand(view, lexicon))
    if about_it and (at := paragraph_cited(lexicon, text, statement)):
        return at
    if quoted := " ".join(text[start:end] for start, end in quotations(text)):
        share, at = max((overlap(quoted, each), -at) for at, each in enumerate(statement, 1))
        if (about_it or reading) and share >= (MEANS_TO_QUOTE_IT if about_it else QUOTES_IT):
            return -at
    if not about_it or not contradictions:
        return None  # The witness answers any other question about the statement from the whole of it.
    nearness = meaning.nearness(text, statement)
    enough = max(SAME_SUBJECT[meaning.source], 0.85 * max(nearness))
    return next((at for found in contradictions for at in found.lines if nearness[at - 1] >= enough), None)


def _is_in_hand(view: CounselView, lexicon: Lexicon) -> bool:
    """Whether the paper last spoken of is the statement, and not an exhibit."""
    sitting = view.record.sitting
    recent = [plain(each.text) for each in sitting.asked[-QUESTIONS_RECALLED:] if each.witness == sitting.witness]
    named = (said for said in reversed(recent) if lexicon.find("statement", said) or lexicon.find("label", said))
    last = next(named, None)
    return last is not None and not lexicon.find("label", last)
