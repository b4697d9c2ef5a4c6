"""What an answer raises and admits. It is taken to admit only what it says that it admits."""

import re
from collections.abc import Iterator

from court_engine.case.fault_shares import estimated_share, pleaded_share
from court_engine.case.pleaded_words import in_third_person
from moot.casework.draft import CaseDraft, DraftClaim, DraftFact
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.count_headings import PRAYER
from moot.casework.papers.elements import is_of_a_contract
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import (
    CARDINAL,
    CLOSING,
    ORDINAL,
    counted,
    entries,
    enumerated,
    sentences_in,
    trimmed,
    uncapitalised,
)
from moot.casework.papers.splitting import Paper
from moot.casework.templates import Plea, pleas
from moot_base.text.figures import sums
from moot_base.text.sentences import prose_sentences

_DEFENCE = re.compile(
    rf"(?i)(?:as (?:and )?for (?:a|an|its|his|her|their) )?{ORDINAL}(?: separate(?: and)?| additional)?"
    r"(?: affirmative)? defen[sc]e"
    rf"|(?:affirmative )?defen[sc]e (?:no\.? ?|#)?{CARDINAL}"
    r"|affirmative defen[sc]e(?: of(?= )|(?= ?[:.—–(-] ?\w))"
)
_DEFENCES = re.compile(
    r"(?i)(?:\w+['’]s? )?(?:affirmative|additional|separate|special)(?: and other)? defen[sc]es?|defen[sc]es|new matter"
)
_PARAGRAPHS = r"(?:paragraphs?|¶¶?) ?(\d+(?:(?:,? and |, |[-–]| through | to )\d+)*)"
_IN_FULL = re.compile(
    rf"(?i)\badmits? (?:(?:all |each of )?the allegations? (?:contained |set forth )?(?:in|of) )?{_PARAGRAPHS}"
    rf"(?: of the complaint)?\s*(?:[.;]|$|,? (?:and|but) den)|^{_PARAGRAPHS} (?:is|are) admitted\."
)
_IN_PART = re.compile(
    r"(?<!not )\b(?:admits?|[Aa]dmitted) (?:only )?that (.+?)"
    r"(?=[,;]? (?:but|and (?:otherwise )?den(?:y|ies)|and (?:avers|alleges|states)|except)\b|;|$)"
)
_CONCEDED = re.compile(
    r"对[^，；]{4,60}?(?:[均并]?(?:无|没有|不持)异议|予以认可|予以确认)$|^(?:答辩人|被告|我方|我公司|本人)"
    r"(?:认可|承认)[^，；]{4,}|^[^，；]{6,}(?<![不否])属实$"
)
JOINED = "答辩意见与{}相同。"
"""The pleading of a defendant who has signed another's answer."""
_RELIES = re.compile(
    "合同(?:的?约定|第)|(?:按照?|依据|根据)合同|解除合同|违约在先|未按约|违约金[^。]{0,8}过高|签订[^。]*(?:无|没有)异议"
)
_DISOWNS = re.compile(
    "(?:不存在|没有|并?[未无非]|不是)[^，。；]{0,12}(?:合同关系|[买卖租赁承揽]{2}关系|签订|订立|签过|相对[方人]|当事人)"
    "|无效|不成立|[未不]生效|伪造|虚假|撤销|不适格|冒用|无权代|不是[^，。]{0,8}[签盖]|[买购租][^。]{0,12}与[^，。]{2,8}无关"
)


def read_defences(bundle: Bundle) -> None:
    for paper in bundle.of("answer", "reply"):
        bundle.used.add(paper)
        by = bundle.filer(paper)
        met = [
            each
            for each in bundle.claims()
            if bundle.cast.is_first(each.by) != bundle.cast.is_first(by) and by in (each.against or [by])
        ]
        if bundle.proceeding == "appeal" or not met:
            continue
        for at, title, told in _pleaded(paper) if not bundle.chinese else ():
            text = " ".join(each.text for each in told)
            plea = next((each for each in pleas("defence") if each.named.search(f"{title} {text}")), None)
            numbered = re.search(rf"\bCount ({CARDINAL})", text)
            aimed = [x for x in met if numbered and x.id == f"claim-{counted(numbered[1])}"]
            _defend(
                bundle,
                at,
                title or (plea.title if plea else trimmed(prose_sentences(text)[0])),
                told,
                by,
                aimed or met,
                plea,
            )
        if bundle.chinese:
            _raised_in_prose(bundle, list(_points(paper)), by, met)
    if not bundle.of("answer") and bundle.proceeding != "appeal" and (met := bundle.claims(first=True)):
        told = [
            x
            for paper in bundle.of("summary", "other", "decision")
            for x in sentences_in([x.saying(x.labelled[1]) for x in paper.body])
        ]
        pleading = re.compile(r"(?i)\b(?:defen[sc]es?|asserts|claims|argues|contends|pleads|raises)\b|辩称|抗辩")
        _raised_in_prose(bundle, [x for x in told if pleading.search(x.text)], bundle.cast.lead(first=False), met)


