"""The parties of a Chinese case, from its title or its story. Nothing marks where a name ends, so it is inferred."""

import re
from collections import Counter

from moot.casework.reading.paragraphs import HAN

_KINDS = (
    "公司|[局厅厂店]|委员会|政府|办事处|办公室|[大支]队|派出所|中心|医院|学校|大学|学院|幼儿园|银行(?!卡)|机构|集团|超市"
    "|商场|广场|影楼|事务所|合作社|[报版行讯]社|电视台|网站|协会|俱乐部|经营部"
)
_BODY = (
    rf"[{HAN}（）()A-Za-z\d]{{1,30}}?(?:{_KINDS})"
    rf"(?:[）)]?[{HAN}]{{0,6}}?(?:有限(?:责任)?公司|[分支](?:公司|行|局)|管理局|管理委员会|(?<=公司..)店))*"
)
_UNNAMED = rf"[{HAN}](?:某{{1,2}}[甲乙丙\d]?|[甲乙丙])"
_TITLE = re.compile(
    r"(?:[^：:，。]{2,12}[：:] ?)?(?:.*——)?(?P<first>[^，。：诉]{2,60}?)(?:起?诉|申请执行|与(?=[^诉]{4,50}纠纷))"
    r"(?P<rest>(?![讼称请至])[^，。：]{2,90}?(?:纠纷|案))(?:[^，。]{0,12}$|一?案?[，。])"
)
_MENTION = re.compile(
    rf"某(?!某)[{HAN}]{{0,6}}?(?:{_KINDS})|(?![与和向在到的为于了被从入由对及至系给将后某])[{HAN}](?:某{{1,2}}|先生|女士)(?![{HAN}]{{0,4}}公司)"
)
_SUES = "申请(?:劳动)?仲裁|提起.{0,4}(?:诉讼|仲裁)|起诉|诉至|告上|诉请"


def in_a_title(line: str, text: str) -> tuple[str, str] | None:
    """The first named on each side of 甲诉乙合同纠纷案. `text` is the whole paper."""
    found = _TITLE.match(line)
    if not found or re.match(r"原告|被告|上诉人|本院|本案|\d{4}年", found["first"]):
        return None
    first, rest = (re.split("、|等", found[part])[0] for part in ("first", "rest"))
    if named := re.match(_UNNAMED, rest) or re.match(_BODY, rest):
        return first, named[0]
    # A third character belongs to the name if it goes with the first two wherever they are used.
    return first, rest[:3] if text.count(rest[:3]) * 1.5 > text.count(rest[:2]) else rest[:2]


def in_a_story(text: str) -> tuple[str, str] | None:
    """In a digest that hides names: whoever goes to law, and the other who is most spoken of."""
    counts = Counter(_MENTION.findall(text))
    for sentence in re.split("[。\n]", text):
        if (sues := re.search(_SUES, sentence)) and len(counts) > 1:
            clauses = reversed(re.split("[，,；]", sentence[: sues.start()]))
            if first := next(filter(None, map(_MENTION.search, clauses)), None):
                return first[0], next(name for name, _ in counts.most_common() if name != first[0])
    return None
