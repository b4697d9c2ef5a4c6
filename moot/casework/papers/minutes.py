"""The evidence that is offered, and the witnesses who are heard, in the minutes of a PRC hearing."""

import re
from collections.abc import Iterator

from moot.casework.papers.bundle import Bundle
from moot.casework.papers.cast import Cast
from moot.casework.papers.names import person
from moot.casework.papers.paragraphs import HAN, Paragraph
from moot.casework.papers.splitting import Paper, is_minutes
from moot.casework.papers.witness_lists import Named, called_by

_BENCH = re.compile("审.{0,6}|书记?员?|[问答？]|均.{0,2}")
_WITNESS = re.compile(f"(?:证人|鉴定人)(?:（?([{HAN}]{{2,3}})）?)?|证")
_SUMMONED = re.compile(f"(?:传|请|通知)([^，。]*?(?:证人|鉴定人))([{HAN}]{{2,3}}?)[到出入]庭")


def turns(cast: Cast, paper: Paper) -> Iterator[tuple[str, Paragraph]]:
    """Each paragraph that a party speaks, without its label, after that party."""
    party = ""
    for each in paper.body:
        label, rest = each.labelled
        if label and (_BENCH.fullmatch(label) or _WITNESS.fullmatch(label)):
            party = ""
        elif rest and (speaker := _speaker(cast, label)):
            party = speaker
            yield party, each.saying(rest)
        elif party:
            yield party, each


def _speaker(cast: Cast, label: str) -> str:
    name = re.sub("(?<=..)的?(?:委托)?(?:诉讼)?代(?:理人)?$", "", label)
    return "" if re.match("证[据明]", label) else cast.meant(name)


def heard_in(bundle: Bundle, paper: Paper) -> Iterator[Named]:
    """A witness's answers, each as a paragraph of their statement."""
    name = party = ""
    for each in paper.body if is_minutes(paper) else ():
        label, rest = each.labelled
        if (summoned := _SUMMONED.search(each.text)) and person(summoned[2]):
            name, party = summoned[2], called_by(bundle.cast, [each.saying(summoned[1])])
            yield Named(each, name, party=party)
        elif rest and (speaking := _WITNESS.fullmatch(label)):
            if (named := person(speaking[1] or "")) not in ("", name):
                name, party = named, ""
            yield from [Named(each, name, party=party, statement=[rest])] if name else []
