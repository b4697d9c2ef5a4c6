"""The facts that the parties agree, each in their own words."""

import re
from collections.abc import Iterator
from itertools import takewhile

from moot.casework.draft import DraftFact
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import CLOSING, ORDINAL, entries, enumerated, sentences_in
from moot_base.text.sentences import prose_sentences

_IN_PASSING = re.compile(
    r"(?i)(?:(?:the parties|both sides|both parties) (?:have |further |also |hereby )*agree"
    r"|(?<!not )(?<!never )(?:\b(?:parties|sides|they|we|counsel)|and (?:the )?\w+) (?:have |further |also |hereby )*"
    r"stipulated?) (?:and agreed? |on the record |in open court )?that (.+)"
    r"|it is (?:further |also |hereby )*(?:stipulated|undisputed) (?:and agreed )?that (.+)"
    r"|(?:双方|各方)(?:当事人)?对(?:以下|下列|如下)事实均?"
    r"(?:(?:无|没有|不持)(?:争议|异议)|予以?(?:认可|确认))[:：，](.+)"
    r"|(?:无争议的?事实(?:为|是|有|如下)|[双各]方(?:均|一致|共同)确认)[:：](.+)"
)
DISPUTED = re.compile(
    r"(?i)(?!.*\b(?:not|no)\b)(?:\w+ ){0,3}(?:disputed|contested|in dispute)(?: \w+){0,4}"
    r"|(?:本案|双方)?(?:争议焦点|有争议的.{2,4})"
)
_LEAD_IN = re.compile(r"(?i).*(?:\b(?:the following|as follows)\b|如下|以下|下列).{0,80}$")


def _unrowed(row: Paragraph) -> Paragraph:
    """A table's numbered row as a numbered paragraph."""
    numbered = row.cells and re.fullmatch(r"(?:[A-Z]{1,3}[ -]?)?(\d{1,3})\.?", row.cells[0])
    return Paragraph(max(row.cells[1:], key=len), row.source, f"{numbered[1]}.") if numbered else row


def stipulations(bundle: Bundle) -> Iterator[DraftFact]:
    for paper in bundle.of("stipulations"):
        body = list(map(_unrowed, takewhile(lambda x: not DISPUTED.fullmatch(x.labelled[0]), paper.body)))
        start = next((at for at, each in enumerate(body) if each.mark), 0)
        end = next(
            (
                at
                for at, x in enumerate(body)
                if at > start
                and not x.mark
                and (
                    CLOSING.match(x.text)
                    or re.match(
                        r"_{4}|(?:Counsel|Attorneys?) for|.{2,12}[（(]?(?:签[字名章]|盖章)|[原被]告.{0,8}：.{0,20}$",
                        x.text,
                    )
                )
            ),
            len(body),
        )
        listed = entries(body[:end])
        if not any(each.mark for each in listed):
            listed = [
                x
                for x in listed
                if not x.is_heading
                and len(x.text) > (6 if bundle.chinese else 12)
                and not _LEAD_IN.match(x.text)
                and x.text.endswith((".", "。", "；"))
            ]
            listed = (
                [listed[0].saying(x) for part in listed[0].text.split("；") for x in prose_sentences(part)]
                if len(listed) == 1
                else listed
            )
        for each in listed:
            bundle.used.add(paper)
            yield DraftFact(text=re.sub(rf"(?i)^{ORDINAL}[.:] ", "", each.text), source=each.source)
    for paper in bundle.of("summary", "other", "decision"):
        for each in paper.body:
            if re.search("(?i)stipulat|undisputed|agree |[争异]议|确认|认可", each.text):
                for sentence in [each] if enumerated(each.text)[1] else sentences_in([each]):
                    if found := _IN_PASSING.search(sentence.text):
                        text = next(filter(None, found.groups()))
                        *earlier, last = enumerated(text)[1] or [text]
                        for fact in (*earlier, *prose_sentences(last)[:1]):
                            yield DraftFact(text=fact[0].upper() + fact[1:], source=each.source)
