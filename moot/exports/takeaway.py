"""Makes each kind of export from a hearing, for the API and the command line alike."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass

from court_engine.hearing.branches import Branch
from court_engine.hearing.legality import Refusal
from court_engine.procedure.model import Language
from moot.bootstrap import Services
from moot.exports.comparison_document import ComparisonDocument
from moot.exports.formats import FORMATS, FormatName
from moot.exports.hearing_document import HearingDocument, Part
from moot.exports.hearing_file import export_hearing, import_hearing
from moot.exports.outline import Outline
from moot.exports.script_file import script_of
from moot.hearings.listing import HearingSummary
from moot.owners import LOCAL


@dataclass(frozen=True)
class Export:
    name: str
    media_type: str
    data: bytes


def _name(title: str, suffix: str) -> str:
    return re.sub(r"\W+", "-", title).strip("-")[:60] + suffix


async def _written(outline: Outline, format_name: FormatName) -> Export:
    chosen = FORMATS[format_name]
    return Export(
        _name(outline.title, f".{format_name}"), chosen.media_type, await asyncio.to_thread(chosen.write, outline)
    )


async def document(
    services: Services, branch: Branch, parts: Sequence[Part], format_name: FormatName, language: Language | None = None
) -> Export:
    report = await services.reviews.read(branch, language=language) if "review" in parts else None
    state = await services.court.shown(branch, language)
    return await _written(
        HearingDocument(branch.state.matter.dossier, language).hearing(state, parts, report), format_name
    )


async def comparison(
    services: Services, streams: Sequence[str], format_name: FormatName, language: Language | None = None
) -> Export:
    dossier = (await services.court.branch(streams[0])).state.matter.dossier
    compared = await services.court.compare(streams, language)
    return await _written(ComparisonDocument(dossier, compared, language).written(), format_name)


async def script(services: Services, branch: Branch) -> Export:
    meaning = services.reading.meaning(branch.state.matter.procedure.language)
    data = await asyncio.to_thread(script_of, branch, await services.court.name_of(branch), meaning)
    return Export(_name(branch.state.matter.case.id, ".script.yaml"), "application/yaml", data)


async def whole_hearing(services: Services, hearing: str) -> Export:
    """The file holds the case with both briefs, so making it lifts the curtain."""
    court = services.court
    branches = (await asyncio.to_thread(court.listing.hearing, hearing)).branches
    if (await asyncio.to_thread(court.archive.docket, hearing)).sealed:
        raise Refusal(
            "authors_alone", "That file would hold the whole of another author's case. Export a document instead."
        )
    await court.lift_curtain(hearing, "export")
    data = await asyncio.to_thread(export_hearing, court.archive.store, hearing, [branch.id for branch in branches])
    return Export(_name(branches[0].title, ".moot"), "application/octet-stream", data)


async def bring_in(services: Services, data: bytes, owner: str = LOCAL) -> HearingSummary:
    hearing = await asyncio.to_thread(import_hearing, services.court.archive.store, data, owner)
    return await asyncio.to_thread(services.court.listing.hearing, hearing)
