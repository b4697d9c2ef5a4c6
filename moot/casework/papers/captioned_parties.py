"""The parties of a U.S. case, from its caption or from the prose that introduces them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from court_engine.case.model import PartyRole
from moot.casework.draft import DraftParty
from moot.casework.papers.bundle import Bundle, roles_in
from moot.casework.papers.captions import BETWEEN, ONE_ROLE, STATE, Caption, captions, side_of
from moot.casework.papers.names import HONORIFIC, PROPER, SUFFIX, person, proper, same_name, short_names
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import uncapitalised
from moot.casework.papers.tables import rows_in
from moot.casework.papers.titles import PLEADINGS

_BRINGING = re.compile("(?i)plaintiff|appellant|petitioner|prosecution|claimant")
_LABEL = re.compile(rf"(?i)(?:the )?({ONE_ROLE})(?: ?\d| name)?")


def best_caption(bundle: Bundle) -> list[Caption]:
    """That of the paper that tells most, with any third-party caption under it."""
    kinds = ("appeal",) if bundle.proceeding == "appeal" else ()
    ordered = [*bundle.of(*kinds, *PLEADINGS), *(each for each in bundle.papers if each.kind not in ("law", "rules"))]
    found = [list(captions(paper.paragraphs[:70])) for paper in dict.fromkeys(ordered[:60])]
    every = [caption for each in found for caption in each]
    main = next((each for each in every if all(each.roles)), every[0] if every else None)
    return [main, *(each for each in every if "third" in each.roles[1])] if main else []


def read_parties(bundle: Bundle) -> None:
    roles = roles_in(bundle.proceeding)
    cast, found = bundle.cast, best_caption(bundle)
    labelled = list(_labelled(bundle))
    if found and (
        all(found[0].roles) or not labelled or bundle.proceeding == "criminal" or len({x for _, x, _ in labelled}) < 2
    ):
        main = found[0]
        sides = [main.left, main.right]
        if re.search("appellant|petitioner", main.roles[1]) or (
            not re.search("appell|petit", main.roles[0]) and "appellee" in main.roles[0]
        ):
            sides.reverse()
        unsure = bundle.proceeding == "appeal" and not re.search("appell|petit", "".join(main.roles))
        for names, role in zip(sides, roles, strict=True):
            for cut in names:
                name = next((full for full, _, _ in labelled if full.startswith(f"{cut} ")), cut)
                cast.add(_as_written(bundle, name, short=not all(main.roles)), role, main.at.source, guess=unsure)
    for name, first, at in labelled if not (found and all(found[0].roles)) else ():
        if not (first and bundle.proceeding == "criminal" and cast.side(first=True)):
            cast.add(_as_written(bundle, name, short=False), roles[not first], at.source)
    for caption in found[1:]:
        for name in caption.right:
            cast.add(_as_written(bundle, name, short=False), "third_party", caption.at.source)
    _introduced(bundle, roles)
    for party in cast.parties:
        party.aliases = _aliases(bundle, party)


def _labelled(bundle: Bundle) -> Iterator[tuple[str, bool, Paragraph]]:
    """From lines such as "Plaintiff: Rita Ames", with whether each brings the case."""
    for paper in bundle.of("complaint", "indictment", "appeal", "summary", "other"):
        for row in rows_in(
            paper.paragraphs[:80], {"role": "(?i)^(?:role|side|capacity)$", "name": "(?i)^(?:name|party)$"}, "name"
        ):
            if (role := _LABEL.fullmatch(row.named.get("role", ""))) and row.named.get("name"):
                yield row.named["name"], bool(_BRINGING.match(role[1])), row.at
        for each, below in pairwise([*paper.paragraphs[:80], paper.title]):
            label, rest = each.labelled
            if not rest and re.fullmatch("(?i)(?:full )?name", below.labelled[0]):
                label, rest = re.sub(r"(?i) \(.*| information$", "", label), below.labelled[1]
            if (
                rest
                and (role := _LABEL.fullmatch(label))
                and (named := re.match(rf"{PROPER}(?:(?:;| and|, and) {PROPER})*", rest))
            ):
                first = bool(_BRINGING.match(role[1]))
                office = re.match(r"(?i)counsel|office|attorney|the (?:office|district)|district att", rest)
                names = [] if office else side_of(f"{named[0]}, {role[1]}")[0]
                yield from ((name, first, each) for name in names)


def _introduced(bundle: Bundle, roles: tuple[PartyRole, PartyRole]) -> None:
    """Adds those whom the body calls parties, if the caption hides them under "et al." or is missing."""
    abridged = re.search(r"(?i)\bet al\b", bundle.text[:3000])
    lacking = [not bundle.cast.side(first=first) for first in (True, False)]
    for paper in bundle.of("complaint", "indictment", "summary", "other", "answer"):
        for each in (x for x in paper.body[:60] if not x.is_heading):
            for found in re.finditer(rf"\b([Pp]laintiff|[Dd]efendant),? (?:is )?({PROPER})", each.text):
                second, name = found[1].lower() == "defendant", uncapitalised(proper(found[2]))
                if name and not bundle.cast.named(name) and len(name.split()) > 1:
                    if lacking[second] or abridged:
                        bundle.cast.add(name, roles[second], each.source)
                    else:
                        bundle.leave("party", each.saying(found[0]))


def _as_written(bundle: Bundle, name: str, *, short: bool) -> str:
    """As the body spells it, and in full where a title gives only a surname."""
    spellings = re.findall(r"\s".join(map(re.escape, name.split())), bundle.text, re.IGNORECASE)
    name = next(
        (" ".join(each.split()) for each in spellings if not each.isupper() and each[0].isupper()), uncapitalised(name)
    )
    name = person(name) or name if re.match(f"{HONORIFIC} ", name) else name
    name = re.sub(r"^The (?=State|People|Commonwealth|United)", "", name)
    if not short or STATE.fullmatch(name):
        fuller = (
            re.search(rf"\b(?:{name}) of (?:the State of )?(?:New |North |South )?[A-Z][a-z]+", bundle.text)
            if name.isalpha() and short
            else None
        )
        return fuller[0] if fuller else name
    lines = [
        line
        for line in bundle.text[:60_000].split("\n")
        if name.casefold() in line.casefold() and not BETWEEN.search(line)
    ]
    named = [(found, proper(found[0])) for line in lines for found in re.finditer(PROPER, line)]
    weights: Counter[str] = Counter()
    for found, each in named:
        each = person(each) or each
        if len(each) > len(name) and same_name(name, each) and not each.isupper():
            as_party = re.search(
                r"(?i)(?:plaintiff|defendant|charged|sued|against|accused),? ?$", found.string[: found.start()]
            ) or found[0] != proper(found[0])
            weights[each] += 5 if as_party else 1
    whole = len(name.split()) > 1 and (person(name) or re.search(rf"{SUFFIX}$", name))
    fullest = [
        each for each, _ in weights.most_common() if not whole or re.fullmatch(rf"{re.escape(name)},? {SUFFIX}", each)
    ]
    return fullest[0] if fullest else name


def _aliases(bundle: Bundle, party: DraftParty) -> list[str]:
    defined = re.search(
        rf"{re.escape(party.name)},? \((?:hereinafter |the )?[\"“]([^\"”]{{2,40}}?),?[\"”]", bundle.text, re.IGNORECASE
    )
    found = [*([defined[1]] if defined and not _LABEL.fullmatch(defined[1]) else []), *short_names(party.name)]

    def used(alias: str) -> bool:
        rest = party.name.partition(alias)[2].split()[:1]
        return " " in alias or bool(
            re.search(rf"\b{re.escape(alias)}\b(?! {re.escape(''.join(rest)) or '$'})", bundle.text)
        )

    others = " ".join(each.name for each in bundle.cast.parties if each is not party)
    return [each for each in dict.fromkeys(found) if each not in others and each != party.name and used(each)]
