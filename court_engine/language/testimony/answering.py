"""Answers one question from what the witness knows.

The question is read as a claim in the witness's voice (`reading`), the nearest sentences of their papers are found
(`search`) and weighed against it (`weighing`), and the reply is a direct answer followed by the papers' own sentence.
An open question gets the sentence alone (`telling`). So a witness can choose the wrong sentence, but cannot invent one.
"""

import re
from dataclasses import replace

from court_engine.language.content_words import content_words, share, size
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import compare
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.denials import is_of_another_thing, is_stated, is_unremembered
from court_engine.language.testimony.facts import OWN, Fact, same_paragraph
from court_engine.language.testimony.formalities import formality
from court_engine.language.testimony.knowledge import Knowledge, Reply
from court_engine.language.testimony.own_papers import OwnPapers
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.search import Search, following, last_spoken_of
from court_engine.language.testimony.tables import pattern, table
from court_engine.language.testimony.telling import told
from court_engine.language.testimony.weighing import Verdict, is_unfounded, traced, weighed
from court_engine.language.testimony.wording import Wording, has_one_figure, ids

SUBSTANCE = 0.7
"""A question with this much of a sentence has put its substance, and a bare yes makes it evidence."""
TIGHT = 7
"""The most telling words in a leading question that leaves no room to argue."""
SAME_QUESTION = 0.7
AS_WRITTEN = 0.39
"""How near a question must be to an author's question and its answer, to be taken for it."""
LEANS_ON_ITS_SETTING = 0.8
"""How little a question must say by itself, to take its subject from what was said just before it."""
AS_CHARGED = 0.7
EXPLAINS_IGNORANCE = 0.25
"""How much of a question "I wasn't at the meeting" must share to be the reason for not knowing."""


def answer(knowledge: Knowledge, question: str, meaning: Meaning) -> Reply:
    papers = OwnPapers(knowledge, question, meaning)
    if reply := papers.reply():
        return reply
    if not papers.put:
        return _from_memory(knowledge, papers.asked, meaning)
    # Counsel has put a paragraph in words of their own.
    paragraph = tuple(each.passage for each in papers.put if each.passage)
    bare = heard(knowledge, lexicon(knowledge.language).without("citing_a_line", question))
    reply = _from_memory(replace(knowledge, passages=paragraph, earlier=(), resists=False), bare, meaning)
    return reply if reply.passages else papers.as_written(papers.put)


def _from_memory(knowledge: Knowledge, asked: Asked, meaning: Meaning) -> Reply:
    wording = Wording(knowledge, asked)
    if asked.kind == "confirm":
        return _again(knowledge, asked, meaning, wording)
    if reply := formality(knowledge, asked, meaning, wording):
        return reply
    if pattern(knowledge.language, "hear.next").match(asked.words):
        more = following(knowledge, last_spoken_of(knowledge, meaning))
        return wording.telling("tells", "", more) if more else Reply(wording.say("nothing_more"), "does_not_know")
    search = Search(knowledge, asked, meaning)
    if asked.kind == "open" and asked.setting and search.elliptical >= LEANS_ON_ITS_SETTING:
        search = _with_its_setting(search)
    if asked.kind == "open":
        return _telling(search, wording)
    verdict = traced(search, weighed(search))
    if verdict.stance == "disagrees" and (reply := _not_denied(search, verdict, wording)):
        return reply
    if verdict.stance == "does_not_know" or is_unfounded(search, verdict):
        if pattern(knowledge.language, "hear.no_knowledge").match(asked.claim):
            return Reply(wording.yes(), "agrees")  # Counsel has put it that the witness does not know.
        return _as_pleaded(search, wording) or _not_an_eyewitness(search, wording) or _not_knowing(search, wording)
    # Nobody reads from a paper that is not in hand to answer a question about themself.
    borrowed = verdict.stance != "tells" and verdict.basis.features["exhibit"] and verdict.features["about_me"]
    if verdict.aside or borrowed:
        return Reply(wording.yes() if verdict.stance == "agrees" else wording.no(), verdict.stance)
    if verdict.stance == "agrees":
        fact = verdict.basis.fact
        loose = fact.kind in OWN and not (asked.leading and size(search.terms) <= TIGHT)
        if loose and _resists(knowledge, fact):
            return wording.telling("evades", wording.say("hedge"), *_explanation(search, fact))
        if rest := search.run_on([verdict.basis]):
            return wording.telling("agrees", wording.yes(), fact, rest[0].fact)
        return _agreeing(search, fact, wording)
    if verdict.stance == "disagrees":
        return _disagreeing(search, verdict, wording)
    if verdict.basis.features["exhibit"] and meaning.source != "words":
        return _not_knowing(search, wording)  # Nobody meets a question by reading from a paper that is not in hand.
    return wording.telling("tells", "", verdict.basis.fact)


