"""A consultation's events of format 1, which named a sentence of the user's by its place among that release's cuts."""

import re
from collections.abc import Iterator, Sequence

from court_engine.upcast.cases import Data

_END = re.compile(
    r"(?<=[。！？；\n])|(?<=[.!?])(?<!\bv\.)(?<!\b[A-Z]\.)(?<!\bM[rs]\.)(?<!\bCo\.)\s+(?=[A-Z\"“\u3400-\u9fff])"
)
_LONGEST = 700


def with_span(data: Data, questions: Sequence[str]) -> Data:
    """A correction or a forgetting, with the place of its words in the question that held them."""
    if not (named := re.fullmatch(r"(\d+)\.(\d+)", data["memory"])):
        return data
    question, end = questions[int(named[1]) - 1], 0
    for number, piece in enumerate(_pieces(question), 1):
        start = question.index(piece, end)
        end = start + len(piece)
        if number == int(named[2]):
            return data | {"span": {"turn": int(named[1]) - 1, "start": start, "end": end}}
    return data


def _pieces(question: str) -> Iterator[str]:
    for text in _END.split(question):
        while len(text) > _LONGEST:
            cut = max(text.rfind(stop, 0, _LONGEST) for stop in (". ", "? ", "。", "\n")) + 1 or _LONGEST
            yield text[:cut].strip()
            text = text[cut:]
        if text.strip():
            yield text.strip()
