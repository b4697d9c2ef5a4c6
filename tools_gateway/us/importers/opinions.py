"""Opinions: the Caselaw Access Project's JSON, Cornell's paragraphs, and the Supreme Court's own plain text."""

import json
import re
import sqlite3
from collections.abc import Mapping
from typing import Any

from moot_base.messages import message
from tools_gateway.library.jurisdiction import Importer, UnreadableError
from tools_gateway.library.sources import Source
from tools_gateway.us.courts import SUPREME_COURT
from tools_gateway.us.dates import dates_in
from tools_gateway.us.markup import squeeze
from tools_gateway.us.places import DASHES, Page
from tools_gateway.us.reading.reporters import court_id
from tools_gateway.us.records import Decision, Opinion
from tools_gateway.us.store.writing import put_decision, put_whole_volume

_JUSTICE = re.compile(
    r"^[ \t]*(?:M[Rr]\.\s+)?(?P<author>(?i:(?:Chief\s+)?Justice)\s+[A-Z][\w'’]+)"
    r"(?P<joined>,\s[^.]{0,250}?(?:M[Rr]\.[^.]{0,80}?){0,4})?,?\s+"
    r"(?P<role>delivered\s+the\s+opinion|announced\s+the\s+judgment|concurring|dissenting)"
    r"(?P<rest>(?:Nos?\.|[^.]){0,300})\.[ \t]*$",
    re.M,
)
_UNLABELLED = re.compile(
    r"^(?:MR\. )?(?P<author>(?:CHIEF )?JUSTICE [A-Z']+)\.\s+(?P<role>I (?:respectfully )?(?:dissent|concur))(?P<rest>)",
    re.M,
)
_COURTS_NAME = "SUPREME COURT OF THE UNITED STATES\n"
_LINEUP = re.compile(r"((?:[A-Z][\w']+, (?:and )?)+(?:C\. )?JJ?\.), ((?:announced|delivered|filed) [^,.]*[^.]{0,60})")
_LII_ADDRESS = re.compile(r"law\.cornell\.edu/supremecourt/text/(?:(\d+)/(\d+)|(\d+-\d+))")


def opinion_kind(label: str) -> str:
    """One vocabulary for the labels of every source."""
    label = label.lower()
    if ("concur" in label and "dissent" in label) or "in-part" in label or "inpart" in label:
        return "in_part"
    kinds = {"dissent": "dissent", "concur": "concurrence", "plurality": "plurality", "announced": "plurality"}
    return next((kind for word, kind in (kinds | {"combined": "combined"}).items() if word in label), "majority")


def split_opinions(text: str) -> tuple[Opinion, ...]:
    """Parts a Supreme Court text at the lines that name each author. Without such lines it stays `combined`."""
    openings = sorted([*_JUSTICE.finditer(text), *_UNLABELLED.finditer(text)], key=lambda opening: opening.start())
    if not openings:
        return _by_lineup(text) or (Opinion("combined", "", text.strip()),)
    opinions = [Opinion("syllabus", "", text[: openings[0].start()].strip())]
    for opening, following in zip(openings, [*openings[1:], None], strict=False):
        body = text[opening.start() : following.start() if following else None].strip()
        role = opening["role"] + (opening["rest"] if opening["role"].endswith("ing") else "")
        role = "delivered" if "delivered" in opening["rest"] else role
        opinions.append(Opinion(opinion_kind(role), squeeze(opening["author"]).title(), body))
    return tuple(opinion for opinion in opinions if opinion.text)


def _by_lineup(text: str) -> tuple[Opinion, ...]:
    """Where the authors' lines are lost, the syllabus says who wrote what, and the Court's name heads each opinion."""
    front, _, rest = text.partition(_COURTS_NAME)
    syllabus, *bodies = rest.split(_COURTS_NAME)
    lineup = _LINEUP.findall(squeeze(syllabus))
    if not bodies or len(lineup) != len(bodies):
        return ()
    written = (
        Opinion(opinion_kind("delivered" if "delivered" in role else role), authors, body.strip())
        for (authors, role), body in zip(lineup, bodies, strict=True)
    )
    return (Opinion("syllabus", "", (front + syllabus).strip()), *written)


def page_of(cite: str) -> Page | None:
    match = re.fullmatch(r"(\d+) (.+?)(?: \(\d+ [^)]+\))? (\w+)", squeeze(cite))
    return Page(*match.groups()).official if match else None


