"""The parties of a U.S. case, from its caption or from the prose that introduces them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from court_engine.case.model import PartyRole
from moot.casework.draft import DraftParty
from moot.casework.papers.bundle import Bundle, roles_in
from moot.casework.papers.cleaning import VERSUS
from moot.casework.papers.names import FIRM, PROPER, SUFFIX, person, proper, same_name, short_names
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import uncapitalised
from moot.casework.papers.splitting import COURT
from moot.casework.papers.tables import rows_in
from moot.casework.papers.titles import PLEADINGS, kind_of

STATE = re.compile(r"(?i)(?:the )?(?:state|people|commonwealth|united states|u\.s\.a?\.?)(?: of .*)?")
DOCKET = re.compile(
    r"(?i)\b(?:(?:(?:civil|criminal) )?(?:case|action|docket|index|cause|file|appeal) )?(?:no\.?|number|#):? ?"
    r"(?=[\w:/-]*\d)\w[\w:/.-]{2,30}\w"
)
_ONE_ROLE = (
    r"(?:third.party |counter(?:claim)?.?|cross.?)?(?:plaintiff|defendant|appellant|appellee|petitioner|respondent"
    r"|prosecution|claimant|complainant|accused)s?"
)
_ROLE = re.compile(
    rf"(?i)(?:^|(?<=[,\n(]) ?|(?<= )(?={_ONE_ROLE}\W*$))\(?"
    rf"({_ONE_ROLE}(?:\(s\))?(?:(?: ?[/–—-] ?|,? and\s|, ){_ONE_ROLE})*)\)?(?=\s*(?:[,.;\n]|$|vs?\.))"
)
_BETWEEN = re.compile(r"(?:^|\s)(?:vs?\.?|V[Ss]\.?|(?<=[A-Z]{2} )V\.|(?<=[A-Z][,.] )V\.|versus|-against-)(?:\s|$)")
_NO_PARTY = re.compile(
    r"(?i)(?:.*\b(?:division|county of \w+(?: \w+)?$|district of|judicial (?:district|circuit)|circuit$|^for the"
    r"|in and for|attorneys? for|counsel for|bar no)\b"
    r"|.*@|(?:hon\.|honorable|judge|jury|demand for|dept|assigned|filed|civil action|criminal|trial date)\b"
    r"|[\w ]+ county(?:, \w+(?: \w+)?)?$|.*\d{5}|x$)"
)
_DESCRIBING = re.compile(
    r"(?i)(?:an? [a-z]|individually|as |by |in (?:his|her|its|their)|on behalf|d/?b/?a|a/?k/?a|f/?k/?a"
    r"|doing business|et al|husband|his wife"
    r"|inclusive|deceased|jointly|(?:john |jane )?does? (?:\d|i\b|no))"
)
_BRINGING = re.compile("(?i)plaintiff|appellant|petitioner|prosecution|claimant")
_LABEL = re.compile(rf"(?i)(?:the )?({_ONE_ROLE})(?: ?\d| name)?")


@dataclass(frozen=True)
class Caption:
    left: list[str]
    right: list[str]
    roles: tuple[str, str]
    """As written under each side; empty in a short title such as "Venn v. Tallow"."""
    at: Paragraph


def captions(paragraphs: Sequence[Paragraph]) -> Iterator[Caption]:
    for at, each in enumerate(paragraphs):
        text = (
            each.labelled[1]
            if each.labelled[0].lower() in ("title", "case", "re", "matter", "subject", "case name", "caption", "style")
            else each.text
        )
        if re.search(r"^(?:See|Cf\.|In) (?!re)|\d (?:U\. ?S\.|F\. ?\w{2,5}\.?|[A-Z]\.[A-Z.]*\dd) \d", text):
            continue
        if VERSUS.fullmatch(text):
            before, after = _above(paragraphs, at), _below(paragraphs, at)
        elif (
            len(text) < 300
            and (split := _BETWEEN.search(text))
            and (each.is_heading or text != each.text or _ROLE.search(text))
        ):
            before = text[: split.start()].rpartition(":")[2] or _above(paragraphs, at)
            after = text[split.end() :] or _below(paragraphs, at)
            after += "" if _ROLE.search(after) or not _ROLE.search(before) else "\n" + _below(paragraphs, at)
            after = re.split(
                r"\s[—–|-]\s|: |\s\((?!def|resp|app)|,? (?:Case |Civil Action )?No\. ?\w|, \d",
                after,
                flags=re.IGNORECASE,
            )[0]
        else:
            continue
        (left, first), (right, second) = _side(before), _side(after)
        if left and right:
            yield Caption(left, right, (first, second), each)


def _is_part(paragraph: Paragraph) -> bool:
    text = paragraph.text
    return not (COURT.fullmatch(text) or DOCKET.match(text) or _NO_PARTY.match(text) or kind_of(paragraph))


def _above(paragraphs: Sequence[Paragraph], at: int) -> str:
    lines: list[str] = []
    for each in reversed(paragraphs[max(0, at - 10) : at]):
        named = [line for line in lines if not _ROLE.fullmatch(line.rstrip(",.; "))]
        if named and (
            _ROLE.search(each.text)
            or not (_is_part(each) or _DESCRIBING.match(each.text))
            or VERSUS.fullmatch(each.text)
        ):
            break
        if named and (
            STATE.fullmatch(each.text) or not re.search(r"(?i)(?:[,;&]|\b(?:and|of|an?|the|for|as))$", each.text)
        ):
            # A name may be broken over two lines, but what stands above a whole name is the court's place.
            whole = (
                person(named[0].partition(",")[0]) or STATE.fullmatch(named[0].rstrip(",")) or len(named[0].split()) > 2
            )
            if STATE.fullmatch(each.text) or (
                whole
                and not re.match(
                    r"(?i)and |[a-z]+ (?:corp|limited|comp|liab)|[a-z]",
                    named[0][:1] if named[0].isupper() else named[0],
                )
                and "," not in each.text
            ):
                break
        if _is_part(each) or (not named and each.text.endswith(",") and not COURT.fullmatch(each.text)):
            lines.insert(0, each.text)
    return "\n".join(lines)


def _below(paragraphs: Sequence[Paragraph], at: int) -> str:
    lines: list[str] = []
    for each in paragraphs[at + 1 : at + 14]:
        if each.mark or len(each.text) > 260:
            break
        if _is_part(each) or (
            each.text.endswith(",") and not DOCKET.match(each.text) and not re.search(r"\d{5}", each.text)
        ):
            lines.append(each.text)
            if _ROLE.search(each.text):
                return "\n".join(lines)
    named = [line for line in lines if not _DESCRIBING.match(line)]
    return "\n".join([*named[:1], *takewhile(lambda x: x.isupper() and _is_whole(x), named[1:])])


def _is_whole(line: str) -> bool:
    line = re.sub(r"(?i)\s*\([^)]*\)|,? and$|^and ", "", line).rstrip(",; ")
    return bool(person(line) or re.search(rf" {SUFFIX}$", line))


def _side(text: str) -> tuple[list[str], str]:
    found = _ROLE.search(text)
    role = found[1].lower() if found else ""
    text = re.sub(r"\s*\([^)]*\)", "", DOCKET.sub("", text[: found.start()] if found else text))
    lines = text.split("\n")
    parting = (
        _is_whole(a)
        and bool(person(b.partition(",")[0]))
        and not FIRM.search(b)
        and "and" not in a.lower().split()[-1:]
        for a, b in pairwise([*lines, ""])
    )
    text = " ".join(line + ";" * parted for line, parted in zip(lines, parting, strict=True))
    text = re.sub(r"(?i)^(?:in re:?|in the matter of|the case of) ", "", " ".join(text.split()))
    several = bool(re.match(r"[\w -]+?(?:s\b|\(s\))", role)) and "accused" not in role
    names: list[str] = []
    for group in text.split(";"):
        described = False
        for piece in re.split(rf",\s*(?!\s|{SUFFIX})", group):
            joined = re.match(r"(?i)\s*and ", piece)
            piece = re.sub(r"(?i)^\s*and ", "", piece).strip(" ,*_")
            tail = ""
            if _DESCRIBING.match(piece) or (described and piece[:1].islower()):
                described, (_, _, tail) = True, piece.partition(" and ")
                piece = tail if tail[:2].isupper() and not piece.isupper() and several else ""
            elif names and not several and not joined and role:
                continue
            parts = re.split(r"(?i) and ", piece)
            apart = (several or not role) and (
                (" and " in piece and piece.replace(" and ", "").isupper())
                or all(person(x) or re.search(rf" {SUFFIX}$", x) for x in parts[:-1])
            )
            for name in parts if apart else [piece]:
                name = re.split(r"(?i) (?:d/b/a|a/k/a|dba|et al)\b| (?-i:as|by|individually) ", name)[0]
                name = name if re.search(r"(?i)\b(?:Inc|Co|Corp|Ltd|Jr|Sr|[A-Z])\.$", name) else name.rstrip(". ")
                names += (
                    [name]
                    if name[:1].isalnum() and not name[0].islower() and not _DESCRIBING.match(name) and len(name) < 100
                    else []
                )
    return names, role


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
            for name in names:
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
        for each in paper.paragraphs[:80]:
            label, rest = each.labelled
            if (
                rest
                and (role := _LABEL.fullmatch(label))
                and (named := re.match(rf"{PROPER}(?:(?:;| and|, and) {PROPER})*", rest))
            ):
                first = bool(_BRINGING.match(role[1]))
                office = re.match(r"(?i)counsel|office|attorney|the (?:office|district)|district att", rest)
                names = [] if office else _side(f"{named[0]}, {role[1]}")[0]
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
        if name.casefold() in line.casefold() and not _BETWEEN.search(line)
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
