"""ResearchSteps in PRC law: the articles in force on each day, the rules that say which governs, and cases."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta

from moot.consultations.language import in_chinese
from moot.consultations.phrases import literal, quoted
from moot.consultations.research.enquiry import without_figures
from moot.consultations.research.step import Json, NothingFoundError, StepContext, StepResult

SEARCHED, SHOWN, ALSO_NAMED = 10, 4, 3
LEAST_SHARE = 0.08
"""Of the best article's score."""
SAME_RULE = 0.4
"""The likeness at which an older article is taken for a newer one's forerunner."""
LEAST_CASE_SCORE, SURE_CASE_SCORE = 0.06, 0.45
LONGEST_ARTICLE = 900
_TRANSITIONAL = re.compile(r"(?:施行|实施|生效)(?:之?前|以前|后)(?![^。]*废止)[^。]*(?:适用|依照)|新受理|尚未终审")
_IN_DEFAULT = re.compile("没有约定|未约定")
_NEGATED = re.compile(r"[没未无不]|\b(?:no|not|never|without)\b|n't")
_CITES = re.compile(r"第[\d一二三四五六七八九十百千零]+条")


def _queries(context: StepContext, issue: str) -> list[str]:
    """The issue in the words of legislation, alone and in its setting."""
    if _CITES.search(issue):
        return [issue]
    facts = context.enquiry.facts
    terms, setting = (" ".join(each.zh[0] for each in context.notions(text)) for text in (issue, facts))
    pointed = any(not each.broad for each in context.notions(f"{issue} {facts}"))
    words, story = (without_figures(text) if in_chinese(text) else "" for text in (issue, facts))
    queries = [
        f"{words} {terms}",
        f"{setting} {terms}" if terms and pointed else "",
        f"{story} {words} {terms} {setting}",
    ]
    if not (queries := [each for each in dict.fromkeys(" ".join(each.split()) for each in queries) if each]):
        raise NothingFoundError(context.say("no_terms"))
    return queries


async def _search(context: StepContext, queries: list[str], day: date | None) -> list[Json]:
    scores, hits = defaultdict[str, float](float), dict[str, Json]()
    for query in queries:
        asked = {"legal_issue": query, "incident_date": day, "effective_only": day is not None, "top_k": SEARCHED}
        for hit in (await context.call("query_statutes", **asked))["results"]:
            hits[hit["cite_as"]] = hit
            scores[hit["cite_as"]] += hit["score"] ** 0.5 * (2 if query == queries[-1] else 1)
    laws, told = defaultdict[str, float](float), f"{context.enquiry.text} {context.enquiry.facts}"
    wanted = [each.zh[0] for each in context.notions(told) if not each.broad]
    named = [words for each in context.notions(context.about) if not each.broad for words in each.zh]
    for name, hit in hits.items():
        laws[hit["law"]] += scores[name]
    for name, hit in hits.items():
        covered = sum(term in hit["law"] + hit["content"] for term in wanted) / max(1, len(wanted))
        scores[name] *= (0.5 + covered) * (1 + laws[hit["law"]] / sum(laws.values()))
        scores[name] *= 0.25 if named and not any(words in hit["law"] + hit["content"] for words in named) else 1
        # An article for when nothing was agreed is seldom wanted by someone who says what was.
        scores[name] *= 0.5 if _IN_DEFAULT.search(hit["content"][:30]) and not _NEGATED.search(told) else 1
    best = max(scores.values(), default=0)
    return [
        hits[name]
        for name, score in sorted(scores.items(), key=lambda each: -each[1])
        if score >= LEAST_SHARE**0.5 * best
    ]


def _in_force(hit: Json, day: date) -> bool:
    return bool((hit["effective_date"] or "") <= str(day) < (hit["abolish_date"] or "9"))


async def _forerunner(context: StepContext, hit: Json, day: date) -> Json | None:
    """The article that had this one's place on an earlier day, under whatever title and number."""
    found = await context.call("query_statutes", legal_issue=f"{hit['content'][:300]}", incident_date=day, top_k=3)
    alike = [
        (context.likeness(each["content"], hit["content"]), each) for each in found["results"] if each["abolish_date"]
    ]
    likeness, best = max(alike, key=lambda pair: pair[0], default=(0, None))
    return best if likeness >= SAME_RULE or (best and best["law"] == hit["law"] and likeness >= SAME_RULE / 2) else None


def _entry(context: StepContext, hit: Json) -> str:
    start, end = hit["effective_date"], hit["abolish_date"]
    period = context.say("until" if start and end else "since" if start else "undated", start=start, end=end)
    return f"{context.say('entry', title=hit['cite_as'], note=period)}\n\n{quoted(hit['content'], LONGEST_ARTICLE)}"


async def _earlier_versions(
    context: StepContext, queries: list[str], new: list[Json], days: Sequence[date]
) -> dict[date, list[Json]]:
    """What stood in place of these articles on each day, and on any day of a period in which the law changed."""
    dates, found, wanted = context.work.dates, dict[date, list[Json]](), list(days) if new else []
    seen = {(hit["cite_as"], hit["effective_date"]) for hit in new}

    def eves(hits: list[Json]) -> list[date]:
        starts = (date.fromisoformat(hit["effective_date"]) for hit in hits if hit["effective_date"])
        return [day - timedelta(1) for day in starts if any(x.first < day <= x.last for x in dates.periods)]

    wanted += eves(new)
    while wanted := sorted(set(wanted) - found.keys()):
        day = wanted[0]
        forerunners = [await _forerunner(context, hit, day) for hit in new if not _in_force(hit, day)]
        searched = [hit for hit in (await _search(context, queries, day))[:2] if not _in_force(hit, dates.days[-1])]
        versions = {(hit["cite_as"], hit["effective_date"]): hit for hit in (*forerunners, *searched) if hit}
        found[day] = [hit for version, hit in versions.items() if version not in seen]
        seen |= versions.keys()
        wanted += eves(found[day])
    return found


