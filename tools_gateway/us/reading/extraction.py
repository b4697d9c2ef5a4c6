"""From a text to its U.S. citations, in text order."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from tools_gateway.us.reading.attribution import attach_quotations, share_among_parallels
from tools_gateway.us.reading.blocks import attach_block_quotations
from tools_gateway.us.reading.cases import read_cases, read_names
from tools_gateway.us.reading.claims import read_remarks, read_statements
from tools_gateway.us.reading.cleaning import clean
from tools_gateway.us.reading.codes import read_codes
from tools_gateway.us.reading.constitution import read_constitution
from tools_gateway.us.reading.marks import quotations_in
from tools_gateway.us.reading.other_laws import read_other_laws
from tools_gateway.us.reading.references import Reference
from tools_gateway.us.reading.rules import read_rules
from tools_gateway.us.reading.short_forms import read_short_forms, resolve

_ANY_SIGN = re.compile(r"[0-9０-９]|\bvs?\b|amendment|const|\bart|\bi(?:bi)?d\b|supra", re.I | re.A)


def extract(text: str, default_rules: Sequence[str] = ()) -> list[Reference]:
    """Spans are in characters of `text` and never overlap. A bare `Rule 403` is of the `default_rules`."""
    if not _ANY_SIGN.search(text):
        return []
    cleaned = clean(text)
    flat = cleaned.text
    found = _add([], [*read_codes(flat), *read_rules(flat), *read_constitution(flat)])
    found = _add(found, read_cases(cleaned, found))
    found = _add(found, read_other_laws(flat))
    found = _add(found, read_short_forms(flat))
    found = _add(found, read_names(cleaned, found))
    quoted = quotations_in(cleaned)
    for reference in found:
        before = bisect_right(quoted, (reference.start, 0))
        reference.in_passing |= bool(before) and reference.start < quoted[before - 1][1] and reference.kind != "id"
    read_remarks(flat, found)
    found = resolve(flat, found, default_rules)
    read_remarks(flat, found)
    attach_quotations(cleaned, found, quoted)
    attach_block_quotations(cleaned, found, quoted)
    read_statements(cleaned, found)
    share_among_parallels(found)
    for reference in found:
        reference.start, reference.end = cleaned.span(reference.start, reference.end)
    return found


def _add(kept: list[Reference], candidates: Iterable[Reference]) -> list[Reference]:
    """What was read earlier wins an overlap; among equals, the first and then the longest."""
    ends = [reference.end for reference in kept]
    added: list[Reference] = []
    for candidate in sorted(candidates, key=lambda reference: (reference.start, -reference.end)):
        neighbour = bisect_right(ends, candidate.start)
        clashes = neighbour < len(kept) and kept[neighbour].start < candidate.end
        if not clashes and (not added or added[-1].end <= candidate.start):
            added.append(candidate)
    return sorted([*kept, *added], key=lambda reference: reference.start)
