"""Finds the main clauses of an English sentence: who did what, and when."""

from dataclasses import dataclass, replace
from functools import lru_cache

from court_engine.language.questions.english.words import NOUNS, Word, Words, tagged

OPENS_SUBJECT = ("DT", "PRP", "NN", "EX", "CD", "JJ", "PDT")
BREAKS = (";", "—", "--", "–", ":")


@dataclass(frozen=True)
class Clause:
    front: Words
    """What comes before the subject: "when I arrived", "on May 3"."""
    subject: Words
    helpers: Words
    """The auxiliaries and adverbs before the main verb."""
    verb: Word
    rest: Words

    @property
    def words(self) -> Words:
        return (*self.subject, *self.helpers, self.verb, *self.rest)

    @property
    def finite(self) -> Word:
        return next((word for word in self.helpers if word.among("auxiliary")), self.verb)

    @property
    def operator(self) -> str:
        """The word that goes before the subject in a question."""
        finite = self.finite
        if finite is not self.verb or finite.among("be"):
            return finite.lower.replace("cannot", "can")
        if finite.lower == finite.verb:
            return "did" if finite.may_be_past else "do"
        return "does" if finite.lower.endswith("s") else "did"

    @property
    def past(self) -> bool:
        return self.operator in ("did", "was", "were", "had", "could", "would")

    @property
    def passive(self) -> bool:
        return any(word.among("be") for word in self.helpers) and not self.verb.lower.endswith("ing")

    @property
    def negative(self) -> bool:
        excepted = len(self.rest) > 1 and self.rest[1].lower in ("but", "except", "to", "only")
        return any(word.among("negative") for word in (*self.subject[:1], *self.helpers, *self.rest[: 1 - excepted]))

    @property
    def own(self) -> bool:
        """The witness is its subject, or one of them."""
        return self.subject[-1].lower in ("i", "we") or self.subject[0].lower in ("i", "we")


@lru_cache(maxsize=4096)
def clauses(sentence: str) -> tuple[Clause, ...]:
    """In order. "I came in and saw him" has two, each with the subject "I". A fragment has none."""
    words = tagged(sentence)
    while words and words[-1].text in ".!":
        words = words[:-1]
    if len(words) > 4 and (words[-3].text, words[-2].text) == (",", "I") and words[-1].does("think"):
        words = words[:-3]
    found = []
    clause = _clause(words)
    while clause:
        clause, following = _parted(_without_preface(clause))
        found.append(clause)
        clause = following
    return tuple(found)


def _clause(words: Words) -> Clause | None:
    while len(words) > 2 and (words[0].text == "," or (words[0].among("connective") and _is_connective(words))):
        words = words[1:]
    if not words:
        return None
    first = words[0]
    fronted = first.tag.startswith(("IN", "RB", "WRB", "TO", "VBN", "VBG")) and first.lower not in ("that", "there")
    timed = any(word.among("time") or word.names("time") for word in words[:4]) and first.tag != "PRP"
    if not fronted and not timed:
        return _plain(words) or _after_comma(words)
    starts = [at for at in range(1, len(words) - 1) if _ends_front(words, at, fronted)]
    # A comma or a pronoun marks the subject more surely than a noun does.
    starts.sort(key=lambda at: (words[at - 1].text != ",", not words[at].among("subject")))
    for at in starts:
        if (found := _plain(words[at:])) and not any(word.among("time") for word in found.subject[:2]):
            return replace(found, front=words[: at - 1] if words[at - 1].text == "," else words[:at])
    return None if first.tag in ("IN", "WRB") and first.lower not in ("about", "over") else _plain(words)


def _after_comma(words: Words) -> Clause | None:
    """Whatever a few opening words are, as in "Next thing I knew, he left", a clause may follow their comma."""
    at = next((at for at, word in enumerate(words[:7]) if word.text == ","), 0)
    found = _plain(words[at + 1 :]) if at else None
    return found and replace(found, front=words[:at])


