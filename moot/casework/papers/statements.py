"""A witness's own words, without the caption, the oath and the signatures around them."""

import re
from collections.abc import Sequence

from moot.casework.papers.names import HONORIFIC
from moot.casework.papers.paragraphs import Paragraph, is_chinese, run_together
from moot.casework.papers.prose import trimmed
from moot.casework.papers.splitting import Paper
from moot_base.text.sentences import prose_sentences

_OATH = re.compile(
    r"(?i).{0,160}\b(?:duly sworn|depose|(?:declares?|states?|affirms?)(?: under [^.]{4,120}| the following)?"
    r"(?: as follows)?:$|under oath[,:])"
    r"|(?:state|county|commonwealth) of [\w ]+\W*(?:ss\W*)?$|\W*ss\W*$"
)
_JURAT = re.compile(
    r"(?i)further,? (?:the |your )?(?:affiant|declarant)"
    r"|(?:sworn(?: to)?|subscribed|signed|affirmed|acknowledged),? "
    r"(?:before me|\(?(?:and|or) (?:sworn|subscr|affirm|sign))"
    r"|I (?:hereby )?(?:declare|certify|swear|affirm|state)\b.{0,80}"
    r"(?:perjury|true (?:and correct|and accurate|to the best))"
    r"|executed (?:on|this|at|in)|/?s/|notary public|_{4}"
    r"|(?:signed|signature|dated?)[:,]|dated \w+ \d+, \d{4}\W*(?:$|s/)"
    r"|witness addendum|reporter['’]s certificate|\(?(?:whereupon|deposition concluded)"
    r"|以上(?:笔录|陈述|内容|所[述说]|情况|证言).{0,12}(?:属实|看过|真实|相符)|以上(?:属实|[均都]?[是系]?(?:我|本人)?亲[眼身])|特此"
    r"|(?:证人|证明人|陈述人|被[询讯]问人)[（(]?(?:签[名字]|捺印)"
)
_ASKED = re.compile(r"(?:Q[.:]|Q (?=[A-Z])|问[:：])\s*")
_ANSWERED = re.compile(r"(?:A[.:]|THE WITNESS:|答[:：])\s*")
_TURN = re.compile(r"(?<=[.?!\"”。？！])\s*(?=[QA][.:] [A-Z\"]|[问答][:：])")
_CAUTION = re.compile("作伪证|权利义务|是否属实|是否申请回避|[还有]有?(?:没有|什么|无)?[要需]*补充")
"""The questions with which an officer opens and closes a record."""
_PARTICULAR = re.compile(r"^[男女]$|族$|\d|^(?:现?住|户籍|身份证|电话|联系)|申请|出庭|文化$")
_JOB = re.compile(
    r"\bI(?: am|['’]m| work| serve| have (?:been|worked)|['’]ve (?:been|worked)| was)(?: currently| now)?"
    r"(?: employed)?(?: (?:by|at|for) [^,.]{3,50}?)?(?: as)? (?:an?|the) "
    r"(?!resident|citizen|adult|party|age\b)([^,;.]{3,90}?)"
    r"(?= (?:and (?:I|have)|since|for (?:\w+ ){1,3}years|where|in this)\b|[,;.]|$)"
    r"|\bI (own [^,;.]{3,60})|(?:我是|本人系|我系|担任|[，,]系)([^，。；]{2,30})"
)


