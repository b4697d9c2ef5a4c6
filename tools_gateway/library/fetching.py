"""Downloading a named collection and importing it. Fetching again downloads only what has changed."""

import asyncio
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from moot_base.messages import joined, message
from moot_base.text.decoding import UndecodableError, decode
from tools_gateway.config import GatewayConfig
from tools_gateway.http.client import HttpError, connect
from tools_gateway.library.importing import ImportReport, Progress, import_sources, quietly
from tools_gateway.library.jurisdiction import Collection
from tools_gateway.library.sources import Skipped, Source, walk
from tools_gateway.library.store import Library
from tools_gateway.registry import NotHeldError, ToolError

LARGEST_DOWNLOAD = 8 << 30


@dataclass(frozen=True)
class _Download:
    url: str
    etag: str | None = None
    modified: str | None = None
    file: Path | None = None
    """None when the server says that it has not changed."""


def find_collection(library: Library, name: str) -> Collection:
    for jurisdiction in library.jurisdictions:
        if collection := jurisdiction.collection(name):
            return collection
    offered = ", ".join(
        collection.name for jurisdiction in library.jurisdictions for collection in jurisdiction.collections
    )
    raise NotHeldError("no-such-collection", name=repr(name[:80]), offered=offered)


def base_address(collection: Collection, config: GatewayConfig) -> str:
    """Where to download from. Offline, only an address that the user configured will do."""
    configured = config.endpoints.get(collection.name) or config.endpoints.get(collection.service or "")
    if config.offline and not configured:
        raise ToolError("fetch-offline", collection=collection.name, url=_join(collection.base, collection.paths[0]))
    return configured or collection.base


def fetch(
    library: Library, collection: Collection, config: GatewayConfig, progress: Progress = quietly
) -> ImportReport:
    base = base_address(collection, config)
    with library.reading() as db:
        rows = db.execute("SELECT url, etag, modified FROM downloads WHERE collection = ?", (collection.name,))
        known = {row["url"]: _Download(*row) for row in rows}
    with tempfile.TemporaryDirectory(prefix="moot-download-") as scratch:
        downloads = [
            _download(known.get(url, _Download(url)), Path(scratch, str(number)), progress)
            for number, url in enumerate(_linked(_join(base, path), collection.link) for path in collection.paths)
        ]
        files = [download.file for download in downloads if download.file]

        def record(db: sqlite3.Connection, report: ImportReport) -> None:
            if files and not report.added + report.unchanged:
                why = report.skipped[0].reason if report.skipped else ""
                raise ToolError(joined(message("fetch-no-law", base=base, collection=collection.name), why))
            at = datetime.now(UTC).isoformat(timespec="seconds")
            db.executemany(
                "INSERT OR REPLACE INTO downloads VALUES (?, ?, ?, ?, ?)",
                [(collection.name, download.url, download.etag, download.modified, at) for download in downloads],
            )

        return import_sources(library, _wanted(files, collection, Path(scratch)), progress, record)


def _join(base: str, path: str) -> str:
    return f"{base.rstrip('/')}/{path.lstrip('/')}"


def _linked(url: str, link: str) -> str:
    """The address itself or, given a pattern, the link on that page that matches it and stays on its host."""
    if not link:
        return url
    with tempfile.TemporaryDirectory(prefix="moot-page-") as scratch:
        page = _download(_Download(url), Path(scratch, "page"), quietly).file
        targets = re.findall(r"""href=["']([^"']+)""", _text_of(page))
    for target in (urljoin(url, target) for target in targets if re.search(link, unquote(target))):
        if urlsplit(target).netloc == urlsplit(url).netloc:
            return target
    raise ToolError("fetch-no-link", url=url)


def _text_of(page: Path | None) -> str:
    try:
        return decode(page.read_bytes()) if page else ""
    except UndecodableError:
        return ""


def _wanted(files: list[Path], collection: Collection, scratch: Path) -> Iterator[Source | Skipped]:
    for found in walk(files):
        name = found.name.removeprefix(scratch.as_posix()).split("/", 2)[-1]
        if isinstance(found, Skipped):
            # Half an archive must not pass for the whole collection.
            raise ToolError("fetch-unusable", collection=collection.name, file=name, reason=found.reason)
        if re.search(collection.only, name):
            yield replace(found, name=name)


def _download(known: _Download, directory: Path, progress: Progress) -> _Download:
    directory.mkdir()
    progress(message("import-stage.downloading"), None)
    try:
        return asyncio.run(_receive(known, directory, progress))
    except (HttpError, OSError) as error:
        cause = str(error.__cause__ or "") or str(error).rstrip(".")
        raise ToolError("fetch-failed", url=known.url, cause=cause) from error


async def _receive(known: _Download, directory: Path, progress: Progress) -> _Download:
    conditions = {"If-None-Match": known.etag, "If-Modified-Since": known.modified}
    headers = {name: value for name, value in conditions.items() if value}
    file = directory / (Path(unquote(urlsplit(known.url).path)).name or "download")
    async with (
        connect("The server", None, largest=LARGEST_DOWNLOAD, headers=headers) as client,
        client.stream("GET", known.url) as reply,
    ):
        if reply.status_code == 304:
            return known
        if reply.status_code != 200:
            raise ToolError("fetch-refused", url=known.url, status=reply.status_code, phrase=reply.reason_phrase)
        size = int(reply.headers.get("Content-Length", 0))
        with file.open("wb") as out:
            async for chunk in reply.aiter_bytes(1 << 18):
                out.write(chunk)
                progress(
                    message("import-stage.downloaded", megabytes=out.tell() >> 20), out.tell() / size if size else None
                )
        return _Download(known.url, reply.headers.get("ETag"), reply.headers.get("Last-Modified"), file)
