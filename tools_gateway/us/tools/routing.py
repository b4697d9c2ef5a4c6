"""Which tool answers a few words typed at the command line."""

import re
from typing import Any

from tools_gateway.us.law import Law
from tools_gateway.us.names import parties
from tools_gateway.us.places import Place
from tools_gateway.us.popular_names import exactly_named
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.shape import Shape
from tools_gateway.us.tools.shapes import Arguments, Words
from tools_gateway.us.tools.statutes import all_names

_BY_KIND = {"case": "get_decision_text", "public_law": "get_public_law", "fed_reg": "get_federal_register_document"}


class Lookup(Arguments):
    query: Words


class Route(Shape):
    tool: str
    arguments: dict[str, Any]


async def route_lookup(lookup: Lookup, law: Law) -> Route:
    words = lookup.query
    if re.search("[一-鿿]", words):
        return Route(tool="query_statutes", arguments={"legal_issue": words})
    for reference in extract(words):
        if isinstance(reference.target, Place):
            tool = "get_regulation_text" if reference.target.code == "cfr" else "get_law_text"
            return Route(tool=tool, arguments={"citation": str(reference.target)})
        if reference.kind in _BY_KIND:
            return Route(tool=_BY_KIND[reference.kind], arguments={"citation": words})
    if parties(words)[1] or words.lower().startswith(("in re ", "ex parte ")):
        return Route(tool="search_decisions", arguments={"query": words})
    named = {name.place for name in exactly_named(words, await law.read(all_names))}
    if len(named) == 1:
        return Route(tool="get_law_text", arguments={"citation": str(named.pop())})
    return Route(tool="search_law", arguments={"query": words})
