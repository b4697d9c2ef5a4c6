"""Divides a paper into pleadings, exhibits and statements by the words that head them, never by their typography."""

import re
from dataclasses import dataclass, field
from typing import Literal

from moot.casework.reading.paragraphs import ENUMERATOR, NUMERAL, Paragraph
from moot.casework.roles import Role

Kind = Literal[
    "front", "summary", "first", "second", "exhibit", "list", "witness", "facts", "question", "outcome", "task"
]
Part = Literal["head", "relief", "grounds", "aside"]

_WHO = r"(?:(?:the )?(?:plaintiff|defendant|petitioner|respondent|appellant|appellee|government)(?:['’]s|s['’]?)? )"
_HEADINGS: dict[Kind, str] = {
    "second": r".{0,12}答辩(?:状|书)|辩护(?:词|意见书?)|被告人?(?:陈述|辩称|答辩|意见)|被上诉人(?:辩称|答辩)|辩称"
    rf"|{_WHO}?(?:[\w.,'’ ]{{2,40}}['’]s )?(?:first |amended |verified )*answer(?: (?:and|to|of|with)\b.{{0,70}})?"
    r"|brief (?:of|for) (?:the )?(?:appellee|respondent|defendant)s?\b.{0,40}|(?:appellee|respondent|defendant|defense)"
    r"(?:['’]s)? (?:trial |answering )?(?:brief|memorandum|position|case|theory|arguments?|contentions)",
    "first": r".{0,12}(?:起诉状|起诉书|上诉状|仲裁申请书)|诉状|公诉意见书|原告(?:诉称|诉请.*|主张|陈述)"
    r"|(?:原告的?诉讼|申请人的?(?:仲裁)?)请求"
    r"|公诉机关指控|诉称"
    rf"|{_WHO}?(?:first |second |amended |verified |civil |criminal |class action |original )*"
    r"(?:complaint|petition)(?: (?:for|and|with)\b.{0,70})?|(?:superseding )?indictment"
    r"|(?-i:INFORMATION)|statement of claim"
    r"|brief (?:of|for) (?:the )?(?:appellant|petitioner|plaintiff)s?\b.{0,40}"
    r"|(?:appellant|petitioner|plaintiff|government)(?:['’]s)? (?:opening |trial )?(?:brief|position"
    r"|case|arguments?|contentions)",
    "list": r"(?:原告|被告人?)?(?:提交的?)?(?:证据(?:目录|清单|材料|列表)?|证据和证据来源.*)|.{0,14}证据(?:如下|有)"
    rf"|{_WHO}?(?:(?:index|list|table) of exhibits|(?:trial )?exhibits?(?: list| index)|exhibits|evidence)",
    "witness": r".{0,8}(?:证人证言|书面证言)(?:[一二三四五\d]|[：:].{2,8})?|证人.{2,4}的?(?:证言|证词)|证人"
    r"|(?:sworn |witness )?(?:declaration|affidavit|deposition|testimony) of .{3,60}|witness(?:es| \d+)?"
    r"|witness statement(?:(?: of|:) .{3,60})?|statement of (?!the |facts|case|issues?|claim|juris"
    r"|relat|account|work)[\w. ]{5,40}",
    "summary": r".{0,16}(?:案件|案情)(?:概要|简介|摘要|概述)|case (?:summary|overview)|summary",
    "facts": r"(?:基本|简要)案情|案情(?:回顾|介绍|回放)?|案件(?:事实|经过|回顾)|经审理查明|事实"
    r"|(?:agreed |stipulated |undisputed |statement of (?:the )?)?facts"
    r"(?: of the case)?|(?:factual )?background|statement of the case|stipulations?|procedural history",
    "question": r"(?:statement of (?:the )?)?(?:questions?|issues?)(?: presented(?: for review)?| on appeal)"
    r"|questions?",
    "outcome": r"outcome|holding|disposition|本院认为|法院意见|(?:裁判|判决|行政|民事|刑事)(?:结果|理由)\d?"
    r"|(?:处理|审理|仲裁|裁决)结果|裁判要[旨点]|法院(?:裁判|判决|审理)|典型意义|案[例件](?:分析|评析)|适用解析"
    r"|法官(?:解读|说法|点评|提示|后语)|gist|reasoning|result",
    "task": r"task|assignment|任务",
}
_PARTS: dict[Part, str] = {
    "relief": r"(?:诉讼|答辩人?|上诉|仲裁)请求|请求事项|(?:prayer|request|demand)(?: for (?:relief|judgment))?"
    r"|relief (?:sought|requested)",
    "grounds": r"事实[与和及]理由|(?:答辩|辩护)(?:意见|理由|事项)|上诉理由|案[件情]简[述介]|(?:general "
    r"|factual )?allegations"
    r"|introduction|nature of the (?:action|case)|count [\divx]+\b.*|count (?:one|two|three)\b.*"
    r"|(?:summary of (?:the )?)?argument"
    r"|(?:\w+ )?(?:affirmative )?defenses?\b.{0,50}|\w+ (?:cause of action|claim for relief).*|conclusion",
    "aside": r"(?:主要)?法律依据|此致.{0,30}|争议(?:预判|焦点)|基本信息|附|jurisdiction(?: and venue)?|venue"
    r"|(?:the )?parties"
    r"|respectfully submitted,?|jury demand|demand for jury trial|certificate of \w+"
    r"|table of (?:contents|authorities)|a true bill",
}
# How a judgment, or a summary of one, begins each part in running text.
_OPENERS: dict[Kind, str] = {
    "first": r"(?:原告|上诉人)[^，。：]{0,30}?(?:诉称|提出诉讼请求)|(?:公诉机关|[^，。：]{2,20}检察院)指控"
    r"|经依法审查查明",
    "second": r"(?:被告人?|被上诉人|辩护人)[^，。：]{0,30}?(?:辩称|的辩护意见[是为]?)",
    "facts": r"(?:本院|[^，。：]{0,14}法院)?(?:经审理)(?:查明|认定事实如下)|本院(?:查明|认定事实如下)",
    "outcome": r"(?:本院|[^，。：]{0,14}法院|仲裁委员会)(?:生效裁判|经?审理后?)?认为",
}
EXHIBIT = re.compile(
    rf"(?P<who>原告|被告人?|控方|辩方|{_WHO}|joint |defense )?(?:提交的?)?(?:证据"
    r"|(?:trial )?exhibit (?:no\. ?)?|ex\. ?)"
    rf"(?P<number>{NUMERAL}|[a-z](?:-?\d\d?)?(?![a-z]))(?:$|\s*[：:、.，,|—–_-]+\s*|\s+(?=(?-i:[A-Z(]))|(?=[《（]))(?P<rest>.*)",
    re.IGNORECASE,
)
_CAPTION = re.compile(
    r"(?:title: |标题：)?((?<=[:：] ).{1,99}|(?<=：).{1,99}|[^:]{2,70}? vs?\.? [^:]{2,70}"
    r"|[^，。：]{2,20}诉[^，。：讼状]{2,30}案)"
)


