"""Takes papers out of a case, with what came from them and nothing else."""

from collections.abc import Collection, Iterator
from typing import Any, Literal

from court_engine.case.model import BRINGING, Case
from court_engine.case.writing import case_data
from moot_base.frozen import Frozen
from moot_base.text.sentences import sentences, squeezed

Data = dict[str, Any]
Part = Literal[
    "claims", "exhibits", "witnesses", "arguments", "questions", "agreed", "timeline", "summary", "parties", "notes"
]
RUN, SHORTEST = 32, 12
"""In bytes of letters, of which a Chinese character has three: a shared run that shows copying, and the least."""
_PROSE = ("pleading", "position", "details", "brief", "opening", "closing", "last_words")


class Removed(Frozen):
    part: Part
    text: str
    """An entry's name, or the sentence itself."""


class Copying:
    """Tells whether words were copied from the papers that go. What a paper that stays says too was not."""

    def __init__(self, going: Collection[str], staying: Collection[str]) -> None:
        self._going, self._staying = (" ".join(map(squeezed, texts)).encode() for texts in (going, staying))

    def __call__(self, value: object) -> bool:
        """Of a text, or of any text within lists and tables."""
        if isinstance(value, dict | list):
            return any(map(self, value.values() if isinstance(value, dict) else value))
        return isinstance(value, str) and any(
            run in self._going and run not in self._staying for each in sentences(value) for run in _runs(each)
        )

    def cut(self, text: str) -> tuple[str, list[str]]:
        """The text without its copied sentences, and those."""
        copied = list(filter(self, sentences(text)))
        for sentence in copied:
            text = text.replace(sentence, "")
        return "\n".join(filter(None, map(str.strip, text.splitlines()))) if copied else text, copied


