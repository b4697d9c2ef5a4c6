"""An article, or what stands for one in an instrument that has none, and its paragraphs (款) and items (项)."""

import re
import sqlite3
from dataclasses import dataclass

from tools_gateway.prc.numerals import NUMERAL, ArticleNumber, to_int

ITEM = re.compile(rf"[（(]\s*({NUMERAL}{{1,4}})\s*[）)]|({NUMERAL}{{1,3}})、")
SUB_ITEM = re.compile(r"\d{1,3}\s*[.．、](?!\d)|[（(]\d{1,3}[）)]|\|")


@dataclass(frozen=True)
class Provision:
    label: str
    """As the source writes it: 第五百八十五条, 三、, 12., or else 序言, 全文 or 附件."""
    number: ArticleNumber | None
    path: str
    """The headings above it, joined by ` / `."""
    text: str
    """One line for each paragraph or item."""


@dataclass
class Paragraph:
    text: str
    """With its items."""
    items: dict[int, str]


def paragraphs(text: str) -> list[Paragraph]:
    """Items and their sub-items belong to the paragraph that introduces them."""
    found: list[Paragraph] = []
    item = 0
    for line in text.split("\n"):
        head = ITEM.match(line)
        if found and (head or SUB_ITEM.match(line)):
            found[-1].text += "\n" + line
        else:
            found.append(Paragraph(line, {}))
            item = 0
        if head:
            item = to_int(head[1] or head[2])
            found[-1].items[item] = line
        elif item:
            found[-1].items[item] += "\n" + line
    return found


def from_row(row: sqlite3.Row) -> Provision:
    number = None if row["number"] is None else ArticleNumber(row["number"], row["inserted"])
    return Provision(row["label"], number, row["path"], row["text"])


def read_provisions(db: sqlite3.Connection, instrument: int) -> list[Provision]:
    return list(
        map(from_row, db.execute("SELECT * FROM prc_provisions WHERE instrument = ? ORDER BY id", (instrument,)))
    )


def read_article(db: sqlite3.Connection, instrument: int, number: ArticleNumber) -> Provision | None:
    row = db.execute(
        "SELECT * FROM prc_provisions WHERE instrument = ? AND number = ? AND inserted = ?", (instrument, *number)
    ).fetchone()
    return from_row(row) if row else None
