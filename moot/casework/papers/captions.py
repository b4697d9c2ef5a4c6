"""The names and roles in the caption of a U.S. paper."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from moot.casework.papers.cleaning import VERSUS
from moot.casework.papers.names import FIRM, SUFFIX, person
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.splitting import COURT
from moot.casework.papers.titles import kind_of

STATE = re.compile(r"(?i)(?:the )?(?:state|people|commonwealth|united states|u\.s\.a?\.?)(?: of .*)?")
DOCKET = re.compile(
    r"(?i)\b(?:(?:(?:civil|criminal) )?(?:case|action|docket|index|cause|file|appeal) )?(?:no\.?|number|#):? ?"
    r"(?:\d{2,4} (?-i:[A-Z]{1,4}) \d{2,8}|(?=[\w:/-]*\d)\w[\w:/.-]{2,30}\w)"
)
ONE_ROLE = (
    r"(?:third.party |counter(?:claim)?.?|cross.?)?(?:plaintiff|defendant|appellant|appellee|petitioner|respondent"
    r"|prosecution|claimant|complainant|accused)s?"
)
_ROLE = re.compile(
    rf"(?i)(?:^|(?<=[,\n(]) ?|(?<= )(?={ONE_ROLE}\W*$))\(?"
    rf"({ONE_ROLE}(?:\(s\))?(?:(?: ?[/–—-] ?|,? and\s|, ){ONE_ROLE})*)\)?(?=\s*(?:[,.;\n]|$|vs?\.))"
)
BETWEEN = re.compile(r"(?:^|\s)(?:vs?\.?|V[Ss]\.?|(?<=[A-Z]{2} )V\.|(?<=[A-Z][,.] )V\.|versus|-against-)(?:\s|$)")
_NO_PARTY = re.compile(
    r"(?i)(?:.*\b(?:division|county of \w+(?: \w+)?$|district of|judicial (?:district|circuit)|circuit$|^for the"
    r"|in and for|^(?:sitting |holden )?at \w+(?: \w+)?$|attorneys? for|counsel for|bar no)\b"
    r"|.*@|(?:hon\.|honorable|judge|jury|demand for|dept|assigned|filed|civil action|criminal|trial date)\b"
    r"|[\w ]+ county(?:, \w+(?: \w+)?)?$|.*\d{5}|x$|c/o |p\.? ?o\.? box|(?:suite|apt\.?) \d"
    r"|\d+ [\w .]+ (?:st|street|road|rd|ave|avenue|blvd|boulevard|drive|lane|way|highway)\.?(?:,? (?:suite|apt).*)?$)"
)
_DESCRIBING = re.compile(
    r"(?i)(?:an? [a-z]|individually|as |by |in (?:his|her|its|their)|on behalf|d/?b/?a|a/?k/?a|f/?k/?a"
    r"|doing business|et al|husband|his wife"
    r"|inclusive|deceased|jointly|(?:john |jane )?does? (?:\d|i\b|no))"
)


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
            and (split := BETWEEN.search(text))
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
        (left, first), (right, second) = side_of(before), side_of(after)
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
            or (STATE.fullmatch(named[0].rstrip(",")) and not re.search(r"(?i)(?:[,;]|\b(?:and|of|the))$", each.text))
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


def side_of(text: str) -> tuple[list[str], str]:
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
