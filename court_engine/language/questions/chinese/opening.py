"""An open question in Chinese. Each rule knows one kind of clause, and the first that fits is used."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from court_engine.language.questions.chinese.clauses import Clause, clauses, leading_time, resolved
from court_engine.language.questions.chinese.words import QUOTED, is_noun, is_person, joined, tagged, things, to_you
from court_engine.language.questions.tables import CHINESE

SHORT = 18
"""The most characters of the passage that one part of a question repeats."""
pattern = CHINESE.pattern


@dataclass(frozen=True)
class Asking:
    """One thing that is said of a subject, with the parts that questions are built from."""

    clause: Clause
    time: str
    """The time that stands between the subject and what is said of it."""
    said: str
    """Without that time, and without the adverbs that it began with."""
    passage: str
    opening: bool
    """It is among the first passages, where a witness says who they are."""

    @property
    def who(self) -> str:
        return self.clause.subject

    @property
    def when(self) -> str:
        scene = "" if pattern("subordinate").match(self.clause.scene) else self.clause.scene
        scene = (scene if len(scene) <= SHORT + 8 else scene.partition("，")[0]) or self.time
        if scene == self.time and not pattern("time").fullmatch(scene):
            return f"{self.who}{scene}，" * bool(scene)
        return scene + "，" * (len(scene) > 4)

    def ask(self, frame: str, **slots: str) -> str:
        return CHINESE.frame(frame, self.passage, **{"when": self.when, "who": self.who, **slots})


def open_question(passage: str, before: Sequence[str]) -> str:
    found = clauses(passage)
    askings = []
    for at, each in enumerate(found[:2]):
        clause = resolved(each, found[:at], before)
        askings.append([_asking(clause, said, passage, len(before) < 2) for said in clause.predicates[:2]])
    tried = [
        *((rule, asking) for each in askings[:1] for asking in each for rule in TELLING),
        *((rule, each[0]) for each in askings for rule in (*TELLING, *SAFE)),
    ]
    asked = next((question for rule, asking in tried if (question := rule(asking))), None)
    topics = things(passage)
    return to_you(asked or CHINESE.frame("about" if topics else "more", passage, topic="".join(topics[:1]))) + "？"


def _asking(clause: Clause, said: str, passage: str, opening: bool) -> Asking:
    said = _after(pattern("adverbs"), _after(pattern("connective"), said))
    time = (
        ""
        if pattern("say").match(said) or pattern("show").match(said) or leading_time(said) == said
        else leading_time(said)
    )
    return Asking(clause, time, _after(pattern("adverbs"), said[len(time) :]), passage, opening)


def _after(start: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := start.match(text)) else text


def _identity(asking: Asking) -> str | None:
    said, who = asking.said, asking.who
    relation = pattern("relation").pattern
    if asking.clause.own:
        if re.match("叫.{2,4}$", said) and who == "我":
            return asking.ask("name") if len(asking.clause.predicates) == 1 else "你叫什么名字，是什么身份"
        if re.match(r"\w{2,3}岁", said):
            return asking.ask("age")
        if found := re.match(f"是(.{{2,12}}?)的.{{0,5}}(?:{relation})", said):
            return asking.ask("relation", who=found[1]) if who == "我" else asking.ask("relation_of")
        if re.match(f"是.{{0,8}}(?:{relation})", said):
            return asking.ask("connection" if who == "我" else "relation_of")
        if (
            re.search("认识(?:的|了|$)", said)
            and not re.search("[不没]", said)
            and who != "我"
            and not re.search(pattern("span").pattern + "了?$", said)
        ):
            return asking.ask("acquainted")
        if re.search("长大|认识.{0,4}年", said) and re.match("我[和跟与]", who):
            return asking.ask("relation_of")
        if who == "我" and re.match("是.*(?:[原被]告人?|被害人)$", said):
            return "你在本案中是什么身份"
        job = (said.startswith("是") and not said.endswith("的") and asking.opening) or re.match(
            "在.+(?:工作|上班|任职|打工)$|在.+(?:担任|[当做任开卖干](?![时了]).{2,6}$|经营)|经营|从事|担任", said
        )
        if job and not re.search("[点午晚]|那天", asking.when) and (asking.opening or not asking.when):
            return asking.ask("job_then" if asking.when else "job")
    elif is_person(who) and re.match(f"是我的?.{{0,5}}(?:{relation})", said):
        return asking.ask("relation")
    if is_person(who) and re.match("(?:主要|平时)?负责", said):
        return asking.ask("duties")
    return (
        asking.ask("lives")
        if is_person(who) and said.startswith("住") and not said.startswith(("住院", "住了"))
        else None
    )


def _speech(asking: Asking) -> str | None:
    said = QUOTED.split(asking.said)[0]
    if (
        is_person(asking.who)
        and re.match(".{0,6}(?:约定|说好|商量好|商定|谈好)", said)
        and not re.search("[没未不按]", said[:6])
    ):
        return asking.ask("agreed", who="你们" if asking.who == "我" else asking.who)
    found = pattern("say").search(said)
    if not found or not is_person(asking.who) or found.start() > 12:
        return None
    lead = said[: found.start()]
    if re.search(f"[没未不]|的$|{pattern('see').pattern}", lead):
        return None
    if lead.endswith("听") or lead.startswith("听"):
        return asking.ask("perceived", verb="听说")
    hearer = re.search("[跟对向和给](我们?|[他她]们?)", lead) or re.match(
        "(我们?|[他她]们?)", said[found.end() :] * bool(re.match("告|问|提醒|通知|答应|回复|要求|威胁", found[0]))
    )
    named = tagged(
        said[found.end() :] if re.match("告|问|提醒|通知", found[0]) else lead[1:] * (lead[:1] in "跟对向和给")
    )[:1]
    to = hearer[1] if hearer else named[0].text if named and is_person(named[0].text) else ""
    if found[0] == "问":
        return asking.ask("asked", to=to)
    return asking.ask("said", to=f"跟{to}" * bool(to))


def _denial(asking: Asking) -> str | None:
    """A denial is drawn out by a question that takes no side: 你有没有看到警示牌？"""
    if not asking.who and not asking.when:
        return None
    found = re.match(
        f"(?P<lead>[^没未不]{{0,12}}?){pattern('adverbs').pattern}"
        f"(?:(?P<did>{pattern('denial').pattern})|并?不(?![过久少错断停得])(?:太|是很)?)(?P<what>.{{2,{SHORT + 4}}})$",
        asking.said,
    )
    if not found or re.match("想到|多久|办法|关系|事|什么|再", found["what"]):
        return None
    lead = found["lead"]
    if lead and (
        (lead[0] != "对" and any(word.tag == "v" for word in tagged(lead))) or re.search("什么|[一谁哪]", lead)
    ):
        return None
    what = re.sub("[了啊呢吧]$", "", found["what"])
    what = what.replace("任何", "")
    if len(what) < 2 or re.search("也没|也不|就|才|是不是|是否|有没有", what):
        return None
    return asking.ask("whether" if found["did"] else "whether_is", who=asking.who + lead, what=what)


def _perception(asking: Asking) -> str | None:
    found = pattern("see").search(asking.said)
    if not found or not is_person(asking.who) or found.start() > SHORT - 4:
        return None
    lead = re.sub(f"{pattern('adverbs').pattern}$", "", asking.said[: found.start()])
    if re.search("[没未不是被]", lead) or re.match("的", asking.said[found.end() :]):
        return None
    verb = {"看见": "看到", "见到": "看到", "听见": "听到", "目睹": "看到"}.get(found[0], found[0])
    first = asking.clause.predicates[0]
    # What the witness did just before sets the scene: 我走进仓库，看见… is asked as 你走进仓库，看到了什么.
    if not lead and not first.endswith(asking.said) and len(first) <= SHORT - 4:
        lead = f"{_after(pattern('adverbs'), first)}，"
    return asking.ask("perceived", who=asking.who + lead, verb=verb, when=asking.when or "当时" * (not lead))


def _opinion(asking: Asking) -> str | None:
    found = pattern("think").match(asking.said)
    if not found or not asking.clause.own:
        return None
    topics = things(asking.said[found.end() :])
    return asking.ask("thought_about", topic=topics[0]) if topics else asking.ask("thought")


def _contents(asking: Asking) -> str | None:
    shows = re.match(f"[上里中]?面?{pattern('show').pattern}", asking.said)
    return (
        asking.ask("contents", who=asking.who.rstrip("上里中面"))
        if shows and asking.who and not is_person(asking.who)
        else None
    )


def _figure(asking: Asking) -> str | None:
    """Chinese asks for a figure in the place where it stood, so the rest of the clause stays as it is."""
    said = asking.said
    if not asking.who or re.search(f"[没未不把将“]|{pattern('say').pattern}", said):
        return None
    for kind, asked in (("money", "多少钱"), ("span", "多长时间"), ("count", "多少")):
        found = pattern(kind).search(said)
        if not found or not 0 < found.start() <= SHORT:
            continue
        lead = re.sub("(?:大约|大概|约|将近|差不多|快|近|只有|已经|整整)+$", "", said[: found.start()])
        rest = said[found.end() :]
        if (
            not lead
            or (kind == "span" and (rest not in ("", "了") or re.search(r"\d{4}年", found[0])))
            or re.match("的|[以之]?[前后内]", rest)
        ):
            continue
        tail = (
            found["unit"] + rest * (len(rest) <= 4)
            if kind == "count"
            else rest * (rest == "了" or bool(re.match("给.{1,3}$", rest)))
        )
        return f"{asking.when}{asking.who}{lead.removeprefix('是') if kind == 'span' else lead}{asked}{tail}"
    return None


def _timing(asking: Asking) -> str | None:
    found = re.match(
        f"是在?(?:.+?(?:[之以]?[前后]|的时候)|{pattern('time').pattern})才?(?P<what>[^的]{{1,10}})的(?P<thing>[^的]{{0,6}})$",
        asking.said,
    )
    if found and asking.who:
        return asking.ask("when", what=found["what"]) + found["thing"]
    found = re.match("(?:直到|等到?)?.{2,12}?[后天点月]才(?P<what>[^了]{2,10})了?$", asking.time + asking.said)
    return asking.ask("when", what=found["what"]) if found and asking.who else None


def _doer(asking: Asking) -> str | None:
    """借条是他写的 is asked as 借条是谁写的."""
    words = tagged(asking.said.removeprefix("是").removeprefix("由"))
    if (
        not asking.who
        or is_person(asking.who)
        or not asking.said.startswith(("是", "由"))
        or not words
        or not is_person(words[0].text)
    ):
        return None
    deed = _after(pattern("adverbs"), joined(words[1:]))
    acts = (
        any(word.tag == "v" for word in words[1:])
        and 0 < len(deed) <= 10
        and deed[0] not in "的和跟们"
        and "的" in deed
        and (asking.who or not asking.when)
    )
    return f"{asking.who}是谁{deed}" if acts else None


def _surroundings(asking: Asking) -> str | None:
    text = asking.who + asking.said
    if pattern("weather").match(text):
        return asking.ask("weather", when=asking.when or "当时")
    return asking.ask("lighting", when=asking.when or "当时") if re.search("光线|天[色已很还]|很[黑暗]", text) else None


def _object(asking: Asking) -> str | None:
    """他拿了一把刀 is asked as 他拿了什么."""
    found = re.match("(?P<lead>[^了过着把将被是没未不让叫]{1,12}[了过着])(?P<thing>.{2,})$", asking.said)
    if not found or not asking.who or pattern("idiom").match(found["thing"]) or re.match("[一有]", asking.who):
        return None
    lead, thing = tagged(found["lead"]), tagged(found["thing"])
    plain = is_noun(thing[-1]) or thing[-1].text in CHINESE.words("vague")
    simple = "的" in found["thing"] or not any(word.tag in ("v", "p", "d") for word in thing)
    if (
        not plain
        or not simple
        or is_person(found["thing"])
        or re.search("[去到回进在向往给成出来经通超路错]了?[了过着]?$", found["lead"])
        or lead[0].tag == "t"
    ):
        return None
    return f"{asking.when or '当时' * found['lead'].endswith('着')}{asking.who}{found['lead']}什么"


def _action(asking: Asking) -> str | None:
    said = asking.said
    if not is_person(asking.who):
        return None
    words = tagged(said)
    if re.match("正在|正|在.{1,10}(?:值班|上班|巡逻|干活|吃饭|休息|喝酒|聊天|打牌|打游戏|上网|睡觉|等)", said) and (
        asking.when or "当时" in asking.passage
    ):
        return asking.ask("doing", when=asking.when or "当时")
    if re.match("站在|坐在|躺在|在[^了]{1,8}$", said) and (
        said[0] != "在" or not any(word.tag == "v" for word in words)
    ):
        return asking.ask("where", when=asking.when or "当时")
    if re.match("看[起上][来去]|显得|满|浑身|脸|情绪|神[情色志]|[很挺]|非常|特别|比较|有点", said):
        return asking.ask("manner", when=asking.when or "当时")
    if re.match(
        "是|有|知道|了解|认识|记得|清楚|不|没|想|愿意|希望|会|应该?|需要|可以|能|平时|经常|一般|每|对|欠|和|跟|那段时间|喜欢|同意",
        said,
    ):
        return None
    if re.match("被|受|摔|倒|晕|收到|接到", said) or re.match("一[个名位]|有", asking.who):
        return asking.ask("happened" if asking.when else "next")
    if (found := re.match("[把将](.{2,12})", said)) and (topics := things(found[1])) and found[1].startswith(topics[0]):
        return asking.ask("handled", topic=topics[0])
    if not any(word.tag.startswith("v") for word in words):
        return None
    if re.match("给.{1,5}打了?.{0,2}电话", said):
        return asking.ask("phoned", when=asking.when or "之后")
    if re.match("(?:一起)?(?:去|回|赶到|来到)了", said) and asking.when:
        return asking.ask("went")
    return asking.ask("did" if asking.when else "did_then")


def _subject(asking: Asking) -> str | None:
    """The safe frame: it names what the clause is about, and asks no more."""
    who = asking.who
    if (
        who
        and not is_person(who)
        and len(who) <= SHORT - 4
        and who not in CHINESE.words("vague")
        and not re.match("[一它有]", who)
    ):
        return asking.ask("state" if asking.when else "about", topic=re.sub("(?<=..)[里上中内]面?$", "", who))
    if (topics := things(asking.said)) and (who or not asking.when):
        return asking.ask("about", topic=topics[0])
    if is_person(who) and not asking.clause.own and len(who) > 1:
        return asking.ask("about", topic=who)
    return asking.ask("happened") if asking.when and not who else None


Rule = Callable[[Asking], str | None]
TELLING: tuple[Rule, ...] = (
    _identity,
    _surroundings,
    _speech,
    _denial,
    _perception,
    _opinion,
    _contents,
    _timing,
    _doer,
    _figure,
)
SAFE: tuple[Rule, ...] = (_object, _action, _subject)
