"""Open questions in Chinese that ask for one part of a clause: who, when, how much, what was said or seen."""

import re

from court_engine.language.questions.chinese.asking import SHORT, Asking, pattern, without
from court_engine.language.questions.chinese.words import QUOTED, is_person, joined, tagged


def identity(asking: Asking) -> str | None:
    said, who = asking.said, asking.who
    relation = pattern("relation").pattern
    if not is_person(who):
        return None
    if re.match("(?:主要|平时)?负责", said):
        return asking.ask("duties")
    if re.match("居?住(?![院了])", said):
        return asking.ask("lives")
    if not asking.clause.own:
        return asking.ask("relation") if re.match(f"是我的?.{{0,5}}(?:{relation})$", said) else None
    if who != "我":
        if re.search("认识(?:的|了|$)", said) and not re.search(f"[不没]|{pattern('span').pattern}", said):
            return asking.ask("acquainted")
        return asking.ask("relation_of") if re.search(f"长大|^是.{{0,12}}(?:{relation}|关系)$", said) else None
    if found := re.match(f"是(?:(.{{2,12}}?)的)?.{{0,5}}(?:{relation})$", said):
        return asking.ask("relation", who=found[1]) if found[1] else asking.ask("connection")
    for frame in ("name", "age", "party", "education", "experience"):
        if pattern(frame).match(said):
            return asking.ask("introduction" if frame == "name" and len(asking.clause.predicates) > 1 else frame)
    job = (said.startswith(("是", "做")) and not said.endswith("的") and asking.opening) or pattern("job").match(said)
    if not job or re.search("[点午晚]|那天", asking.when):
        return None
    return asking.ask("job_then" if asking.when else "job")


def surroundings(asking: Asking) -> str | None:
    text = asking.who + asking.said
    if pattern("weather").match(text):
        return asking.ask("weather", when=asking.when or "当时")
    dark = re.search("光线|天[色已很还]|很[黑暗]", text) and not is_person(asking.who)
    return asking.ask("lighting", when=asking.when or "当时") if dark else None


def speech(asking: Asking) -> str | None:
    said = QUOTED.split(asking.said)[0]
    if not is_person(asking.who):
        return None
    if re.match("[^没未不按]{0,6}(?:约定|说好|商量好|商定|谈好)", said):
        return asking.ask("agreed", who=asking.who if re.search("[们和跟与双俩]", asking.who) else "你们")
    found = pattern("say").search(said)
    if not found or found.start() > 12:
        return None
    lead, rest = said[: found.start()], said[found.end() :].lstrip("过了")
    if re.search(f"[没未不]|的$|{pattern('see').pattern}", lead):
        return None
    if "听" in lead:
        return asking.ask("perceived", verb="听说")
    addressed = (
        rest
        if re.match("告|问|提醒|通知|答应|回复|要求|威胁|叮嘱", found[0])
        else "".join(re.findall("[跟对向和给](.*)", lead))
    )
    to = person_at(addressed) or "".join(re.findall("^[我他她]们?", addressed))
    if found[0] == "问":
        return asking.ask("asked", to=to)
    if found[0] in ("要求", "提出"):
        return asking.ask("demanded", to=f"向{to}" * bool(to))
    return asking.ask("said", to=f"跟{to}" * bool(to))


def denial(asking: Asking) -> str | None:
    """A denial is drawn out by a question that takes no side: 你有没有看到警示牌？"""
    denied = f"(?P<did>{pattern('denial').pattern})|(?P<can>无法)|并?不(?![过久少错断停得好到])(?:太|是很)?"
    found = re.fullmatch(
        f"(?P<lead>[^没未不]{{0,12}}?){pattern('adverbs').pattern}(?:{denied})(?P<what>.+)", asking.said
    )
    if not found or not (asking.who or found["lead"] or asking.clause.scene):
        return None
    lead, what = found["lead"], re.sub("[了啊呢吧]$|任何", "", found["what"])
    acts = asking.who and not lead.startswith("对") and any(word.tag == "v" for word in tagged(lead))
    if (
        acts
        or re.search("什么|[一谁哪因]", lead)
        or pattern("unaskable").search(what)
        or not 0 < len(what) <= SHORT + 4
    ):
        return None
    return asking.in_place(lead + ("有没有" if found["did"] else "能否" if found["can"] else "是否") + what)


def perception(asking: Asking) -> str | None:
    found = pattern("see").search(asking.said)
    if not found or not is_person(asking.who) or found.start() > SHORT - 4:
        return None
    lead = re.sub(f"{pattern('adverbs').pattern}$", "", asking.said[: found.start()])
    if re.search("[没未不是被]|^直到", lead) or re.match("的", asking.said[found.end() :]):
        return None
    verb = {"看见": "看到", "见到": "看到", "听见": "听到", "目睹": "看到"}.get(found[0], found[0])
    first = asking.clause.predicates[0]
    # What the witness did just before sets the scene: 我走进仓库，看见… is asked as 你走进仓库，看到了什么.
    if not lead and not first.endswith(asking.said) and len(first) <= SHORT - 4:
        return asking.ask("perceived", who=f"{asking.who}{without('adverbs', first)}，", verb=verb, when=asking.scene)
    return asking.ask("perceived", who=asking.who + lead, verb=verb, when=asking.when or "当时" * (not lead))


