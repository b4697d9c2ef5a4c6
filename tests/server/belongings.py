"""One of everything that a user can own, made through the API."""

import asyncio
from dataclasses import dataclass

from tests.casework.papers import COMPLAINT

CANARY = "zq-canary-9042"


@dataclass
class Belongings:
    hearing: str
    ids: dict[str, dict[str, str]]
    """Path parameters, by the section of the API that takes them."""
    pages: list[str]
    """Addresses that show what is stored."""


async def got(request):
    response = await request
    assert response.is_success, response.text
    return response.json()


async def belongings(api):
    first = await api.delegate(await api.open("ferry-office", "appellant", notes=CANARY), 2)
    first = await api.do(await api.do(first, "advice", text="What now?"), "rollback", keep=2)
    first = await api.do(first, "turns", text="He was in custody. See 18 U.S.C. § 641.")
    fork = await api.do(first, "fork", keep=len(first["turns"]), name=f"另一种打法 {CANARY}")
    first = await api.do(first, "end")
    await api.services.reviews.read(await api.services.court.branch(first["id"]))
    share = await got(api.post(f"/api/branches/{first['id']}/shares", json={"label": CANARY}))

    case = f"/api/own-cases/{(case_id := (await got(api.post('/api/own-cases')))['id'])}"
    pleading = COMPLAINT.replace("HARBOR GLASS LLC", f"{CANARY} LLC").encode()
    upload = {"files": {"files": ("complaint.txt", pleading)}, "data": {"visibility": "public"}}
    (paper,) = (await got(api.post(f"{case}/files", **upload)))["files"]
    await got(api.put(f"{case}/form", json=(await got(api.get(f"{case}/suggestions")))["form"]))

    talk = f"/api/consultations/{(talk_id := (await got(api.post('/api/consultations', json={})))['id'])}"
    (note,) = (await got(api.post(f"{talk}/files", files={"file": ("note.txt", CANARY.encode())})))["files"]
    await got(
        api.post(f"{talk}/questions", json={"text": f"Our client is {CANARY}. What is fair use?", "mode": "plan"})
    )
    while (await got(api.get(talk)))["status"] == "working":  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    memory = (await got(api.get(f"{talk}/memories")))[0]
    ids = {
        "branches": {"id": first["id"], "token": share["token"]},
        "hearings": {"id": first["hearing"]},
        "cases": {"id": case_id},
        "own-cases": {"id": case_id, "file": paper["id"]},
        "consultations": {"id": talk_id, "file": note["id"], "memory": memory["id"], "exchange": "0", "index": "0"},
    }
    pages = [f"/api/branches/{first['id']}{part}" for part in ("", "/review", "/shares")]
    pages += [
        f"/api/branches/{fork['id']}",
        "/api/hearings",
        f"{case}/case",
        f"{case}/form",
        f"{case}/files/{paper['id']}",
        talk,
    ]
    return Belongings(first["hearing"], ids, pages)
