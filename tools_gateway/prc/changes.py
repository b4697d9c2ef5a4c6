"""What instruments say that they do to other instruments. No source lists repeals: they are read from the texts."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from tools_gateway.prc.numerals import NUMBER, dates_in, to_int
from tools_gateway.prc.provisions import Provision, read_provisions
from tools_gateway.prc.titles import BRACKETED, DOC_NUMBER, amends_or_repeals, title_key

_REPEALING = re.compile(
    "同时废止|予以废止|即行废止|即予废止|起废止|同时失效|即行失效|决定废止|^废止|同时停止执行|即告废止"
)
_IN_PART = re.compile(rf"(?:[（(][^（()）]*[）)])?(?:第{NUMBER}[条章]|中|的(?:有关)?(?:规定|部分)|规定|等法律|有关)")
_ARTICLE = re.compile(rf"第({NUMBER})条(?:之({NUMBER}))?(之?后)?")
_QUOTED = re.compile("“[^”]*”")


class Change(NamedTuple):
    action: Literal["repeals", "amends"]
    target: str
    """The key of its title."""
    label: str
    """The provision that makes the change."""
    day: date | None = None
    """None when it is the day on which the changing instrument itself takes effect."""
    doc_no: str | None = None
    articles: str = ""
    """Those that are amended: `133-1 165-0`."""


def record_changes(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM prc_changes")
    repealing = "SELECT instrument FROM prc_provisions WHERE text LIKE '%废止%' OR text LIKE '%失效%'"
    candidates = {id for (id,) in db.execute(repealing)}
    for id, title in db.execute("SELECT id, title FROM prc_instruments").fetchall():
        if id in candidates or amends_or_repeals(title):
            db.executemany(
                "INSERT INTO prc_changes VALUES (?, ?, ?, ?, ?, ?, ?)",
                [
                    (id, c.action, c.target, c.label, c.day and c.day.isoformat(), c.doc_no, c.articles)
                    for c in changes(title, read_provisions(db, id))
                ],
            )


def changes(title: str, provisions: Sequence[Provision]) -> Iterator[Change]:
    if not amends_or_repeals(title):
        yield from _repealing_clauses([provision for provision in provisions if provision.label != "附件"][-5:])
        return
    if "废止" in title:
        yield from _repealing_clauses(provisions)
        yield from _repealed_in_lists(provisions, mixed="修改" in title)
    if "修改" in title or "修正案" in title:
        yield from _amendments(title, provisions)


def _repealing_clauses(provisions: Sequence[Provision]) -> Iterator[Change]:
    commencement = None
    for provision in provisions:
        label = provision.label if provision.number else ""
        lines = [line for line in _QUOTED.sub("", provision.text).split("\n") if not line.startswith("|")]
        for sentence in re.split("[。；]", "".join(lines)):
            stated = re.search(r"自([^，《]{8,16})起(施行|实施|生效|废止|停止)", sentence)
            day = next(iter(dates_in(stated[1])), None) if stated else None
            if stated and stated[2] in ("施行", "实施", "生效"):
                commencement = day or commencement
            if not _REPEALING.search(sentence):
                continue
            for match in BRACKETED.finditer(sentence):
                before = sentence[: match.start()]
                if not _IN_PART.match(sentence, match.end()) and not before.endswith(("根据", "依照", "按照", "依据")):
                    number = DOC_NUMBER.match(sentence, match.end() + 1)
                    yield Change("repeals", title_key(match[1]), label, day or commencement, number and number[0])


def _repealed_in_lists(provisions: Sequence[Provision], mixed: bool) -> Iterator[Change]:
    """A repealing decision lists titles in a table or one to a line. One that also amends puts that list last."""
    lines = [line for provision in provisions for line in provision.text.split("\n")]
    if mixed:
        headings = [at for at, line in enumerate(lines) if re.search("决定废止的|废止(?:下列|以下)", line)]
        lines = lines[headings[-1] :] if headings else []
    for line in lines:
        cells = [cell for cell in map(str.strip, line.split("|")) if len(cell) > 3]
        if not cells:
            continue
        # The reason in a table's last column names the successor, which must not be taken for the target.
        number = DOC_NUMBER.search(" ".join(cells[:2])) if line.startswith("|") else None
        for cell in cells[: 2 if len(cells) > 3 else 1]:
            for name in re.split(
                rf" ?附{NUMBER}?：", re.sub(rf"^{NUMBER}[、.．] ?|[（(][^（(]{{0,20}}\d{{4}}年.*", "", cell)
            ):
                if len(name) < 120:
                    yield Change("repeals", title_key(name), "", None, number and number[0])


def _amendments(title: str, provisions: Sequence[Provision]) -> Iterator[Change]:
    named = BRACKETED.search(title)
    target = title_key(named[1] if named else title.partition("修正案")[0] if "修正案" in title else "")
    bundle = "修正案" not in title and not re.search("修改《[^《]*(?:《[^》]*》[^《]*)?》的决定$", title)
    touched: dict[str, dict[str, None]] = defaultdict(dict, {target: {}} if target else {})
    for provision in provisions:
        text = _QUOTED.sub("", provision.text)
        for match in re.finditer(f"{_ARTICLE.pattern}|{BRACKETED.pattern}", text):
            if match[4] and bundle:
                target = title_key(match[4])
            elif match[1] and target and not match[3]:
                touched[target][f"{to_int(match[1])}-{to_int(match[2] or '0')}"] = None
    for key, articles in touched.items():
        yield Change("amends", key, "", articles=" ".join(articles))
