"""Reads an advocate's question in English.

"Now, Ms. Ames, you never went back, did you?" is closed, leading and negative. Its claim is "I never went back."
"""

import re
from collections.abc import Set

from rapidfuzz import process
from rapidfuzz.distance import OSA

from court_engine.language.content_words import is_english_word
from court_engine.language.testimony import english_grammar as grammar
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.english_grammar import AUXILIARIES, ME, PREPOSITIONS, SUBJECTS, joined
from court_engine.language.testimony.tables import first_matching, pattern, peeled, source
from moot_base.text.sentences import PLAIN, sentences

AUXILIARY = f"(?:{'|'.join(sorted(AUXILIARIES))})"
QUESTION_WORDS = {"what", "when", "where", "who", "whom", "whose", "why", "how", "which"}
CONTRACTIONS = [
    (r"\bcan'?t\b|\bcannot\b", "can not"),
    (r"\bwon'?t\b", "will not"),
    (rf"\b({AUXILIARY})n'?t\b", r"\1 not"),
    (r"(?<=\w)'re\b|(?:(?<=\byou)|(?<=\bthey))re\b", " are"),
    (r"(?<=\w)'ve\b|(?<=\byou)ve\b", " have"),
    (r"(?<=\w)'ll\b", " will"),
    (r"\bi'm\b", "I am"),
    (r"\blet's\b", "let us"),
    (r"\b(it|that|there|he|she|what|who|where)'s\b|\b(that|what)s\b", r"\1\2 is"),
    (r"\bis(?= (?:never |always )?been\b)", "has"),
    (r"\bu\b(?![.-])", "you"),
    (r"\bur\b", "your"),
]
PERSON = {"you": ME, "your": "my", "yours": "mine", "yourself": "myself"}
ECHO_TAG = re.compile(
    rf"(?:, ?|(?<=\w) ){AUXILIARY}(?: not)? (?:you|he|she|it|they|there|we)(?: not)?$(?<!was it)|, ?was it$",
    re.IGNORECASE,
)
COMMON = frozenset({*QUESTION_WORDS, *AUXILIARIES, "you", "your", "the", "that", "correct", "right", "never"})
SHORTEST_MENDED = 3


def read(question: str, my_names: tuple[str, ...], vocabulary: Set[str]) -> Asked:
    """`vocabulary` holds the words of the witness's papers, towards which slips of typing are mended."""
    spoken = [
        _without_address(_spelled_out(each, vocabulary), my_names) for each in sentences(question.translate(PLAIN))
    ]
    asking = [at for at, each in enumerate(sentences(question)) if each.endswith("?") and at < len(spoken)]
    spoken = spoken[: asking[-1] + 1] if asking else spoken
    text = spoken.pop() if spoken else ""
    if confirm := pattern("en", "hear.confirm").fullmatch(text):
        if not spoken:
            return Asked("confirm", text, wants=(confirm["word"] or confirm["alone"] or "").lower())
        text = spoken.pop()
    bare = _untagged(text)
    if not bare and spoken:
        text = spoken.pop()
        bare = _untagged(text)
    if not bare:
        return Asked("confirm", text)
    if scene := pattern("en", "hear.setting").match(bare):
        spoken, bare = [*spoken, scene[0]], bare[scene.end() :].strip() or bare
    setting = " ".join(spoken)
    framed = peeled(bare, _opener(), pattern("en", "hear.frame", r"^{}(?:,? that\b(?! (?:is|was)\b))?(?!\w)")) or bare
    invited = peeled(framed, pattern("en", "hear.invitation", r"^{}\b"), _opener()) or framed
    lead, words = _fronted(grammar.split(invited))
    if invited != framed or _asks_openly(words) or pattern("en", "hear.next").match(invited):
        return _open(invited, lead, words, setting)
    inverted = words[0].lower() in AUXILIARIES
    if inverted and pattern("en", "hear.either").search(invited):
        return _open(invited, lead, words, setting)
    leading = not inverted or words[1:2] == ["not"]
    claim = _own_voice([*lead, *(grammar.uninverted(words) if inverted else words)])
    return Asked(
        "closed",
        invited,
        joined([*claim, "."]),
        negative=grammar.denial_at(claim) is not None,
        leading=leading,
        echo=_echo(claim),
        setting=setting,
    )