def _without_preface(clause: Clause) -> Clause:
    """ "I admit that I was late" says that the witness was late."""
    if not (clause.own or clause.subject[0].lower == "it") or clause.negative or clause.past:
        return clause
    sure = (
        clause.verb.among("be")
        and bool(clause.rest)
        and clause.rest[0].lower in ("sure", "certain", "positive", "aware", "true")
    )
    rest = clause.rest[sure:]
    inner = (
        _clause(rest[1:] if rest and rest[0].lower == "that" else rest) if sure or clause.verb.does("preface") else None
    )
    return inner if inner and (rest[0].lower == "that" or len(inner.subject) <= 2) else clause


def _is_connective(words: Words) -> bool:
    if words[0].lower in ("no", "next", "later", "well"):
        return words[1].text == "," or words[1].among("subject")
    return True


def _ends_front(words: Words, at: int, fronted: bool) -> bool:
    front, word, last = words[:at], words[at], words[at - 1]
    if (at == 2 and last.lower == "that" and word.among("subject")) or (fronted and last.lower == "opinion"):
        return word.tag.startswith(OPENS_SUBJECT)
    if not word.tag.startswith(OPENS_SUBJECT) or last.among("subordinator", "relative") or last.tag == "CC":
        return False
    has_verb = any(each.among("auxiliary") or each.tag in ("VBD", "VBZ") for each in front)
    if has_verb and not any(
        each.among("subordinator", "relative", "subject") or each.lower == "time" for each in front
    ):
        return False
    if last.text == ",":
        return word.tag != "CD" or not word.text.isdigit()
    if front[0].among("subordinator") and not has_verb and at == 1:
        return False
    if word.among("subject"):
        return not last.tag.startswith(("IN", "TO")) and (
            word.lower not in ("it", "there") or not last.verb or last.names("time")
        )
    opens = (
        word.tag in ("DT", "PRP$")
        or (word.lower == "one" and last.names("time"))
        or (word.tag == "NNP" and not word.among("time") and (last.tag != "NNP" or last.among("time")))
    )
    return opens and (last.names("time") or (fronted and last.tag.startswith(("NN", "CD", "RB"))))


def _plain(words: Words) -> Clause | None:
    """A clause that begins with its subject."""
    if not words or (not words[0].tag.startswith((*OPENS_SUBJECT, "VBG", "RB")) and words[0].lower != "that"):
        return None
    at = _finite_verb(words, sure=True) or _finite_verb(words, sure=False)
    if not at or words[at - 1].tag == "CC":
        return None
    start = at
    while start > 1 and (words[start - 1].tag == "RB" or words[start - 1].lower in ("both", "all", "first")):
        start -= 1
    subject = words[:start]
    if sum(word.text == "," for word in subject) % 2 or any(word.among("subordinator") for word in subject):
        return None
    return _predicate(subject, words[start:], at - start)


def _finite_verb(words: Words, *, sure: bool) -> int:
    embedded = 0
    for at in range(1, len(words)):
        word = words[at]
        last = next((each for each in reversed(words[:at]) if each.tag != "RB"), words[at - 1])
        following = words[at + 1] if at + 1 < len(words) else Word("", "")
        if word.among("relative") or (
            word.among("subject") and word.tag == "PRP" and word.lower != "it" and last.tag != "CC"
        ):
            embedded += not last.among("relative") and (word.lower != "that" or last.tag.startswith("NN"))
            continue
        if last.among("auxiliary", "be") or last.tag == "TO":
            continue
        after_noun = last.tag.startswith((*NOUNS, "ASIDE", ",", "W")) and last.tag != "PRP$"
        after_noun |= last.lower in ("that", "this", "both", "all", "there")
        if word.among("auxiliary") and word.tag != "NNP":
            finite = True
        elif last.among("subject") and last.lower != "there":
            finite = bool(word.verb) and word.tag not in ("RB", "IN", "DT") and word.lower != "first"
        elif word.tag in ("VBD", "VBN", "VBZ", "VBP", "VB"):
            describes = word.tag == "VBN" and (
                following.lower == "by" or following.tag == "VBZ" or following.among("auxiliary")
            )
            present = word.tag in ("VB", "VBP") and last.tag != "NNS" and not word.may_be_past
            finite = (after_noun or bool(embedded)) and not describes and not present
        else:
            agrees = (
                (word.tag == "NNS" and last.tag != "NNS")
                or (word.tag == "NN" and last.tag == "NNS")
                or word.may_be_past
            )
            finite = not sure and after_noun and agrees and bool(word.verb) and following.tag != "CC"
        if finite and not embedded:
            return at
        embedded -= finite
    return 0


