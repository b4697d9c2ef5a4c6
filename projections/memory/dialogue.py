"""The memory of a consultation. It is folded from what was said, so a fork or a restart needs no upkeep.

What the user says is kept sentence by sentence. A correction is written into the sentence that it corrects, so that the
rest of that sentence survives, and whatever repeated the wrong words is no longer recalled.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal

from moot_base.frozen import Frozen
from moot_base.text.sentences import prose_spans
from moot_base.text.tokens import Tokenise
from projections.memory.memories import CORRECTING, LEAST_LIKENESS, PRIORITY, Memory, kind_of, terms_of
from projections.memory.quantities import Quantity, quantities
from projections.memory.recall import Recalled, tokens_in, within
from projections.memory.seats import pieces

USER, CONSULTANT = "user", "consultant"
CORRECTED = 1.1
"""The priority of a corrected statement, which is recalled whatever is asked."""
_ASKING = re.compile(r"[?？]\W*$|^(?:what|how|which|who|when|why|whether)\b|[吗呢]\W*$|怎么|如何|能否|是否|请问", re.I)
_AMENDING = re.compile(
    r"^\W*(?:actually|sorry|in fact|no,|wait|oops|update|不对|其实|抱歉|不好意思)|\b(?:should (?:have said|be|read)"
    r"|my mistake|I made a mistake|turns out)\b|应该?[是为]|实际上?[是为]|改[为成]|纠正|有误|弄错",
    re.IGNORECASE,
)
_DENIAL = r"(?:\bnot|n't|\brather than|\binstead of|不是|而非|并非)"
_DENIED = re.compile(rf"{_DENIAL}\s*(?:(?:on|in|for|at|to|from) |在)?$", re.IGNORECASE)
_DENIED_WORDS = re.compile(rf"{_DENIAL}\s*((?:(?!而是| but )[^,.;，。；]){{1,40}})", re.IGNORECASE)
_ADDING = re.compile(r"\b(?:also|another|again|second|further|too)\b|[又还另再]|第二", re.IGNORECASE)
_IDLE = frozenset({"the", "was", "were", "not", "and", "but", "that", "this", "for", "had", "has", "actual", "sorri"})
_CLAUSE = re.compile(r"(?<=[，；;])|(?<=,)(?=\s)|(?=\sand\s)")


class Said(Frozen):
    """A stretch of one of the user's questions."""

    turn: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Entry:
    """Something said in a turn or, with the id of a `memory`, something done to that memory."""

    act: Literal["asked", "answered", "corrected", "forgot"]
    turn: int
    text: str = ""
    memory: str = ""
    span: Said | None = None


def user_sentences(entries: Sequence[Entry]) -> dict[str, Said]:
    """By the id of its memory. Words that were corrected or forgotten together stay together."""
    found: dict[str, Said] = {}
    amended = [each.span for each in entries if each.span]
    for entry in (each for each in entries if each.act == "asked"):
        whole = [each for each in amended if each.turn == entry.turn]
        cuts = {0, *(end for _, end in prose_spans(entry.text, semicolons=True))}
        cuts = {at for at in cuts if not any(each.start < at < each.end for each in whole)}
        cuts |= {at for each in whole for at in (each.start, each.end)}
        texts, end = (piece for a, b in pairwise(sorted(cuts)) for piece in pieces(entry.text[a:b])), 0
        for part, text in enumerate(texts, 1):
            start = entry.text.index(text, end)
            end = start + len(text)
            found[f"{entry.turn + 1}.{part}"] = Said(turn=entry.turn, start=start, end=end)
    return found


def is_question(text: str) -> bool:
    return bool(_ASKING.search(text))


def memories_of(entries: Sequence[Entry], tokenise: Tokenise) -> list[Memory]:
    """Those that may be recalled, oldest first."""
    memories: dict[str, Memory] = {}
    names = {span: name for name, span in user_sentences(entries).items()}
    spans = {turn: list(said) for turn, said in groupby(names, lambda each: each.turn)}
    for entry in entries:
        if entry.act in ("corrected", "forgot"):
            if (name := names.get(entry.span, "") if entry.span else entry.memory) in memories:
                _rewrite(memories, name, entry.text)
            continue
        speaker, announced = USER if entry.act == "asked" else CONSULTANT, False
        sentences = (entry.text[each.start : each.end] for each in spans.get(entry.turn, ()))
        for part, text in enumerate(sentences if speaker == USER else pieces(entry.text), 1):
            kind = kind_of(text) if speaker == USER else "fact"
            priority = PRIORITY[kind]
            if speaker == USER and (announced or CORRECTING.search(text) or _AMENDING.search(text)):
                certain = announced or bool(CORRECTING.search(text))
                announced = certain and not (announced or quantities(text)) and len(_topic(text, tokenise)) < 2
                if not announced and _correct(memories, text, tokenise, certain=certain):
                    continue
                priority = CORRECTED if certain and not announced else priority
            name = f"{entry.turn + 1}{'.' if speaker == USER else 'a'}{part}"
            memories[name] = Memory(name, text, speaker, kind, entry.turn, str(entry.turn), priority=priority)
    return list(memories.values())


