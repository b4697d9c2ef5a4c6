"""ResearchSteps in U.S. federal law: provisions as of the day, decisions with their later treatment, and the chains."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from moot.consultations.language import in_chinese
from moot.consultations.phrases import literal, quoted
from moot.consultations.research.declining import declined, is_of_foreign_law
from moot.consultations.research.enquiry import without_figures
from moot.consultations.research.step import Json, NothingFoundError, StepContext, StepResult
from moot_base.messages import joined, message

SEARCHED, SHOWN, ALSO_NAMED, PAGES_READ = 12, 3, 3, 6
FEWEST_WORDS = 3
LEAST_SHARE = 0.5
"""Of the best section's score."""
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
REGULATORY = re.compile(r"\b(?:regulat\w+|rulemaking|compl(?:y|iance)|C\.?F\.?R)\b|法规|监管|合规", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Wording:
    words: list[str]
    phrases: list[str]
    """Terms of art first, then the runs of words in the question."""
    of_art: int


def _runs(text: str) -> list[list[str]]:
    """The words that carry meaning, in the stretches in which they stand together."""
    written = re.findall(r"[a-z]+|[^\sa-z]", re.sub(r"['’]s\b", "", without_figures(text).lower()))
    grouped = groupby(written, lambda word: word.isascii() and word.isalpha() and word not in _IDLE)
    return [list(run) for kept, run in grouped if kept]


def wording(context: StepContext, issue: str) -> Wording:
    own, setting = context.notions(issue), context.notions(context.enquiry.facts)
    runs = _runs(issue)
    if sum(map(len, runs)) < FEWEST_WORDS and not context.work.chinese:
        # `What can we do?` is about the facts before it.
        runs += _runs(context.enquiry.facts)
    terms = [each.en[0] for each in own] if context.work.chinese else []
    of_art = [term for each in own for term in (each.also, each.en[0]) if term and (" " in term or term == each.also)]
    words = [*(word for run in runs for word in run), *(word for term in terms for word in term.split())]
    words += [each.en[0] for each in setting if each.title or len(words) < 2]
    pairs = [" ".join(run[at : at + 2]) for run in runs for at in range(len(run) - 1)]
    if not words:
        raise NothingFoundError(context.say("no_terms" if context.work.chinese else "nothing_to_search"))
    return Wording(
        list(dict.fromkeys(words))[:20],
        list(dict.fromkeys([*of_art, *pairs])),
        len(set(of_art)),
    )


async def _cited(context: StepContext, text: str, *kinds: str) -> list[Json]:
    report = await context.call("verify_citations", text=text, local_only=True)
    return [each for each in report["citations"] if each["kind"] in kinds and each["normalized"]]


async def _ranked(context: StepContext, asked: Wording) -> Json:
    """The search's result for the issue in its setting. One in Chinese is put in the glossary's English."""
    enquiry, issue = context.enquiry, context.about
    if in_chinese(issue):
        return await context.call("search_law", query=" ".join([*asked.words, *asked.phrases[: asked.of_art]]))
    found = await context.call("search_law", query=f"{enquiry.facts} {issue}".strip()[-1000:], limit=SEARCHED)
    if enquiry.shares_its_facts and enquiry.facts and _runs(issue):
        # Of the sections that fit the facts, those that fit this issue come first.
        own = await context.call("search_law", query=issue, limit=SEARCHED)
        scores = {each["citation"]: each["score"] or 0 for each in own["results"]}
        hits = (each | {"score": (each["score"] or 0) + scores.get(each["citation"], 0)} for each in found["results"])
        found["results"] = sorted(hits, key=lambda each: -each["score"])
        if own["elsewhere"] not in (None, "none") and len(asked.words) > FEWEST_WORDS:
            return own
    return found


def _passage(context: StepContext, text: str, about: str) -> str:
    """A short provision whole; of a long one, the stretch that is most about the question."""
    if len(text) <= LONGEST_TEXT:
        return text
    lines, wanted = text.splitlines(), context.terms(about)
    held = [context.terms(line) & wanted for line in lines]
    spread = Counter(term for terms in held for term in terms)
    start = max(
        range(len(lines)), key=lambda at: sum(1 / spread[term] ** 0.5 for term in set().union(*held[at : at + 2]))
    )
    opening = next((at for at in range(start, max(-1, start - 5), -1) if re.match(r"\([a-z]\)", lines[at])), start)
    return ("…\n" if opening else "") + "\n".join(lines[opening:])


async def _entry(context: StepContext, tool: str, citation: str, about: str) -> str:
    """The provision at the time of the events, and both versions if it changed within the period named."""
    period = next(iter(context.work.dates.periods), None)
    days: list[date | None] = [*dict.fromkeys((period.first, period.last))] if period else [None]
    versions: dict[str, str] = {}
    for day in days:
        law = await context.call(tool, citation=citation, date=day)
        versions.setdefault(law["text"], _version(context, law, day, about))
    return "\n\n".join(versions.values())


def _version(context: StepContext, law: Json, day: date | None, about: str) -> str:
    notes = [law["edition"]] if law["status"] == "in force" else [message(f"status.{law['status']}"), law["edition"]]
    note = context.say("day_joint").join(map(context.say.note, notes))
    title = context.say("entry", title=f"{law['citation']}, {literal(law['heading'].rstrip('.'))}", note=note)
    caveats = joined(*(each for each in (*law["gaps"], *law["notes"]) if day and str(day) in each))
    return "\n\n".join(
        filter(None, [title, quoted(_passage(context, law["text"], about), LONGEST_TEXT), context.say.note(caveats)])
    )


async def statutes(context: StepContext) -> StepResult:
    cited = await _cited(context, context.about, "usc", "rule", "constitution", "cfr")
    named, others, about = [each["normalized"] for each in cited if each["verdict"] != "NOT_FOUND"], [], context.about
    if not named:
        asked = wording(context, context.about)
        found, about = await _ranked(context, asked), " ".join([*asked.words, *asked.phrases])
        ranked, reason = found["results"], "foreign" if is_of_foreign_law(context.enquiry.text) else found["elsewhere"]
        if reason in ("not_held", "none") and (remote := [hit for hit in ranked if hit["score"] is None]):
            ranked, reason = remote, None
        if reason:
            return declined(context, reason, found["collection"])
        best = max((hit["score"] or 0 for hit in ranked), default=0)
        ranked = [hit for hit in ranked if (hit["score"] or best) >= LEAST_SHARE * best]
        clauses = [each.cite for each in context.notions(context.about) if each.cite]
        named = list(dict.fromkeys([*clauses, *(hit["citation"] for hit in ranked)]))[:SHOWN]
        others = [f"{hit['citation']}, {literal(hit['heading'])}" for hit in ranked if hit["citation"] not in named]
    if not named:
        raise NothingFoundError(context.say("no_statute"))
    paragraphs = [await _entry(context, "get_law_text", each, about) for each in list(dict.fromkeys(named))[:SHOWN]]
    if others:
        paragraphs.append(context.say("see_also", list=context.say("day_joint").join(others[:ALSO_NAMED])))
    return StepResult(paragraphs, (named[0],))


async def regulations(context: StepContext) -> StepResult:
    about = " ".join(wording(context, " ".join(context.enquiry.issues)).words)
    found = (await context.call("search_regulations", query=about, limit=5))["results"]
    near = [
        each for each in found if len(context.terms(f"{each['heading']} {each['excerpt']}") & context.terms(about)) > 1
    ]
    if not near:
        raise NothingFoundError(context.say("no_statute"))
    return StepResult([await _entry(context, "get_regulation_text", each["citation"], about) for each in near[:2]])


async def cases(context: StepContext) -> StepResult:
    asked, days = wording(context, " ".join(context.enquiry.issues)), context.work.dates.days
    named = [each["text"] for each in await _cited(context, context.enquiry.text, "case", "case_name")]
    named += CASE_NAME.findall(context.enquiry.text) if not named else []
    point = next((each for each in asked.phrases[: asked.of_art][::-1]), None)
    searches = [
        *named[:2],
        " ".join(asked.words[:6]),
        *([f'"{point}"'] if point else []),
        *(f'"{each}"' for each in context.leads[:1]),
    ]
    hits: dict[str, Json] = {}
    for query in searches:
        found = await context.call("search_decisions", query=query, to_date=days[-1] if days else None, limit=5)
        reported = [each for each in found["results"] if each["citations"]]
        for hit in (
            reported[:1] if query in named else (each for each in reported if _is_on_point(context, each, asked))
        ):
            hits.setdefault(hit["citations"][0], hit)
    shown, relied = list(hits.values())[:SHOWN], []
    if shown and point:
        opinion = await _opinion(context, shown[0]["citations"][0])
        on_point = [line for line in opinion.splitlines() if point in line.lower()]
        shown[0]["excerpt"] = _nearest(context, on_point) or shown[0]["excerpt"]
        relied = await _relied_on(context, opinion, "\n".join(on_point))
    paragraphs = [await _case_entry(context, hit) for hit in shown]
    if relied:
        paragraphs.insert(1, "\n".join([context.say("relied_on"), "", *(f"- {each}" for each in relied)]))
    return StepResult(paragraphs or [context.say("no_cases")])


def _is_on_point(context: StepContext, hit: Json, asked: Wording) -> bool:
    """A case is shown for its passage, so the passage must hold the term of art, or else nearly all the words."""
    passage, wanted = hit["excerpt"] or "", context.terms(" ".join(asked.words[:6]))
    if hit["decided"] < "1940" and hit["court_level"] != "supreme":
        return False
    if asked.of_art:
        return any(term in passage.lower() for term in asked.phrases[: asked.of_art])
    return len(context.terms(passage) & wanted) >= max(3, 0.75 * len(wanted))


async def _case_entry(context: StepContext, hit: Json) -> str:
    treatment = await context.attempt("legal_analysis", mode="cite_check", citation=hit["citations"][0])
    signal = context.say(f"signal_{treatment.get('signal', 'INCOMPLETE')}")
    if hit["overruled_by"]:
        signal = context.say("overruled", by=literal("; ".join(hit["overruled_by"])))
    title = f"**{literal(hit['name'])}, {hit['citations'][0]} ({hit['decided'][:4]})**, {literal(hit['court'])}"
    # Out of its opinion, an `id.` would be read as citing the case that it stands under.
    passage = _ID.sub("[citation omitted]", hit["excerpt"] or "")
    return "\n\n".join(filter(None, [title, quoted(passage, LONGEST_TEXT), signal]))


async def _opinion(context: StepContext, citation: str) -> str:
    text, offset = "", 0
    for _ in range(PAGES_READ):
        opinions = (await context.attempt("get_decision_text", citation=citation, offset=offset)).get("opinions") or []
        lead: Json = max(opinions, key=lambda each: len(each["text"]), default={})
        text, offset = text + lead.get("text", ""), lead.get("next_offset") or 0
        if not offset:
            break
    return text


def _nearest(context: StepContext, paragraphs: list[str]) -> str | None:
    """The paragraph with most of the question's rarer words."""
    told = f"{context.enquiry.text} {' '.join(each.en[0] for each in context.notions(context.enquiry.text))}"
    held = {each: context.terms(each) & context.terms(told) - _IDLE for each in paragraphs}
    spread = Counter(term for terms in held.values() for term in terms)
    return max(held, key=lambda each: sum(1 / spread[term] for term in held[each]), default=None)


def _exists(citation: Json) -> bool:
    """A case is real though the page or the words cited from it could not be checked."""
    return bool(citation["source"]) and citation["verdict"] != "NOT_FOUND" and "wrong_name" not in citation["flags"]


async def _relied_on(context: StepContext, text: str, about: str) -> list[str]:
    """The authorities that a decision leans on for a point are usually the leading ones."""
    cited = [each for each in await _cited(context, text, "case") if _exists(each)] if about else []
    whole = [each for each in reversed(cited) if each["plaintiff"] and each["defendant"] and each["year"]]
    names = {each["plaintiff"].split()[0]: each for each in whole if each["plaintiff"].split()[0] in about}
    often = sorted(names.values(), key=lambda each: -about.count(each["plaintiff"].split()[0]))
    return [
        literal(f"{each['plaintiff']} v. {each['defendant']}, {each['normalized']} ({each['year']})")
        for each in often[:4]
    ]


async def chain(context: StepContext) -> StepResult:
    if not context.leads:
        raise NothingFoundError(context.say("no_statute"))
    task = next((name for name, cue in _CHAINS.items() if cue.search(context.enquiry.text)), "statutory_scheme")
    day = context.work.dates.days[0] if context.work.dates.days else None
    query = (
        f"{context.leads[0]} {' '.join(wording(context, context.enquiry.text).words)}"
        if task != "statutory_scheme"
        else context.leads[0]
    )
    steps = (await context.call("legal_research", task=task, query=query, date=day))["steps"]
    paragraphs = [text for step in steps for text in _reported(context, step["result"] or {})]
    short = [
        context.say(
            "chain_step",
            title=context.say.note(step["title"]),
            status=literal(step["status"]),
            why=context.say.note(step["reason"] or ""),
        )
        for step in steps
        if not step["result"]
    ]
    return StepResult([*paragraphs, *(["\n".join(short)] if short else [])])


def _reported(context: StepContext, result: Json) -> Iterator[str]:
    if enactments := result.get("enactments"):
        lines = (f"- {literal(each['credit'])}" for each in enactments[-8:])
        yield "\n".join([context.say("enacted", citation=result["citation"]), "", *lines])
    if citing := [
        each for part in ("decisions", "regulations") for each in result.get(part, {}).get("leading", ())[:4]
    ]:
        yield context.say(
            "cited_by", list=literal("; ".join(f"{each['title']}, {each['citation']}" for each in citing))
        )
    for each in result.get("results", ())[:3]:
        name = each.get("citation") or next(iter(each.get("citations", ())), "")
        yield f"- {literal(each.get('heading') or each.get('name') or each.get('title') or '')}, {literal(name)}"
