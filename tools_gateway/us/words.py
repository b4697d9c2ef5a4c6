"""Running text as a set of words, or cut short at one."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def excerpt(text: str, length: int = 160) -> str:
    flat = " ".join(text.split())
    return flat if len(flat) <= length else flat[:length].rpartition(" ")[0] + "…"
