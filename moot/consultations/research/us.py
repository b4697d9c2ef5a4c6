"""Errands in U.S. federal law: provisions as of the day, decisions with their later treatment, and the chains."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from moot.consultations.phrases import literal, quoted
from moot.consultations.research.enquiry import without_figures
from moot.consultations.research.errand import Findings, Json, NothingFoundError, Trip

MOST_SEARCHES, SHOWN, ALSO_NAMED, PAGES_READ = 5, 3, 3, 6
FEWEST_WORDS = 3
BY_NAME, WHOLE_QUESTION = 7, 3
"""What a search counts for, against one for a phrase."""
LEAST_SHARE = 0.6
LONGEST_TEXT = 1800
_IDLE_WORDS = """
a about after against all also am an and any are as at be because been before being between but by can client could
did do does doing explain federal find for from get had has have he her his how i if in into is it its law legal
long make many may me much must my need no not now of on or other our please shall she should so some still such
tell than that the their them then there these they this those to under upon us want was we were what when where
whether which while who why will with would you your u s v t draft write memo check verify
"""
_IDLE = frozenset(_IDLE_WORDS.split())
_CHAINS = {
    "amendment_track": re.compile(r"\b(?:amend|chang|histor)\w*|修改|沿革", re.IGNORECASE),
    "agency_action": re.compile(r"\b(?:agency|rulemaking)\b", re.IGNORECASE),
    "compliance_check": re.compile(r"\bcompl(?:y|iance|iant)\b|合规", re.IGNORECASE),
}
_ID = re.compile(r"\b(?:[Ii]d|[Ii]bid)\.(?:,? at [\d–-]+(?:, \d+ S\. ?Ct\. \d+)?\.?)?")
CASE_NAME = re.compile(r"[A-Z][\w.'’-]+ v\.? [A-Z][\w'’-]+")
REGULATORY = re.compile(
    r"\b(?:regulat\w+|agency|rulemaking|compl(?:y|iance)|C\.?F\.?R)\b|法规|监管|合规", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Wording:
    words: list[str]
    phrases: list[str]
    """Terms of art first, then the runs of words in the question."""
    of_art: int
    titles: list[str]


def _runs(text: str) -> list[list[str]]:
    """The words that carry meaning, in the stretches in which they stand together."""
    written = re.findall(r"[a-z]+|[^\sa-z]", re.sub(r"['’]s\b", "", without_figures(text).lower()))
    grouped = groupby(written, lambda word: word.isascii() and word.isalpha() and word not in _IDLE)
    return [list(run) for kept, run in grouped if kept]


def wording(trip: Trip, issue: str) -> Wording:
    own, setting = trip.notions(issue), trip.notions(trip.enquiry.facts)
    runs = _runs(issue)
    if sum(map(len, runs)) < FEWEST_WORDS and not trip.work.chinese:
        # `What can we do?` is about the facts before it.
        runs += _runs(trip.enquiry.facts)
    terms = [each.en[0] for each in own] if trip.work.chinese else []
    of_art = [term for each in own for term in (each.also, each.en[0]) if term and (" " in term or term == each.also)]
    words = [*(word for run in runs for word in run), *(word for term in terms for word in term.split())]
    words += [each.en[0] for each in setting if each.title or len(words) < 2]
    pairs = [" ".join(run[at : at + 2]) for run in runs for at in range(len(run) - 1)]
    if not words:
        raise NothingFoundError(trip.say("no_terms" if trip.work.chinese else "nothing_to_search"))
    titles = [str(each.title) for each in (*own, *setting) if each.title]
    return Wording(
        list(dict.fromkeys(words))[:20],
        list(dict.fromkeys([*of_art, *pairs])),
        len(set(of_art)),
        list(dict.fromkeys(titles)),
    )


async def _cited(trip: Trip, text: str, *kinds: str) -> list[Json]:
    report = await trip.call("verify_citations", text=text, local_only=True)
    return [each for each in report["citations"] if each["kind"] in kinds and each["normalized"]]


async def _ranked(trip: Trip, asked: Wording) -> list[Json]:
    """Fuses several searches, and prefers a section whose heading is about what was asked."""
    keywords, title = " ".join(asked.words), next(iter(asked.titles), None)
    searches = [{"query": keywords}, *([{"query": keywords, "title": title}] if title else [])]
    searches += [{"query": f'"{each}"'} for each in asked.phrases]
    if named := re.search(
        r"(?:[A-Z][\w'’-]+ (?:(?:of|and|in|with) )?)+Act\b|\b[A-Z]{3,6}\b|(?:Section|Title) [\dIVX]+\b", trip.about
    ):
        searches.insert(0, {"query": named[0]})
    scores, hits = defaultdict[str, float](float), dict[str, Json]()
    for search in searches[:MOST_SEARCHES]:
        found = await trip.call("search_law", limit=10, **search)
        by_words = WHOLE_QUESTION if search["query"] == keywords else 1
        weight = by_words if found["matched_by"] == "keywords" else BY_NAME
        for rank, hit in enumerate(found["results"]):
            hits.setdefault(hit["citation"], hit)
            scores[hit["citation"]] += weight / (rank + 2)
    wanted = trip.terms(keywords)
    for name, hit in hits.items():
        heading, stems = trip.terms(hit["heading"]) - _IDLE, " ".join(trip.work.premises.tokenise(hit["heading"]))
        within = [at for at, each in enumerate(asked.phrases) if " ".join(trip.work.premises.tokenise(each)) in stems]
        scores[name] += (
            1.5 * len(heading & wanted) / max(2, len(heading))
            + len(trip.terms(hit["excerpt"]) & wanted) / len(wanted) / 2
        )
        scores[name] += max((2 + (at == 0) if at < asked.of_art else 0.7 for at in within), default=0)
        scores[name] *= _fit_of_title(name, asked.titles)
    best = max(scores.values(), default=0)
    return [
        hits[name] | {"strong": score >= LEAST_SHARE * best}
        for name, score in sorted(scores.items(), key=lambda each: -each[1])
        if score >= best * LEAST_SHARE**2
    ]


def _fit_of_title(citation: str, titles: list[str]) -> float:
    title, in_the_code, _ = citation.partition(" U.S.C.")
    if "Bankr." in citation:
        return 1 if "11" in titles else 0.5
    return 1 if not (titles and in_the_code) else 1.6 if title in titles else 0.6


def _passage(trip: Trip, text: str, about: str) -> str:
    """A short provision whole; of a long one, the stretch that is most about the question."""
    if len(text) <= LONGEST_TEXT:
        return text
    lines, wanted = text.splitlines(), trip.terms(about)
    held = [trip.terms(line) & wanted for line in lines]
    spread = Counter(term for terms in held for term in terms)
    start = max(
        range(len(lines)), key=lambda at: sum(1 / spread[term] ** 0.5 for term in set().union(*held[at : at + 2]))
    )
    opening = next((at for at in range(start, max(-1, start - 5), -1) if re.match(r"\([a-z]\)", lines[at])), start)
    return ("…\n" if opening else "") + "\n".join(lines[opening:])


async def _entry(trip: Trip, tool: str, citation: str, about: str) -> str:
    """The provision at the time of the events, and both versions if it changed within the period named."""
    period = next(iter(trip.work.dates.periods), None)
    days: list[date | None] = [*dict.fromkeys((period.first, period.last))] if period else [None]
    versions: dict[str, str] = {}
    for day in days:
        law = await trip.call(tool, citation=citation, date=day)
        versions.setdefault(law["text"], _version(trip, law, day, about))
    return "\n\n".join(versions.values())


def _version(trip: Trip, law: Json, day: date | None, about: str) -> str:
    notes = [law["edition"]] if law["status"] == "in force" else [law["status"], law["edition"]]
    note = trip.say("day_joint").join(map(trip.say.note, notes))
    title = trip.say("entry", title=f"{law['citation']}, {literal(law['heading'].rstrip('.'))}", note=note)
    caveats = " ".join(each for each in (*law["gaps"], *law["notes"]) if day and str(day) in each)
    return "\n\n".join(
        filter(None, [title, quoted(_passage(trip, law["text"], about), LONGEST_TEXT), trip.say.note(caveats)])
    )


async def statutes(trip: Trip) -> Findings:
    cited = await _cited(trip, trip.about, "usc", "rule", "constitution", "cfr")
    named, others, about = [each["normalized"] for each in cited if each["verdict"] != "NOT_FOUND"], [], trip.about
    if not named:
        asked = wording(trip, trip.about)
        ranked, about = await _ranked(trip, asked), " ".join([*asked.words, *asked.phrases])
        named = [each.cite for each in trip.notions(trip.about) if each.cite]
        named = [*named, *(hit["citation"] for hit in ranked if hit["strong"])][:SHOWN]
        others = [f"{hit['citation']}, {literal(hit['heading'])}" for hit in ranked if hit["citation"] not in named]
    if not named:
        raise NothingFoundError(trip.say("no_statute"))
    paragraphs = [await _entry(trip, "get_law_text", each, about) for each in list(dict.fromkeys(named))[:SHOWN]]
    if others:
        paragraphs.append(trip.say("see_also", list=trip.say("day_joint").join(others[:ALSO_NAMED])))
    return Findings(paragraphs, (named[0],))


async def regulations(trip: Trip) -> Findings:
    about = " ".join(wording(trip, " ".join(trip.enquiry.issues)).words)
    found = (await trip.call("search_regulations", query=about, limit=5))["results"]
    near = [each for each in found if len(trip.terms(f"{each['heading']} {each['excerpt']}") & trip.terms(about)) > 1]
    if not near:
        raise NothingFoundError(trip.say("no_statute"))
    return Findings([await _entry(trip, "get_regulation_text", each["citation"], about) for each in near[:2]])


async def cases(trip: Trip) -> Findings:
    asked, days = wording(trip, " ".join(trip.enquiry.issues)), trip.work.dates.days
    named = [each["text"] for each in await _cited(trip, trip.enquiry.text, "case", "case_name")]
    named += CASE_NAME.findall(trip.enquiry.text) if not named else []
    point = next((each for each in asked.phrases[: asked.of_art][::-1]), None)
    searches = [
        *named[:2],
        " ".join(asked.words[:6]),
        *([f'"{point}"'] if point else []),
        *(f'"{each}"' for each in trip.leads[:1]),
    ]
    hits: dict[str, Json] = {}
    for query in searches:
        found = await trip.call("search_decisions", query=query, to_date=days[-1] if days else None, limit=5)
        reported = [each for each in found["results"] if each["citations"]]
        for hit in reported[:1] if query in named else (each for each in reported if _is_on_point(trip, each, asked)):
            hits.setdefault(hit["citations"][0], hit)
    shown, relied = list(hits.values())[:SHOWN], []
    if shown and point:
        opinion = await _opinion(trip, shown[0]["citations"][0])
        on_point = [line for line in opinion.splitlines() if point in line.lower()]
        shown[0]["excerpt"] = _nearest(trip, on_point) or shown[0]["excerpt"]
        relied = await _relied_on(trip, opinion, "\n".join(on_point))
    paragraphs = [await _case_entry(trip, hit) for hit in shown]
    if relied:
        paragraphs.insert(1, "\n".join([trip.say("relied_on"), "", *(f"- {each}" for each in relied)]))
    return Findings(paragraphs or [trip.say("no_cases")])


def _is_on_point(trip: Trip, hit: Json, asked: Wording) -> bool:
    """A case is shown for its passage, so the passage must hold the term of art, or else nearly all the words."""
    passage, wanted = hit["excerpt"] or "", trip.terms(" ".join(asked.words[:6]))
    if hit["decided"] < "1940" and hit["court_level"] != "supreme":
        return False
    if asked.of_art:
        return any(term in passage.lower() for term in asked.phrases[: asked.of_art])
    return len(trip.terms(passage) & wanted) >= max(3, 0.75 * len(wanted))


async def _case_entry(trip: Trip, hit: Json) -> str:
    treatment = await trip.attempt("legal_analysis", mode="cite_check", citation=hit["citations"][0])
    signal = trip.say(f"signal_{treatment.get('signal', 'INCOMPLETE')}")
    if hit["overruled_by"]:
        signal = trip.say("overruled", by=literal("; ".join(hit["overruled_by"])))
    title = f"**{literal(hit['name'])}, {hit['citations'][0]} ({hit['decided'][:4]})**, {literal(hit['court'])}"
    # Out of its opinion, an `id.` would be read as citing the case that it stands under.
    passage = _ID.sub("[citation omitted]", hit["excerpt"] or "")
    return "\n\n".join(filter(None, [title, quoted(passage, LONGEST_TEXT), signal]))


async def _opinion(trip: Trip, citation: str) -> str:
    text, offset = "", 0
    for _ in range(PAGES_READ):
        opinions = (await trip.attempt("get_decision_text", citation=citation, offset=offset)).get("opinions") or []
        lead: Json = max(opinions, key=lambda each: len(each["text"]), default={})
        text, offset = text + lead.get("text", ""), lead.get("next_offset") or 0
        if not offset:
            break
    return text


def _nearest(trip: Trip, paragraphs: list[str]) -> str | None:
    """The paragraph with most of the question's rarer words."""
    told = f"{trip.enquiry.text} {' '.join(each.en[0] for each in trip.notions(trip.enquiry.text))}"
    held = {each: trip.terms(each) & trip.terms(told) - _IDLE for each in paragraphs}
    spread = Counter(term for terms in held.values() for term in terms)
    return max(held, key=lambda each: sum(1 / spread[term] for term in held[each]), default=None)


