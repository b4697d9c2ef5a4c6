"""Tools with which a seat reads its own case file and the record."""

from typing import Any

from pydantic import BaseModel, Field

from tools_gateway.gateway import Handle
from tools_gateway.papers import Paper, RecordLine
from tools_gateway.registry import Exposure, Tool, ToolError

IN_COURT = frozenset({Exposure.COURT, Exposure.OCP_REVIEWER})


class FileQuery(BaseModel):
    paper: str | None = Field(None, description="The id of a paper. Leave out to list what the file holds.")


class FileEntry(BaseModel):
    id: str
    kind: str
    title: str


class FileReading(BaseModel):
    contents: list[FileEntry] = []
    paper: Paper | None = None


class RecordQuery(BaseModel):
    containing: str | None = Field(None, max_length=200, description="Only turns that hold these words.")
    start: int = Field(0, ge=0, description="The first turn to read.")
    limit: int = Field(20, ge=1, le=100)


class RecordReading(BaseModel):
    turns: list[RecordLine]
    more: bool


async def read_case_file(query: FileQuery, handle: Handle) -> FileReading:
    file = handle.caller.papers.file
    if query.paper is None:
        return FileReading(contents=[FileEntry(id=paper.id, kind=paper.kind, title=paper.title) for paper in file])
    for paper in file:
        if paper.id == query.paper:
            return FileReading(paper=paper)
    raise ToolError("no-such-paper")


async def read_record(query: RecordQuery, handle: Handle) -> RecordReading:
    wanted = (query.containing or "").casefold()
    lines = [line for line in handle.caller.papers.record[query.start :] if wanted in line.text.casefold()]
    return RecordReading(turns=lines[: query.limit], more=len(lines) > query.limit)


TOOLS: list[Tool[Any, Any]] = [
    Tool(
        name="read_case_file",
        description="List the pleadings, exhibits, statements and authorities in your file, or read one in full.",
        input=FileQuery,
        output=FileReading,
        exposure=IN_COURT,
        run=read_case_file,
        untrusted=True,
    ),
    Tool(
        name="read_record",
        description="Read what was said in court, from a turn or where given words occur. Turn #1 has index 0.",
        input=RecordQuery,
        output=RecordReading,
        exposure=IN_COURT,
        run=read_record,
        untrusted=True,
    ),
]
