"""Messages about files and cases in Chinese, for a browser that prefers it."""

import re

from court_engine.phrasing import phrasebook


def localised(message: str, accepted: str | None) -> str:
    """`accepted` is the Accept-Language header. A message with no translation is left as it is."""
    book = phrasebook("moot.casework", "messages-zh") if (accepted or "").lower().startswith("zh") else {}
    wording = next((wordings[0] for start, wordings in book.items() if message.startswith(start)), None)
    numbers = re.findall(r"\d+(?:,\d{3})*", message)
    return wording.format(*numbers, all="、".join(numbers)) if wording else message
