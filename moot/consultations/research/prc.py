"""Errands in PRC law: the articles in force on each day, the rules that say which governs, and cases."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta

from moot.consultations.assignment import in_chinese
from moot.consultations.phrases import literal, quoted
from moot.consultations.research.enquiry import without_figures
from moot.consultations.research.errand import Findings, Json, NothingFoundError, Trip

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


def _queries(trip: Trip, issue: str) -> list[str]:
    """The issue in the words of legislation, alone and in its setting."""
    if _CITES.search(issue):
        return [issue]
    facts = trip.enquiry.facts
    terms, setting = (" ".join(each.zh[0] for each in trip.notions(text)) for text in (issue, facts))
    pointed = any(not each.broad for each in trip.notions(f"{issue} {facts}"))
    words, story = (without_figures(text) if in_chinese(text) else "" for text in (issue, facts))
    queries = [
        f"{words} {terms}",
        f"{setting} {terms}" if terms and pointed else "",
        f"{story} {words} {terms} {setting}",
    ]
    if not (queries := [each for each in dict.fromkeys(" ".join(each.split()) for each in queries) if each]):
        raise NothingFoundError(trip.say("no_terms"))
    return queries


async def _search(trip: Trip, queries: list[str], day: date | None) -> list[Json]:
    scores, hits = defaultdict[str, float](float), dict[str, Json]()
    for query in queries:
        asked = {"legal_issue": query, "incident_date": day, "effective_only": day is not None, "top_k": SEARCHED}
        for hit in (await trip.call("query_statutes", **asked))["results"]:
            hits[hit["cite_as"]] = hit
            scores[hit["cite_as"]] += hit["score"] ** 0.5 * (2 if query == queries[-1] else 1)
    laws, told = defaultdict[str, float](float), f"{trip.enquiry.text} {trip.enquiry.facts}"
    wanted = [each.zh[0] for each in trip.notions(told) if not each.broad]
    named = [words for each in trip.notions(trip.about) if not each.broad for words in each.zh]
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


async def _forerunner(trip: Trip, hit: Json, day: date) -> Json | None:
    """The article that had this one's place on an earlier day, under whatever title and number."""
    found = await trip.call("query_statutes", legal_issue=f"{hit['content'][:300]}", incident_date=day, top_k=3)
    alike = [
        (trip.likeness(each["content"], hit["content"]), each) for each in found["results"] if each["abolish_date"]
    ]
    likeness, best = max(alike, key=lambda pair: pair[0], default=(0, None))
    return best if likeness >= SAME_RULE or (best and best["law"] == hit["law"] and likeness >= SAME_RULE / 2) else None


def _entry(trip: Trip, hit: Json) -> str:
    start, end = hit["effective_date"], hit["abolish_date"]
    period = trip.say("until" if start and end else "since" if start else "undated", start=start, end=end)
    return f"{trip.say('entry', title=hit['cite_as'], note=period)}\n\n{quoted(hit['content'], LONGEST_ARTICLE)}"


async def _earlier_versions(
    trip: Trip, queries: list[str], new: list[Json], days: Sequence[date]
) -> dict[date, list[Json]]:
    """What stood in place of these articles on each day, and on any day of a period in which the law changed."""
    dates, found, wanted = trip.work.dates, dict[date, list[Json]](), list(days) if new else []
    seen = {(hit["cite_as"], hit["effective_date"]) for hit in new}

    def eves(hits: list[Json]) -> list[date]:
        starts = (date.fromisoformat(hit["effective_date"]) for hit in hits if hit["effective_date"])
        return [day - timedelta(1) for day in starts if any(x.first < day <= x.last for x in dates.periods)]

    wanted += eves(new)
    while wanted := sorted(set(wanted) - found.keys()):
        day = wanted[0]
        forerunners = [await _forerunner(trip, hit, day) for hit in new if not _in_force(hit, day)]
        searched = [hit for hit in (await _search(trip, queries, day))[:2] if not _in_force(hit, dates.days[-1])]
        versions = {(hit["cite_as"], hit["effective_date"]): hit for hit in (*forerunners, *searched) if hit}
        found[day] = [hit for version, hit in versions.items() if version not in seen]
        seen |= versions.keys()
        wanted += eves(found[day])
    return found


