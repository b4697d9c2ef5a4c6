"""Exhibits, from the lists that name them, the pleadings that cite them, and the papers that they are."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from court_engine.case.model import EvidenceKind
from moot.casework.draft import LONGEST_TEXT, DraftExhibit, DraftWitness
from moot.casework.papers.bundle import Bundle, place_of
from moot.casework.papers.cited_exhibits import HERE, title_beside, title_cited
from moot.casework.papers.exhibit_labels import label_in, number_in, side_in
from moot.casework.papers.exhibit_lists import Listed, list_owner, listed_in, parted
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import alike, as_text, counted, sentences_in, shortened, trimmed, uncapitalised
from moot.casework.papers.recitals import recited_in
from moot.casework.papers.splitting import Paper
from moot.casework.papers.titles import EXHIBIT, PLEADINGS
from moot_base.text.sentences import squeezed

_KINDS: tuple[tuple[EvidenceKind, str], ...] = (
    ("statement", "证言|陈述|供述|[询讯]问笔录|(?i:statement of|interview|deposition)"),
    ("expert", "鉴定|检测报告|评估报告|(?i:autopsy|expert|lab(?:oratory)? report|analysis)"),
    ("inspection", "勘验|勘查|现场笔录|检查笔录|辨认"),
    ("audiovisual", "录音|录像|视频|监控|视听|(?i:video|footage|recording)"),
    ("electronic", "微信|聊天|短信|电子|邮件|(?i:e-?mail|text messages?)"),
    ("physical", "物证"),
)
_VACANT = re.compile(
    r"(?i)\W*(?:withdrawn|reserved|not used|(?:intentionally )?(?:omitted|left blank)|已?撤回|空缺)\W*"
)
"""What stands in a list beside a number that no exhibit has."""
_FIELD = re.compile(
    r"(?P<purpose>证明(?:目的|内容|对象|事项|事实)|待证事实|拟?证明|(?i:purpose))"
    r"|(?P<party>提[交供][人方]|举证[人方]|(?i:offered by|offering party|party|side|sponsor))"
    r"|(?P<aside>证据(?:信息|名称|类型|种类|来源)|名称|来源|页[码数])|(?P<text>(?:证据)?(?:主要)?内容(?:摘要)?)"
)


class Exhibits:
    def __init__(self, bundle: Bundle, witnesses: Sequence[DraftWitness]) -> None:
        self._bundle, self._cast, self._witnesses = bundle, bundle.cast, witnesses
        self.found: list[DraftExhibit] = []
        self._listed: list[DraftExhibit] = []
        self._entries: dict[str, str] = {}
        self._series: dict[str, int] = {}
        self._numbered: dict[str, list[DraftExhibit]] = {}

    def read(self) -> list[DraftExhibit]:
        bundle = self._bundle
        for paper in bundle.papers:
            for entry in (listed_in if paper.kind == "exhibits" else recited_in)(bundle, paper):
                self._add(entry).described = True
                bundle.used.add(paper)
        for paper in sorted(bundle.of("exhibit"), key=lambda each: bool(each.body)):
            self._exhibit(paper)
        self._listed = list(self.found)
        for paper in bundle.of(*PLEADINGS, "statement", "stipulations", "summary", "other"):
            self._cited(paper)
        waiting = [each for each in self.found if not each.text or each.described]
        for paper in (
            each
            for each in bundle.of("other", "decision", "statement", "unheard")
            if each.body and (each not in bundle.used or each.kind == "statement")
        ):
            titles = [paper.title.text, *(each.text for each in paper.body[:1] if each.is_heading and not paper.titled)]
            if exhibit := next(
                (
                    x
                    for x in waiting
                    if any(alike(x.title, title) for title in titles)
                    and (paper.kind != "statement" or x.kind == "statement")
                ),
                None,
            ):
                waiting.remove(exhibit)
                exhibit.text, exhibit.source, exhibit.described = (
                    as_text(paper.body)[:LONGEST_TEXT],
                    paper.source,
                    False,
                )
                bundle.used.add(paper)
            elif paper.kind == "other" and re.search("(?i)(?:exhibits|evidence|证据)[^/]*/", paper.file):
                side = self._cast.by_role(paper.file)
                self._add(Listed(paper.title, "", "", paper.title.text, side, text=as_text(paper.body)[:LONGEST_TEXT]))
                bundle.used.add(paper)
        self.found = [each for each in self.found if not _VACANT.fullmatch(each.title)]
        self._finish()
        self._mark_copies()
        return self.found if self._bundle.chinese else sorted(self.found, key=self._place)

    def _add(self, entry: Listed) -> DraftExhibit:
        self._bundle.read.add(place_of(entry.at.source))
        same = self._numbered.setdefault(entry.number, []) if entry.number else []
        fitting = [x for x in same if not (x.party and entry.party) or self._may_be_one(x.party, entry.party)]
        named = [
            x
            for x in (*fitting, *same, *(self.found if len(self.found) < 200 and entry.whole else ()))
            if entry.title and alike(x.title, entry.title)
        ]
        named = [
            x
            for x in named
            if x in fitting
            or (
                entry.whole and (x.described or not x.text) and (not entry.party or x in same or x.party == entry.party)
            )
        ]
        distinct = not entry.whole and entry.title and (self._bundle.chinese or entry.counted)
        exhibit = next(
            iter(
                named or ([] if distinct else [x for x in fitting if not (entry.whole and x.text and not x.described)])
            ),
            None,
        )
        if exhibit is None:
            exhibit = DraftExhibit(id=f"exhibit-{len(self.found) + 1}", label=entry.label, source=entry.at.source)
            self.found.append(exhibit)
            same.append(exhibit)
            self._entries[exhibit.id] = entry.at.text
        exhibit.title = exhibit.title or shortened(entry.title)
        exhibit.party = self._cast.surest(exhibit.party, entry.party)
        exhibit.purpose = exhibit.purpose or entry.purpose
        exhibit.text = exhibit.text or entry.text
        exhibit.kind = next((kind for kind, named in _KINDS if re.search(named, exhibit.title)), "document")
        return exhibit

    def _may_be_one(self, one: str, other: str) -> bool:
        return self._cast.surest(one, other) == self._cast.surest(other, one)

    def _exhibit(self, paper: Paper) -> None:
        found, cast = EXHIBIT.match(paper.title.text), self._cast
        assert found
        title, purpose, text = parted(paper.title.text[found.end() :])
        body, party, part, told = paper.body, side_in(self._bundle, found), "text", []
        if not title and body:
            heading = next((x for x in body[:4] if x.labelled[0] in ("证据名称", "名称", "Title", "Description")), None)
            filed = (
                re.sub(
                    rf"^.*?(?:{EXHIBIT.pattern})",
                    "",
                    PurePosixPath(paper.file).stem.replace("_", " "),
                    flags=re.IGNORECASE,
                )
                if paper.source.line < 4 and paper.source.page == 1 and re.search(r"(?i)ex|证据|\d", paper.file)
                else ""
            )
            title = (
                heading.labelled[1]
                if heading
                else uncapitalised(trimmed(body[0].text if body[0].is_heading or not filed else filed))
            )
        for each in body:
            label, rest = each.labelled
            field = _FIELD.fullmatch(label)
            kind = (field.lastgroup if field else None) or (part if not each.level or part != "aside" else "text")
            part = kind if field and not rest else part if kind == part or field else kind
            words = rest if field else each.whole
            purpose += words if kind == "purpose" else ""
            party = party or (cast.meant(words) if kind == "party" else "")
            told += [words] if kind == "text" and words else []
        offered = re.search(
            r"(?i)\s*[(（\[](?:(?:offered|submitted|introduced) by )?(?:the )?([^()（）]{2,24}?)"
            r"(?:['’]s exhibit| exhibit|方?提[交供])?[)）\]]$",
            title,
        )
        if offered and (side := cast.by_role(offered[1])) and len(offered[1].split()) == 1:
            title, party = title[: offered.start()], party or side
        entry = Listed(
            paper.title,
            label_in(found),
            number_in(found),
            uncapitalised(title),
            cast.surest(party, self._holder(paper)),
            purpose,
            text,
            whole=bool(told),
        )
        exhibit = self._add(entry)
        if told:
            exhibit.text, exhibit.source, exhibit.described = (
                "\n".join(filter(None, [text, *told]))[:LONGEST_TEXT],
                paper.source,
                False,
            )
        self._bundle.used.add(paper)

    def _holder(self, paper: Paper) -> str:
        holder = paper.within
        cast = self._cast
        if side := cast.meant(paper.under) or (cast.client and cast.ours_or_theirs(paper.under)):
            return self._bundle.narrowed(holder, side) if holder and holder.kind == "exhibits" else side
        if holder and holder.kind == "exhibits":
            return "" if paper.under else list_owner(self._bundle, holder)
        if holder and holder.kind == "statement":
            attached = any(re.search(HERE, each.text, re.IGNORECASE) for each in holder.body)
            return self._sponsor(holder) if attached else ""
        return self._bundle.filer(holder) or self._cast.by_role(paper.file.rpartition("/")[0] or paper.file[:3])

    def _sponsor(self, paper: Paper) -> str:
        return next((each.party for each in self._witnesses if each.source == paper.source), "")

    def _cited(self, paper: Paper) -> None:
        party = self._bundle.filer(paper) or self._sponsor(paper) or (self._cast.client * (paper.kind == "other"))
        for sentence, before in _citing(paper.body):
            for found in (
                x
                for x in EXHIBIT.finditer(sentence.text)
                if not x["coded"] and (x["han"] or re.match(r"(?:\S+ )?Ex", x[0]))
            ):
                known = self._numbered.get(number_in(found), [])
                attaching = paper.kind in PLEADINGS or re.search(HERE, sentence.text, re.IGNORECASE)
                if found["han"]:
                    own = paper.kind in PLEADINGS and not any(x.party in (party, "") for x in self._listed)
                    if own and (title := title_beside(sentence.text, found)):
                        self._add(Listed(sentence, label_in(found), number_in(found), title, party, counted=True))
                        continue
                if known or found["han"]:
                    for each in (x for x in known if not x.party and party):
                        each.party, each.guess = party, not attaching
                    if len(known) != 1 or (known[0].text and known[0].title) or not attaching:
                        continue
                title = title_cited(sentence.text, found[0], before)
                if not known and not title:
                    self._bundle.leave("exhibit", sentence.saying(f"{before} {sentence.text}"))
                    continue
                if not known and any(
                    x.party == party and squeezed(x.title) == squeezed(title) for x in self.found[:200] if title
                ):
                    continue
                told = " ".join(
                    each
                    for each in (before, sentence.text)
                    if not re.search(HERE, each, re.IGNORECASE) and len(each) > 20
                )
                exhibit = self._add(
                    Listed(
                        sentence,
                        label_in(found),
                        number_in(found),
                        title,
                        known[0].party if known else side_in(self._bundle, found) or party,
                        text=told,
                    )
                )
                exhibit.described = exhibit.described or not known or exhibit.text == told
                exhibit.guess = exhibit.guess or not (attaching or side_in(self._bundle, found))
                exhibit.title = exhibit.title or shortened(before or sentence.text, 80)

    def _place(self, exhibit: DraftExhibit) -> tuple[int, int, str]:
        """Each series of labels stays where it begins, and is put in order."""
        series = self._series.setdefault(
            re.sub(r"\d+|\b[A-Z]{1,2}$", lambda x: "1" if x[0].isdigit() else "A", exhibit.label), len(self._series)
        )
        return series, len(exhibit.label), exhibit.label

    def _mark_copies(self) -> None:
        """A party that tells originals from copies says which have no original. One that lists only copies does not."""
        entries = self._entries
        exact = {
            x.party for x in self.found if re.search("(?<![无有])原件", entries[x.id]) and "复印件" not in entries[x.id]
        }
        for each in self.found:
            copied = "复印件" in entries[each.id] and "核对" not in entries[each.id]
            each.title += "（复印件）" if copied and each.party in exact and "复印件" not in each.title else ""

    def _finish(self) -> None:
        cast = self._cast
        for exhibit in self.found:
            exhibit.described = exhibit.described or not exhibit.text
            exhibit.title = exhibit.title or exhibit.label
            if not exhibit.party:
                sharing = {
                    x.party for x in self.found if x.party and x.label[-1:].isdigit() == exhibit.label[-1:].isdigit()
                }
                exhibit.party, exhibit.guess = (
                    sharing.pop() if len(sharing) == 1 and not self._bundle.chinese else cast.lead(first=True),
                    True,
                )
        labels: dict[str, set[str]] = {}
        for exhibit in self.found:
            labels.setdefault(_as_spoken(exhibit.label), set()).add(exhibit.party)
        for exhibit in (
            x for x in self.found if len(labels[_as_spoken(x.label)]) > 1 and x.party != cast.lead(first=True)
        ):
            several = len(cast.parties) > 2
            # In a PRC court, a defendant who alone puts in evidence is just 被告.
            offering = {x.party for x in self.found} - {cast.lead(first=True)}
            several &= not (self._bundle.chinese and offering == {cast.lead(first=False)})
            exhibit.label = (
                (cast.name_of(exhibit.party) if several else "被告") + exhibit.label
                if self._bundle.chinese
                else f"{cast.name_of(exhibit.party) if several else 'Defense'} {exhibit.label}"
            )


def _as_spoken(label: str) -> str:
    """证据一 and 证据1 are one label in court."""
    return re.sub("[一二三四五六七八九十]+$", lambda found: str(counted(found[0])), squeezed(label))


def _citing(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, str]]:
    """Each sentence of a paragraph that cites an exhibit, with the one before."""
    for paragraph in (each for each in paragraphs if re.search(r"Ex(?:hibit|h?\.)|证据", each.text)):
        before = ""
        for sentence in sentences_in([paragraph]):
            yield sentence, before
            before = sentence.text
