"""Which kind of proceeding the papers belong to, and which procedure hears it."""

import re

from moot.casework.papers.appeals import QUESTIONS
from moot.casework.papers.bundle import Bundle, Proceeding
from moot.casework.papers.captioned_parties import best_caption
from moot.casework.papers.captions import STATE
from moot.casework.templates import Template
from moot_base.errors import Refusal

_PROCEDURES: dict[tuple[bool, Proceeding], str] = {
    (False, "civil"): "us-civil-bench",
    (False, "criminal"): "us-criminal-bench",
    (False, "appeal"): "us-appeal",
    (True, "civil"): "prc-civil",
    (True, "criminal"): "prc-criminal",
    (True, "administrative"): "prc-administrative",
    (True, "appeal"): "prc-civil-appeal",
}
"""By whether the papers are in Chinese."""
_JURY = re.compile(
    r"(?i)jury (?:trial )?(?:is )?demand|demand\w* (?:for )?(?:a )?(?:trial by )?jury|jury instructions|verdict form"
    r"|members of the jury|charge to the jury"
)
_WAIVED = re.compile(
    r"(?i)waiv\w+ (?:\w+ ){0,5}jury|jury (?:trial )?(?:is |has been |was )?waived|bench trial|jury demand\w*\W+no\b"
)


def procedure_for(bundle: Bundle) -> str:
    return _PROCEDURES[bundle.chinese, bundle.proceeding]


def with_a_jury(bundle: Bundle, procedure: str) -> str:
    """The jury's form of a U.S. trial, if the papers demand a jury or instruct one, and do not waive it."""
    wanted = _JURY.search(bundle.text) and not _WAIVED.search(bundle.text)
    return procedure.replace("-bench", "-jury") if wanted else procedure


def proceeding_of(bundle: Bundle, template: Template | None = None) -> Proceeding:
    if template:
        return next(kind for (_, kind), procedure in _PROCEDURES.items() if procedure == template.procedure)
    unheard = bundle.of("unheard")
    later = [each for each in unheard if re.search("上诉|抗诉|申诉|再审|habeas", each.title.text, re.IGNORECASE)]
    if later or (unheard and not bundle.of("complaint", "indictment", "appeal")):
        raise Refusal("proceeding-unheard", title=(later or unheard)[0].title.text)
    return _in_china(bundle) if bundle.chinese else _in_america(bundle)


def _in_china(bundle: Bundle) -> Proceeding:
    titles, text = (
        " ".join(each.title.text for each in bundle.of("complaint", "answer", "decision")),
        bundle.text[:6000],
    )
    if bundle.of("appeal"):
        return "appeal"
    if (
        bundle.of("indictment")
        or "刑事判决" in titles
        or (not bundle.of("complaint") and re.search("提起公诉|公诉机关(?!指控）)|被告人", text))
    ):
        return "criminal"
    agency = re.search(r"被告[:：\s]*\w{2,30}(?:局|人民政府|大队|支队|街道办事处)[，。\s]", text) and re.search(
        "撤销|违法|法定职责", text
    )
    agency = agency or re.search(r"诉\w{2,30}(?:局|人民政府|办事处).{0,20}案$", text.partition("\n")[0])
    return "administrative" if "行政" in titles or agency or re.search("行政诉讼|类别: 行政", text) else "civil"


def _in_america(bundle: Bundle) -> Proceeding:
    told = [each for paper in bundle.of("summary", "other", "decision", "argument") for each in paper.paragraphs]
    caption = next(iter(best_caption(bundle)), None)
    heads = " ".join(
        line
        for line in bundle.text[:3000].split("\n")
        if len(line) < 90 and not re.search(r"\b(?:has|held|that)\b", line)
    )
    reviewing = re.search(
        r"(?i)court of appeals|supreme court of the united|certiorari|on appeal from|oral argument", heads
    )
    asked = any(QUESTIONS.fullmatch(each.labelled[0]) for each in told) and not bundle.of(
        "statement", "complaint", "indictment"
    )
    if (
        bundle.of("appeal")
        or asked
        or (caption and "appell" in "".join(caption.roles))
        or (reviewing and not bundle.of("statement", "complaint", "indictment"))
    ):
        return "appeal"
    state = caption and STATE.fullmatch(caption.left[0]) and not re.search(r"(?i)civil action|-cv-", bundle.text[:3000])
    charged = re.search(r"(?i)\b(?:charged with|indicted|reasonable doubt|type: criminal)", bundle.text)
    return (
        "criminal"
        if bundle.of("indictment") or state or (charged and not caption and not bundle.of("complaint"))
        else "civil"
    )
