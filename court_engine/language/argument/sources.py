"""What a statement of fact is checked against: the record as it stands, one passage at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from court_engine.case.passages import pieces
from court_engine.hearing.view import CounselView
from court_engine.language.argument.people import People
from court_engine.procedure.phrasing import Phraser
from court_engine.proof.evidence import Testimony
from moot_base.text.sentences import normalised, sentences


@dataclass(frozen=True, slots=True)
class Source:
    evidence: tuple[str, ...]
    """The ids by which a point cites it. What is common ground, such as a witness's job, has none."""
    heading: str
    """Whose words they are, as a lead-in to them. The passages of one paper share it."""
    text: str
    """In the third person."""
    witness: str | None = None


def sources(view: CounselView, people: People, *, public: bool = False) -> list[Source]:
    """In an opening, counsel may preview whatever their own file holds. What is `public` has nothing else of theirs."""
    return [
        each for each in _Sources(view, people).all() if each.heading or each.witness or not (public and each.evidence)
    ]


class _Sources:
    def __init__(self, view: CounselView, people: People) -> None:
        self.view, self.people, self.file, self.ledger = view, people, view.file, view.record.ledger
        self.say = Phraser(view.dossier.procedure, package="court_engine.language.argument").say
        self.previewing = view.record.cue is not None and view.task.act == "open"

    def all(self) -> Iterator[Source]:
        dossier, file = self.view.dossier, self.file
        papers = {name: held.paper for name, held in (file.exhibits | file.theirs).items()}
        for name, passage in file.passages.items():
            if not (self.previewing or self.ledger.has(name)):
                continue
            if passage.kind == "statement":
                yield self._spoken((name,), passage.source, passage.text)
            else:
                paper = papers.get(passage.source) if passage.kind == "exhibit" else None
                title = paper.title.removeprefix("The ") if paper else ""
                heading = self.say("exhibit", label=paper.label, title=title) if paper else self.say("agreed")
                yield self._written((name,), heading, passage.text)
        for said in self.ledger.testimony.values():
            if said.status != "struck" and said.id not in file.passages:
                yield from self._testimony(said)
        for name, argument in file.arguments.items():
            # An author's account of their own evidence is as good as that evidence.
            if name not in file.ties and (self.previewing or all(map(self.ledger.has, argument.evidence))):
                for text in (argument.finding, *sentences(argument.speech[0])):
                    yield self._written(argument.evidence, "", text)
        roles = [self.say("role", name=each.name, role=each.role) for each in dossier.witnesses.values() if each.role]
        yield from (self._written((), "", text) for text in (*sentences(dossier.heading.summary), *roles))

    def _testimony(self, said: Testimony) -> Iterator[Source]:
        if said.witness is None:
            yield self._written((said.id,), self.say("agreed"), said.text)
        elif said.question and len(sentences(said.text)) == 1:
            name = self.view.dossier.witnesses[said.witness].name
            text = self.say("exchange", name=name, question=said.question, answer=said.text)
            yield replace(self._written((said.id,), "", text), witness=said.witness)
        else:
            yield from (self._spoken((said.id,), said.witness, text) for text in pieces(said.text))

    def _spoken(self, evidence: tuple[str, ...], witness: str, text: str) -> Source:
        name = self.view.dossier.witnesses[witness].name
        return Source(
            evidence, self.say("testimony", name=name), self.people.from_witness(normalised(text), name), witness
        )

    def _written(self, evidence: tuple[str, ...], heading: str, text: str) -> Source:
        return Source(evidence, heading, self.people.by_name(normalised(text)))