def _runs(sentence: str) -> Iterator[bytes]:
    letters = squeezed(sentence).encode()
    if len(letters) >= SHORTEST:
        last = max(0, len(letters) - RUN)
        yield from (letters[start : start + RUN] for start in (*range(0, last, RUN // 4), last))


def copying_from(case: Case, papers: Collection[str]) -> Copying:
    texts = {each.id: "\n".join(each.pages) for each in case.documents}
    return Copying([texts[name] for name in papers if name in texts], [texts[x] for x in texts if x not in papers])


def comes_from(entry: object, papers: Collection[str]) -> bool:
    return isinstance(entry, dict) and (entry.get("source") or {}).get("document") in papers


def without_papers(case: Case, papers: Collection[str], *, by_text: bool = True) -> tuple[Case, list[Removed]]:
    """Without `by_text`, only what names one of the papers as its source goes with them."""
    data = case_data(case)
    removal = _Removal(data, papers, copying_from(case, papers) if by_text else Copying((), ()))
    removal.run()
    data["documents"] = [each for each in data.get("documents", ()) if each["id"] not in papers]
    if origin := data.get("origin"):
        origin["papers"] = [name for name in origin.get("papers", ()) if name not in papers]
    return Case.model_validate(data), removal.removed


class _Removal:
    def __init__(self, data: Data, papers: Collection[str], copied: Copying) -> None:
        self.data, self.papers, self.copied = data, papers, copied
        self.removed: list[Removed] = []
        self.ids: set[str] = set()

    def run(self) -> None:
        data = self.data
        self._entries("exhibits", "title", "text")
        self._entries("witnesses", "name", "statement", "knows", "testimony")
        self._entries("timeline", "text", "text")
        self._entries("questions", "text", "text", "answer", "concession")
        self._entries("arguments", "title", "title", "speech", "finding", "cues")
        self._claims()
        self._agreed()
        self._prose("summary", data, "summary")
        for party in data["parties"]:
            self._prose("parties", party, *_PROSE)
        for exhibit in data["exhibits"]:
            self._prose("exhibits", exhibit, "purpose", "comment")
            for defect in exhibit.get("defects", ()):
                self._prose("exhibits", defect, "speech", "response", "reason")
        origin, personal = data.get("origin", {}), {x["id"] for x in data.get("documents", ()) if x.get("personal")}
        if origin.get("by") == "model" and origin.get("notes") and personal.intersection(self.papers):
            # A model's notes tell the private papers in other words.
            self.removed.append(Removed(part="notes", text=origin.pop("notes")))
        self._prose("notes", origin, "notes")
        self._untrace(origin)
        unlink(data, self.ids)

    def _traced(self, *parts: str) -> set[str]:
        traces = self.data.get("origin", {}).get("sources", ())
        return {each["name"] for each in traces if each["part"] in parts and comes_from(each, self.papers)}

    def _claims(self) -> None:
        """A case needs a claim, so those that brought it stay, with their sums and without the paper's words."""
        data, traced = self.data, self._traced("claims")
        bringing = {each["id"] for each in data["parties"] if each["role"] in BRINGING}
        going = [x for x in data["claims"] if x["id"] in traced and (x["by"] not in bringing or x.get("defeats"))]
        gone = {each["id"] for each in going}
        going += [x for x in data["claims"] if x not in going and x.get("defeats") and gone.issuperset(x["defeats"])]
        self.removed += [Removed(part="claims", text=each["title"]) for each in going]
        data["claims"] = [each for each in data["claims"] if each not in going]
        names = {each["id"] for each in data["claims"]}
        titles: dict[str, str] = {}
        for claim in data["claims"]:
            claim |= {field: [x for x in claim.get(field, ()) if x in names] for field in ("defeats", "requires")}
            claim["alternative_to"] = claim.get("alternative_to") if claim.get("alternative_to") in names else None
            self._prose("claims", claim, "order")
            if self.copied(claim["title"]) and claim["id"] in traced:
                self.removed.append(Removed(part="claims", text=claim["title"]))
                claim["title"] = data.get("cause") or data["title"]
            titles |= dict.fromkeys(claim["elements"], claim["title"])
        self.ids.update(each["id"] for each in data["elements"] if each["id"] not in titles)
        data["elements"] = [each for each in data["elements"] if each["id"] in titles]
        for element in (
            x for x in data["elements"] if x["id"] in self._traced("elements") and self.copied(x["statement"])
        ):
            self.removed.append(Removed(part="claims", text=element["statement"]))
            element["statement"] = titles[element["id"]]
        for part in ("arguments", "questions"):
            data[part] = [each for each in data[part] if each["element"] in titles]

    def _agreed(self) -> None:
        traced, agreed = self._traced("stipulation", "admission", "record"), self.data.get("agreed", [])
        self.removed += [Removed(part="agreed", text=text) for text in agreed if text in traced]
        self.data["agreed"] = [text for text in agreed if text not in traced]
        self._prose("agreed", self.data, "agreed")

    def _untrace(self, origin: Data) -> None:
        if origin:
            traces = (each for each in origin.get("sources", ()) if not comes_from(each, self.papers))
            origin["sources"] = [each for each in traces if not self.copied(each["name"])]
            origin["missing"] = [text for text in origin.get("missing", ()) if not self.copied(text)]
            wordings = origin.get("missing_in", {}).items()
            origin["missing_in"] = {key: [text for text in texts if not self.copied(text)] for key, texts in wordings}

    def _entries(self, part: Part, name: str, *fields: str) -> None:
        kept = []
        for entry in self.data.get(part, ()):
            baseless = not self.ids.isdisjoint(entry.get("evidence", ()))
            if baseless or comes_from(entry, self.papers) or self.copied([entry.get(field) for field in fields]):
                self.removed.append(Removed(part=part, text=entry[name]))
                self.ids.update(_ids_in(entry))
            else:
                kept.append(entry)
        self.data[part] = kept

    def _prose(self, part: Part, entry: Data, *fields: str) -> None:
        for field in (each for each in fields if entry.get(each)):
            several = isinstance(value := entry.pop(field), list)
            cuts = [self.copied.cut(text) for text in (value if several else [value])]
            self.removed += [Removed(part=part, text=sentence) for _, copied in cuts for sentence in copied]
            if left := [text for text, _ in cuts if text]:
                entry[field] = left if several else left[0]


def unlink(value: object, ids: Collection[str]) -> None:
    """Takes out of a case's data every reference to these entries."""
    if isinstance(value, dict):
        for field in value.keys() & {"answers", "foundation", "cured_by", "about"}:
            value[field] = [name for name in value[field] if name not in ids]
        for field in value.keys() & {"argument", "after"}:
            value[field] = None if value[field] in ids else value[field]
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        unlink(inner, ids)


def _ids_in(entry: Data) -> Iterator[str]:
    yield entry.get("id", "")
    for fact in entry.get("testimony", ()):
        yield from (fact["id"], (fact.get("impeachment") or fact)["id"])
