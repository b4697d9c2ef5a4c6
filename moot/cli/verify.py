"""`moot verify`: check the citations in a file."""

import re
import sys
from bisect import bisect_right
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from moot.cli.calls import call, open_handle
from moot.cli.console import err, fail, out, print_json

if TYPE_CHECKING:
    from tools_gateway.gateway import Handle

_STYLES = {"OK": "green", "MISMATCH": "red", "NOT_FOUND": "red", "UNVERIFIED": "yellow"}


def verify(
    file: Annotated[str, typer.Argument(help="A text, Markdown, Word or PDF file; - is standard input.")],
    date: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Judge the law as it stood on this day.")
    ] = None,
    local: Annotated[
        bool, typer.Option("--local", help="Use the library alone; no citation leaves this machine.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value.")] = False,
) -> None:
    """Check the U.S. and PRC citations in a file against the law itself.

    Exits 1 if any is wrong, missing or overruled; else 3 if anything could not be checked; else 0.
    """
    data = _bytes_of(file)
    handle = open_handle("internal")
    document = call(handle, "extract_text", data=data)
    report = call(handle, "verify_citations", text=document["text"], date=date and date.date(), local_only=local)
    summary = report["summary"]
    for warning in document["warnings"]:
        err.print(warning, style="yellow", soft_wrap=True)
        summary["exit_code"] = summary["exit_code"] or 3
    for citation in report["citations"] if document["pages"] else ():
        citation["page"] = bisect_right(document["pages"], citation["span"][0])
    if as_json:
        print_json(report | ({"warnings": document["warnings"]} if document["warnings"] else {}))
    else:
        _show(report, document)
        _show_the_way(handle, report)
    raise typer.Exit(summary["exit_code"])


def _bytes_of(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).expanduser().read_bytes()
    except OSError as error:
        hint = " To check a piece of text, pipe it to `moot verify -`." if " " in file else ""
        fail(f"{file[:200]} cannot be read: {error.strerror or error}.{hint}")


def _show(report: dict[str, Any], document: dict[str, Any]) -> None:
    line_ends = (
        [end.end() for end in re.finditer(r"\r\n?|\n", document["text"])] if document["format"] == "text" else None
    )
    for citation in report["citations"]:
        overruled = "overruled" in citation["flags"]
        where = f"page {citation['page']}" if "page" in citation else ""
        if not where and line_ends is not None:
            where = f"line {bisect_right(line_ends, citation['span'][0]) + 1}"
        label = f"[{citation['verdict']}]{' [OVERRULED]' if overruled else ''}"
        out.print(label, style="red" if overruled else _STYLES[citation["verdict"]], end=" ")
        written = " ".join(citation["text"].split())
        meant = f" = {citation['normalized']}" if citation["kind"] in ("id", "supra") and citation["normalized"] else ""
        out.print(printable(written + meant), style="bold", end="", soft_wrap=True)
        out.print(f"  {where}".rstrip(), style="dim")
        if citation["note"]:
            out.print(printable(f"    {citation['note']}"), soft_wrap=True)
    summary = report["summary"]
    if not summary["total"]:
        out.print("No citation was found.")
        return
    counts = ", ".join(
        f"{summary[name]} {name.replace('_', ' ')}" for name in ("ok", "mismatch", "not_found", "unverified")
    )
    out.print(f"\n{summary['total']} checked: {counts}; {summary['overruled']} overruled.")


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


def printable(text: str) -> str:
    """Text from a file or a service, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)
