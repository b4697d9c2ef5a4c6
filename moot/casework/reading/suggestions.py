"""Fills in the guided form from the papers. What every seat will see is taken from public papers alone."""

import re
from collections.abc import Iterator, Sequence

from court_engine.legality import Refusal
from court_engine.phrasing import excerpt
from court_engine.procedures.loading import shipped
from court_engine.procedures.model import Role
from moot.casework.bearing import about, elements_of, favours, is_admission
from moot.casework.builder import ROLES, side_ids, voice_for
from moot.casework.filled import Filled
from moot.casework.form import (
    LONGEST_TEXT,
    Form,
    FormClaim,
    FormExhibit,
    FormParty,
    FormQuestion,
    FormWitness,
    Inconsistency,
    Quotation,
    Suggestions,
)
from moot.casework.gaps import gaps_in
from moot.casework.outline import Frame, other
from moot.casework.packet import Brought, Packet, squeezed
from moot.casework.reading import evidence
from moot.casework.reading.captions import caption_of
from moot.casework.reading.figures import cue_pattern, dates, hits, sums
from moot.casework.reading.inconsistencies import clashes
from moot.casework.reading.paragraphs import ENUMERATOR, Paragraph, flowed, is_chinese, sentences
from moot.casework.reading.sections import Kind, Section, matters, sections
from moot.casework.templates import Template, TemplateClaim, template_named, templates

LONGEST_PLEADING, SKETCH = 12_000, 6000
_PROCEDURES = {
    "prc-administrative": r"行政(?:起诉状|答辩状|诉讼|判决书|复议)|类别：行政|撤销.{0,40}(?:决定|处罚)",
    "prc-criminal": r"起诉书|被告人|公诉|检察院|犯罪嫌疑人|类别：刑事|涉嫌.{2,8}罪",
    "us-appeal": r"(?i)(?:questions?|issues?) presented|court of appeals|supreme court of the united"
    r"|\bappell(?:ant|ee)|on appeal|certiorari",
    "us-criminal-bench": r"(?i)indictment|grand jury|type: criminal|\b(?:state|people|commonwealth) v\.|charged with"
    r"|prosecut|self-defen[sc]e|-cr-",
}
_ORDER = {"first": 0, "second": 1, "list": 2}
_ASKS = r"(?i)请求|判令|要求|诉请|标的|\bsu(?:es|ing|ed)\b|seeks?\b|damages|demands? judgment"
_DISMISSAL = r"(?i)驳回|不同意原告|无罪|dismiss|take nothing|den(?:y|ies)|judgment (?:be entered )?(?:for|in)"