def opinion(asking: Asking) -> str | None:
    return asking.ask("thought") if asking.clause.own and pattern("think").match(asking.said) else None


def contents(asking: Asking) -> str | None:
    found = re.match(f"([上里中]?面?)({pattern('show').pattern})", asking.said)
    if not found or len(asking.who + found[1]) < 2 or (is_person(asking.who) and found[2] not in ("规定", "诊断")):
        return None
    verb = "写" if found[2][0] in "写载" else found[2]
    return asking.in_place(
        f"{found[1]}{verb}了什么" if verb in ("显示", "表明", "拍到") else f"{found[1]}是怎么{verb}的"
    )


def cleft(asking: Asking) -> str | None:
    """是…的 says which part is the news: 借条是他写的 is asked as 借条是谁写的."""
    if re.match("是(?:因为|由于)", asking.said) and 1 < len(asking.who) <= 8 and not is_person(asking.who):
        return asking.in_place("是什么原因")
    found = re.fullmatch("(?:是由?|由)(.{2,})的([^的]{0,5})", asking.said)
    if (found_by := re.fullmatch("由(.{2,12})", asking.said)) and asking.who and (doer := person_at(found_by[1])):
        return None if "的" in found_by[1][len(doer) :] else asking.in_place(f"由谁{found_by[1][len(doer) :]}")
    if not found or not (words := tagged(found[1] + "的")[:-1]):
        return None
    news, thing = found[1], found[2]
    timed = re.fullmatch(f"在?(?:.+?(?:[之以]?[前后]|的时候)|{pattern('time').pattern})才?([^的]{{1,10}})", news)
    if timed and asking.who:
        return f"{asking.who}是什么时候{timed[1]}的{thing}"
    doer = person_at(news)
    deed = without("adverbs", without("time", news[len(doer) :])).removeprefix("自己")
    if doer and 0 < len(deed) <= 8 and not re.search("^[们家]|[的和跟]", deed) and not is_person(thing):
        if asking.clause.own:
            return None
        return asking.in_place(f"是谁{deed}的{thing}")
    if (
        asking.who
        and not re.match("这|那[个些]", asking.who)
        and len(words) > 1
        and words[-1].tag == "v"
        and not is_person(thing)
    ):
        verb = joined(words[-2:]) if words[-1].text in "来去" else words[-1].text
        verb = re.sub("^.*[车机路](?=[来去]$)", "", verb)
        return asking.in_place(f"是{'在哪里' if news[0] == '在' else '怎么'}{verb}的{thing}")
    return None


def timing(asking: Asking) -> str | None:
    found = re.match(
        "(?:(?:直到|等到).{2,12}?|.{2,12}?[后天点月日钟])才(?P<what>[^了]{2,10})了?$", asking.clause.predicates[0]
    )
    return f"{asking.who}是什么时候{found['what']}的" if found and asking.who else None


def figure(asking: Asking) -> str | None:
    said = asking.said
    if not asking.who or re.search(f"[没未不把将“]|{pattern('say').pattern}", said):
        return None
    for kind, asked in (("money", "多少钱"), ("span", "多长时间"), ("distance", "多远"), ("count", "多少")):
        found = pattern(kind).search(said)
        if found and kind == "money" and not found.start() and not is_person(asking.who):
            return asking.in_place("是多少")
        if not found or not 0 < found.start() <= SHORT:
            continue
        lead = re.sub("(?:大约|大概|约|将近|差不多|快|近|只有|已经|整整)+$", "", said[: found.start()])
        rest = said[found.end() :]
        if not lead or re.match("的|[以之]?[前后内]", rest) or (kind == "count" and len(rest) > 8):
            continue
        if kind == "span" and (rest not in ("", "了") or re.search(r"\d{4}年", found[0])):
            continue
        if kind == "distance" and not re.search("[离距]", lead):
            return (
                asking.in_place(re.sub("(?:约?[为是])?(?:每小时)?$", "", lead) + "是多少")
                if "速" in asking.who + lead
                else None
            )
        tail = found["unit"] + rest if kind == "count" else rest * bool(re.fullmatch("了|给.{1,3}", rest))
        return asking.in_place(lead + "了" * (lead[-1] == "花") + asked + tail)
    return None


def person_at(text: str) -> str:
    """The person whom a text begins with, whole: 我外甥刘强, and not 我."""
    words = tagged(text)[:5]
    nouns = next((at for at, word in enumerate(words) if word.tag[0] in "vpdcm"), len(words))
    return next((joined(words[:end]) for end in range(nouns, 0, -1) if is_person(joined(words[:end]))), "")
