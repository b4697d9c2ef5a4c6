"""What an exhibit's label tells: its number, and whose it is."""

import re

from moot.casework.papers.bundle import Bundle
from moot.casework.papers.paragraphs import HAN
from moot.casework.papers.prose import counted, uncapitalised
from moot_base.text.sentences import squeezed

OWN_LABEL = re.compile(
    rf"((?:[{HAN}]{{0,3}}证据?|[原被控辩甲乙]|材料)[ -]?(?:\d{{1,3}}(?:-\d\d?)?|[一二三四五六七八九十]{{1,3}}|[A-Z])"
    r"|[A-Z]{1,4}-?\d{1,3}[A-Za-z]?|[A-Z]{2,4}-[A-Z]|(?:Item|Tab|Doc\.?|Document|No\.) ?#?\d{1,3})"
    r"(?:\s*[:：、,，.．|—–]|\s+-|\s(?![a-z]))\s*(?=\S)"
)
"""A label of a list's own devising, before an entry's title."""


def label_in(found: re.Match[str]) -> str:
    return re.sub(
        r"(?i)\bexh?\.\s*",
        "Exhibit ",
        uncapitalised(re.sub('["“”]', "", found["label"])) if not found["coded"] else found["label"],
    ).strip()


def number_in(found: re.Match[str]) -> str:
    return (
        str(counted(found["han"]) or found["han"])
        if found["han"]
        else squeezed(found["number"] or found["coded"]).replace("x", "") or "x"
    )


def side_in(bundle: Bundle, found: re.Match[str]) -> str:
    coded = re.match(r"([PGSD])X?(?:[- ]?\d|-[A-Z])", found["number"] or found["coded"] or "")
    coded = coded or re.match(r"([PGD])(?:l|ov|ef)\S{0,4} Ex", found["label"])
    return bundle.cast.by_role(found["label"]) or (bundle.cast.presumed(first=coded[1] != "D") if coded else "")
