"""Lists whatever looks like an item and is not in the draft, however the paper that holds it was read."""

import re
from collections.abc import Iterator

from moot.casework.draft import CaseDraft, Item, Part
from moot.casework.papers.announcements import ABOUT_WITNESSES, NOT_CALLED
from moot.casework.papers.bundle import Bundle, place_of
from moot.casework.papers.count_headings import COUNT
from moot.casework.papers.exhibit_labels import OWN_LABEL, number_in
from moot.casework.papers.names import PROPER, person, proper, same_name
from moot.casework.papers.openings import is_side_heading, list_named, named_first
from moot.casework.papers.paragraphs import HAN, Paragraph
from moot.casework.papers.prose import CLOSING, alike
from moot.casework.papers.splitting import Paper
from moot.casework.papers.stipulations import DISPUTED
from moot.casework.papers.titles import EXHIBIT, LISTS, PLEADINGS, deponent, kind_of
from moot.casework.papers.witnesses import speaker_in
from moot_base.text.sentences import prose_sentences, squeezed

_PARTS: dict[str | None, Part] = {"witnesses": "witness", "exhibits": "exhibit", "stipulations": "stipulation"}
_RELIEF = re.compile("(?:诉讼|[反上]诉|仲裁|赔偿)请求|请求事项|诉请")
_NO_ITEM = re.compile(
    r"(?i)(?:all|any|none)\b|.*\breserves?\b|.*(?:诉讼|受理|保全|[本反上]诉|公告)费|.*[合共总]计|(?:提交)?日期|[原被]告：$"
)
_NAMED_WITNESS = re.compile(
    f"(?:(?<![保公见])证人|人证|鉴定人)[\\d一二三四五]?[：\\s]*([{HAN}]{{2,3}}?)(?=[，、（：。\\s]|[出到]庭|的?证[言词]|$)"
)
_TO_BE_CALLED_ZH = re.compile(
    f"(?:申请|通知|传唤|愿意?|可以?|能)[^。；]{{0,30}}(?:出庭|到庭|作证)|^证人[{HAN}]{{2,3}}[，（：]"
)
_AGREED = re.compile(
    r"(?i)\bstipulate[sd]? (?:and agreed? )?(?:that|to)\b"
    r"|\b(?:parties|sides) (?:\w+ ){0,2}(?:agree|do not dispute)"
    r" that|\b(?:undisputed|no dispute|not disputed) that"
    r"|[双各]方[^。；]{0,60}(?:无|没有|不持)(?:争议|异议)|[双各]方[^。；]{0,12}(?:均|一致)予?以?(?:确认|认可)"
)
_OFFENCE = re.compile(f"(?:构成|应当?以|涉嫌|犯有?(?!罪))([{HAN}、]{{2,24}}?罪)")
Found = Iterator[tuple[Part, Paragraph]]


