"""The U.S. jurisdiction as the library sees it: its formats, its downloads and its holdings."""

import re
import sqlite3
from pathlib import Path

from moot_base.messages import message, unpacked
from tools_gateway.library.jurisdiction import Collection, Holding, Jurisdiction, Supply
from tools_gateway.us.courts import SUPREME_COURT_REPORTERS
from tools_gateway.us.importers import cfr, markdown, opinions, publications, tables, uslm
from tools_gateway.us.places import Page, Place
from tools_gateway.us.reading.extraction import extract
from tools_gateway.us.reading.reporters import cap_collection
from tools_gateway.us.records import known_name
from tools_gateway.us.store.decisions import has_index, has_overrulings, starting_on
from tools_gateway.us.store.provisions import held_at
from tools_gateway.us.store.schema import MIGRATIONS
from tools_gateway.us.store.writing import index_new_rows, settle_editions

_OLRC = {
    "jurisdiction": "us",
    "licence": message("licence-public-domain"),
    "base": "https://uscode.house.gov",
    "service": "olrc",
}
_RULES = {
    "evid": "us-rules",
    "civ": "us-rules",
    "app": "us-rules",
    "crim": "us-criminal-rules",
    "bankr": "us-bankruptcy-rules",
}
_ABOUT_THE_COURT = {"us-supreme-court-index": has_index, "us-overruled": has_overrulings}
_OFTEN_CITED = {
    "5": message("usc-title-5"),
    "9": message("usc-title-9"),
    "11": message("usc-title-11"),
    "15": message("usc-title-15"),
    "17": message("usc-title-17"),
    "18": message("usc-title-18"),
    "28": message("usc-title-28"),
    "29": message("usc-title-29"),
    "35": message("usc-title-35"),
    "42": message("usc-title-42"),
}


def _from_olrc(name: str, title: str, number: str) -> Collection:
    """The address of a title's file names the current release, so it is read off the download page."""
    padded = number.zfill(3 if number.endswith("a") else 2)
    return Collection(name=name, title=title, paths=("download.html",), link=rf"xml_usc{padded}@[\w-]+\.zip$", **_OLRC)


def _code_title(number: str) -> Collection:
    name = _OFTEN_CITED.get(number)
    return _from_olrc(
        f"usc-{number}", message("usc-title.named" if name else "usc-title", title=number, name=name), number
    )


def _cap_volume(reporter: str, volume: str, title: str = "") -> Collection:
    return Collection(
        name=f"cap-{reporter}-{volume}",
        jurisdiction="us",
        title=title or f"Volume {volume} of {reporter}, from the Caselaw Access Project",
        licence="CC0 1.0",
        base="https://static.case.law",
        paths=(f"{reporter}/{volume}.zip",),
        service="cap",
        only=r"(?:\d|CasesMetadata)\.json$",
    )


def _copied(name: str, title: str, licence: str, *paths: str) -> Collection:
    """Files on GitHub. Each path names a commit, so that its owner cannot change what is fetched."""
    base = "https://raw.githubusercontent.com"
    return Collection(name=name, jurisdiction="us", title=title, licence=licence, base=base, paths=paths)


def collection_of(place: Place) -> str | None:
    names = {"usc": f"usc-{place.title}", "rule": _RULES.get(place.title), "constitution": "us-constitution"}
    return names.get(place.code)


