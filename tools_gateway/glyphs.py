"""PDFs, and text copied from them, name some glyphs by a look-alike: a radical in place of the character."""

import re
import unicodedata

_LOOK_ALIKE = re.compile("[\u2e80-\u2fd5\uf900-\ufad9]")
# Unicode gives the supplementary radicals no equivalent, and gives the door a traditional one.
_RADICALS = str.maketrans(
    "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻥⻦⻨⻩⻬⻮⻰⻳⺟⻣⻤⻁⻧⼾",
    "民西见角贝车长门青韦页风飞食马鱼鸟麦黄齐齿龙龟母骨鬼虎卤户",
)


def as_characters(text: str) -> str:
    """One character for one, so that offsets stay as they are."""
    return _LOOK_ALIKE.sub(lambda found: unicodedata.normalize("NFKC", found[0].translate(_RADICALS)), text)
