"""What a sentence says that a provision provides, compared with its text by figures, by words and by meaning."""

import re

from moot_base.messages import joined, message
from moot_base.text.tokens import words
from tools_gateway.citations.statements import StatementReader
from tools_gateway.us.checking.assessments import Assessment, ok, unverified
from tools_gateway.us.checking.figures import check_figures
from tools_gateway.us.checking.quotations import find
from tools_gateway.us.reading.references import Claim, Tie
from tools_gateway.us.store.queries import terms
from tools_gateway.us.words import excerpt

_LONGEST_PREMISE = 900


def check_statement(statement: Claim, text: str, reader: StatementReader) -> list[Assessment]:
    """A sentence that the citation merely follows is held only to its figures."""
    differing = check_figures(statement.words, text)
    if differing or statement.tie is Tie.POSSIBLE:
        return differing
    premise = _premise(text, statement.words)
    recited = find(statement.words, text)
    reading = "supports" if recited.kind == "exact" and not recited.denial else reader.read(premise, statement.words)
    if reading == "supports":
        return [ok(message("statement-supported"), "statement_checked")]
    reads = message("text-reads", words=excerpt(premise, 300))
    if reading == "contradicts":
        return [unverified(joined(message("statement-contradicted"), reads), "content_differs")]
    return [unverified(joined(message("statement-unconfirmed"), reads), "paraphrase_unchecked")]


def _premise(text: str, statement: str) -> str:
    """A short provision whole; of a long one, the paragraph with most of the statement's words, and its lead-in."""
    if len(text) <= _LONGEST_PREMISE:
        return " ".join(text.split())
    lines, wanted = text.split("\n"), set(words(" ".join(terms(statement))))
    at = max(range(len(lines)), key=lambda at: len(wanted.intersection(words(lines[at]))))
    lead_in = next((line for line in reversed(lines[max(0, at - 8) : at]) if re.search("[—:]$", line)), "")
    is_an_item = re.match(r"\(\w+\) [a-z]", lines[at])
    return (f"{lead_in} {lines[at]}" if is_an_item else lines[at]).strip()[:_LONGEST_PREMISE]
