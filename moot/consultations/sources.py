"""Finds what a tool's result has read, and links an answer's citations to it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any
from urllib.parse import quote, urlencode

from moot.consultations.events import Mark, Reference
from moot.models.routine import OF_THE_RECORD

LONGEST_TEXT, MOST_A_CALL = 4000, 24
_REPORTED = re.compile(r"(\d+) (.+) (\d+)")
_CODE = re.compile(r"(\d+) U\.S\.C\. § ([\w-]+)")
_INNER_MARKS = str.maketrans("《》", "〈〉")
_NOT_READ = {"library_holdings", "list_documents", "verify_citations", "check_output", "discover_tools"}


def references_in(tool: str, result: dict[str, Any]) -> tuple[Reference, ...]:
    if tool in _NOT_READ:
        return ()
    return tuple({(each.title, each.edition): each for each in _found(result)}.values())[:MOST_A_CALL]


def _found(value: Any) -> Iterator[Reference]:
    if isinstance(value, dict):
        yield from filter(None, [_reference(value)])
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _found(part)


def _reference(item: dict[str, Any]) -> Reference | None:
    """Results are told apart by their fields, so that one which came through a chain or `execute_tool` counts too."""
    url = item.get("url") if str(item.get("url")).startswith(("http://", "https://")) else None
    match item:
        case {"cite_as": title, "law": law, "article": article, "content": text, "version": version}:
            page = "/library/statutes/article?" + urlencode({"law": law, "article": article, "version": version})
            period = f"{item['effective_date'] or ''} – {item['abolish_date'] or ''}".strip()
            about = {"page": page, "edition": period, "key": f"《{law.translate(_INNER_MARKS)}》{article}"}
            return _made("statute", title, url, text, whole=True, **about)
        case {"cite_as": title, "id": name}:
            text = item.get("summary") or item.get("holding") or ""
            return _made(
                "case", title, url, text, page=f"/library/precedents/{quote(name)}", key=title.partition("：")[0]
            )
        case {"citation": str(citation), "heading": str(heading), "edition": edition}:
            text, whole = item.get("text") or item.get("excerpt") or "", "text" in item and not item.get("next_offset")
            about = {"page": _us_page(citation), "edition": edition or "", "key": citation}
            return _made("statute", f"{citation}, {heading}", url or _us_link(citation), text, whole=whole, **about)
        case {"name": name, "citations": [str(citation), *_], "decided": decided}:
            title = f"{name}, {citation} ({decided[:4]})"
            return _made("case", title, url or _us_link(citation), item.get("excerpt") or "", key=citation)
        case {"url": _, "title": title} if url and ("content" in item or "warning" in item):
            return _made("web", title or url, url, (item.get("content") or item.get("text") or "")[:600], key=url)
        case {"document": str(), "name": name} if "text" in item or "next" in item:
            return _made("document", name, None, "", key=name)
        case {"company": company, "aspect": aspect, "source": source, "text": text}:
            return _made("company", company, None, text, edition=f"{source}: {aspect}", key=company)
    return None


def _made(kind: Any, title: str, url: str | None, text: str, *, whole: bool = False, **more: str) -> Reference:
    whole = whole and len(text) <= LONGEST_TEXT
    return Reference(kind=kind, title=title, url=url, text=text[:LONGEST_TEXT], whole=whole, **more)


def _us_page(citation: str) -> str:
    return "/library/us/text?" + urlencode({"citation": citation})


def _us_link(citation: str) -> str | None:
    """The publishers' own link services, for what the library holds without an address."""
    if section := _CODE.match(citation):
        return f"https://www.govinfo.gov/link/uscode/{section[1]}/{section[2]}"
    if (case := _REPORTED.fullmatch(citation)) and not re.search(r"§|Fed\. Reg|Stat\.|C\.F\.R", citation):
        return f"https://www.courtlistener.com/c/{quote(case[2], safe='')}/{case[1]}/{case[3]}/"
    return None


def read_for(mark: Mark, read: Sequence[Reference]) -> Reference | None:
    """What was read of the authority that is cited: the same version of it, and in full if possible."""
    cited = mark.normalized or ""
    same = [
        each
        for each in read
        if each.kind in ("statute", "case")
        and re.match(rf"{re.escape(each.key)}(?![\w-])|{re.escape(each.key)}第", cited)
        and (mark.kind != "prc_statute" or each.url == mark.source or not (each.url and mark.source))
    ]
    return max(same, key=lambda each: (each.whole, len(each.text)), default=None)


def sources_of(text: str, marks: Sequence[Mark], read: Sequence[Reference]) -> tuple[Reference, ...]:
    """The authorities cited, in order, then the pages, files and records that the answer names or a tool read."""
    # A parallel citation follows the first with only a comma between.
    parallel = {
        two.span
        for one, two in pairwise(marks)
        if one.kind == two.kind == "case" and two.span[0] - one.span[1] < 3 and two.text[0].isdigit()
    }
    cited = [
        read_for(mark, read) or _unread(mark)
        for mark in marks
        if mark.kind not in OF_THE_RECORD and mark.verdict != "NOT_FOUND" and mark.span not in parallel
    ]
    others = [
        each for each in read if each.kind in ("document", "company") or (each.kind == "web" and each.key in text)
    ]
    found: dict[tuple[str, str | None, str], Reference] = {}
    for each in filter(None, (*cited, *others)):
        key = (each.key, each.url, each.edition * (each.kind == "company"))
        # A short form may come before the full citation.
        found[key] = max(found.get(key, each), each, key=lambda source: len(source.title))
    return tuple(found.values())


def _unread(mark: Mark) -> Reference | None:
    """An authority that no tool read still has the source that verified it."""
    exists = mark.verdict == "OK" or (mark.verdict == "UNVERIFIED" and "paraphrase_unchecked" in mark.flags)
    if not (exists and mark.source and mark.normalized) or mark.kind in ("id", "supra", "short_case"):
        return None
    linked, case = mark.source.startswith(("http://", "https://")), "case" in mark.kind
    key = mark.normalized if case else mark.normalized.partition("(")[0]
    return Reference(
        kind="case" if case else "statute",
        title=" ".join(re.sub(r"[*_\\]", "", mark.text).split()) if case else key,
        url=mark.source if linked else _us_link(key),
        page=_us_page(key) if mark.kind in ("usc", "cfr", "rule", "constitution") else None,
        edition="" if linked else mark.source,
        key=key,
    )
