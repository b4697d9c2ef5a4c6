"""`moot law "17 USC 107"` and `moot law services`."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any

import typer

from moot.cli.calls import call, open_handle
from moot.cli.console import AsJson, err, fail, out, print_json, printable, worded
from moot_base.messages import message
from tools_gateway.gateway import Handle

_DATE_ARGUMENTS = {
    "get_law_text": "date",
    "get_regulation_text": "date",
    "search_decisions": "to_date",
    "query_statutes": "incident_date",
}
_NOT_SHOWN = (
    "next_offset",
    "index",
    "characters",
    "offset",
    "page",
    "matched_by",
    "court_level",
    "score",
    "gaps",
    "notes",
)
_HEADINGS = ("citation", "heading", "name", "title", "law", "article", "kind", "author")
_STYLES = {"ok": "green", "failed": "red", "skipped": "dim"}


def lookup(
    words: Annotated[list[str], typer.Argument(help="A citation, an act's or a case's name, or keywords.")],
    date: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The law as of this day.")] = None,
    as_json: AsJson = False,
) -> None:
    handle = open_handle("internal")
    route = call(handle, "route_lookup", query=" ".join(words))
    tool, arguments = route["tool"], route["arguments"]
    if date and tool not in _DATE_ARGUMENTS:
        err.print(message("date-left-out"), style="yellow")
    elif date:
        arguments[_DATE_ARGUMENTS[tool]] = date.date()
    result = _in_full(handle, tool, arguments)
    for index, opinion in enumerate(result.get("opinions", ())):
        while opinion["next_offset"]:
            more = call(handle, tool, **arguments | {"opinion": index, "offset": opinion["next_offset"]})["opinions"][0]
            opinion.update(text=opinion["text"] + more["text"], next_offset=more["next_offset"])
    if as_json:
        print_json(result)
    else:
        for line, style in _lines(result):
            out.print(printable(line), style=style, soft_wrap=True)
        for remark in (*result.get("gaps", ()), *result.get("notes", ())):
            err.print(printable(remark), style="yellow", soft_wrap=True)
    if result.get("results") == []:
        fail(message("lookup-found-nothing"), 3 if result.get("gaps") else 1)


def _in_full(handle: Handle, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
    result = call(handle, tool, **arguments)
    while result.get("next_offset"):
        more = call(handle, tool, **arguments | {"offset": result["next_offset"]})
        result.update(text=result["text"] + more["text"], next_offset=more["next_offset"])
    return result


def _lines(value: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """A heading, the short facts, then the text; and the same for each result inside."""
    if heading := "  ".join(str(value[key]) for key in _HEADINGS if value.get(key)):
        yield heading, "bold"
    rest = {key: part for key, part in value.items() if part and key not in (*_HEADINGS, *_NOT_SHOWN)}
    passages = [rest.pop(key) for key in ("text", "content", "excerpt") if key in rest]
    for key, part in rest.items():
        for each in (
            [part] if isinstance(part, dict) else part if isinstance(part, list) and isinstance(part[0], dict) else ()
        ):
            yield from _lines(each)
            yield "", ""
        if not isinstance(part[0] if isinstance(part, list) else part, dict):
            shown = "; ".join(map(str, part)) if isinstance(part, list) else part
            alarming = key == "overruled_by" or (key == "status" and part not in ("in force", "有效"))
            yield f"{key.replace('_', ' ').capitalize()}: {shown}", "red" if alarming else "dim"
    for passage in passages:
        yield passage, ""


def services(as_json: AsJson = False) -> None:
    trials = call(open_handle("internal"), "check_services")["trials"]
    if as_json:
        print_json(trials)
    for trial in () if as_json else trials:
        line = f"{trial['outcome']:<8}{trial['service']}: {trial['endpoint']}. {worded(trial['detail'])}"
        out.print(line.rstrip(), style=_STYLES[trial["outcome"]], soft_wrap=True)
    outcomes = {trial["outcome"] for trial in trials}
    raise typer.Exit(1 if "failed" in outcomes else 0 if "ok" in outcomes else 3)
