"""A settled outline's points as weighed arguments, and the bench's questions with their prepared answers."""

from collections import Counter
from collections.abc import Iterator

from rapidfuzz import fuzz

from court_engine.procedure.phrasing import clause
from moot.casework import weights
from moot.casework.outline import Point, other
from moot.casework.reading.paragraphs import flowed, sentences
from moot.casework.roles import Role, called
from moot.casework.settled import Entry, Settled, among, given, worded
from moot_base.text.sentences import squeezed


class Arguments:
    def __init__(self, case: Settled) -> None:
        self.case, self.voice, self.ids = case, case.voice, case.ids
        self.said = {said.id: said for witness in case.witnesses for said in witness.says}

    def of(self, role: Role) -> Iterator[Entry]:
        shown = {name for each in self.case.frame.exhibits if each.side == "second" for name in each.about}
        leans = weights.leanings(
            self.case.claims, list(self.case.elements.values()), self.case.frame.main_issues, shown
        )
        standards, count = self.case.procedure.standards, 0
        for element in (each for each in self.case.elements.values() if not each.admitted):
            standard, lean = (
                standards.get(element.standard) or standards[self.case.procedure.standard],
                leans[element.id],
            )
            points = self._points(role, element.id)[: weights.room(role, lean)]
            # A point on an exhibit that may be put out is a prize for whoever handles the objection better.
            firm = [point for point in points if "exclude" not in self._flaws(point)]
            if len(firm) < (3 if lean.close else 2 if lean.toward == role else 1):
                firm.append(fallback := self._on_the_burden(role, element.id, standard.title))
                points.append(fallback)
            if lean.close or lean.toward == role:
                self._widen(role, points)
            if not lean.close and lean.toward == role:
                # Where little is disputed, any reason that speaks to the issue will do.
                min(firm, key=lambda each: len(each.evidence)).cues += element.cues
            strengths = [-1 if point.supposed else max(1, min(3, point.strength)) for point in firm]
            weighed = iter(weights.weigh(element, role, lean, standard.lead, strengths))
            for point in points:
                weight = next(weighed) * (2 if "weaken" in self._flaws(point) else 1) if point in firm else 2
                count += 1
                yield self._argument(f"{self.ids[role]}-{count}", role, point, min(10, weight))

    def _flaws(self, point: Point) -> set[str]:
        exhibits = [self.case.exhibits[name] for name in point.evidence if name in self.case.exhibits]
        return {
            each.flaw.effect for each in exhibits if each.flaw and self.case.is_flawed(each) and not each.flaw.excuse
        }

    def _points(self, role: Role, element: str) -> list[Point]:
        """The strongest first. Those that add no source would count for nothing, so they join the one that has it."""
        known = {name for name, each in self.case.exhibits.items() if each.exchanged or each.side == role}
        known |= self.said.keys()
        kept: list[Point] = []
        for point in sorted(self.case.outline.prepared[role].points, key=lambda each: -each.strength):
            if point.element != element or not known.issuperset(point.evidence):
                continue
            point.evidence = self._needed(role, point)
            held = (self.case.exhibits.get(name) for name in point.evidence)
            if all(each and (each.stipulated or self.case.procedure.closed_record) for each in held):
                used = {name for each in kept for name in each.evidence}
                point.evidence = [name for name in point.evidence if name not in used]
            if same := next((each for each in kept if set(each.evidence) & set(point.evidence)), None):
                same.speech = self.voice.join([same.speech, point.speech])
                same.evidence, same.supposed = (
                    worded([*same.evidence, *point.evidence]),
                    same.supposed or point.supposed,
                )
                same.cues += [point.title, *point.cues]
            else:
                kept.append(point)
        return kept

    def _needed(self, role: Role, point: Point) -> list[str]:
        """All of a point's evidence must be in before it counts, so it keeps only what it cannot do without."""
        exhibits = [self.case.exhibits[name] for name in point.evidence if name in self.case.exhibits]
        said = [self.said[name] for name in point.evidence if name in self.said]
        nearest = sorted(said, key=lambda each: -fuzz.token_set_ratio(each.answer, point.speech))
        own = [each.id for each in exhibits if each.side == role]
        return own or [each.id for each in nearest[:1]] or [each.id for each in exhibits[:1]]

    def _widen(self, role: Role, points: list[Point]) -> None:
        """An advocate takes their words from the papers, so a point is also known by what its sources say."""
        papers = self.case.public
        for point in points:
            told = sentences(flowed(papers.between(point.at, point.at)))
            point.cues += [each for each in told if squeezed(point.at)[:40] in squeezed(each)][:1]
            point.cues += [self.said[name].answer for name in point.evidence if name in self.said]
            for exhibit in (self.case.exhibits[name] for name in point.evidence if name in self.case.exhibits):
                point.cues += [exhibit.title, exhibit.purpose if exhibit.side == role else ""]

    def _on_the_burden(self, role: Role, name: str, standard: str) -> Point:
        element = self.case.elements[name]
        key = f"burden.{'appeal.' * self.case.procedure.closed_record}{'holder' if element.burden == role else 'other'}"
        slots = {"statement": clause(element.statement), "standard": standard, "other": self._called(other(role))}
        title, speech, finding, cues = (
            self.voice.say(f"{key}.{x}", **slots) for x in ("title", "speech", "finding", "cues")
        )
        known_by = [*cues.split("|"), *element.cues]
        return Point(element=name, title=title, speech=speech, finding=finding, cues=known_by, strength=1)

    def _called(self, role: Role) -> str:
        by_role = self.voice.chinese or self.ids[role] == "government"
        return called(self.case.procedure)[role] if by_role else self.case.name_of(role)

    def _argument(self, name: str, role: Role, point: Point, weight: int) -> Entry:
        source = self.case.public.locate(point.at)
        title, speech, finding = clause(point.title), point.speech, point.finding or point.title
        if point.supposed or (point.at and not source and not point.evidence and self.case.by == "model"):
            title, speech, finding = (
                self.voice.say(f"supposed.{key}", text=text)
                for key, text in (("title", title), ("speech", speech), ("finding", finding))
            )
        return given(
            id=name,
            party=self.ids[role],
            element=point.element,
            title=title or point.title,
            weight=weight,
            evidence=point.evidence,
            law=among(point.law, self.case.law),
            speech=self.voice.sentence(speech),
            finding=self.voice.sentence(finding.rstrip(";；")),
            cues=worded(point.cues),
            source=source,
        )

    def questions(self, arguments: list[Entry]) -> Iterator[Entry]:
        """The prepared answer is that side's next best point on the issue that needs no private exhibit."""
        asked: Counter[tuple[Role, str]] = Counter()
        for at, question in enumerate(self.case.frame.questions, 1):
            own = [a for a in arguments if (a["party"], a["element"]) == (self.ids[question.to], question.element)]
            own = [
                a
                for a in own
                if all(self.case.exhibits[n].exchanged for n in a.get("evidence", ()) if n in self.case.exhibits)
            ]
            if own:
                answer = own[asked[question.to, question.element] % len(own)]
                asked[question.to, question.element] += 1
                yield {
                    "id": f"bench-{at}",
                    "to": answer["party"],
                    "element": question.element,
                    "judge": f"judge-{at % 3 + 1 if self.case.procedure.closed_record else 1}",
                    "text": question.text,
                    "answer": answer["speech"],
                    "argument": answer["id"],
                }
