"""The signs that a passage bears on an element, and of which way it points, as figures for the fitted weights.

A statement comes into evidence a passage at a time, so no figure of one of its passages depends on another: not on
its neighbours, and not on its rank among them.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from court_engine.case.passages import Passage
from court_engine.language.content_words import content_words, grammar, overlap, share, size
from court_engine.language.lexicon import lexicon
from court_engine.language.meaning import Judgement, Meaning
from court_engine.language.relevance.claims import Claim, Parties, commonplace, pattern, pleaded, table, typical
from court_engine.language.relevance.inputs import Issue, Paper
from moot_base.text.sentences import plain

Signs = dict[str, float]
SHARPNESS = 12
"""How much more the nearest typical evidence counts than the rest, in telling which way a passage points."""
ALIKE = 0.55
"""The nearness from which an allegation, or typical evidence, is worth an entailment of its own."""
DOUBT = 0.002
"""Added to each likelihood before they are compared, so that two tiny ones say nothing."""


@dataclass(frozen=True)
class Pair:
    """A passage and an element, before any entailment."""

    passage: Passage
    issue: Issue
    subject: Signs
    """Signs that the passage bears on the element."""
    leaning: Signs
    """Signs of which way: those that are above zero favour the element."""
    nearest: Claim | None
    """The allegation or typical evidence that the passage is most like, if it is much like any."""
    questions: tuple[tuple[str, str], ...]
    """What to ask of `Meaning.judge`: the passage against the element, and against `nearest`."""

    def judged(self, answers: Sequence[Judgement]) -> Signs:
        """`leaning`, with the answers to `questions`.

        Most evidence is circumstantial, and the model calls it neutral. What little it gives to each side still tells.
        """
        leaning, claims = dict(self.leaning), [("element", 1, self.subject["element"])]
        if self.nearest:
            claims.append(("claim", self.nearest.sign, max(self.subject["typical"], self.subject["pleaded"])))
        for (name, sign, nearness), answer in zip(claims, answers, strict=True):
            odds = sign * math.log((answer.supports + DOUBT) / (answer.contradicts + DOUBT)) / -math.log(DOUBT)
            # A contract says what was to be done, which a small model takes for what was.
            odds *= 1 - self.subject["term"] * (odds < 0)
            leaning |= {f"{name}_odds": odds, f"{name}_odds_if_near": odds * nearness}
        return leaning


class Comparer:
    def __init__(
        self, issues: Sequence[Issue], names: Mapping[str, tuple[str, ...]], language: str, meaning: Meaning
    ) -> None:
        self.issues, self.language, self.meaning = issues, language, meaning
        self.parties = Parties(names, language)
        self.typical = {each: list(typical(each.statement, language)) for each in issues}
        self.pleaded = {each: list(pleaded(each, issues, self.parties, language, meaning)) for each in issues}
        claims = (claim.text for each in issues for claim in (*self.typical[each], *self.pleaded[each]))
        texts = (*(each.statement for each in issues), *claims, *table(language)["background"])
        self.masked = {text: self.parties.masked(text) for text in texts}
        words = {each: content_words(self.masked[each.statement]) for each in issues}
        self.own_words = {each: words[each].difference(*(words[x] for x in issues if x != each)) for each in issues}

    def pairs(self, paper: Paper) -> Iterator[Pair]:
        statements = [self.masked[each.statement] for each in self.issues]
        heading, offered_for = [0.0] * len(statements), content_words(self.parties.masked(paper.purpose))
        if paper.passages and paper.passages[0].kind == "exhibit":
            heading = self.meaning.nearness(self.parties.masked(f"{paper.title} {paper.purpose}".strip()), statements)
        kinds = [self._of_its_kind(paper, each) for each in self.issues]
        read = [self._read(each) for each in paper.passages]
        for passage, (near, subjects) in zip(paper.passages, read, strict=True):
            own = self._alone(passage, near)
            for at, (issue, subject, title) in enumerate(zip(self.issues, subjects, heading, strict=True)):
                behind = {
                    f"{name}_behind": max(each[name] for each in subjects) - subject[name]
                    for name in ("element", "typical", "element_words")
                }
                above = {
                    f"{name}_above": subject[name] - fmean(each[name] for each in subjects)
                    for name in ("element", "typical", "pleaded")
                }
                # A witness's first sentence says who they are, unless it is in the element's words.
                opening = own["opening"] * (1 - subject["element_words"])
                signs = {**own, **subject, **behind, **above, "heading": title, "opening": opening}
                signs |= {"heading_above": title - fmean(heading), "holder": passage.party in issue.holders}
                # An exhibit comes in whole, and what it is offered for is in the passage that is most like that.
                best = max(_likeness(others[at]) for _, others in read) == _likeness(subject)
                named = min(1, size(offered_for & self.own_words[issue]))
                signs["offered_for"] = best * named / math.sqrt(len(read))
                signs |= {"kind": kinds[at], "kind_above": kinds[at] - fmean(kinds), "kind_best": best * kinds[at]}
                signs["term"] = passage.kind == "exhibit" and self._has("contract", paper.title)
                signs["term_agreed"] = signs["term"] and self._has("agreeing", issue.statement)
                yield self._pair(passage, issue, signs, near)

    def _of_its_kind(self, paper: Paper, issue: Issue) -> float:
        """How like its title is to the element's typical evidence: a bank slip is what proves a payment."""
        usual = [self.masked[each.text] for each in self.typical[issue]]
        titled = paper.passages and paper.passages[0].kind == "exhibit"
        return max(self.meaning.nearness(self.parties.masked(paper.title), usual), default=0) if titled else 0

    def _read(self, passage: Passage) -> tuple[Signs, list[Signs]]:
        """How near it is to each sentence that it is compared with, and its signs for each element."""
        text = self.parties.masked(passage.text)
        near = dict(zip(self.masked, self.meaning.nearness(text, list(self.masked.values())), strict=True))
        return near, [self._subject(text, each, near) for each in self.issues]

    def _alone(self, passage: Passage, near: Signs) -> Signs:
        """Signs that a passage is evidence of anything."""
        background = [near[each] for each in table(self.language)["background"]]
        return {
            "always": 1,
            "background": max(background),
            "background_mean": fmean(background),
            "agreed": passage.kind == "agreed",
            "exhibit": passage.kind == "exhibit",
            "opening": passage.kind == "statement" and passage.id.endswith(":1.1"),
            "length": math.log1p(min(12, size(content_words(passage.text)))) / 3,
            "few_elements": 1 / max(2, len(self.issues)),
            **{
                key: self._has(key, passage.text) for key in ("formal", "introduction", "unsure", "denied", "conceding")
            },
        }

    def _subject(self, text: str, issue: Issue, near: Signs) -> Signs:
        element, claims = near[issue.statement], self.pleaded[issue]
        usual = sorted(near[each.text] for each in self.typical[issue]) or [element]
        alleged = max((each.tie * near[each.text] for each in claims), default=0)
        usual_words = frozenset[str]().union(*(content_words(each.text) for each in self.typical[issue]))
        return {
            "element": element,
            "element_words": self._shared(issue.statement, text),
            "pleaded": alleged,
            "pleaded_words": max((each.tie * self._shared(each.text, text) for each in claims), default=0),
            "typical": usual[-1],
            "typical_few": fmean(usual[-3:]),
            "typical_words": min(2, size(content_words(text) & usual_words - commonplace(self.language))) / 2,
            "own_words": min(2, size(content_words(text) & self.own_words[issue])) / 2,
        }

    def _pair(self, passage: Passage, issue: Issue, subject: Signs, near: Signs) -> Pair:
        claims = [each for each in (*self.typical[issue], *self.pleaded[issue]) if each.tie * near[each.text] >= ALIKE]
        nearest = max(claims, key=lambda each: each.tie * near[each.text], default=None)
        asked = (issue.statement, nearest.text) if nearest else (issue.statement,)
        # A passage that says "he" or "I" entails nothing about a party by name.
        questions = tuple((passage.text, self.parties.masked(each, unless_in=passage.text)) for each in asked)
        return Pair(passage, issue, subject, self._leaning(passage, issue, subject, near), nearest, questions)

    def _leaning(self, passage: Passage, issue: Issue, subject: Signs, near: Signs) -> Signs:
        agrees = 1 if self._has("denied", issue.statement) == subject["denied"] else -1
        whose = 0 if passage.party is None else 1 if passage.party in issue.holders else -1
        weak = bool(lexicon(self.language).find("weak_point", plain(passage.text)))
        pulls = [(each, math.exp(SHARPNESS * near[each.text])) for each in self.typical[issue]]
        usual = math.fsum(pull * each.sign for each, pull in pulls) / (math.fsum(pull for _, pull in pulls) or 1)
        sides = [
            max((each.tie * near[each.text] for each in self.pleaded[issue] if each.sign == sign), default=0)
            for sign in (1, -1)
        ]
        return {
            "always": 1,
            "whose": whose,
            "whose_exhibit": whose * subject["exhibit"],
            "whose_term": whose * subject["term"],
            "whose_weak_point": whose * weak,
            "whose_concession": whose * subject["conceding"],
            "like_element": agrees * subject["element"],
            "worded_like_element": agrees * subject["element_words"],
            "typical_subject_if_near": usual * subject["typical"],
            "typical_subject": usual,
            "pleaded_subject": sides[0] - sides[1],
        }

    def _has(self, key: str, text: str) -> bool:
        return bool(pattern(self.language, key).search(text))

    def _shared(self, claim: str, text: str) -> float:
        return share(content_words(self.masked[claim]), content_words(text))


def telling_clause(text: str, statement: str) -> str:
    """The clause that is most like the statement. In "It is wet and no sign is up", nothing denies that it is wet."""
    return max(grammar("clause_break").split(text), key=lambda clause: overlap(statement, clause))


def _likeness(subject: Signs) -> float:
    return subject["element"] + subject["typical"] + subject["pleaded"] + subject["pleaded_words"]
