"""What the bench will not let pass in a person's speech. It is judged from the words and the record alone."""

import re
from collections.abc import Iterator

from court_engine.case.dossier import Dossier
from court_engine.hearing.moves import Fault
from court_engine.hearing.view import CounselView
from court_engine.language.content_words import content_words, overlap, size
from court_engine.language.lexicon import Lexicon
from court_engine.language.mentions import exhibits_named
from moot_base.text.sentences import normalised, plain, sentences

OPENING_WORDS = 200
"""Characters at the start of a turn, within which counsel gives their name."""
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


def asks_leave(dossier: Dossier, lexicon: Lexicon, text: str) -> bool:
    """Whether it seeks the court's permission and, courtesies aside, does nothing else."""
    spoken = _beyond_courtesies(dossier, lexicon, text)
    return bool(spoken) and all(lexicon.find("leave", sentence) for sentence in spoken)


def petitions(dossier: Dossier, lexicon: Lexicon, text: str) -> bool:
    """Whether it asks something of the court, and goes on to put nothing to the witness or in their hand."""
    first, *rest = _beyond_courtesies(dossier, lexicon, text) or [""]
    questioning = lexicon.find("label", plain(text)) or any(lexicon.find("put_to_witness", each) for each in rest)
    return bool(lexicon.find("petition", first)) and not questioning


def _beyond_courtesies(dossier: Dossier, lexicon: Lexicon, text: str) -> list[str]:
    return [plain(each) for each in sentences(text) if not small_talk(dossier, lexicon, each)]


def introduced(view: CounselView, lexicon: Lexicon, text: str) -> str | None:
    """The name that counsel gives as their own, on first rising or in so many words."""
    dossier = view.dossier
    others = [each.name for each in dossier.parties.values()] + [each.name for each in dossier.witnesses.values()]
    others += [each.name for each in dossier.heading.bench]
    rising = sum(turn.side == view.side and turn.author.is_person for turn in view.record.turns) < 2
    for found in lexicon.find_all("introducing", normalised(text)[:OPENING_WORDS]):
        given = (found.groupdict().get("given") or "").rstrip(".")
        name = (given.title() if given.islower() else given) or (found["name"] if rising else "")
        like_one = not lexicon.chinese or name[:1] in lexicon.words("surnames")
        if name and like_one and not view.task.as_party and not any(name in each or each in name for each in others):
            return name
    return None


def improprieties(view: CounselView, lexicon: Lexicon, text: str) -> Iterator[Fault]:
    for kind in ("instruction", "flattery"):
        found = (each for each in sentences(text) if lexicon.find(kind, plain(each)))
        # Counsel may flatter a witness.
        if kind == "flattery" and view.task.act == "examine":
            found = (each for each in found if lexicon.find("to_bench", plain(each)))
        if sentence := next(found, None):
            yield Fault(kind=kind, words=sentence)


def repeats(view: CounselView, text: str) -> bool:
    """Whether the sentences that make a turn's points have all been said in this speech already."""
    if size(content_words(text)) < 5:
        return False
    own = (turn for turn in view.record.turns[-60:] if turn.side == view.side and turn.task == view.cue.task)
    return any(overlap(text, turn.text) > 0.92 for turn in own if any(move.kind != "rest" for move in turn.moves))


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
