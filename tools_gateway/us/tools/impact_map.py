"""`impact_map`: the decisions, regulations and Federal Register documents that cite a provision."""

import re
import sqlite3

from moot_base.messages import message
from tools_gateway.registry import ToolError
from tools_gateway.us import caselaw
from tools_gateway.us.citing import CitedBy, cited_by
from tools_gateway.us.law import Law, attempt
from tools_gateway.us.places import RULE_SETS, Place
from tools_gateway.us.records import Decision, Publication
from tools_gateway.us.results import Answer
from tools_gateway.us.services import courtlistener, ecfr, federal_register
from tools_gateway.us.shape import Shape
from tools_gateway.us.store import decisions, provisions
from tools_gateway.us.store.queries import phrase
from tools_gateway.us.tools.shapes import present
from tools_gateway.us.words import excerpt

_SHOWN, _DRAWN, _COUNTED = 10, 4, 500
_RULES_IN_FULL = {
    "evid": "Evidence",
    "civ": "Civil Procedure",
    "crim": "Criminal Procedure",
    "app": "Appellate Procedure",
    "bankr": "Bankruptcy Procedure",
}


class Citing(Shape):
    citation: str
    title: str
    url: str | None = None
    court: str | None = None
    dated: str | None = None
    cited_by: int | None = None
    cited_by_source: str | None = None


class Branch(Shape):
    at_least: int
    leading: list[Citing]


class ImpactMap(Answer):
    citation: str
    heading: str | None
    variants: list[str]
    decisions: Branch
    regulations: Branch
    federal_register: Branch
    mermaid: str


def variants_of(place: Place) -> list[str]:
    """Courts, agencies and briefs each write a citation their own way."""
    title, section = place.title, place.section
    if place.code == "usc":
        return [
            f"{title} U.S.C. § {section}",
            f"{title} U.S.C. {section}",
            f"{title} USC {section}",
            f"section {section} of title {title}",
        ]
    if place.code == "rule":
        return [f"{RULE_SETS[title]} {section}", f"Federal Rule of {_RULES_IN_FULL[title]} {section}"]
    if place.code == "cfr":
        marks = ("part ", "pt. ") if place.unit == "part" else ("§ ", "")
        return [f"{title} {name} {mark}{section}" for name in ("C.F.R.", "CFR") for mark in marks]
    raise ToolError("impact-map-subject")


async def impact_map(place: Place, law: Law) -> ImpactMap:
    place = place.whole
    variants, gaps = variants_of(place), list[str]()
    held = await law.provision(place)
    if held.covering:
        present(place, held)
    phrases = list(map(phrase, variants))
    cases, rules, papers = await law.read(_in_library, " OR ".join(phrases), place)
    if found := await attempt(
        courtlistener.search(law.web, {"q": " OR ".join(phrases), "order_by": "citeCount desc"}, _SHOWN), gaps
    ):
        cases = _merged(
            [_case(hit.decision, CitedBy(hit.cited_by, hit.decision.source)) for hit in found[0]], found[1], cases
        )
    if sections := await attempt(ecfr.search(law.web, " | ".join(phrases), _SHOWN), gaps):
        leading = [
            Citing(citation=str(hit.place), title=hit.heading, url=ecfr.address(hit.place)) for hit in sections[0]
        ]
        rules = _merged(leading, sections[1], rules)
    if published := await attempt(
        federal_register.search(law.web, {"[term]": " | ".join(phrases)}, _SHOWN, True), gaps
    ):
        papers = _merged(list(map(_paper, published[0])), published[1], papers)
    return ImpactMap(
        citation=str(place),
        heading=held.versions[0].heading if held.versions else None,
        variants=variants,
        decisions=cases,
        regulations=rules,
        federal_register=papers,
        mermaid=_mermaid(place, {"Decisions": cases, "Regulations": rules, "Federal Register": papers}),
        gaps=gaps,
        notes=[message("counts-are-lower-bounds")],
    )


def _case(decision: Decision, cited: CitedBy | None) -> Citing:
    return Citing(
        citation=str(next(iter(decision.cites), decision.docket)),
        title=decision.title,
        url=decision.url,
        court=decision.court,
        dated=decision.decided,
        cited_by=cited.count if cited else None,
        cited_by_source=cited.source if cited else None,
    )


def _paper(paper: Publication) -> Citing:
    return Citing(
        citation=str(paper.first or paper.number), title=excerpt(paper.title), url=paper.url, dated=paper.published
    )


def _in_library(db: sqlite3.Connection, query: str, place: Place) -> list[Branch]:
    rules = [each for each, _ in provisions.search(db, [query], ("cfr",), None, _COUNTED) if each.place != place]
    cases = [caselaw.case_of(db, [each]) for each, _ in decisions.mentioning(db, query, _COUNTED)]
    branches = (
        sorted((_case(case.decision, cited_by(db, case)) for case in cases), key=lambda each: -(each.cited_by or 0)),
        [Citing(citation=str(each.place), title=each.heading) for each in rules],
        list(map(_paper, decisions.register_documents(db, query, _COUNTED))),
    )
    return [Branch(at_least=len(found), leading=found[:_SHOWN]) for found in branches]


def _merged(leading: list[Citing], count: int, local: Branch) -> Branch:
    """The service probably counts the library's too, so the two counts are not added."""
    known = {each.citation for each in leading}
    others = [each for each in local.leading if each.citation not in known]
    return Branch(at_least=max(count, local.at_least), leading=[*leading, *others][:_SHOWN])


def _mermaid(place: Place, branches: dict[str, Branch]) -> str:
    def label(text: str) -> str:
        return '["' + re.sub(r'["<>#&`]', lambda mark: f"#{ord(mark[0])};", excerpt(text, 70)) + '"]'

    lines = ["graph LR", f"  law{label(str(place))}"]
    for number, (name, branch) in enumerate(branches.items()):
        lines.append(f"  law --> b{number}{label(f'{name}: at least {branch.at_least}')}")
        for leaf, each in enumerate(branch.leading[:_DRAWN]):
            lines.append(f"  b{number} --> b{number}_{leaf}{label(f'{each.citation} {each.title}')}")
    return "\n".join(lines)
