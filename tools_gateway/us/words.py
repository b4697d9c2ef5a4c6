"""Lists of words, written as running text."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