async def statutes(trip: Trip) -> Findings:
    days, queries = trip.work.dates.days or (trip.work.question.today,), _queries(trip, trip.about)
    first, last = days[0], days[-1]
    later = await _search(trip, queries, last)
    shown, others = later[:SHOWN], later[SHOWN : SHOWN + ALSO_NAMED]
    new = [hit for hit in shown if not _in_force(hit, first)]
    earlier = await _earlier_versions(trip, queries, new, days[:-1])
    if not shown:
        raise NothingFoundError(trip.say("no_statute"))
    groups = {trip.say("in_force_on", day=day): hits for day, hits in (*sorted(earlier.items()), (last, new))}
    groups[trip.say("in_force_on_both")] = [hit for hit in shown if hit not in new]
    paragraphs = [_entry(trip, hit) for hit in shown]
    if first != last:
        paragraphs = [
            text for title, hits in groups.items() if hits for text in (title, *(_entry(trip, hit) for hit in hits))
        ]
    if others:
        paragraphs.append(trip.say("see_also", list=trip.say("day_joint").join(hit["cite_as"] for hit in others)))
    return Findings(paragraphs, tuple(dict.fromkeys(hit["law"] for hit in new)))


async def of_any_time(trip: Trip) -> Findings:
    if not (hits := await _search(trip, _queries(trip, trip.enquiry.text[:2000]), None)):
        raise NothingFoundError(trip.say("no_statute"))
    return Findings([_entry(trip, hit) for hit in hits[:SHOWN]])


async def transition(trip: Trip) -> Findings:
    """For each law that took effect between the two days: the interpretation on its reach in time, or its own rule."""
    if not trip.leads:
        return Findings([trip.say("no_change")])
    day, paragraphs, silent = trip.work.dates.days[-1], list[str](), list[str]()
    interpretations = (await trip.call("find_instruments", title="时间效力", incident_date=day))["instruments"]
    for law in trip.leads:
        short = law.removeprefix("中华人民共和国")
        about = next((each for each in interpretations if f"{short}〉" in each["name"]), None)
        articles = await (_general_rules(trip, about) if about else _own_rules(trip, law, day))
        where = {"law": about["name"], "version": about["version"]} if about else {"law": law}
        read = [await trip.attempt("get_article", article=each, incident_date=day, **where) for each in articles]
        paragraphs += [_entry(trip, hit) for hit in read if hit]
        silent += [] if any(read) else [f"《{law}》"]
    if silent:
        paragraphs.append(trip.say("no_transition", laws="、".join(silent)))
    return Findings(paragraphs)


async def _general_rules(trip: Trip, instrument: Json) -> list[str]:
    """The first article gives the rule. One more is added if it names what the question is about."""
    provisions = (await trip.call("get_instrument", version=instrument["version"], limit=60))["provisions"]
    articles = [each for each in provisions if each["article"].startswith("第")]
    wanted = [each.zh[0] for each in trip.notions(f"{trip.enquiry.text} {trip.enquiry.facts}")]
    near = [each for each in articles[1:] if any(len(term) > 2 and term in each["content"] for term in wanted)]
    return [each["article"] for each in (*articles[:1], *near[:1])]


async def _own_rules(trip: Trip, law: str, day: date) -> list[str]:
    opening = await trip.attempt("get_instrument", law=law, incident_date=day, limit=15)
    start = max(0, opening.get("total", 0) - 5)
    closing = opening and await trip.attempt("get_instrument", law=law, incident_date=day, start=start)
    provisions = [*closing.get("provisions", ()), *opening.get("provisions", ())]
    found = [each["article"] for each in provisions if each["article"] and _TRANSITIONAL.search(each["content"])]
    return list(dict.fromkeys(found))[:2]


async def cases(trip: Trip) -> Findings:
    query = _queries(trip, " ".join(trip.enquiry.issues))[-1]
    day = trip.work.dates.days[-1] if trip.work.dates.days else None
    found = (await trip.call("search_precedents", query=query, issued_by=day, top_k=3))["results"]
    notions, paragraphs = trip.notions(f"{trip.enquiry.text} {trip.enquiry.facts}"), []

    def is_on_point(hit: Json) -> bool:
        shared = [each for each in notions if any(words in hit["cite_as"] + hit["summary"] for words in each.zh)]
        return len(shared) >= min(2, len(notions)) and any(not each.broad for each in shared)

    for hit in (
        each for each in found if each["score"] >= (LEAST_CASE_SCORE if is_on_point(each) else SURE_CASE_SCORE)
    ):
        notes = [trip.say("issued", day=hit["issued"])] if hit["issued"] else []
        notes += [trip.say("withdrawn" if hit["kind"] == "guiding" else "not_binding")] if hit["note"] else []
        title = trip.say("entry", title=literal(hit["cite_as"]), note=trip.say("day_joint").join(notes))
        paragraphs.append(f"{title}\n\n{quoted(hit['summary'], 400)}")
    return Findings(paragraphs or [trip.say("no_cases")])