class Reading:
    """One case's papers, divided into sections."""

    def __init__(self, packet: Packet, matter: int = 1) -> None:
        self._matter = matter
        self.titles: list[str] = []
        self.read: list[tuple[Brought, list[Section]]] = []
        for paper in packet.papers:
            found = paper.paragraphs
            if not self.titles and (several := matters(found)):
                self.titles = [title for title, _ in several]
                found = several[min(matter, len(several)) - 1][1]
            self.read.append((paper, sections(found, paper.text.name)))
        self.read.sort(key=lambda each: min((_ORDER.get(section.kind, 3) for section in each[1]), default=3))
        if matter > max(1, len(self.titles)):
            raise Refusal("no_such_matter", f"The papers hold {max(1, len(self.titles))} case(s), not {matter}.")
        self.public = [each for paper, divided in self.read if paper.visibility == "public" for each in divided]
        # With nothing marked public, the user's own papers still tell what kind of case it is, and between whom.
        self.guide = self.public or [s for paper, divided in self.read if paper.visibility == "mine" for s in divided]
        told = [each for each in self.guide if each.kind not in ("outcome", "exhibit", "witness", "list")]
        self.lines = [p.text for each in told for p in (*filter(None, [each.heading]), *each.said()) if p.text]

    def of(self, *kinds: Kind) -> list[Section]:
        return [each for each in self.public if each.kind in kinds]

    def remarks(self, template: Template) -> list[str]:
        """What the user should know of how the papers were taken."""
        procedure = shipped(template.procedure)
        say = voice_for(procedure).say
        said = [] if self.public else [say("missing.no_public")]
        if self.titles:
            said.append(say("missing.several", count=len(self.titles), title=self.titles[self._matter - 1]))
        return [*said, say("missing.outcome")] if self.of("outcome") and not procedure.closed_record else said

    def template(self) -> Template:
        text = "\n".join(self.lines)[:60_000]
        chinese = is_chinese(text)
        named = (
            name for name, words in _PROCEDURES.items() if name.startswith("prc") == chinese and re.search(words, text)
        )
        procedure = next(named, "prc-civil" if chinese else "us-civil-bench")
        if procedure == "us-appeal" and any(
            re.search("(?i)complaint|answer|indictment", _title(s)) for s in self.guide
        ):
            procedure = "us-criminal-bench" if re.search(_PROCEDURES["us-criminal-bench"], text) else "us-civil-bench"
        procedure = "us-appeal" if not chinese and re.search(r"\?$|^Whether ", text) and len(text) < 600 else procedure
        headings = "\n".join(
            line for line in self.lines if re.search(r"(?i)案由|纠纷|^count|cause of action|^task", line)
        )

        def fit(template: Template) -> float:
            counts = (min(3, len(cue_pattern(cue).findall(text))) for cue in template.cues)
            return sum(1 + n / 4 for n in counts if n) + 2 * hits(template.cues, headings) if template.cues else 1.2

        return max((each for each in templates().values() if each.procedure == procedure), key=fit)

    def side(self, template: Template) -> Role:
        task = " ".join(p.text for each in self.guide if each.kind == "task" for p in each.said())
        defends = re.search(r"(?i)\bdefen[dsc]|acquit|appellee|respondent|被告|辩护", task)
        return "second" if defends and not re.search(r"(?i)prosecute|代理原告", task) else "first"


def suggest(packet: Packet, template: str | None = None, side: Role | None = None, matter: int = 1) -> Suggestions:
    reading = Reading(packet, matter)
    chosen = template_named(template) if template else reading.template()
    form = _form(reading, chosen, side or reading.side(chosen), packet)
    public = packet.only("public")
    return Suggestions(
        form=form,
        matters=reading.titles,
        inconsistencies=[
            Inconsistency(
                helps=each.helps,
                one=Quotation(text=each.one, source=public.locate(each.one)),
                other=Quotation(text=each.other, source=public.locate(each.other)),
            )
            for each in clashes(form)
        ],
        missing=[*reading.remarks(chosen), *gaps_in(Filled(form))],
    )


def without_outcome(packet: Packet, frame: Frame | None = None) -> Packet:
    """A trial is not told how it came out. Those lines are left blank, so that the others keep their numbers."""
    if frame and shipped(frame.procedure).closed_record:
        return packet
    papers = []
    for paper in packet.papers:
        outcome = [
            each for each in sections(paper.paragraphs) if each.kind == "outcome" and paper.visibility == "public"
        ]
        gone = {line[:2] for each in outcome for p in (*filter(None, [each.heading]), *each.said()) for line in p.lines}
        pages = tuple(
            tuple("" if (page, line) in gone else text for line, text in enumerate(lines, 1))
            for page, lines in enumerate(paper.text.pages, 1)
        )
        papers.append(Brought(paper.text.model_copy(update={"pages": pages}), paper.visibility) if gone else paper)
    return Packet(tuple(papers))


def _title(section: Section) -> str:
    return section.heading.text if section.heading and section.kind in ROLES else ""


