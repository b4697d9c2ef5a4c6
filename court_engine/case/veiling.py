"""A case without some seats' secrets. What has been brought out in court stays, and Moot prepares afresh from that."""

from collections.abc import Collection, Iterator

from court_engine.case.model import Case, Client, Party
from court_engine.case.removal import Data, unlink
from court_engine.case.writing import case_data


def without_secrets(case: Case, seats: Collection[str], public: Collection[str]) -> Case:
    """`seats` are participants'. `public` has the id of each exhibit, argument, fact and question on the record."""
    data, parties = case_data(case), {name for name in case.party if f"counsel:{name}" in seats}
    for party in (each for each in data["parties"] if each["id"] in parties):
        for field in Client.model_fields.keys() - Party.model_fields.keys():
            party.pop(field, None)
    for exhibit in (each for each in data.get("exhibits", ()) if each["party"] in parties):
        exhibit |= {"purpose": "", "risky": False}
        for defect in exhibit.get("defects", ()):
            defect.pop("response", None)
    gone = set(_secrets(case, parties, seats)).difference(public)
    gone |= {x.impeachment.id for x in case.fact.values() if x.id in gone and x.impeachment}
    gone |= {x.id for x in case.arguments if x.id not in public and not gone.isdisjoint(x.evidence)}
    gone |= {x.id for x in case.questions if x.id not in public and x.after in gone}
    for part in ("exhibits", "arguments", "questions"):
        data[part] = _kept(data, part, gone)
    for witness in data.get("witnesses", ()):
        witness["testimony"] = _kept(witness, "testimony", gone)
        if f"witness:{witness['id']}" in seats and not any(x.startswith(f"{witness['id']}:k") for x in public):
            witness["knows"] = []
    hidden = {x.id for x in case.documents if parties.issuperset(x.seen_by) and set(x.seen_by) != set(case.party)}
    data["documents"] = _kept(data, "documents", hidden)
    unlink(data, gone)
    return Case.model_validate(data)


def _secrets(case: Case, parties: set[str], seats: Collection[str]) -> Iterator[str]:
    yield from (x.id for x in case.exhibits if x.party in parties and not (x.exchanged or x.stipulated))
    yield from (x.id for x in case.arguments if x.party in parties)
    yield from (x.id for x in case.questions if x.to in parties or "judge" in seats)
    # The other side can see what an exhibit needs, so that testimony is no secret.
    needed = {name for x in case.exhibits for name in (*x.foundation, *(n for d in x.defects for n in d.cured_by))}
    for witness in case.witnesses:
        unplanned = f"witness:{witness.id}" in seats
        facts = (x for x in witness.testimony if x.helps in parties or (unplanned and x.helps is None))
        yield from (each.id for each in facts if each.id not in needed)


def _kept(entry: Data, part: str, gone: set[str]) -> list[Data]:
    return [each for each in entry.get(part, ()) if each["id"] not in gone]