def _opener() -> re.Pattern[str]:
    return pattern("en", "hear.opener", r"^{}(?!\w)")


def _spelled_out(text: str, vocabulary: Set[str]) -> str:
    for short, full in CONTRACTIONS:
        text = re.sub(short, full, text, flags=re.IGNORECASE)
    text = re.sub(
        r"(?<=\w)'d(?= (?:(?:never|already|ever|just|not) )?(\w+))",
        lambda found: " had" if "VBN" in grammar.forms(found[1]) else " would",
        text,
    )
    return re.sub(r"(?<![\w'])[A-Za-z]+(?![\w'])", lambda word: _mended(word[0], vocabulary), text)


def _mended(word: str, vocabulary: Set[str]) -> str:
    """Mends one slip in a word that is no word, and gives a name its capital."""
    if is_english_word(word) or word in vocabulary or len(word) < SHORTEST_MENDED:
        return word
    if word.capitalize() in vocabulary:
        return word.capitalize()
    near = process.extract(word, sorted(COMMON | vocabulary), scorer=OSA.distance, score_cutoff=1)
    # Among short words, one letter for another makes a different word more often than it makes a slip.
    slips = (each for each, _, _ in near if each[0] == word[0] and (len(word) > 5 or set(word) <= set(each)))
    return word if word.lower() in grammar.PREPOSITIONS | grammar.SUBORDINATORS else next(slips, word)


def _without_address(text: str, my_names: tuple[str, ...]) -> str:
    own = "|".join(re.escape(part) for name in my_names for part in (name, *name.split())) or "(?!)"
    title = source("en", "hear.title")
    address = rf"(?:(?:{title}\.? )?(?:{own})|{title}|{source('en', 'hear.address')})"
    forms = (
        rf"^{address}(?:[,:]| ?[-—]+ |(?= (?:you|your|did|do|were|what|when|where|who|why|how|is it|is not)\b))",
        rf", ?{address}(?=,|$)|(?<=you) {address}$",
    )
    text = re.sub(r"(?<![ap]\.m)[.?! ]+$|[?! ]+$", "", text)
    return peeled(text, _opener(), *(re.compile(form, re.IGNORECASE) for form in forms)) or text


def _untagged(text: str) -> str:
    text = re.sub(r",? if any(?:thing|one)?,", "", text)
    loose = pattern("en", "hear.loose_tag", r"(?:^|[,;—-] ?){}$")
    if _asks_openly(grammar.split(text)):
        return peeled(text, loose)
    bare = peeled(text, pattern("en", "hear.tag", r"\b{}$"), loose, ECHO_TAG)
    inverted = text.split(" ")[0].lower() in AUXILIARIES
    return bare if bare != text or inverted else pattern("en", "hear.bare_tag", " {}$").sub("", text)


def _fronted(words: list[str]) -> tuple[list[str], list[str]]:
    """Parts "When you arrived," from the question that follows it."""
    if _asks_openly(words) or words[0].lower() in AUXILIARIES:
        return [], words
    for at in range(1, len(words) - 1):
        inverted = words[at] in AUXILIARIES and words[0].lower() in PREPOSITIONS | grammar.SUBORDINATORS - {"that"}
        if words[at - 1] == "," and (inverted or _asks_openly(words[at:])) and words[at] not in ("who", "which"):
            return words[:at], words[at:]
        if words[at - 1] == "," and words[at] in ("who", "which") and grammar.main_clause(words) == at:
            return words[:at], words[at:]
        if inverted and words[at + 1] == "you" and words[at] in grammar.DO | {"were", "are"}:
            start = at - (words[at - 1] in QUESTION_WORDS)
            return [*words[:start], ","], words[start:]
    return [], words


def _asks_openly(words: list[str]) -> bool:
    lower = [word.lower() for word in words]
    first, *rest = (
        lower[1:] if lower[:1] and lower[0] in PREPOSITIONS | {"approximately", "roughly", "since"} else lower
    ) or [""]
    if first in ("when", "where"):
        return not rest or rest[0] in AUXILIARIES | {"exactly", "else"}
    if first in QUESTION_WORDS:
        return not (first == "what" and rest[:1] and rest[0] in SUBJECTS)
    return lower[-1:] in (["what"], ["where"], ["whom"]) or lower[-2:] in (
        ["how", "much"],
        ["how", "many"],
        ["how", "long"],
    )


