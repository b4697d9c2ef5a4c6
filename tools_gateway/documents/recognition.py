"""Reads the words in a picture, in English or Chinese, with the models that come inside RapidOCR."""

import re
import threading
from functools import cache
from typing import Any

from PIL.Image import Image

from tools_gateway.documents.rows import Word
from tools_gateway.documents.sheets import Sheet

LONGEST_SIDE = 1800
"""In pixels. A page is read no better above this."""
_PAGE_HEIGHT, _SURE = 792, 0.75
_ONE_AT_A_TIME = threading.Lock()


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR  # noqa: PLC0415

    return RapidOCR(params={"Global.log_level": "critical"})


def recognised(picture: Image) -> Sheet:
    """What the models are unsure of is left out."""
    picture = picture.convert("RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    with _ONE_AT_A_TIME:
        found = _engine()(picture)
    scale = _PAGE_HEIGHT / max(picture.size)
    read = zip(found.boxes, found.txts, found.scores, strict=True) if found.txts else ()
    boxes = [(box * scale, text.strip()) for box, text, score in read if score >= _SURE and text.strip()]
    # A page lies askew on the glass. Its long lines tell by how much.
    slopes = sorted((b[1][1] - b[0][1]) / (b[1][0] - b[0][0]) for b, _ in boxes if b[1][0] - b[0][0] > 150)
    slope = slopes[len(slopes) // 2] if slopes else 0
    words = [
        Word(
            re.sub(r"(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff\d])|(?<=\d) (?=[\u3400-\u9fff])", "", text),
            float(box[0][0]),
            float(box[2][0]),
            float(box[3][1] - slope * box[3][0]),
            max(float(box[3][1] - box[0][1]), 1),
        )
        for box, text in boxes
    ]
    return Sheet(words, picture.width * scale, picture.height * scale)
