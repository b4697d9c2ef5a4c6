"""Catches a seat that reads its private brief aloud. A paraphrase is beyond it."""

from collections.abc import Iterable

from tools_gateway.output_check.wording import units

RUN_OF_WORDS, RUN_OF_CHARACTERS = 8, 14


def recites(text: str, brief: str, sayable: Iterable[str]) -> bool:
    """Whether the text shares a run of words with the brief that is in none of the seat's other papers."""
    secret = units(brief)
    size = RUN_OF_WORDS if sum(unit.isascii() for unit in secret) * 2 > len(secret) else RUN_OF_CHARACTERS
    shared = _runs(secret, size) & _runs(units(text), size)
    for source in sayable if shared else ():
        shared -= _runs(units(source), size)
    return bool(shared)


def _runs(said: list[str], size: int) -> set[tuple[str, ...]]:
    return {tuple(said[at : at + size]) for at in range(len(said) - size + 1)}
