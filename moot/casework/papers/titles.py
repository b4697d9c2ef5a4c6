"""Tells from a title what kind of paper, or part of a paper, it opens."""

import re
from typing import Literal

from moot.casework.papers.names import HONORIFIC, person
from moot.casework.papers.paragraphs import HAN, Paragraph, is_chinese

Kind = Literal[
    "complaint",
    "answer",
    "counterclaim",
    "reply",
    "indictment",
    "appeal",
    "decision",
    "argument",
    "statement",
    "exhibit",
    "exhibits",
    "witnesses",
    "stipulations",
    "instructions",
    "law",
    "summary",
    "rules",
    "unheard",
    "other",
]
PLEADINGS: tuple[Kind, ...] = ("complaint", "answer", "counterclaim", "reply", "indictment", "appeal")
LISTS: tuple[Kind, ...] = ("exhibits", "witnesses", "stipulations")

ROLE = (
    r"(?:plaintiff|defendant|defen[sc]e|prosecution|government|state|people|commonwealth|petitioner|respondent"
    r"|appell(?:ant|ee))"
)
_WHOSE = rf"(?:(?:the )?(?:third.party )?{ROLE}s?['’]?s? (?:[\w.,&' -]{{1,60}}?['’]s? )?|[\w.,& -]{{1,60}}?['’]s? )?"
_VERSION = (
    r"(?:(?:first|second|third|amended|verified|original|civil|criminal|class action|joint|proposed|final|trial|felony"
    r"|misdemeanor|superseding|grand jury|small claims|pre-?trial|agreed|selected|combined|and|summons|rule \S+"
    r"|expert|lay),? )*"
)
_OF_WHOM = r"(?:\s*(?:\b(?:of|for|to|by|and|with|against|in|on|at|under)\b|[,;:(&—–-]).*)?"
_WHOSE_ZH = rf"[{HAN}（）()·\dA-Za-z]{{0,34}}?"
_AFTER_ZH = r"(?:\s*[（(][^）)]{0,40}[）)]|\s*[\d一二三]|\s*[—–-]+.{0,30})?"
NUMBER = r"(?:[A-Z]{1,2}-?\d{1,3}[A-Za-z]?|\d{1,3}(?:-?[A-Z]\b|[-–]\d{1,3})?|[A-Z]{1,2}(?![\w'’]))"
EXHIBIT = re.compile(
    rf"(?P<label>(?:(?i:{ROLE}s?['’]?s?|joint|trial|gov['’]?t?\.?|(?:pl|pltf|def)s?\.?(?:['’]s?)?) )?"
    r"(?:(?i:exhibit(?![a-z])|exhibits(?= \d+[-–]\d)|exh?\.|exh?(?= ?\d)"
    r"|attachment(?= (?:[A-Z]|\d+)\b)) ?(?i:no\. ?|#)?"
    rf"[\"“]?(?P<number>{NUMBER})[\"”]?"
    rf"|(?P<coded>(?:[PDGJST]X|[PDGJS])[- ]?\d{{1,3}}|[PDGJ]X[- ][A-Z])(?= ?[:.|—–-]| [A-Z]))"
    r"|(?P<whose>(?:反诉|本诉)?(?:[原被]告[人方一二三]?|第三人|被?上诉人|控方|辩方|公诉机关))?(?:新?证据|附件)\s*"
    r"(?P<han>\d{1,3}(?:-\d{1,2})?|[一二三四五六七八九十]{1,3}(?![览致并般])))"
)
_STATEMENT = re.compile(
    rf"(?i){_WHOSE}(?:(?:sworn|witness|expert|supplemental|written|voluntary|videotaped|oral|recorded|direct|trial"
    r"|excerpts? (?:from|of)(?: the)?|transcript of(?: the)?) )*"
    r"(?P<form>examination before trial|affidavit|declaration|statement|deposition|testimony"
    r"|affirmation|certification|interview|report)"
    r"(?: (?:transcript|excerpts?|form))?"
    r"(?: (?:no\. ?|#)?\d{1,2})?(?:(?: of| by| from| with|\s*[:—–-])\s*(?P<name>.+))?"
)
_NAMED_FIRST = re.compile(
    r"(?i)(?P<name>[^—–:(]{4,50}?)(?:['’]s|\s*[—–:,(-]+)? ?(?:(?:witness|sworn) )?"
    r"(?:affidavit|declaration|statement|deposition)(?: (?:summary|excerpts?|transcript))?(?:\)| \(.*\))?"
)
_CALLED = re.compile(
    rf"(?i)(?:{ROLE}['’]?s?['’]? )?witness(?: for the \w+)?"
    r"(?: (?:no\. ?|#)?(?:\d\d?|one|two|three|four))?(?: for the \w+)?\s*[:.—–-]\s*(?P<name>.+)"
)
_STATEMENT_ZH = re.compile(
    r"(?:(?:[原被]告(?!人)|控|辩)方?(?:申请的?)?)?(?:证人|被害人|被告人|鉴定人|当事人|[原被]告)?"
    rf"(?P<name>[{HAN}·\d]{{2,4}}?)?的?(?:书面|证人|出庭|当庭|调查)*"
    r"(?:证言|证词|陈述书?|[询讯]问笔录|调查笔录|谈话笔录|供述[和与及]辩解|供述)(?:笔录|摘要|节选)?[一二三四\d]?"
    r"(?:\s*[（(:：—–-]+\s*(?P<after>.{1,40}))?"
)
_KINDS: tuple[tuple[Kind, str], ...] = (
    (
        "rules",
        r"(?:\w+ ){0,3}(?:rules of (?:the )?(?:competition|evidence|procedure)|(?:competition|tournament) rules)"
        r"|special instructions|(?:比赛|竞赛|评分)(?:规则|须知|标准|要求)",
    ),
    (
        "unheard",
        rf"{_WHOSE}(?:(?:demand|request) for arbitration|notice of arbitration|voluntary petition"
        r"|petition for (?:a )?(?:writ of habeas corpus|probate|dissolution of marriage|letters)"
        rf"|memorial (?:for|of) the){_OF_WHOM}.*",
    ),
    (
        "unheard",
        rf"{_WHOSE_ZH}(?:(?:仲裁|执行|再审|复议|破产|清算|重整|支付令|国家赔偿|公示催告)申请书"
        rf"|(?:刑事|行政)(?:上诉状|抗诉书|申诉书)){_AFTER_ZH}",
    ),
    (
        "reply",
        rf"{_WHOSE}{_VERSION}(?:reply|answer) to (?:\S+ ){{0,4}}(?:counter-?claims?|cross-?claims?).*"
        rf"|{_WHOSE_ZH}反诉答辩[状书]{_AFTER_ZH}",
    ),
    (
        "answer",
        rf"{_WHOSE}{_VERSION}answer(?: (?:of|to|and|with|by)\b.*|[,;&(].*| &.*)?"
        rf"|{_WHOSE_ZH}(?:答辩[状书]?(?:暨|及|与|并)反诉状|答辩[状书]){_AFTER_ZH}"
        rf"|(?:被告|第三人|被上诉人){_WHOSE_ZH}(?:答辩(?:意见|要点)?|陈述意见|参加诉讼意见)书?"
        rf"|第三人{_WHOSE_ZH}(?:陈述|意见|述称)[书状]?"
        rf"|{_WHOSE_ZH}辩护(?:词|意见书?){_AFTER_ZH}",
    ),
    (
        "counterclaim",
        rf"{_WHOSE}{_VERSION}(?:counter-?claims?|cross-?claims?|(?:cross|third.party|counter)[ -]"
        rf"(?:complaint|petition)){_OF_WHOM}|{_WHOSE_ZH}反诉[状书]{_AFTER_ZH}",
    ),
    (
        "indictment",
        rf"{_VERSION}(?:(?:bill of )?indictment{_OF_WHOM}|information|(?:criminal|felony|misdemeanor) complaint.*"
        rf"|charging document)|{_WHOSE_ZH}(?<!民事)(?<!行政)(?:起诉书|自诉状){_AFTER_ZH}。?",
    ),
    (
        "complaint",
        rf"{_WHOSE}{_VERSION}(?:complaint|petition(?! for (?:a )?writ)|statement of claim"
        rf"|claim and order){_OF_WHOM}|{_WHOSE_ZH}(?:起诉[状书]|(?<![上反自申])诉状){_AFTER_ZH}。?",
    ),
    (
        "appeal",
        rf"notice of appeal|{_WHOSE}(?:opening )?brief (?:of|for) (?:the )?(?:\w+.)?(?:appellant|petitioner).*"
        r"|(?:appellant|petitioner)s?['’]s? (?:opening )?brief|petition for (?:a )?writ of certiorari.*"
        rf"|{_WHOSE_ZH}上诉[状书]{_AFTER_ZH}",
    ),
    (
        "decision",
        r"(?:memorandum )?opinion(?: and order| of the court| below)?"
        rf"|{_WHOSE_ZH}(?:判决书|裁定书|裁决书){_AFTER_ZH}|一审判决{_AFTER_ZH}",
    ),
    (
        "argument",
        rf"{_WHOSE}{_VERSION}(?:brief|memorandum (?:of law|in)|motion (?:to|for|in))\b.*"
        rf"|{_WHOSE_ZH}(?:代理词|代理意见|公诉意见书?|质证意见|量刑建议书){_AFTER_ZH}",
    ),
    (
        "stipulations",
        rf"(?:the )?(?:parties['’] )?{_VERSION}(?:(?:factual |evidentiary )?stipulations?{_OF_WHOM}"
        r"|(?:statement of )?(?:(?:stipulated|agreed(?:[ -]upon)?|undisputed|uncontested|admitted|uncontroverted"
        rf"|material|and|or) )+(?:statement of )?(?:facts?|matters){_OF_WHOM}|agreed statement(?: of facts)?"
        r"|facts (?:not in dispute|(?:that are )?(?:agreed|admitted|stipulated).*)"
        r"|what (?:both sides|the parties) agree.*|(?:facts|matters) (?:deemed )?(?:admitted|agreed|established).*)",
    ),
    (
        "stipulations",
        rf"{_WHOSE_ZH}(?:(?:无|没有|不存在|不)(?:争议|异议)的?|(?:双方|各方|共同|一致)(?:当事人)?均?"
        rf"(?:确认|认可)的?)(?:案件|基本)?(?:事实|事项)(?:清单|确认书|如下)?{_AFTER_ZH}",
    ),
    (
        "witnesses",
        rf"{_WHOSE}{_VERSION}(?:(?:list|disclosure|designation|notice|identification) of "
        r"(?:(?:expert|trial|fact|alibi|discovery and) )?|available )?witness"
        r"(?:es|(?<=expert witness)$| designations?| lists?| disclosures?| statements| affidavits| roster"
        rf"|(?:es)? and exhibits?(?: lists?)?){_OF_WHOM}"
        rf"|(?:affidavits|declarations)(?: (?:for|of) the {ROLE})?"
        rf"|{_WHOSE_ZH}(?:证人(?:名单|名册|列表)|出庭(?:作证)?(?:的)?申请书|出庭证人|出庭人员名单"
        rf"|申请证人出庭(?:作证)?书?){_AFTER_ZH}|(?:[原被]告|控|辩|双)?方?证人",
    ),
    (
        "exhibits",
        rf"{_WHOSE}{_VERSION}(?:(?:list|index|table|schedule|notice) of {_WHOSE}|available |physical )?"
        rf"(?:exhibits|attachments$|exhibit (?:lists?|index)|evidence(?: list)?$|exhibit and witness lists?){_OF_WHOM}",
    ),
    (
        "exhibits",
        rf"{_WHOSE_ZH}(?:证据(?:材料)?(?:目录|清单|列表|一览表?)(?:[及和与].{{2,8}})?|举证(?:清单|目录|提纲)"
        rf"|(?:提交|提供|出示|举示)的?(?:主要)?证据(?:材料)?(?:如下)?){_AFTER_ZH}"
        r"|(?:附[:：]?)?(?:[原被]告[人方]?|第三人|[控辩双我对]方|公诉机关|主要|在案|本案|现有|相关)?的?"
        r"(?:证据(?:材料|情况|[和及与]证据来源.*|[和及与]证人(?:名单)?)?|举证)",
    ),
    (
        "instructions",
        rf"{_WHOSE}{_VERSION}(?:jury (?:instructions?|charge)|instructions (?:to|for) the jury"
        rf"|charge (?:to the jury|of the court)|(?:special )?verdict form|instruction (?:no\.? ?)?\d+){_OF_WHOM}",
    ),
    (
        "law",
        r"(?:(?:applicable|relevant|governing|selected|pertinent|controlling|available) )+(?:\w+ )?"
        r"(?:law|statutes?|authorit(?:y|ies)|provisions).*|statutes?(?: and case law)?|case law|the law"
        r"|legal (?:standards?|authorities)|(?:相关|参考)(?:法律|法条|法规).{0,6}",
    ),
    (
        "summary",
        r"(?:case |factual )(?:summary|overview|background|synopsis)|(?:summary|statement) of (?:the )?"
        r"(?:case|facts)|fact (?:pattern|situation)|synopsis|(?:\S+['’]s? |joint |final |proposed |amended )*"
        r"(?:pre-?trial|trial management|case management)(?: conference)? "
        r"(?:order|statement|stipulation|memorandum|report)|.{0,16}(?:案情(?:简介|简述|概要|介绍|摘要)?"
        rf"|案件(?:概要|简述|简介|背景|事实))|(?:{_WHOSE_ZH}(?:庭前会议|证据交换|庭审|开庭|法庭审理))(?:笔录|记录|纪要|报告){_AFTER_ZH}",
    ),
)
_PATTERNS = [(kind, re.compile(pattern, re.IGNORECASE)) for kind, pattern in _KINDS]
_SUMMARY = dict(_PATTERNS)["summary"]


