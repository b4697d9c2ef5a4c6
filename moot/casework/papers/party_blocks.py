"""The parties of a PRC case, from the lines that head its papers."""

import re
from collections.abc import Iterator, Sequence

from court_engine.case.model import PartyRole
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.names import ORGANISATION, person, short_names
from moot.casework.papers.paragraphs import HAN, Paragraph
from moot.casework.papers.splitting import Paper

_ROLES: dict[str, PartyRole] = {
    "附带民事诉讼原告人": "plaintiff",
    "反诉原告": "defendant",
    "反诉被告": "plaintiff",
    "被反诉人": "plaintiff",
    "反诉人": "defendant",
    "被答辩人": "plaintiff",
    "答辩人": "defendant",
    "被上诉人": "appellee",
    "上诉人": "appellant",
    "原审被告": "third_party",
    "原审原告": "third_party",
    "原审第三人": "third_party",
    "一审被告": "third_party",
    "公诉机关": "prosecution",
    "自诉人": "prosecution",
    "被告单位": "defendant",
    "被告人": "defendant",
    "第三人": "third_party",
    "原告": "plaintiff",
    "被告": "defendant",
}
BLOCK = re.compile(
    rf"(?:第[一二三四五])?(?P<role>{'|'.join(_ROLES)})方?(?:[一二三四五1-9](?=[\s:：（(|]|$))?\s*"
    r"(?:[（(][^（）()]{1,24}[）)])?"
    r"(?:姓名|名称|信息)?(?P<colon>\s*[:：|]\s*|\s+|(?<=\s)|$)?"
)
_ROLE_AFTER = re.compile(rf"([{HAN}·]{{2,30}})（(?:本[诉案])?({'|'.join(_ROLES)})[^）]{{0,12}}）(?=[：，]|$)")
_COUNSEL = re.compile(rf"(?:委托(?:诉讼)?代理人|诉讼代理人|辩护人)\s*[:：]?\s*([{HAN}]{{2,4}})(?:[，,、。（\s]|$)")
_PARTICULARS = re.compile(
    r"[，,]\s*(?:男|女|住|.{1,4}族|\d{4}年|\d+岁|曾用名|绰号|别名|统一社会|公民身份|身份证|法定代表人|经营者"
    r"|负责人|系)|[（(](?:曾用名|绰号|别名|以下)|。?$"
)
_NAME = re.compile(
    rf"(?:[{HAN}A-Za-z0-9·×*]|[（(][{HAN}]{{1,6}}[）)](?=[{HAN}]{{2}})|（(?:特殊)?(?:普通|有限)合伙）"
    rf"|(?<=^[{HAN}]) +(?=[{HAN}](?![{HAN}]))){{2,45}}"
)


def read_parties(bundle: Bundle) -> None:
    cast = bundle.cast
    opening = bundle.of("appeal") if bundle.proceeding == "appeal" else bundle.of("indictment", "complaint")
    later = bundle.of("counterclaim", "answer") if bundle.proceeding != "appeal" else []
    telling = bundle.of("decision", "summary", "other")
    for paper in [*opening, *later, *telling] if _has_blocks(opening) else [*opening, *telling, *later]:
        charged = bundle.proceeding == "criminal" and _has_blocks(opening)
        whole = bool(cast.side(first=False) and (charged or cast.side(first=True)))
        for name, role, at in () if whole and paper in telling else _blocks(paper):
            appealing = role in ("appellant", "appellee")
            if cast.named(name) or (appealing != (bundle.proceeding == "appeal") and role != "third_party"):
                continue
            if whole and paper not in opening and role != "third_party":
                bundle.leave("party", at)
            else:
                party = cast.add(name, role, at.source)
                party.details = at.text.partition(name)[2].strip("，,。 ") if "，" in at.text.partition(name)[2] else ""
    if bundle.proceeding == "criminal" and not any(each.role == "prosecution" for each in cast.parties):
        _prosecutor(bundle)
    for paper in (*opening, *later):
        _counsel(bundle, paper)
    for party in cast.parties:
        defined = re.search(
            rf"{re.escape(party.name)}[（(](?:以下|下)?(?:简称|称)[:：“\"]?([^”\"）)]{{2,16}})", bundle.text
        )
        party.aliases = [
            *([defined[1]] if defined and defined[1] not in _ROLES else []),
            *_abridged(party.name, bundle.text),
        ]


