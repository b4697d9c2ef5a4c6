"""Answers about a paper rather than about what happened: the steps of an impeachment, and the refreshing of memory."""

from dataclasses import replace

from court_engine.language.content_words import content_words, negated, overlap, share, size, telling_words
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.particulars import compare
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.facts import OWN, Fact, facts_of
from court_engine.language.testimony.knowledge import Knowledge, Reply, Stance
from court_engine.language.testimony.reading import heard
from court_engine.language.testimony.search import Search
from court_engine.language.testimony.tables import pattern, table
from court_engine.language.testimony.wording import Wording, ids
from moot_base.text.sentences import plain, quotations, squeezed

WORD_FOR_WORD = 0.9
MENTIONED, REMINDS = 0.62, 0.3
"""How much of a subject a paragraph must echo to be said to mention it, and a sentence to bring it back to mind."""
EXCHANGES_RECALLED = 4


class OwnPapers:
    def __init__(self, knowledge: Knowledge, question: str, meaning: Meaning) -> None:
        self.knowledge, self.question, self.meaning = knowledge, question, meaning
        self.asked = heard(knowledge, question)
        self.wording, self.lexicon = Wording(knowledge, self.asked), lexicon(knowledge.language)
        self.facts = facts_of(knowledge)
        self.statement = [each for each in self.facts if each.kind == "statement"]
        self.put = [each for each in self.statement if each.passage and each.passage.line == knowledge.paragraph]

    def reply(self) -> Reply | None:
        """None if the question is not about a paper, or says what a paragraph means in words of its own."""
        return self._refreshed() or self._omitted() or self._quoted() or self._credited() or self._read_out()

    def is_misread(self) -> bool:
        reply = self._quoted()
        return reply is not None and reply.stance == "disagrees"

    def _credited(self) -> Reply | None:
        """A witness stands by their statement, unless it is a paper of which they have something to say."""
        asked, language = self.asked, self.knowledge.language
        own_paper = pattern(language, "hear.own_paper")
        paper = own_paper.search(f"{asked.setting} {asked.words}")
        recent = (each.question for each in self.knowledge.earlier[-EXCHANGES_RECALLED:])
        in_hand = any(map(own_paper.search, recent)) and self._subject("papers.signing") != content_words(asked.claim)
        signed = pattern(language, "hear.signature").search(asked.words) and not self.knowledge.in_hand
        if asked.kind != "closed" or not (paper or in_hand or signed) or self.put:
            return None
        if paper and any(paper[0] in fact.text for fact in self.facts if fact.kind in OWN):
            return None
        terms = content_words(asked.claim)
        if share(terms, self._subject("papers.signing", "papers.discrediting")) > 0.1:
            return None
        if bool(terms & self._words("papers.discrediting")) == asked.negative:
            return Reply(self.wording.yes(), "agrees")
        return Reply(self.wording.joined(self.wording.no(), self.wording.say("signed")), "disagrees")

    def _quoted(self) -> Reply | None:
        """Whether counsel has read the paper out rightly."""
        quoted = [self.question[start:end] for start, end in quotations(self.question)]
        paper = self.put or (self._exhibit() if self._is_reading_out() else [])
        if not quoted or not paper:
            return None
        whole, words = " ".join(each.text for each in paper), " ".join(quoted)
        read = [x for x in paper if max(overlap(x.text, words), overlap(words, x.text)) >= 0.6]
        read = read or [max(paper, key=lambda each: overlap(words, each.text))]
        meant = " ".join(each.text for each in read)
        exact = all(squeezed(each) in squeezed(whole) for each in quoted)
        figures = compare(words, meant)
        close = overlap(words, meant) >= WORD_FOR_WORD and negated(words) == negated(meant)
        if exact or (close and not figures.clashing and not figures.missing):
            return Reply(self.wording.say("read_rightly", text=meant), "agrees", ids(*read))
        return Reply(self.wording.say("read_wrongly", text=meant), "disagrees", ids(*read))

    def _read_out(self) -> Reply | None:
        if not self.put or size(self._subject("papers.signing", "papers.handling", "papers.mentioning")) >= 1:
            return None
        return self.as_written(self.put)

    def as_written(self, facts: list[Fact]) -> Reply:
        text = self.wording.joined(*(each.text for each in facts))
        return Reply(self.wording.say("statement_reads", text=text), "tells", ids(*facts))

    def _omitted(self) -> Reply | None:
        if not self.lexicon.find("omitting", plain(self.question)):
            return None
        terms = self._subject("papers.signing", "papers.mentioning", "papers.discrediting", text=self.question)
        subject = " ".join(word for word in telling_words(self.question) if content_words(word) & terms)
        if size(terms) < 0.9:
            told = (each for each in reversed(self.knowledge.earlier) if each.passages)
            if pattern(self.knowledge.language, "hear.anything").search(self.question) or not (
                last := next(told, None)
            ):
                return None
            subject = " ".join(x.text for x in self.facts if x.passage and x.passage.id in last.passages) or last.answer
        found = self._mentioning(subject, self.statement, MENTIONED)
        absent_put = self.asked.negative or bool(pattern(self.knowledge.language, "hear.absent").search(self.question))
        closed = self.asked.kind == "closed"
        if found and found.passage:
            text = self.wording.say("mentioned", line=str(found.passage.line), text=found.text)
            return Reply(text, "tells" if not closed else "disagrees" if absent_put else "agrees", ids(found))
        stance: Stance = "tells" if not closed else "agrees" if absent_put else "disagrees"
        return Reply(self.wording.say("not_mentioned"), stance, omits=subject)

    def _refreshed(self) -> Reply | None:
        """Rule 612: the witness reads in silence, and then answers from memory."""
        said = plain(self.question)
        if not self.lexicon.find("refreshing", said):
            return None
        if pattern(self.knowledge.language, "hear.would_help").search(said):
            return Reply(self.wording.say("would_help"), "agrees")
        forgotten = [
            each.question for each in self.knowledge.earlier[-EXCHANGES_RECALLED:] if each.stance == "does_not_know"
        ]
        subjects = [heard(self.knowledge, each).claim for each in forgotten[-1:]]
        if size(terms := self._subject("papers.signing", "papers.handling", "papers.mentioning")) >= 1:
            subjects += [word for word in telling_words(self.asked.claim) if content_words(word) & terms]
        paper = self.put or self._exhibit() or self.statement
        if not subjects:
            return Reply(self.wording.say("refreshed"), "agrees")
        if found := self._mentioning(" ".join(subjects), paper, 0 if self.put else REMINDS, alone=True):
            return self.wording.telling("agrees", self.wording.say("refreshed"), found)
        return Reply(self.wording.say("not_refreshed"), "disagrees")

    def _mentioning(self, subject: str, paper: list[Fact], least: float, *, alone: bool = False) -> Fact | None:
        """The sentence that speaks of the subject, if it does so `alone` or with the rest of its paragraph."""
        search = Search(replace(self.knowledge, earlier=()), Asked("closed", subject, subject), self.meaning)

        def echo(fact: Fact) -> tuple[float, float]:
            line = fact.passage and fact.passage.line
            paragraph = " ".join(each.text for each in paper if each.passage and each.passage.line == line)
            own = max(search.echo(fact.text), search.cover(fact.terms))
            return own if alone else search.echo(paragraph), own

        best = max(paper, key=echo, default=None)
        return best if best and echo(best)[0] >= least else None

    def _exhibit(self) -> list[Fact]:
        in_hand = self.knowledge.in_hand
        return [x for x in self.facts if x.kind == "exhibit" and x.passage and x.passage.source == in_hand]

    def _is_reading_out(self) -> bool:
        said = plain(self.question)
        return bool(self.lexicon.find("reading_out", said) or self.lexicon.find("label", said))

    def _words(self, key: str) -> frozenset[str]:
        return content_words(table(self.knowledge.language)[key][0])

    def _subject(self, *keys: str, text: str | None = None) -> frozenset[str]:
        """The words of the question that are in none of these lists, and are not the witness's name."""
        said = self.lexicon.without("line", text or self.asked.claim or self.asked.words)
        return content_words(said).difference(content_words(self.knowledge.me.name), *map(self._words, keys))