def cap_decision(case: Mapping[str, Any], url: str | None = None) -> Decision:
    body = case.get("casebody") or {}
    body = body.get("data", body)
    listed = sorted(case["citations"], key=lambda cite: cite.get("type") != "official")
    cites = tuple(dict.fromkeys(filter(None, (page_of(cite["cite"]) for cite in listed))))
    court, last = case.get("court") or {}, str(case.get("last_page", ""))
    # The page range belongs to the volume that was scanned, which is not always the first citation's.
    own = [cite for cite in cites if cite.page == str(case.get("first_page"))]
    return Decision(
        f"cap:{case['id']}",
        "Caselaw Access Project",
        case.get("name_abbreviation") or "",
        case.get("name") or "",
        tuple(dict.fromkeys([*own[:1], *cites])),
        case.get("decision_date") or "",
        court.get("name", ""),
        court_id(court.get("name_abbreviation", "")) or "",
        re.sub(r"^Nos?\. ?", "", (case.get("docket_number") or "").translate(DASHES)),
        int(last) if last.isdecimal() and own else None,
        ocr=True,
        url=url,
        opinions=tuple(
            Opinion(opinion_kind(each.get("type") or ""), each.get("author") or "", each["text"])
            for each in body.get("opinions", ())
        ),
    )


def _is_cap(source: Source) -> bool:
    return source.head.lstrip()[:1] in ("{", "[") and all(
        f'"{key}"' in source.text[:20000] for key in ("name_abbreviation", "decision_date", "first_page")
    )


def _add_cap(source: Source, db: sqlite3.Connection) -> int:
    try:
        loaded = json.loads(source.text)
    except ValueError as error:
        raise UnreadableError("opinion-json-damaged", error=error) from error
    cases = loaded if isinstance(loaded, list) else [loaded]
    decisions = [cap_decision(case) for case in cases]
    for case, decision in zip(cases, decisions, strict=True):
        put_decision(db, decision)
        cited = filter(None, (page_of(each["cite"]) for each in case.get("cites_to") or ()))
        db.executemany("INSERT OR IGNORE INTO us_citing VALUES (?, ?)", [(str(page), decision.key) for page in cited])
    if source.filename == "CasesMetadata.json" and (volume := volume_of(decisions)):
        put_whole_volume(db, volume)
    return len(decisions)


def volume_of(decisions: list[Decision]) -> Page | None:
    """The volume that a list of cases is of."""
    volumes = [Page(each.cites[0].volume, each.cites[0].reporter, "") for each in decisions if each.cites]
    return max(dict.fromkeys(volumes), key=volumes.count, default=None)


def _add_lii(source: Source, db: sqlite3.Connection) -> int:
    address = _LII_ADDRESS.search(source.text)
    assert address
    try:
        paragraphs = [squeeze(json.loads(line)["text"]) for line in source.text.split("\n") if line.strip()]
    except (ValueError, KeyError) as error:
        raise UnreadableError("opinion-lines") from error
    decision = Decision(
        f"lii:{address[0]}",
        "Cornell Legal Information Institute",
        cites=(Page(address[1], "U.S.", address[2]),) if address[1] else (),
        court=SUPREME_COURT,
        court_id="scotus",
        docket=address[3] or "",
        url=f"https://www.{address[0]}",
        opinions=split_opinions("\n".join(filter(None, paragraphs))),
    )
    put_decision(db, decision)
    return 1


def _is_lii(source: Source) -> bool:
    return source.head.startswith("{") and bool(_LII_ADDRESS.search(source.text.partition("\n")[0]))


def _is_opinion(source: Source) -> bool:
    """A brief also names the Court and cites U.S. Reports; an opinion opens with its citation or its label."""
    opens = re.match(r"\s*(?:\(Slip Opinion\)|\d+ U\. ?S\. \d+ \(\d{4}\))", source.head)
    return bool(opens and re.search(r"(?i)Supreme Court of (the )?United States", source.head))


def _add_opinion(source: Source, db: sqlite3.Connection) -> int:
    head = source.head.translate(DASHES)
    cite = re.match(r"\s*(\d+) U\. ?S\. (\d+)", head)
    docket = re.search(r"^\s*No\. (\d+(?:-\d+)?)", head, re.M)
    caption = re.search(r"^ *([A-Z][^a-z\n]+\sv\.\s+[^a-z\n]+)$", head, re.M)
    decided = dates_in(head[head.find("Decided") :][:40]) if "Decided" in head else []
    if not (cite or docket):
        raise UnreadableError("opinion-uncited")
    decision = Decision(
        f"text:{cite[0].strip() if cite else docket and docket[1]}",
        message("opinion-in-file", file=source.filename).packed(),
        squeeze(caption[1]) if caption else "",
        cites=(Page(cite[1], "U.S.", cite[2]),) if cite else (),
        decided=str(decided[0]) if decided else "",
        court=SUPREME_COURT,
        court_id="scotus",
        docket=docket[1] if docket else "",
        opinions=split_opinions(source.text),
    )
    put_decision(db, decision)
    return 1


IMPORTERS = (
    Importer("Caselaw Access Project (JSON)", _is_cap, _add_cap),
    Importer("Supreme Court opinion (Cornell, JSON lines)", _is_lii, _add_lii),
    Importer("Supreme Court opinion (text)", _is_opinion, _add_opinion),
)
