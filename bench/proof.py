"""Whether evidence is counted for the right side, on a set of model-written and model-labelled plain cases.

    python -m bench.proof [SET_FOLDER] [--source local|words|model] [--misses]

A set is one folder that holds the three things below, in UTF-8. English and Chinese cases may share it.

1. Cases, each in `ID.yaml`. Statements and exhibits are ordinary prose, with background and weak points left in.

    format: moot-case/2
    id: wet-floor
    title: Ames v. Corner Market
    procedure: us-civil-bench     # or us-criminal-bench; for a case in Chinese, prc-civil or prc-criminal
    event_date: 2025-01-10
    hearing_date: 2025-09-15
    parties:                      # roles: plaintiff or prosecution, and defendant
      - {id: ames, name: Rita Ames, role: plaintiff, pleading: The store mopped an aisle and gave no warning.}
      - {id: market, name: Corner Market, role: defendant, pleading: A warning sign stood in the aisle.}
    claims:                       # a defence is a claim by the defendant with `defeats: [negligence]`
      - id: negligence
        title: Negligence
        by: ames
        against: [market]
        elements:                 # each id is used once in the case
          - {id: no-warning, statement: The store gave no warning of the wet floor.}
    agreed:
      - Rita Ames fell in aisle four at noon on January 10, 2025.
    exhibits:
      - {id: photo, label: Exhibit 1, party: ames, title: Photograph, text: The floor is wet. No sign is in view.}
    witnesses:
      - id: boyd
        name: Tom Boyd
        party: market
        role: The store's clerk
        statement:                # a list of paragraphs
          - I mopped aisle four at about noon. I fetched the sign after Ms. Ames fell.

2. `labels.jsonl`: one JSON object on a line, for each sentence and each element that it bears on.

    {"case": "wet-floor", "element": "no-warning", "text": "No sign is in view.", "direction": "supports"}

`case` and `element` are ids. `text` is one whole sentence, copied from `agreed`, an exhibit's `text` or a witness's
`statement`, never from a pleading. `direction` is `supports` if the sentence makes the element's statement, as it is
worded, more likely, and `opposes` if less likely, whoever's evidence it is. It is `either` if the sentence is on the
subject and could be argued both ways; such rows are not scored. Label every sentence that bears on an element: one
with no row is taken to have no bearing on it.

3. `reversals.jsonl`: one JSON object on a line, for each element that one passage, or a few, decide.

    {"case": "wet-floor", "element": "no-warning", "proved": true, "edits": [{"from": "No sign is", "to": "A sign is"}]}

`proved` is the right finding on the case as written, with all its evidence in. After all the `edits`, the opposite
finding must be plainly right, so edit every passage that would still decide it the old way. Each `from` is words of the
case, exactly, within one paragraph; they are replaced wherever they occur. Edit evidence only. A row with no
`edits` gives only the finding as written.

The report has these figures for each language and source of meaning:

    directions right   of the directions given to sentences labelled `supports` or `opposes` (target: 80%)
    coverage           the share of those labels that were given a direction, right or wrong (target: 60%)
    strictly           the same as the first, but a direction given to a sentence with no row counts as wrong
    either side wins   the cases that each side wins, played by the rules at their best, when the other passes, or only
                       puts in its witnesses and exhibits
    findings right     as the case is written, with both sides at their best
    reversed           of the findings that have edits, those that are right both as written and after the edits

The weights are fitted on `bench/evidence/tuning`, the default set, so its figures flatter them. They are not fitted
on `bench/evidence/check`, though the tables of typical evidence were written with both in view. `--misses` lists what
went wrong, and so spends a set that was meant to stay unseen. `model` is the reader of MOOT_MODEL and MOOT_API_BASE. It
reads the papers, and the rules still play every seat.
"""

import argparse
import asyncio
import json
import re
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from court_engine.actors.preparing import prepare
from court_engine.actors.reading_papers import ByModel, PaperReader
from court_engine.case.personal import usual_side
from court_engine.case.preparation import Source
from court_engine.hearing.decide import TakeTurn
from court_engine.hearing.events import Prepared, Setup
from court_engine.hearing.moves import Rest
from court_engine.hearing.state import Hearing, Matter, begin, evolve
from court_engine.hearing.turns import Draft
from court_engine.language.meaning import Judgement, Meaning
from court_engine.language.shared_words import shared_words
from court_engine.proof.findings import Ruling
from moot.bootstrap import open_services
from moot.case_library import CaseLibrary, Playable
from moot.models.bearings import read_papers
from moot.models.chat import ChatModel, Completion, Request
from moot.models.conversation import Conversation
from moot.models.local.reading import local_meaning
from moot.settings import Settings
from moot_base.errors import Refusal
from projections.playout import apply, step
from tools_gateway.gateway import Caller
from tools_gateway.registry import Exposure

