"""Reads an advocate's question in Chinese.

证人，你当时有没有报警？ is closed. Its claim is 我当时报警了。
"""

import re

import rjieba

from court_engine.language.content_words import grammar
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.tables import first_matching, pattern, peeled, source
from moot_base.text.sentences import sentences

PARTICLE = re.compile("[吗吧呢啊呀么嘛喽咯]$(?<![什怎那这多]么)")
FINAL_DENIAL = re.compile("(?<=[^，,])[，,]?(?:没有|没|与否)$(?<![也都并还]没有)")
EITHER_WAY = re.compile(r"(\w\w)([不没])\1|(\w)([不没])(?=\3)")
"""认识不认识, 认不认识, 去没去."""
RHETORICAL = re.compile("不是(?=.+吗$)")
REPORTING = re.compile("说|告诉|以为|认为|因为|发现|知道|称|让|叫|如果")
SOMETHING = {
    "谁": "有人",
    "什么": "一些东西",
    "哪里": "某个地方",
    "哪儿": "某个地方",
    "什么地方": "某个地方",
    "多少": "一些",
    "几": "几",
}
SOMETHING |= {"多久": "一段时间", "多长时间": "一段时间", "干什么": "办事", "多远": "一段距离"}


def read(question: str, my_names: tuple[str, ...]) -> Asked:
    spoken = [_without_address(each, my_names) for each in sentences(question)]
    asking = [at for at, each in enumerate(sentences(question)) if each.endswith(("?", "？"))]
    spoken = spoken[: asking[-1] + 1] if asking else spoken
    text = spoken.pop() if spoken else ""
    if not spoken and (confirm := pattern("zh", "hear.confirm").fullmatch(PARTICLE.sub("", text))):
        word = confirm["word"] or confirm["alone"]
        return Asked("confirm", text, wants="" if not word else "yes" if word in ("是", "有") else "no")
    tag = pattern("zh", "hear.tag", "{}[啊呀呢]?$")
    if not peeled(text, tag) and spoken:
        text = f"{spoken.pop()}，{text}"
    if not (bare := peeled(text, tag)):
        return Asked("confirm", text)
    tagged = bare != text
    if scene := pattern("zh", "hear.setting").match(bare):
        spoken, bare = [*spoken, scene[0]], _without_address(bare[scene.end() :], my_names) or bare
    setting = "。".join(spoken)
    framed = peeled(bare, pattern("zh", "hear.frame", "^{}")) or bare
    invited = peeled(framed, pattern("zh", "hear.invitation", "^{}")) or framed
    words = PARTICLE.sub("", invited) or invited
    marked = tagged or bool(
        re.search("[吗吧]$|是否|有无|能否", invited) or EITHER_WAY.search(words) or FINAL_DENIAL.search(words)
    )
    asks = pattern("zh", "hear.question_word").search(pattern("zh", "hear.indefinite").sub("", words))
    asks = asks or re.search("为什么|为何|^怎么", words)
    if asks and not tagged and (knowing := pattern("zh", "hear.knowing").match(words)):
        words, marked = words[knowing.end() :].lstrip("，,"), False
    either = not tagged and pattern("zh", "hear.either").search(invited)
    if (
        either
        or pattern("zh", "hear.next").match(words)
        or (not marked and (asks or invited.endswith("呢")))
        or (invited != framed and (asks or not marked))
    ):
        return Asked(
            "open", words, _taken_for_granted(words), wants=first_matching("zh", "hear.wants", words), setting=setting
        )
    claim = _own_voice(_stated(words if tagged else PARTICLE.sub("", RHETORICAL.sub("是不是", invited)) or words))
    denial = _denial(claim)
    return Asked(
        "closed",
        words,
        f"{claim}。",
        negative=bool(denial),
        leading=tagged or invited.endswith("吧") or not marked,
        echo=("没有", "") if denial and denial[0].startswith("没") else None,
        happened=not tagged and bool(re.search("有没有|[了过有].*(?:吗|没有?)$", invited)) and "是" not in invited,
        setting=setting,
    )


def _without_address(text: str, my_names: tuple[str, ...]) -> str:
    own = "|".join(map(re.escape, my_names)) or "(?!)"
    surname = re.escape(my_names[0][:1]) if my_names else ""
    role = source("zh", "hear.address")
    title = source("zh", "hear.title")
    address = rf"^(?:{role}?(?:{own}|[老小]{surname}|{surname}{title}){title}?|{role})"
    text = re.sub(r"(?<=[\u3400-\u9fff]) +(?=[\u3400-\u9fff])", "，", text.strip("。？！?!. "))
    return peeled(text, re.compile(f"{address}(?=[，,：:你您]|请)"), pattern("zh", "hear.opener", "^{}")) or text


def _own_voice(text: str) -> str:
    return re.sub("“[^”]*”|[你您]", lambda found: found[0] if len(found[0]) > 1 else "我", text)


def _stated(text: str) -> str:
    """Takes the asking out of a question that offers both answers."""
    text = FINAL_DENIAL.sub("", re.sub("到底|究竟", "", text))
    text = re.sub("是否(?!是)", "是不是", text).replace("是否", "").replace("能否", "能").replace("有无", "有没有")
    if found := re.search("是不是|有没有", text):
        before, after = text[: found.start()], text[found.end() :]
        tags = [tag for _, tag in rjieba.tag(after, False)]
        acts = bool(tags) and tags[0][0] in "vpdtac" and tags[0] != "vn"
        if found[0] == "有没有":
            done = "" if re.search("[了过]", after) else "了"
            return f"{before}{after}{done}" if acts else f"{before}有{after}"
        stressed = after.endswith("的") or not (acts or (not before and "v" in tags))
        return f"{before}是{after}" if stressed else before + after
    return EITHER_WAY.sub(lambda each: each[1] or "", text)


def _main_clause(claim: str) -> int:
    """Where the clause that is asked about starts: the last one."""
    return max(claim.rfind("，"), claim.rfind(",")) + 1


def _denial(claim: str) -> re.Match[str] | None:
    start = _main_clause(claim)
    found = grammar("negation").search(claim, start)
    if (
        not found
        or REPORTING.search(claim, start, found.start())
        or re.match(r"\w{1,6}的(?:时候|\w{1,4}是)", claim[found.end() :])
    ):
        return None
    return found


def _taken_for_granted(words: str) -> str:
    """谁报的警 takes it that 有人报的警."""

    def filler(found: re.Match[str]) -> str:
        if found[0].startswith("哪") and found[0] not in SOMETHING:
            return "某" + found[0][1:]
        return "某种" if found[0] == "什么" and found.end() < len(words) else SOMETHING.get(found[0], "")

    return _own_voice(pattern("zh", "hear.question_word").sub(filler, words.replace("因为什么", ""))) + "。"
