"""What the bench will not let pass in a person's speech. It is judged from the words and the record alone."""

import re
from collections.abc import Iterator

from court_engine.case.dossier import Dossier
from court_engine.hearing.moves import Fault
from court_engine.hearing.view import CounselView
from court_engine.language.content_words import content_words, overlap, size
from court_engine.language.lexicon import Lexicon
from court_engine.language.mentions import exhibits_named
from moot_base.text.sentences import plain, sentences

FRAGMENT_BREAK = re.compile(r"[\s,;、。.]+")


def is_word_list(lexicon: Lexicon, text: str) -> bool:
    """Key words strung together, with next to no grammar between them."""
    said = plain(text)
    if lexicon.find("label", said) and lexicon.find("offer", said[:24]):
        return False
    glue = len(lexicon.find_all("grammar", said))
    if not lexicon.chinese:
        words = len(said.split())
        return words >= 10 and glue < 0.09 * words
    fragments = [fragment for fragment in FRAGMENT_BREAK.split(said) if fragment]
    length = sum(map(len, fragments))
    choppy = len(fragments) >= 6 and length / len(fragments) <= 5.5 and glue < 0.09 * length
    return choppy or (length >= 36 and glue < 0.02 * length)


def small_talk(dossier: Dossier, lexicon: Lexicon, text: str) -> str | None:
    """The kind of pleasantry that a speech is, if it is nothing more."""
    rest = plain(text)
    kinds = lexicon.named("aside", rest)
    if not kinds:
        return None
    for key in (*(f"aside.{kind}" for kind in kinds), "title"):
        rest = " ".join(lexicon.split(key, rest))
    names = content_words(
        " ".join([*(x.name for x in dossier.witnesses.values()), *(x.name for x in dossier.heading.bench)])
    )
    more = size(content_words(rest) - names) >= 0.5 or lexicon.find("inquiring", rest)
    return None if more else kinds[0]


def improprieties(view: CounselView, lexicon: Lexicon, text: str) -> Iterator[Fault]:
    for kind in ("instruction", "flattery"):
        found = (each for each in sentences(text) if lexicon.find(kind, plain(each)))
        # Counsel may flatter a witness.
        if kind == "flattery" and view.task.act == "examine":
            found = (each for each in found if lexicon.find("to_bench", plain(each)))
        if sentence := next(found, None):
            yield Fault(kind=kind, words=sentence)


def repeats(view: CounselView, text: str) -> bool:
    if size(content_words(text)) < 5:
        return False
    own = (t for t in view.record.turns[-60:] if t.side == view.side and t.moves and t.task not in {"direct", "cross"})
    return any(overlap(text, turn.text) > 0.92 and overlap(turn.text, text) > 0.8 for turn in own)


def misstatements(view: CounselView, lexicon: Lexicon, text: str, *, offered: list[str]) -> Iterator[Fault]:
    """Reliance on an exhibit that is not in evidence."""
    ledger = view.record.ledger
    tendered = [tender.paper for tender in ledger.exhibits.values()]
    papers = [
        *(paper for paper in tendered if ledger.has(paper.id)),
        *(view.file.exhibits[name].paper for name in offered),
    ]
    for sentence in sentences(text):
        said = plain(sentence)
        for label in lexicon.find_all("label", said):
            known = any(mention.by_label for mention in exhibits_named(lexicon, label[0], papers))
            if not known and not lexicon.find("excluded", said):
                yield Fault(kind="outside_record", about=_as_typed(sentence, label[0]), words=sentence)


def _as_typed(sentence: str, found: str) -> str:
    at = sentence.casefold().find(found)
    return sentence[at : at + len(found)] if at >= 0 else found