@dataclass
class Section:
    kind: Kind
    heading: Paragraph | None = None
    side: Role | None = None
    """Of the pleading that it is, or that it follows."""
    body: list[tuple[Part, Paragraph]] = field(default_factory=list)

    def said(self, *parts: Part) -> list[Paragraph]:
        return [paragraph for part, paragraph in self.body if not parts or part in parts]


def sections(found: list[Paragraph], file_name: str = "") -> list[Section]:
    """A paper with no heading of its own is headed by its file's name."""
    found = [each for paragraph in found for each in _out_of_the_caption(paragraph)]
    divided = _divided(found, Section("front"))
    stem = re.sub(r"^[\d\s._、-]+|\.\w{1,5}$", "", file_name.rpartition("/")[2]).replace("_", " ")
    if found and all(each.kind in ("front", "facts", "list") for each in divided):
        named = found[0].saying(stem)
        kind = "exhibit" if EXHIBIT.fullmatch(stem) else _heading(stem)
        if kind in ("exhibit", "witness"):
            return [Section(kind, named, None, [("grounds", each) for each in found])]
        if kind == "first" or kind == "second":
            return _divided(found, Section(kind, named, kind))
    return divided


def _divided(found: list[Paragraph], current: Section) -> list[Section]:
    divided, part = [current], _first_part(current.kind)
    for paragraph in found:
        text = re.sub("^附[：:]?(?=证据)", "", ENUMERATOR.sub("", paragraph.text))
        if current.kind == "list" and current.body and not _is_item(paragraph.text, current):
            current = next((each for each in reversed(divided) if each.kind == current.side), current)
        label, rest = _labelled(text)
        pleading, kind = current.kind in ("first", "second"), _heading(label)
        if rest and kind in ("witness", "summary") and current.kind not in ("front", "facts", "task"):
            kind = None
        if label.lower() in ("result", "reasoning") and (rest or pleading):
            kind = None
        if (_is_filed(current) and kind in ("facts", "summary") and not re.match("基本案情|经审理|.*概要", label)) or (
            current.kind in ("exhibit", "witness") and kind in ("facts", "summary", "question", "task", "outcome")
        ):
            kind, part, rest = None, "grounds", rest if pleading else text
            if not rest:
                continue
            paragraph = paragraph.saying(rest)
        elif kind is None and not (kind := _opener(text, current)) and (exhibit := EXHIBIT.fullmatch(text)):
            opened = Section("exhibit", paragraph.saying(text), current.side)
            # An entry of a list is one paragraph, after which the pleading goes on.
            if current.kind == "list" or (pleading and re.search("证明|[。；]|[a-z]{3}\\. [A-Z]", exhibit["rest"])):
                divided.append(opened)
            else:
                divided.append(current := opened)
                part = "grounds"
            continue
        elif kind and not _heading(label):
            rest = re.sub(rf"^(?:{_OPENERS[kind]})[，：,:]?", "", text)
        if kind and (kind != current.kind or kind in ("witness", "list") or not rest):
            side: Role | None = "first" if kind == "first" else "second" if kind == "second" else current.side
            resumed = next((each for each in reversed(divided) if each.kind == kind == current.kind == side), None)
            current = resumed or Section(kind, paragraph.saying(label if _heading(label) else ""), side)
            divided += [] if resumed else [current]
            part = "grounds" if rest else _first_part(kind)
        if kind:
            current.body += [(part, paragraph.saying(rest))] if rest else []
            continue
        named = next((name for name, pattern in _PARTS.items() if re.fullmatch(pattern, label, re.IGNORECASE)), None)
        if named and current.kind == "list":
            current = next((each for each in reversed(divided) if each.kind == current.side), current)
        if named and current.kind not in ("exhibit", "witness"):
            part = named
            if named == "aside" or re.match(r"(?i)count|.*(?:defense\b|cause of|claim for)", label):
                current.body.append((part, paragraph))
            elif rest:
                current.body.append((part, paragraph.saying(rest)))
            continue
        part = "relief" if re.match("(?i)wherefore", text) else part
        part = (
            "aside" if re.match(r"(?i)dated?: |/s/|(?:具状|起诉|答辩)人：.{2,20}$", text) and part != "head" else part
        )
        current.body.append((part, paragraph))
    return [each for each in divided if each.heading or each.body]


