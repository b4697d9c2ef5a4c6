"""As much English grammar as it takes to turn a question round, change its person and deny it.

Every function works on a list of words and marks, as `split` gives it.
"""

import re

import lemminflect

from court_engine.language.content_words import function_words, lemmas

ME = "\ue000"
"""Stands for the witness until it is known whether "I" or "me" is needed."""
DO = {"do", "does", "did"}
BE = {"am", "is", "are", "was", "were"}
HAVE = {"have", "has", "had"}
AUXILIARIES = DO | BE | HAVE | {"can", "could", "will", "would", "should", "shall", "might", "must"}
SUBJECTS = {"i", "you", "he", "she", "it", "we", "they", "there", ME}
POINTERS = {"this", "that", "these", "those"}
DETERMINERS = {
    "the",
    "a",
    "an",
    "my",
    "your",
    "his",
    "her",
    "its",
    "our",
    "their",
    "any",
    "some",
    "no",
    "each",
    "every",
}
PREPOSITIONS = set(
    """of to in on at by for from with about into onto near behind under over between through toward towards against
    without during across around inside outside beside""".split()  # noqa: SIM905
)
SUBORDINATORS = {"that", "because", "when", "while", "who", "which", "if", "whether", "although", "though", "what"}
SUBORDINATORS |= {"before", "after", "until", "since", "where", "why", "how", "and", "but", "so", "as", "once"}
ADVERBS = {"not", "never", "ever", "also", "still", "just", "already", "even", "then", "always", "first", "both", "all"}
ADVERBS |= {"yourself", "myself", "once", "later", "often", "now", "sometimes", "alone"}
DENIALS = {"not", "never", "no", "nothing", "nobody", "none", "neither"}
AFTER_DENIAL = {"any": "some", "anything": "something", "anyone": "someone", "anybody": "somebody", "ever": ""}
AFTER_DENIAL |= {"even": "", "yet": "", "either": "", "actually": ""}
WORD = re.compile(rf"(?:Mr|Mrs|Ms|Dr|St|No)\.|[ap]\.m\.|[$\w{ME}]+(?:[-'’.,:/](?<![a-z][.,:])\w+)*%?|\S", re.IGNORECASE)


def split(text: str) -> list[str]:
    return WORD.findall(text)


def joined(words: list[str]) -> str:
    text = re.sub(r" (?=[,.;:?!)”']|’(?!\w))|(?<=[(“]) ", "", " ".join(word for word in words if word))
    return text[:1].upper() + text[1:]


def forms(word: str) -> set[str]:
    """The Penn tags that the word may have as a verb: VB, VBD, VBN, VBZ, VBG."""
    verbs = lemmas(word).get("VERB", ()) if word.islower() else ()
    tags = {
        tag for verb in verbs for tag, spelled in lemminflect.getAllInflections(verb, "VERB").items() if word in spelled
    }
    return tags | {"VBN"} if "VBD" in tags and word.endswith("ed") else tags


def inflected(verb: str, auxiliary: str) -> str:
    """The verb with the tense that "did" or "does" carried."""
    tag = {"did": "VBD", "does": "VBZ"}.get(auxiliary)
    return str(lemminflect.getInflection(verb, tag)[0]) if tag else verb


def is_adverb(word: str) -> bool:
    return word in ADVERBS or (word.endswith("ly") and set(lemmas(word)) == {"ADV"})


def past_adverbs(words: list[str], at: int) -> int:
    while at < len(words) and is_adverb(words[at]):
        at += 1
    return at


def _needs_noun(word: str) -> bool:
    return word.lower() in DETERMINERS | PREPOSITIONS | POINTERS | {"and"} or word.endswith(("'s", "."))


def subject_length(words: list[str], auxiliary: str) -> int:
    """How many of the words that follow a question's auxiliary are its subject."""
    if not words or (words[0].lower() in SUBJECTS and words[1:2] != ["and"]):
        return min(1, len(words))
    fits = [(_opens_predicate(words, at, auxiliary) - 0.12 * at, at) for at in range(1, min(len(words), 10))]
    return max(fits, default=(0, len(words)))[1]


def _opens_predicate(words: list[str], at: int, auxiliary: str) -> float:
    word, before = words[at], words[at - 1].lower()
    if _needs_noun(before) and not (at == 1 and before in POINTERS):
        return -2
    parts = set(lemmas(word)) if word.islower() else set()
    if is_adverb(word):
        return 1.1
    if (
        at == 1
        and before.islower()
        and words[0].islower()
        and "NOUN" not in lemmas(before)
        and before not in function_words()
    ):
        return -1  # An adjective is no subject: "Was overnight staffing reduced".
    if auxiliary in BE:
        if before in POINTERS:
            return 0 if "NOUN" in parts and word not in DETERMINERS else 1
        if forms(word) & {"VBN", "VBG"} or word in DETERMINERS or word in ("there", ME) or word[0] in "$0123456789":
            return 1
        if word in PREPOSITIONS:
            return 0 if word == "of" else 0.55
        return 0.9 if "ADJ" in parts and set(lemmas(before)) != {"ADJ"} else 0.5 if "ADV" in parts else 0
    if ("VBN" if auxiliary in HAVE else "VB") not in forms(word):
        return -1
    following = words[at + 1] if at + 1 < len(words) else ""
    acts = "VB" in forms(following) and following not in function_words() - {"have", "do"} | {"back"}
    takes_object = [*words, "", ""][at + 2].lower() in DETERMINERS | SUBJECTS | POINTERS | {"him", "them"}
    noun_after_noun = "NOUN" in parts and acts and (takes_object or "NOUN" not in lemmas(following))
    return 0.7 if noun_after_noun or before in POINTERS else 1


