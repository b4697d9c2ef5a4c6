"""Open questions in Chinese. Each rule knows one kind of clause, and the rules are tried from the most telling."""

import re
from collections.abc import Callable, Iterator, Sequence

from court_engine.language.questions.chinese import telling
from court_engine.language.questions.chinese.asking import SHORT, Asking, pattern
from court_engine.language.questions.chinese.clauses import clauses
from court_engine.language.questions.chinese.pronouns import resolved
from court_engine.language.questions.chinese.words import is_noun, is_person, joined, tagged, to_you
from court_engine.language.questions.tables import CHINESE


def open_questions(passage: str, before: Sequence[str]) -> Iterator[str]:
    """The best first."""
    found = clauses(passage)
    if not before and re.match("(?:本人|证人).{2,4}，", passage):
        yield CHINESE.frame("introduction", passage) + "？"
    for at, each in enumerate(found[:2]):
        clause = resolved(each, found[:at], before)
        # After a thing, a second predicate often has some other subject that is left unsaid.
        predicates = clause.predicates[: 2 if is_person(clause.subject) else 1]
        askings = [Asking.of(clause, said, passage, opening=len(before) < 2) for said in predicates]
        tried = [*((rule, asking) for asking in askings for rule in TELLING), *((rule, askings[0]) for rule in SAFE)]
        for question in filter(None, (rule(asking) for rule, asking in tried)):
            yield f"{to_you(question)}？"
            # Where 当时 points to nothing that has been told, the time meant is that of the incident.
            if question.startswith("当时"):
                yield f"事发时{to_you(question.removeprefix('当时'))}？"
    if tells_event(passage) and "了" in passage and not re.search("(?<![通经])过(?![来去了])|[每有]|如果", passage):
        scene = Asking.of(found[0], found[0].predicates[0], passage, opening=False)
        yield to_you(scene.ask("happened" if scene.when else "next")) + "？"


def tells_event(passage: str) -> bool:
    """Whether something happens in it, so that 接下来 has a meaning after it."""
    askings = (Asking.of(each, said, passage, opening=False) for each in clauses(passage) for said in each.predicates)
    return any(_is_event(each) and not telling.identity(each) for each in askings)


def _is_event(asking: Asking) -> bool:
    said = asking.said
    lasting = re.search(f"[是没]|{pattern('span').pattern}了?$", said) or re.search("现在|目前|平时|以前", asking.when)
    acts = any(word.tag in ("v", "ul") for word in tagged(said))
    return acts and not lasting and not pattern("state").match(said)


def has_pointed_question(passage: str, before: Sequence[str]) -> bool:
    first = [resolved(each, (), before) for each in clauses(passage)[:1]]
    askings = (Asking.of(each, each.predicates[0], passage, opening=len(before) < 2) for each in first)
    return any(rule(asking) for asking in askings for rule in TELLING)


def _object(asking: Asking) -> str | None:
    """他拿了一把刀 is asked as 他拿了什么."""
    found = re.match("(?P<lead>[^了过着把将被是没未不让叫]{1,8}[了过着])(?P<thing>.{2,})$", asking.said)
    if not found or not is_person(asking.who) or pattern("idiom").match(found["thing"]) or _is_stranger(asking):
        return None
    lead, thing = tagged(found["lead"]), tagged(found["thing"])
    simple = is_noun(thing[-1]) and not any(word.tag in ("v", "p", "d") for word in thing)
    moves = re.search("[去到回进在向往给成出来经通超路错有对]了?[了过着]?$", found["lead"])
    if not simple or moves or telling.person_at(found["thing"]) or lead[0].tag == "t":
        return None
    return asking.in_place("当时" * (found["lead"].endswith("着") and not asking.when) + found["lead"] + "什么")


def _posture(asking: Asking) -> str | None:
    """Where a person was, what they were doing, or how they seemed."""
    said, then = asking.said, asking.when or "当时"
    if not is_person(asking.who) or re.search("现在|目前|至今", then):
        return None
    if pattern("doing").match(said):
        return asking.ask("doing", when=then)
    if re.match("(?:.着.{1,2})?[站坐躺蹲]在", said) or (
        re.match("在[^了]{1,8}$", said) and all(x.tag != "v" for x in tagged(said))
    ):
        return asking.ask("where", when=then)
    return asking.ask("manner", when=then) if pattern("manner").match(said) else None