def _pleaded(paper: Paper) -> Iterator[tuple[Paragraph, str, list[Paragraph]]]:
    """Each defence of a U.S. answer: where it begins, its name if it has one, and its words."""
    end = next(
        (at for at, x in enumerate(paper.body) if x.is_heading and re.search("(?i)counter-?claim", x.text) and at > 5),
        len(paper.body),
    )
    body = paper.body[:end]

    def under(start: int) -> list[Paragraph]:
        ends = (
            n
            for n in range(start + 1, len(body))
            if _DEFENCE.match(body[n].text)
            or PRAYER.match(body[n].text)
            or CLOSING.match(body[n].text)
            or (n > start + 1 and body[n].is_heading and body[n].text.isupper() and not body[n].number)
        )
        return body[start + 1 : next(ends, len(body))]

    heads = [(at, found) for at, each in enumerate(body) if (found := _DEFENCE.match(each.text))]
    for at, found in heads:
        rest, told = body[at].text[found.end() :].strip(" ,:.—–-"), under(at)
        told = [body[at].saying(rest), *told] if rest else told
        name, *more = prose_sentences(told[0].text) if told else [""]
        named = len(name.split()) <= 8 and (more or len(told) > 1 or told[0].is_heading) if told else False
        if told:
            yield (
                body[at],
                uncapitalised(trimmed(name)) if named else "",
                ([told[0].saying(" ".join(more))] * bool(more) + told[1:] or told) if named else told,
            )
    for at in (n for n, x in enumerate(body) if not heads and x.is_heading and _DEFENCES.fullmatch(x.labelled[0])):
        for each in entries(under(at)):
            name, _, rest = re.sub(r"^([^.:]{3,50})[.:] ", "\\1\0", each.text).partition("\0")
            if not re.search(r"(?i)reserves? the right|following (?:affirmative )?defenses", each.text):
                yield (
                    each,
                    trimmed(name) if rest and len(name.split()) < 7 else "",
                    [each.saying(rest) if rest and len(name.split()) < 7 else each],
                )


def _points(paper: Paper) -> Iterator[Paragraph]:
    for each in paper.body:
        for text in enumerated(each.whole)[1] or [each.text]:
            yield from (
                each.saying(piece) for sentence in prose_sentences(text) for piece in sentence.split("；") if piece
            )


def _raised_in_prose(bundle: Bundle, told: list[Paragraph], by: str, met: list[DraftClaim]) -> None:
    # A payment that both sides acknowledge has been allowed for in the claim.
    told = [x.saying(text) for x in told if (text := _contested(x.text))]
    for plea in pleas("defence"):
        raising = [
            each
            for each in told
            if plea.named.search(each.text) and (plea.criminal == (bundle.proceeding == "criminal"))
        ]
        raising.sort(key=lambda each: not sums(each.text))
        aimed = [each for each in met if not plea.meets or plea.meets.search(each.title)]
        if raising and aimed and bundle.proceeding != "administrative":
            # The share that is asked for often follows the sentence that lays the blame.
            said = "".join(each.text for each in told if each.source == raising[0].source)
            said = said[max(0, said.find(raising[0].text)) :] if plea.partial == "share" else ""
            _defend(bundle, raising[0].saying(said or raising[0].text), plea.title, raising[:1], by, aimed, plea)


def _contested(sentence: str) -> str:
    clauses = re.split("(?<=[，；])", sentence)
    return "".join(each for each in clauses if not _CONCEDED.search(trimmed(each)))


