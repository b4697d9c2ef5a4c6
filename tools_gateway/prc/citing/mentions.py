"""Finds where a text names an instrument or a provision of one. Nothing is judged here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from operator import attrgetter

from moot_base.text.numerals import to_chinese
from tools_gateway.prc.catalogue import Catalogue, Named
from tools_gateway.prc.numerals import NUMBER, ArticleNumber, to_int
from tools_gateway.prc.titles import BRACKETED, DOC_NUMBER, FORMS, looks_like_a_title, title_key
from tools_gateway.prc.versions import Version

_ARTICLE = re.compile(
    rf"(?:第({NUMBER})((?:[、,，和及至到~～\-—－]第?{NUMBER})*)条|(\d{{1,4}})条|(?<=[》法典])({NUMBER})条(?![件款文例]))"
    rf"(?:之({NUMBER})(?![十百]))?"
)
_PARTS = rf"[（(]?{NUMBER}[）)]?(?:[、和及至]第?[（(]?{NUMBER}[）)]?)*"
_PART = re.compile(rf"(?:[、和及与]|以及|之|的)?(?:第({_PARTS})|([（(]{NUMBER}[）)]|\d{{1,2}}))([款项])")
_TITLE = re.compile(rf"{BRACKETED.pattern}|[〈<«]([一-鿿（）()]{{2,60}})[〉>»]")
_ASIDE = re.compile(r"[（(]((?:[^（()）]|[（(][^（()）]{1,20}[）)]){1,80})[）)]")
_DEFINES = re.compile(r"(?:简称|下称|统称)为?[：:]?[《“\"「]*([^》”\"」，,；]{2,30})")
_YEAR = re.compile(r"(\d{4})年?(?:\d+月(?:\d+日)?)?(?:第.次)?(?:修正|修订|修改|版|文本|$)")
_BOOK = re.compile(
    rf"(?:[·•]?(?:总则|物权|合同|人格权|婚姻家庭|继承|侵权责任)编|第{NUMBER}[编章节]|总则|分则)*(?:中的|中|之|的)?"
)
_JOINED = re.compile(r"[、，,；;和及与或]|以及|或者|(?:的?规定)?[、和及与]")
_SAME_LAW = re.compile(r"(?:本|该|同|上述|前述)(法典|法|条例|规定|解释|司法解释|办法|规则|细则)$")
_PRIVATE_PAPER = re.compile("(?:合同书?|协议书?|章程|手册|制度|约定|条款|公约|借条|保单|方案|起诉状|判决书)[》”]?的?$")
# Without an article, these are far more often a party's papers than law.
_A_NOTICE = re.compile(f"(?:{FORMS})|(?!.*关于).*(?:通知|决定|答复|复函|意见|纪要|决议|方案|命令)")
# Words after which a name begins, as against those that make it the tail of a longer name, as in 技术合同法.
_BEFORE_A_NAME = re.compile(
    r"(?:^|[^一-鿿]|[据照依按反用犯及和与或的是了在于以对从见引即如但而则为合成背循守同由指系属将把就向并且然虽因若查看到知释]"
    r"|我国|中国|现行|原|新|旧|年|共和国|版|后|前|时|认|称|张|请|考|规定|说|提|过|读|问|有|无|条|款|项)$"
)
_FOREIGN = re.compile(
    r"(?:[德法美英韩俄泰]国|日本|瑞士|意大利|荷兰|奥地利|俄罗斯|新加坡|越南|(?:台湾|香港|澳门)(?:地区)?)的?[“「]?$"
)
_LOCAL = re.compile("[一-鿿]{2}(?:省|市|自治区|自治州|县|特区)$")
_CODES = (
    "民法典",
    "民法通则",
    "民法总则",
    "刑法",
    "宪法",
    "民事诉讼法",
    "刑事诉讼法",
    "行政诉讼法",
    "民诉法",
    "刑诉法",
)
_UNKNOWN_NAME = re.compile(
    rf"(?:(?![根依按]据|[依按参]照|违反|适用|触犯)[一-鿿]){{2,24}}?(?<![办方做说看想])(?:{FORMS})$"
)
_LONGEST_RANGE = 60


@dataclass(frozen=True)
class Law:
    """An instrument as a text names it."""

    name: str
    named: Named | None
    year: int | None = None
    doc_no: str | None = None
    guessed: bool = False
    """True when the text does not name it here, and it is taken to be the one last cited."""

    def edition(self, day: date) -> Version | None:
        """The held version that the year picks out: by publication, or else by commencement."""
        current = self.named.on(day) if self.named else None
        for days in (attrgetter("published"), attrgetter("starts")):
            if dated := [v for v in (current.family if current else ()) if days(v) and days(v).year == self.year]:
                return current if current in dated else dated[-1]
        return None

    def version(self, day: date) -> Version | None:
        """The edition named, or else the text for that day."""
        return self.edition(day) or (self.named.on(day) if self.named else None)


@dataclass(frozen=True)
class Place:
    paragraph: int | None = None
    item: int | None = None

    def __str__(self) -> str:
        parts = ((self.paragraph, "款"), (self.item, "项"))
        return "".join(f"第{to_chinese(number)}{unit}" for number, unit in parts if number is not None)


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    law: Law
    articles: tuple[ArticleNumber, ...] = ()
    """None for the instrument as a whole; more than one for a range."""
    places: tuple[Place, ...] = ()


def mentions(text: str, catalogue: Catalogue, within: Law | None = None) -> list[Mention]:
    """In text order. The text has no white space. `within` is the instrument that it is itself a part of."""
    return list(_Reader(text, catalogue, within).read())


class _Reader:
    def __init__(self, text: str, catalogue: Catalogue, within: Law | None) -> None:
        self.text = text
        self.catalogue = catalogue
        self.within = within
        self.defined: dict[str, Law] = {}
        self.last: Mention | None = None
        self.cited: list[Law] = []

    def read(self) -> Iterator[Mention]:
        at = 0
        title, article = _TITLE.search(self.text), _ARTICLE.search(self.text)
        while title or article:
            if title and (not article or title.start() < article.start()):
                found, at = self._from_title(title)
            elif article:
                found, at = self._from_article(article, at)
            self.cited += [mention.law for mention in found if not mention.law.guessed]
            yield from found
            if title and title.start() < at:
                title = _TITLE.search(self.text, at)
            if article and article.start() < at:
                article = _ARTICLE.search(self.text, at)

    def _from_title(self, title: re.Match[str]) -> tuple[list[Mention], int]:
        name, at = title[1] or title[2], title.end()
        before = self.text[max(0, title.start() - 24) : title.start()]
        name = re.sub("(?<=民法典)[·•]?[一-鿿]{2,4}编$", "", name)
        # 《公司法》司法解释三 and 《民事诉讼法》的解释 name the interpretation, not the law.
        if tail := re.compile("的?(?:司法)?解释(?:[（(].[）)]|[一二三四五])?(?=第|\\d)").match(self.text, at):
            name, at = name + tail[0], tail.end()
        law = self.defined.get(title_key(name)) or Law(name, self.catalogue.find(name))
        if not law.named and re.fullmatch(FORMS + "|司法解释", name) and (earlier := self._last_of_form(name)):
            law = replace(earlier, guessed=True)
        if foreign := _FOREIGN.search(before):
            law = Law(foreign[0] + name, None)
        if (
            year := _YEAR.search(name.rstrip("）)")[-12:])
            if name.endswith(("）", ")"))
            else re.search(r"(\d{4})年?版?$", before)
        ):
            law = replace(law, year=int(year[1]))
        law, at = self._asides(law, at)
        book = _BOOK.match(self.text, at)
        article = _ARTICLE.match(self.text, book.end() if book else at)
        # A mistyped title, such as 《民法点》, is still cited by the article.
        titled = looks_like_a_title(name) or (article and re.search("(?<![办方做说看想])法(?![定人院官])", name))
        if not (law.named or (titled and not _PRIVATE_PAPER.search(name))):
            self.last = None
            return [], article.end() if article else at
        if article:
            return self._provisions(article, law, title.start())
        if not law.named and _A_NOTICE.fullmatch(name):
            return [], at
        self.last = Mention(title.start(), title.end(), law)
        return [self.last], at

    def _asides(self, law: Law, at: int) -> tuple[Law, int]:
        """Reads what brackets after a title say: an ordinal, an edition, a document number or a short name."""
        while aside := _ASIDE.match(self.text, at):
            number, year, defined = DOC_NUMBER.search(aside[1]), _YEAR.match(aside[1]), _DEFINES.search(aside[1])
            if re.fullmatch("[一二三四五六七八九十]{1,2}|试行", aside[1]):
                law = Law(law.name + aside[0], self.catalogue.find(law.name + aside[0]))
            elif not (number or year or defined or re.search("废止|失效|施行", aside[1])):
                break
            law = replace(law, doc_no=number[0] if number else law.doc_no, year=int(year[1]) if year else law.year)
            if defined:
                self.defined[title_key(defined[1])] = law
            at = aside.end()
        return law, at

    def _from_article(self, article: re.Match[str], floor: int) -> tuple[list[Mention], int]:
        start = article.start()
        before = self.text[max(floor, start - 70) : start]
        if self.last and self.last.articles and self.last.end == floor and (not before or _JOINED.fullmatch(before)):
            return self._provisions(article, self.last.law, start)
        if named := self._bare_name(before):
            return self._provisions(article, named[0], start - named[1])
        if _PRIVATE_PAPER.search(before):
            self.last = None
        elif article[1] and re.search("(?:^|[^一-鿿]|[据照依按反用及和与而但另其外中有见])$", before):
            if self.within:
                return self._provisions(article, self.within, start)
            if self.last and start - self.last.end < 400:
                return self._provisions(article, replace(self.last.law, guessed=True), start)
        return [], article.end()

    def _last_of_form(self, form: str) -> Law | None:
        """该法 is the law last cited, even if an interpretation has been cited since."""
        forms = {"法": "(?<!办)法典?|[通总]则", "解释": "解释|规定", "司法解释": "解释|规定"}.get(form, form)
        ending = re.compile(f"(?:{forms})(?:[（(][^（(]*[）)]|[一二三四五])?$")
        return next((law for law in reversed(self.cited[-50:]) if ending.search(law.name)), None)

    def _bare_name(self, before: str) -> tuple[Law, int] | None:
        """The instrument named, without title marks, at the end of these words, and how long its name is."""
        if (same := _SAME_LAW.search(before)) and not before.endswith(("基本法", "合同法")):
            law = self.within if self.within and same[0][0] == "本" else self._last_of_form(same[1])
            # 本法 is an instrument's word for itself, so here it is inside a quotation of unknown origin.
            guessed = law is not self.within and same[0][0] == "本"
            return (replace(law, guessed=guessed), len(same[0])) if law else None
        trailing = re.search(rf"(?:[（(](\d{{4}})[^（()）]{{0,6}}[）)])?{_BOOK.pattern}$", before)
        words = before[: trailing.start()] if trailing else before
        if before.endswith("总则"):
            words = before if before.endswith("民法总则") else words
        if number := re.search(f"(?:{DOC_NUMBER.pattern})文?$", words):
            held = self.catalogue.find(number[0].removesuffix("文"))
            return Law(number[0], held, doc_no=number[0].removesuffix("文")), len(before) - number.start()
        run = re.search(r"[一-鿿、]+(?:[（(](?:[一二三四五六七八九十\d]{1,2}|试行)[）)])?$", words)
        if not run or not (looks_like_a_title(run[0]) or self.defined):
            return None
        for at in range(run.start(), len(words) - 1):
            name, lead = words[at:], words[:at]
            if name[0] == "、" or name[0] == "的":
                continue
            law = self.defined.get(title_key(name))
            if law is None and (named := self.catalogue.find(name)):
                law = Law(name, named)
            if law is None:
                continue
            if place := _FOREIGN.search(lead) or (_LOCAL.search(lead) if name not in _CODES else None):
                return Law(place[0] + name, None), len(before) - place.start()
            if name in _CODES or name.startswith(("中华人民共和国", "最高")) or _BEFORE_A_NAME.search(lead):
                year = re.search(r"(\d{4})年?版?$", lead)
                edition = (trailing and trailing[1]) or (year and year[1])
                return replace(law, year=int(edition) if edition else law.year), len(before) - at
            break
        unknown = None if self.within else _UNKNOWN_NAME.search(words)
        if not unknown or _PRIVATE_PAPER.search(words):
            return None
        name = re.sub("^[据照反用犯]", "", unknown[0])
        return Law(name, None), len(before) - len(words) + len(name)

    def _provisions(self, article: re.Match[str], law: Law, start: int) -> tuple[list[Mention], int]:
        """One mention for each article of a list such as 第五、六条, and one for a whole range."""
        insert = to_int(article[5] or "0")
        groups = [[ArticleNumber(to_int(article[1] or article[3] or article[4]))]]
        spans = [(start, article.end(1))]
        for more in re.compile(rf"(.)第?({NUMBER})").finditer(self.text, *article.span(2)) if article[2] else ():
            if more[1] in "、,，和及":
                groups.append([ArticleNumber(to_int(more[2]))])
                spans.append(more.span(2))
            else:
                groups[-1] = _range(groups[-1][0], ArticleNumber(to_int(more[2])))
        groups[-1][-1] = groups[-1][-1]._replace(insert=insert)
        places, end = self._places(article.end())
        if self.text[end : end + 1] in tuple("至到~～-—－") and (last := _ARTICLE.match(self.text, end + 1)):
            groups[-1] = _range(groups[-1][0], ArticleNumber(to_int(last[1] or last[3]), to_int(last[5] or "0")))
            places, end = (), self._places(last.end())[1]
        spans[-1] = (spans[-1][0], end)
        found = [Mention(*span, law, tuple(group)) for span, group in zip(spans, groups, strict=True)]
        found[-1] = self.last = replace(found[-1], places=places)
        return found, end

    def _places(self, at: int) -> tuple[tuple[Place, ...], int]:
        places: list[Place] = []
        while part := _PART.match(self.text, at):
            numbers = [to_int(number) for number in re.findall(NUMBER, part[1] or part[2])]
            if "至" in part[0] and 0 < numbers[-1] - numbers[0] < _LONGEST_RANGE:
                numbers = list(range(numbers[0], numbers[-1] + 1))
            if part[3] == "款":
                places += [Place(number) for number in numbers]
            else:
                paragraph = places[-1].paragraph if places else None
                if places and places[-1].item is None:
                    places.pop()
                places += [Place(paragraph, number) for number in numbers]
            at = part.end()
        return tuple(places), at


def _range(first: ArticleNumber, last: ArticleNumber) -> list[ArticleNumber]:
    between = range(first.number + 1, last.number) if last.number - first.number <= _LONGEST_RANGE else ()
    return [first, *map(ArticleNumber, between), last]
