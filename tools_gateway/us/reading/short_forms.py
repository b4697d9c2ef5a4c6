"""Short forms and what they stand for: `id.`, `supra`, `556 U.S. at 678`, a bare `§ 107` or `Rule 403`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from moot_base.text.sentences import PROSE_BREAK
from tools_gateway.us.places import Page, Place
from tools_gateway.us.reading.captions import caption_before
from tools_gateway.us.reading.cases import PIN, further_pins, pin_number
from tools_gateway.us.reading.codes import LEVEL, levels, read_list
from tools_gateway.us.reading.references import Reference

_ID = re.compile(r"(?<![A-Za-z0-9.'])(?:[Ii]d|[Ii]bid)\.(?![A-Za-z])")
_ID_SECTION = re.compile(r",? (?:at )?(?=§)")
_ID_LEVELS = re.compile(rf",? (?:at )?((?:{LEVEL})+)")
_ID_CLAUSE = re.compile(r",? cl(?:\. ?(?P<one>\d{1,2})\b|s\. ?\d+(?:(?:-|, )\d+)*)")
_ID_OF_A_PAPER = re.compile(r",? (?:at )?(?:¶|Count |Ex\. |para)")
_SUPRA = re.compile(r",? supra\b")
_NAME_AT = re.compile(r"(?<=[a-z]{2}),? at \d")
_ENDS_A_CITATION = re.compile(r"[.,;)](?!\d)| \(|$")
_A_PAPER = re.compile(
    r"\b(?:Complaint|Answer|Brief|Motion|Reply|Opposition|Memorandum|Transcript|Record|Exhibit|Appendix|Order|Report"
    r"|Declaration|Affidavit|Deposition|Statement|Testimony|Petition|Agreement|Contract|Lease|Letter|Opinion|Ante|Post)$"
)
_MARK = re.compile(r"(?P<mark>§ ?§?|\b[Ss]ections?) ?(?=\d)")
_ANY_NUMBER = re.compile(rf"\d[\w:-]*(?:\.\d[\w-]*)*(?:{LEVEL})*")
_OF_ANOTHER_LAW = re.compile(r",? of (?:the |this |that )?[A-Z\d]")
_ANOTHER_LAW = re.compile(r"(?:\b[A-Z][A-Za-z.']*,?|\)|\d{4},) $")
_OPENERS = re.compile(r"\b(?:See|Under|In|But|And|Cf\.|Compare|The|Because|While|Although|That|If|Thus,?|Id\.,?) $")
# Papers and works that are not law: an id. that follows one of these points at it.
OTHER_SOURCE = re.compile(
    r"¶|\b(?:Compl|Tr|App|Ex|Exh|Dkt|Doc|Br|Decl|Aff|Dep|Mem|Pet|Rep|Rec|Cong|Sess|J\. ?A|R)\.,? ?(?:at |No\. )?\d"
    r"|\bECF\b|\bBrief (?:for|of)\b|\bRecord,? \d|\bante\b|\bpost, at\b|\bsupra\b|\((?:[^()]{0,30} )?\d{4}\)|\bat \d"
)
_NOT_DISTINCTIVE = frozenset({"united", "states", "state", "people", "the", "inc", "co", "corp", "of", "v", "in", "re"})


def read_short_forms(text: str) -> Iterator[Reference]:
    """Short forms, still without their targets."""
    for match in _ID.finditer(text):
        reference = Reference("id", *match.span(), short=True)
        if pin := PIN.match(text, match.end()):
            _take_pins(reference, pin)
        yield reference
    for match in _SUPRA.finditer(text):
        if caption := caption_before(text, 0, match.start()):
            pin = PIN.match(text, match.end())
            reference = Reference("supra", caption.start, (pin or match).end(), short=True)
            reference.plaintiff, reference.defendant = caption.plaintiff, caption.defendant
            reference.label = reference.name
            if pin:
                _take_pins(reference, pin)
            yield reference
    for match in _NAME_AT.finditer(text):
        caption, pin = caption_before(text, 0, match.start()), PIN.match(text, match.start())
        if caption and pin and _ENDS_A_CITATION.match(text, pin.end()) and not _A_PAPER.search(caption.plaintiff):
            reference = Reference("name_at", caption.start, pin.end(), short=True)
            reference.plaintiff, reference.defendant = caption.plaintiff, caption.defendant
            reference.label = reference.name
            _take_pins(reference, pin)
            yield reference
    for match in _MARK.finditer(text):
        yield from _bare_sections(text, match)


def _take_pins(reference: Reference, pin: re.Match[str]) -> None:
    reference.pin, reference.end, reference.paged = pin_number(pin["pin"]), pin.end(), True
    reference.more_pins = further_pins(pin[0])


def _bare_sections(text: str, mark: re.Match[str]) -> list[Reference]:
    dotted = re.compile(r"\d+\.\d").match(text, mark.end())
    found = read_list(text, mark.start(), mark.end(), Place("cfr" if dotted else "usc", "", ""), mark["mark"])
    whole = _ANY_NUMBER.match(text, mark.end())
    assert whole
    if not found or whole.end() > found[-1].end:
        found = [Reference("unresolved", mark.start(), whole.end())]
    window = max(0, mark.start() - 30), mark.start()
    named = _ANOTHER_LAW.search(text, *window) and not _OPENERS.search(text, *window)
    for reference in found:
        reference.kind, reference.label, reference.short = "unresolved", text[reference.start : reference.end], True
        if named or _OF_ANOTHER_LAW.match(text, found[-1].end):
            reference.target, reference.of_another_law = None, True
        # `Section 4` is far more often a heading or a contract's clause than a citation.
        if "§" not in mark["mark"]:
            reference.kind, reference.in_passing = "mention", True
    return found


def resolve(text: str, references: list[Reference], default_rules: Sequence[str] = ()) -> list[Reference]:
    """Gives each short form its target, and drops what turned out not to be a citation of law."""
    known = _Antecedents(references)
    resolved: list[Reference] = []
    for reference in references:
        previous = resolved[-1] if resolved else None
        if previous and previous.kind == "id" and _takes_section(text, previous, reference):
            continue
        if reference.kind == "id":
            _resolve_id(text, reference, resolved)
        elif reference.kind in ("unresolved", "mention"):
            known.resolve_number(reference, default_rules)
        elif reference.kind in ("supra", "case_name") or (reference.kind == "case" and reference.short):
            known.resolve_case(reference)
        elif reference.kind == "name_at":
            known.resolve_case(reference)
            # With no full citation in the text, only a name that closes a quotation is taken for a case's.
            quoted = reference.defendant or re.search(r'[”"]\.? $', text[max(0, reference.start - 3) : reference.start])
            reference.kind = "case" if reference.target else "case_name" if quoted else "mention"
        elif reference.kind == "case" and not reference.plaintiff and previous:
            _name_from_its_sentence(text, reference, previous)
        if reference.kind != "mention":
            resolved.append(reference)
    return [reference for reference in resolved if reference.kind != "journal"]


def _name_from_its_sentence(text: str, reference: Reference, named: Reference) -> None:
    """`In Roe v. Wade, the Court held ... . 410 U.S. 113` parts a name from its citation."""
    bare = named.kind in ("case", "case_name") and named.label and not named.unknown_reporter
    between = text[named.end : reference.start]
    if bare and len(between) < 400 and len(PROSE_BREAK.findall(between[:-2])) < 2:
        reference.plaintiff, reference.defendant, reference.inferred = named.plaintiff, named.defendant, True


def _takes_section(text: str, id_: Reference, section: Reference) -> bool:
    """`Id. § 108` is one citation: another section of the title last cited."""
    joint = _ID_SECTION.match(text, id_.end)
    if not (joint and joint.end() == section.start and section.kind == "unresolved"):
        return False
    last, new = id_.target, section.target
    same_code = isinstance(last, Place) and isinstance(new, Place) and last.code == new.code
    id_.target = (
        replace(new, title=last.title) if same_code and isinstance(new, Place) and isinstance(last, Place) else None
    )
    id_.end, id_.range_to, id_.siblings = section.end, section.range_to, section.siblings
    return True


def _resolve_id(text: str, reference: Reference, earlier: list[Reference]) -> None:
    """Bluebook rule 4.1: the authority just before, not counting any inside its parentheticals."""
    recent = [each for each in earlier[-12:] if not each.in_passing]
    outer = [each for each in recent if not any(o.end <= each.start < o.tail <= reference.start for o in recent)]
    if not outer or _ID_OF_A_PAPER.match(text, reference.end):
        return
    while len(outer) > 1 and (outer[-1].parallel or outer[-1].history):
        outer.pop()
    last = outer[-1]
    since = (
        max(each.tail for each in recent if each.tail <= reference.start) if last.tail <= reference.start else last.end
    )
    passed_over = [each for each in earlier[-12:] if each.in_passing and each.start > last.start]
    if last.kind == "journal" or OTHER_SOURCE.search(text, since, reference.start):
        return
    if isinstance(last.target, Place) and reference.paged:
        return
    reference.target = last.target
    reference.inferred = last.inferred or any(each.kind != "constitution" for each in passed_over)
    _borrow_name(reference, last)
    if isinstance(last.target, Place) and (below := _ID_LEVELS.match(text, reference.end)):
        reference.target, reference.end = replace(last.target, path=levels(below[1])), below.end()
        reference.inferred = True
    clause = _ID_CLAUSE.match(text, reference.end)
    if clause and isinstance(last.target, Place) and last.target.code == "constitution" and last.target.path:
        path = (last.target.path[0], *filter(None, [clause["one"]]))
        reference.target, reference.end = replace(last.target, path=path), clause.end()


def _borrow_name(reference: Reference, full: Reference) -> None:
    reference.plaintiff, reference.defendant = full.plaintiff, full.defendant
    reference.year, reference.court, reference.history = full.year, full.court, full.history


def _first_page(reference: Reference) -> int:
    return (reference.target.number or 0) if isinstance(reference.target, Page) else 0


def _name_words(reference: Reference) -> set[str]:
    return set(re.findall(r"\w+", (reference.name or "").lower())) - _NOT_DISTINCTIVE


class _Antecedents:
    """The full citations of a text, indexed so that resolving stays linear."""

    def __init__(self, references: list[Reference]) -> None:
        self._titles: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._by_volume: dict[tuple[str, str], dict[Page, Reference]] = defaultdict(dict)
        self._by_word: dict[str, dict[Page, Reference]] = defaultdict(dict)
        for reference in references:
            target = reference.target
            if isinstance(target, Place) and target.title:
                self._titles[target.code, target.section].add(target.title)
            elif isinstance(target, Page) and reference.kind == "case" and not reference.short:
                self._by_volume[target.volume, target.reporter].setdefault(target, reference)
                for word in () if reference.parallel or reference.history else _name_words(reference):
                    self._by_word[word].setdefault(target, reference)

    def resolve_number(self, reference: Reference, default_rules: Sequence[str]) -> None:
        """A bare number takes its title from the text's one full citation of that number."""
        place, reference.target = reference.target, None
        if not isinstance(place, Place):
            return
        titles = self._titles.get((place.code, place.section), set())
        if not titles and place.code == "rule":
            titles = {name for name in default_rules if (name == "evid") == (len(place.part) > 2)}
        if len(titles) == 1:
            reference.kind, reference.target = place.code, replace(place, title=next(iter(titles)))
            reference.short, reference.inferred = True, len(place.section) < 3 and place.code == "usc"

    def resolve_case(self, reference: Reference) -> None:
        if reference.unknown_reporter:
            return
        words = _name_words(reference)
        if isinstance(page := reference.target, Page):
            volume = self._by_volume.get((page.volume, page.reporter), {})
            begun = [full for start, full in volume.items() if (start.number or 0) <= (page.number or 10**6)]
            named = [full for full in volume.values() if words & _name_words(full)]
            matches = [full for full in named if full in begun] or named or ([] if words else begun)
            full = max(matches, key=_first_page, default=None)
            reference.inferred = not named
        else:
            rarest = min((self._by_word.get(word, {}) for word in words), key=len, default={})
            matches = [full for full in rarest.values() if words <= _name_words(full)]
            if len(matches) > 1 and reference.pin:
                begun = [each for each in matches if _first_page(each) <= reference.pin]
                matches, reference.inferred = sorted(begun, key=_first_page)[-1:] or matches, True
            full = matches[0] if len(matches) == 1 and reference.year in (None, matches[0].year) else None
            if not matches and reference.kind == "supra":
                reference.kind = "case_name" if reference.defendant else "journal"
        if full:
            reference.target = full.target
            _borrow_name(reference, full)
            if reference.kind == "case_name":
                reference.kind, reference.short = "case", True
        elif reference.kind == "case" and isinstance(page, Page):
            reference.target, reference.inferred = replace(page, page=f"at {page.page}"), False
