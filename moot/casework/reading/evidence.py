"""Exhibits and witnesses, from their own headings, from lists of them, and from the pleadings that attach them."""

import re
from collections.abc import Iterator, Sequence

from court_engine.case.model import EvidenceKind
from court_engine.procedure.phrasing import capitalised, clause, excerpt
from moot.casework.form import LONGEST_TEXT, FormExhibit, FormWitness
from moot.casework.reading.paragraphs import ENUMERATOR, HAN, Paragraph, by_role, flowed, is_chinese, sentences
from moot.casework.reading.sections import EXHIBIT, Section
from moot.casework.roles import Role
from moot_base.text.numerals import number

_FIELDS = {
    "purpose": r"证明(?:目的|对象|内容|事项)|待证事实|拟证明.{0,3}|purpose|offered to (?:prove|show)|to prove",
    "kind": r"证据(?:类型|种类|形式)|type",
    "name": r"证据名称|名称|title|description",
    "text": r"(?:证据)?(?:主要)?内容(?:摘要)?|contents?|text|summary",
    "other": r"证据(?:信息|来源)|来源|页码|页数",
}
_PURPOSE = re.compile(
    r"(?i)[，,；;：:—\s|]+(?:(?:用[以于]|拟)?证明(?:目的|内容)?[：:]?|(?:offered )?to (?:prove"
    r"|show) (?:that )?|showing (?:that )?)"
)
_KINDS: dict[EvidenceKind, str] = {
    "expert": r"鉴定|价格认定|评估报告|检[验测]报告|expert|apprais|forensic",
    "inspection": r"勘验|检查笔录|现场笔录|辨认|inspection",
    "audiovisual": r"录音|录像|视频|监控|视听|video|recording|footage|audio",
    "statement": r"供述|陈述(?!申辩)|[询讯]问笔录|证言|statement of (?!the|account|work)|declaration|affidavit",
    "electronic": r"电子数据(?!/)|微信|短信|聊天|邮件|截图|e-?mail|text message|screenshot|\bchat",
    "physical": r"物证|实物",
}
_ATTACHED = re.compile(
    r"(?:cop(?:y|ies) of |^)(?:the |an? |that |this )?(?P<title>[^.;]{3,90}?),? (?:is|are) (?:attached|annexed)"
    r"(?: hereto)?(?: and incorporated[\w ]*?)? as (?P<label>Exhibit \w{1,3})\b|\((?:[Ss]ee "
    r"|attached as )?(?P<cited>Ex(?:hibit |\. ?)\w{1,3})\b"
)
_ITEM = re.compile(r"[（(]?([一二三四五六七八九十]+|\d\d?|[A-Z])(?:[.、)）]| \|) ?(.+)")
_NO_ITEM = re.compile(
    r"(?i)[：:]$|^(?:序号|编号|提交人|具状人|原告|被告|no\.|exhibit \|)|法院$|^\d{4}年\d+月\d+日$|如下"
)
_THINGS = (
    r"\b(?:agreement|contract|invoice|e-?mail|letter|report|receipt|note|photograph|video|lease|notice"
    r"|purchase order)s?\b"
)
_PAPERS = re.compile(
    r"(?:行政处罚)(?:事先)?(?:告知书|决定书?)|(?:陈述)?申辩书|(?:现场检查|询问|勘验)(?:笔录)?|(?<=出具的)证明|购物小票|借条|欠条|收据|发票"
    r"|(?:借款|买卖|购销|劳动|租赁)合同|转账(?:记录|凭证)|(?:微信)?聊天记录|(?:解除|催款)[\u4e00-\u9fff]{0,4}通知书?|送货单|对账单"
    r"|鉴定意见|价格认定(?:结论)?书?|(?:事故)?认定书|监控(?:录像|视频)"
)


def kind_of(words: str) -> EvidenceKind:
    return next((kind for kind, pattern in _KINDS.items() if re.search(pattern, words, re.IGNORECASE)), "document")