def _not_denied(search: Search, verdict: Verdict, wording: Wording) -> Reply | None:
    """The reply where the papers only seem to say no."""
    fact = verdict.basis.fact
    if is_stated(search, fact):
        return wording.telling("agrees", wording.yes(), fact)
    if is_unremembered(search, fact):
        return wording.telling("does_not_know", "", fact)
    if is_of_another_thing(search, verdict):
        return _not_knowing(search, wording) if verdict.aside else wording.telling("tells", "", fact)
    return None


def _with_its_setting(search: Search) -> Search:
    """In "Did you test it? What was the result?" the subject is in the first question."""
    knowledge, asked = search.knowledge, search.asked
    before = heard(knowledge, asked.setting)
    joined = replace(asked, words=f"{before.words} {asked.words}", claim=before.claim, setting="")
    whole = Search(knowledge, joined, search.meaning) if before.claim else search
    return whole if whole.elliptical < search.elliptical else search


def _telling(search: Search, wording: Wording) -> Reply:
    if not (facts := _scripted(search, told(search))):
        return _not_knowing(search, wording)
    if search.asked.wants in ("", "reason") and _resists(search.knowledge, facts[0]):
        explanation = facts if facts[1:] else _explanation(search, facts[0])
        return wording.telling("tells", wording.say("hedge_open"), *explanation)
    return wording.telling("tells", "", *facts)


def _scripted(search: Search, found: list[Fact]) -> list[Fact]:
    """The answer that an author wrote for much the same question, if it fits better than what was `found`."""
    asked, written, meaning = f"{search.asked.words}?", search.knowledge.asks_for, search.meaning
    authored = {fact: written[fact.passage.id] for fact in search.facts if fact.passage and fact.passage.id in written}
    if not authored or search.bare or meaning.source == "words":
        return found

    def like_its_question(fact: Fact) -> float:
        return max(meaning.nearness(asked, authored.get(fact, (fact.text,))))

    def fit(fact: Fact) -> float:
        return (like_its_question(fact) + meaning.nearness(asked, [fact.text])[0]) / 2

    best = max(authored, key=fit)
    if best in found or any(like_its_question(each) >= SAME_QUESTION for each in found):
        return found
    return [best] if fit(best) >= max([AS_WRITTEN, *map(fit, found)]) else found


def _was_put(search: Search, fact: Fact) -> bool:
    figures = compare(fact.text, search.asked.claim)
    return share(fact.terms, content_words(search.asked.claim)) >= SUBSTANCE and not figures.missing


def _agreeing(search: Search, fact: Fact, wording: Wording) -> Reply:
    exact = all(
        own.low == put.low and own.high == put.high for own, put in compare(fact.text, search.asked.claim).matched
    )
    if exact and _was_put(search, fact):
        return Reply(wording.yes(), "agrees", ids(fact))
    if any(fact.text in each.answer for each in search.knowledge.earlier[-1:]):
        return Reply(wording.yes(), "agrees")
    return wording.telling("agrees", wording.yes(), fact)


def _disagreeing(search: Search, verdict: Verdict, wording: Wording) -> Reply:
    fact = verdict.basis.fact
    if verdict.correction and verdict.correction.kind in ("money", "duration") and has_one_figure(fact):
        rest = fact.terms - content_words(verdict.correction.words)
        if share(rest, content_words(search.asked.claim)) >= SUBSTANCE:
            return Reply(wording.say("figure", figure=verdict.correction.words), "disagrees", ids(fact))
    return wording.telling("disagrees", wording.no(), fact)


