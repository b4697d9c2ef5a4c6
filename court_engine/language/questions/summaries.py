"""Some statements are summaries, written about the witness. Counsel must still say "you" to them."""

import re
from collections.abc import Sequence

from court_engine.language.questions.chinese import words as chinese
from court_engine.language.questions.english import words as english

QUOTATION = re.compile(r"(“[^”]*”|\"[^\"]*\")")
FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y)\b|我|本人")
THIRD_PERSON = re.compile(r"\b(?:He|She)\b|^[他她](?!们)")
PRONOUNS = {
    "He": r"\b(?:[Hh]e|him|[Hh]is)\b",
    "She": r"\b(?:[Ss]he|[Hh]er)\b",
    "他": "(?<!其)他(?![们人])",
    "她": "她(?!们)",
}
TITLES = {"He": r"\bMr\. ", "She": r"\bM(?:rs|s)\. "}


def in_first_person(passages: Sequence[str], witness: str) -> list[str]:
    """The passages as the witness would say them. They are unchanged if the witness speaks in them already."""
    if not witness.strip() or any(FIRST_PERSON.search(QUOTATION.sub("", each)) for each in passages):
        return list(passages)
    surname = re.escape(witness.split()[-1])
    name = re.compile(
        rf"(?:(?:Mrs?|Ms|Dr)\. |证人)?{re.escape(witness)}|(?:Mrs?|Ms|Dr)\. {surname}\b|^{surname}\b|\b[Tt]he witness\b"
    )
    pronoun, last, found = "", "", []
    for passage in passages:
        if not pronoun and name.match(last) and (first := THIRD_PERSON.match(passage)):
            pronoun = first[0]
        parts = QUOTATION.split(passage)
        parts[::2] = [name.sub("\0", part) for part in parts[::2]]
        if (
            pronoun
            and not _begins_with_another(name.sub("\0", last), pronoun)
            and not _begins_with_another(parts[0], pronoun)
        ):
            parts[0] = re.sub(PRONOUNS[pronoun], lambda each: _own(each[0]), parts[0])
        found.append(_said("".join(parts)))
        last = last if THIRD_PERSON.match(passage) else passage
    return found


def _begins_with_another(passage: str, pronoun: str) -> bool:
    if pronoun in TITLES:
        return bool(re.match(TITLES[pronoun], passage))
    return any(word.tag == "name" for word in chinese.tagged(passage)[:1])


def _own(pronoun: str) -> str:
    return {"his": "my", "her": "\1"}.get(pronoun.lower(), "\0")


def _said(marked: str) -> str:
    """The witness's marks become 我, or "I", "me" and "my" with verbs to agree. \\1 marks "her", which is either."""
    if re.search("[\u4e00-\u9fff]", marked):
        return marked.replace("\0", "我")
    marked = re.sub("\0['’]s\\b", "my", marked)
    marked = re.sub(
        "\1(?= (\\w+))", lambda each: "my" if english.tagged(f"to her {each[1]}")[1].tag == "PRP$" else "me", marked
    )
    marked = re.sub(
        r"(\w+) \0", lambda each: f"{each[1]} me" if _takes_object(each[1], marked[each.end() :]) else each[0], marked
    )
    marked = re.sub(
        r"\0((?: \w+ly| also| never| still)?) (\w+s)\b", lambda each: f"I{each[1]} {_agreeing(each[2])}", marked
    )
    return marked.replace("\0", "I").replace("\1", "me")


def _takes_object(before: str, after: str) -> bool:
    following = english.tagged(f"we{after}")[1:2]
    acts = any(word.tag in ("VBD", "VBZ", "VBN", "MD") for word in following)
    return not acts and before not in ("and", "but")


def _agreeing(verb: str) -> str:
    return {"is": "am", "was": "was"}.get(verb) or english.Word(verb, "VBZ").verb or verb
