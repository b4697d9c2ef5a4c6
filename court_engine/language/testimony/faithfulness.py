"""Checks a chat model's reply against the witness's papers before it is spoken.

A capable model paraphrases freely and infers better than the reading models do, so only plain faults are stopped.
"""

from dataclasses import dataclass, replace

from court_engine.language.content_words import content_words, negated, overlap, share, size
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import compare, names, particulars
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.facts import OWN, Fact, facts_of
from court_engine.language.testimony.formalities import formality
from court_engine.language.testimony.knowledge import Knowledge, Reply, Stance
from court_engine.language.testimony.lapses import disclaims, forgotten
from court_engine.language.testimony.own_papers import OwnPapers
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.search import Search
from court_engine.language.testimony.tables import pattern, table
from court_engine.language.testimony.weighing import weighed
from court_engine.language.testimony.wording import Wording, ids
from moot_base.text.sentences import sentences

UNLIKELY = 0.08
"""A yes, a no or an "I don't know" that the papers give less chance than this is stopped."""
NEW_WORDS, NEW_SHARE = 2, 0.5
"""A sentence with this many words that the papers lack, making this much of it, must be borne out."""
BORNE_OUT = 0.2
SENTENCES_JUDGED = 2
OUTRIGHT = 0.9


@dataclass(frozen=True)
class Fault:
    why: str
    """In words for the model that wrote the reply."""
    stance: Stance
    """One that the papers allow."""
    passages: tuple[str, ...] = ()
    """Those that an answer with that stance rests on."""


def stance_heard(knowledge: Knowledge, question: str, reply: Reply, meaning: Meaning) -> Stance:
    """The reply's own stance, unless its words outright take another: small models label "I didn't see it" a yes."""
    asked, language = heard(knowledge, question), knowledge.language
    if asked.kind != "closed" or asked.negative or OwnPapers(knowledge, question, meaning).reply():
        return reply.stance
    if pattern(language, "hear.assent").match(reply.text):
        return "agrees"
    if reply.stance == "evades" or (reply.stance != "agrees" and negated(reply.text)):
        return reply.stance
    if pattern(language, "papers.ignorance").search(reply.text) and not overlap(asked.claim, reply.text):
        return "does_not_know"
    judged = meaning.judge([(reply.text, asked.claim)])[0]
    if judged.supports >= OUTRIGHT:
        return "agrees"
    return "disagrees" if reply.stance == "agrees" and judged.contradicts >= OUTRIGHT else reply.stance


def unfaithful(knowledge: Knowledge, question: str, reply: Reply, meaning: Meaning) -> Fault | None:
    """Why the reply may not be spoken, or None if it may."""
    if fault := _wrong_stance(knowledge, question, reply, meaning):
        return fault
    known, text = _all_known(knowledge), reply.text
    why = _invented_particular(known, question, text) or _invented_event(knowledge, known, question, text, meaning)
    return Fault(why, reply.stance, reply.passages) if why else None


def _all_known(knowledge: Knowledge) -> list[str]:
    named = (knowledge.me, *knowledge.others, *knowledge.exhibits.values())
    return [
        *(fact.text for fact in facts_of(knowledge)),
        *(name for each in named for name in (each.name, *each.aliases)),
        *(each.answer for each in knowledge.earlier),
    ]


def _invented_particular(known: list[str], question: str, text: str) -> str | None:
    said = " ".join((*known, question)).lower()
    language = "zh" if not text.isascii() and any("\u3400" <= each <= "\u9fff" for each in text) else "en"
    titles = pattern(language, "hear.courtesy")
    for name in names(text):
        bare = titles.sub("", name).lower()
        if bare and bare not in said and not (language == "zh" and share(frozenset(bare), frozenset(said)) > 0.6):
            return f'Your papers name no "{name}". Use only the names in them.'
    figures = compare(text, *known, question)
    sums = [each for line in (*known, question) for each in particulars(line)]
    for figure in (*figures.missing, *(own for own, _ in figures.clashing)):
        worked_out = any(
            figure.low <= abs(one.low + sign * other.low) * (figure.unit if one.kind == "year" else 1) <= figure.high
            for one in sums
            for other in sums
            for sign in (1, -1)
            if one is not other
            and one.kind == other.kind
            and (one.kind, figure.kind) in (("money", "money"), ("year", "duration"))
        )
        if not worked_out and not (figure.high <= 2 * figure.unit and figure.kind in ("count", "duration")):
            return f'Your papers do not give "{figure.words}". Use only the figures and dates in them.'
    return None


