"""Checks what a clause says happened against the record.

An entailment model misses many a fair paraphrase, and calls any other word for a thing a contradiction. So fitted
weights join its judgement to how much of the claim the nearest passages speak of, and to their figures and negation.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby, islice

from court_engine.hearing.turns import Support
from court_engine.language import fitted
from court_engine.language.argument.people import People
from court_engine.language.argument.refuting import Refuter
from court_engine.language.argument.sources import Source
from court_engine.language.argument.spans import relation, without_true_span
from court_engine.language.content_words import (
    content_words,
    echoes,
    grammar,
    is_english_word,
    negated,
    share,
    size,
    telling_words,
)
from court_engine.language.lexicon import Lexicon
from court_engine.language.meaning import Judgement, Meaning
from court_engine.language.particulars import Comparison, compare, names, particulars, restated
from court_engine.language.questions.statements import allegations
from court_engine.language.stating import is_said_in_part

PASSAGES, MARGIN = 3, 0.2
"""How many passages a claim is judged against, and how far below the nearest one may be."""
FAR = 0.2
"""A claim that is no nearer than this to any passage is not worth judging."""
FAINT, ECHOING = 0.25, 0.55
"""How much of a claim the passages must echo for it to cost one entailment, and for it to cost more."""
SETTLED = 0.9
"""An entailment this sure is not sought again in other passages."""
BORNE_OUT, DOUBTFUL = 0.7, 0.25
"""How likely it must be that a claim is true, to be supported; and how unlikely, to be called contradicted."""
LEAST_ENTAILED = 0.015
POINTED_TO = 0.2
"""How likely it must be, once counsel has said where it is."""
ON_POINT, SAME_WORDS = 0.45, 0.85
ITS_SUBJECT = 0.6
"""How much of a short claim a passage must have, for their figures to be of one thing."""
FIGURES_SOUGHT = 6
"""How many of the nearest passages may hold a claim's figure."""
MOST_PARTS, FEW = 3, 10
LOOKS_BACK = 3
"""How many passages before one may give its date."""


@dataclass(frozen=True, slots=True)
class Check:
    support: Support
    sources: tuple[Source, ...] = ()
    nearness: float = 0
    likely: float = 0
    signs: fitted.Features = field(default_factory=dict, compare=False)
    claim: str = ""


