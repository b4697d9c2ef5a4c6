"""A user's words as a full-text query in which they stay words."""

import re

from tools_gateway.us.words import word_set

STOP_WORDS = word_set(
    "a about after against all an and any are as at be been before being between but by can could did do does for "
    "from had has have how i if in into is it its may me must my no not of on or other our shall should such than "
    "that the their them then there these they this those to under upon us v vs was we were what when where whether "
    "which while who why will with would you your"
)


def terms(text: str) -> list[str]:
    """Quoted phrases whole, and the other words that carry meaning."""
    phrases = [" ".join(re.findall(r"[^\W_]+", phrase)) for phrase in re.findall(r"[\"“]([^\"“”]+)[\"”]", text)]
    rest = re.findall(r"[^\W_]+", re.sub(r"[\"“][^\"“”]+[\"”]|['’]s\b", " ", text).lower())
    words = [word for word in rest if word not in STOP_WORDS] or ([] if phrases else rest)
    return list(dict.fromkeys(filter(None, [*phrases, *words])))[:32]


def phrase(text: str) -> str:
    return '"' + text.replace('"', " ") + '"'


def widening(text: str) -> list[str]:
    """Queries to try in turn: the words as a phrase, all of them, then any of them."""
    found = terms(text)
    if len(found) < 2:
        return [phrase(term) for term in found]
    queries = [" AND ".join(map(phrase, found)), " OR ".join(map(phrase, found))]
    return (
        queries[:1]
        if any(" " in term for term in found)
        else [phrase(" ".join(re.findall(r"[^\W_]+", text)[:32])), *queries]
    )
