"""Witnesses, from their statements and from the lists that name them."""

import re
from collections.abc import Iterator, Sequence

from moot.casework.draft import DraftWitness
from moot.casework.papers.bundle import Bundle, place_of
from moot.casework.papers.minutes import heard_in
from moot.casework.papers.names import HONORIFIC, PROPER, person, same_name
from moot.casework.papers.openings import named_first
from moot.casework.papers.paragraphs import HAN, Paragraph
from moot.casework.papers.prose import trimmed
from moot.casework.papers.splitting import Paper
from moot.casework.papers.statements import job_in, statement_of
from moot.casework.papers.titles import EXHIBIT, deponent
from moot.casework.papers.witness_lists import Named, called_by, listed_in, mentioned_in
from moot_base.text.sentences import prose_sentences

_OFFICER = re.compile(
    r"(?i)\b(?:detective|police|officer|sergeant|trooper|deputy|special agent|sheriff|medical examiner|coroner"
    r"|victim|crime lab)"
)
_NAME_LABEL = re.compile(
    r"(?i)(?:full )?name(?: of witness)?|statement of|witness(?: name)?|deponent|affiant|declarant|interviewee"
    r"|(?:证人|被[询讯]问人|被调查人|被谈话人|犯罪嫌疑人|"
    r"陈述人|被害人|证明人|说明人)(?:姓名|[（(]签.{1,4}[）)])?|姓名"
)
_SAYS_NAME = re.compile(
    rf"(?:\bI,|[Mm]y name is|\b(?:appeared|came(?= [^,]+, who))) ({PROPER})|^({PROPER}), (?:being|having been) "
    rf"|(?:我叫|本人|^证人|^我是)([{HAN}]{{2,3}})[，。（]"
)
_SWORN = re.compile(
    r"(?i)duly sworn|under penalty of perjury|^I, .{4,60}, (?:declare|state)|^(?:interviewee|deponent):"
    r"|I am (?:willing|prepared|ready) to testify|I (?:swear|affirm) (?:that|under)"
    r"|^(?:证人|证明人|被询问人)(?:（签名）)?："
)
_TIED = re.compile(
    r"(?i)\b(?:I am|I['’]m|I(?: have)? work|I['’]ve|I have been|I own|employed|retained|hired"
    r"|my (?:\w+ )?(?:son|daughter|wife|husband|friend|brother|sister|mother|father))"
    r"|我是|(?:我|^(?:我叫|本人).*，)在.*(?:工作|上班|任|做|当|干|负责|开|住)|^(?:我叫|本人).*，是|系|担任|同事|朋友"
)
_CLOSE = re.compile(
    "(?i)friend|retained|hired|brother|sister|mother|father|wife|husband|roommate|朋友|妻|夫|[父母]亲|之[女子]"
)


class Witnesses:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle, self._cast = bundle, bundle.cast
        self._found: list[DraftWitness] = []
        self._by_surname: dict[str, list[DraftWitness]] = {}
        self._last: tuple[Paper, str] | None = None

    def read(self) -> list[DraftWitness]:
        bundle = self._bundle
        for paper in bundle.of("witnesses"):
            for named in listed_in(bundle, paper):
                self._add(named)
                bundle.used.add(paper)
        for paper in bundle.papers:
            for named in (*mentioned_in(bundle, paper), *heard_in(bundle, paper)):
                self._add(named)
        for paper in bundle.papers:
            if paper.kind == "other" and any(_SWORN.search(x.text) for x in (*paper.body[:12], *paper.body[-3:])):
                paper.kind = "statement"
            if paper.kind == "statement" or (paper.kind == "exhibit" and _holds_a_statement(paper)):
                self._statement(paper)
        return self._found

    def _add(self, named: Named) -> DraftWitness:
        self._bundle.read.add(place_of(named.at.source))
        sharing = self._by_surname.setdefault(named.name.split(",")[0].split()[-1].casefold(), [])
        witness = next((each for each in sharing if same_name(each.name, named.name)), None)
        if witness is None:
            name = f"witness-{len(self._found) + 1}"
            sharing.append(witness := DraftWitness(id=name, name=named.name, source=named.at.source, guess=named.guess))
            self._found.append(witness)
        if named.statement and not witness.statement:
            witness.source = named.at.source
        witness.party, witness.role = (
            self._cast.surest(witness.party, named.party),
            witness.role or trimmed(named.role)[:200],
        )
        if witness.party and (own := self._cast.named(witness.name)):
            witness.party = self._cast.surest(witness.party, own.id)
        witness.statement += named.statement
        return witness

    def _statement(self, paper: Paper) -> None:
        cast, front = self._cast, paper.body[:14]
        title = EXHIBIT.sub("", paper.title.text, 1).lstrip(" :：—–-") if paper.kind == "exhibit" else paper.title.text
        labelled = (x.labelled[1] for x in (*front, *paper.body[-4:]) if _NAME_LABEL.fullmatch(x.labelled[0]))
        stated = (named_first(re.split(r"[\s|]+(?=性别|男|女|DOB)", text)[0])[0] for text in labelled)
        said = (person(next(filter(None, found.groups()))) for x in front if (found := _SAYS_NAME.search(x.text)))
        headed = (deponent(x.text) or (person(x.text) if x.is_heading else "") for x in front[:1])
        told, role = (
            named_first(title) if deponent(title) is None and paper.kind != "exhibit" and paper.titled else ("", "")
        )
        if not (names := [each for each in (deponent(title), told, *stated, *said, *headed, *_signed(paper)) if each]):
            # A title that names nobody may head each page of one statement.
            if not (self._last and self._last[0].file == paper.file and self._last[0].title.text == title):
                return
            names = [self._last[1]]
        name = next((each for each in names if same_name(each, names[0]) and not re.match(HONORIFIC, each)), names[0])
        self._last = paper, name
        statement, own = statement_of(paper, name), cast.named(name)
        cover = [
            paper.title,
            *paper.head,
            *(
                x
                for x in front
                if len(x.text) < 100 or re.search("support of|opposition to|retained|作证|申请", x.text)
            ),
        ]
        sides = (
            own.id if own else "",
            called_by(cast, cover),
            cast.meant(paper.under),
            cast.by_role(paper.file),
            self._bundle.filer(paper.within) if paper.kind == "exhibit" else "",
        )
        role = job_in(paper, statement, name) or ("" if cast.by_role(role) else role)
        self._add(Named(paper.title, name, role, cast.surest(*sides), statement))
        self._bundle.used.add(paper)