def _counsel(bundle: Bundle, paper: Paper) -> None:
    """A lawyer acts for the party under whose line they are named."""
    heading = {at.source: bundle.cast.named(name) for name, _, at in _blocks(paper)}
    party = None
    for each in paper.paragraphs[:40]:
        party = heading.get(each.source, party)
        if party and (found := _COUNSEL.match(each.text)):
            party.counsel = party.counsel or person(found[1])


def _has_blocks(papers: Sequence[Paper]) -> bool:
    return any(next(_blocks(paper), None) for paper in papers)


def _role_first(text: str) -> str:
    """ "甲方（原告）：某公司" and "某公司（原告）" as "原告：某公司"."""
    found = None if BLOCK.match(text) else _ROLE_AFTER.match(text)
    if not found:
        return text.removeprefix("本诉")
    rest = text[found.end() :]
    called = re.fullmatch("[甲乙丙]方|..[人方]", found[1]) and rest.startswith("：")
    return found[2] + (rest if called else f"：{found[1]}，{rest.lstrip('：，')}")


def _blocks(paper: Paper) -> Iterator[tuple[str, PartyRole, Paragraph]]:
    paragraphs: Sequence[Paragraph] = paper.paragraphs[:120]
    for at, each in enumerate(paragraphs):
        if re.match("此致|本院认为", each.text):
            return
        if not (found := BLOCK.match(text := _role_first(each.text))):
            continue
        rest = text[found.end() :]
        if not rest and at + 1 < len(paragraphs) and not BLOCK.match(paragraphs[at + 1].text):
            following = next((x for x in paragraphs[at + 1 : at + 3] if not re.fullmatch("[（(].*[）)]", x.text)), each)
            each, rest = following, following.text
        rest = re.sub(r"^(?:姓名|名称)\s*[:：|]\s*", "", rest)
        while named := _NAME.match(rest):
            name, rest = "".join(named[0].split()), rest[named.end() :]
            name = re.sub("^.{2,4}之[妻夫子女父母]|(?<=..)(?:性别|住所地?|出生日期).*", "", name)
            plausible = len(name) <= 4 or "·" in name or re.search(rf"{ORGANISATION}|[处部厅队站社院行馆所场会]$", name)
            told = found["colon"] is not None or (
                _PARTICULARS.match(rest)
                and not (rest in ("", "。") and (each.mark or re.match("[已未系应均是将]", name)))
                and not re.search("^[的在于与因对向]|\\d年|辩称|诉称|认为|请求|证据|陈述|答辩|主张|意见|提[交供]", name)
            )
            if not (plausible and told) or re.match(
                "无$|姓名|名称|同上|无异议|[没有不]|同意|属实|认可|听清|坚持|是的", name
            ):
                break
            yield name, _ROLES[found["role"]], each
            if not rest.startswith("、"):
                break
            rest = rest[1:]


def _prosecutor(bundle: Bundle) -> None:
    for paper in bundle.of("indictment", "decision", "summary", "other", "argument"):
        for each in paper.paragraphs:
            if found := re.search(rf"(?:(?![由向经被至的]|移送|机关)[{HAN}×X]){{2,20}}人民检察院", each.text):
                bundle.cast.add(found[0], "prosecution", each.source)
                return


def _abridged(name: str, text: str) -> list[str]:
    """Such as 骐骝公司 for 杭州骐骝食品有限公司, if the papers use it."""
    core = re.sub("(?:股份|有限|责任)*公司.*$", "", name)
    tried = (f"{core[start : start + size]}公司" for start in range(len(core) - 1) for size in (2, 3, 4))
    used = [each for each in dict.fromkeys(tried) if core != name and each in text and each not in name]
    insurer = ["保险公司"] if "保险" in name and core != name else []
    return list(dict.fromkeys([*short_names(name), *used[:1], *insurer]))