def _predicate(subject: Words, words: Words, at: int) -> Clause:
    """`at` is the finite verb. The main verb is the last of the auxiliaries' chain."""
    while words[at].among("auxiliary", "be"):
        after = next((n for n in range(at + 1, len(words)) if words[n].tag != "RB" or words[n].among("particle")), 0)
        word, helper = words[after], words[at]
        if helper.among("be"):
            goes_on = (
                word.tag in ("VBN", "VBD", "VBG")
                or (word.lower.endswith("ing") and word.verb)
                or word.lower in ("hit", "set", "put", "cut")
            )
        elif helper.verb == "have":
            goes_on = word.tag in ("VBN", "VBD") or word.lower in ("put", "come", "run", "set", "cut", "hit", "become")
        else:
            goes_on = bool(word.verb) and word.tag not in ("DT", "IN", "PRP")
        if not after or not goes_on:
            break
        at = after
    return Clause((), subject, words[:at], words[at], words[at + 1 :])


def _parted(clause: Clause) -> tuple[Clause, Clause | None]:
    """The clause without whatever is joined on to it, and the next main clause, if that is sure."""
    rest = clause.rest
    for at, word in enumerate(rest):
        comma = at > 0 and rest[at - 1].text == ","
        joins = word.lower in ("and", "but") or (word.lower in ("so", "yet", "then") and comma)
        if not (joins or word.text in BREAKS or word.text == ","):
            continue
        head, tail = rest[: at - comma], rest[at + 1 :]
        if (
            word.lower == "and"
            and not comma
            and (head[-1] if head else clause.verb).tag == "VBN"
            and (head or clause.passive)
        ):
            continue  # "It must be tagged and parked."
        following = _sharing_subject(clause, tail, listed=word.text == ",")
        if not following and word.text != "," and tail:
            following = _clause(tail)
            sure = (
                comma
                or word.lower != "and"
                or (
                    following
                    and len(following.subject) <= 3
                    and following.past == clause.past
                    and not _joins_nouns(head, following)
                )
            )
            following = following if sure else None
        if following:
            inner = clause.verb.does("say", "think", "show", "see", "hear") or any(
                each.among("subordinator", "relative") for each in head
            )
            # In "he said it was late and he left", the leaving may be only what he said.
            unsure = inner and word.lower == "and" and not (following.own and following.subject is not clause.subject)
            unsure &= any(each.tag in ("VBD", "VBZ", "VBP", "MD", "VB") for each in head)
            if unsure and not comma:
                return (clause if clause.verb.does("say", "think") else replace(clause, rest=head)), None
            return replace(clause, rest=head), None if unsure and clause.verb.does("say") else following
    return clause, None


def _joins_nouns(head: Words, following: Clause) -> bool:
    return (
        bool(head)
        and head[-1].tag.startswith("NN")
        and following.subject[0].tag in ("NN", "NNS", "JJ")
        and not following.subject[0].among("person")
    )


def _sharing_subject(clause: Clause, tail: Words, *, listed: bool) -> Clause | None:
    at = next((n for n, word in enumerate(tail) if word.tag != "RB"), None)
    if at is None or (not tail[at].verb and not tail[at].among("auxiliary")):
        return None
    word = tail[at]
    adverbs = tuple(each for each in tail[:at] if not each.among("connective"))
    if word.among("auxiliary") and not listed:
        return _predicate(clause.subject, (*adverbs, *tail[at:]), len(adverbs))
    last_of_list = at + 1 == len(tail) and clause.verb.among("be")
    takes_object = at + 1 < len(tail) and tail[at + 1].tag.startswith(("DT", "PRP", "NNP"))
    past = word.tag in ("VBD", "VBN") or (word.may_be_past and (takes_object or word.lower != word.verb))
    if (
        not past
        or last_of_list
        or (listed and (adverbs or not takes_object))
        or (clause.verb.among("be") and not takes_object)
    ):
        return None
    if clause.finite is not clause.verb and (clause.passive or clause.finite.verb == "have"):
        return None if clause.negative else Clause((), clause.subject, clause.helpers, word, tail[at + 1 :])
    return Clause((), clause.subject, adverbs, word, tail[at + 1 :])