def _is_item(text: str, listing: Section) -> bool:
    numbered = any(ENUMERATOR.match(each.text) for each in listing.said()[-1:])
    return bool(ENUMERATOR.match(text) or EXHIBIT.match(text) or " | " in text or len(text) < (30 if numbered else 160))


def _out_of_the_caption(paragraph: Paragraph) -> list[Paragraph]:
    """A pleading's title may stand in the caption's right-hand column."""
    left, _, right = paragraph.text.rpartition(" | ")
    titled = left and _heading(right) in ("first", "second") and right.isupper()
    return [paragraph.saying(left), paragraph.saying(right)] if titled else [paragraph]


def _first_part(kind: Kind) -> Part:
    return "head" if kind in ("first", "second", "front", "summary") else "grounds"


def _labelled(text: str) -> tuple[str, str]:
    found = re.match(r"([^：:，。]{1,40})[：:]\s*(.*)", text)
    return (found[1].strip(), found[2]) if found else (text, "")


def _heading(label: str) -> Kind | None:
    label = re.sub(r"[（(][^）)]*[）)]$|^【|】$", "", label.replace("_", " ")).strip()
    if len(label) > 110 or re.search("[，。；]|[a-z]{3}\\.$", label):
        return None
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, label, re.IGNORECASE)), None)


def _is_filed(section: Section) -> bool:
    """A pleading as it was filed, and not a judgment's or a problem's account of one."""
    titled = section.heading and re.search(
        "(?i)[状书词]|complaint|answer|indictment|information|petition|brief", section.heading.text
    )
    return bool(titled) and section.kind in ("first", "second")


def _opener(text: str, current: Section) -> Kind | None:
    """In a pleading of its own, "the plaintiff says" is a recital, and "we find" is the prosecutor's view."""
    found = next((kind for kind, pattern in _OPENERS.items() if re.match(f"(?:{pattern})[，：,:]", text)), None)
    return None if _is_filed(current) or current.kind in ("exhibit", "witness") or found == current.kind else found


def matters(found: list[Paragraph]) -> list[tuple[str, list[Paragraph]]]:
    """The cases in a collection of problems, each under its own title and with its own facts."""
    starts = [(at, title[1]) for at, each in enumerate(found) if (title := _CAPTION.fullmatch(each.text))]
    starts = [(at, title) for at, title in starts if not re.search(r"\d+ [A-Z][\w. ]+ \d+|[a-z]{4}\.$", title)]
    ends = [at for at, _ in starts[1:]] + [len(found)]
    cases = [(title, found[at:end]) for (at, title), end in zip(starts, ends, strict=False)]
    told = all(any(_heading(_labelled(each.text)[0]) == "facts" for each in body) for _, body in cases)
    return cases if told and len({title.casefold() for title, _ in cases}) == len(cases) > 1 else []