def side_named(words: str) -> Role | None:
    found = re.search(
        r"(?i)(被告|辩方|defen[dsc]|respondent|appellee)|原告|控方|plaintiff|government|petitioner|appellant", words
    )
    return found and ("second" if found[1] else "first")


def key_of(exhibit: FormExhibit) -> str:
    found = re.search(r"(?:[一二三四五六七八九十]+|\w+)$", re.sub(r"(?i).*(?:证据|exhibit |ex\. ?)", "", exhibit.label))
    return str(number(found[0]) or found[0].upper()) if found else ""


def exhibits_in(section: Section) -> Iterator[tuple[FormExhibit, Role | None]]:
    """Each exhibit, with its side if the paper tells."""
    if section.kind == "exhibit" and section.heading and (found := EXHIBIT.fullmatch(section.heading.text)):
        exhibit = _exhibit(found["number"], found["rest"], section.heading, section.said())
        yield exhibit, side_named(found["who"] or "") or section.side
    elif section.kind == "list":
        side = side_named(section.heading.text if section.heading else "") or section.side
        items = [(item, each) for each in section.said() for item in re.split(r"(?<=[；。])(?=\d\d?[.、])", each.text)]
        numbered = [(found[1], found[2], entry) for item, entry in items if (found := _ITEM.match(item))]
        # Word numbers a list by itself, and those numbers are not in the text.
        plain = [(item, entry) for item, entry in items if len(item) < 160 and not _NO_ITEM.search(item)]
        for label, rest, entry in numbered or [(str(at), *each) for at, each in enumerate(plain, 1)]:
            yield _exhibit(label, rest, entry, []), side
    elif section.kind in ("first", "second"):
        for paragraph in section.said():
            yield from ((each, section.side) for each in _attached(paragraph))


def _exhibit(numbered: str, rest: str, heading: Paragraph, body: Sequence[Paragraph]) -> FormExhibit:
    title, purpose = [*_PURPOSE.split(rest, 1), ""][:2]
    cells = [cell for cell in title.split(" | ") if not re.fullmatch(r"[\d\s页-]+", cell)] or [""]
    title, purpose = cells[0], purpose.split(" | ")[0] or (max(cells[1:], key=len) if cells[1:] else "")
    title, described = [*re.split(r"[：。；]|(?<=[a-z]{3})\. |，(?=载明|内容|显示)", title, maxsplit=1), ""][:2]
    fields: dict[str, list[Paragraph]] = {"text": [heading.saying(described)] if described else []}
    into = "text"
    for paragraph in body:
        label, _, value = paragraph.text.replace(":", "：", 1).partition("：")
        named = next((name for name, words in _FIELDS.items() if re.fullmatch(words, label, re.IGNORECASE)), None)
        if named is None or value:
            fields.setdefault(named or into, []).append(paragraph.saying(value.strip()) if named else paragraph)
        # A label by itself governs what follows; a purpose may run to several paragraphs.
        into = (named if not value and named != "other" else "text") if named else into if into == "purpose" else "text"
    said = {name: flowed(paragraphs) for name, paragraphs in fields.items()}
    title = title or said.get("name") or next((each.text for each in fields["text"][:1]), "") or heading.text
    title = clause(re.sub(r"[一二两三四五六七八九十\d]+[份张页组]$|[《》]", "", clause(title)))
    title = title.capitalize() if title.isupper() else title
    name = said.get("name", title)
    return FormExhibit(
        label=f"证据{numbered}" if is_chinese(heading.text) else f"Exhibit {numbered.upper()}",
        title=excerpt(title, 80) or numbered,
        side="first",
        kind=kind_of(said.get("kind", "").partition("/")[2] or said.get("kind") or title),
        text=excerpt("\n".join(filter(None, [name if name != title else "", said["text"]])), LONGEST_TEXT),
        purpose=excerpt(clause(re.sub("^证明", "", by_role(said.get("purpose", purpose)))), 1000),
        source=heading.source,
    )


