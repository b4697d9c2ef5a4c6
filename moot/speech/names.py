"""The names of a case: told to the speech model beforehand, and respelled where it wrote them by ear."""

import calendar
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import jellyfish
import rjieba
from rapidfuzz.distance import Levenshtein

from court_engine.hearing.view import CounselView
from court_engine.language.content_words import is_english_word
from court_engine.language.vocabulary import court_texts, texts_in

_CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}\b")
_WITHIN_A_SENTENCE = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})*\b")
_SPLIT = re.compile(r"\b(a|[A-Z][a-z]+) ([A-Z][a-z]+)\b")
_AFTER_A_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Miss|Dr|Doctor|Officer|Agent|Detective|Judge|Justice)\.? $")
_HAN = re.compile(r"[\u3400-\u9fff]+")
_NOT_MEANING = re.compile(
    r"((?:^|(?:真实|合法|关联|三)性|证明目的|证明力|我方|我们|审判长，)[均都也]?(?:没有|没|有|无|不持)|提出)意义"
)
"""异议, an objection, sounds just like 意义. Where either would fit, as in 这份证据没有意义, it stays as heard."""
_WIDE = {",": "，", "?": "？", "!": "！", " ": "，"}
_HALF_WIDTH = re.compile(r"(?<=[\u3400-\u9fff])(?:[,?!]| (?=[\u3400-\u9fff]))")
_CALENDAR = {*calendar.month_name, *calendar.day_name}
_TERMS = 6
_ALIKE, _ALIKE_IF_TITLED = 0.68, 0.55
_STYLE = {
    "en": "{names}. Objection, hearsay. Um, Your Honor, uh, the exhibit.",
    "zh": "本案涉及{names}。审判长，嗯，这份证据我们没有异议。",
}
"""It shows the model punctuation, simplified characters, and that hesitations are to be written down."""


@dataclass(frozen=True)
class CaseNames:
    language: str
    people: tuple[str, ...]
    """And parties, the likeliest to be named first."""
    papers: str

    @classmethod
    def known_to(cls, view: CounselView) -> "CaseNames":
        """From the speaker's own view, so that no spelling can give away what only another seat holds."""
        dossier = view.dossier
        names = [each.name for each in dossier.witnesses.values()]
        names += [each.name for each in dossier.parties.values()] + [each.name for each in dossier.heading.bench]
        return cls(dossier.procedure.language, tuple(dict.fromkeys(names)), "\n".join(texts_in(view)))

    @property
    def priming(self) -> str:
        """The model keeps the end of a long one, so the likeliest names go last."""
        terms = (each for each, _ in Counter(self._terms).most_common() if each not in " ".join(self.people))
        names = [*self.people, *list(terms)[:_TERMS]][::-1]
        return _STYLE[self.language].format(names=("、" if self.language == "zh" else ", ").join(names))

    def respelled(self, text: str) -> str:
        if self.language == "zh":
            return _NOT_MEANING.sub(r"\1异议", self._by_pinyin(_HALF_WIDTH.sub(lambda mark: _WIDE[mark[0]], text)))
        text = _SPLIT.sub(lambda pair: self._joined(pair[1], pair[2]), text)
        return _CAPITALISED.sub(lambda word: self._by_sound(word[0], text[: word.start()]), text)

    @cached_property
    def _terms(self) -> list[str]:
        if self.language == "zh":
            return [word for word, kind in rjieba.tag(self.papers) if kind in ("nr", "ns", "nz") and len(word) > 2]
        found = _WITHIN_A_SENTENCE.findall(self.papers)
        return [each for each in found if not all(map(self._is_ordinary, each.split()))]

    @cached_property
    def _written(self) -> set[str]:
        return set(re.findall(r"[A-Za-z]+", " ".join([*self.people, self.papers, *court_texts("en")])))

    def _is_ordinary(self, word: str) -> bool:
        return is_english_word(word) or word in _CALENDAR or word.lower() in self._written

    def _joined(self, first: str, second: str) -> str:
        """One name that was heard as two words, as "Villa Nueva" is."""
        whole = (first + second).capitalize()
        for name in _CAPITALISED.findall(" ".join(self.people)) if second not in self._written else ():
            if _likeness(whole, name) >= max(_ALIKE, 0.15 + _likeness(first, name), 0.15 + _likeness(second, name)):
                return str(name)
        return f"{first} {second}"

    def _by_sound(self, word: str, before: str) -> str:
        """The model gives a capital to what it takes for a name. A word that the papers have is left alone."""
        titled = _AFTER_A_TITLE.search(before) is not None
        if word in self._written or (self._is_ordinary(word) and not titled):
            return word
        names = _CAPITALISED.findall(" ".join(self.people if titled else [*self.people, *self._terms]))
        likeness = {name: _likeness(word, name) for name in names}
        best = max(likeness, key=likeness.__getitem__, default=word)
        return best if likeness.get(best, 0) >= (_ALIKE_IF_TITLED if titled else _ALIKE) else word

    def _by_pinyin(self, text: str) -> str:
        """A name of two characters replaces no part of a common word, such as 诚实 beside the name 程实."""
        for name in _HAN.findall(" ".join([*self.people, *dict.fromkeys(self._terms)])):
            sounds, wanted = _syllables(text), _syllables(name)
            for at in range(len(text) - len(name) + 1) if len(name) > 1 else ():
                heard = text[at : at + len(name)]
                if sounds[at : at + len(name)] != wanted or heard in self.papers or heard in self.people:
                    continue
                if len(name) > 2 or not _is_in_a_word(text, at):
                    text = text[:at] + name + text[at + len(name) :]
        return text


def _likeness(heard: str, name: str) -> float:
    """From 0 to 1: by consonant sounds, and as much by letters."""
    sounds = (re.sub("^[AEIOU]", "A", jellyfish.metaphone(each)) for each in (heard, name))
    return (Levenshtein.normalized_similarity(*sounds) + Levenshtein.normalized_similarity(heard, name)) / 2


def _syllables(characters: Iterable[str]) -> list[str]:
    """Without tones, or the differences that many accents lack: z and zh, -n and -ng."""
    from pypinyin import lazy_pinyin  # noqa: PLC0415

    return [re.sub(r"(?<=[zcs])h|(?<=n)g$", "", lazy_pinyin(each)[0]) for each in characters]


def _is_in_a_word(text: str, at: int) -> bool:
    """Whether the character at `at`, or the next, belongs to a word of the dictionary that is no name."""
    words = ((word, start, end) for word, start, end in rjieba.tokenize(text, hmm=False) if len(word) > 1)
    return any(start < at + 2 and end > at and rjieba.tag(word)[0][1] != "nr" for word, start, end in words)