def statement_of(paper: Paper, name: str) -> list[str]:
    """One entry for each of the witness's numbered paragraphs, so that the numbers are the witness's own."""
    body = paper.body
    end = next((at for at, each in enumerate(body) if _JURAT.match(each.text) and at >= len(body) / 3), len(body))
    body = [each for each in body[:end] if not _JURAT.match(each.text)]
    if sum(each.labelled[0].casefold().endswith(name.split()[-1].casefold()) for each in body) > 1:
        own = (x.labelled[0].casefold().endswith(name.split()[-1].casefold()) for x in body)
        body = [x.saying(f"{'A' if said else 'Q'}: {x.labelled[1]}") for x, said in zip(body, own, strict=True)]
    if sum(bool(_ASKED.match(each.whole)) for each in body) > 1 or any(
        len(_TURN.findall(each.text)) > 2 for each in body
    ):
        return _answers(body)
    style = next((each.style for each in body if each.number == 1 and not each.is_heading), "")
    if (
        style
        and sum(len(x.text) for x in body[: next(at for at, x in enumerate(body) if x.style == style)] if _is_told(x))
        < 400
    ):
        found: list[str] = []
        for each in body:
            if (
                each.style == style
                and (each.number or 0) > len(found) - 1
                and (not each.is_heading or each.text.endswith((":", "：")))
            ):
                found.append(each.text)
            elif found and (each.mark or not each.is_heading) and not _is_signature(each):
                found[-1] = run_together([found[-1], each.whole])
        return found
    return [
        each.labelled[1] if re.match("(?i)statement|testimony|证言|内容|陈述", each.labelled[0]) else each.text
        for each in body
        if _is_told(each)
    ]


def _is_signature(paragraph: Paragraph) -> bool:
    return bool(
        re.fullmatch(r"(?:证人|证明人|陈述人|日期)[:：].{0,16}|[\d〇一二三四五六七八九十]{4}年.{2,7}日", paragraph.text)
    )


def _is_told(paragraph: Paragraph) -> bool:
    text, (label, rest) = paragraph.text, paragraph.labelled
    particular = label and len(rest) < 70 and not re.search(r"\bI\b|我", rest)
    unfinished = len(text) < 60 and not re.search(r"[.?!。？！”\"]$", text) and not is_chinese(text)
    captioned = re.fullmatch(r"(?i)\W*(?:vs?|plaintiffs?|defendants?)\W*", text)
    oath = _OATH.match(text) and len(prose_sentences(text)) == 1
    return not (paragraph.is_heading or particular or unfinished or captioned or oath or _is_signature(paragraph))


def _answers(body: Sequence[Paragraph]) -> list[str]:
    """An answer that cannot be understood alone keeps its question."""
    found, question, answering = [], "", False
    for text in (piece for each in body for piece in _TURN.split(each.whole)):
        if asked := _ASKED.match(text):
            question, answering = text[asked.end() :], False
        elif answered := _ANSWERED.match(text) or (question and not answering and re.match(r"A (?=[A-Z])", text)):
            answer = text[answered.end() :]
            first = next(iter(prose_sentences(answer)), "")
            alone = len(first) > (14 if is_chinese(answer) else 45) and not re.match(r"(?:Yes|No)\b|[是对不没]", answer)
            labels = ("问：", "答：") if is_chinese(text) else ("Q: ", " A: ")
            if answering := not _CAUTION.search(question):
                found.append(answer if alone or not question else f"{labels[0]}{question}{labels[1]}{answer}")
        elif re.match(r"(?:BY )?(?:M[RS]S?\.|THE) [A-Z]+|\(", text):
            answering = False
        elif answering:
            found[-1] = run_together([found[-1], text])
        elif question:
            question = run_together([question, text])
    return found


def job_in(paper: Paper, statement: Sequence[str], name: str) -> str:
    for each in paper.body[:12]:
        if (
            re.fullmatch(
                "(?i)occupation|role|title|position|job|职[业务]|身份|工作单位.*|与.{2,4}关系", each.labelled[0]
            )
            and each.labelled[1]
        ):
            return trimmed(each.labelled[1])[:200]
    for text in (*statement[:4], *(each.text for each in paper.body[:4])):
        if found := _JOB.search(text):
            job = trimmed(next(filter(None, found.groups())))
            job = re.sub("^own ", "owner of ", job)
            if job != name:
                return job[0].upper() + job[1:]
    for each in (paper.title, *paper.body[:4]):
        listed = trimmed(each.text).partition(f"{name}，")[2].partition("。")[0].split("，")
        if {"男", "女"}.intersection(listed) and (jobs := [x for x in listed if not _PARTICULAR.search(x)]):
            return jobs[0].removeprefix("是").removeprefix("系")
    ranked = re.search(rf"(?i)\b({HONORIFIC}) ", paper.title.text)
    return ranked[1].title() if ranked and len(ranked[1]) > 4 else ""
