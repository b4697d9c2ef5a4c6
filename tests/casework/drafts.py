"""Drafts a case by rule, and plays it."""

from datetime import date

from court_engine.case.check import parse_case
from court_engine.case.writing import case_yaml
from court_engine.procedure.loading import shipped
from moot.case_library import Playable
from moot.casework.building import case_from
from moot.casework.packet import Brought, Packet
from moot.casework.suggesting import DraftOrder, suggest
from tools_gateway.documents.lines import paged
from tools_gateway.documents.reading import read_document


def packet_of(*papers):
    """Each paper is its content, or its name, content and mark."""
    named = [each if isinstance(each, tuple) else ("paper", each, "public") for each in papers]
    read = [
        (name, read_document(data if isinstance(data, bytes) else data.encode()), mark) for name, data, mark in named
    ]
    return Packet(tuple(Brought(paged(f"d{at}", name, text), mark) for at, (name, text, mark) in enumerate(read)))


def read(*papers, **order):
    return suggest(packet_of(*papers), DraftOrder(**order)).form


def drafted(packet, draft=None, **order):
    draft = draft or suggest(packet, DraftOrder(**order)).form
    data = case_from(draft, packet, shipped(draft.procedure), "drafted", date(2026, 1, 5))
    return Playable(*parse_case("drafted", case_yaml(data), shipped))
