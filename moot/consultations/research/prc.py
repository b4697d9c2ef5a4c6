"""ResearchSteps in PRC law: the articles in force on each day, the rules that say which governs, and cases."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from moot.consultations.language import in_chinese
from moot.consultations.phrases import literal, quoted
from moot.consultations.research.declining import declined, is_of_foreign_law, is_of_rules_not_held
from moot.consultations.research.enquiry import without_figures
from moot.consultations.research.step import Json, NothingFoundError, StepContext, StepResult

SEARCHED, SHOWN, ALSO_NAMED = 10, 4, 3
FAR_SHARE, LEAST_SHARE = 0.01, 0.08
"""Of the best article's score, for the first three and for the rest."""
SAME_RULE = 0.4
"""The likeness at which an older article is taken for a newer one's forerunner."""
LEAST_CASE_SCORE, SURE_CASE_SCORE = 0.06, 0.45
LONGEST_ARTICLE = 900
_TRANSITIONAL = re.compile(r"(?:施行|实施|生效)(?:之?前|以前|后)(?![^。]*废止)[^。]*(?:适用|依照)|新受理|尚未终审")
_ASKS_OF_TODAY = re.compile(r"现在|如今|目前|至今|还能|还可以|\b(?:now|today|still)\b")
_CITES = re.compile(r"第[\d一二三四五六七八九十百千零]+条")


def _query(context: StepContext, issue: str) -> str:
    """The issue in its setting. One in English is put in the words of legislation."""
    if _CITES.search(issue):
        return issue
    facts = context.enquiry.facts
    if in_chinese(issue):
        return " ".join(without_figures(f"{facts if in_chinese(facts) else ''} {issue}").split()) or issue
    if not (terms := " ".join(each.zh[0] for each in context.notions(f"{facts} {issue}"))):
        raise NothingFoundError(context.say("no_terms"))
    return terms


async def _search(context: StepContext, query: str, day: date | None) -> tuple[list[Json], str | None]:
    """The articles, and why they are unlikely to be the answer, if they are."""

    async def ask(words: str) -> Json:
        asked = {"legal_issue": words, "incident_date": day, "effective_only": day is not None, "top_k": SEARCHED}
        return await context.call("query_statutes", **asked)

    found = await ask(query)
    hits: list[Json] = found["results"]
    if context.enquiry.shares_its_facts and in_chinese(context.about) and query != context.about:
        # Of the articles that fit the facts, those that fit this issue come first.
        own = {each["cite_as"]: each["score"] for each in (await ask(context.about))["results"]}
        hits = [each | {"score": each["score"] * (0.1 + own.get(each["cite_as"], 0))} for each in hits]
    best = max((each["score"] for each in hits), default=0)
    ranked = sorted(hits, key=lambda each: -each["score"])
    kept = [each for at, each in enumerate(ranked) if each["score"] >= (FAR_SHARE if at < 3 else LEAST_SHARE) * best]
    return [*found["not_in_force"], *kept], found["elsewhere"]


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
    context: StepContext, query: str, new: list[Json], days: Sequence[date]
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
        searched = [hit for hit in (await _search(context, query, day))[0][:2] if not _in_force(hit, dates.days[-1])]
        versions = {(hit["cite_as"], hit["effective_date"]): hit for hit in (*forerunners, *searched) if hit}
        found[day] = [hit for version, hit in versions.items() if version not in seen]
        seen |= versions.keys()
        wanted += eves(found[day])
    return found


async def statutes(context: StepContext) -> StepResult:
    days, query = context.work.dates.days or (context.work.question.today,), _query(context, context.about)
    first, last = days[0], days[-1]
    later, elsewhere = await _search(context, query, last)
    if is_of_rules_not_held(context.enquiry.text, (hit["law"] for hit in later)):
        elsewhere = elsewhere or "local"
    if reason := "foreign" if is_of_foreign_law(context.enquiry.text) else elsewhere:
        return declined(context, reason, "prc-statutes")
    shown, others = later[:SHOWN], later[SHOWN : SHOWN + ALSO_NAMED]
    new = [hit for hit in shown if not _in_force(hit, first)]
    earlier = await _earlier_versions(context, query, new, days[:-1])
    if not shown:
        raise NothingFoundError(context.say("no_statute"))
    groups = {context.say("in_force_on", day=day): hits for day, hits in (*sorted(earlier.items()), (last, new))}
    groups[context.say("in_force_on_both")] = [hit for hit in shown if hit not in new]
    if shown[0] not in new or _ASKS_OF_TODAY.search(context.enquiry.text):
        # The best article leads, in the text of the day that was asked about.
        groups = dict(sorted(groups.items(), key=lambda group: (shown[0] not in group[1], group[1] is not new)))
    paragraphs = [_entry(context, hit) for hit in shown]
    if first != last:
        paragraphs = [
            text for title, hits in groups.items() if hits for text in (title, *(_entry(context, hit) for hit in hits))
        ]
    if others:
        paragraphs.append(context.say("see_also", list=context.say("day_joint").join(hit["cite_as"] for hit in others)))
    return StepResult(paragraphs, tuple(dict.fromkeys(hit["law"] for hit in new)))


async def of_any_time(context: StepContext) -> StepResult:
    hits, elsewhere = await _search(context, _query(context, context.enquiry.text[:2000]), None)
    if elsewhere or not hits:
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
    query = _query(context, " ".join(context.enquiry.issues))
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
    return StepResult(paragraphs or [context.say("no_cases" if found else "no_precedents")])
