"""How a published case is read from a file, kept and found again."""

import re
import sqlite3
from collections.abc import Iterator
from hashlib import sha256

from tools_gateway.library.jurisdiction import UnreadableError
from tools_gateway.library.sources import Source
from tools_gateway.prc.cases.results import Decision
from tools_gateway.prc.importing.lines import plain_lines
from tools_gateway.prc.importing.records import Record, has_fields, read_records
from tools_gateway.prc.numerals import NUMBER, dates_in, narrow, to_date, to_int

CASE_NUMBER = re.compile(
    r"[（(〔\[](\d{4})[）)〕\]]((?:最高法|[一-鿿]{1,2}\d{0,4})[一-鿿]{0,6}?[民刑行执赔商知破][一-鿿]{0,4})第?(\d{1,7})号"
)
GUIDING = re.compile(rf"指导性?案例第?({NUMBER})号|第?({NUMBER})号指导性?案例")
_SECTIONS = {
    "holdings": "裁判要点|裁判要旨|裁判摘要",
    "facts": "基本案情|简要案情|案情回顾|案情简介|申请人请求|原告诉讼请求",
    "result": "裁判结果|处理结果|法院裁判",
    "reasoning": "裁判理由|判决理由|案例分析",
    "commentary": "典型意义|适用解析|法官解读",
    "statutes": ".{0,4}相关法条|关联法条",
    "keywords": "关键词",
}
_SECTION = re.compile(
    "(?:[一二三四五六]、)?[【\\[]?(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _SECTIONS.items())
    + ")(?:[】\\]：: ]+。?|$)"
)


def is_case_record(source: Source) -> bool:
    return has_fields(source, "title", "gist|holdings", "facts")


def read_case_records(source: Source) -> Iterator[Decision]:
    for line, record in read_records(source):
        if not record.get("title"):
            raise UnreadableError("record-needs-title", line=line)
        given, title = str(record.get("id", "")), str(record["title"])
        guiding = str(record.get("number", "")).isdecimal() and not given.startswith(("gazette", "case"))
        number = int(record["number"]) if guiding else None
        # `publishedAt` is the date of a web page; the day of issue is in the line under the title.
        issued = max(dates_in(str(record.get("issuedLine", ""))), default=to_date(str(record.get("issued", ""))))
        url = str(record.get("sourceUrl") or record.get("url"))
        yield Decision(
            id=f"guiding-{number}" if number else given or _id(title),
            kind="guiding" if number else "gazette" if given.startswith("gazette") else "typical",
            title=title,
            number=number,
            issued=issued,
            url=url if re.match("https?://", url) else None,
            holdings=_lines(record, "gist") or _lines(record, "holdings"),
            statutes=_lines(record, "relatedLaws") or _lines(record, "statutes"),
            keywords=_lines(record, "keywords"),
            facts=_lines(record, "facts"),
            result=_lines(record, "result"),
            reasoning=_lines(record, "reasoning"),
        )


def _lines(record: Record, name: str) -> list[str]:
    value = record.get(name) or []
    return [str(line) for line in (value.split("\n") if isinstance(value, str) else value) if line]


def _id(title: str) -> str:
    return "case-" + sha256(title.encode()).hexdigest()[:8]


def is_case_text(source: Source) -> bool:
    if not re.search("案情|裁判", source.head) or source.head.lstrip().startswith("{"):
        return False
    lines = plain_lines(source.text[:20_000])
    sections = {match.lastgroup for line in lines if (match := _SECTION.match(line.text))}
    return "facts" in sections and len(sections) > 1


def read_case_text(source: Source) -> Iterator[Decision]:
    front: list[str] = []
    sections: dict[str, list[str]] = {}
    current = front
    for line in plain_lines(narrow(source.text)):
        text = line.text
        if (match := _SECTION.match(text)) and match.lastgroup:
            current, text = sections.setdefault(match.lastgroup, []), text[match.end() :]
        if text:
            current.append(text)
    title = next((line for line in reversed(front) if line.endswith("案")), source.filename.rpartition(".")[0])
    guiding = GUIDING.search(" ".join(front))
    number = to_int(guiding[1] or guiding[2]) if guiding else None
    headline = front[0] if front and front[0] != title and not guiding else ""
    days = [day for line in front for day in (to_date(line), *dates_in(line)) if day]
    sections["keywords"] = re.split(r"[\s/、]+", " ".join(sections["keywords"])) if "keywords" in sections else []
    facts = "".join(sections.get("facts", ()))
    yield Decision.model_validate(
        {
            **sections,
            # Parties are anonymised, so two cases may share a title.
            "id": f"guiding-{number}" if number else _id(title + re.sub(r"\W", "", facts)[:60]),
            "kind": "guiding" if number else "typical",
            "title": title,
            "number": number,
            "headline": headline,
            "issued": max(days, default=None),
        }
    )


def store_case(decision: Decision, db: sqlite3.Connection) -> int:
    numbers = " ".join(dict.fromkeys(map(case_number, CASE_NUMBER.finditer(re.sub(r"\s", "", decision.text)))))
    db.execute(
        "INSERT OR REPLACE INTO prc_cases VALUES (?, ?, ?, ?, ?, ?)",
        (
            decision.id,
            decision.kind,
            decision.title,
            decision.issued and decision.issued.isoformat(),
            numbers,
            decision.model_dump_json(),
        ),
    )
    return 0


def case_number(match: re.Match[str]) -> str:
    return f"（{match[1]}）{match[2]}{int(match[3])}号"


def find_case(db: sqlite3.Connection, name: str) -> Decision | None:
    """By id, by guiding-case number, by title, or by the number of one of its judgments."""
    name = narrow("".join(name.split()))
    guiding = GUIDING.search(name) or re.fullmatch(rf"(?:guiding-?|第)?({NUMBER})()号?", name)
    id = f"guiding-{to_int(guiding[1] or guiding[2])}" if guiding else name
    judgment = CASE_NUMBER.fullmatch(name)
    row = db.execute(
        "SELECT content FROM prc_cases WHERE id = ? OR title = ? OR instr(case_numbers, ?) ORDER BY id",
        (id, name, case_number(judgment) if judgment else None),
    ).fetchone()
    return Decision.model_validate_json(row[0]) if row else None