class Leftovers:
    def __init__(self, bundle: Bundle, draft: CaseDraft) -> None:
        self._bundle, self._draft = bundle, draft
        items: list[Item] = [*draft.claims, *draft.agreed, *draft.exhibits]
        sources = [each.source for each in items] + [each.source for each in bundle.unplaced]
        self._read = bundle.read | {place_of(each) for each in sources if each}
        self._names = [each.name for each in draft.witnesses] + [each.name for each in draft.parties if each.name]
        self._numbers = {number_in(x) for each in draft.exhibits if (x := EXHIBIT.search(each.label))}
        self._numbers |= {squeezed(each.label) for each in draft.exhibits}
        said = [each.text for each in draft.agreed] + [f"{each.title} {each.purpose}" for each in draft.exhibits]
        self._said = squeezed(" ".join([*said, *(each.role for each in draft.witnesses)]))

    def leave(self) -> None:
        bundle = self._bundle
        listed = {(place_of(each.source), each.part) for each in bundle.unplaced if each.source}
        holders = {each.within for each in bundle.papers} | {
            a
            for a, b in zip(bundle.papers, bundle.papers[1:], strict=False)
            if a.kind in LISTS and b.under == a.title.text
        }
        for paper in bundle.papers:
            introduces = paper.kind in LISTS and paper in holders
            if paper not in bundle.used and paper.body and paper.kind != "summary" and not introduces:
                # The cover of a packet is not the packet, and is named by its first words.
                alone = all(each.file != paper.file for each in bundle.used)
                name = paper.title.text if paper.titled else paper.file if alone else f"{paper.body[0].text[:60]}…"
                bundle.leave("paper", paper.title.saying(name))
            if paper.kind in ("law", "instructions"):
                continue
            checks = (self._in_passing, self._entries, self._speakers, self._labels, self._claims)
            for check in checks[:1] if paper.kind == "rules" else checks:
                found = [(part, at) for part, at in check(paper) if (place_of(at.source), part) not in listed]
                listed.update((place_of(at.source), part) for part, at in found)
                for part, at in found:
                    bundle.leave(part, at)

    def _is_read(self, paragraph: Paragraph) -> bool:
        return place_of(paragraph.source) in self._read or squeezed(paragraph.text)[:40] in self._said

    def _is_new(self, name: str) -> bool:
        return bool(name) and not any(same_name(name, each) for each in self._names)

    def _entries(self, paper: Paper) -> Found:
        """Of each list or table under a heading about witnesses, evidence, stipulations or relief."""
        own = part = _PARTS.get(paper.kind)
        begun = False
        for at, each in enumerate(paper.body):
            entry = bool(each.mark or each.cells or OWN_LABEL.match(each.text)) and not each.level
            if opened := self._heads(paper, each) or (None if part else _column_of(each)):
                part, begun = opened, False
            elif DISPUTED.fullmatch(each.labelled[0]):
                part = None
            elif CLOSING.match(each.text):
                part = None if begun else part
            elif is_side_heading(each) or not part:
                continue
            elif not entry and not own and (begun or each.is_heading):
                part = None
            elif part == "witness":
                begun = begun or entry
                pieces = re.split(r"[;；、](?![^(（]*[)）])|,? and (?=[A-Z])", each.text) if entry or own else []
                names = [named_first(x)[0] for x in (*pieces[:1], *each.cells[:2], *pieces[1:]) if x]
                unread = entry and not self._is_read(each) and not _is_frame(paper, at)
                unread = unread and not any(x.name in each.text for x in self._draft.witnesses)
                yield from [(part, each)] if unread or ((entry or at) and any(map(self._is_new, names))) else []
            elif entry or (own and each.text.endswith((".", "。", "；")) and paper not in self._bundle.used):
                begun = True
                claimed = part == "claim" and any(
                    alike(x.title, (each.cells or [each.text])[0]) or alike(x.title, each.text)
                    for x in self._draft.claims
                )
                yield from [] if self._is_read(each) or claimed or _is_frame(paper, at) else [(part, each)]

    def _heads(self, paper: Paper, each: Paragraph) -> Part | None:
        label = each.text.rstrip(":： ")
        if each.cells or not (each.is_heading or label != each.text):
            return None
        if paper.kind in ("complaint", "counterclaim", "appeal") and _RELIEF.fullmatch(label):
            return "claim"
        # A contract or a witness may speak of documents and agreements in any sense.
        loosely = paper.kind not in ("exhibit", "statement", *PLEADINGS) and not (each.mark and paper.kind in LISTS)
        titled = None if paper.kind == "exhibit" and label != each.text else kind_of(each)
        return _PARTS.get(titled or (list_named(label) if loosely else None))

    def _speakers(self, paper: Paper) -> Found:
        """Whoever speaks or swears in their own name."""
        for each in paper.paragraphs if paper.kind not in PLEADINGS else ():
            titled = deponent(each.text) if each.is_heading and paper.kind != "exhibits" else ""
            if self._is_new(name := speaker_in(each) or titled or ""):
                self._names.append(name)
                yield "witness", each

    def _labels(self, paper: Paper) -> Found:
        for each in paper.body if paper.kind != "exhibit" else ():
            # Each party may number its own from 1, so an entry with a number that is known may still be new.
            if (
                OWN_LABEL.match(each.text)
                and "证据" in each.text[:6]
                and "证明" in each.text
                and not self._is_read(each)
            ):
                yield "exhibit", each
                continue
            for sentence in prose_sentences(each.text) if re.search("(?i)ex|证据", each.text) else ():
                cited = {
                    number_in(x)
                    for x in EXHIBIT.finditer(sentence.replace("Exhibits ", "Exhibit "))
                    if re.search(r"\b(?:Ex|EX)|证据", x[0]) and not re.match("[份组项张页万年月]", sentence[x.end() :])
                }
                if cited - self._numbers and not (paper.kind == "exhibits" and self._is_read(each)):
                    self._numbers |= cited
                    yield "exhibit", each.saying(sentence)

    def _in_passing(self, paper: Paper) -> Found:
        """A sentence that says who will be called, or what is agreed."""
        for each in paper.body if paper.kind != "statement" else ():
            if not any(
                pattern.search(each.text) for pattern in (ABOUT_WITNESSES, _NAMED_WITNESS, _TO_BE_CALLED_ZH, _AGREED)
            ):
                continue
            for sentence in (x for x in prose_sentences(each.text) if not x.endswith((":", "："))):
                if ABOUT_WITNESSES.search(sentence) and not NOT_CALLED.search(sentence):
                    names = (person(proper(found[0])) for found in re.finditer(PROPER, sentence))
                    if any(map(self._is_new, names)):
                        yield "witness", each.saying(sentence)
                elif any(self._is_new(person(name)) for name in _NAMED_WITNESS.findall(sentence)):
                    yield "witness", each.saying(sentence)
                elif _TO_BE_CALLED_ZH.search(sentence) and paper.kind != "witnesses" and sentence[-1] != "？":
                    named = any(x.name in each.text for x in self._draft.witnesses)
                    if not named:
                        yield "witness", each.saying(sentence)
                elif _AGREED.search(sentence) and paper.kind not in ("exhibit", *PLEADINGS):
                    drafted = any(alike(x.text, sentence) for x in self._draft.agreed[:200])
                    done = drafted or (paper.kind == "stipulations" and paper in self._bundle.used)
                    told = each.text[each.text.find(sentence) :] if re.search("以下|下列|如下", sentence) else sentence
                    if not done:
                        yield "stipulation", each.saying(told)

    def _claims(self, paper: Paper) -> Found:
        """A count, an offence charged or a question presented."""
        titles = [squeezed(each.title) for each in self._draft.claims]
        for at, each in enumerate(paper.body):
            counted = paper.kind in ("complaint", "counterclaim", "indictment") and each.is_heading
            asked = self._bundle.proceeding == "appeal" and each.mark and re.match(r"Whether |.*\?$", each.text)
            if (asked or (counted and COUNT.match(each.text))) and not self._is_read(each):
                told = " ".join(x.text for x in paper.body[at : at + (1 if asked else 2)])
                if not any(x in squeezed(told) for x in titles):
                    yield "claim", each.saying(told)
            elif paper.kind == "indictment" and each.text.startswith("本院认为"):
                named = (found[1] for found in _OFFENCE.finditer(each.text) if not found[1].endswith("犯罪"))
                missed = [x for x in named if not any(squeezed(x) in title or title in squeezed(x) for title in titles)]
                yield from (("claim", each.saying(x)) for x in dict.fromkeys(missed))


def _column_of(row: Paragraph) -> Part | None:
    """What a table lists, if this is its heading and one of its columns is named as a list would be."""
    kinds = (kind_of(row.saying(cell)) for cell in row.cells[1:] if cell)
    return next((_PARTS[kind] for kind in kinds if kind in _PARTS), None)


def _is_frame(paper: Paper, at: int) -> bool:
    """A table's heading, a heading within a list, or an entry that names nothing."""
    each = paper.body[at]
    if each.cells:
        heading = not (at and paper.body[at - 1].cells) or len(set(filter(None, each.cells))) < 2
        return heading or not each.cells[0] or "：" in each.cells[0] or bool(_NO_ITEM.match(each.text))
    following = paper.body[at + 1 : at + 2]
    above = each.is_heading and any(x.mark and x.style != each.style for x in following)
    return above or deponent(each.text) == "" or each.text.endswith((":", "：")) or bool(_NO_ITEM.match(each.text))