def kind_of(paragraph: Paragraph) -> Kind | None:
    """The kind of what it is the title of."""
    text = re.sub("^附件?：(?=.)", "", paragraph.text.rstrip(":： "))
    if opens_exhibit(paragraph):
        return "exhibit"
    if len(cells := paragraph.cells) == 2 and re.search(r"(?i)no\.? ?:? ?[\w:-]*\d|\d号", cells[1]):
        return kind_of(paragraph.saying(cells[0]))
    if len(text) > 140 or "|" in text:
        return None
    titled = paragraph.is_heading or (is_chinese(text) and len(text) < 45 and not re.search("[，；：]|。.", text))
    # A title that is typed like a sentence is known by being nothing else.
    titled = titled or (len(text.split()) <= 5 and text[-1:].isalpha() and not paragraph.mark.startswith(("-", "*")))
    if titled and _SUMMARY.fullmatch(text):
        return "summary"
    if (titled or len(text.split()) <= 12) and (name := deponent(text)) is not None and (name or titled):
        return "statement"
    text = text.rstrip(".") if text.isupper() else text
    return next((kind for kind, pattern in _PATTERNS if pattern.fullmatch(text)), None) if titled else None


def opens_exhibit(paragraph: Paragraph) -> bool:
    """ "Exhibit 3: Map" does, and "Exhibit 3 is a map" does not."""
    if not (found := EXHIBIT.match(paragraph.text)) or len(paragraph.cells) > 2:
        return False
    rest = paragraph.text[found.end() :]
    if found["han"]:
        return bool(re.match(r"\s*(?:[:：.．（(《—|]|、(?!证据|[\d一二三四五六七八九十])|$)|\s+\S", rest))
    return bool(re.match(r"\s*(?:[:.|—–(-]|$)|,? [A-Z\"“]", rest))


