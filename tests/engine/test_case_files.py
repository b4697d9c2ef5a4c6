import codecs
import json

import jsonschema
import pytest
import yaml

from court_engine.case.model import Case
from court_engine.procedure.loading import parse_procedure, shipped_ids
from moot.case_library import SCENARIOS, CaseLibrary
from moot_base.datafile import FileProblems
from tests.stories import CASE_FILES, CASES, Story

LOAN = (CASE_FILES / "cold-store-loan.yaml").read_text(encoding="utf-8")
SMALL_CLAIMS = """
extends: _us
id: small-claims
title: Small claims
roles: {first: the claimant, second: the respondent}
standard: preponderance
exhibit_grounds: [foundation, hearsay, relevance, prejudice, character, best_evidence, protected, expert]
question_grounds: [hearsay, speculation, best_evidence, protected, character, knowledge, relevance, prejudice, expert]
decision: "{{ (first if first_wins else second).name }} wins."
tasks:
  story: {act: present, title: Your papers, moves: [offer, argue, rest], turns: 6}
stages:
  papers:
    title: Papers
    steps: [{task: story, side: first}, {task: story, side: second}, {task: closing, side: first}]
    transitions: [{event: next, target: award}, {event: judgment, target: award}]
  award: {title: Award, steps: [{task: decide}], final: true}
"""


@pytest.fixture
def load(tmp_path):
    def read(content):
        (path := tmp_path / "case.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
        return CaseLibrary(tmp_path).load(path)

    return read


def problems(load, content):
    with pytest.raises(FileProblems) as caught:
        load(content)
    return [(problem.line, problem.message) for problem in caught.value.problems]


def test_every_problem_is_listed_with_its_line(load):
    edits = {
        "event_date: 2024-03-12": ("event_date: 12/03/2024", "is not a date"),
        "    amount: 360000": ("    amout: 360000", "Did you mean `amount`?"),
        "    elements: [rate-agreed]": ("    elements: [rate-agreed, rate-agred]", "Did you mean `rate-agreed`?"),
        "    requires: [principal]": ("    requires: [nothing]", "There is no claim `nothing`"),
        "    title: 借条载明借款合意": ("    id: twice", "`id` is given twice"),
    }
    lines = LOAN.split("\n")
    found = problems(load, "\n".join(edits.get(line, [line])[0] for line in lines))
    for original, (_, message) in edits.items():
        assert any(line == lines.index(original) + 1 and message in said for line, said in found)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "must hold fields"),
        ("id: a\n\tb: c", "not valid YAML"),
        ("id: a\n---\nid: b", "second document"),
        ("a: " + "[" * 50_000, "nest"),
        ("a: &a [*a]", "aliases expand"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)), "aliases expand"),
        (b"%PDF-1.7 \x00\x01", "PDF"),
        (LOAN.replace("requires: [principal]", "requires: [interest]"), "depends on itself"),
        (LOAN.replace("answers: [d-intent]", "answers: [p-iou]"), "own argument"),
        (LOAN.replace("ground: authenticity", "ground: hearsay"), "There is no ground against an exhibit `hearsay`"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_broken_file_is_refused_with_its_cause(load, content, cause):
    assert any(cause in message for _, message in problems(load, content))


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + LOAN.replace("\n", "\r\n").encode(),
        f"```yaml\n{LOAN}```\n".replace("\nid: ", "\nid:\xa0").replace("\n  - id", "\n\xa0\xa0- id").encode(),
        LOAN.encode("utf-16"),
        LOAN.encode("gb18030"),
        f"---\n{LOAN}\n\n---\n".encode(),
        LOAN.replace("event_date: 2024-03-12", "event_date: 2024年3月12日")
        .replace("amount: 360000", "amount: 360,000")
        .encode(),
        json.dumps(yaml.safe_load(LOAN), default=str, indent="\t").encode(),
    ],
    ids=["windows", "pasted", "utf-16", "gb18030", "document marks", "dates and sums as written", "json"],
)
def test_a_case_is_the_same_however_it_was_saved(load, saved):
    assert load(saved).case.model_dump() == CASES["cold-store-loan"].case.model_dump()


def test_the_published_schema_is_current_and_accepts_the_shipped_cases():
    published = json.loads((SCENARIOS / "case.schema.json").read_text())
    assert {key: value for key, value in published.items() if key != "$schema"} == Case.model_json_schema()
    for path in CASE_FILES.iterdir():
        jsonschema.validate(
            json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8")), default=str)), published
        )


def test_a_seventh_procedure_needs_no_python(load, tmp_path):
    (tmp_path / "small-claims.yaml").write_text(SMALL_CLAIMS)
    text = (CASE_FILES / "trail-map.yaml").read_text(encoding="utf-8")
    story = Story(
        load(text.replace("procedure: us-civil-bench", "procedure: small-claims.yaml")), "plaintiff", auto=True
    )
    story.finish()
    assert [turn.stage for turn in story.turns[-2:]] == ["papers", "award"]
    assert story.turns[-1].text.endswith(" wins.")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{event: next, target: award}, ", "", "dead end"),
        ("{event: next, target: award}", "{event: next, target: papers}", "not a later stage"),
        ("  award:", "  spare: {title: S, steps: [{task: decide}], final: true}\n  award:", "No transition leads"),
        ("[offer, argue", "[ofer, argue", "Did you mean `offer`?"),
        ("{task: story, side: first}", "{task: story}", "which `side`"),
        ("}} wins", "wins", "not a valid template"),
    ],
)
def test_a_procedure_is_checked_for_what_the_state_machine_lets_through(old, new, cause):
    with pytest.raises(FileProblems, match=cause):
        parse_procedure("p.yaml", SMALL_CLAIMS.replace(old, new))


def test_the_shipped_cases_cover_every_procedure_with_enough_to_argue():
    assert {found.procedure.id for found in CASES.values()} == set(shipped_ids()) - {"us-criminal-jury"}
    assert len(CASES) >= 12
    for case in (found.case for found in CASES.values()):
        assert len(case.arguments) >= 15 or (not case.arguments and len(case.exhibits) + len(case.witnesses) >= 8)
        assert case.jurisdiction or all(authority.dated for authority in case.authorities)