async def statutes(context: StepContext) -> StepResult:
    days, queries = context.work.dates.days or (context.work.question.today,), _queries(context, context.about)
    first, last = days[0], days[-1]
    later = await _search(context, queries, last)
    shown, others = later[:SHOWN], later[SHOWN : SHOWN + ALSO_NAMED]
    new = [hit for hit in shown if not _in_force(hit, first)]
    earlier = await _earlier_versions(context, queries, new, days[:-1])
    if not shown:
        raise NothingFoundError(context.say("no_statute"))
    groups = {context.say("in_force_on", day=day): hits for day, hits in (*sorted(earlier.items()), (last, new))}
    groups[context.say("in_force_on_both")] = [hit for hit in shown if hit not in new]
    paragraphs = [_entry(context, hit) for hit in shown]
    if first != last:
        paragraphs = [
            text for title, hits in groups.items() if hits for text in (title, *(_entry(context, hit) for hit in hits))
        ]
    if others:
        paragraphs.append(context.say("see_also", list=context.say("day_joint").join(hit["cite_as"] for hit in others)))
    return StepResult(paragraphs, tuple(dict.fromkeys(hit["law"] for hit in new)))


async def of_any_time(context: StepContext) -> StepResult:
    if not (hits := await _search(context, _queries(context, context.enquiry.text[:2000]), None)):
        raise NothingFoundError(context.say("no_statute"))
    return StepResult([_entry(context, hit) for hit in hits[:SHOWN]])


async def transition(context: StepContext) -> StepResult:
    """For each law that took effect between the two days: the interpretation on its reach in time, or its own rule."""
    if not context.leads:
        return StepResult([context.say("no_change")])
    day, paragraphs, silent = context.work.dates.days[-1], list[str](), list[str]()
    interpretations = (await context.call("find_instruments", title="时间效力", incident_date=day))["instruments"]
    for law in context.leads:
        short = law.removeprefix("中华人民共和国")
        about = next((each for each in interpretations if f"{short}〉" in each["name"]), None)
        articles = await (_general_rules(context, about) if about else _own_rules(context, law, day))
        where = {"law": about["name"], "version": about["version"]} if about else {"law": law}
        read = [await context.attempt("get_article", article=each, incident_date=day, **where) for each in articles]
        paragraphs += [_entry(context, hit) for hit in read if hit]
        silent += [] if any(read) else [f"《{law}》"]
    if silent:
        paragraphs.append(context.say("no_transition", laws="、".join(silent)))
    return StepResult(paragraphs)


async def _general_rules(context: StepContext, instrument: Json) -> list[str]:
    """The first article gives the rule. One more is added if it names what the question is about."""
    provisions = (await context.call("get_instrument", version=instrument["version"], limit=60))["provisions"]
    articles = [each for each in provisions if each["article"].startswith("第")]
    wanted = [each.zh[0] for each in context.notions(f"{context.enquiry.text} {context.enquiry.facts}")]
    near = [each for each in articles[1:] if any(len(term) > 2 and term in each["content"] for term in wanted)]
    return [each["article"] for each in (*articles[:1], *near[:1])]


async def _own_rules(context: StepContext, law: str, day: date) -> list[str]:
    opening = await context.attempt("get_instrument", law=law, incident_date=day, limit=15)
    start = max(0, opening.get("total", 0) - 5)
    closing = opening and await context.attempt("get_instrument", law=law, incident_date=day, start=start)
    provisions = [*closing.get("provisions", ()), *opening.get("provisions", ())]
    found = [each["article"] for each in provisions if each["article"] and _TRANSITIONAL.search(each["content"])]
    return list(dict.fromkeys(found))[:2]


async def cases(context: StepContext) -> StepResult:
    query = _queries(context, " ".join(context.enquiry.issues))[-1]
    day = context.work.dates.days[-1] if context.work.dates.days else None
    found = (await context.call("search_precedents", query=query, issued_by=day, top_k=3))["results"]
    notions, paragraphs = context.notions(f"{context.enquiry.text} {context.enquiry.facts}"), []

    def is_on_point(hit: Json) -> bool:
        shared = [each for each in notions if any(words in hit["cite_as"] + hit["summary"] for words in each.zh)]
        return len(shared) >= min(2, len(notions)) and any(not each.broad for each in shared)

    for hit in (
        each for each in found if each["score"] >= (LEAST_CASE_SCORE if is_on_point(each) else SURE_CASE_SCORE)
    ):
        notes = [context.say("issued", day=hit["issued"])] if hit["issued"] else []
        notes += [context.say("withdrawn" if hit["kind"] == "guiding" else "not_binding")] if hit["note"] else []
        title = context.say("entry", title=literal(hit["cite_as"]), note=context.say("day_joint").join(notes))
        paragraphs.append(f"{title}\n\n{quoted(hit['summary'], 400)}")
    return StepResult(paragraphs or [context.say("no_cases")])