def deponent(title: str) -> str | None:
    """Whose statement this is the title of: empty if it does not say, and None if it is no such title."""
    if is_chinese(title):
        found = _STATEMENT_ZH.fullmatch(re.sub("（[^）]*）(?=的?(?:书面)?(?:证[言词]|陈述))", "", title))
        if not found or re.fullmatch("(?:[原被]告(?:人|方)?|第三人)的?陈述|陈述", title):
            return None
        after = re.sub("^.*(?:证人|被害人|被告人)[:：]?", "", re.split("[，,）)（(]", found["after"] or "")[0])
        return person(found["name"] or "") or person(after)
    found = _STATEMENT.fullmatch(title)
    if found and not found["name"]:
        return (
            ""
            if (found["form"].lower() not in ("certification", "interview", "report") and title.lower() != "statement")
            or title.lower() == "expert report"
            else None
        )
    found = found or _CALLED.fullmatch(title) or _NAMED_FIRST.fullmatch(title)
    if not found:
        return None
    named = re.sub(rf"(?i)^(?:(?:the )?(?:{ROLE}['’]?s?|witness|expert),? )+", "", found["name"])
    named = re.split(
        r"(?i),(?! Jr)| [—–-] |[—–]| \((?!\w+\) )| (?:in (?:support|opposition)|for the|on behalf|taken|re:?) ", named
    )[0]
    return person(named) or (named.title() if re.fullmatch(rf"(?i){HONORIFIC} [\w'’-]+", named) else None)
