"""Where something begins without a title of the usual kind: a list that a sentence leads into, or a witness's words."""

import re
from collections.abc import Sequence
from itertools import takewhile

from moot.casework.papers.names import SUFFIX, person
from moot.casework.papers.paragraphs import HAN, Paragraph
from moot.casework.papers.titles import EXHIBIT, LISTS, PLEADINGS, ROLE, Kind, deponent, kind_of
from moot_base.text.sentences import prose_sentences, squeezed

LED_INTO = 8
"""The level that is given to a label or a sentence which serves as the title of a list."""
_CONTENTS = re.compile(r"(?i)(?:table of )?contents|index|(?:卷宗|卷内|案卷|材料)?目录")
_SIDE = re.compile(
    r"(?i)(?:(?:witnesses|exhibits|evidence|statements|affidavits|declarations) )?"
    r"(?:(?:offered |called )?(?:for|by) )?"
    rf"(?:the )?{ROLE}s?['’]?s?"
    r"(?: (?:trial |fact |expert )?(?:witness(?:es)?|exhibits?|evidence|side|case)"
    r"(?: statements| list| affidavits)?|"
    r" (?:will|may|must|shall|intends to|expects to) (?:call|offer|introduce)"
    r"(?: [\w ]{0,30})?)?"
    rf"|(?:the )?(?:(?:third.party )?{ROLE}s? )?(?-i:[A-Z][\w.,&'’-]* ){{0,5}}(?<= )"
    r"(?:will|may|(?:intend|expect)s? to) (?:call|offer|introduce)(?: the following(?: \w+)?)?"
    r"|(?:our|their) (?:witnesses|exhibits|evidence)"
    rf"|(?:witnesses|exhibits) (?:of|for|(?:offered|called) by) (?:(?:third.party )?{ROLE} )?"
    r"(?-i:[A-Z])[\w .,&-]{2,50}"
    r"|joint(?: exhibits)?|(?:[原被]告人?|第三人|被?上诉人|[控辩]方|公诉(?:机关|人)|辩护人)"
    rf"(?:[{HAN}]{{0,22}}(?:证人|证据|证言|举证|提交|提供|申请)(?:材料|名单|目录|清单|如下)?|方)?"
    rf"|[{HAN}]{{2,24}}(?:提交|提供|举证)(?:的证据)?|[A-Z][\w .,&-]{{2,50}}['’]s? (?:witnesses|exhibits)"
)
_ABOUT: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    (
        "stipulations",
        re.compile(
            r"(?i)stipulat|\b(?:agree[ds]?|undisputed|uncontested|not (?:in )?disputed?|common ground)\b"
            r"|uncontroverted|admitted facts|facts (?:are|have been) (?:deemed )?(?:admitted|established)"
            r"|(?:无|没有|不持)(?:争议|异议)|(?:确认|认可)的?事实|(?:确认|认可)(?:以下|下列|如下)"
        ),
    ),
    (
        "witnesses",
        re.compile(
            r"(?i)\bwitness(?:es)?\b|\btestify|\b(?:will|may|to) call\b|证人(?!的|.*证言)|出庭"
            r"|\b(?:individuals|persons|people) (?:likely to have|with|having) (?:\w+ )?(?:information|knowledge)"
            r"|following experts|\bexpert (?:designation|disclosure)"
        ),
    ),
    (
        "exhibits",
        re.compile(
            r"(?i)\b(?:exhibits|evidence|documents|attachments|enclosures|(?:will|may|to) (?:offer|introduce))\b"
            r"|证据|举证|手[上头里]有?.{0,6}(?:东西|材料)|现有材料"
        ),
    ),
)
_COLUMNS: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("exhibits", re.compile(r"(?i)exhibit(?: no\.?| #)?|exh?\.(?: no\.?)?|证据(?:名称|材料)")),
    ("witnesses", re.compile("(?i)witness(?: name)?|证人(?:姓名)?")),
)
"""What heads a column of a table that is a list, though it has no title."""
_NO_LIST = re.compile(
    r"(?i)credib|instruct|\brules?\b|burden|weigh|sufficien|circumstantial|objection|consider|contested issues"
    r"|\bdisputed (?:facts|issues)"
    r"|agree(?:d|ment) to (?!the)|factors|\bwhether|举证责任|举证期限|质证|焦点"
    r"|证据(?:来源|名称|类型|种类|内容|信息|不足|分析)|是否|认定上述|上述事实"
    r"|^(?:针?对|关于)(?!方).{0,6}证据"
)
_SURELY_A_LIST = re.compile(r"(?i)\bstipulate[sd]? (?:and agreed? )?(?:to|that|as)\b|following (?:witnesses|exhibits)")
_FOLLOWING = re.compile(r"(?i)\bfollowing (?:\w+ )?(?:witnesses|exhibits)\b")
_SUBHEADING = re.compile(
    r"(?i)(?:(?:witnesses|exhibits) )?(?:(?:who|which|that) )?(?:will|may|expects? to)"
    r"(?: be)? (?:call|offer|testify|present)\w*.{0,30}|(?:fact|lay|expert|rebuttal|non-?expert) witnesses:?"
)
_ATTESTED = re.compile(
    "(?:关于.{2,24}的)?(?:书面|情况|事情|事发|个人)?(?:证明|说明|经过|自述|反映)(?:材料|书)?(?:（.{1,20}）)?"
)
_SWORN_IN = re.compile(r"[A-Z][A-Z .'’-]{4,40}, (?:was )?called (?:as a witness|by|on behalf)\b.*\b(?:sworn|affirmed)")
_RUN_IN = re.compile(
    r"((?:\w+ )?[Ww]itnesses(?=\. .*(?:call|are)\b.*[A-Z][a-z]+ [A-Z])|(?:\w+ )?[Ee]xhibits(?=\. .*\([b2]\) )"
    r"|(?:Un\w+ed|Agreed|Stipulated) [Ff]acts)\. \S"
)
"""A heading on the line of its list."""
_SAYS = re.compile(r"((?:证人[\d一二三四五]?：)?[^:：。]{2,90})[:：]\s*(.{12,})")
_OWN_WORDS = re.compile(r"\bI\b|我(?![方司国院]|公司)")
_FIRST_PERSON = re.compile(
    r"(?:^|[.!?\"“] ?|(?:follows|states|says): )(?:I|I['’](?:m|ve|d)|My|We)\b|\bI (?:am|was|have|had|saw|work)"
    r"|(?:^|[，。“])(?:我|本人)(?![方司国院]|公司)"
)


