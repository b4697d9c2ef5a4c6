"""The names of instruments: what makes two titles the same, and what lawyers call them for short."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache

from moot_base.text.numerals import to_chinese

DOC_NUMBER = re.compile(
    r"(?:法释|法发|法复|法函|法办|高检发?[释研]?字?|国发|国办发|国函|法[（(〔][一-鿿]{1,2}[）)〕][发复函]|[一-鿿]{1,4}[发函]|法)"
    r"\s*[〔\[［【(（]\s*\d{4}\s*[〕\]］】)）]\s*第?\s*\d+\s*号"
    r"|(?:主席|国务院|[一-鿿]{2,12}?(?:部|总局|局|委员会|政府))令\s*(?:\d{4}年)?第\s*[\d一二三四五六七八九十百]+\s*号"
)
BRACKETED = re.compile(r"《((?:[^《》]|《[^《》]{1,80}》){1,160})》")
FORMS = (
    "法典|法|条例|规定|办法|解释|决定|决议|批复|答复|复函|规则|细则|意见|通知|通则|总则|"
    "规程|规范|准则|修正案|纪要|安排|标准|守则|方案|命令"
)
_EDITION = (
    r"(?:\d{4}年?(?:\d+月(?:\d+日)?)?(?:第.次)?(?:修正|修订|修改)?(?:文本|版|本)?|\d{4}-\d\d-\d\d|已?失效|已废止)"
)
_ENDS_AS_A_TITLE = re.compile(rf"(?:{FORMS})(?:[（(][^（()）]{{1,16}}[）)]|[一二三四五六七八九十]{{1,2}}|试行)*$")
_BOILERPLATE = re.compile(
    "最高人民法院|最高人民检察院|最高法院?|最高院|两高|关于|人民法院|审理|办理|(?:具体)?[适应]用法律|适用|若干|问题|有关|"
    "(?:纠纷|刑事)?案件|纠纷|(?<!公)司法解释|解释|规定|试行|的"
)
_ISSUERS = re.compile(
    r"^(?:最高人民法院|最高人民检察院|最高法院?|最高院|最高检|两高|国务院|全国人民代表大会(?:常务委员会)?|全国人大常委会)+"
)

# Contractions that no rule can undo. They are expanded wherever they begin a name, so 民诉法解释 needs no entry.
CONTRACTIONS = {
    "民诉法": "民事诉讼法",
    "民诉解释": "民事诉讼法解释",
    "民诉证据规定": "民事诉讼证据规定",
    "民事证据规定": "民事诉讼证据规定",
    "证据规定": "民事诉讼证据规定",
    "刑诉法": "刑事诉讼法",
    "刑诉解释": "刑事诉讼法解释",
    "行诉法": "行政诉讼法",
    "行诉解释": "行政诉讼法解释",
    "消保法": "消费者权益保护法",
    "消法": "消费者权益保护法",
    "道交法": "道路交通安全法",
    "食安法": "食品安全法",
    "个保法": "个人信息保护法",
    "未保法": "未成年人保护法",
    "环保法": "环境保护法",
    "社保法": "社会保险法",
    "个税法": "个人所得税法",
    "电商法": "电子商务法",
    "破产法": "企业破产法",
    "反家暴法": "反家庭暴力法",
    "招投标法": "招标投标法",
    "税收征管法": "税收征收管理法",
    "劳动仲裁法": "劳动争议调解仲裁法",
    "建工解释": "建设工程施工合同解释",
    "建工司法解释": "建设工程施工合同解释",
}
_CONTRACTION = re.compile("|".join(sorted(CONTRACTIONS, key=len, reverse=True)))


class Kind(StrEnum):
    CONSTITUTION = "宪法"
    LAW = "法律"
    REGULATION = "行政法规"
    SUPERVISION = "监察法规"
    INTERPRETATION = "司法解释"
    MINISTERIAL = "部门规章"
    LOCAL = "地方性法规"
    OTHER = "其他"


@lru_cache(maxsize=1 << 14)
def title_key(title: str) -> str:
    """The same for every version of an instrument, however its title is punctuated."""
    plain = re.sub(r"\s|中华人民共和国", "", unicodedata.normalize("NFKC", title))
    # The year is the name of a constitutional amendment, and only the edition of anything else.
    plain = re.sub(rf"(?<!修正案)\({_EDITION}\)$", "", plain)
    plain = re.sub(r"(?<=解释|规定|正案)\(?(\d{1,2})\)?$", lambda match: to_chinese(int(match[1])), plain)
    return re.sub(r"[\W_]", "", plain)


def without_issuer(key: str) -> str:
    return _ISSUERS.sub("", key)


def expanded(key: str) -> str:
    match = _CONTRACTION.match(key)
    return CONTRACTIONS[match[0]] + key[match.end() :] if match else key


def essence(key: str) -> str:
    """What is left of a judicial interpretation's name without its formulas: 民间借贷, 合同法二."""
    return _BOILERPLATE.sub("", key)


def looks_like_a_title(name: str) -> bool:
    return bool(_ENDS_AS_A_TITLE.search(name))


def amends_or_repeals(title: str) -> bool:
    return bool(re.search(r"(?:(?:修改|废止).*(?:决定|目录|通知)|修正案)(?:[（(].{1,6}[）)])?$", title))


def doc_number_key(number: str) -> str:
    return re.sub(r"[\W第]", "", unicodedata.normalize("NFKC", number))


def bracketed(title: str) -> str:
    """A title as it is cited: marks inside it become single ones."""
    return "《" + title.replace("《", "〈").replace("》", "〉") + "》"


def kind_of(title: str, issuer: str) -> Kind:
    if title_key(title).startswith("宪法"):
        return Kind.CONSTITUTION
    if re.match(r"最高人民|人民法院|人民检察院", title) or issuer.startswith("最高人民"):
        return Kind.INTERPRETATION
    if issuer.startswith("全国人民代表大会"):
        return Kind.LAW
    if re.match(r"[一-鿿]{2,7}?(?:省|市|自治区|自治州|自治县|经济特区)(?<![城都]市)(?!场)", issuer or title):
        return Kind.LOCAL
    if issuer:
        return {"国务院": Kind.REGULATION, "国家监察委员会": Kind.SUPERVISION}.get(issuer, Kind.MINISTERIAL)
    return Kind.LAW if re.fullmatch(r"中华人民共和国.*(?<!办)法典?", title) else Kind.OTHER