def _form(reading: Reading, template: Template, side: Role, packet: Packet) -> Form:
    caption, told = caption_of(reading.lines), _account(reading)
    form = Form(template=template.id, side=side, title=caption.title[:300], court=caption.court, docket=caption.docket)
    for role in ROLES:
        details = caption.details.get(role, "") if reading.public else ""
        party = FormParty(
            name=caption.names.get(role, "")[:300], details=details[:500], pleading=_pleading(reading, role)
        )
        setattr(form, role, party)
    form.facts = excerpt(flowed(told), LONGEST_PLEADING)
    if any(element.id == "question" for element in template.elements):
        form.questions = [FormQuestion(text=text[:1000]) for text in _questions(reading)][:3]
        form.facts = "\n".join(line for line in form.facts.split("\n") if line not in _questions(reading))
    story = sentences("\n".join([form.facts, form.first.pleading]))
    days = [
        found[0].day
        for each in story
        if (found := dates(each)) and not re.search("(?i)出生|born|判令|计至|入职|移送|拘留|逮捕", each)
    ]
    form.event_date = next((day for day in days if day.day > 1), days[0] if days else None)
    form.claims = list(_claims(template, form, reading, packet.only("public")))
    form.admitted = _admitted(template, form)
    form.exhibits = _exhibits(reading, template, form, told)[:200]
    form.witnesses = [] if shipped(template.procedure).closed_record else list(_witnesses(reading, form))[:30]
    private = [
        p
        for paper, divided in reading.read
        if paper.visibility == "mine"
        for s in divided
        if s.kind != "exhibit"
        for p in s.said()
    ]
    task = [each for section in reading.of("task") for each in section.said()]
    form.notes = excerpt(flowed([*task, *private]), 3000)
    return form


