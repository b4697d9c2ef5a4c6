"""The facts that a pleading alleges, apart from its formulas, its prayers and what it says of the proceedings."""

import re
from collections.abc import Sequence

from moot.casework.papers.count_headings import PRAYER
from moot.casework.papers.paragraphs import Paragraph, is_chinese, run_together
from moot.casework.papers.prose import ORDINAL, sentences_in, trimmed

FORMAL = re.compile(
    r"(?i)re-?alleges?|incorporat\w+ (?:by|herein|the|each|all|para)|repeats|jurisdiction|venue|\bis attached"
    r"|^\(?(?:see )?ex(?:hibit|\.)|^(?:all )?(?:in violation of|against the peace|contrary to)"
    r"|为维护|特[诉向提]|诉至|提起[诉公][讼诉]|判如所请|^综上|之规定|^依据|^根据《|仲裁"
)
OF_THE_CASE = re.compile(
    r"(?i)\b(?:plead(?:s|ed)?|pled|arraigned|indicted|must (?:prove|call)|lesser included|with prejudice"
    r"|will (?:\w+ )?(?:rely|call|ask|be (?:submitted|tried))|seeks?|asks? for|requests|demands|prays|plans? to"
    r"|want to \w*sue)\b|^claimed \$"
    r"|^判令|起诉|出庭|本案[系是为属]|是否|请求.{0,6}(?:驳回|判)|应予驳回"
)
"""A sentence about what is asked for, or about how the case is tried, is no fact to be proved."""
_LEADS_IN = re.compile(
    rf"(?i)^(?:{ORDINAL}: |(?:charge )?description: |in the alternative, |by reason of the foregoing, "
    r"|it was (?:further )?(?:a )?part of the \w+ that |[^.]{3,60}? (?:alleges|contends|avers) that "
    r"|[^，]{2,40}一案，|[^，]{2,30}[辩诉]称[，：]|其[一二三四]，)"
)
_TRAILS = re.compile(
    r"(?i),? (?:all )?(?:in violation of|contrary to) .*|, an? (?:class \w+ )?(?:felony|misdemeanor)\b.*"
    r"|(?:,? to (?:his|her|its|their) damage)?,? (?:in an? (?:amount|sum) (?:to be|according)|according to proof).*"
    r"|, (?:annexed|attached) (?:hereto )?as Exhibit \w+"
)
_WHEN_AND_WHERE = re.compile(
    r"^(?:(?:and )?(?:[Oo]n|[Ii]n|[Ff]rom|[Bb]etween|[Aa]t|through) (?=[^,]*(?:\d|County|District|State))"
    r"(?:[^,]|,(?= \d{4}))*,(?! \d)\s)+|^[Oo]n (?:or about )?\w+ \d+, \d{4} (?=\w)"
)
_FIELD = re.compile(r"(?i)(?:[\w ]{3,24}: (?!.*\b(?:I|defendant|plaintiff)\b)|[^，。：]{2,6}：).{0,50}$")


def facts_in(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Each sentence that could be found true or false, as a court would state it."""
    found = []
    for each in sentences_in(_mended(paragraphs)):
        text = trimmed(_TRAILS.sub("", _LEADS_IN.sub("", each.text)))
        whole = len(text) > 4 if is_chinese(text) else len(text.split()) > 2 and not text.isupper()
        set_aside = FORMAL.search(text) or OF_THE_CASE.search(text) or PRAYER.match(text) or _FIELD.match(text)
        if whole and not set_aside and not each.cells:
            found.append(each.saying(_capitalised(text)))
    return found


def deed_charged(sentence: str) -> str:
    """A charge without the time and the place that it opens with."""
    return _capitalised(_WHEN_AND_WHERE.sub("", sentence))


def _mended(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """An indictment sets the names of the accused on a line of their own, in the middle of its sentence."""
    found: list[Paragraph] = []
    for each in paragraphs:
        if found and not each.mark and not is_chinese(each.text) and (_is_open(found[-1]) or each.text[:1].islower()):
            found[-1] = found[-1].saying(run_together([found[-1].text, each.text]))
        else:
            found.append(each.saying(each.text))
    return found


def _is_open(paragraph: Paragraph) -> bool:
    prose = not (paragraph.is_heading or paragraph.labelled[0] or paragraph.cells)
    return prose and not paragraph.text.endswith(tuple('.:;?”"'))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
