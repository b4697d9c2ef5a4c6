"""How much of a matter is drafted as its papers plead it.

    python -m bench.drafting [SET_FOLDER] [--misses] [--model] [--sample N]
    python -m bench.drafting --growth

A set is a folder of matters. A matter is a folder of papers, all public, with an `expected.yaml`:

    cause: [Breach of contract]
    parties: [{name: "Venn Timber, LLC", role: plaintiff}, {name: Tom Boyd, role: defendant}]
    claims: [{words: [breach of contract], by: "Venn Timber, LLC", amount: 96500}]
    witnesses: [{name: Rita Ames, party: "Venn Timber, LLC"}]
    exhibits: [{words: [supply agreement], party: "Venn Timber, LLC"}]
    stipulations: [{words: [signed the agreement on March 4]}]

Any one of `words`, or of `cause`, must be in the item's title or text; case and punctuation are ignored. `by`, `party`
and `amount` may list several fair answers, and are not checked if left out; `amount: null` means that there is no sum.
An item with `optional: true` is not scored either way. A matter that must be refused has only `refused: [words]`.

Claims are counts, charges, counterclaims, questions presented and PRC prayers, with one for each sum that a prayer
itemises. Defences, pleas on sentence, court costs and admissions are not scored.

An item is right if it is drafted with its role, side and sum. A miss is flagged if the draft lists it as unplaced or
marks it as a guess, and silent if not. A drafted item that matches nothing expected is invented. A matter that is
wrongly refused, or whose finished draft makes no valid case, has no item right.

`--model` drafts with MOOT_MODEL and MOOT_API_BASE. `--growth` drafts packets of 125 to 1,000 pages, and gives time and
peak memory for each page as a multiple of the smallest packet's.

The sets in `bench/drafting_sets/` are model-written and model-labelled. Do not tune on any but `tuning`.
"""

import argparse
import asyncio
import random
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from court_engine.case.check import parse_case
from court_engine.case.writing import case_yaml
from court_engine.procedure.loading import shipped
from moot.casework.building import case_from
from moot.casework.by_model import ModelDrafter
from moot.casework.draft import CaseDraft
from moot.casework.packet import Brought, Packet
from moot.casework.remarks import obstacles
from moot.casework.suggesting import DraftOrder, suggest
from moot.cli.application import open_application
from moot_base.errors import MootError
from moot_base.text.sentences import squeezed
from tools_gateway.documents.lines import paged
from tools_gateway.documents.reading import read_document

TUNING = Path(__file__).parent / "drafting_sets/tuning"
PARTS = ("parties", "cause", "claims", "witnesses", "exhibits", "stipulations", "refused")
OUTCOMES = ("right", "flagged", "silent", "invented")
Expected = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Drafted:
    text: str
    guess: bool
    fields: dict[str, object]


def packet_in(folder: Path) -> Packet:
    files = sorted(each for each in folder.rglob("*") if each.is_file() and each.name != "expected.yaml")
    named = ((f"d{at}", file.relative_to(folder).as_posix(), file.read_bytes()) for at, file in enumerate(files))
    return Packet(tuple(Brought(paged(key, name, read_document(data)), "public") for key, name, data in named))


def as_case(draft: CaseDraft, packet: Packet) -> None:
    """Raises if the draft makes no valid case."""
    parse_case("case", case_yaml(case_from(draft, packet, shipped(draft.procedure), "case", date.today())), shipped)


def items_of(draft: CaseDraft) -> dict[str, list[Drafted]]:
    name = {each.id: each.name for each in draft.parties}.get
    claims = [each for each in draft.claims if each.kind == "claim"]
    return {
        "parties": [Drafted(x.name, x.guess, {"role": x.role}) for x in draft.parties if x.name],
        "cause": [Drafted(draft.cause, False, {})],
        "claims": [Drafted(x.title, x.guess, {"by": name(x.by), "amount": x.amount}) for x in claims],
        "witnesses": [Drafted(x.name, x.guess, {"party": name(x.party)}) for x in draft.witnesses],
        "exhibits": [Drafted(x.title, x.guess, {"party": name(x.party)}) for x in draft.exhibits],
        "stipulations": [Drafted(x.text, x.guess, {}) for x in draft.agreed if x.kind == "stipulation"],
    }


def _plain(value: object) -> object:
    return squeezed(value.removeprefix("The ")) if isinstance(value, str) else value


def _options(value: object) -> list[object]:
    return list(map(_plain, value if isinstance(value, list) else [value]))


def _is_in(wanted: Expected, text: str) -> bool:
    return any(str(each) in squeezed(text) for each in _options(wanted.get("words") or wanted["name"]))


def _names(wanted: Expected, item: Drafted) -> bool:
    return _is_in(wanted, item.text) if "words" in wanted else _plain(item.text) in _options(wanted["name"])


def _is_right(wanted: Expected, item: Drafted) -> bool:
    checked = (_plain(value) in _options(wanted[key]) for key, value in item.fields.items() if key in wanted)
    return _names(wanted, item) and all(checked)


def _is_near(wanted: Expected, item: Drafted) -> bool:
    """The same item, with its name cut short or its title worded otherwise."""
    same_sum = item.fields.get("amount") and item.fields["amount"] in _options(wanted.get("amount"))
    cut_short = "name" in wanted and any(str(_plain(item.text)) in str(each) for each in _options(wanted["name"]))
    return bool(same_sum or cut_short or _is_in(wanted, item.text))


