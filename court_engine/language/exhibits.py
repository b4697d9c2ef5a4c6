"""Reads offers of exhibits, and the positions that the other side takes on them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from court_engine.case.model import Paper
from court_engine.hearing import moves as m
from court_engine.hearing.view import CounselView
from court_engine.language.content_words import overlap
from court_engine.language.flaws import GROUNDS
from court_engine.language.lexicon import Lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import exhibits_named, things_in
from court_engine.language.particulars import compare
from court_engine.procedure.grounds import Ground
from court_engine.procedure.phrasing import excerpt
from moot_base.text.sentences import plain, sentences

DESCRIBED, CLEAR_LEAD = 0.33, 0.04
QUALITIES: tuple[Ground, ...] = ("authenticity", "lawfulness", "relevance")
QUALITY_NAMES = ("真实性", "合法性", "关联性", "证明力", "证明目的", "证明对象", "证明内容")
_BEFORE_AN_ITEM = re.compile(r"\W*(?:and |[原被]告|[控辩我]方|另外?|还有|第?[一二三四五六七八九\d][份组个]?是?\W*)?")


def read_offers(view: CounselView, lexicon: Lexicon, meaning: Meaning, text: str) -> list[m.Offer]:
    """When presenting evidence, to name an exhibit is to offer it. At other times the offer must be express."""
    own = view.file.exhibits
    presenting = view.task.act in {"present", "call"}
    papers = [exhibit.paper for exhibit in own.values()]
    offers: dict[str, m.Offer] = {}
    unnamed = None
    for sentence in (each for whole in sentences(text) for each in _separate_offers(lexicon, whole)):
        said = plain(sentence)
        express = bool(lexicon.find("offer", said))
        if lexicon.find("withheld", said) or not (express or presenting) or lexicon.find("asking", said):
            continue
        if express:
            # What follows "to show" is the purpose, and an exhibit named there is only a comparison.
            listed = (
                lexicon.split("purpose", said)[0] if lexicon.find("offer", lexicon.split("purpose", said)[0]) else said
            )
            named = [*_listed(view, lexicon, meaning, listed, papers), *_in_turn(lexicon, said, papers)]
            named += _described_in_turn(view, lexicon, meaning, said, papers) if lexicon.chinese else []
        else:
            mentions = exhibits_named(lexicon, said, papers)
            labelled = [mention.id for mention in mentions if mention.by_label]
            named = labelled or [mention.id for mention in mentions if lexicon.chinese and not offers]
        for name in named:
            offers.setdefault(name, m.Offer(exhibit=name, words=sentence))
        unnamed = unnamed or (sentence if express and not named and not lexicon.find("label", said) else None)
    if (
        unnamed
        and not offers
        and (meant := _described(view, lexicon, meaning, unnamed, papers) or _just_shown(view, lexicon, text, papers))
    ):
        return [m.Offer(exhibit=meant, words=unnamed)]
    return list(offers.values())


def _separate_offers(lexicon: Lexicon, sentence: str) -> list[str]:
    """ "出示照片，证明…；出示发票，证明…" is two offers, each with its own purpose."""
    parts = re.split("(?<=[;；])", sentence)
    return [each.strip() for each in parts] if all(lexicon.find("offer", plain(x)) for x in parts) else [sentence]


def _listed(view: CounselView, lexicon: Lexicon, meaning: Meaning, said: str, papers: list[Paper]) -> list[str]:
    """Each item of "Exhibit 1, the invoice and her March email", by its number, else its name, else its description."""
    named = [mention.id for mention in exhibits_named(lexicon, said, papers) if mention.by_label]
    items = lexicon.split("listing", said)
    for item in items:
        words = " ".join(lexicon.split("offer", item))
        mentions = [mention.id for mention in exhibits_named(lexicon, words or item, papers)]
        mentions = mentions or [mention.id for mention in exhibits_named(lexicon, item, papers) if mention.start > 8]
        if not lexicon.find("label", item):
            described = _described(view, lexicon, meaning, item, papers) if len(items) > 1 else None
            named += mentions or ([described] if described else [])
    return named


def _in_turn(lexicon: Lexicon, said: str, papers: list[Paper]) -> Iterator[str]:
    """The later items of "Exhibit 1, to show the price; Exhibit 2, to show delivery", where each has its purpose."""
    between = lexicon.split("purpose", said)[1:-1]
    for part in [*(each for passage in between for each in passage.split(",")[1:]), *said.split(";")[1:]]:
        for mention in exhibits_named(lexicon, part, papers)[:1]:
            # In "保洁记录表，证明…" the purpose shows that the name heads an item.
            heads = mention.by_label or (lexicon.chinese and lexicon.find("purpose", part))
            if heads and _BEFORE_AN_ITEM.fullmatch(part[: mention.start]):
                yield mention.id


def _described_in_turn(
    view: CounselView, lexicon: Lexicon, meaning: Meaning, said: str, papers: list[Paper]
) -> list[str]:
    """The items of "一是合同，证明…；二是快递记录，证明…" that are not called by their titles."""
    items = [each for each in said.split(";")[1:] if len(lexicon.split("purpose", each)) > 1]
    unnamed = (x for x in items if not exhibits_named(lexicon, lexicon.split("purpose", x)[0], papers))
    return list(filter(None, (_described(view, lexicon, meaning, each, papers) for each in unnamed)))


def _described(view: CounselView, lexicon: Lexicon, meaning: Meaning, words: str, papers: list[Paper]) -> str | None:
    own, said = view.file.exhibits, lexicon.without("offer", words)
    return _nearest(meaning, said, {x.id: (x.title, *x.aliases, own[x.id].purpose, excerpt(x.text)) for x in papers})


def _nearest(meaning: Meaning, said: str, described: Mapping[str, Sequence[str]]) -> str | None:
    """The one thing that these words plainly describe."""
    scores = {
        name: (max(meaning.nearness(said, texts)) + overlap(said, " ".join(texts))) / 2
        for name, texts in described.items()
    }
    best, rival, *_ = [*sorted(scores.values(), reverse=True), 0, 0]
    return max(scores, key=lambda name: scores[name]) if best >= DESCRIBED and best - rival >= CLEAR_LEAD else None


def _just_shown(view: CounselView, lexicon: Lexicon, text: str, papers: list[Paper]) -> str | None:
    """ "We offer it", after the witness has identified it."""
    pointed = view.task.act == "examine" and lexicon.find("anaphor", plain(text))
    for said in (text, *(turn.text for turn in reversed(view.record.turns[-4:]))) if pointed else ():
        if mentions := [each for each in exhibits_named(lexicon, plain(said), papers) if each.by_label]:
            return mentions[-1].id
    return None


def read_challenges(view: CounselView, lexicon: Lexicon, meaning: Meaning, text: str) -> list[m.Challenge | m.Accept]:
    """What is said without naming an exhibit applies to the last one named or, at first, to all that are on offer."""
    pending = [t.paper for t in view.record.ledger.awaiting("offered") if t.paper.side != view.side]
    others = [each.paper for each in view.file.theirs.values() if each.paper not in pending]
    passages: list[tuple[list[str], list[str], list[str]]] = []
    subjects = on_offer = [paper.id for paper in pending]
    for sentence in sentences(text):
        for clause in lexicon.split("turning", plain(sentence)):
            for part in lexicon.split("pause", clause) if lexicon.chinese else [clause]:
                mentions = exhibits_named(lexicon, part, [*pending, *others])
                labelled = [mention for mention in mentions if mention.by_label]
                # An exhibit that is named only in giving reasons is not a new subject.
                named = [mention.id for mention in labelled or [each for each in mentions if each.start <= 6]]
                if not named and plain(sentence).startswith(part):
                    named = _by_its_figure(part, pending) or _by_its_kind(part, pending)
                elif lexicon.chinese and not labelled and lexicon.find("listing", part[:6]):
                    named = list(dict.fromkeys([*_by_its_kind(part, pending), *named]))
                if not passages or (named and named != subjects):
                    subjects = named or subjects
                    passages.append((subjects, [], []))
                passages[-1][1].append(part)
                passages[-1][2].append(sentence)
    moves: list[m.Challenge | m.Accept] = []
    for subjects, parts, spoken in passages:
        start = text.index(spoken[0])
        words = text[start : text.index(spoken[-1], start) + len(spoken[-1])]
        for exhibit in (each for each in subjects if each in on_offer):
            grounds, content = _grounds(view, lexicon, meaning, exhibit, parts)
            moves += [m.Challenge(exhibit=exhibit, ground=ground, words=words) for ground in grounds]
            moves += [m.Accept(exhibit=exhibit, words=words)] if content and not grounds else []
    challenged = {move.exhibit for move in moves if move.kind == "challenge"}
    return [move for move in moves if move.kind == "challenge" or move.exhibit not in challenged]


def _by_its_figure(words: str, papers: list[Paper]) -> list[str]:
    """ "八万元回单" is the paper whose title has that sum, whatever else the title calls it."""
    return [each.id for each in papers if any(x.kind == "money" for x, _ in compare(words, each.title).matched)]


def _by_its_kind(words: str, papers: list[Paper]) -> list[str]:
    """A sentence that opens with 发票 is about the 维修发票 that is on offer, or the 合同及发票."""

    def opens_with(thing: str) -> bool:
        return thing[-2:] in words[:6] or (words.startswith(thing[:2]) and not re.match(r"[原被]告|\d", thing))

    return [each.id for each in papers if any(map(opens_with, things_in(each.title)))]


def _grounds(
    view: CounselView, lexicon: Lexicon, meaning: Meaning, exhibit: str, parts: list[str]
) -> tuple[list[Ground], bool]:
    """The grounds that a passage takes, and whether it says anywhere that it is content."""
    allowed = view.dossier.procedure.exhibit_grounds
    stated: list[str] = []
    implied: list[str] = []
    granted: list[str] = []
    waiting: list[str] = []
    content = opposed = False
    for part in parts:
        named = [*(QUALITIES if lexicon.find("qualities", part) else ()), *lexicon.named("ground", part)]
        against, easy = lexicon.find("opposing", part), lexicon.find("content", part)
        if against and easy and easy.end() <= against.start():
            granted += lexicon.named("ground", part[: easy.end()])
            named = lexicon.named("ground", part[easy.end() :]) or named
        if against:
            stated += [*waiting, *named]
            opposed, waiting = True, []
        elif easy:
            granted += [*waiting, *named]
            content, waiting = True, []
        elif lexicon.chinese and (lexicon.find("qualities", part) or part.endswith(QUALITY_NAMES)):
            # "真实性、合法性，我方均不认可": the qualities wait for the verdict that follows them.
            waiting += named
        else:
            implied += named
    # Nobody speaks of what a paper is offered to prove, and then says no more, in order to agree.
    implied += [each for each in waiting if each == "weight"]
    grounds: list[str] = [
        ground for ground in dict.fromkeys([*stated, *implied]) if ground in allowed and ground not in granted
    ]
    if not grounds and (opposed or not content or len(parts) > 1):
        grounds = [ground for ground in _known_defect(view, meaning, exhibit, " ".join(parts)) if ground not in granted]
    if not grounds and (opposed or not content):
        flaws = (GROUNDS[kind] for kind in lexicon.named("flaw", " ".join(parts)))
        grounds = [each for kinds in flaws for each in [x for x in kinds if x in allowed][:1] if each not in granted]
    if not grounds and opposed and "weight" in allowed:
        grounds = ["weight"]
    return cast(list[Ground], grounds), content


def _known_defect(view: CounselView, meaning: Meaning, exhibit: str, passage: str) -> list[str]:
    """Counsel may describe a flaw without naming its ground."""
    defects: dict[str, list[str]] = {}
    for each in view.file.theirs[exhibit].defects:
        defects.setdefault(each.ground, []).extend(sentences(f"{each.speech}\n{each.reason}"))
    ground = _nearest(meaning, passage, {name: texts for name, texts in defects.items() if texts})
    return [ground] if ground else []
