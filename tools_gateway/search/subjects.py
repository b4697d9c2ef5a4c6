"""A subject index: matters in the words in which people ask about them, each pointing to the provisions that govern it.

Legislation and its readers share few words. A question is far nearer to another way of asking it than to its answer.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from moot_base.text.bm25 import Floats
from tools_gateway.search.vectors import keys_of


class Subject(NamedTuple):
    heading: str
    """The law that the numbers are of. With no numbers, why the library has no answer: `state`, `foreign`, `none`."""
    numbers: tuple[str, ...]
    phrasings: tuple[str, ...]


@dataclass(frozen=True)
class Closeness:
    """How near one question is to each subject."""

    shared: Floats
    """The root of the weight of the words that they share, against that of an average phrasing."""
    recalled: Floats
    """How much of the subject's nearest phrasing the question has, from 0 to 1."""
    meaning: Floats | None
    """Of the nearest phrasing, in standard deviations above the mean, so that it suits any model."""


def read_subjects(text: str) -> list[Subject]:
    """`[heading]` lines, each followed by lines such as `585 587 = one phrasing | another`."""
    subjects, heading = [], ""
    for line in text.splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#"):
            numbers, _, phrasings = line.partition("= ")
            subjects.append(Subject(heading, tuple(numbers.split()), tuple(phrasings.split(" | "))))
    return subjects


class SubjectIndex:
    def __init__(self, subjects: list[Subject], terms: Callable[[str], Iterable[str]]) -> None:
        self.subjects, self._terms = subjects, terms
        self.phrasings = [each for subject in subjects for each in subject.phrasings]
        self.keys = keys_of(self.phrasings)
        self.answered = np.array([bool(subject.numbers) for subject in subjects])
        sizes = [len(subject.phrasings) for subject in subjects]
        self._starts, self._subject_of = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)
        held = [set(terms(each)) for each in self.phrasings]
        spread = Counter(term for each in held for term in each)
        self._weights = {term: math.log(len(held) / count) ** 2 for term, count in spread.items()}
        self._postings: dict[str, list[int]] = defaultdict(list)
        for at, each in enumerate(held):
            for term in each:
                self._postings[term].append(at)
        self._masses = np.array([sum(self._weights[term] for term in each) for each in held], np.float32)

    def closeness(self, question: str, cosines: Floats | None) -> Closeness:
        """`cosines` are the question's with each of `keys`. They count only once every phrasing has one."""
        shared, recalled = np.zeros(len(self.subjects), np.float32), np.zeros(len(self.phrasings), np.float32)
        for term in sorted(self._weights.keys() & set(self._terms(question))):
            shared[self._subject_of[self._postings[term]]] += self._weights[term]
            recalled[self._postings[term]] += self._weights[term]
        typical = self._masses.mean()
        meaning = None
        if cosines is not None and not np.isnan(cosines).any():
            meaning = np.maximum.reduceat((cosines - cosines.mean()) / (cosines.std() + 1e-6), self._starts)
        # The added mass keeps a phrasing of one word from being wholly recalled by any question that has it.
        recalled = np.maximum.reduceat(recalled / (self._masses + typical / 4), self._starts)
        return Closeness(np.sqrt(shared / typical), recalled, meaning)
