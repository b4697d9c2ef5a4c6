"""Extraction plus offline verification, timed against eyecite's extraction alone, at 100 pages and at 1,000.

Usage: python -m bench.us_verifier

Needs a library with ../shared/data/us imported (MOOT_HOME). The text is real opinions, at 3,000 characters a page.
Each figure is the median processor time of three fresh processes, after their imports, so no cache carries over.
"""

import asyncio
import json
import logging
import statistics
import subprocess
import sys
import time

from eyecite import get_citations

from bench.us_opinions import opinions
from moot.cli.calls import open_handle

PAGE = 3000
WARM_UP = "Roe v. Wade, 410 U.S. 113 (2d Cir. 1973); 17 U.S.C. § 107 (fair use)."
TURN = "Your Honor, Rule 403 does not help them. See Terry v. Ohio, 392 U.S. 1, 21 (1968), and 42 U.S.C. § 1983."


def text_of(pages: int) -> str:
    """A thousand pages of the opinions, starting over when they run out; or every tenth ten of those pages."""
    whole = "\n\n".join([text for _, _, text in opinions()] * 2)[: 1000 * PAGE]
    return "\n\n".join(whole[start : start + pages * PAGE // 10] for start in range(0, len(whole), 100 * PAGE))


def measure(who: str, pages: int) -> dict[str, float]:
    text = text_of(pages) if pages else TURN
    if who == "eyecite":
        find = get_citations
        logging.disable(logging.WARNING)
    else:
        handle = open_handle("internal")

        def find(text: str) -> list[object]:
            return asyncio.run(handle.call("verify_citations", {"text": text, "local_only": True})).json()["citations"]

    find(WARM_UP)
    started = time.process_time()
    found = find(text)
    return {"seconds": time.process_time() - started, "citations": len(found), "characters": len(text)}


def median(who: str, pages: int) -> dict[str, float]:
    command = [sys.executable, "-m", "bench.us_verifier", who, str(pages)]
    runs = [json.loads(subprocess.run(command, capture_output=True, check=True).stdout) for _ in range(3)]
    return runs[0] | {"seconds": round(statistics.median(run["seconds"] for run in runs), 3)}


if __name__ == "__main__":
    if len(sys.argv) == 3:
        print(json.dumps(measure(sys.argv[1], int(sys.argv[2]))))
        sys.exit()
    peer, small, large, turn = median("eyecite", 100), median("moot", 100), median("moot", 1000), median("moot", 0)
    report = {"eyecite_100_pages": peer, "moot_100_pages": small, "moot_1000_pages": large, "moot_one_turn": turn}
    report["ratio_to_eyecite"] = round(small["seconds"] / peer["seconds"], 2)
    report["ratio_of_1000_pages_to_100"] = round(large["seconds"] / small["seconds"], 1)
    print(json.dumps(report, indent=1))
