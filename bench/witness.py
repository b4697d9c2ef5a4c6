"""How well a witness answers an advocate's own questions about plain cases.

    python -m bench.witness [SET_FOLDER] [--source words local model] [--language en] [--sample N] [--misses]

A set is a folder that holds plain case files (`*.yaml`, as in `docs/writing-a-case.md`) and `questions.jsonl`, which
has one JSON object to a line:

    case      The `id` of a case in the folder, or of one that ships with Moot. Its procedure gives the language.
    witness   The `id` of one of that case's witnesses.
    question  What the cross-examiner says.
    stance    What a truthful witness does with it, given their statement and the stipulations:
                "agrees"         a closed question, and what it puts is so
                "disagrees"      a closed question, and what it puts is not so
                "does_not_know"  a closed or an open question that their papers do not answer
                "tells"          an open question that their papers answer
              A stance is towards the proposition, not the word "yes". If the witness never went, "You never went,
              did you?" is "agrees" and "Did you go?" is "disagrees". "Didn't you go?" puts it that they went.
    says      A list of strings, of which the answer must contain any one. Case and the width of characters are
              ignored, but nothing else is: copy a few words or a figure from the papers, and list other spellings.
              Give it for "tells", and for a "disagrees" that should correct a figure, a name or an order. With []
              or without it, the stance alone counts: a bare yes is a good answer to a true leading question.
    after     Optional, for a follow-up. The question that is put, and answered, just before. It is not marked.

    {"case": "dog-bite", "witness": "iqbal", "question": "Ten stitches?", "stance": "disagrees", "says": ["seventeen"]}
    {"case": "dog-bite", "witness": "iqbal", "question": "You never went into her yard, did you?", "stance": "agrees"}
    {"case": "dog-bite", "witness": "iqbal", "after": "You kicked the dog?", "question": "Why?", "stance": "tells",
     "says": ["let go"]}

(The last row is one line in the file.) Rows are independent: each is put at the start of the cross-examination, in a
real hearing with objections off, so the witness must be one who takes the stand under the case's procedure.

An answer is right if it has the stance and the content. It is the wrong way round if it agrees where it should
disagree, or the reverse. A closed question that gets no yes or no is a miss, and so is a hostile witness's evasion.

`model` is the witness of MOOT_MODEL and MOOT_API_BASE, with its check and its retries. For `local`, the median wait is
given as a multiple of one bare inference: the entailment of a question from the four nearest sentences of the
witness's papers, timed between the answers. Peak memory is the process's, so give `--language` to measure one alone.

The sets in `bench/testimony/` are model-written and model-labelled. The weights are fitted on `tuning`, so its honest
figures are those of `witness_weights.py`. Do not tune on any other set: reading its misses spends it.
"""

import argparse
import asyncio
import json
import random
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from court_engine.hearing import moves as m
from court_engine.hearing.events import HearingOpened, Setup
from court_engine.hearing.state import Hearing, Matter, begin
from court_engine.hearing.turns import Draft, Turn
from court_engine.language.meaning import Meaning
from court_engine.language.shared_words import shared_words
from moot.bootstrap import open_services
from moot.case_library import CaseLibrary, Playable, data_files, shipped_cases
from moot.hearings.drafting import Drafter
from moot.models.local.reading import local_meaning
from moot.settings import Settings
from moot_base.text.sentences import plain
from projections.playout import apply, step, until_user
from projections.seat_views import witness_view
from projections.seats import next_seat, turn_by

TUNING = Path(__file__).parent / "testimony" / "tuning"
KINDS = {"agrees": "true", "disagrees": "false", "does_not_know": "beyond knowledge", "tells": "open"}
TIMED_EVERY = 4
REQUESTS_AT_ONCE = 100


@dataclass(frozen=True)
class Question:
    case: str
    witness: str
    question: str
    stance: str
    says: Sequence[str] = ()
    after: str | None = None
    rests_on: Sequence[str] = ()
    """For fitting alone: words of the sentence that makes a bare yes or no right."""


@dataclass(frozen=True)
class Answered:
    put: Question
    turn: Turn
    seconds: float = 0
    bare: float | None = None
    """The seconds that one bare inference took, straight afterwards."""

    @property
    def stance(self) -> str:
        return next((move.stance for move in self.turn.moves if isinstance(move, m.Answer)), "none")

    @property
    def right(self) -> bool:
        has_content = not self.put.says or any(plain(words) in plain(self.turn.text) for words in self.put.says)
        return self.stance == self.put.stance and has_content

    @property
    def reversed(self) -> bool:
        return {self.stance, self.put.stance} == {"agrees", "disagrees"}


class QuestionSet:
    """Its questions may also be about the cases that ship with Moot."""

    def __init__(self, folder: Path) -> None:
        found = (CaseLibrary(folder).load(path) for path in data_files(folder))
        self.cases: dict[str, Playable] = shipped_cases() | {each.case.id: each for each in found}
        lines = (folder / "questions.jsonl").read_text(encoding="utf-8").splitlines()
        self.questions = [Question(**json.loads(line)) for line in lines if line.strip()]
        for put in self.questions:
            known = put.case in self.cases and put.witness in self.cases[put.case].case.witness
            if not known or put.stance not in KINDS or isinstance(put.says, str):
                sys.exit(f"This row needs a known case, witness and stance, and a list for `says`: {put}")
        self.on_the_stand = cache(self._on_the_stand)

    def in_language(self, language: str) -> list[Question]:
        return [each for each in self.questions if self.cases[each.case].procedure.language == language]

    def _on_the_stand(self, case: str, witness: str) -> Hearing:
        playable = self.cases[case]
        party, sides = playable.case.witness[witness].party, playable.case.party
        across = next(side for side in sides if not party or sides[side].alignment != sides[party].alignment)
        setup = Setup.arguing(across, witness=witness, objections=False)
        hearing = until_user(begin(Matter(playable.case, playable.procedure, setup)))
        if hearing.record.sitting.witness != witness or not hearing.task:
            sys.exit(f"In {case}, {witness} never takes the stand.")
        return hearing