class Checker:
    def __init__(
        self, sources: Sequence[Source], people: People, lexicon: Lexicon, meaning: Meaning, events: date
    ) -> None:
        self._sources, self._people, self._lexicon, self._meaning = sources, people, lexicon, meaning
        self._events = events
        self._terms = [content_words(f"{each.heading} {each.text}") for each in sources]
        self._spread = Counter(term for terms in self._terms for term in terms)
        self._weights: dict[str, float] = {}
        self._rankings: dict[str, list[tuple[int, float]]] = {}
        self._language = "zh" if lexicon.chinese else "en"
        self._refuter = Refuter(sources, people, self._language, meaning)
        self.model = f"support-{self._language}-{meaning.source}"

    def check(self, claim: str, *, comment: bool = False, least: float = BORNE_OUT) -> Check:
        """A `comment` has the form of law or opinion, and is worth judging only if it echoes the record closely."""
        ranked = self.ranked(claim)
        if not ranked or ranked[0][1] < FAR:
            return Check("unsupported", nearness=ranked[0][1] if ranked else 0)
        near = [self._sources[at] for at, _ in ranked[:FIGURES_SOUGHT]]
        if lost := self._refuter.lost_recording(claim, near):
            return Check("contradicted", (lost,), ranked[0][1])
        check = self._weighed(self._as_the_record_has_it(claim), comment=comment, least=least)
        if check.support == "unsupported" and not comment and (part := self._refuter.only_a_part(claim, near)):
            return replace(check, support="contradicted", sources=(part,))
        return check

    def misquotation(self, claim: str) -> Source | None:
        """The answer that shows that a witness said otherwise than the claim has them say."""
        bare = self._lexicon.without("attribution", claim).strip(" ,")
        near = [self._sources[at] for at, _ in self.ranked(bare)[: 2 * FIGURES_SOUGHT]]
        return self._refuter.misquotation(allegations(bare, (), self._language)[:MOST_PARTS], near)

    def _as_the_record_has_it(self, claim: str) -> str:
        """With names for roles, and without a span of time that the dates bear out."""
        chosen = self._nearest(claim)
        around = (
            each.text
            for at, _ in self.ranked(claim)[:PASSAGES]
            for each in self._sources[max(0, at - LOOKS_BACK) : at + 1]
            if each.heading == self._sources[at].heading
        )
        dated = " ".join(around)
        claim = without_true_span(claim, dated, lambda event: self._premise(self._nearest(event)), self._events)
        return self._people.by_role(claim, self._premise(chosen[:1]))

    def _weighed(self, claim: str, *, comment: bool, least: float) -> Check:
        bare = self._lexicon.without("attribution", claim).strip(" ,") or claim
        parts = allegations(bare, (), self._language)[:MOST_PARTS]
        ranked = self.ranked(claim)
        best, near = ranked[0][1], [at for at, _ in ranked[:FIGURES_SOUGHT]]
        of_parts = [self._nearest(part) for part in parts] if len(parts) > 1 else []
        chosen = list(dict.fromkeys([*self._nearest(claim), *(each[0] for each in of_parts)]))
        chosen += self._holding_figures(claim, chosen, [at for at, score in ranked if score >= FAR])
        signs = self._echoes(bare, parts, self._premise(chosen))
        figures = self._figures(claim, chosen, [self._sources[at].text for at in near])
        same_sum = not comment and any(own.kind == "money" for own, _ in figures.matched)
        if signs["echo"] < (ECHOING if comment else FAINT) and not same_sum:
            return Check("unsupported", nearness=best)
        wrong = {own.words for own, _ in figures.clashing}
        attempts = self._judgements(bare, chosen, dict(zip(parts, of_parts, strict=False)), wrong)
        judged = _best(attempts if signs["echo"] >= ECHOING else islice(attempts, 1))
        signs |= self._polarity(parts, chosen) | _of_judgement(judged)
        signs |= {
            "always": 1,
            "near": best,
            "matched": bool(figures.matched) and not figures.clashing,
            "missing": bool(figures.missing),
            "clashing": bool(figures.clashing),
            "other_person": self._is_of_another(bare, chosen[0]),
        }
        likely = self._likely(signs)
        # A span of time or a small number may be worked out from the record. A sum must be in it.
        invented = any(x.kind == "money" or (x.kind == "count" and x.low > FEW) for x in figures.missing)
        invented = invented or any(map(self._is_a_stranger, names(self._people.unnamed(claim))))
        entailed = judged.supports >= least * LEAST_ENTAILED or likely >= SETTLED
        if likely >= least and entailed and not figures.clashing and not invented:
            return Check("supported", self._covering(content_words(bare), chosen), best, likely, signs)
        nearest = self._sources[chosen[0]]
        if not (comment or figures.clashing) and is_said_in_part(bare, nearest.text, self._language, self._meaning):
            return Check("supported", (nearest,), best, max(likely, BORNE_OUT), signs)
        but_for_it = figures.clashing and self._likely(signs | {"clashing": 0, "matched": 1}) > BORNE_OUT
        if but_for_it and (judged.supports > SETTLED or not self._is_another_sum(figures)):
            holding = (self._sources[at] for at in chosen if figures.clashing[0][1].words in self._sources[at].text)
            return Check("contradicted", (next(holding, nearest),), best, likely, signs)
        # To a model, any other word for a thing contradicts. Only a denial does, or the same words in another order.
        reordered = signs["weakest_word"] > SAME_WORDS and size(content_words(bare)) > 2
        of_some = negated(bare) and self._lexicon.find("of_some", bare)
        opposed = (signs["other_way"] >= ON_POINT or reordered) and not of_some
        if likely < DOUBTFUL and judged.contradicts >= SETTLED and best >= ON_POINT and opposed:
            return Check("contradicted", (nearest,), best, likely, signs)
        if likely < DOUBTFUL and not comment and (denial := self._refuter.denial(parts or [bare])):
            return Check("contradicted", (denial,), best, likely, signs)
        return Check("unsupported", nearness=best, likely=likely, signs=signs)

    def _holding_figures(self, claim: str, chosen: list[int], near: list[int]) -> list[int]:
        """A passage on the subject that has a figure which the chosen ones lack."""
        had = {own for own, _ in compare(claim, self._premise(chosen)).matched}
        return [at for at in near if any(own not in had for own, _ in compare(claim, self._sources[at].text).matched)][
            :1
        ]

    def ranked(self, claim: str) -> list[tuple[int, float]]:
        """The place of each passage, with how near it is in meaning and in words; the nearest first."""
        if claim not in self._rankings:
            self._rankings[claim] = self._ranked(claim)
        return self._rankings[claim]

    def _ranked(self, claim: str) -> list[tuple[int, float]]:
        terms = content_words(claim)
        figures = content_words(" ".join(each.words for each in particulars(claim)))
        rest = terms - figures - self._people.terms
        nearness = self._meaning.nearness(claim, [each.text for each in self._sources])
        scores = []
        for near, known in zip(nearness, self._terms, strict=True):
            # A passage about something else does not come near by having the same figure.
            of_another = rest and terms & known & figures and rest.isdisjoint(known) and near < ON_POINT
            scores.append(0 if of_another else (near + self._share(terms, known)) / 2)
        return sorted(enumerate(scores), key=lambda each: -each[1])

    def _likely(self, signs: fitted.Features) -> float:
        return fitted.chances(fitted.weights(__package__).get(self.model, {}), {"yes": signs, "no": {}})["yes"]

    def _figures(self, claim: str, chosen: list[int], near: list[str]) -> Comparison:
        """A figure is wrong only if no passage on the subject has it, and the other is a figure of the same thing."""
        found, elsewhere = compare(claim, self._premise(chosen)), {own for own, _ in compare(claim, *near).matched}
        terms = content_words(claim) - self._people.terms
        terms -= content_words(" ".join(each.words for each in particulars(claim)))
        # "Two days after the sale" does not say what the figure is of.
        relative = any(relation(claim, each) for each in particulars(claim))
        chosen = (
            chosen if size(terms) >= 2 or (not relative and share(terms, self._terms[chosen[0]]) >= ITS_SUBJECT) else []
        )
        same = " ".join(
            self._sources[at].text for at in chosen if at == chosen[0] or size(terms & self._terms[at]) >= 2
        )
        alike = [
            (own, other)
            for own, other in found.clashing
            if own.counted == other.counted and other.words + relation(claim, own) in same
        ]
        wrong = [(own, other) for own, other in alike if own not in elsewhere and (own.counted or own.kind != "count")]
        unsure = [own for own, other in found.clashing if (own, other) not in wrong]
        missing = [own for own in (*found.missing, *unsure) if own not in elsewhere]
        # "Not a cent" and 头一回 give no figure.
        idle = {own for own in particulars(claim) if own.low == own.high == own.unit and negated(claim)}
        wrong = [(own, other) for own, other in wrong if own not in idle]
        idle |= {own for own in missing if own.kind == "count" and own.high == 1}
        return Comparison(found.matched, tuple(wrong), tuple(own for own in missing if own not in idle))

    def _is_another_sum(self, figures: Comparison) -> bool:
        """A sum that is elsewhere in the record is likelier to name that other payment than to be a mistake."""
        sums = " ".join(own.words for own, _ in figures.clashing if own.kind == "money")
        return bool(compare(sums, *(each.text for each in self._sources)).matched)

    def _is_a_stranger(self, name: str) -> bool:
        """A person of whom the record has never heard. The tagger takes many a Chinese word of two signs for a name."""
        if len(name) < 3 or is_english_word(name) or content_words(name) <= self._people.terms:
            return False
        return not any(name in each.text or name in each.heading for each in self._sources)

    def _is_of_another(self, claim: str, at: int) -> bool:
        """Whether the claim names someone in the case, and the nearest passage names only other people."""
        return not self._people.named(claim) <= self._people.named(self._premise([at]))

    def _nearest(self, claim: str) -> list[int]:
        ranked = self.ranked(claim)
        return [at for at, score in ranked[:PASSAGES] if score > ranked[0][1] - MARGIN]

    def _judgements(
        self, claim: str, chosen: list[int], parts: dict[str, list[int]], wrong: set[str]
    ) -> Iterator[Judgement]:
        """Witnesses disagree, and one who bears a claim out is enough. A long claim may hold only part by part."""
        own = [at for at in chosen if self._sources[at].heading == self._sources[chosen[0]].heading]
        yield self._judged(own, claim, wrong)
        if own != chosen:
            yield self._judged(chosen, claim, wrong)
        if parts:
            weakest = Judgement(supports=1)
            for part, near in parts.items():
                weakest = min(weakest, self._judged(near[:2], part, wrong), key=lambda each: each.supports)
                if weakest.relation != "supports":
                    break
            yield weakest

    def _judged(self, group: list[int], claim: str, wrong: set[str]) -> Judgement:
        """Figures are compared in code, so those that are right, or plainly `wrong`, are put as the passages' own."""
        figures = compare(claim, premise := self._premise(group))
        mistaken = tuple((own, other) for own, other in figures.clashing if own.words in wrong)
        return self._meaning.judge([(premise, restated(claim, figures.matched + mistaken))])[0]

    def _premise(self, group: list[int]) -> str:
        """The nearest passage comes with the one before it, which says who "he" is and what "that day" was."""
        sources = self._sources
        before = (
            at - 1 for at in group[:1] if at and sources[at].heading and sources[at - 1].heading == sources[at].heading
        )
        papers = groupby((sources[at] for at in sorted({*group, *before})), key=lambda each: each.heading)
        return " ".join(" ".join([heading, *(each.text for each in run)]) for heading, run in papers).strip()

    def _echoes(self, claim: str, parts: list[str], premise: str) -> dict[str, float]:
        """How much of the claim the premise has, in the same words or in others like them."""
        heard = echoes(self._meaning, claim, premise, self._people.terms)

        def mean(text: str) -> float:
            found = [heard[word] for word in telling_words(text) if word in heard]
            return math.fsum(found) / len(found) if found else 1

        unheard = content_words(claim) - self._spread.keys() - self._people.terms
        return {
            "echo": mean(claim),
            "weakest_part": min(map(mean, parts), default=1),
            "weakest_word": min(heard.values(), default=1),
            "unheard_of": min(3, size(unheard)) / 3,
        }

    def _polarity(self, parts: list[str], chosen: list[int]) -> dict[str, float]:
        """How much of a part is in the passages' nearest clause that runs its way, and in one that runs the other."""
        clauses = [each for at in chosen for each in grammar("clause_break").split(self._sources[at].text)]
        fits = {True: [0.0], False: [0.0]}
        for part in parts:
            terms = content_words(part) - self._people.terms
            fit, same = max((share(terms, content_words(each)), negated(each) == negated(part)) for each in clauses)
            fits[same].append(fit)
        return {"same_way": max(fits[True]), "other_way": max(fits[False])}

    def _covering(self, terms: frozenset[str], group: list[int]) -> tuple[Source, ...]:
        """The nearest passage, and any other that accounts for more of the claim's words."""
        kept: list[Source] = []
        terms -= self._people.terms
        for at in group:
            if not kept or size(terms & self._terms[at]) >= 1.5:
                kept.append(self._sources[at])
                terms -= self._terms[at]
        return tuple(kept)

    def _share(self, terms: frozenset[str], known: frozenset[str]) -> float:
        """How much of the claim a passage has, counting a rare word for more."""
        if terms.isdisjoint(known):
            return 0
        return math.fsum(map(self._weight, terms & known)) / (math.fsum(map(self._weight, terms)) or 1)

    def _weight(self, term: str) -> float:
        if term not in self._weights:
            self._weights[term] = size([term]) * math.log(1 + len(self._terms) / (1 + self._spread[term]))
        return self._weights[term]


def _best(attempts: Iterator[Judgement]) -> Judgement:
    tried = [next(attempts)]
    while tried[-1].supports < SETTLED and (judgement := next(attempts, None)):
        tried.append(judgement)
    return max(tried, key=lambda each: each.supports)


def _of_judgement(judged: Judgement) -> dict[str, float]:
    """The logarithms too, since a model that is sure of silence still leans one way."""
    plain = {"supports": judged.supports, "contradicts": judged.contradicts}
    return plain | {f"log_{name}": 1 + math.log10(max(value, 1e-4)) / 4 for name, value in plain.items()}
