"""The testimony and the arguments that a form gives each side. Every fact in them is one that the form quotes."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from court_engine.procedure.phrasing import clause, excerpt
from moot.casework.bearing import about, as_spoken, bearing, favours, signs
from moot.casework.filled import Filled, exhibit_id
from moot.casework.form import FormExhibit, FormWitness
from moot.casework.outline import OutlineWitness, Point, Said, other
from moot.casework.reading.figures import hits, sums
from moot.casework.reading.inconsistencies import Clash
from moot.casework.reading.paragraphs import is_chinese, sentences
from moot.casework.roles import Role
from moot.casework.templates import TemplateElement
from moot.casework.weights import MOST_POINTS

_STRONG, _FAIR, _SLIGHT = 3, 2, 1
_LINES_TO_AN_ANSWER = 6


class Advocacy:
    def __init__(self, filled: Filled) -> None:
        self.filled, self.voice = filled, filled.voice
        self.witnesses = {at: self._witness(at, each) for at, each in filled.witnesses.items()}

    def points(self, role: Role, element: TemplateElement) -> list[Point]:
        """The usual points of law are kept, since they are what an advocate is likeliest to say unprompted."""
        usual = list(self._of_law(role, element))
        return [*list(self._of_fact(role, element))[: MOST_POINTS - len(usual)], *usual]

    def _of_fact(self, role: Role, element: TemplateElement) -> Iterator[Point]:
        filled, stance = self.filled, self.filled.stance(role, element)
        for clash in filled.clashes:
            if clash.helps == role and self._where(clash) == [element.id]:
                yield self._from_clash(clash, element)
        for name, exhibit in filled.exhibits.items():
            if exhibit.side == role and element.id in exhibit.proves:
                yield self._from_exhibit(name, exhibit, element)
        for witness in (each for each in self.witnesses.values() if each.side == role):
            for said in (each for each in witness.says if each.about == [element.id] and not each.helps):
                slots = {
                    "name": witness.name,
                    "words": self._quoted(said.answer),
                    "stance": stance,
                    "topic": said.topic,
                }
                yield self._point("testimony", element, slots, said.cues[0], said.cues, [said.id])
        yield from self._from_the_story(role, element)

    def _of_law(self, role: Role, element: TemplateElement) -> Iterator[Point]:
        filled = self.filled
        strength = _STRONG if filled.procedure.closed_record else _SLIGHT
        law = element.law[:1] if element.burden == role else element.law[-1:]
        for stock in element.pro if element.burden == role else element.con:
            speech = filled.worded(stock.speech, element)
            worded = {"title": stock.title, "speech": speech, "finding": sentences(speech)[0], "cues": list(stock.cues)}
            yield Point.model_validate(worded | {"element": element.id, "law": list(law), "strength": strength})

    def _point(
        self,
        kind: str,
        element: TemplateElement,
        slots: dict[str, str],
        at: str,
        cues: list[str],
        evidence: Sequence[str] = (),
    ) -> Point:
        title, speech, finding = (
            self.voice.say(f"point.{kind}.{key}", **slots) for key in ("title", "speech", "finding")
        )
        point = Point(element=element.id, title=title, speech=speech, finding=finding, at=at, cues=cues)
        point.evidence, point.strength = list(evidence), _FAIR if kind in ("pleaded", "told") else _STRONG
        return point

    def _quoted(self, text: str) -> str:
        return clause(excerpt(text, 160 if self.voice.chinese else 340))

    def _from_the_story(self, role: Role, element: TemplateElement) -> Iterator[Point]:
        """The two sentences that say most on an element: of the side's own pleading, or else of the stated facts."""
        filled = self.filled
        exhibited = {x.text for x in filled.exhibits.values() if x.side == role and element.id in x.proves}
        pleaded = [
            s
            for s in filled.pleaded[role]
            if 1 < bearing(element, role, s) == max(bearing(e, role, s) for e in filled.open)
        ]
        told = [s for s in filled.facts if favours(element, role, s) and s not in exhibited]
        chosen = sorted(dict.fromkeys(pleaded or told), key=lambda s: -bearing(element, role, s))[:2]
        if filled.procedure.closed_record and not pleaded:
            # On a question of law both sides argue from the same facts, so those nearest to it are dealt in turn.
            even = [s for s in filled.facts if not hits((*element.helps, *element.hurts), s) and hits(element.cues, s)]
            dealt = sorted(even, key=lambda s: -hits(element.cues, s))[role == "second" :][:1]
            chosen = [*dealt, *chosen][:2]
        for sentence in chosen:
            words, cues = (
                self._quoted(filled.spoken(sentence)),
                [x for x in signs(element, role) if hits([x], sentence)],
            )
            slots = {"words": words, "who": filled.called[role], "stance": filled.stance(role, element)}
            kind = "pleaded" if pleaded else "told"
            yield self._point(kind, element, slots | {"short": _short(words, cues)}, sentence, as_spoken(cues))

    def _from_exhibit(self, name: str, exhibit: FormExhibit, element: TemplateElement) -> Point:
        side, stance = exhibit.side, self.filled.stance(exhibit.side, element)
        fits = about(list(self.filled.elements.values()), side, exhibit.purpose)[:1] == [element.id]
        purpose = clause(exhibit.purpose) if fits else stance

        def telling(sentence: str) -> float:
            echo = SequenceMatcher(None, sentence, purpose).find_longest_match().size if self.voice.chinese else 0
            return bearing(element, side, sentence) + bool(sums(sentence)) + echo / 4 + (sentence[-1] in "。.；") / 2

        said = [s for s in sentences(exhibit.text)[:400] if len(s) > 8 and not re.fullmatch(r"《.*》.{0,4}|.*：", s)]
        best = max(said, key=telling, default="")
        words = self._quoted(best).replace("“", "‘").replace("”", "’")
        slots = {"title": exhibit.title, "words": words, "purpose": purpose, "short": _short(purpose, ())}
        slots["name"] = self.voice.say("exhibit_name", label=exhibit.label, **slots) if exhibit.label else exhibit.title
        # An exhibit that is known only from an account of the facts has no words of its own to quote.
        kind = "listed" if not best else "described" if exhibit.text in self.filled.told else "exhibit"
        return self._point(kind, element, slots, best, [exhibit.title], [name])

    def _from_clash(self, clash: Clash, element: TemplateElement) -> Point:
        who, cues = self.filled.called[other(clash.helps)], self.voice.say("point.clash_cues").split("|")
        slots = {"one": self._quoted(clash.one), "other": self._quoted(clash.other), "who": who}
        if clash.witness is not None:
            witness = self.witnesses[clash.witness]
            return self._point("witness_clash", element, slots | {"name": witness.name}, clash.other, cues)
        slots |= dict(zip(("said", "shown"), clash.figures or ("", ""), strict=True))
        for each in sums(f"{slots['said']} {slots['shown']}"):
            cues += [self.voice.money(each.value), *([f"{each.value / 10_000:g}万元"] if self.voice.chinese else [])]
        if clash.own_words or clash.exhibit is None:
            return self._point("own_clash", element, slots, clash.one, cues)
        form = self.filled.form
        slots["title"] = form.exhibits[clash.exhibit].title
        return self._point("exhibit_clash", element, slots, clash.one, cues, [exhibit_id(form, clash.exhibit)])

    def _where(self, clash: Clash) -> list[str]:
        def score(element: TemplateElement) -> int:
            against = bearing(element, clash.helps, clash.other) if clash.witness is not None else 0
            return hits((*element.cues, *element.helps, *element.hurts), clash.one) + against

        return [each.id for each in sorted(self.filled.open, key=score, reverse=True)[:1]]

    def _witness(self, at: int, witness: FormWitness) -> OutlineWitness:
        """One answer for each element that the statement speaks of."""
        lines, say, filled = sentences(witness.statement), self.voice.say, self.filled
        grouped: dict[str, list[str]] = {}
        for line in lines:
            side = witness.side
            scores = {e.id: bearing(e, side, line) + hits(signs(e, other(side)), line) for e in filled.open}
            best = max(scores, key=scores.__getitem__, default="")
            grouped.setdefault(best if scores.get(best) else "", []).append(line)
        says = []
        for name, said in grouped.items():
            element, said = filled.elements.get(name), said[:_LINES_TO_AN_ANSWER]
            topic = filled.worded(element.topic or element.issue, element) if element else say("witness.background")
            worded = {"topic": topic, "ask": say("witness.about", topic=topic), "answer": self.voice.join(said)}
            placed = {"id": f"witness-{at + 1}-{name or 'background'}", "about": [name] if name else [], "cues": said}
            says.append(Said.model_validate(worded | placed))
        for clash in (each for each in filled.clashes if each.witness == at):
            worded = {
                k: say(f"confront.{k}", fact=clause(clash.other), line=clash.one) for k in ("topic", "ask", "answer")
            }
            placed = {"id": f"witness-{at + 1}-confronted", "about": self._where(clash), "cues": [clash.other]}
            says.append(Said.model_validate(worded | placed | {"helps": clash.helps}))
        return OutlineWitness(
            **witness.model_dump(include={"name", "role", "side", "source"}), statement=lines, says=says
        )


def _short(sentence: str, cues: Sequence[str]) -> str:
    """The clause that carries the point, for a title."""
    longest = 30 if is_chinese(sentence) else 90
    if len(sentence) <= longest:
        return clause(sentence)
    clauses = [each for each in re.split(r"，|；|; ", clause(sentence)) if len(each) > 5] or [sentence]
    return clause(excerpt(max(clauses, key=lambda each: hits(cues, each)), longest + 10))