def _defend(
    bundle: Bundle, at: Paragraph, title: str, told: list[Paragraph], by: str, met: list[DraftClaim], plea: Plea | None
) -> None:
    amount: float | None = None
    percent, estimate, text = None, None, " ".join(each.text for each in told)
    if plea and plea.partial == "share":
        met = [each for each in met if each.amount and not each.secondary] or met
        plead, language = f"{text}；{at.text}", "zh" if bundle.chinese else "en"
        amount, percent = 0, pleaded_share(plead, language)
        estimate = None if percent else estimated_share(plead, language)
    elif plea and plea.partial:
        met = [each for each in met if each.amount] or met
        principal = [each for each in met if not each.secondary] or met
        met = [x for x in principal if x is principal[0] or x.alternative_to == principal[0].id]
        # A PRC prayer has a claim for each head of loss, and what was paid comes off them all.
        met = principal if bundle.chinese and plea.partial == "by" else met
        most = sum(each.amount or 0 for each in met if not each.alternative_to) or 1e15
        cue = plea.named.search(text)
        near = sorted(sums(text), key=lambda each: abs(each.start - (cue.end() if cue else 0)))
        figure = next((each for each in near if each.amount < most), None) if plea.partial == "by" else None
        left = re.search(r"(?:调[减整低]|[酌核]?减|降低?)[至为到]", text)
        rest = next((x.amount for x in sums(text) if left and x.start >= left.end()), None)
        amount = figure.amount if figure else max(0, (met[0].amount or 0) - rest) if rest else 0
    if not re.search(r"(?i)reserves? the right", text):
        law = list(plea.law) if plea else []
        claim = bundle.plead(at, told, own=True, kind="defence", title=title, by=by, amount=amount, law=law)
        claim.defeats, claim.percent = [each.id for each in met], percent or estimate
        claim.guess |= estimate is not None


def admit_contracts(bundle: Bundle, draft: CaseDraft) -> None:
    """A PRC defendant who argues from the contract, and says nothing against it, does not dispute that there is one."""
    pleadings = [each.pleading for each in bundle.cast.side(first=False)] if bundle.proceeding == "civil" else []
    pleadings = [each for each in pleadings if not re.fullmatch(JOINED.format(".+"), each)]
    if pleadings and all(_RELIES.search(each) and not _DISOWNS.search(each) for each in pleadings):
        for element in (each for each in draft.elements if is_of_a_contract(each.statement)):
            element.admitted = True


def admissions(bundle: Bundle) -> Iterator[DraftFact]:
    """Only those of an answer that every defendant makes, since what one admits binds no other."""
    defendants = {each.id for each in bundle.cast.side(first=False)}
    if bundle.proceeding in ("criminal", "appeal"):
        return
    complaint = next(iter(sorted(bundle.of("complaint"), key=lambda each: -len(each.body))), None)
    alleged = {
        x.number: x for x in reversed(complaint.body if complaint else []) if x.mark[:1].isdigit() or "¶" in x.mark
    }
    for paper in (x for x in bundle.of("answer") if len(defendants) == 1 or defendants <= set(bundle.signatories(x))):
        name = bundle.cast.name_of(bundle.filer(paper))
        for each in paper.body:
            for text in _conceded(each, name) if bundle.chinese else _admitted(each, alleged, name):
                yield DraftFact(kind="admission", text=text, source=each.source)


def _conceded(paragraph: Paragraph, name: str) -> Iterator[str]:
    for sentence in prose_sentences(paragraph.text):
        for clause in (
            re.split("[，；。]", sentence) if not re.search("即使|即便|如果|假[如使设]|若|退一步", sentence) else ()
        ):
            if _CONCEDED.search(clause) and not re.search("真实性|证据|不予|不认可|其[余他]", clause):
                said = re.sub("^(?:但是?|首先|第.)", "", clause)
                own = re.sub("^(?:答辩人|被告|我方|我公?司|本人)", "", said)
                yield (
                    in_third_person(said.removesuffix("属实") if said.endswith("属实") else name + own, name, "原告")
                    + "。"
                )


def _admitted(paragraph: Paragraph, alleged: dict[int | None, Paragraph], name: str) -> Iterator[str]:
    numbers: list[int] = []
    if re.fullmatch(
        r"(?i)(?:\w+ ){0,3}admit(?:s|ted)?(?: (?:the|these|this) (?:allegations?|paragraph)"
        r"(?: (?:of|in) this paragraph)?)?\.?",
        paragraph.text,
    ):
        numbers = [paragraph.number or 0] if not re.search(r"(?i)\bnot\b", paragraph.text) else []
    for sentence in prose_sentences(paragraph.text):
        if (found := _IN_FULL.search(sentence)) and not re.search(
            r"(?i)\b(?:not|neither|except)\b", sentence[: found.end()]
        ):
            for first, last in re.findall(r"(\d+)(?:(?:[-–]| through | to )(\d+))?", found[1] or found[2]):
                numbers += range(int(first), min(int(last or first), int(first) + 500) + 1)
        elif (found := _IN_PART.search(sentence)) and not re.search(
            r"(?i)\b(?:purports|alleges|seeks|neither)\b", sentence
        ):
            text = re.sub(r"^(?:it|he|she|they)\b(?! is a valid)", name, trimmed(found[1]))
            yield f"{text[0].upper()}{text[1:]}."
    for each in filter(None, map(alleged.get, numbers)):
        if not re.search(r"(?i)jurisdiction|venue|realleges|incorporates", each.text):
            yield each.text
