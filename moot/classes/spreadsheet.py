"""Results as CSV, in which a spreadsheet takes nobody's text for a formula, a date or a number that loses digits."""

import csv
import io
import re
from collections.abc import Sequence

from moot.classes.assignments import Assignment
from moot.classes.results import Result
from moot_base.messages import Language, message

REINTERPRETED = re.compile(r"\s*[-+=@－＋＝＠]|[\t\r\n]|(?:0\d+|\d{12,}|\d+[eE]\d+|\d+(?:[-/:]\d+)+)$")
BEFORE = (
    "assignment",
    "case",
    "side",
    "due",
    "student",
    "state",
    "tries",
    "ended",
    "late",
    "cut_short",
    "won",
    "informed",
    "spoken",
    "assisted",
)
AFTER = ("grade", "remarks")


def as_csv(results: Sequence[tuple[Assignment, Result]], language: Language | None) -> bytes:
    """A row for each assignment and student. The byte order mark tells Excel that it is UTF-8."""
    skills = {score.id: score.title for _, result in results for score in result.scores}

    def say(code: str) -> str:
        return message(f"results-csv.{code}").into(language)

    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow([*map(say, BEFORE), *map(_text, skills.values()), *map(say, AFTER)])
    for assignment, result in results:
        ended = result.counted if result.state == "finished" else None
        scores = {score.id: score.score for score in result.scores}
        # A witness is on no side, and neither wins nor loses.
        part = "" if assignment.testify else assignment.role or assignment.side
        won = None if assignment.testify else ended and ended.won
        flags = (ended and ended.late, ended and ended.cut_short, won, ended and ended.informed)
        writer.writerow(
            [
                *map(_text, (assignment.task, assignment.title, part)),
                assignment.due and assignment.due.isoformat(timespec="seconds"),
                _text(result.student),
                say(result.state),
                result.tries,
                ended and ended.at.isoformat(timespec="seconds"),
                *(None if each is None else say("yes" if each else "no") for each in flags),
                *(result.counted and getattr(result.counted, name) for name in ("spoken", "assisted")),
                *map(scores.get, skills),
                *map(_text, (result.grade, result.remarks)),
            ]
        )
    return out.getvalue().encode("utf-8-sig", errors="replace")


def _text(words: str) -> str:
    return f"'{words}" if REINTERPRETED.match(words) else words