def uninverted(words: list[str]) -> list[str]:
    """ "Did he not leave" becomes "he left": such a "not" expects a yes, and denies nothing."""
    auxiliary, rest = words[0].lower(), words[1 + (words[1:2] == ["not"]) :]
    length = subject_length(rest, auxiliary)
    subject, rest = rest[:length], rest[length + (rest[length : length + 1] == ["not"]) :]
    subject, rest = _affirmed(subject), _affirmed(rest)
    verb = past_adverbs(rest, 0)
    if auxiliary in DO and verb < len(rest) and "VB" in forms(rest[verb]):
        return [*subject, *rest[:verb], inflected(rest[verb], auxiliary), *rest[verb + 1 :]]
    return [*subject, auxiliary, *rest]


def _affirmed(words: list[str]) -> list[str]:
    """Without the words that only a question or a denial can have."""
    return [kept for word in words if (kept := AFTER_DENIAL.get(word, word))]


def in_first_person(words: list[str]) -> list[str]:
    """Turns each `ME` into "I" or "me", and makes its verb agree."""
    words = list(words)
    for at, word in enumerate(words):
        if word != ME:
            continue
        verb = past_adverbs(words, at + 1)
        words[at] = "I" if _is_subject(words, at, verb) else "me"
        if words[at] == "I" and verb < len(words) and (words[at - 1 : at] != ["and"] or at > 3):
            words[verb] = _agreeing(words[verb])
    if words[:2] == ["I", "and"] and (verb := main_verb(words) or 0):
        return [*words[2:verb], "and", "I", *words[verb:]]
    return words


def _is_subject(words: list[str], at: int, verb: int) -> bool:
    before, after = words[at - 1].lower() if at else "", words[verb] if verb < len(words) else ""
    if not before or after in AUXILIARIES:
        return True
    if before in PREPOSITIONS:
        return False
    if before in SUBORDINATORS | {",", ";"}:
        return bool(forms(after)) or after == "and"
    return bool(forms(after) & {"VBD", "VBZ"}) or ("VB" in forms(after) and "VERB" not in lemmas(before))


def _agreeing(verb: str) -> str:
    if verb in BE:
        return "was" if verb in ("was", "were") else "am"
    return lemmas(verb)["VERB"][0] if "VBZ" in forms(verb) else verb


def main_clause(words: list[str]) -> int:
    """Where the main clause starts, past "When I arrived," or "On that day,"."""
    if words and words[0].lower() in (SUBORDINATORS | PREPOSITIONS) - {"that", "what"}:
        starts = (at for at in range(2, len(words)) if words[at - 1] == "," and not words[at][0].isdigit())
        return next(starts, 0)
    return 0


def main_verb(words: list[str]) -> int | None:
    start = main_clause(words)
    for at in range(start + 1, len(words)):
        before = next((word.lower() for word in reversed(words[:at]) if not is_adverb(word)), "")
        tags = forms(words[at])
        if words[at] in AUXILIARIES:
            return at
        if _needs_noun(before) and not (at == 1 and before in POINTERS):
            continue
        several = before.endswith("s") or ("and" in words[:at] and words[at - 1].istitle())
        plural = before in ("i", "we", "they") or (several and words[at] not in function_words())
        if "VBD" in tags or ("VB" in tags and plural and not is_adverb(words[at])):
            return at
        if "VBZ" in tags and "NOUN" in lemmas(words[at]) and set(lemmas(before)) >= {"ADJ"}:
            continue
        if "VBZ" in tags and not any(word in AUXILIARIES or "VBD" in forms(word) for word in words[at + 1 : at + 3]):
            return at
    return None


def denial_at(words: list[str]) -> int | None:
    """The place of the word that makes the main clause a denial."""
    verb = main_verb(words) or 0
    for at in range(main_clause(words), len(words)):
        word = words[at].lower()
        if at > verb and (word in SUBORDINATORS | SUBJECTS - {"it", "there"} or word == ","):
            break
        if word in DENIALS and (word not in ("not", "never") or at <= past_adverbs(words, verb + 1)):
            return None if words[at + 2 : at + 3] == ["than"] else at
    return None


def denied(words: list[str]) -> list[str]:
    """ "I left" becomes "I did not leave"."""
    if (verb := main_verb(words)) is None:
        return words
    if (helper := auxiliary_of(words, verb)) == words[verb]:
        return [*words[: verb + 1], "not", *words[verb + 1 :]]
    return [*words[:verb], helper, "not", lemmas(words[verb]).get("VERB", (words[verb],))[0], *words[verb + 1 :]]


def auxiliary_of(words: list[str], verb: int) -> str:
    """The word that stands for the verb in a short answer: the "did" of "I did"."""
    word, after = words[verb], [*words, ""][past_adverbs(words, verb + 1)]
    helps = "not" in words[verb + 1 : verb + 2] or ("VBN" if word in HAVE else "VB") in forms(after)
    if word in AUXILIARIES and (helps or word not in HAVE | DO):
        return word
    return "did" if "VBD" in forms(word) else "does" if "VBZ" in forms(word) else "do"
