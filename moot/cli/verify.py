"""`moot verify`: check the citations in a file."""

import errno
import re
import sys
from bisect import bisect_right
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from moot.cli import startup
from moot.cli.calls import call, open_handle
from moot.cli.console import err, fail, out, print_json, printable

if TYPE_CHECKING:
    from tools_gateway.gateway import Handle

_GROUPS = {
    "NOT_FOUND": ("The authority does not exist", "red"),
    "MISMATCH": ("The source says otherwise", "red"),
    "OVERRULED": ("Cited correctly, but overruled", "red"),
    "DOUBTFUL": ("Not verified, and probably wrong", "yellow"),
    "PARTLY": ("Check by hand: the authority exists, but not all that is said of it was confirmed", "yellow"),
    "UNVERIFIED": ("Check by hand: no source at hand could settle it", "yellow"),
    "OK": ("Verified", "green"),
}
SEND = (
    "Your library cannot settle some citations. Send such citations, never the text around them, to public services "
    "such as GovInfo and CourtListener? Your answer is kept"
)
_DOUBTS = {
    *("implausible", "figure_differs", "content_differs", "renumbered", "misquoted", "negation_omitted"),
    *("wrong_name", "wrong_pin", "wrong_opinion", "other_page", "other_subsection", "not_majority"),
}
_COUNTS = {
    "ok": "verified",
    "mismatch": "content mismatch",
    "not_found": "not found",
    "unverified": "could not be checked",
    "overruled": "overruled",
}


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
    """Check the U.S. and PRC citations in a file against the law itself.

    Exits 1 if any is wrong, missing or overruled; else 3 if anything could not be checked; else 0.
    """
    from tools_gateway.citations.verdicts import Summary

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
    from rich.prompt import Confirm

    from moot import config_file

    settings = startup.settings()
    if settings.send_citations is not None or (settings.offline and not settings.endpoints):
        return False
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        err.print("No citation left this machine. To ask the public law services too, add --online.", soft_wrap=True)
        return False
    allowed = Confirm.ask(SEND, console=err, default=False)
    with startup.storage(settings):
        config_file.save(settings.home, {"send_citations": allowed})
    return allowed


def _bytes_of(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).expanduser().read_bytes()
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.ENAMETOOLONG, errno.EINVAL) and _is_prose(file):
            return file.encode(errors="replace")
        fail(f"{file[:200]} cannot be read: {error.strerror or error}.")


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
        out.print("No citation was found, so nothing was verified.")
        return
    for citation in sorted(report["citations"], key=lambda each: list(_GROUPS).index(_group_of(each))):
        if group != _group_of(citation):
            group = _group_of(citation)
            count = sum(_group_of(each) == group for each in report["citations"])
            out.print(f"\n{_GROUPS[group][0]} ({count})", style="underline")
        overruled = "overruled" in citation["flags"]
        where = f"page {citation['page']}" if "page" in citation else ""
        if not where and line_ends is not None:
            where = f"line {bisect_right(line_ends, citation['span'][0]) + 1}"
        label = f"[{citation['verdict']}]{' [OVERRULED]' if overruled else ''}"
        out.print(label, style=_GROUPS[_group_of(citation)][1], end=" ")
        written = " ".join(citation["text"].split())
        meant = f" = {citation['normalized']}" if citation["kind"] in ("id", "supra") and citation["normalized"] else ""
        out.print(printable(written + meant), style="bold", end="", soft_wrap=True)
        out.print(f"  {where}".rstrip(), style="dim")
        if citation["note"]:
            out.print(printable(f"    {citation['note']}"), soft_wrap=True)
    out.print(
        f"\n[{summary['status']}] {summary['total']} citation{'s' * (summary['total'] != 1)} checked", style="bold"
    )
    for name, label in _COUNTS.items():
        out.print(f"  {label}: {summary[name]}")


def _group_of(citation: dict[str, Any]) -> str:
    verdict: str = citation["verdict"]
    if verdict == "UNVERIFIED":
        return "DOUBTFUL" if _DOUBTS.intersection(citation["flags"]) else "PARTLY" if citation["source"] else verdict
    return "OVERRULED" if verdict == "OK" and "overruled" in citation["flags"] else verdict


def _show_the_way(handle: "Handle", report: dict[str, Any]) -> None:
    """One command that fetches whatever the library lacks for this text."""
    if not report["summary"]["unverified"]:
        return
    unchecked = dict.fromkeys(each["normalized"] for each in report["citations"] if each["verdict"] == "UNVERIFIED")
    wanted = [name[:1000] for name in unchecked if name][:500]
    names = call(handle, "find_supplies", citations=wanted)["collections"]
    way = f"To check more, run: moot law fetch {' '.join(names)}"
    out.print(
        "Unverified is not confirmed.",
        way if names else "`moot law holdings` shows what the library can check.",
        soft_wrap=True,
    )
