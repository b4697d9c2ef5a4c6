import asyncio

from moot.bootstrap import open_services
from moot.hearings.relaying import PIECE
from moot.notifier import Speech
from moot.settings import Settings


async def test_a_workers_speech_reaches_another_process_however_long_and_is_taken_back_there(tmp_path, cluster):
    settings = Settings(home=tmp_path, offline=True, database_url=cluster.database())
    worker, server = (open_services(settings, role=role) for role in ("worker", "api"))
    there = server.court.notifier

    def say(text):
        worker.court.notifier.speak("b", Speech("0.1", text))

    async with server.background.running(working=False), asyncio.timeout(60):
        while "b" not in there.speeches:  # Until the server has begun to follow the database.
            say(""), say("借")
            await asyncio.sleep(0.1)
        with there.listening("b") as changed:
            for text in ("借" * (6 * PIECE + 1), "还", ""):
                say(text)
                while (there.speeches["b"].text if "b" in there.speeches else "") != text:
                    changed.clear()
                    await changed.wait()
    assert not there.speeches