def asked(hearing: Hearing, question: str) -> Hearing:
    """The hearing once the question is put and the witness is due."""
    hearing = apply(hearing, turn_by(hearing, "user", Draft(question, (m.Ask(),), "human")))
    while next_seat(hearing) != "witness":
        hearing = step(hearing)
    return hearing


def awaiting(found: QuestionSet, put: Question, meaning: Meaning) -> Hearing:
    hearing = found.on_the_stand(put.case, put.witness)
    if put.after:
        hearing = until_user(asked(hearing, put.after), meaning)
    return asked(hearing, put.question)


def by_rules(
    found: QuestionSet, questions: Sequence[Question], meaning: Meaning, *, timed: bool = False
) -> list[Answered]:
    answers = []
    for at, put in enumerate(questions):
        hearing = awaiting(found, put, meaning)
        started = time.perf_counter()
        turn = step(hearing, meaning).record.turns[-1]
        seconds = time.perf_counter() - started
        bare = bare_inference(hearing, put.question, meaning) if timed and at % TIMED_EVERY == 0 else None
        answers.append(Answered(put, turn, seconds, bare))
    return answers


def bare_inference(hearing: Hearing, question: str, meaning: Meaning) -> float:
    papers = [each.text for each in witness_view(hearing).passages]
    nearest = sorted(zip(meaning.nearness(question, papers), papers, strict=True))[-4:]
    started = time.perf_counter()
    meaning.judge([(" ".join(text for _, text in nearest), question)])
    return time.perf_counter() - started


async def by_model(found: QuestionSet, questions: Sequence[Question], home: Path) -> list[Answered]:
    services = open_services(Settings(home=home))
    if services.roster.model_for("witness") is None:
        sys.exit("No model is configured for the witness. Set MOOT_MODEL and MOOT_API_BASE.")
    archive = services.court.archive
    drafter = Drafter(services.gateway, archive, services.roster, services.memory, services.reading)
    at_once = asyncio.Semaphore(REQUESTS_AT_ONCE)

    async def answered(put: Question) -> Answered:
        hearing = found.on_the_stand(put.case, put.witness)
        matter = hearing.matter
        opening = HearingOpened(case=matter.case, procedure=matter.procedure, setup=matter.setup)
        branch = archive.open(opening, hearing.seed, auto=False, key=None)
        for question in filter(None, (put.after, put.question)):
            hearing = asked(until_user(hearing), question)
            async with at_once:
                draft = await drafter.turn(replace(branch, state=hearing), "witness", lambda _: None)
            hearing = apply(hearing, turn_by(hearing, "witness", draft))
        return Answered(put, hearing.record.turns[-1])

    try:
        return await asyncio.gather(*map(answered, questions))
    finally:
        services.audit.flush()


def share(answers: Sequence[Answered], counts: Callable[[Answered], bool]) -> str:
    count = sum(map(counts, answers))
    return f"{count / len(answers):.1%} ({count}/{len(answers)})"


def report(title: str, answers: Sequence[Answered], *, misses: bool) -> None:
    print(f"{title}: {len(answers)} questions")
    print(f"  right in stance and content: {share(answers, lambda each: each.right)}")
    print(f"  the wrong way round: {share(answers, lambda each: each.reversed)}")
    for stance, kind in KINDS.items():
        if of_kind := [each for each in answers if each.put.stance == stance]:
            print(f"    {kind}: {share(of_kind, lambda each: each.right)} right")
    for each in answers:
        if misses and not each.right:
            print(f"  {each.put.case}/{each.put.witness}: {each.put.question} [{each.put.stance}]", *each.put.says)
            print(f"      {each.turn.text} [{each.stance}]")


def measure(found: QuestionSet, questions: Sequence[Question], language: str, source: str, *, misses: bool) -> None:
    if source == "model":
        with tempfile.TemporaryDirectory() as home:
            answers = asyncio.run(by_model(found, questions, Path(home)))
    else:
        meaning = local_meaning(language) if source == "local" else shared_words(language)
        answers = by_rules(found, questions, meaning, timed=source == "local")
    report(f"{language}, {source}", answers, misses=misses)
    if source == "model":
        print(f"  answered by the rules instead: {share(answers, lambda each: each.turn.brain != 'model')}")
    if bare := [each.bare for each in answers if each.bare]:
        wait, one = statistics.median(each.seconds for each in answers), statistics.median(bare)
        print(f"  median wait: {wait:.2f} s, {wait / one:.2f} times one bare inference ({one:.2f} s)")
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        print(f"  peak memory of the process so far: {peak:,.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=TUNING)
    parser.add_argument("--source", nargs="+", action="extend", choices=("words", "local", "model"))
    parser.add_argument("--language", choices=("en", "zh"), help="one language, which the figure for memory needs")
    parser.add_argument("--sample", type=int, help="so many questions in each language, the same ones every time")
    parser.add_argument("--misses", action="store_true", help="print the questions that were answered wrongly")
    options = parser.parse_args()
    found = QuestionSet(options.folder)
    for language in [options.language] if options.language else ["en", "zh"]:
        questions = found.in_language(language)
        if options.sample and options.sample < len(questions):
            questions = [questions[at] for at in sorted(random.Random(0).sample(range(len(questions)), options.sample))]
        for source in (options.source or ["words", "local"]) if questions else ():
            measure(found, questions, language, source, misses=options.misses)


if __name__ == "__main__":
    main()