def marked(expected: Expected, draft: CaseDraft | None, error: str = "") -> Iterator[tuple[str, str, object]]:
    """The part, the outcome and the item, for each item that is expected or invented."""
    if "refused" in expected:
        yield "refused", "right" if _is_in({"words": expected["refused"]}, error) else "silent", expected["refused"]
        return
    drafted = items_of(draft) if draft else {}
    unplaced = " ".join(each.text for each in draft.unplaced) if draft else ""
    for part in PARTS[:-1]:
        listed = expected.get(part) or []
        waiting: list[Expected] = [{"words": listed}] if part == "cause" and listed else list(listed)
        waiting.sort(key=lambda each: bool(each.get("optional")))
        left = list(drafted.get(part, []))
        for fits in (_is_right, _names, _is_near):
            for wanted in list(waiting):
                if item := next((each for each in left if fits(wanted, each)), None):
                    waiting.remove(wanted)
                    left.remove(item)
                    outcome = "right" if fits is _is_right else "flagged" if item.guess else "silent"
                    yield from [] if wanted.get("optional") else [(part, outcome, (wanted, item))]
        for wanted in (each for each in waiting if not each.get("optional")):
            yield part, "flagged" if error or _is_in(wanted, unplaced) else "silent", (wanted, error or left[:1])
        yield from ((part, "invented", each) for each in left if part != "cause")


async def _by_model(packet: Packet) -> CaseDraft:
    services = open_application()
    return await ModelDrafter(services.roster, services.gateway, packet, lambda *_: None, DraftOrder()).draft()


def scored(folder: Path, *, model: bool = False) -> list[tuple[str, str, object]]:
    expected = yaml.safe_load((folder / "expected.yaml").read_text(encoding="utf-8"))
    try:
        packet = packet_in(folder)
        draft = asyncio.run(_by_model(packet)) if model else suggest(packet, DraftOrder()).form
        if not obstacles(draft):
            as_case(draft, packet)
    except MootError as error:
        return list(marked(expected, None, str(error)))
    return list(marked(expected, draft))


def long_packet(pages: int) -> Packet:
    """A competition packet that is lengthened by witnesses and exhibits, at 2,500 characters to a page."""
    chance, parts = random.Random(0), [(TUNING / "us-arson-packet/packet.txt").read_text(encoding="utf-8")]
    words = [word for word in parts[0].split() if word.isalpha() and word.islower()]
    for page in range(pages - 3):
        name = "".join(chance.choices("aeioulmnrst", k=7)).title()
        title = f"EXHIBIT {page + 10}: Letter {name}" if page % 10 == 5 else f"AFFIDAVIT OF ANN {name.upper()}"
        told = (f"{page % 5 * 8 + at}. I {' '.join(chance.choices(words, k=56))}." for at in range(1, 9))
        parts.append("\n\n".join([title, *told] if page % 5 == 0 else told))
    return Packet((Brought(paged("d0", "packet.txt", read_document("\n\f".join(parts).encode())), "public"),))


def growth() -> None:
    as_case(suggest(warm := long_packet(10), DraftOrder()).form, warm)
    costs = []
    for pages in (125, 250, 500, 1000):
        packet, started = long_packet(pages), time.process_time()
        as_case(suggest(packet, DraftOrder()).form, packet)
        seconds = time.process_time() - started
        tracemalloc.start()
        as_case(suggest(packet, DraftOrder()).form, packet)
        costs.append((seconds / pages, tracemalloc.get_traced_memory()[1] / pages))
        tracemalloc.stop()
        slower, larger = (now / first for now, first in zip(costs[-1], costs[0], strict=True))
        print(
            f"{pages:>5} pages: {seconds:5.1f} s; a page takes {slower:.2f} times the time and {larger:.2f} the memory"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=TUNING)
    for flag in ("--misses", "--model", "--growth"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--sample", type=int, help="This many matters, the same ones each time.")
    order = parser.parse_args()
    if order.growth:
        return growth()
    matters = sorted(each.parent for each in order.folder.glob("*/expected.yaml"))
    counts: Counter[tuple[str, str]] = Counter()
    for matter in sorted(random.Random(0).sample(matters, order.sample)) if order.sample else matters:
        marks = scored(matter, model=order.model)
        counts.update((name, outcome) for part, outcome, _ in marks for name in (part, "all"))
        tally = Counter(outcome for _, outcome, _ in marks)
        print(f"{matter.name}: {tally['right']} of {len(marks) - tally['invented']}, {tally['invented']} invented")
        for part, outcome, item in (each for each in marks if order.misses and each[1] != "right"):
            print(f"    {outcome} {part}: {item}")
    print(f"\n{'':<13}" + "".join(f"{each:>9}" for each in (*OUTCOMES, "share")))
    for part in (*PARTS, "all"):
        row = [counts[part, outcome] for outcome in OUTCOMES]
        if any(row):
            print(f"{part:<13}" + "".join(f"{each:>9}" for each in row) + f"{row[0] / max(sum(row[:3]), 1):>9.1%}")
    return None


if __name__ == "__main__":
    main()