TUNING = Path(__file__).parent / "evidence" / "tuning"
MEANINGS: dict[str, Callable[[str], Meaning]] = {"local": local_meaning, "words": shared_words}
OPPOSITE = {"supports": "opposes", "opposes": "supports"}
GOOD = ("right", "arguable", "covered", "claimant wins", "respondent wins", "right as written", "reversed")
Row = dict[str, Any]
Outcome = tuple[str, str]
"""What is counted, and what it was about."""
Readings = Mapping[str, ByModel]
"""A chat model's, by the JSON of the case."""


class Counting:
    """Notes the distinct entailments that are asked for."""

    def __init__(self, meaning: Meaning) -> None:
        self.meaning, self.asked = meaning, set[tuple[str, str]]()

    @property
    def source(self) -> Source:
        return self.meaning.source

    def nearness(self, text: str, passages: Sequence[str]) -> list[float]:
        return self.meaning.nearness(text, passages)

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
        self.asked.update(pairs)
        return self.meaning.judge(pairs)


class AskedOnce:
    """An edit leaves most papers as they were, and those are not sent again."""

    def __init__(self, model: ChatModel) -> None:
        self.model, self.asked = model, dict[str, asyncio.Task[Completion]]()

    async def complete(self, request: Request) -> Completion:
        if (key := json.dumps(request.messages)) not in self.asked:
            self.asked[key] = asyncio.create_task(self.model.complete(request))
        return await self.asked[key]


@cache
def _rows(path: Path) -> list[Row]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [json.loads(line) for line in lines if line.strip()]


def rows(path: Path, name: str, case: str) -> list[Row]:
    """The rows about the case at `path`, in the file of this name beside it."""
    return [row for row in _rows(path.with_name(f"{name}.jsonl")) if row["case"] in (case, path.stem)]


def load(path: Path, edits: Sequence[Row] = ()) -> Playable:
    """Raises `LookupError` if an edit's words are not in the case. A line break in the file counts as a space."""
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    for edit in edits:
        data, before = _edited(data, re.compile(r"\s+".join(map(re.escape, edit["from"].split()))), edit["to"]), data
        if data == before:
            raise LookupError(f"{path.name} lacks the words of an edit")
    return CaseLibrary(path.parent).parse(path.name, yaml.safe_dump(data, allow_unicode=True, sort_keys=False))


def _edited(data: Any, words: re.Pattern[str], to: str) -> Any:
    if isinstance(data, dict):
        return {key: _edited(value, words, to) for key, value in data.items()}
    if isinstance(data, list):
        return [_edited(each, words, to) for each in data]
    return words.sub(lambda _: to, data) if isinstance(data, str) else data


def matches(one: str, other: str) -> bool:
    """Whether either text has the other in it, so that labels outlast a change in how passages are cut."""
    one, other = (re.sub(r"\W", "", each).lower() for each in (one, other))
    return bool(one and other) and (one in other or other in one)


def labelled(labels: Sequence[Row], element: str, text: str) -> str | None:
    """A passage's label. One whose parts are labelled in different ways can be argued either way."""
    found = {row["direction"] for row in labels if row["element"] == element and matches(row["text"], text)}
    return "either" if len(found) > 1 else next(iter(found), None)


def matter_of(playable: Playable) -> Matter:
    return Matter(playable.case, playable.procedure, Setup.arguing(usual_side(playable.case), difficulty="hard"))


def heard(
    playable: Playable, preparation: Prepared, meaning: Meaning, idle: Collection[str] = (), *, calling: bool = False
) -> Ruling:
    """The rules play every seat at their best, except that counsel for the `idle` parties pass whenever they may.

    With `calling`, they do call their witnesses, who can then be cross-examined.
    """
    hearing = evolve(begin(matter_of(playable), 1), preparation)
    while hearing.record.ruling is None:
        calls = calling and hearing.task and "call" in hearing.task.moves
        passing = hearing.due and hearing.due.party in idle and not calls
        hearing = (passing and passed(hearing)) or step(hearing, meaning)
    return hearing.record.ruling


def passed(hearing: Hearing) -> Hearing | None:
    assert hearing.due
    if hearing.due.role == "counsel":
        with suppress(Refusal):
            return apply(hearing, TakeTurn(hearing.due, Draft("Nothing further.", (Rest(),))))
    return None


def versions(path: Path) -> Iterator[Playable]:
    """The case as it is written, and after each row's edits."""
    yield (playable := load(path))
    for row in rows(path, "reversals", playable.case.id):
        with suppress(LookupError):
            yield load(path, row.get("edits", ()))


async def read_by_model(paths: Sequence[Path], home: Path) -> Readings:
    services = open_services(Settings(home=home))
    if (model := services.roster.model_for("reader")) is None:
        sys.exit("No model is configured for the reader. Set MOOT_MODEL and MOOT_API_BASE.")
    handle = services.gateway.bind(Caller(Exposure.COURT, "bench"))
    talk = Conversation(AskedOnce(model), handle, lambda _: None, "0/reader/papers")

    async def read(playable: Playable) -> tuple[str, ByModel]:
        matter = matter_of(playable)
        reader = PaperReader(matter.case, matter.dossier, shared_words(playable.procedure.language))
        passages = tuple(matter.unread.passages.values())
        found = await read_papers(talk, reader, passages, lambda _: None)
        if len(found) < len(passages):
            print(f"{playable.case.id}: the model read {len(found)} of {len(passages)} passages.", file=sys.stderr)
        return playable.case.model_dump_json(), found

    return dict(await asyncio.gather(*(read(each) for path in paths for each in versions(path))))


