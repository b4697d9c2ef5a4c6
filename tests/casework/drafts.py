"""Drafts a case by the form, and plays it with typed speech alone."""

from datetime import date

from court_engine.case.check import parse_case
from court_engine.case.writing import case_data, case_yaml
from court_engine.procedure.loading import shipped
from moot.case_library import Playable
from moot.casework.form_case import case_from
from moot.casework.packet import Brought, Packet
from moot.casework.reading.suggestions import suggest
from moot.models.local.reading import local_meaning
from moot.scripts.model import Script
from moot.scripts.player import play_script
from tools_gateway.documents.lines import paged
from tools_gateway.documents.reading import read_document


def packet_of(*papers):
    """Each paper is its content, or its name, content and mark."""
    named = [each if isinstance(each, tuple) else ("paper", each, "public") for each in papers]
    read = [
        (name, read_document(data if isinstance(data, bytes) else data.encode()), mark) for name, data, mark in named
    ]
    return Packet(tuple(Brought(paged(f"d{at}", name, text), mark) for at, (name, text, mark) in enumerate(read)))


def drafted(packet, form=None, **asked):
    case = case_from(form or suggest(packet, **asked).form, packet, "drafted", date(2026, 1, 5))
    return Playable(*parse_case("drafted", case_yaml(case_data(case)), shipped))


def typed(playable, side, lines, seed):
    said = [{"at": task, "say": text} for task, texts in lines.items() for text in texts]
    script = Script(name="typed", side=side, seed=seed, lines=said, otherwise="pass", expect={"winner": side})
    return play_script(playable, script, local_meaning(playable.procedure.language))
