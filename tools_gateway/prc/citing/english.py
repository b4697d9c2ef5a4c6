"""Articles of the main PRC laws as English texts cite them: `Article 585 of the PRC Civil Code`.

The text must say that the law is China's, since California has a Civil Code too.
"""

import re
from collections.abc import Iterator

from moot_base.messages import message
from tools_gateway.prc.catalogue import Catalogue
from tools_gateway.prc.citing.mentions import Law, Mention
from tools_gateway.prc.citing.quotations import Quotation
from tools_gateway.prc.numerals import ArticleNumber

_TITLES = {
    "administrative litigation law": "行政诉讼法",
    "administrative penalty law": "行政处罚法",
    "anti-monopoly law": "反垄断法",
    "anti-unfair competition law": "反不正当竞争法",
    "arbitration law": "仲裁法",
    "civil code": "民法典",
    "civil procedure law": "民事诉讼法",
    "company law": "公司法",
    "contract law": "合同法",
    "copyright law": "著作权法",
    "criminal law": "刑法",
    "criminal procedure law": "刑事诉讼法",
    "cybersecurity law": "网络安全法",
    "data security law": "数据安全法",
    "foreign investment law": "外商投资法",
    "labor contract law": "劳动合同法",
    "labor law": "劳动法",
    "patent law": "专利法",
    "personal information protection law": "个人信息保护法",
    "property law": "物权法",
    "securities law": "证券法",
    "tort liability law": "侵权责任法",
    "trademark law": "商标法",
}
_TITLE = "|".join(title.replace(" ", r"\s+").replace("labor", "labou?r") for title in _TITLES)
_COUNTRY = r"(?:PRC|P\.R\.C\.|(?:People['’]s\s+Republic\s+of\s+)?China)"
_LAW = rf"(?:(?:{_COUNTRY}(?:['’]s)?|Chinese)\s+(?:{_TITLE})|(?:{_TITLE})\s+of\s+(?:the\s+)?{_COUNTRY})"
_ARTICLE = r"(?:Article|Art\.)\s*(\d{1,4})(?![\d-]|,\d{3})(?:\(\w{1,3}\))*"
_CITED = re.compile(rf"\b{_ARTICLE}\s+of\s+(?:the\s+)?{_LAW}\b|\b{_LAW},?\s+{_ARTICLE}", re.I)
_THEN_QUOTES = re.compile(
    r"[^.;“”\"‘]{0,80}?"
    r"(?:[“\"]([^“”\"]{12,3000})[”\"]|\s[‘']((?:[^‘’']|(?<=\w)['’](?=\w)){12,3000})[’'])"
)
_CLOSES = re.compile(r"(?:([”\"])|(?<!s)[’'])[.,]?\s*[(—]?(?:[Ss]ee\s+|under\s+)?$")
_OPENED = {True: re.compile(r"(?s).*[“\"](.{12,})"), False: re.compile(r"(?s).*(?<!\S)[‘'](.{12,})")}
_TRANSLATED = message("quotation-translated")
SIGN = re.compile(r"PRC|P\.R\.C|Chin[ae]")


def english_mentions(text: str, catalogue: Catalogue) -> Iterator[Mention]:
    """Only the article is read: `(2)` may be a paragraph or an item, and a translation cannot be compared."""
    for cited in _CITED.finditer(text) if SIGN.search(text) else ():
        written = " ".join(cited[0].lower().split()).replace("labour", "labor")
        title = "中华人民共和国" + _TITLES[max((each for each in _TITLES if each in written), key=len)]
        yield Mention(*cited.span(), Law(title, catalogue.find(title)), (ArticleNumber(int(cited[1] or cited[2])),))


def english_quotations(text: str, mention: Mention) -> list[Quotation]:
    quoted = [after[1] or after[2]] if (after := _THEN_QUOTES.match(text, mention.end)) else []
    closer = _CLOSES.search(text, max(0, mention.start - 16), mention.start)
    if closer and (before := _OPENED[bool(closer[1])].match(text, max(0, closer.start() - 3000), closer.start())):
        quoted.insert(0, before[1])
    return [Quotation(words, uncomparable="" if re.search("[一-鿿]", words) else _TRANSLATED) for words in quoted]