def prepared(playable: Playable, meaning: Meaning, readings: Readings | None = None) -> Prepared:
    return prepare(
        matter_of(playable), meaning, by_model=readings[playable.case.model_dump_json()] if readings else None
    )


def findings(playable: Playable, meaning: Meaning, readings: Readings | None = None) -> set[str]:
    """The elements that are found proved."""
    ruling = heard(playable, prepared(playable, meaning, readings), meaning)
    return {each.element for each in ruling.findings if each.proved}


def directions(preparation: Prepared, labels: Sequence[Row]) -> Iterator[Outcome]:
    """One for each direction given, and one for each label."""
    given = [each for each in preparation.bearings if each.direction != "near"]
    for each in given:
        outcomes = {each.direction: "right", "either": "arguable", None: "unlabelled"}
        outcome = outcomes.get(labelled(labels, each.element, each.text), "wrong way round")
        yield outcome, f"{each.direction} {each.element}: {each.text}"
    for row in (row for row in labels if row["direction"] != "either"):
        found = any(each.element == row["element"] and matches(row["text"], each.text) for each in given)
        yield "covered" if found else "no direction", f"{row['direction']} {row['element']}: {row['text']}"


def wins(playable: Playable, preparation: Prepared, meaning: Meaning) -> Iterator[Outcome]:
    parties = playable.case.party
    for side in ("claimant", "respondent"):
        idle = [name for name, party in parties.items() if party.alignment != side]
        rulings = (heard(playable, preparation, meaning, idle, calling=each) for each in (False, True))
        won = any(ruling.winner not in (None, *idle) for ruling in rulings)
        yield f"{side} {'wins' if won else 'cannot win'}", ""


def reversals(path: Path, playable: Playable, meaning: Meaning, readings: Readings | None = None) -> Iterator[Outcome]:
    listed = rows(path, "reversals", playable.case.id)
    as_written = findings(playable, meaning, readings) if listed else set()
    for row in listed:
        element, edits = row["element"], row.get("edits", ())
        about = f"{element} is {'' if row['proved'] else 'not '}proved: {[edit['to'] for edit in edits]}"
        right = (element in as_written) == row["proved"]
        yield "right as written" if right else "wrong as written", about
        if not edits:
            continue
        try:
            edited = load(path, edits)
        except LookupError:
            yield "unusable reversal", about
            continue
        turned = right and (element in findings(edited, meaning, readings)) != row["proved"]
        yield "reversed" if turned else "not reversed", about


def report(heading: str, count: Counter[str], entailments: Sequence[int]) -> None:
    def of(outcome: str, *others: str) -> str:
        whole = sum(count[each] for each in (outcome, *others))
        return f"{count[outcome]}/{whole} ({count[outcome] / (whole or 1):.0%})"

    print(f"{heading}: {len(entailments)} cases")
    print(f"  directions right    {of('right', 'wrong way round')}")
    print(f"  coverage            {of('covered', 'no direction')}")
    print(f"  strictly            {of('right', 'wrong way round', 'unlabelled')}")
    claimant, respondent = (of(f"{side} wins", f"{side} cannot win") for side in ("claimant", "respondent"))
    print(f"  either side wins    claimant {claimant}, respondent {respondent}")
    print(f"  findings right      {of('right as written', 'wrong as written')}")
    print(
        f"  reversed            {of('reversed', 'not reversed')}; {count['unusable reversal']} left out for a bad edit"
    )
    print(f"  entailments a case  mean {sum(entailments) / len(entailments):.0f}, most {max(entailments)}")


def measure(folder: Path, source: str, misses: bool) -> None:
    counts, entailments = defaultdict[str, Counter[str]](Counter), defaultdict[str, list[int]](list)
    paths, readings = sorted(folder.glob("*.yaml")), None
    if source == "model":
        with tempfile.TemporaryDirectory() as home:
            readings = asyncio.run(read_by_model(paths, Path(home)))
    for path in paths:
        playable = load(path)
        case, language = playable.case.id, playable.procedure.language
        meaning = MEANINGS["local" if readings else source](language)
        preparation = prepared(playable, counting := Counting(meaning), readings)
        entailments[language].append(len(counting.asked))
        for outcome, about in (
            *directions(preparation, rows(path, "labels", case)),
            *wins(playable, preparation, meaning),
            *reversals(path, playable, meaning, readings),
        ):
            counts[language][outcome] += 1
            if misses and outcome not in GOOD:
                print(f"{case}: {outcome}: {about}")
    for name, count in sorted(counts.items()):
        report(f"{name}, {source}", count, entailments[name])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=TUNING)
    parser.add_argument("--source", choices=[*MEANINGS, "model"], help="the first two, if left out")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    for source in [options.source] if options.source else MEANINGS:
        measure(options.folder, source, options.misses)


if __name__ == "__main__":
    main()