def recall(ranked: Sequence[Recalled], last_turn: int, budget: int) -> list[Memory]:
    """Corrections, then the user's own statements, the last exchange, and whatever else bears on the question."""
    shares = (
        (
            0.25,
            sorted((each for each in ranked if each.memory.priority >= CORRECTED), key=lambda each: -each.memory.at),
        ),
        (0.45, [each for each in ranked if each.memory.speaker == USER and not is_question(each.memory.text)]),
        (0.8, [each for each in ranked if each.memory.at == last_turn]),
        (1.0, ranked),
    )
    chosen: dict[str, Memory] = {}
    for share, candidates in shares:
        room = int(budget * share) - sum(tokens_in(each.text) + 8 for each in chosen.values())
        fitting = within([each for each in candidates if each.memory.id not in chosen], room)
        chosen |= {each.memory.id: each.memory for each in fitting}
    return sorted(chosen.values(), key=lambda each: (each.at, each.speaker != USER, len(each.id), each.id))


def _correct(memories: dict[str, Memory], correction: str, tokenise: Tokenise, *, certain: bool) -> bool:
    """Mends what the correction is about, and says whether nothing is left of it to remember.

    "Actually" may as well begin a new fact, so unless the correction is `certain` it must plainly be about an old one.
    """
    said = _topic(correction, tokenise)
    own = [each for each in memories.values() if each.speaker == USER]
    spread = Counter(term for each in own for term in said & _topic(each.text, tokenise))

    def likeness(text: str) -> float:
        return sum(1 / max(1, spread[term]) for term in said & _topic(text, tokenise)) / max(1, len(said))

    stated = quantities(correction)
    denied = [each for each in stated if _DENIED.search(correction[: each.start])]
    given, placed = [each for each in stated if each not in denied], 0
    if _ADDING.search(correction) and not (certain or denied):
        return False
    for new in given:
        wrong = [each for each in denied if _same_kind(each, new)]
        holders = [
            (likeness(_clause_at(memory.text, old.start)) + likeness(memory.text), memory.at, memory.id, old)
            for memory in (memories[each.id] for each in own if each.id in memories)
            for old in quantities(memory.text)
            if (any(set(each.figures) <= set(old.figures) for each in wrong) if wrong else _same_kind(old, new))
        ]
        fit, _, name, old = max(holders, default=(0.0, 0, "", new))
        if holders and (wrong or fit >= LEAST_LIKENESS or (certain and (fit or len(holders) == 1))):
            text, part = memories[name].text, next((each.text for each in wrong if each.text in old.text), old.text)
            _rewrite(memories, name, text[: old.start] + old.text.replace(part, _fitted(new, part)) + text[old.end :])
            placed += 1
    if placed or is_question(correction):
        return placed == len(given) and not is_question(correction)
    named = [words.strip() for words in _DENIED_WORDS.findall(correction)]

    def fitness(text: str) -> float:
        return likeness(text) + LEAST_LIKENESS * any(words in text for words in named if words)

    target = max(reversed(own), key=lambda each: fitness(each.text), default=None)
    if target is None or fitness(target.text) < LEAST_LIKENESS * (1 if certain else 2):
        return False
    clauses = _CLAUSE.split(target.text)
    # A clause with figures of its own is kept: the correction, which stands after it, says what in it was wrong.
    if not quantities(wrong_clause := max(clauses, key=fitness)):
        clauses.remove(wrong_clause)
    _rewrite(memories, target.id, f"{''.join(clauses).strip()} {correction}".strip(), [each for each in named if each])
    return True


def _topic(text: str, tokenise: Tokenise) -> set[str]:
    """The words that say what a sentence is about."""
    words = re.sub(r"\d", "", _AMENDING.sub(" ", CORRECTING.sub(lambda cue: cue[0] * ("," in cue[0]), text)))
    return {term for term in terms_of(words, tokenise) if len(term) > (2 if term.isascii() else 1)} - _IDLE


def _same_kind(one: Quantity, other: Quantity) -> bool:
    return one.kind == other.kind or {one.kind, other.kind} == {"sum", "number"}


def _fitted(new: Quantity, old: str) -> str:
    """A day given without its year keeps the year that it had."""
    year = re.search(r"^\d{4}年|,? \d{4}$", old)
    if new.kind != "date" or not year or re.search(r"\d{4}", new.text):
        return new.text
    return year[0] + new.text if year.start() == 0 else new.text + year[0]


def _clause_at(text: str, at: int) -> str:
    return _CLAUSE.split(text[:at])[-1] + _CLAUSE.split(text[at:])[0]


def _rewrite(memories: dict[str, Memory], name: str, text: str, wrong_words: Sequence[str] = ()) -> None:
    """With no text, the memory is forgotten."""
    old = memories[name]
    if text:
        memories[name] = replace(old, text=text, priority=CORRECTED)
    else:
        del memories[name]
    if old.speaker == USER:
        for stale in list(_resting_on(memories.values(), old, text, wrong_words)):
            del memories[stale]


def _resting_on(memories: Iterable[Memory], old: Memory, new: str, wrong_words: Sequence[str]) -> Iterator[str]:
    """The answer to the statement, and any later answer or question that repeats what was wrong in it."""
    gone = {each.figures for each in quantities(old.text)} - {each.figures for each in quantities(new)}
    repeating = [
        each
        for each in memories
        if each.id != old.id
        and each.at >= old.at
        and (each.speaker == CONSULTANT or is_question(each.text))
        and (
            gone & {held.figures for held in quantities(each.text)} or any(words in each.text for words in wrong_words)
        )
    ]
    # A sum worked out from the wrong figure is wrong too, so the whole of such an answer goes.
    turns = {old.at, *(each.at for each in repeating if each.speaker == CONSULTANT)}
    yield from (each.id for each in memories if each in repeating or (each.speaker == CONSULTANT and each.at in turns))
