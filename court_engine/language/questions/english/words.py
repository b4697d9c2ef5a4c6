"""English text as words with their parts of speech, in the tags of the Penn Treebank."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from court_engine.language.questions.tables import ENGLISH

TOKEN = re.compile(
    r"""“[^”]*”|(?<!\w)"[^"]*"|(?<![\w.])['‘]\w.*?['’](?!\w)|\([^()]*\)
    |\b(?:Mrs?|Ms|Dr|St|Det|Sgt|Lt|Inc|Co|Corp|Jr|Sr|No(?=\.\s\d)|[A-HJ-Z])\.(?!\w\.)|(?:[A-Za-z]\.){2,}
    |[$#£€]?\d+(?:[.,:/]\d+)*[\w%]*(?:-\w+)*|\w+(?=n['’]t\b)|n['’]t\b|o['’]clock|[OD]['’][A-Z]\w+|['’](?:s|m|re|ve|d|ll)\b
    |(?<=s)['’](?!\w)|\w+(?:[-&/]\w+)*|--|\S""",
    re.VERBOSE,
)
WRITTEN_OUT = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "ca": "can", "wo": "will"}
NOUNS = ("NN", "PRP", "CD", "EX")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    tag: str
    """A whole quotation is one word, tagged `QUOTE`, and so is an aside in brackets, tagged `ASIDE`."""

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def verb(self) -> str:
        """Its base form, if it can be a verb."""
        return _lemma(self.lower, "VERB") or (self.lower.removesuffix("ed") if self.tag in ("VBD", "VBN") else "")

    @property
    def noun(self) -> str:
        return _lemma(self.lower, "NOUN") or self.lower

    @property
    def is_common(self) -> bool:
        """But for its capital it is an ordinary word, as each word of a firm's or a product's name often is."""
        return bool(_lemma(self.lower, "NOUN") or _lemma(self.lower, "ADJ"))

    @property
    def may_be_past(self) -> bool:
        return bool(self.verb) and (self.lower.endswith("ed") or inflected(self.verb, "VBD") == self.lower)

    def among(self, *lists: str) -> bool:
        if self.text in ("May", "Will"):
            lists = tuple(name for name in lists if name != "auxiliary")
        return any(self.lower in ENGLISH.words(name) for name in lists)

    def does(self, *lists: str) -> bool:
        return any(self.verb in ENGLISH.words(name) for name in lists)

    def names(self, *lists: str) -> bool:
        return self.among(*lists) or any(self.noun in ENGLISH.words(name) for name in lists)


Words = tuple[Word, ...]


@lru_cache(maxsize=4096)
def tagged(text: str) -> Words:
    """The words of a sentence, with contractions written out and its first capital lowered, unless it is a name's."""
    from textblob.en import lexicon, parser  # noqa: PLC0415

    tokens = [token if len(token) > 12 else token.replace("’", "'") for token in TOKEN.findall(text)]
    if tokens and tokens[0] != "I" and tokens[0].istitle():
        first = tokens[0].lower()
        named = (
            lexicon.get(tokens[0], "").startswith("NNP")
            or Word(first, "").among("title", "holiday")
            or (tokens[1:2] == ["'s"] and not Word(first, "").among("subject", "relative"))
        )
        alone = (
            len(tokens) > 1 and not tokens[1].istitle() and not lexicon.get(tokens[1], "").startswith(("VBD", "POS"))
        )
        if first in lexicon and (not named or (alone and _lemma(first, "NOUN"))):
            tokens[0] = first
    words = [Word(token, tag) for token, tag in parser.find_tags(tokens)]
    for at, word in enumerate(words):
        last = words[at - 1] if at else Word("", "")
        words[at] = _in_context(word, last, words[at + 1 :])
    return tuple(words)


def _in_context(word: Word, last: Word, rest: Sequence[Word]) -> Word:
    """The lexicon gives each word its commonest tag. Its neighbours correct that."""
    text, following = word.text, rest[0] if rest else Word("", "")
    if len(text) > 3 and text[0] in "“\"'‘(" and not text[-1].isalnum():
        return Word(text, "ASIDE" if text[0] == "(" else "QUOTE")
    if text in WRITTEN_OUT:
        return Word(WRITTEN_OUT[text], "RB" if text == "n't" else "MD" if text in ("ca", "wo", "'ll") else "VBP")
    if text == "'d":
        participle = next((each.tag in ("VBN", "VBD") for each in rest if each.tag != "RB"), False)
        return Word("had", "VBD") if participle else Word("would", "MD")
    if text == "'s" and last.among("subject", "relative"):
        return Word("has" if following.lower in ("been", "got") else "is", "VBZ")
    if text in ("'s", "'"):
        return Word(text, "POS")
    if text == "her":
        owned = following.tag.startswith(("NN", "JJ")) and following.lower not in ("last", "yesterday")
        return Word(text, "PRP$" if owned or following.lower in ("left", "back", "right") or last.tag == "" else "PRP")
    if re.match(r"[$#£€]?\d", text):
        return Word(text, "CD")
    if text[0].isupper() and text != "I":
        return Word(text, "NNP")
    if word.lower in ("a.m.", "p.m."):
        return Word(text, "NN")
    takes_object = following.tag in ("DT", "PRP", "PRP$") or following.text[:1] == "$"
    if text == "past" and last.tag not in ("DT", "PRP$"):
        return Word(text, "IN")
    if text == "else":
        return Word(text, "NN")
    if last.tag == "TO" and word.tag == "NN" and word.verb == text and takes_object:
        return Word(text, "VB")
    if word.tag in ("NN", "VB") and last.tag.startswith("NN") and word.may_be_past and takes_object:
        return replace(word, tag="VBD")
    determined = last.tag in ("PRP$", "POS") or last.lower in ("a", "an", "the", "no", "any", "every")
    if (determined or last.tag == "JJ") and word.tag.startswith(("VB", "MD")) and not word.among("auxiliary"):
        if word.tag in ("VB", "VBP", "VBZ"):
            return replace(word, tag="NNS" if word.tag == "VBZ" else "NN")
        if determined:
            return replace(word, tag="JJ" if following.tag.startswith(("NN", "JJ")) else "NN")
    described = following.tag.startswith(("NN", "JJ", "VBN", "VBG", "CD", ",", "CC")) or following.tag == "VB"
    if determined and word.tag in ("RB", "JJ") and not described:
        return replace(word, tag="NN")
    return word


@lru_cache(maxsize=1 << 14)
def _lemma(word: str, kind: str) -> str:
    from lemminflect import getAllLemmas  # noqa: PLC0415

    found = getAllLemmas(word, kind).get(kind, ("",))
    # "Fell", "found" and "saw" are verbs of their own, but a witness means the past of another.
    return str(next((each for each in found if each != word), found[0]) if kind == "VERB" else found[0])


@lru_cache(maxsize=1 << 14)
def inflected(verb: str, tag: str) -> str:
    from lemminflect import getInflection  # noqa: PLC0415

    return str(getInflection(verb, tag)[0])


def written(words: Iterable[Word]) -> str:
    text = "".join(word.text if word.tag == "POS" or word.text in ",.;:?!%" else f" {word.text}" for word in words)
    return re.sub(r"\bcan not\b", "cannot", text).strip(" ,;:")