def _attached(paragraph: Paragraph) -> Iterator[FormExhibit]:
    said = sentences(paragraph.text)
    for at, sentence in enumerate(said):
        for found in _ATTACHED.finditer(sentence):
            about = said[at - 1] if at and (found["title"] or found.start() < 3) else sentence
            things = re.findall(_THINGS, about, re.IGNORECASE)
            title = re.sub(r"(?i)^.*cop(?:y|ies) of (?:the |an? )?", "", found["title"] or "") or "".join(things[-1:])
            label = re.sub(r"Ex\. ?", "Exhibit ", found["label"] or found["cited"])
            yield FormExhibit(
                label=label,
                title=capitalised(title) or label,
                side="first",
                kind=kind_of(title),
                purpose=excerpt(clause(re.sub(r" ?\([^)]*\bEx[^)]*\)", "", about)), 400)
                if about != sentence or found["cited"]
                else "",
                source=paragraph.source,
            )


def mentioned_in(facts: Sequence[Paragraph]) -> list[tuple[FormExhibit, str]]:
    """Where no exhibit is numbered: the papers that an account of the facts speaks of, each with its sentence."""
    found: dict[str, tuple[FormExhibit, str]] = {}
    for paragraph in facts:
        for sentence in sentences(paragraph.text):
            named = (m for m in _PAPERS.finditer(sentence) if not re.search("[没未无].{0,2}$", sentence[: m.start()]))
            for match in list(named)[:1]:
                title = re.sub("决定$", "决定书", re.sub("(?:检查|询问|勘验)$", r"\g<0>情况", match[0]))
                title = "书面证明" if title == "证明" else title
                exhibit = FormExhibit(
                    title=title, side="first", kind=kind_of(title), text=sentence, source=paragraph.source
                )
                found.setdefault(title, (exhibit, sentence[: match.start()]))
    return list(found.values())


def witness_in(section: Section) -> FormWitness | None:
    assert section.heading
    labels = {
        "name": r"name|姓名|证人(?:姓名)?",
        "role": r"role|occupation|title|身份|职业|职务",
        "text": r"testimony|statement|证言(?:内容)?|内容",
    }
    fields: dict[str, str] = {}
    body = []
    for paragraph in section.said():
        label, _, value = paragraph.text.replace(":", "：", 1).partition("：")
        named = next((name for name, words in labels.items() if re.fullmatch(words, label, re.IGNORECASE)), None)
        if named in ("name", "role"):
            fields.setdefault(named, value.strip())
        elif not re.match(
            r"(?i)I declare under|executed on|dated?:|/s/|.{0,60}declare as follows|\d{4}年\d+月\d+日$", paragraph.text
        ):
            body.append(paragraph.saying(ENUMERATOR.sub("", value.strip() if named else paragraph.text)))
    headed = re.search(
        rf"(?i)\bof (.+?)(?: in (?:support|opposition).*)?$|^证人(?!证言)([{HAN}]{{2,3}}?)的?证"
        rf"|^([{HAN}]{{2,3}}?)的?证人证言|[（(](.+)[）)]",
        section.heading.text,
    )
    name = fields.get("name") or (next(filter(None, headed.groups())) if headed else "")
    if not name and body and len(body[0].text) < 60 and body[1:]:
        name, *role = re.split(r"[，,(（]", body.pop(0).text, maxsplit=1)
        fields.setdefault("role", "".join(role).strip(" )）"))
    name, statement = re.split("[，（]", name)[0], flowed(each for each in body if each.text)
    if not (name and statement):
        return None
    return FormWitness(
        name=(name.title() if name.isupper() else name)[:100],
        role=fields.get("role", "")[:200],
        side=section.side or "first",
        statement=excerpt(statement, LONGEST_TEXT),
        source=body[0].source,
    )
