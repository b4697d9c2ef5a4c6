"""`moot verify`: check the citations in a file."""

import errno
import re
import sys
from bisect import bisect_right
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.prompt import Confirm

from moot import config_file
from moot.cli import startup
from moot.cli.calls import call, open_handle
from moot.cli.console import err, fail, out, print_json, printable, worded
from moot_base.messages import joined, message
from tools_gateway.citations.verdicts import Summary
from tools_gateway.gateway import Handle

_GROUPS = {
    **dict.fromkeys(("NOT_FOUND", "MISMATCH", "OVERRULED"), "red"),
    **dict.fromkeys(("DOUBTFUL", "PARTLY", "UNVERIFIED"), "yellow"),
    "OK": "green",
}
_DOUBTS = {
    *("implausible", "figure_differs", "content_differs", "renumbered", "misquoted", "negation_omitted"),
    *("wrong_name", "wrong_pin", "wrong_opinion", "other_page", "other_subsection", "not_majority"),
}
_COUNTS = ("ok", "mismatch", "not_found", "unverified", "overruled")


def verify(
    file: Annotated[
        str, typer.Argument(help="A text, Markdown, Word or PDF file, - for standard input, or the text itself.")
    ],
    date: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Judge the law as it stood on this day.")
    ] = None,
    local: Annotated[
        bool | None,
        typer.Option(
            "--local/--online",
            help="Use the library alone, or ask the public services too. With neither, you are asked once.",
            show_default=False,
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value.")] = False,
) -> None:
    """Exits 1 if any is wrong, missing or overruled; else 3 if anything could not be checked; else 0."""
    data = _bytes_of(file)
    handle = open_handle("internal")
    document = call(handle, "extract_text", data=data)
    order = {name: document[name] for name in ("text", "notes", "indented")} | {"date": date and date.date()}
    report = call(handle, "verify_citations", **order, local_only=local)
    if local is None and _could_be_sent(report) and _newly_allowed():
        report = call(handle, "verify_citations", **order, local_only=False)
    summary = report["summary"]
    for warning in document["warnings"]:
        err.print(warning, style="yellow", soft_wrap=True)
        summary |= Summary(**summary).with_unread_pages().model_dump()
    for citation in report["citations"] if document["pages"] else ():
        citation["page"] = bisect_right(document["pages"], citation["span"][0])
    if as_json:
        print_json(report | ({"warnings": document["warnings"]} if document["warnings"] else {}))
    else:
        _show(report, document)
        _show_the_way(handle, report)
    raise typer.Exit(summary["exit_code"])


def _could_be_sent(report: dict[str, Any]) -> bool:
    """The services hold only U.S. law."""
    return any(each["verdict"] == "UNVERIFIED" and not each["kind"].startswith("prc") for each in report["citations"])


def _newly_allowed() -> bool:
    """Asks, if the user has never answered, and keeps the answer."""
    settings = startup.settings()
    if settings.send_citations is not None or (settings.offline and not settings.endpoints):
        return False
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        err.print(message("nothing-sent"), soft_wrap=True)
        return False
    allowed = Confirm.ask(worded(message("ask-send-citations")), console=err, default=False)
    with startup.storage(settings):
        config_file.save(settings.home, {"send_citations": allowed})
    return allowed


def _bytes_of(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).expanduser().read_bytes()
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.ENAMETOOLONG, errno.EINVAL) and _is_prose(file):
            return file.encode(errors="replace")
        fail(message("not-read", file=file[:200], cause=error.strerror or error))


def _is_prose(argument: str) -> bool:
    """A mistyped file name must stay an error: checked as text, it would pass for want of citations."""
    looks_cited = re.search(r"\d \w|[§《]| v\.? |第.+条", argument)
    return bool(looks_cited) and not re.search(r"^[~./\\]|^\w:\\|\.[A-Za-z]{2,8}$", argument)


def _show(report: dict[str, Any], document: dict[str, Any]) -> None:
    line_ends = (
        [end.end() for end in re.finditer(r"\r\n?|\n", document["text"])] if document["format"] == "text" else None
    )
    summary, group = report["summary"], None
    if not summary["total"]:
        out.print(message("no-citations-found"))
        return
    for citation in sorted(report["citations"], key=lambda each: list(_GROUPS).index(_group_of(each))):
        if group != _group_of(citation):
            group = _group_of(citation)
            count = sum(_group_of(each) == group for each in report["citations"])
            out.print(f"\n{worded(message(f'verdict-group.{group}'))} ({count})", style="underline")
        overruled = "overruled" in citation["flags"]
        where = worded(message("found-at.page", number=citation["page"])) if "page" in citation else ""
        if not where and line_ends is not None:
            where = worded(message("found-at.line", number=bisect_right(line_ends, citation["span"][0]) + 1))
        label = f"[{citation['verdict']}]{' [OVERRULED]' if overruled else ''}"
        out.print(label, style=_GROUPS[_group_of(citation)], end=" ")
        written = " ".join(citation["text"].split())
        meant = f" = {citation['normalized']}" if citation["kind"] in ("id", "supra") and citation["normalized"] else ""
        out.print(printable(written + meant), style="bold", end="", soft_wrap=True)
        out.print(f"  {where}".rstrip(), style="dim")
        if citation["note"]:
            out.print(f"    {printable(citation['note'])}", soft_wrap=True)
    checked = worded(message("citations-checked", count=summary["total"]))
    out.print(f"\n[{summary['status']}] {checked}", style="bold")
    for name in _COUNTS:
        out.print(f"  {worded(message(f'verdict-count.{name}', count=summary[name]))}")


def _group_of(citation: dict[str, Any]) -> str:
    verdict: str = citation["verdict"]
    if verdict == "UNVERIFIED":
        return "DOUBTFUL" if _DOUBTS.intersection(citation["flags"]) else "PARTLY" if citation["source"] else verdict
    return "OVERRULED" if verdict == "OK" and "overruled" in citation["flags"] else verdict


def _show_the_way(handle: Handle, report: dict[str, Any]) -> None:
    """One command that fetches whatever the library lacks for this text."""
    if not report["summary"]["unverified"]:
        return
    unchecked = dict.fromkeys(each["normalized"] for each in report["citations"] if each["verdict"] == "UNVERIFIED")
    wanted = [name[:1000] for name in unchecked if name][:500]
    names = call(handle, "find_supplies", citations=wanted)["collections"]
    way = message("check-more", collections=" ".join(names)) if names else message("check-more.holdings")
    out.print(joined(message("unverified-is-not-confirmed"), way), soft_wrap=True)
