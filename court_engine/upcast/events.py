"""Events of format 1. A turn's effects are made from the case that its hearing pinned, with the weights of the day."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any

from court_engine.upcast.cases import Data, case_file
from court_engine.upcast.consultations import with_span
from court_engine.upcast.procedures import procedure_file, with_coded_labels

SUCCESSORS = {
    f"{name}.v1": f"{name}.v2"
    for name in (
        "hearing_opened",
        "turn_taken",
        "floor_yielded",
        "note_made",
        "advice_given",
        "hearing_paused",
        "memory_corrected",
        "memory_forgotten",
    )
}
"""Each retired topic, and the one that stands for it."""
_WEIGHTS = {"document": 2, "physical": 2, "expert": 2, "inspection": 2}
_FAULTS = {"unborne": "unsupported_move"}
_STANCES = {"unknown": "does_not_know", "evasive": "evades"}
_PAPER = ("id", "label", "side", "title", "kind", "text", "aliases", "about")


class Upcaster:
    """For the events of one stream. What it needs of the rest is asked for only when it is needed.

    `opening` gives the data of a hearing's `hearing_opened.v1`, and `questions` the text of each of a consultation's.
    """

    def __init__(self, opening: Callable[[], Data], questions: Callable[[], list[str]] = list) -> None:
        self._opening, self._questions = opening, cache(questions)

    def __call__(self, topic: str, data: Data) -> tuple[str, Data]:
        match topic:
            case "hearing_opened.v1":
                data = _opened(data)
            case "turn_taken.v1":
                data = self._pinned.turn_taken(data)
            case "floor_yielded.v1":
                data = {"by": self._pinned.participant(data["seat"]), "floor": self._pinned.floor(data["floor"])}
            case "note_made.v1":
                data = data | {"owner": self._pinned.owner(data["owner"])}
            case "advice_given.v1":
                data = data | {"party": self._pinned.user, "fallback": _message(data.get("fallback"))}
            case "hearing_paused.v1":
                data = {"reason": _message(data["reason"])}
            case "memory_corrected.v1" | "memory_forgotten.v1":
                data = with_span(data, self._questions())
        return SUCCESSORS.get(topic, topic), data

    @cached_property
    def _pinned(self) -> "_Pinned":
        return _Pinned(self._opening())


def _message(text: str | None) -> Data | None:
    return None if text is None else {"code": "as-written", "params": {"text": text}}


def _move(move: Data) -> Data:
    if move["kind"] == "answer":
        return move | {"stance": _STANCES.get(move["manner"], "tells")}
    return move | {"fault": _FAULTS[move["fault"]]} if move.get("fault") in _FAULTS else move


def _opened(data: Data) -> Data:
    setup = dict(data["setup"])
    setup["people"] = [{"role": "counsel", "party": setup.pop("side"), "player": "human"}]
    pinned = {"case": case_file(data["case"]), "procedure": with_coded_labels(procedure_file(data["procedure"]))}
    return data | pinned | {"setup": setup, "upcast": True}


def _by_id(entries: list[Data]) -> dict[str, Data]:
    return {entry["id"]: entry for entry in entries}


class _Pinned:
    def __init__(self, opening: Data) -> None:
        case = opening["case"]
        self.user: str = opening["setup"]["side"]
        first, second = case["sides"]
        self.other = {first: second, second: first}
        self.acts = {name: task["act"] for name, task in opening["procedure"]["tasks"].items()}
        self.exhibits, self.arguments, self.questions, self.elements, self.claims = (
            _by_id(case[part]) for part in ("exhibits", "arguments", "questions", "elements", "claims")
        )
        self.facts = {fact["id"]: (witness, fact) for witness in case["witnesses"] for fact in witness["testimony"]}

    def participant(self, seat: str, brain: str = "rules") -> Data:
        party = {"user": self.user, "assistant": self.user, "opponent": self.other[self.user]}.get(seat)
        role = "counsel" if seat in ("user", "opponent") else seat
        return {"role": role, "party": party, "player": "human" if seat == "user" else brain}

    def owner(self, seat: str) -> str:
        return f"counsel:{party}" if (party := self.participant(seat)["party"]) else seat

    def turn_taken(self, data: Data) -> Data:
        old = data["turn"]
        turn = {name: value for name, value in old.items() if name not in ("seat", "side", "brain")}
        turn["author"] = self.participant(old["seat"], old["brain"])
        turn["fallback"] = _message(old["fallback"])
        turn["moves"] = list(map(_move, old["moves"]))
        turn["faults"] = [fault | {"kind": _FAULTS.get(fault["kind"], fault["kind"])} for fault in old["faults"]]
        # Silence on an exhibit waived the challenge, unless the bench was about to ask what counsel meant.
        heard = old["task"] == "challenge" and (old["moves"] or all(f["kind"] != "unclear" for f in old["faults"]))
        turn["effects"] = [{"kind": "exhibits_heard", "party": old["side"]}] if heard else []
        turn["effects"] += [
            effect | {"move": at} for at, move in enumerate(old["moves"]) for effect in self._effects(old, move)
        ]
        return {"turn": turn, "floor": self.floor(data["floor"]), "ruling": self._ruling(data["ruling"])}

    def floor(self, floor: Data) -> Data:
        """Format 1 queued each follow-up only when its moment came. Now all of a move's are queued at once."""
        agenda = []
        for cue in floor["agenda"]:
            agenda.append(cue)
            answer, ruling = {"task": "answer", "when": "unanswered"}, {"task": "rule_exhibits", "when": "tendered"}
            match self.acts[cue["task"]]:
                case "object":
                    agenda.append(answer)
                case "respond":
                    agenda += [{"task": "rule_objection", "when": "contested"}, answer]
                case "answer":
                    agenda[-1] = answer
                case "challenge":
                    agenda += [{"task": "defend", "side": self.other[cue["side"]], "when": "challenged"}, ruling]
                case "defend":
                    agenda.append(ruling)
        return floor | {"agenda": agenda}

    def _ruling(self, ruling: Data | None) -> Data | None:
        if ruling is None:
            return None
        results = [
            each | {"against": self.other[self.claims[each["claim"]]["by"]], "succeeds": each["succeeded"]}
            for each in ruling["claims"]
        ]
        return ruling | {"claims": results}

    def _effects(self, turn: Data, move: Data) -> Iterator[Data]:
        party = turn["side"]
        match move:
            case {"kind": "assert" | "deny"}:
                yield {"kind": "position_taken", "party": party, "element": move["element"]}
            case {"kind": "concede"}:
                yield {"kind": "conceded", "party": party, "element": move["element"], "words": move["words"]}
            case {"kind": "argue"}:
                yield {"kind": "point_raised", "point": self._point(turn, move)}
            case {"kind": "offer"}:
                yield {"kind": "exhibit_offered", "paper": {k: self.exhibits[move["exhibit"]][k] for k in _PAPER}}
            case {"kind": "challenge"}:
                named = {"exhibit": move["exhibit"], "ground": move["ground"]}
                yield {"kind": "exhibit_challenged", **named, "defects": self._defects(**named)}
            case {"kind": "rule_exhibit"}:
                yield {"kind": "exhibit_ruled", **{name: move[name] for name in ("exhibit", "status", "reason")}}
            case {"kind": "respond", "excuse": str(excuse)} if turn["task"] == "defend":
                yield {"kind": "challenge_answered", "excuse": excuse}
            case {"kind": "answer", "fact": str(), "manner": "plain" | "impeached"}:
                yield from self._testified(turn, move)
            case {"kind": "question"}:
                asked = self.questions.get(move["question"], {})
                sought = asked.get("concession") and _said(asked["id"], None, asked["to"], asked["concession"], turn)
                yield {"kind": "question_put", "seeks": sought and sought | {"about": [asked["element"]]}}
            case {"kind": "reply", "stance": "yes"}:
                yield {"kind": "question_affirmed"}
            case {"kind": "rule", "sustained": True, "strikes": str(fact)}:
                yield {"kind": "struck", "evidence": fact}
            case {"kind": "rule_motion", "granted": True}:
                yield {"kind": "dismissed", "elements": move["elements"]}
            case {"kind": "weigh"}:
                yield {"kind": "weighed", **{name: move[name] for name in ("point", "weight", "reason")}}

    def _defects(self, exhibit: str, ground: str) -> list[Data]:
        found = self.exhibits[exhibit]
        unfounded = {"ground": "foundation", "effect": "exclude", "cured_by": found["foundation"]}
        defects = [*found["defects"], *([unfounded] if found["foundation"] else [])]
        return [defect for defect in defects if defect["ground"] == ground]

    def _testified(self, turn: Data, move: Data) -> Iterator[Data]:
        witness, fact = self.facts[move["fact"]]
        said = _said(fact["id"], witness["id"], witness["side"], turn["text"], turn) | {"about": fact["about"]}
        if move["manner"] == "plain":
            yield {"kind": "testified", "testimony": said | {"objection": fact["objection"]}}
        elif fact["impeachment"]:
            yield {"kind": "impeached", "evidence": fact["id"], "admission": said | {"id": fact["impeachment"]["id"]}}

    def _point(self, turn: Data, move: Data) -> Data:
        raised = {"side": turn["side"], "turn": turn["index"], "words": move["words"]}
        if argument := self.arguments.get(move["argument"]):
            kept = ("id", "element", "title", "finding", "weight", "evidence", "law", "answers")
            rejoinders = [name for name, other in self.arguments.items() if argument["id"] in other["answers"]]
            return raised | {name: argument[name] for name in kept} | {"answered_by": rejoinders}
        element, words = move["element"], move["words"] or turn["text"]
        weights = [self._weight(turn["side"], element, name) for name in move["evidence"]]
        weights += [1] if set(self.elements[element]["law"]) & set(move["law"]) else []
        return raised | {
            **{name: move[name] for name in ("element", "evidence", "law")},
            "id": f"{turn['index']}/{turn['moves'].index(move)}",
            "title": words[:120],
            "finding": "",
            "weight": max(weights, default=0),
            "words": words,
            "foreseen": False,
            "slight": True,
        }

    def _weight(self, side: str, element: str, evidence: str) -> int:
        if exhibit := self.exhibits.get(evidence):
            return _WEIGHTS.get(exhibit["kind"], 1) if exhibit["side"] == side and element in exhibit["about"] else 0
        if question := self.questions.get(evidence):
            return int((question["to"], question["element"]) == (side, element))
        return sum(
            witness["side"] == side and element in fact["about"]
            for witness, fact in self.facts.values()
            if evidence in (fact["id"], (fact["impeachment"] or {}).get("id"))
        )


def _said(name: str, witness: str | None, side: str, text: str, turn: Data) -> dict[str, Any]:
    return {"id": name, "witness": witness, "side": side, "text": text, "turn": turn["index"]}
