"""The consultations that are recorded from a real model, and replayed in the tests.

    python -m tests.consultation.replayed NAME FOLDER

asks one with the configured model, and writes FOLDER/NAME.jsonl and FOLDER/NAME.md.
"""

import asyncio
import datetime
import sys
from pathlib import Path

from moot.bootstrap import open_services
from moot.consultations.events import QuestionAsked
from moot.consultations.exporting import exported
from moot.owners import LOCAL
from moot.settings import Settings

TODAY = datetime.date(2026, 12, 1)
QUESTIONS = {
    "loan": [
        (
            "plan",
            "2019年3月1日，张某借给朋友李某100万元，约定月息3%，借期三年。李某至今未还本付息。"
            "张某于2024年5月6日起诉。利息能支持多少，应分别适用哪个版本的规定？是否超过诉讼时效？",
        ),
        ("direct", "更正一下，借款金额是80万元，不是100万元。截至2020年8月19日的利息是多少？"),
    ],
    "fair-use": [
        (
            "plan",
            "In June 2023 my client released a song that parodies a 1990s hit, copying its opening riff and first "
            "line, and has sold 250,000 copies. The publisher sued on February 5, 2025. Is it fair use, and what could "
            "the publisher recover if it is not?",
        ),
    ],
}


async def consult(services, name):
    service = services.consultations
    state = await service.open(LOCAL)
    for mode, text in QUESTIONS[name]:
        await service.ask(LOCAL, state.id, QuestionAsked(text=text, mode=mode, today=TODAY))
        state = await service.settled(state.id)
    await services.jobs.close()
    return state


if __name__ == "__main__":
    name, folder = sys.argv[1], Path(sys.argv[2])
    (recording := folder / f"{name}.jsonl").unlink(missing_ok=True)
    state = asyncio.run(consult(open_services(Settings(record_replies=recording)), name))
    (folder / f"{name}.md").write_bytes(exported(state, "md").data)
    for exchange in state.exchanges:
        print(name, exchange.status, exchange.stop or exchange.answer.fallback or exchange.answer.brain)