class UnitedStates(Jurisdiction):
    name = "us"
    migrations = MIGRATIONS
    importers = (
        markdown.CODE_IMPORTER,
        markdown.RULE_IMPORTER,
        uslm.IMPORTER,
        cfr.IMPORTER,
        *publications.IMPORTERS,
        *tables.IMPORTERS,
        *opinions.IMPORTERS,
    )
    collections = (
        *map(_code_title, _OFTEN_CITED),
        _from_olrc("us-rules", message("collection-us-rules"), "28a"),
        _from_olrc("us-criminal-rules", message("collection-criminal-rules"), "18a"),
        _from_olrc("us-bankruptcy-rules", message("collection-bankruptcy-rules"), "11a"),
        Collection(
            name="us-popular-names",
            title=message("collection-popular-names"),
            paths=("popularnames/popularnames.html",),
            **_OLRC,
        ),
        _copied(
            "us-constitution",
            message("us-constitution"),
            message("licence-public-domain-copy"),
            "mscarey/AuthoritySpoke/97d34eb06e73e59eca2b8548498a5db4837ed43b/example_data/codes/constitution.xml",
        ),
        _copied(
            "us-supreme-court-index",
            message("collection-supreme-court-index"),
            message("licence-academic"),
            "havurquijo/Project-SCDB/45fb2d56b88fcbe021f5ab023f7e12407037b262/"
            "notebook_files/SCDB_2023_01_justiceCentered_Citation.csv.zip",
            "IAttari/S610_final_project/154997d1a4cf7b8c0dbf53048006902dc81d6c6d/judicial.csv",
        ),
        _copied(
            "us-overruled",
            message("collection-overruled"),
            message("licence-public-domain-copy"),
            "Akari-H-111/open-book-law/cb4d095d69f6d4e6169b9284c2331a6f77ab3c3a/data/overruled_pairs.jsonl",
        ),
        _cap_volume("us", "410", message("collection-cap-volume")),
    )

    def collection(self, name: str) -> Collection | None:
        if (title := re.fullmatch(r"usc-0?([1-9]\d?)", name)) and int(title[1]) <= 54:
            return _code_title(title[1])
        if volume := re.fullmatch(r"cap-([a-z0-9]+(?:-[a-z0-9]+)*)-(\d{1,4})", name):
            return _cap_volume(volume[1], volume[2])
        return super().collection(name)

    def finish(self, db: sqlite3.Connection, directory: Path) -> None:
        settle_editions(db)
        index_new_rows(db)

    def supply(self, citation: str, db: sqlite3.Connection) -> Supply | None:
        reference = next((each for each in extract(citation) if each.target), None)
        if not reference:
            return None
        target, held, name, also = reference.target, False, None, []
        if isinstance(target, Place):
            held = bool(held_at(db, target).versions)
            name = collection_of(target)
        elif isinstance(target, Page) and reference.kind == "case" and not target.in_a_database:
            page = target.official
            held, name = bool(starting_on(db, page)), cap_collection(page, reference.year)
            if page.reporter in SUPREME_COURT_REPORTERS:
                also = [each for each, has in _ABOUT_THE_COURT.items() if not has(db)]
        on_offer = name and self.collection(name)
        return Supply(citation=citation, held=held, collection=name if on_offer else None, also=also)

    def holdings(self, db: sqlite3.Connection) -> list[Holding]:
        lines = [
            _holding(
                unpacked(label),
                1,
                count,
                as_of,
                message("holding-complete") if complete else message("holding-perhaps-incomplete"),
            )
            for label, count, as_of, complete in db.execute(
                """SELECT label, sum((SELECT count(*) FROM us_provisions WHERE edition = e.id AND unit = 'section')) n,
                max(as_of), min(complete) FROM us_editions e GROUP BY label HAVING n
                ORDER BY code DESC, title + 0, 3 DESC"""
            )
        ]
        for source, count, texts in db.execute(
            "SELECT source, count(*), sum(id IN (SELECT decision FROM us_opinions)) FROM us_decisions GROUP BY source"
        ):
            lines.append(
                _holding(
                    known_name(source),
                    count,
                    0,
                    None,
                    message("holding-with-text", count=f"{texts:,}") if texts else message("holding-names-only"),
                )
            )
        for volume, reporter in db.execute("SELECT volume, reporter FROM us_whole_volumes"):
            lines.append(_holding(f"{volume} {reporter}", 1, 0, None, message("holding-complete")))
        for reporter, count, latest in db.execute(
            "SELECT reporter, count(*), max(published) FROM us_publications GROUP BY 1"
        ):
            name = message("holding-public-laws") if reporter == "Stat." else message("holding-federal-register")
            lines.append(_holding(name, count, 0, latest or None, message("holding-incomplete")))
        return lines


def _holding(name: str, documents: int, provisions: int, as_of: str | None, note: str) -> Holding:
    fields = {"name": name, "documents": documents, "provisions": provisions, "as_of": as_of, "note": note}
    return Holding.model_validate({"jurisdiction": "us", **fields})