def _wrong_stance(knowledge: Knowledge, question: str, reply: Reply, meaning: Meaning) -> Fault | None:
    asked = heard(knowledge, question)
    if OwnPapers(knowledge, question, meaning).reply():
        return None
    if asked.kind == "confirm" or formality(knowledge, asked, meaning, Wording(knowledge, asked)):
        return None
    if reply.stance == "does_not_know":
        return _known_after_all(Search(knowledge, asked, meaning))
    if asked.kind != "closed":
        return None
    if (stance := reply.stance) not in ("agrees", "disagrees"):
        return None
    search = Search(knowledge, asked, meaning)
    verdict = weighed(search)
    if meaning.source == "words" and verdict.stance == "tells":
        return None
    parroted = (stance, verdict.stance) == ("agrees", "does_not_know") and _parrots(search, reply)
    if verdict.chances[stance] >= UNLIKELY and not parroted:
        return None
    # The reading models overlook many a small difference. So a no that cites its ground yields only to the same words.
    if stance == "disagrees" and not asked.negative and reply.passages and verdict.chances["agrees"] < 1:
        return None
    if verdict.stance in ("agrees", "disagrees"):
        return _said_otherwise("Your papers say otherwise", verdict.basis.fact, verdict.stance)
    if stance == "agrees" and verdict.stance == "does_not_know" and not _may_be_so(knowledge, search, reply, meaning):
        return Fault("Your papers do not say that, so do not agree to it.", "does_not_know")
    return None


def _parrots(search: Search, reply: Reply) -> bool:
    """Whether the reply says back what is new in the question, and gives nothing from the passages that it cites."""
    new, cited = search.unheard_of(), (x.text for x in search.knowledge.passages if x.id in reply.passages)
    repeats = not search.asked.negative and size(new) >= NEW_WORDS and bool(new & content_words(reply.text))
    return repeats and all(overlap(each, reply.text) < NEW_SHARE for each in cited)


def _known_after_all(search: Search) -> Fault | None:
    """A model has its own words before it, so it is held to them as a person is who claims to have forgotten them."""
    closed = search.asked.kind == "closed"
    fact = forgotten(search, once_known=closed)
    if fact is None or fact.kind not in OWN or disclaims(search, fact.text):
        return None
    stance = weighed(search).stance if closed else "tells"
    # The reading models take many an unheard-of event for a contradiction, and a witness may fairly not recall one.
    if stance == "disagrees" and size(search.unheard_of()) >= NEW_WORDS:
        return None
    return _said_otherwise("You do know. Your papers say", fact, "tells" if stance == "does_not_know" else stance)


def _said_otherwise(lead: str, fact: Fact, stance: Stance) -> Fault:
    return Fault(f'{lead}: "{fact.text}" Answer as they do, and cite the passage.', stance, ids(fact))


def _may_be_so(knowledge: Knowledge, search: Search, reply: Reply, meaning: Meaning) -> bool:
    """Whether the passages that the reply cites could be what the question puts in other words."""
    cited = " ".join(each.text for each in knowledge.passages if each.id in reply.passages)
    put = search.asked.claim
    if meaning.source == "words":
        return size(search.unheard_of()) <= NEW_WORDS or bool(content_words(put) & content_words(cited))
    return bool(cited) and meaning.judge([(cited, put)])[0].supports >= BORNE_OUT


def _invented_event(knowledge: Knowledge, known: list[str], question: str, text: str, meaning: Meaning) -> str | None:
    language = knowledge.language
    familiar = content_words(table(language)["papers.manner"][0]).union(*map(content_words, (*known, question)))
    strange = [
        sentence
        for sentence in sentences(text)
        if size(content_words(sentence) - familiar) >= NEW_WORDS * (2 if meaning.source == "words" else 1)
        and share(content_words(sentence), familiar) <= 1 - NEW_SHARE
        and not negated(sentence)
    ]
    for sentence in strange[:SENTENCES_JUDGED]:
        search = Search(replace(knowledge, earlier=()), Asked("closed", sentence, sentence, setting=question), meaning)
        if meaning.judge([(search.premise(search.ranked[:3]), sentence)])[0].supports < BORNE_OUT:
            return f'Your papers do not say "{sentence}" Leave it out, and add nothing of your own.'
    return None
