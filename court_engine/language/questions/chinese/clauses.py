"""Finds the clauses of a Chinese sentence: a scene, a subject, and what is said of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from court_engine.language.questions.chinese.words import QUOTED, Word, is_noun, is_person, joined, tagged
from court_engine.language.questions.tables import CHINESE

SEGMENT = re.compile(rf"(?:{QUOTED.pattern}|(?<=\d),(?=\d)|[^，,；;。！？])+")
PRONOUN = re.compile(r"[我他她它]们?|我俩")


@dataclass(frozen=True)
class Clause:
    scene: str
    """The time, place or condition that comes first: 当天晚上, 我到现场后."""
    subject: str
    predicates: tuple[str, ...]
    """What is said of the subject, comma by comma, until another subject begins. Reported speech stays here."""

    @property
    def own(self) -> bool:
        return bool(re.fullmatch("我们?|本人|我[和跟与同].*|.+[和跟与]我", self.subject)) or (
            self.subject.startswith("我") and bool(CHINESE.pattern("group").fullmatch(self.subject))
        )


@lru_cache(maxsize=4096)
def clauses(sentence: str) -> tuple[Clause, ...]:
    """In order. Time and place go with the clause that follows them."""
    found: list[Clause] = []
    scene: list[str] = []
    for written in _segments(sentence):
        segment = _without_connective(written)
        time = leading_time(segment)
        said = _without_connective(segment[len(time) :])
        subject = _subject(said)
        resumes = subject == "我" and (segment != written or re.match("我(?:当时)?[就才便也没说]", segment))
        if found and _reports(found[-1]) and not resumes:
            found[-1] = replace(found[-1], predicates=(*found[-1].predicates, written))
        elif time == segment or _sets_scene(segment, first=not found):
            scene += filter(None, [segment])
        elif found and not subject:
            found[-1] = replace(found[-1], predicates=(*found[-1].predicates, *scene, written))
            scene = []
        else:
            found.append(Clause("，".join(filter(None, [*scene, time])), subject, (said[len(subject) :],)))
            scene = []
    if scene and found:
        found[-1] = replace(found[-1], predicates=(*found[-1].predicates, *scene))
    return tuple(found)


def _segments(sentence: str) -> list[str]:
    """The stretches between commas. 他去了哪里，我不知道 is one, in its plain order: 我不知道他去了哪里."""
    segments = [text for match in SEGMENT.finditer(sentence) if (text := match[0].strip())]
    if len(segments) > 1 and CHINESE.pattern("unknown").fullmatch(segments[-1]):
        return [*segments[:-2], segments[-1].removesuffix("了") + segments[-2].removeprefix("至于")]
    return segments


def leading_time(text: str) -> str:
    """The time that a text begins with: a date or an hour, or an event, as in 到期以后我们去要账."""
    event = CHINESE.pattern("event_time").match(text)
    if event and (
        event[0].endswith(("时候", "以后", "之后", "那天"))
        or PRONOUN.match(text, event.end())
        or is_person(_subject(text[event.end() :]))
    ):
        return event[0]
    found = CHINESE.pattern("time").match(text)
    return found[0] if found and not found[0].endswith("的") and not text[found.end() :].startswith("的") else ""


def _reports(clause: Clause) -> bool:
    """It has come to a verb of saying, so what follows may be only what was said."""
    verbs = f"{CHINESE.pattern('say').pattern}|{CHINESE.pattern('show').pattern}"
    return any(re.search(verbs, said) and not CHINESE.pattern("denial").search(said[:6]) for said in clause.predicates)


def _without_connective(segment: str) -> str:
    while found := CHINESE.pattern("connective").match(segment):
        if re.match("结果[是显为表]|之后的|最后[一的]", segment):
            break
        segment = segment[found.end() :]
    return segment


def _sets_scene(segment: str, *, first: bool) -> bool:
    if CHINESE.pattern("scene_end").search(segment) and not re.search("是|在.*[前后]$", segment):
        return True
    return (
        bool(CHINESE.pattern("subordinate").match(segment))
        and not segment.startswith(("经理", "经常", "经营"))
        and (first or not segment.startswith("因"))
    )


def _subject(segment: str) -> str:
    """The noun phrase that a segment begins with, if something is then said of it."""
    words = tagged(segment)
    if re.match("[朝往把]|被(?![告害申上执])", segment):
        return ""
    if group := CHINESE.pattern("group").match(segment):
        return group[0]
    if words and (pronoun := PRONOUN.match(words[0].text)) and pronoun[0] != words[0].text and not is_noun(words[0]):
        return pronoun[0]
    topic = re.match("([^是，]{1,8}的[^是，]{1,4}?)(?:都|就|也|一直)?是", segment)
    if topic and not any(word.tag in ("p", "d", "v", "ul") for word in tagged(topic[1])[:-1]):
        return topic[1]
    if (found := CHINESE.pattern("before_verb").match(segment)) and _is_thing(found["subject"]):
        return found["subject"]
    end = 0
    for at, word in enumerate(words[:-1]):
        last, after_noun = words[at - 1] if at else Word("", ""), 0 < end == at
        if (
            after_noun
            and is_person(joined(words[:at]))
            and (CHINESE.pattern("show").match(word.text) or not _goes_with_person(words[at:], last))
        ):
            break
        # In 钥匙我没有交 the subject is the thing that the sentence is about.
        if (
            after_noun
            and not is_person(joined(words[:at]))
            and (word.tag == "name" or word.text[0] in "我他她")
            and len(joined(words[:at])) > 1
            and not joined(words[:at]).endswith(("公司", "店", "方"))
        ):
            break
        if (
            after_noun
            and CHINESE.pattern("show").match(word.text)
            and not joined(words[at + 1 :]).startswith(("是", "的"))
        ):
            break
        named = (
            is_noun(word)
            or word.tag == "name"
            or PRONOUN.fullmatch(word.text)
            or word.text in ("大家", "对方", "本人", "那人")
        )
        if named or (word.tag == "f" and after_noun) or (last.text == "的" and word.tag in ("v", "a")):
            end = at + 1
        elif not (
            (at and word.text in "的和与跟、家")
            or (word.tag in ("r", "m", "q", "b", "mq", "a", "f") and not after_noun)
        ):
            break
    return joined(words[:end])


def _is_thing(text: str) -> bool:
    tags = [word.tag for word in tagged(text)]
    reports = any(CHINESE.pattern(name).search(text) for name in ("say", "show", "see", "think"))
    acts = "v" in tags[1:-1] or (tags[0] == "v" and len(tags) != 2)
    return {"p", "d", "c", "name"}.isdisjoint(tags) and not (reports or acts)


def _goes_with_person(rest: Sequence[Word], person: Word) -> bool:
    """The subject goes on after the person who begins it, as in 我丈夫, 我们公司, 被告人李强 and 我和他."""
    word = rest[0]
    if word.text == "跟":
        return bool(re.match(".{1,6}(?:是|认识|一起)", joined(rest[1:])))
    owned = word.tag == "n" and (is_person(word.text) or person.text.endswith(("们", "员工", "公司", "单位")))
    return (
        owned
        or word.text in ("的", "和", "与", "家", "俩")
        or (word.tag == "name" and not PRONOUN.fullmatch(person.text))
    )
