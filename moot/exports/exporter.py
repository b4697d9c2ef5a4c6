"""Makes each kind of export from a hearing, for the API and the command line alike."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass

from court_engine.hearing.branches import Branch
from court_engine.procedure.model import Language
from moot.exports.comparison_document import ComparisonDocument
from moot.exports.formats import FORMATS, FormatName
from moot.exports.hearing_document import HearingDocument, Part
from moot.exports.hearing_file import export_hearing, import_hearing
from moot.exports.outline import Outline
from moot.exports.script_file import script_of
from moot.hearings.court import Court
from moot.hearings.listing import HearingSummary
from moot.hearings.reviews import Reviews, shows_secrets
from moot.models.local.service import ReadingModels
from moot.owners import LOCAL
from moot_base.errors import Refusal


@dataclass(frozen=True)
class Export:
    name: str
    media_type: str
    data: bytes


def file_name(title: str, suffix: str) -> str:
    return re.sub(r"\W+", "-", title).strip("-")[:60] + suffix


async def _written(outline: Outline, format_name: FormatName) -> Export:
    chosen = FORMATS[format_name]
    return Export(
        file_name(outline.title, f".{format_name}"), chosen.media_type, await asyncio.to_thread(chosen.write, outline)
    )


@dataclass(frozen=True)
class Exporter:
    court: Court
    reviews: Reviews
    reading: ReadingModels

    async def document(
        self, branch: Branch, parts: Sequence[Part], format_name: FormatName, language: Language | None = None
    ) -> Export:
        report = await self.reviews.read(branch, language=language) if "review" in parts else None
        state = await self.court.shown(branch, language)
        return await _written(
            HearingDocument(branch.state.matter.dossier, language).hearing(state, branch.state.record, parts, report),
            format_name,
        )

    async def comparison(
        self, streams: Sequence[str], format_name: FormatName, language: Language | None = None
    ) -> Export:
        dossier = (await self.court.branch(streams[0])).state.matter.dossier
        compared = await self.court.tree.compare(streams, language)
        return await _written(ComparisonDocument(dossier, compared, language).written(), format_name)

    async def script(self, branch: Branch) -> Export:
        if any(
            x.author.is_person and (x.author.account or not x.side) for x in branch.state.record.turns
        ) or not shows_secrets(branch):
            raise Refusal("counsel-only.alone")
        meaning = self.reading.meaning(branch.state.matter.procedure.language)
        data = await asyncio.to_thread(script_of, branch, await self.court.tree.name_of(branch), meaning)
        return Export(file_name(branch.state.matter.case.id, ".script.yaml"), "application/yaml", data)

    async def whole_hearing(self, hearing: str, *, personal: bool = False) -> Export:
        """The file holds the case with both briefs, so making it lifts the curtain."""
        court = self.court
        await court.limits.require(hearing, "review")
        branches = (await asyncio.to_thread(court.listing.hearing, hearing)).branches
        if (await asyncio.to_thread(court.archive.docket, hearing)).sealed:
            raise Refusal("authors-alone.hearings")
        if any(branch.shared for branch in branches):
            raise Refusal("shared-export")
        await court.lift_curtain(hearing, "export")
        data = await asyncio.to_thread(
            export_hearing, court.archive.store, hearing, [branch.id for branch in branches], personal=personal
        )
        return Export(file_name(branches[0].title, ".moot"), "application/octet-stream", data)

    async def import_file(self, data: bytes, owner: str = LOCAL) -> HearingSummary:
        await asyncio.to_thread(self.court.limits.check_room, owner)
        hearing = await asyncio.to_thread(import_hearing, self.court.archive.store, data, owner)
        await self.court.lift_curtain(hearing, "export")
        return await asyncio.to_thread(self.court.listing.hearing, hearing)