def _as_pleaded(search: Search, wording: Wording) -> Reply | None:
    """A party knows whether they did what they are said to have done, though their statement never says."""
    knowledge, asked = search.knowledge, search.asked
    claim = pattern(knowledge.language, "papers.speaker").sub(knowledge.me.name, asked.claim)
    called = "|".join(map(re.escape, sorted((knowledge.me.name, *knowledge.me.aliases), key=len, reverse=True)))
    elements = [re.sub(called, lambda _: knowledge.me.name, each, flags=re.IGNORECASE) for each in knowledge.denies]
    near = zip(elements, search.meaning.nearness(claim, elements), strict=True)
    charges = [] if claim == asked.claim or asked.negative else [(x, claim) for x, fit in near if fit >= AS_CHARGED]
    denied = any(each.relation == "supports" for each in search.meaning.judge(charges))
    return Reply(wording.no(), "disagrees") if denied else None


def _not_an_eyewitness(search: Search, wording: Wording) -> Reply | None:
    """Nobody is unsure whether they saw a thing with their own eyes, and one who had would have said so."""
    language, asked = search.knowledge.language, search.asked
    if not pattern(language, "hear.first_hand").search(asked.words):
        return None
    seeing = pattern(language, "papers.perceiving")
    own = (each for each in search.ranked if each.fact.kind in OWN and seeing.search(each.fact.text))
    if any(search.cover(each.fact.terms) >= EXPLAINS_IGNORANCE for each in own):
        return None
    return Reply(wording.yes(), "agrees") if asked.negative else Reply(wording.no(), "disagrees")


def _not_knowing(search: Search, wording: Wording) -> Reply:
    best, ignorance = search.ranked[0], pattern(search.knowledge.language, "papers.ignorance")
    if best.fact.kind in OWN and ignorance.search(best.fact.text) and best.features["cover"] >= EXPLAINS_IGNORANCE:
        return Reply(wording.say("unknown_because", reason=best.fact.text), "does_not_know", ids(best.fact))
    return Reply(wording.unknown(), "does_not_know")


def _resists(knowledge: Knowledge, fact: Fact) -> bool:
    """A hostile witness uses the room that a question leaves, but not twice running, nor twice on one point."""
    hedges = (*table(knowledge.language)["say.hedge"], *table(knowledge.language)["say.hedge_open"])
    hedged = [each for each in knowledge.earlier if each.answer.startswith(hedges)]
    again = any(each is knowledge.earlier[-1] or set(ids(fact)) & set(each.passages) for each in hedged)
    return knowledge.resists and not again


def _explanation(search: Search, fact: Fact) -> list[Fact]:
    at = search.facts.index(fact)
    return [fact, *(each for each in search.facts[at + 1 : at + 2] if same_paragraph(fact, each))]


def _again(knowledge: Knowledge, asked: Asked, meaning: Meaning, wording: Wording) -> Reply:
    """ "That's a yes?" gets a plain answer to the last real question, even from a witness who evaded it."""
    real = [at for at, each in enumerate(knowledge.earlier) if heard(knowledge, each.question).kind != "confirm"]
    if not real or not asked.words:
        return Reply(wording.say("not_understood"), "does_not_know")
    last = knowledge.earlier[real[-1]]
    before = heard(knowledge, last.question)
    stance = last.stance
    if stance == "evades" and before.kind == "closed":
        stance = weighed(Search(knowledge, before, meaning)).stance
    if stance not in ("agrees", "disagrees"):
        return Reply(last.answer, stance, last.passages)
    plainly = Wording(knowledge, before)
    said = plainly.yes() if stance == "agrees" else plainly.no()
    if not asked.wants or before.negative:
        return Reply(wording.joined(said, wording.say("confirmed")), stance if asked.wants != "no" else "agrees")
    is_yes = stance == "agrees"
    return Reply(
        wording.say("is_yes" if is_yes else "is_no"), "agrees" if is_yes == (asked.wants == "yes") else "disagrees"
    )
