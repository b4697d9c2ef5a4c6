"""The language that a question is in."""

import re

ADDRESS = re.compile(r"https?://[^\s<>\"“”，。；？！）、]*[^\s<>\"“”，。；？！）、.,;:?!]")
_HAN, _WORD = re.compile("[\u3400-\u9fff]"), re.compile("[A-Za-z]{2,}")


def in_chinese(text: str) -> bool:
    prose = ADDRESS.sub("", re.sub('《[^《》]*》|["“][^"“”]*["”]', "", text)) or text
    return len(_HAN.findall(prose)) > len(_WORD.findall(prose)) * 0.75 or not (_WORD.search(prose) or text.isascii())
