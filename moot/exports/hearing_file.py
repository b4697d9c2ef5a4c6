"""A whole hearing, with every branch, as one file: gzipped JSON of its events, under a format version.

An import is rehearsed in a store in memory, and then written in one transaction under new ids.
"""

import gzip
import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import AwareDatetime, BaseModel

from court_engine.case.check import parse_case
from court_engine.case.personal import has_personal, without_personal
from court_engine.hearing import events as e
from court_engine.hearing.branches import Stored
from court_engine.hearing.decide import check_setup
from court_engine.procedure.loading import parse_procedure
from court_engine.upcast.events import Upcaster
from moot.storage.archive import Archive
from moot.storage.event_store import EventStore, NewerFormatError, event_from
from moot.storage.streams import new_id
from moot_base.errors import Refusal
from moot_base.messages import message
from projections.desk import desk
from projections.review.report import Report
from projections.seat_views import counsel_view
from projections.transcript import branch_state

VERSION = 2
WITHHELD = "…"
OPENED = e.HearingOpened.topic
MAX_UNPACKED = 200_000_000


class _Event(BaseModel):
    topic: str
    at: AwareDatetime
    informed: bool
    data: dict[str, Any]


class _File(BaseModel):
    format: str
    streams: dict[str, list[_Event]]
    """The hearing's own stream, and then its branches, each after any that it points to."""


def export_hearing(store: EventStore, hearing: str, branches: Sequence[str], *, personal: bool) -> bytes:
    """Without `personal`, private papers and notes are left out, with any memory or advice that may quote them."""
    # Children are read first, so that a pointer never reaches past what was read of its target.
    read = {stream: store.read(stream) for stream in reversed([hearing, *branches])}
    opening = read[hearing][0].event
    if not personal and isinstance(opening, e.HearingOpened) and (has_personal(opening.case) or opening.setup.notes):
        read = {stream: [replace(x, event=_impersonal(x.event)) for x in events] for stream, events in read.items()}
    streams = {
        stream: [
            _Event(
                topic=each.event.topic,
                at=each.timestamp,
                informed=each.informed,
                data=each.event.model_dump(
                    mode="json", round_trip=True, exclude={"owner"} if each.event.topic == OPENED else None
                ),
            )
            for each in events
        ]
        for stream, events in reversed(read.items())
    }
    return gzip.compress(_File(format=f"moot-hearing/{VERSION}", streams=streams).model_dump_json().encode(), mtime=0)


def _impersonal(event: e.Event) -> e.Event:
    """Each event keeps its place, since pointers count them."""
    match event:
        case e.HearingOpened():
            setup = event.setup.model_copy(update={"notes": ""})
            return event.model_copy(update={"case": without_personal(event.case), "setup": setup})
        case e.NoteMade():
            return event.model_copy(update={"text": WITHHELD})
        case e.AdviceGiven():
            return event.model_copy(update={"question": WITHHELD, "text": WITHHELD, "citations": ()})
    return event


def import_hearing(store: EventStore, data: bytes, owner: str = e.LOCAL) -> str:
    """Returns the new hearing's id. Raises `Refusal`, having written nothing, for a damaged or newer file."""
    content = _unpacked(data)
    scratch = EventStore()
    try:
        file = _File.model_validate(content)
        ids = {stream: new_id() for stream in file.streams}
        events = _renamed(file, ids, owner)
        scratch.append(events)
        _rehearse(Archive(scratch), *ids.values())
    except NewerFormatError as error:
        raise Refusal("newer-file.event", said=error.message) from None
    except Exception as error:
        raise _damaged("events") from error
    finally:
        scratch.close()
    store.append(events)
    return next(iter(ids.values()))


def _damaged(why: str) -> Refusal:
    return Refusal("damaged-file", why=message(f"damage.{why}"))


def _unpacked(data: bytes) -> Any:
    if data.startswith(b"\x1f\x8b"):
        try:
            unpacker = zlib.decompressobj(wbits=31)
            data = unpacker.decompress(data, MAX_UNPACKED)
        except zlib.error:
            raise _damaged("checksum") from None
        if not unpacker.eof:
            raise _damaged("cut" if len(data) < MAX_UNPACKED else "size")
    try:
        content = json.loads(data)
        version = re.fullmatch(r"moot-hearing/(\d{1,9})", content["format"])
    except (ValueError, KeyError, TypeError, RecursionError):
        version = None
    if version is None:
        raise _damaged("other")
    if int(version[1]) > VERSION:
        raise Refusal("newer-file.file", version=version[1])
    return content


def _renamed(file: _File, ids: dict[str, str], owner: str) -> list[Stored]:
    stored: list[Stored] = []
    lengths: dict[str, int] = {}
    upcast = Upcaster(lambda: next(iter(file.streams.values()))[0].data)
    for stream, events in file.streams.items():
        lengths[stream] = 0
        for each in events:
            event = event_from(each.topic, each.data, upcast)
            # A pointer may only reach back, which also rules out a loop.
            if isinstance(event, e.ContinuedFrom) and not 0 <= event.version <= lengths[event.stream]:
                raise ValueError("a pointer reaches forward")
            references = {name: getattr(event, name, None) for name in ("stream", "hearing", "parent", "branch")}
            event = event.model_copy(update={name: ids[old] for name, old in references.items() if old})
            if isinstance(event, e.HearingOpened):
                event = event.model_copy(update={"owner": owner})
            elif type(event).__module__ != e.__name__ or isinstance(event, e.HearingErased):
                raise ValueError("an event is no part of a hearing")
            lengths[stream] += 1
            stored.append(Stored(ids[stream], lengths[stream], each.at, event, each.informed))
    return stored


def _rehearse(archive: Archive, hearing: str, first: str, *others: str) -> None:
    docket = archive.docket(hearing)
    case, procedure = docket.matter.case, docket.matter.procedure
    parse_procedure("procedure", procedure.model_dump_json())
    parse_case("case", case.model_dump_json(), lambda _: procedure)
    check_setup(case, procedure, docket.matter.setup)
    for review in docket.reviews.values():
        Report.model_validate(review.report)
    for branch in map(archive.branch, (first, *others)):
        turns = branch.state.record.turns
        if branch.opened.hearing != hearing or [turn.index for turn in turns] != list(range(len(turns))):
            raise ValueError("a branch is not whole")
        branch_state(branch, None)
        desk(counsel_view(branch.state))
