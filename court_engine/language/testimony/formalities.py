"""Questions that no passage answers: who the witness is, whom they know, their record, and the exhibit in hand."""

from court_engine.language.content_words import content_words, share
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.facts import OWN, Fact, by_name, facts_of
from court_engine.language.testimony.knowledge import Knowledge, Named, Reply
from court_engine.language.testimony.tables import pattern, table
from court_engine.language.testimony.wording import Wording
from moot_base.text.sentences import plain

SENTENCES_READ = 3


def formality(knowledge: Knowledge, asked: Asked, meaning: Meaning, wording: Wording) -> Reply | None:
    return (
        _exhibit(knowledge, asked, meaning, wording)
        or _which_line(knowledge, asked, wording)
        or _no_conviction(knowledge, asked, wording)
        or _self(knowledge, asked, wording)
        or _acquaintance(knowledge, asked, wording)
    )


def _has(knowledge: Knowledge, key: str, text: str) -> bool:
    return bool(pattern(knowledge.language, key).search(text))


def _self(knowledge: Knowledge, asked: Asked, wording: Wording) -> Reply | None:
    both = _has(knowledge, "hear.introduction", asked.words)
    if asked.kind != "open" and not both:
        return None
    facts = facts_of(knowledge)
    name, *role = (fact for fact in facts if fact.kind == "self")
    said = [name] if both or _has(knowledge, "hear.name", asked.words) else []
    if both or _has(knowledge, "hear.job", asked.words):
        opening = [fact for fact in facts if fact.kind in OWN][:4]
        told = [fact for fact in opening if _has(knowledge, "papers.job", fact.text)][:1]
        first = [fact for fact in opening if knowledge.me.name not in fact.text][:1]
        said += told or (first if first and _has(knowledge, "papers.no_job", knowledge.role) else role)
    return wording.telling("tells", "", *said) if said else None


def _acquaintance(knowledge: Knowledge, asked: Asked, wording: Wording) -> Reply | None:
    """ "How do you know the defendant?" A statement says so outright, or else when it first names them."""
    language = knowledge.language
    found = "hear.acquaintance" in table(language) and pattern(language, "hear.acquaintance").search(asked.words)
    if not found:
        return None
    called = pattern(language, "hear.title", r"^{}\.? ").sub("", by_name(found[found.lastgroup or 0], knowledge.others))
    meant = [each for each in knowledge.others if set(called.lower().split()) <= set(each.name.lower().split())]
    parts = content_words(meant[0].name) - content_words(knowledge.me.name) if meant else frozenset()
    naming = (each for each in facts_of(knowledge) if each.kind in OWN and parts & each.terms)
    ours = [each for each in naming if _has(knowledge, "papers.speaker", each.text)]
    ours.sort(key=lambda each: not _has(knowledge, "papers.acquainted", each.text))
    return wording.telling("tells", "", ours[0]) if ours else None


def _which_line(knowledge: Knowledge, asked: Asked, wording: Wording) -> Reply | None:
    """Counsel says that the statement differs, and not where."""
    differs = pattern(knowledge.language, "hear.differs")
    if not (_has(knowledge, "hear.own_paper", asked.words) and differs.search(asked.words)):
        return None
    subject = content_words(differs.sub(" ", asked.words))
    if subject - content_words(table(knowledge.language)["papers.signing"][0]):
        return None
    return Reply(wording.say("which_line"), "evades")


def _no_conviction(knowledge: Knowledge, asked: Asked, wording: Wording) -> Reply | None:
    """Nobody forgets a conviction, so a witness whose papers tell of none has none."""
    words = lexicon(knowledge.language)
    if asked.kind != "closed" or not words.find("stake.conviction", plain(asked.words)):
        return None
    if any(_has(knowledge, "papers.convicted", fact.text) for fact in facts_of(knowledge)):
        return None
    return Reply(wording.yes(), "agrees") if asked.negative else Reply(wording.no(), "disagrees")


def _exhibit(knowledge: Knowledge, asked: Asked, meaning: Meaning, wording: Wording) -> Reply | None:
    exhibit = knowledge.exhibits.get(knowledge.in_hand or "")
    if not exhibit:
        return None
    facts = facts_of(knowledge)
    lines = [
        each for each in facts if each.passage and each.kind == "exhibit" and each.passage.source == knowledge.in_hand
    ]
    its_names = content_words(
        " ".join((exhibit.name, *exhibit.aliases, table(knowledge.language)["papers.handling"][0]))
    )
    sought = content_words(asked.words) - its_names
    if lines and _has(knowledge, "hear.read", asked.words):
        if sought & frozenset().union(*(line.terms for line in lines)):
            near = meaning.nearness(asked.words, [line.text for line in lines])
            lines = [max(zip(near, lines, strict=True), key=lambda each: each[0] + share(sought, each[1].terms))[1]]
        return wording.telling("tells", "", *lines[:SENTENCES_READ])
    if (
        _has(knowledge, "hear.identify", asked.words)
        and share(content_words(asked.words), sought) < 0.2
        and not asked.negative
    ):
        return _identified(exhibit, facts, asked, wording)
    return None


def _identified(exhibit: Named, facts: tuple[Fact, ...], asked: Asked, wording: Wording) -> Reply:
    label = exhibit.aliases[0] if exhibit.aliases else ""
    own = [fact for fact in facts if label and fact.kind in OWN and label in fact.text][:1]
    title = exhibit.name[:1].lower() + exhibit.name[1:] if exhibit.name[1:].islower() else exhibit.name
    named = "" if own else wording.say("exhibit" if label else "exhibit_unlabelled", label=label, title=title)
    if asked.kind == "closed":
        return wording.telling("agrees", wording.joined(wording.yes(), named), *own)
    return wording.telling("tells", named, *own)