def _deed(asking: Asking) -> str | None:
    said = asking.said
    if (
        not is_person(asking.who)
        or pattern("state").match(said)
        or re.search("现在|目前|至今|平时|以前|期间|起，", asking.when)
    ):
        return None
    if not asking.when and re.search("(?<![经通超路穿走不])过(?![来去了程])", said):
        return None
    if re.match("被|受|摔|倒|晕|收到|接到|发烧|生病", said) or _is_stranger(asking):
        return asking.ask("happened" if asking.when else "next")
    if found := re.match("[把将](.{2,12})", said):
        words = tagged(found[1])
        end = next((at for at, word in enumerate(words) if word.tag[0] in "vpd"), 0)
        if (
            end
            and is_noun(words[end - 1])
            and not is_person(joined(words[:end]))
            and words[end - 1].text not in CHINESE.words("vague")
        ):
            return asking.ask("handled", topic=joined(words[:end]))
    if re.match("(?:身上?)?穿(?![过越])", said):
        return asking.in_place(f"{'当时' * (not asking.when)}是什么穿着")
    if found := re.match("[让叫]我们?", said):
        return asking.in_place(f"{found[0]}做什么")
    if re.match("(?:拒绝|同意|答应)了?$", said):
        return asking.ask("responded")
    if re.match("给.{1,5}打了?.{0,2}电话", said):
        return asking.ask("phoned", when=asking.when or "之后")
    if re.match("(?:一起)?(?:去|回到|赶到|来到)了", said):
        return asking.ask("went", when=asking.when or "之后")
    if not any(word.tag in ("v", "ul", "ug") for word in tagged(said)) or (asking.opening and not asking.when):
        return None
    if said.startswith("家") or not _is_event(asking) or re.search("[很挺]", said):
        return None
    return asking.ask("did" if asking.when else "did_then")


def _is_stranger(asking: Asking) -> bool:
    """The court has not yet heard of the subject, so counsel cannot name it."""
    return bool(re.search("(?<![这那第中])[一两几][个名位辆]|^有", asking.who))


def _subject(asking: Asking) -> str | None:
    """The safe frame: it names what the clause is about, and asks no more."""
    who = asking.who
    if _is_stranger(asking) or not who:
        return asking.ask("happened") if asking.when else asking.ask("next") if who else None
    if (
        is_person(who)
        or not 1 < len(who) <= SHORT - 4
        or who in CHINESE.words("vague")
        or re.match("其[中他余]|[这那][个些样]$", who)
    ):
        return None
    who = re.sub("(?<=..)(?:[里上中内]面?|平时|一般)$", "", who)
    words = tagged(who)
    if re.search("[个上里]$", who) or any(word.tag in ("t", "d") or word.text == "以前" for word in words):
        return None
    if re.match("(?:一直)?(?:[很挺太]|比较|非常|不太?好)", asking.said):
        return asking.ask("quality", topic=who)
    if pattern("damage").match(asking.said) and not asking.scene:
        return asking.ask("condition", topic=who)
    return asking.ask("state" if asking.scene else "about", when=asking.scene, topic=who)


def _whether(asking: Asking) -> str | None:
    """The last resort for a person's habits and states, which no open frame names."""
    said = asking.said
    if not is_person(asking.who) or not 2 < len(said) <= SHORT + 4 or re.search("[没未不]", said):
        return None
    if said.startswith("是") and not asking.clause.own:
        return asking.ask("who_is")
    # A single deed cannot be asked so, and a figure or a degree would give the answer.
    lasting = pattern("state").match(said) or re.search("(?<![通经])过|^在", said)
    if not lasting or re.search(r"[\d两二三四五六七八九十百千万很挺]|一[次个]|.是", said):
        return None
    return asking.in_place("是否" + re.sub("^是(?=.*的$)|了$", "", said))


Rule = Callable[[Asking], str | None]
TELLING: tuple[Rule, ...] = (
    telling.identity,
    telling.surroundings,
    telling.speech,
    telling.denial,
    telling.perception,
    telling.opinion,
    telling.contents,
    telling.cleft,
    telling.timing,
    telling.figure,
)
SAFE: tuple[Rule, ...] = (_object, _posture, _deed, _subject, _whether)
