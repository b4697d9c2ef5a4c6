"""Reads what counsel gives up. A concession binds, so one is read only from plain words, and of a whole element."""

import re

from court_engine.hearing.view import CounselView
from court_engine.language.argument.people import People
from court_engine.language.argument.subjects import NOTHING, Subjects, names_for
from court_engine.language.content_words import content_words, share, size, telling_words
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import names_of
from court_engine.language.particulars import compare
from court_engine.language.questions.english.words import tagged
from moot_base.text.sentences import plain, squeezed

CLEARLY = 0.55
"""How likely it must be that the words are about an element."""
NAMES_THE_ISSUE = 3.2
"""A phrase of no more words than this only names the issue, as "ownership" does."""
PLAINLY, NEAR_ENOUGH, MOST_LEFT_OUT = 0.9, 0.42, 0.5
SURE, DOUBTED = 0.7, 0.2
STANDS_OUT, ITS_VERY_WORDS = 0.1, 0.8
SAME_THING = 0.6
WHOLE = 0.7
"""How many of an element's own words a concession must repeat, if nothing else shows that it gives up the whole."""
CHINESE_AND = re.compile("[和与及、]")


class ConcessionReader:
    def __init__(self, view: CounselView, people: People, subjects: Subjects, meaning: Meaning) -> None:
        self.view, self.people, self.subjects, self.meaning = view, people, subjects, meaning
        self.lexicon = lexicon(view.dossier.procedure.language)
        self._names = telling_words(" ".join(each.name for each in view.dossier.parties.values()))
        self._pointers = content_words(" ".join(self.lexicon.words("pointers"))) | people.terms

    def sort(self, sentences: list[str]) -> tuple[dict[str, int], list[list[str]]]:
        """The elements conceded, each with its sentence, and the clauses of each sentence that concede nothing."""
        clauses = [(at, clause) for at, said in enumerate(sentences) for clause in self.lexicon.split("turning", said)]
        conceded: dict[str, int] = {}
        spent: set[int] = set()
        for index, (at, clause) in enumerate(clauses):
            elements, granting, pointing = self._in_clause(clause)
            # "We accept that" gives up what was said just before.
            if pointing and not elements and index and index - 1 not in spent:
                elements = self._given_up(clauses[index - 1][1])
                spent |= {index - 1} if elements else set()
            # "..., but not for cans" takes back the part that matters.
            limit = next((said for of, said in clauses[index + 1 : index + 2] if of == at), "")
            elements = [name for name in elements if not self._takes_back(limit, name)]
            if elements or granting:
                spent.add(index)
            conceded = dict.fromkeys(elements, at) | conceded
        kept = [
            [clause for index, (of, clause) in enumerate(clauses) if of == at and index not in spent]
            for at in range(len(sentences))
        ]
        return conceded, kept

    def _takes_back(self, clause: str, element: str) -> bool:
        statement = content_words(self.view.dossier.elements[element].statement)
        return self.lexicon.negated(clause) and share(content_words(clause) - self.people.terms, statement) >= 0.6

    def _in_clause(self, clause: str) -> tuple[list[str], bool, bool]:
        """The elements that it gives up; whether it grants anything at all; and whether what it grants is elsewhere."""
        lexicon = self.lexicon
        parts = lexicon.split("comma", clause) or [clause]
        marked = [at for at, part in enumerate(parts) if self._concedes(part.lower())]
        if not marked:
            return self._blurted(clause), False, False
        rest = ", ".join(part for at, part in enumerate(parts) if at not in marked)
        if all(lexicon.find("assent", parts[at]) for at in marked):
            # "Yes, ..." concedes only if what follows plainly favours the other side.
            return ([] if lexicon.find("reported", rest) else self._given_up(rest, stated=True)), False, False
        found: list[str] = []
        pointing = True
        for at in marked:
            content = lexicon.without("concession", parts[at])
            bare = size(content_words(content) - self._pointers) < 0.9
            pointing = pointing and bare
            yielding = bool(lexicon.find("yielding", parts[at]))
            beside = ", ".join(parts[:at]) or ", ".join(parts[at + 1 :])
            # "..., and no more" limits what is granted, so it is never read without its limit.
            readings = [f"{content}, {rest}"] if lexicon.negated(rest) else [content, f"{content}, {rest}"]
            for granted in [beside] if bare else readings if rest else [content]:
                items = CHINESE_AND.split(granted) if lexicon.chinese else lexicon.split("pause", granted)
                listed = [item for item in items if self._names_an_issue(item)] if len(items) > 1 else []
                given = [name for each in (granted, *listed) for name in self._given_up(each, yielding=yielding)]
                found += given
                if given:
                    break
        # "It is stipulated that..." grants nothing: counsel relies on it.
        relied_on = not found and all(lexicon.find("common_ground", parts[at]) for at in marked)
        return found, (not rest or pointing) and not relied_on, pointing

    def _blurted(self, clause: str) -> list[str]:
        """ "I never repaid it" gives an element up with no word of concession, if it says just that of the speaker."""
        dossier, side = self.view.dossier, self.view.side
        opening = self.lexicon.find("we", clause.lower())
        if not opening or opening.start() or self.lexicon.find("reported", clause):
            return []
        for name, element in dossier.elements.items():
            theirs = element.denied if dossier.holds(side, name) else element.affirmed
            if squeezed(clause) in map(squeezed, theirs):
                return [name]
        text = self.people.from_counsel(clause, side)
        statements = [self.people.by_name(each.statement) for each in dossier.elements.values()]
        close = max(self.meaning.nearness(text, statements)) >= ITS_VERY_WORDS
        return self._given_up(clause, stated=True) if close else []

    def _concedes(self, part: str) -> bool:
        lexicon = self.lexicon
        for marker in lexicon.find_all("concession", part):
            before, after = part[: marker.start()], part[marker.end() :]
            denied = lexicon.find("refusing", before) or lexicon.find("retracted", after) or part.endswith("?")
            if not denied and self._speaks_for_us(before, marker[0]):
                return True
        return bool(lexicon.find("assent", part))

    def _speaks_for_us(self, before: str, marker: str) -> bool:
        """Whether the nearest subject before a word of concession is the speaker's own side."""
        side = self.view.side
        ours, theirs = self._last_named("we", side, before), self._last_other(before)
        if self.lexicon.chinese:
            # In "我方对原告交付借款没有异议" the subject comes first, and the object stands between it and the marker.
            topic = before.find("对") if before.find("对") != before.find("对方") else before.rfind("对")
            if 0 <= topic < theirs:
                return self._last_other(before[:topic]) < 0
            return ours >= theirs and not any(word in before for word in ("曾", "已", "当时", "当场"))
        if marker.endswith(("ed", "wn")) and marker not in {"undisputed", "uncontested"}:
            return not before.strip() or bool(re.search(r"(\bis|\bare|'s)( \w+ly| both| all| now)? $", before))
        if self.lexicon.find("yielding", marker) and ours < 0:
            return not content_words(before)  # "The figure drops" gives nothing up.
        return ours >= theirs or "disput" in marker or "contest" in marker

    def _last_other(self, text: str) -> int:
        """Where anyone is last named who cannot concede for the speaker: another party, or a witness."""
        dossier = self.view.dossier
        client = dossier.parties[self.view.side]
        own = names_of(client.name, client.aliases)
        witnesses = {name for each in dossier.witnesses.values() for name in names_of(each.name, each.aliases)} - own
        parties = (self._last_named("they", side, text) for side in dossier.opponents[self.view.side])
        return max([*parties, *map(text.rfind, witnesses)])

    def _last_named(self, pronouns: str, side: str, text: str) -> int:
        party = self.view.dossier.parties[side]
        names = names_of(party.name, party.aliases) | {plain(self.view.dossier.called(side)).removeprefix("the ")}
        return max([*(found.start() for found in self.lexicon.find_all(pronouns, text)), *map(text.rfind, names)])

    def _names_an_issue(self, text: str) -> bool:
        """It is a short noun phrase, which says nothing of what it names."""
        short = 0 < size(content_words(text) - self._pointers) <= NAMES_THE_ISSUE
        if not short or self.lexicon.negated(text):
            return False
        if self.lexicon.chinese:
            return not self.lexicon.find("predicating", text)
        return not any(word.tag in ("VBD", "VBP", "VBZ", "MD") for word in tagged(text))

    def _left_out(self, text: str, statement: str) -> float:
        """The share of the statement's words of which the text has neither the word nor one much like it."""
        terms, whole = (sorted(set(telling_words(each)) - set(self._names)) for each in (text, statement))
        if not terms or not whole:
            return 1
        known = content_words(text)
        echoes = [max(share(content_words(word), known), *self.meaning.nearness(word, terms)) for word in whole]
        return sum(echo < SAME_THING for echo in echoes) / len(whole)

    def _is_lesser(self, text: str, statement: str, *, ours: bool) -> bool:
        """To admit receiving a sum is not to admit that it repaid a loan, though the Chinese model thinks so."""
        return not ours and self.lexicon.chinese and self._left_out(text, statement) > 1 / 3

    def _issue_named(self, text: str) -> list[str]:
        """The one element whose own wording has these words, or words much like them: "owns" for "ownership"."""
        dossier, fits = self.view.dossier, {}
        words = [word for word in telling_words(text) if not content_words(word) <= self._pointers]
        for name, element in dossier.elements.items():
            known = telling_words(" ".join(names_for(dossier, element)))
            echoes = [
                max(share(content_words(word), content_words(" ".join(known))), *self.meaning.nearness(word, known))
                for word in words
            ]
            fits[name] = sum(echoes) / (len(echoes) or 1)
        best, *others = sorted(fits, key=lambda name: -fits[name])
        if not all(fits[best] - fits[name] >= STANDS_OUT for name in others):
            # The elements of one claim share many words, and the subject as a whole tells them apart.
            chances = self.subjects.of(text)
            best = max(fits, key=lambda name: chances[name])
            plainly = self.meaning.source != "words" and chances[best] >= PLAINLY
            return [best] if plainly and fits[best] >= SAME_THING else []
        return [best] if fits[best] >= SAME_THING else []

    def _given_up(self, text: str, *, yielding: bool = False, stated: bool = False) -> list[str]:
        """The element that these words give up, if they give up the whole of one.

        To abandon a claim is to name one's own position. With `stated`, the words must say the other side's.
        """
        dossier, side = self.view.dossier, self.view.side
        text = self.people.from_counsel(self.lexicon.without("conceding", text), side).strip(" ,.。")
        if not text:
            return []
        if self._names_an_issue(text):
            return [] if stated else self._issue_named(text)
        chances = {name: chance for name, chance in self.subjects.of(text).items() if name != NOTHING}
        name, chance = next(iter(chances.items()))
        if chance < CLEARLY * sum(chances.values()) or chance < 0.25:
            return []
        if yielding:
            return [name]
        element = dossier.elements[name]
        wordings = [self.people.by_name(each) for each in names_for(dossier, element)]
        near = max(self.meaning.nearness(text, wordings))
        statement, agreed = wordings[0], list(map(self.people.by_name, dossier.heading.agreed))
        (forward,) = self.meaning.judge([(text, statement)])
        if near < max(self.meaning.nearness(text, agreed), default=0) and forward.relation != "supports":
            return []
        ours = dossier.holds(side, name)
        for_them, for_us = (forward.contradicts, forward.supports) if ours else (forward.supports, forward.contradicts)
        # A model takes many a lesser fact for a contradiction, so a denial must also be of the same thing.
        plainly = self.meaning.source != "words" and chance >= PLAINLY and near >= NEAR_ENOUGH
        same = not ours or near >= SAME_THING or plainly
        if for_them > SURE and same and not self._is_lesser(text, statement, ours=ours):
            return [name]
        if stated or compare(text, statement).clashing:
            return []
        terms, whole = content_words(text) - self._pointers, content_words(statement) - self.people.terms
        # A model withholds its assent over a name or a place that is left out. What is said of the whole will do.
        said_of_whole = size(terms & whole) >= 1 and self._left_out(text, statement) <= MOST_LEFT_OUT
        said_of_whole = said_of_whole and not self._is_lesser(text, statement, ours=ours)
        their_way = not ours or self.lexicon.negated(text) != self.lexicon.negated(statement)
        if plainly and said_of_whole and their_way and for_us < DOUBTED:
            return [name]
        if for_us > SURE or ours:
            return []
        if share(whole, terms) >= WHOLE and not self.lexicon.negated(text):
            return [name]
        (backward,) = self.meaning.judge([(statement, text)])
        paraphrase = self.meaning.source != "words" and near >= SAME_THING and backward.supports > SURE
        return [name] if paraphrase else []