def _prose(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Without captions, particulars and other lines that are no sentence."""
    particulars = r"(?:原告|被告人?|被?答辩人|被?上诉人|法定代表人|委托.{0,4}人)(?:（.*?）)?：|.{2,12}，[男女]，"
    return [
        p
        for p in paragraphs
        if re.search(r"[。？]|[a-z\d)]{2}[.?][\"”]?(?: |$)", p.text)
        and len(p.text) > 12
        and not re.match(particulars, p.text)
        and not re.search(r"\bv\. |\bNo\. \d+-", p.text[:80] if len(p.text) < 80 else "")
    ]


def _account(reading: Reading) -> list[Paragraph]:
    told = [p for each in reading.of("facts") for p in each.said("grounds")]
    told = told or [p for each in reading.of("summary") for p in _prose(each.said("head", "grounds"))]
    if not told and not reading.of("first"):
        told = [p for each in reading.of("front") for p in _prose(each.said("head", "grounds"))]
        told = told or [p for each in reading.of("front") for p in each.said("head", "grounds") if len(p.text) > 20]
    return [each for each in told if len(each.text) > 4]


def _pleading(reading: Reading, role: Role) -> str:
    said = []
    for section in reading.of(role) or (
        reading.of("front") if role == "first" and not reading.of("facts", "summary") else ()
    ):
        if section.kind == "front" and not section.said("relief"):
            continue
        head = set(_prose(section.said("head")))
        said += [p for part, p in section.body if part in ("relief", "grounds") or p in head]
    return excerpt(flowed(said), LONGEST_PLEADING)


def _questions(reading: Reading) -> list[str]:
    headed = [ENUMERATOR.sub("", p.text) for each in reading.of("question") for p in each.said()]
    asked = [each for text in headed for each in sentences(text) if each.endswith("?") or each.startswith("Whether")]
    loose = [each for s in reading.of("front", "facts") for p in s.said() for each in sentences(p.text)]
    return list(dict.fromkeys(asked or headed[:1] or [x for x in loose if x.endswith("?") or x.startswith("Whether")]))


def _claims(template: Template, form: Form, reading: Reading, public: Packet) -> Iterator[FormClaim]:
    relief = sentences(flowed(p for each in reading.of("first", "front") for p in each.said("relief")))
    task = flowed(p for each in reading.of("task") for p in each.said())
    told = sentences("\n".join([form.first.pleading, form.facts]))
    asked = [*relief, *(each for each in (*told, *reading.lines[:20] * bool(reading.public)) if re.search(_ASKS, each))]
    answered = sentences(form.second.pleading) or sentences(f"{form.facts}\n{task}")
    whole = 0.0
    for claim in template.claims:
        pool = answered if claim.by == "second" else (relief or told) if claim.secondary else [*asked, *told]
        raised = [each for each in pool if hits(claim.cues, each)]
        if claim is template.claims[0]:
            raised = [each for each in raised if each in asked] + asked + raised + told
        elif claim.cues and not raised:
            continue
        amount, sentence = _amount(claim, raised, whole)
        whole = whole or amount or 0
        if amount or claim.money != "required" or claim is template.claims[0]:
            yield FormClaim(id=claim.id, amount=amount, source=public.locate(sentence))


def _amount(claim: TemplateClaim, raised: list[str], whole: float) -> tuple[float | None, str]:
    """The first sum after the words that raise the claim. A defence can only take off part of the whole."""
    for sentence in raised if claim.money != "none" else ():
        start = min((found.start() for cue in claim.cues if (found := cue_pattern(cue).search(sentence))), default=0)
        found_sums = sorted(sums(sentence), key=lambda each: (each.start < start, abs(each.start - start)))
        for each in found_sums:
            base = re.match("元?为[基本]", sentence[each.end :]) or re.search(
                "(?i)exceeds?|in excess of", sentence[: each.start][-20:]
            )
            if not base and (not claim.against or each.value < whole):
                return each.value, sentence
    return None, raised[0] if raised else ""


def _admitted(template: Template, form: Form) -> list[str]:
    """An answer that asks only for a smaller sum admits the rest. Otherwise it takes plain words, and no denial."""
    answer, main = sentences(form.second.pleading), template.claims[0]
    reduced = any(c.amount and t.id == c.id and main.id in t.against for c in form.claims for t in template.claims)
    own = [e for e in template.elements if e.id in main.elements]
    asks = re.search(r"(?i)请求|\basks?\b|\brequests?\b", form.second.pleading)
    if reduced and asks and not re.search(_DISMISSAL, form.second.pleading):
        return [element.id for element in own]
    story = [*answer, *sentences(form.facts), *(sentences(form.first.pleading) if main.needs == "any" else ())]
    defended = any(t.id == c.id and main.id in t.against for c in form.claims for t in template.claims)
    denies = re.search(r"(?i)\bden(?:y|ies)\b|not guilty", form.second.pleading)
    admitted = []
    for element in (each for each in own if not any(hits(each.hurts, sentence) for sentence in story)):
        plainly = any(is_admission(each) and hits(element.helps, each) for each in answer)
        if plainly or (element.presumed and not denies and (defended or not element.usual)):
            admitted.append(element.id)
    return admitted if defended or len(admitted) < len(own) else admitted[:-1]


def _exhibits(reading: Reading, template: Template, form: Form, told: list[Paragraph]) -> list[FormExhibit]:
    found: list[FormExhibit] = []
    loose: list[FormExhibit] = []
    papers = sorted(
        reading.read,
        key=lambda each: (each[0].visibility != "public", not any(s.kind in (*ROLES, "list") for s in each[1])),
    )
    for paper, divided in papers:
        holder = None if paper.visibility == "public" else form.side if paper.visibility == "mine" else other(form.side)
        for exhibit, side in (each for section in divided for each in evidence.exhibits_in(section)):
            exhibit.exchanged = holder is None
            _add(found, exhibit, holder or side or evidence.side_named(paper.text.name))
        if all(each.kind == "front" for each in divided) and (holder or not {*paper.paragraphs} & {*told}) and divided:
            first = paper.paragraphs[0]
            title = first.text if len(first.text) < 40 else re.sub(r"\.\w+$", "", paper.text.name.rpartition("/")[2])
            text = excerpt(flowed(paper.paragraphs), LONGEST_TEXT)
            if text not in form.first.pleading and not divided[0].said("relief"):
                side = holder or evidence.side_named(paper.text.name) or "first"
                exhibit = FormExhibit(
                    title=title, side=side, kind=evidence.kind_of(title), text=text, source=first.source
                )
                loose.append(exhibit.model_copy(update={"include": holder is None, "exchanged": holder is None}))
    for exhibit in loose:
        listed = (
            x for x in found if not x.text and (exhibit.exchanged or exhibit.side == x.side) and _same_title(x, exhibit)
        )
        if match := next(listed, None):
            match.text, match.source, match.exchanged = exhibit.text, exhibit.source, exhibit.exchanged
        else:
            found.append(exhibit)
    if not any(each.exchanged for each in found):
        for exhibit, before in evidence.mentioned_in(told):
            named = evidence.side_named("".join(re.findall("(?:^|，)(原告|被告)", before)[-1:]))
            usual: Role = "second" if template.procedure == "prc-administrative" else "first"
            found.append(exhibit.model_copy(update={"side": named or usual, "exchanged": True}))
    voice, elements = voice_for(shipped(template.procedure)), elements_of(template, form)
    for exhibit in found:
        label = f"label.{side_ids(template.procedure)[exhibit.side]}"
        exhibit.label = exhibit.label and voice.say(label, number=re.sub("^证据|^Exhibit ", "", exhibit.label))
        exhibit.proves = about(elements, exhibit.side, f"{exhibit.title}。{exhibit.purpose}", exhibit.text)
        if exhibit.text and exhibit.text in form.facts:
            exhibit.proves = [
                e.id for e in elements if e.id in exhibit.proves and not favours(e, other(exhibit.side), exhibit.text)
            ]
    return found


def _same_title(one: FormExhibit, two: FormExhibit) -> bool:
    shorter, longer = sorted((squeezed(one.title), squeezed(two.title)), key=len)
    return len(shorter) > 1 and shorter in longer


def _add(found: list[FormExhibit], exhibit: FormExhibit, side: Role | None) -> None:
    """An exhibit that was listed and is now set out is one exhibit. A private copy fills in no public entry."""
    same = [each for each in found if evidence.key_of(each) == evidence.key_of(exhibit) and side in (None, each.side)]
    sure = side is not None or bool(exhibit.text)
    same = [each for each in same if (sure and not (each.text and exhibit.text)) or _same_title(each, exhibit)]
    if not (known := max(same, key=lambda each: _same_title(each, exhibit), default=None)):
        found.append(exhibit.model_copy(update={"side": side or "first"}))
        return
    if len(exhibit.text) > len(known.text):
        known.text, known.source, known.exchanged = exhibit.text, exhibit.source, exhibit.exchanged
    known.purpose = known.purpose or (exhibit.purpose if exhibit.exchanged or not known.exchanged else "")
    known.title = exhibit.title if known.title == known.label and exhibit.exchanged else known.title


def _witnesses(reading: Reading, form: Form) -> Iterator[FormWitness]:
    for paper, divided in reading.read:
        for section in (each for each in divided if each.kind == "witness"):
            if witness := evidence.witness_in(section):
                described = f"{witness.name} {witness.role} {witness.statement[:120] if not witness.role else ''}"
                names = {"first": form.first.name, "second": form.second.name}
                places = {r: described.find(re.split("[ ,]", n)[0]) for r in ROLES if (n := names[r])}
                named = min((role for role in places if places[role] >= 0), key=places.__getitem__, default=None)
                holder = (
                    None
                    if paper.visibility == "public"
                    else form.side
                    if paper.visibility == "mine"
                    else other(form.side)
                )
                witness.side = holder or evidence.side_named(paper.text.name) or named or witness.side
                # Both counsel get a statement, so one from a private paper is used only if the user says so.
                witness.include = holder is None
                yield witness