async def _relied_on(trip: Trip, text: str, about: str) -> list[str]:
    """The authorities that a decision leans on for a point are usually the leading ones."""
    cited = [each for each in await _cited(trip, text, "case") if each["verdict"] == "OK"] if about else []
    whole = [each for each in reversed(cited) if each["plaintiff"] and each["defendant"] and each["year"]]
    names = {each["plaintiff"].split()[0]: each for each in whole if each["plaintiff"].split()[0] in about}
    often = sorted(names.values(), key=lambda each: -about.count(each["plaintiff"].split()[0]))
    return [
        literal(f"{each['plaintiff']} v. {each['defendant']}, {each['normalized']} ({each['year']})")
        for each in often[:4]
    ]


async def chain(trip: Trip) -> Findings:
    if not trip.leads:
        raise NothingFoundError(trip.say("no_statute"))
    task = next((name for name, cue in _CHAINS.items() if cue.search(trip.enquiry.text)), "statutory_scheme")
    day = trip.work.dates.days[0] if trip.work.dates.days else None
    query = (
        f"{trip.leads[0]} {' '.join(wording(trip, trip.enquiry.text).words)}"
        if task != "statutory_scheme"
        else trip.leads[0]
    )
    steps = (await trip.call("legal_research", task=task, query=query, date=day))["steps"]
    paragraphs = [text for step in steps for text in _reported(trip, step["result"] or {})]
    short = [
        trip.say(
            "chain_step",
            title=trip.say.note(step["title"]),
            status=literal(step["status"]),
            why=trip.say.note(step["reason"] or ""),
        )
        for step in steps
        if not step["result"]
    ]
    return Findings([*paragraphs, *(["\n".join(short)] if short else [])])


def _reported(trip: Trip, result: Json) -> Iterator[str]:
    if enactments := result.get("enactments"):
        lines = (f"- {literal(each['credit'])}" for each in enactments[-8:])
        yield "\n".join([trip.say("enacted", citation=result["citation"]), "", *lines])
    if citing := [
        each for part in ("decisions", "regulations") for each in result.get(part, {}).get("leading", ())[:4]
    ]:
        yield trip.say("cited_by", list=literal("; ".join(f"{each['title']}, {each['citation']}" for each in citing)))
    for each in result.get("results", ())[:3]:
        name = each.get("citation") or next(iter(each.get("citations", ())), "")
        yield f"- {literal(each.get('heading') or each.get('name') or each.get('title') or '')}, {literal(name)}"