def _signed(paper: Paper) -> Iterator[str]:
    """The names under which it is written or signed, the first first."""
    before = ""
    for each in (*paper.body[:3], *paper.body[-5:]):
        if found := re.match(r"(?i)(?:/?s/|signed[:,]|(?:prepared|written) by:?|sincerely,) ?(.+)", each.text):
            yield named_first(found[1])[0]
        elif re.fullmatch(r"(?i)(?:sincerely|yours \w+|regards),?", before):
            yield named_first(each.text)[0]
        before = each.text
    told = [each for each in paper.body if re.search(r"\bI\b|我", each.text)]
    after = paper.body[paper.body.index(told[-1]) + 1 :] if told else []
    yield from (person(each.text) for each in after[:1] if len(after) < 4)


def speaker_in(paragraph: Paragraph) -> str:
    """Who says or signs in this paragraph that the words are theirs."""
    label, rest = paragraph.labelled
    if re.fullmatch(
        r"(?i)deponent|affiant|declarant|interviewee|(?:证人|被询问人|被调查人|陈述人|证明人)(?:（.*）)?", label
    ):
        return named_first(re.split(r"[\s|]+(?=性别|男|女)", rest)[0])[0]
    if rest and re.search("（.{0,12}(?:告方|[控辩]方|证人)）$", label):
        return named_first(label)[0]
    found = _SAYS_NAME.search(paragraph.text[:200])
    return person(next(filter(None, found.groups()))) if found and not found[0].startswith("appeared") else ""


def _holds_a_statement(exhibit: Paper) -> bool:
    titles = [EXHIBIT.sub("", exhibit.title.text, 1).lstrip(" :：—–-"), *(each.text for each in exhibit.body[:1])]
    sworn = any(
        deponent(each) is not None and re.search("(?i)affidavit|declaration|deposition|witness|证言|询问", each)
        for each in titles
    )
    return sworn and any(re.search(r"\bI\b|我", each.text) for each in exhibit.body)


def settle_sides(bundle: Bundle, witnesses: Sequence[DraftWitness]) -> None:
    """Guesses who calls each witness of whom the papers do not say."""
    cast = bundle.cast
    for witness in (each for each in witnesses if not each.party):
        own = cast.named(witness.name)
        witness.party = own.id if own else next(_leanings(bundle, witness), cast.client or cast.lead(first=True))
        witness.guess = witness.guess or not own


def _leanings(bundle: Bundle, witness: DraftWitness) -> Iterator[str]:
    cast, criminal = bundle.cast, bundle.proceeding == "criminal"
    opening = [witness.role, *(x for text in witness.statement[:3] for x in prose_sentences(text)[:4])]
    if criminal and _OFFICER.search(" ".join(opening[:3])) and not re.search("(?i)former|retired", witness.role):
        yield cast.lead(first=True)
    for text in (x for x in opening if x is witness.role or _TIED.search(x)):
        party = next((each.id for each in cast.mentioned(text)), "") or cast.by_role(text) or cast.traded_as(text)
        if party and (not criminal or _CLOSE.search(text)):
            yield party