def without_contents(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A table of contents ends where its first entry comes again, or else before the first title with text under it."""
    start = next((at for at, x in enumerate(paragraphs[:60]) if _CONTENTS.fullmatch(x.text.rstrip(":： "))), None)
    if start is None or start + 2 >= len(paragraphs):
        return paragraphs
    first = paragraphs[start + 1]
    opening = re.sub(r"\d+$", "", squeezed(first.text))
    for at in range(start + 2, min(len(paragraphs), start + 120)):
        each = paragraphs[at]
        relisted = first.mark and each.style != first.style and not each.mark[:1].isalnum() and len(each.mark) != 1
        if each.level or squeezed(each.text) == opening or relisted or each.source.page > first.source.page:
            return [*paragraphs[:start], *paragraphs[at:]]
        if len(each.text) > 110 or each.text.endswith("。"):
            return [*paragraphs[:start], *paragraphs[at - 1 :]]
    return paragraphs


def is_side_heading(paragraph: Paragraph) -> bool:
    text = paragraph.text.rstrip(":： ")
    return len(text) < 70 and bool(_SIDE.fullmatch(text)) and not re.search("[。，]", text)


def is_subheading(paragraph: Paragraph) -> bool:
    """Whether it parts one side's list, as "May call" does."""
    return bool(_SUBHEADING.fullmatch(paragraph.text))


def is_spoken(paragraphs: Sequence[Paragraph]) -> bool:
    """Whether any is a person's own account, and no entry of a list."""
    return any(not x.mark and not x.labelled[0] and _OWN_WORDS.search(x.text[:200]) for x in paragraphs)


def named_first(text: str) -> tuple[str, str]:
    """The name that a line begins with, and what it says of them."""
    text = re.sub(
        rf"(?i)^(?:(?:the )?(?:plaintiff|defendant),? |(?:{ROLE} )?witness ?#?\d?[:.] |(?:[A-Z]{{1,2}}-)?\d\d?[.:)] "
        r"|(?:[原被]告方?|[控辩]方)?(?:申请的?)?(?:证人(?:基本)?(?:情况|信息)|证人|人证|鉴定人|被害人)"
        r"[\d一二三四五]?[:：\s]*|[原被]告人?)"
        rf"(?=[A-Z{HAN}])",
        "",
        text.strip(),
    )
    name, *rest = re.split(
        rf"\s[—–|-]+\s|[—–:：，；（。]|\s\(|,(?! {SUFFIX})\s"
        r"|\s(?=(?:c/o|will|is|who|may|to|can|by|live|herself|himself)\b)"
        rf"|(?<=[{HAN}]{{2}})\s(?=[{HAN}\d])|(?=的?(?:证言|陈述)|可以|愿意|出庭|到庭)",
        text,
        maxsplit=1,
    )
    name, *more = prose_sentences(name) or [""]
    return person(name), " ".join([*more, *rest]).strip(" )）")


def opened_at(
    paragraphs: Sequence[Paragraph], at: int, current: Kind
) -> tuple[Kind | None, Paragraph, list[Paragraph]]:
    """What begins at this paragraph, its title, and the rest of its line."""
    each, ahead = paragraphs[at], paragraphs[at + 1 : at + 6]
    if at and _is_within_list(paragraphs[at - 1], each, ahead, current):
        return None, each, []
    if _SWORN_IN.match(each.text) and named_first(each.text)[0] and current != "exhibit":
        return "statement", each, []
    if (kind := kind_of(each)) == "exhibit" and each.text.startswith("附件"):
        # What a packet annexes may be one of its pleadings or lists.
        named = Paragraph(EXHIBIT.sub("", each.text, 1).lstrip(" :：、"), each.source, level=each.level or 7)
        if (inner := kind_of(named)) in (*PLEADINGS, *LISTS, "statement"):
            return inner, named, []
    if kind and not (kind == "witnesses" and _is_announced(each, ahead)):
        return kind, each, []
    if _is_announced(each, ahead) and current not in ("exhibit", "exhibits"):
        return "statement", each, []
    if not at and each.text == "答辩意见":
        return "answer", each, []
    if _ATTESTED.fullmatch(each.text) and _attests(ahead):
        return "statement", each, []
    if current not in ("exhibit", "instructions", "law", "rules", "exhibits", "stipulations") and _speaks(each, ahead):
        named_by_list = current in ("witnesses", "statement", "other", "summary") or "证人" in each.text
        if named_by_list:
            return "statement", each, []
    if current in ("witnesses", "statement", "other", "summary") and (said := _SAYS.match(each.text)):
        marked = current == "witnesses" or re.search(r"(?i)witness|证人|[(（]", said[1])
        spoken = _FIRST_PERSON.search(said[2][:200]) or ("证人" in said[1] and "我" in said[2])
        next_in_turn = current == "statement" and re.search("（.*(?:告方|[控辩]方|证人|申请)）", said[1])
        if marked and named_first(said[1])[0] and (spoken or next_in_turn):
            return "statement", Paragraph(said[1], each.source, each.mark), [each.saying(said[2])]
    called = at and re.search("(?i)witness|testif|证人", paragraphs[at - 1].text) and current in ("other", "summary")
    if called and is_side_heading(each) and ahead and named_first(ahead[0].text)[0]:
        return "witnesses", Paragraph(each.text, each.source, each.mark, LED_INTO), []
    if current not in ("witnesses", "exhibit", "exhibits", "statement") and _heads_two_casts(each, ahead):
        return "witnesses", Paragraph("Witnesses", each.source, level=LED_INTO), [each]
    if current in (*PLEADINGS, "summary", "other") and each.cells[2:] and ahead and ahead[0].cells:
        headed = (kind for kind, column in _COLUMNS if any(map(column.fullmatch, each.cells)))
        if kind := next(headed, None):
            return kind, Paragraph(each.text, each.source, level=LED_INTO), [each]
    if current in (*PLEADINGS, *LISTS, "summary", "other", "decision", "argument"):
        return _list_led_into(each, ahead, current)
    return None, each, []


def _is_within_list(above: Paragraph, heading: Paragraph, ahead: Sequence[Paragraph], current: Kind) -> bool:
    """Whether the entries go on after it: the rows of one table, or stipulations that are numbered on."""
    if not ahead or not heading.is_heading or _has_side(heading.text) or EXHIBIT.match(heading.text):
        return False
    if current == "exhibits":
        return bool(above.cells[2:]) and len(ahead[0].cells) == len(above.cells) and ahead[0].cells[0].isdigit()
    numbered_on = above.number and ahead[0].style == above.style and ahead[0].number == above.number + 1
    return current == "stipulations" and bool(numbered_on) and heading.style != above.style


def _is_announced(heading: Paragraph, ahead: Sequence[Paragraph]) -> bool:
    """Whether it gives a witness's name and side, above a statement whose title gives neither."""
    titled = ahead and ahead[0].is_heading and deponent(ahead[0].text) == ""
    return bool(titled and heading.is_heading and not heading.mark and named_first(heading.text)[0])


def _heads_two_casts(row: Paragraph, ahead: Sequence[Paragraph]) -> bool:
    """Whether it heads a table with a column of people for each side, who are not its lawyers."""
    sided = len(row.cells) > 1 and all(is_side_heading(row.saying(cell)) for cell in row.cells)
    rows = list(takewhile(lambda each: each.cells, ahead))
    lawyers = any(re.search(r"(?i)esq\b|counsel|attorney|律师|代理", each.text) for each in rows)
    return sided and len(rows) > 1 and not lawyers and all(named_first(cell)[0] for cell in rows[0].cells)


def _attests(ahead: Sequence[Paragraph]) -> bool:
    """Whether a person gives their name at once, or speaks for themselves and signs."""
    signed = any(re.match("(?:证明?|说明)人[:：（]", x.text) and not re.search("公司|盖章", x.text) for x in ahead)
    signed = signed or any(person(each.text) for each in ahead[1:])
    spoken = any(_FIRST_PERSON.search(each.text) for each in ahead[:3])
    return (signed and spoken) or any(re.match("我叫|本人.{2,3}[，（]", each.text) for each in ahead[:3])


def _speaks(heading: Paragraph, ahead: Sequence[Paragraph]) -> bool:
    """Whether it is a name with that person's own words under it."""
    if (
        len(heading.text) > 90
        or heading.cells[2:]
        or not named_first(heading.text)[0]
        or _FIRST_PERSON.search(heading.text)
    ):
        return False
    chinese = not heading.text.isascii() and re.search(f"[{HAN}]", heading.text)
    if chinese and not (heading.level or "证人" in heading.text or "被害人" in heading.text):
        return False
    if chinese and heading.level and "证人" in heading.text and ahead and ahead[0].text.endswith("。"):
        return True
    for each in ahead:
        if _FIRST_PERSON.search(each.text[:200]) or re.match("问[:：]", each.text):
            return not re.match(r"(?i)I (?:declare|certify|swear)|本人(?:保证|承诺)", each.text)
        if (
            each.is_heading
            or not (each.labelled[0] or heading.level)
            or named_first(each.text)[0]
            or deponent(each.text) is not None
        ):
            return False
    return False


def list_named(label: str) -> Kind | None:
    """The kind of list that a heading or a sentence would lead into."""
    if len(label) > 300 or ("证人" in label[:3] and named_first(label)[0]):
        return None
    if called := re.search(r"(?i)\b(?:will|may|to) (?:(call)|offer|introduce):$", label):
        return "witnesses" if called[1] else "exhibits"
    if _NO_LIST.search(label) and not _SURELY_A_LIST.search(label):
        return None
    return next((kind for kind, about in _ABOUT if about.search(label)), None)


def _list_led_into(
    each: Paragraph, ahead: Sequence[Paragraph], current: Kind
) -> tuple[Kind | None, Paragraph, list[Paragraph]]:
    label, rest = each.labelled
    if each.text.endswith((":", "：")):
        label, rest = re.split(r"(?<=[a-z]{2})\. |。", each.text)[-1], ""
    elif not label and not each.mark and re.fullmatch(r"[A-Z][\w'’]+(?: [\w'’]+){1,5}", rest):
        label, rest = rest, ""
    elif not label and ahead and ahead[0].number == 1 and (following := _FOLLOWING.search(each.text)):
        label, rest = following[0], ""
    elif not label and each.mark and (run_in := _RUN_IN.match(each.text)):
        label, rest = run_in[1], each.text[len(run_in[1]) + 2 :]
    kind = list_named(label)
    if (
        not kind
        or re.match("(?i)(?:it is )?so ", label)
        or each.cells[2:]
        or (kind == current and not rest and each.mark and not each.is_heading)
    ):
        return None, each, []
    if kind == "stipulations" and current in PLEADINGS and not re.search("(?i)stipulat|双方", label):
        return None, each, []
    if kind == current and (rest or not each.is_heading or is_side_heading(each)) and not _has_side(label):
        return None, each, []
    listed = ahead and (
        ahead[0].mark
        or ahead[0].cells
        or EXHIBIT.match(ahead[0].text)
        or is_side_heading(ahead[0])
        or (kind == "witnesses" and named_first(ahead[0].text)[0])
        or (not rest and len(ahead[0].text) < 70 and ahead[0].text[-1].isalnum() and kind != current)
    )
    if not (listed or (rest and len(label.split()) < 6 and len(label) < (16 if not label.isascii() else 45))):
        return None, each, []
    if current == "witnesses" == kind and (rest or re.match("现?申请", label)):
        return None, each, []
    heading = each.is_heading and not rest and not each.text.endswith((":", "："))
    title = (
        each if heading else Paragraph(each.text if not rest else label, each.source, each.mark, each.level or LED_INTO)
    )
    return kind, title, [each.saying(rest)] if rest else []


def _has_side(label: str) -> bool:
    return bool(re.search(rf"(?i)\b{ROLE}|[原被]告|[控辩]方", label))
