"""The parties, the court and the docket number, from a caption or from the first mention of them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from moot.casework.reading.chinese_parties import in_a_story, in_a_title
from moot.casework.reading.paragraphs import ENUMERATOR, HAN
from moot.casework.roles import Role

_ROLES: dict[Role, tuple[str, str]] = {
    "first": ("原告|上诉人|申请人|公诉机关|被答辩人|起诉人", "plaintiff|petitioner|appellant|claimant"),
    "second": ("被告单位|被告人|被告|被上诉人|被申请人|答辩人", "defendant|respondent|appellee"),
}
_DESIGNATION = rf"(?:cross[- ]?)?(?:{_ROLES['first'][1]}|{_ROLES['second'][1]})s?"
_STYLED = rf"\b{_DESIGNATION}(?:(?: ?[-–—/] ?|,?\s+and\s+|,\s+){_DESIGNATION})*"
_APPEALS = r"(?i)(?<!cross[- ])(?:appellant|petitioner)"
_FIRM = r"(?:,? (?:Inc|LLC|L\.L\.C|Ltd|Corp|Co|LLP|L\.?P|P\.?C|N\.A|Jr|Sr|INC|LTD|CORP|CO)\b\.?)"
_WORD = r"(?:[A-Z]\.|[A-ZÀ-ÖØ-Þ][\w'’&-]{0,40})"
_NAME = rf"{_WORD}(?: (?:of |the |& )?{_WORD}){{0,9}}(?i:(?<= Inc)\.|(?<= Co)\.|(?<= Corp)\.|(?<= Ltd)\.)?{_FIRM}?"
_BODY = (
    rf"[{HAN}（）A-Za-z]{{1,30}}?(?:公司|局|委员会|政府|大队|中心|医院|学校|银行|厂|店|机构|集团|超市|影楼"
    r"|事务所|合作社)"
)
_PERSON = rf"[{HAN}]某{{1,2}}[甲乙丙\d]?|[{HAN}]{{2,3}}?"
_VERB = "(?=[，。、（与向因于在系称诉辩主借签以的从将经为是驾到]|$)"
_KEPT_UPPER = {"LLC", "LLP", "LP", "PC", "USA", "II", "III"}


@dataclass
class Caption:
    names: dict[Role, str] = field(default_factory=dict)
    details: dict[Role, str] = field(default_factory=dict)
    title: str = ""
    court: str = ""
    docket: str = ""


def caption_of(lines: Sequence[str]) -> Caption:
    lines = [
        re.sub(r"(?i)^(?:case[ _])?name: |,? et al\b\.?", "", ENUMERATOR.sub("", line)[:600]) for line in lines[:3000]
    ]
    caption = Caption()
    for role, name, details in (*_labelled(lines), *_in_a_caption(lines), *_titled(lines, caption), *_mentioned(lines)):
        name = _cased(name.strip(" ,"))
        if name not in caption.names.values():
            caption.names.setdefault(role, name)
        if details and caption.names.get(role) == name:
            caption.details.setdefault(role, details)
    caption.court = _court(lines)
    docket = r"[（(]\d{4}[）)]\S{1,10}?[民刑行][初终再]字?第?\d+号|\bNo\.:? ?(?:\d+:)?\d{2,4}-[\w-]+"
    caption.docket = next((found[0] for line in lines[:60] if (found := re.search(docket, line))), "")
    return caption


def _labelled(lines: Sequence[str]) -> Iterator[tuple[Role, str, str]]:
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        line = line.replace(" | ", "：", 1)
        for role, (chinese, english) in _ROLES.items():
            label = rf"(?:{chinese})[一1]?(?:（[^）]{{1,12}}）)?"
            text = f"{line}：{following}" if re.fullmatch(f"{label}：?", line) else line
            named = rf"(?P<name>[{HAN}A-Za-z·×\d]{{2,40}}?(?:（[{HAN}]{{2,4}}）[{HAN}]{{0,20}}公司)?)"
            end = r"(?:（[^）]*）)?(?:[，,。；;]|$|(?=被告：)| \| )"
            found = re.match(rf"{label}：+{named}{end}(?P<details>.*)", text) or re.match(
                rf"{label}{named}(?:[，,](?P<details>(?:[男女]|住所|曾用名|统一社会).*)|(?<=[司局府])。$)", text
            )
            if found:
                yield role, found["name"], "" if (found["details"] or "").startswith("被告") else found["details"]
            elif found := re.fullmatch(rf"(?i:{english})s?[:：] ?({_NAME})(?:[,.;] ?| \(|$)(.*)", line):
                yield role, found[1], ""
        if re.fullmatch(f"[{HAN}×X]{{2,24}}人民检察院", line):
            yield "first", line, ""


def _in_a_caption(lines: Sequence[str]) -> Iterator[tuple[Role, str, str]]:
    """`NAME, Plaintiff, v. NAME, Defendant`, on however many lines, with the docket number set among them."""
    kept = [
        line
        for line in lines[:40]
        if not re.search(
            r"(?i)\bcourt\b|\bdistrict of\b|\bdivision$|\bcircuit$|^(?:\w+ ){0,2}(?:complaint|indictment|answer)\b",
            line,
        )
    ]
    head = re.sub(r"(?i)(?:(?:case|civil action|criminal|civ\.) )?No\.:? ?[\w:-]*\d[\w:()-]*|\|", " ", "\n".join(kept))
    for versus in islice(re.finditer(r"(?m)(?:^|(?<=[,\s]))-?(?:vs?\.?|against)-?(?=\s)", head), 3):
        before, after = head[: versus.start()].rstrip()[-600:], head[versus.end() :].lstrip()
        first = re.search(rf"(?i)([^\n]+?(?:,\n[a-z][^\n]*?)??)[,\s]*({_STYLED})[,.\s]*$", before)
        second = re.match(rf"(?is)((?:(?! v\. ).){{2,200}}?)[,\s]*({_STYLED})[,. ]*(?:\n|$| [A-Z])", after)
        state = re.search(
            r"(?i)(united states(?: of america)?|(?:people of the )?state of \w+(?: \w+)?)(),?\s*$", before
        )
        if second and (first := first or state):
            # A report keeps the order of the trial, and an appeal is opened by whoever brought it.
            turned = re.search(_APPEALS, second[2]) and not re.search(_APPEALS, first[2])
            for role, text in zip(_ROLES, (second[1], first[1]) if turned else (first[1], second[1]), strict=True):
                if name := re.match(_NAME, text.strip()):
                    yield role, name[0], ""
            return


def _titled(lines: Sequence[str], caption: Caption) -> Iterator[tuple[Role, str, str]]:
    head = re.sub(r"\s(vs?\.)\s", r" \1 ", "\n".join(lines[:24])).split("\n")
    for at, line in enumerate(head):
        english = re.match(rf"(?:(?i:title|case|re): )?(?:In )?(?!See |Cf)(({_NAME}) vs?\.? ({_NAME}))", line)
        # Further down, a name with a reporter after it is a precedent.
        if english and (at < 3 or not re.match(r"\.?, \d+ [A-Z]", line[english.end() :])):
            caption.title = caption.title or f"{_cased(english[2])} v. {_cased(english[3])}"
            yield "first", english[2], ""
            yield "second", english[3], ""
        elif at < 12 and (names := in_a_title(line, "\n".join(lines[:400]))):
            yield "first", names[0], ""
            yield "second", names[1], ""


def _mentioned(lines: Sequence[str]) -> Iterator[tuple[Role, str, str]]:
    text = "\n".join(lines[:400])[:20_000]
    for role, (chinese, english) in _ROLES.items():
        words = rf"(?<!被)(?:{chinese})(?![人的方因于在与向未已应系称诉辩主借提认对请所以从将经为是不没还多及和])"
        called = "|".join(f"[{word[0].upper()}{word[0]}]{word[1:]}" for word in english.split("|"))
        for pattern in (rf"{words}({_BODY}){_VERB}", rf"{words}({_PERSON}){_VERB}", rf"\b(?:{called}),? ({_NAME})"):
            names = [
                name
                for name in re.findall(pattern, text)
                if not re.search(f"(?i)[向与于的被原]|^(?:I|{_DESIGNATION})$", name)
            ]
            if names:
                yield role, max(names, key=lambda name: (text.count(name), -names.index(name))), ""
                break
    sues = r"(?:sues|sued|is suing|has sued|(?:filed|brought|brings) (?:suit|an action|a lawsuit) against)"
    if found := re.search(
        rf"({_NAME})(?:, [^,.]{{3,60}},)? {sues} (?:(?:her|his|its|their) [a-z ]{{3,24}}?,? )?({_NAME})", text
    ):
        yield "first", found[1], ""
        yield "second", found[2], ""
    elif found := re.search(rf"({_NAME})(?:, [^,.]{{3,60}},)? (?:is|was|has been) (?:charged|indicted|accused)", text):
        yield "second", found[1], ""
    elif parties := in_a_story(text):
        yield "first", parties[0], ""
        yield "second", parties[1], ""
    elif found := re.search(rf"([{HAN}]{{2,30}}?)(?:遂|现|于是)?(?:向法院)?起诉([{HAN}]{{2,30}})", text):
        # Chinese has no spaces, so a name is the longest run of characters that the story uses again.
        endings, beginnings = (
            (found[1][at:] for at in range(len(found[1]) - 1)),
            (found[2][:at] for at in range(30, 1, -1)),
        )
        first, second = (next((x for x in each if text.count(x) > 1), "") for each in (endings, beginnings))
        if first and second and second not in first and not re.search("原告|被告|抗辩|[向于的院]", first + second):
            yield "first", first, ""
            yield "second", second, ""


def _court(lines: Sequence[str]) -> str:
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if found := re.fullmatch(f"(?:此致|受理法院|法院)?：?([{HAN}×X]{{2,24}}人民法院)。?", line):
            return found[1]
        named = (
            r"(?i)(?:court: )?(?:in the )?((?:united states|u\.s\.|supreme|superior|circuit"
            r"|district)[\w .]*\bcourt\b[\w ]*)(?:, no\..*)?"
        )
        if (
            len(line) < 110
            and (found := re.fullmatch(named, line))
            and not re.search(r" (?!of|for|the|in)[a-z]", found[1])
        ):
            more = re.fullmatch(r"(?i)(?:for the )?((?:\w+ )?district of [\w ]+|[\w ]+ circuit)", following)
            return _cased(found[1]) + (f" for the {_cased(more[1])}" if more else "")
    return ""


def _cased(name: str) -> str:
    """Capitals in a caption are typography, except in initials."""
    if not (re.sub(r" (?:of|the|and)\b", "", name).isupper() and name.isascii()) and not name.startswith(
        "UNITED STATES"
    ):
        return name
    if len(name.split()[0].strip(",")) <= 3 >= len(name.split()) * 2:
        return name
    words = [word if word.strip(",.") in _KEPT_UPPER else word.title().replace("'S", "'s") for word in name.split()]
    return " ".join(
        word.lower() if at and word in ("Of", "The", "For", "And", "At") else word for at, word in enumerate(words)
    )
