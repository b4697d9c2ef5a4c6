"""The routes of the Library page, under /api/library."""

import asyncio
import re
import shutil
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from starlette.datastructures import UploadFile

from moot.library.imports import LawImports, LibraryJob
from moot.library.vectors import VectorBuilds
from moot_base.documented import Documented
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.library import messages as library
from tools_gateway.prc import results as statutes
from tools_gateway.prc.cases import results as cases
from tools_gateway.registry import Exposure, ToolError
from tools_gateway.search.building import Action, VectorState
from tools_gateway.us.results import Decisions, DecisionText, LawResults, LawText

Reply = TypeVar("Reply", bound=BaseModel)
MOST_FILES = 20_000
_FILES = {"type": "array", "items": {"type": "string", "format": "binary"}}
_FORM = {"type": "object", "required": ["files"], "properties": {"files": _FILES}}
_TAKES_FILES = {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FORM}}}}
"""Declared by hand, because a form that FastAPI reads may hold only a thousand files."""


class FetchOrder(Documented):
    collection: str = Field(max_length=200)
    """The id of one that the library lists as available."""


class VectorOrder(Documented):
    action: Action = "report"
    """What to do about the vectors of the library's law. `report` changes nothing."""


def _save(files: list[UploadFile], folder: Path) -> None:
    """Each keeps its path, from which some formats take a title, inside a folder of its own."""
    for number, file in enumerate(files):
        parts = [re.sub(r'[\x00-\x1f<>:"|?*]', "_", part)[-80:] for part in re.split(r"[/\\]", file.filename or "")]
        name = Path(*[part for part in parts if part.strip(". ")][-8:] or ["file"])
        path = folder / str(number) / name
        path.parent.mkdir(parents=True)
        with path.open("wb") as saved:
            shutil.copyfileobj(file.file, saved)


def router(gateway: Gateway, imports: LawImports, builds: VectorBuilds) -> APIRouter:
    """A refusal is a 404 for something that the library does not hold, and otherwise a 400; `detail` says why."""
    handle = gateway.bind(Caller(Exposure.INTERNAL, "web"))
    routes = APIRouter(prefix="/api/library", tags=["library"])

    async def call(tool: str, reply: type[Reply], arguments: BaseModel | dict[str, Any] | None = None) -> Reply:
        result = await handle.call(tool, dict(arguments or {}))
        assert isinstance(result.value, reply)
        return result.value

    @routes.get("/holdings")
    async def holdings() -> library.Holdings:
        """What is held, and as of when."""
        return await call("library_holdings", library.Holdings)

    @routes.get("/collections")
    async def collections() -> library.Offers:
        """What can be downloaded, when each was last fetched, and any download under way."""
        offers, running = await call("list_collections", library.Offers), await asyncio.to_thread(imports.fetches)
        for offer in offers.collections:
            offer.job = running.get(offer.name)
        return offers

    @routes.post("/fetches", status_code=202)
    async def start_fetch(order: FetchOrder) -> LibraryJob:
        """Starts to download or update a collection. Asking again meanwhile gives the same job."""
        return await imports.start_fetch(order.collection)

    @routes.post("/imports", status_code=202, openapi_extra=_TAKES_FILES)
    async def start_import(request: Request) -> LibraryJob:
        """Starts to import the files and archives of a form. A folder's files go under their paths within it."""
        async with request.form(max_files=MOST_FILES) as form:
            if not (files := [each for each in form.getlist("files") if isinstance(each, UploadFile)]):
                raise ToolError("import-no-files")
            return await imports.start_import(lambda folder: asyncio.to_thread(_save, files, folder))

    @routes.get("/fetches/{id}")
    async def fetch_progress(id: str, wait: Annotated[float, Query(ge=0, le=30)] = 0) -> LibraryJob:
        """How far a download or an import has come. With `wait`, answers after that many seconds or when it ends."""
        return await imports.outcome(id, wait)

    @routes.post("/supplies")
    async def supplies(query: library.SupplyQuery) -> library.Supplies:
        """Whether these authorities are held, and which collections would supply the rest."""
        return await call("find_supplies", library.Supplies, query)

    @routes.get("/search")
    async def search(query: Annotated[statutes.StatuteQuery, Query()]) -> statutes.StatuteResults:
        """Searches the PRC statutes as of a date."""
        return await call("query_statutes", statutes.StatuteResults, query)

    @routes.get("/instruments")
    async def instruments(query: Annotated[statutes.TitleQuery, Query()]) -> statutes.Instruments:
        """Lists PRC instruments by words of their titles."""
        return await call("find_instruments", statutes.Instruments, query)

    @routes.get("/instrument")
    async def instrument(query: Annotated[statutes.InstrumentQuery, Query()]) -> statutes.InstrumentReading:
        """A page of one instrument, by `law` or by `version`, with its contents and its other versions."""
        return await call("get_instrument", statutes.InstrumentReading, query)

    @routes.get("/article")
    async def article(query: Annotated[statutes.ArticleQuery, Query()]) -> statutes.ArticleReading:
        """One article, with its versions and their differences."""
        return await call("get_article", statutes.ArticleReading, query)

    @routes.get("/precedents")
    async def precedents(query: Annotated[cases.CaseQuery, Query()]) -> cases.CaseResults:
        """Searches the PRC cases."""
        return await call("search_precedents", cases.CaseResults, query)

    @routes.get("/precedents/{id}")
    async def precedent(id: str) -> cases.Decision:
        return await call("get_precedent", cases.Decision, {"id": id})

    @routes.post("/comparisons")
    async def compare(query: cases.Comparing) -> cases.Comparison:
        return await call("compare_precedents", cases.Comparison, query)

    @routes.get("/us/search")
    async def search_us(query: str) -> LawResults:
        """Searches the U.S. Code, the federal rules and the Constitution by citation, popular name or keywords."""
        return await call("search_law", LawResults, {"query": query, "limit": 20})

    @routes.get("/us/decisions")
    async def search_us_decisions(query: str) -> Decisions:
        """Searches U.S. cases by citation, name or keywords."""
        return await call("search_decisions", Decisions, {"query": query, "limit": 20})

    @routes.get("/us/text")
    async def us_text(citation: str, offset: int = 0) -> LawText:
        """A page of one U.S. provision, with its edition."""
        return await call("get_law_text", LawText, {"citation": citation, "offset": offset})

    @routes.get("/us/decision")
    async def us_decision(
        citation: str, find: str | None = None, page: int | None = None, opinion: int | None = None, offset: int = 0
    ) -> DecisionText:
        """A U.S. decision: the passages with the words to `find`, or else from a pin `page`, or else from the start."""
        asked = {"citation": citation, "find": find, "page": page, "opinion": opinion, "offset": offset}
        return await call("get_decision_text", DecisionText, asked)

    @routes.get("/vectors")
    async def vectors() -> VectorState:
        """How many passages have vectors, and from which model."""
        return await asyncio.to_thread(builds.state)

    @routes.post("/vectors", status_code=202)
    async def build_vectors(order: VectorOrder) -> VectorState:
        """Starts to build them."""
        await builds.start(order.action)
        return await vectors()

    return routes