def _open(text: str, lead: list[str], words: list[str], setting: str) -> Asked:
    wants = first_matching("en", "hear.wants", " ".join(words))
    granted = _own_voice([*lead, *_taken_for_granted(words)])
    return Asked("open", text, joined([*granted, "."]), wants=wants, setting=setting)


def _taken_for_granted(words: list[str]) -> list[str]:
    """ "Who did you call" takes it that "you called someone"."""
    lower = [word.lower() for word in words]
    asks = next((at for at, word in enumerate(lower[:2]) if word in QUESTION_WORDS), None)
    if asks is None:
        return grammar.uninverted(words) if lower[0] in AUXILIARIES else words
    word, rest = lower[asks], words[asks + 1 :]
    filler = {"who": ["someone"], "whom": ["someone"], "what": ["something"], "where": ["somewhere"]}.get(word, [])
    helper = next((at for at, each in enumerate(rest[:5]) if each in AUXILIARIES or each in SUBJECTS), None)
    owns = word == "who" and helper == 0 and rest[0] in grammar.HAVE and rest[1:2] and rest[1] in grammar.DETERMINERS
    if helper is None or owns or (word in ("who", "what") and _is_past_verb(rest[0]) and helper > 0):
        return ["some", *rest[1:]] if word == "how" else [*filler, *rest]
    if helper and (rest[0] in grammar.DETERMINERS or rest[0][0].isupper()):
        return [*rest, *filler]  # "Describe how the cyclist was dressed" is in order already.
    if word == "how" and helper == 1 and rest[1] in grammar.BE and rest[0] not in ("many", "much"):
        return rest[2:]  # "How big was the crack" takes only the crack for granted.
    if word in ("what", "which", "whose") and helper:
        filler = [] if rest[0] in ("time", "day", "year", "date") else ["some", *rest[:helper]]
    elif word == "how" and rest[0] in ("many", "much"):
        filler = ["some", *rest[1:helper]] if helper > 1 else ["something"]
    clause = rest[helper:]
    if (
        clause[0] in AUXILIARIES
        and clause[1:]
        and (clause[1] in PREPOSITIONS or grammar.forms(clause[1]) & {"VBN", "VBG"})
    ):
        return [*filler, *clause]
    if (
        clause[0] in grammar.BE
        and (word in ("what", "who") or rest[0] == "much")
        and not any(grammar.forms(each) & {"VBN", "VBG"} for each in clause[2:])
    ):
        return [*clause[1:], clause[0], *filler]
    if clause[0] in AUXILIARIES:
        denied = clause[1:2] == ["not"]
        clause = grammar.uninverted(clause)
        clause = grammar.denied(_own_voice(clause)) if denied else clause
    verb = grammar.main_verb(_own_voice(clause))
    if verb is None or word == "where" or clause[-1] in PREPOSITIONS or clause[verb] in AUXILIARIES:
        return [*clause, *words[:asks], *filler]
    at = verb + 1 + (clause[verb + 1 : verb + 2] in (["you"], ["him"], ["her"], ["them"]))
    return [*clause[:at], *filler, *clause[at:]]


def _is_past_verb(word: str) -> bool:
    return "VBD" in grammar.forms(word) and word not in AUXILIARIES


def _own_voice(words: list[str]) -> list[str]:
    quoted, shifted = False, []
    for word in words:
        quoted ^= word == '"'
        shifted.append(word if quoted else PERSON.get(word.lower(), word))
    return grammar.in_first_person(shifted)


def _echo(claim: list[str]) -> tuple[str, str] | None:
    verb, denial = grammar.main_verb(claim), grammar.denial_at(claim)
    subject = claim[grammar.main_clause(claim)]
    if verb is None or denial is None or subject.lower() not in SUBJECTS or claim[denial] not in ("not", "never"):
        return None
    subject, helper = subject if subject == "I" else subject.lower(), grammar.auxiliary_of(claim, verb)
    denied = {"am": "am not", "can": "can't", "will": "won't"}.get(helper, f"{helper}n't")
    return f"{subject} {denied}", f"{subject} {helper}"
