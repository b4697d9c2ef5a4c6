"""Checks what a text says of exhibits and testimony against the sources that it is given."""

import re
from collections.abc import Iterator, Sequence

from moot_base.messages import message
from moot_base.text.sentences import Span, prose_spans, quotations
from tools_gateway.citations.verdicts import Citation, Verdict
from tools_gateway.output_check.labels import Reference, references
from tools_gateway.output_check.wording import holds, length, terms
from tools_gateway.papers import Source, Sources

SHORTEST_ATTRIBUTED, SHORTEST_LOOSE = 2, 5
"""In words. Anything shorter is a term in quotation marks rather than a quotation."""
LEAST_ECHO, LEAST_ECHO_IN_CHINESE = 0.2, 0.1
"""The share of a paraphrase's terms that must occur in the testimony. Half of all Chinese pairs straddle two words."""

_TESTIFIED = re.compile(
    r"\b(?:testified|swore|(?:admitted|conceded|said) (?:on (?:the stand|cross|direct)|under oath)"
    r"|told (?:you|the court|this court))\b|当庭(?:作证|证实|承认|陈述|供述|供认|说|称)|出庭(?:作证|证实)|作证[说称]"
)
_DENIED = re.compile(
    r"\b(?:not|no(?!\.)|none|neither|nor|never|nobody|nothing|if|had|whether|unless)\b|n['’]t\b|[未没]|无人|是否|如果|假如|申请",
    re.IGNORECASE,
)
_PUT_OUT = re.compile(r"\b(?:exclu\w+|kept out|struck|stricken|sustained|not (?:in evidence|admitted))\b|排除|不予")
_ELSEWHERE = re.compile(r"\b(?:statement|deposition|affidavit|line \d)|笔录|书面证言", re.IGNORECASE)
_TITLED = re.compile(r"\b(?:Mr|Ms|Mrs|Dr|Officer|Agent)\.? (?:[A-Z][a-z]+ ?){1,2}$|证人[\u3400-\u9fff]{2,3}$")
_NAMED = re.compile(r"\b(?:Mr|Ms|Mrs|Dr)\.? [A-Z]\w+")
_COUNSEL = re.compile(
    r"(?:\b(?:my (?:learned )?(?:friend|colleague)|counsel|the (?:prosecutor|government|defense)|I|we)(?: just| has)? "
    r"|代理人|辩护人|公诉人)$",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(r"\b(?:it|its|they|that|this|which)\b|上面|其[中上]|该|载|写|显示", re.IGNORECASE)
_CITING = re.compile(r"[\s(（]*(?:see(?: also)?|cf\.|accord|id\.|参?见)?[\s,，]*", re.IGNORECASE)
"""All that may stand before a citation which belongs to the sentence before it."""
_TURNING = re.compile(r"[;；]|,? (?:but|yet|so|which|and that is)\b|，(?:但|而|可见|足以|这)")
_LAW_QUOTED = re.compile(
    r"(?:is|are) accurate|quotation matches|shortens the words|引文均?准确|”准确|引文与.*一致|对原文的缩写"
)
"""How the verifiers say that they have already held a quotation against the law."""


class EvidenceCheck:
    def __init__(self, text: str, sources: Sources, law: Sequence[Citation] = ()) -> None:
        self._text, self._sources, self._law = text, sources, law
        self._labelled = [(label, each) for each in sources.exhibits for label in [*references(each.name)][:1]]

    def marks(self) -> Iterator[Citation]:
        quoted, spans = list(quotations(self._text)), prose_spans(self._text)
        for at, (start, end) in enumerate(spans):
            within = [span for span in quoted if start <= span[0] < end]
            exhibits = list(self._exhibits(start, end, within))
            yield from (mark for mark, _ in exhibits)
            reach = spans[min(at + 1, len(spans) - 1)][1]
            named: list[Source | None] = [source for _, meant in exhibits for source in meant]
            named += [None for _, meant in exhibits if not meant]
            yield from filter(None, (self._quotation(span, (start, end), reach, named) for span in within))
            if not within:
                yield from self._testimony(start, end)
            elif not _ELSEWHERE.search(self._text, start, end):
                # Words that are truly in a statement are still not testimony until the witness has been heard.
                reported = (mark for mark in self._testimony(start, end) if mark.span[0] < within[0][0])
                yield from (mark for mark in reported if mark.verdict == Verdict.NOT_FOUND)

    def _exhibits(self, start: int, end: int, quoted: list[Span]) -> Iterator[tuple[Citation, list[Source]]]:
        sentence = self._text[start:end]
        for reference in references(sentence):
            span, meant = (start + reference.span[0], start + reference.span[1]), self._meant(reference, sentence)
            if any(left <= span[0] < right for left, right in quoted):
                continue
            if not meant:
                # A page of an appendix may lie inside a document that is listed by its first page.
                soft = self._sources.more_to_come or bool(_PUT_OUT.search(sentence)) or self._inside(reference.key)
                verdict, why = (Verdict.UNVERIFIED, "not_yet") if soft else (Verdict.NOT_FOUND, "not_in_evidence")
            elif all(each.excluded for each in meant):
                fair = self._sources.more_to_come or self._sources.from_the_bench or _PUT_OUT.search(sentence)
                verdict, why = Verdict.OK if fair else Verdict.MISMATCH, "excluded"
            elif len(meant) > 1:
                verdict, why = Verdict.UNVERIFIED, "either"
            else:
                verdict, why = Verdict.OK, "in"
            yield self._mark(span, "exhibit", verdict, why, meant[0] if len(meant) == 1 else None), meant

    def _meant(self, reference: Reference, sentence: str) -> list[Source]:
        """Where both sides have an exhibit of that number and the speaker names neither, its title may tell."""
        numbered = [(label, source) for label, source in self._labelled if label.key == reference.key]
        meant = [source for label, source in numbered if reference.side is None or label.side in (None, reference.side)]
        if len(meant) < 2:
            return meant
        titles = [terms(source.passages[0][1].partition("\n")[0]) if source.passages else set() for source in meant]
        shared = [len((title - set.intersection(*titles)) & terms(sentence)) for title in titles]
        return [source for source, count in zip(meant, shared, strict=True) if count == max(shared)]

    def _inside(self, key: str) -> bool:
        pages = [int(label.key[5:]) for label, _ in self._labelled if label.key.startswith("page ")]
        return key.startswith("page ") and any(0 < int(key[5:]) - page <= 3 for page in pages)

    def _quotation(self, span: Span, sentence: Span, reach: int, exhibits: list[Source | None]) -> Citation | None:
        words, sources = self._text[slice(*span)], self._sources
        around = f"{self._text[sentence[0] : span[0]]} {self._text[span[1] : sentence[1]]}"
        verb = None if _ELSEWHERE.search(around) else _TESTIFIED.search(around)
        witness = self._speaker(around[: verb.start()]) if verb else None
        if verb and verb.end() <= span[0] - sentence[0] and not [*references(around[: span[0] - sentence[0]])]:
            exhibits = []  # The words are given as testimony, and an exhibit is only set against them.
        named = [source for source in (*exhibits, witness) if source]
        if length(words) < (SHORTEST_ATTRIBUTED if named else SHORTEST_LOOSE):
            return None
        law = [each for each in self._law if sentence[0] <= each.span[0] < reach]
        mixed = len(named) < len(exhibits) or any(each.span[0] < sentence[1] for each in law)
        everything = [*sources.exhibits, *sources.witnesses, *sources.others]
        for source in named if named and not mixed else everything:
            for place, text in source.passages:
                if holds(text, words):
                    return self._mark(span, "quotation", Verdict.OK, "verbatim", source, place)
        if named and not mixed:
            if not witness and (said := self._said_apart(span, sentence)):
                return self._mark(span, "quotation", Verdict.OK, "verbatim", *said)
            # Counsel often sets one source against another in a sentence, so the words may be fairly quoted.
            if any(holds(text, words) for source in everything for _, text in source.passages):
                return self._mark(span, "quotation", Verdict.UNVERIFIED, "misquoted", named[-1])
            return self._mark(span, "quotation", Verdict.MISMATCH, "misquoted", named[-1])
        cited_for_it = mixed or (law and _CITING.fullmatch(self._text, sentence[1], law[0].span[0]))
        law = [each for each in law if "quotation_unconfirmed" not in each.flags]
        found = any(_LAW_QUOTED.search(each.note) for each in law)
        if found or (cited_for_it and any(each.verdict != Verdict.OK for each in law)):
            return None
        return self._mark(span, "quotation", Verdict.UNVERIFIED, "unsourced")

    def _said_apart(self, span: Span, sentence: Span) -> tuple[Source, str] | None:
        """Where the words were said in court, if the sentence names an exhibit only in a clause of its own."""
        before = re.split("[;；]", self._text[sentence[0] : span[0]])[-1]
        clause = f"{before} {re.split('[;；]', self._text[span[1] : sentence[1]])[0]}"
        if [*references(clause)] or _POINTS_BACK.search(before):
            return None
        said = ((source, *passage) for source in self._sources.others for passage in source.passages)
        words = self._text[slice(*span)]
        return next(((by, at) for by, at, text in said if at.startswith("turn:") and holds(text, words)), None)

    def _testimony(self, start: int, end: int) -> Iterator[Citation]:
        sentence = self._text[start:end].rstrip()
        verb = _TESTIFIED.search(sentence)
        if verb is None or sentence.endswith(("?", "？")):
            return
        before = sentence[: verb.start()]
        if _DENIED.search(_NAMED.sub("", before)) or _COUNSEL.search(before):
            return
        span, witness = (start + verb.start(), start + verb.end()), self._speaker(before)
        if witness is None and verb[0] == "当庭承认" and self._sources.from_the_bench:
            return  # The court is reciting a concession, which is a move on the record and not testimony.
        if witness is None or not witness.passages:
            stranger = _TITLED.search(before.rstrip())
            if self._sources.testimony_on_paper:
                yield self._mark(span, "testimony", Verdict.UNVERIFIED, "paraphrase")
            elif witness or stranger:
                witness = witness or Source(name=stranger[0] if stranger else "")
                yield self._mark(span, "testimony", Verdict.NOT_FOUND, "not_heard", witness)
            elif verb[0] == "testified" and not any(each.passages for each in self._sources.witnesses):
                yield self._mark(span, "testimony", Verdict.NOT_FOUND, "none_heard")
            else:
                yield self._mark(span, "testimony", Verdict.UNVERIFIED, "paraphrase")
            return
        claim = terms(_TURNING.split(sentence[verb.end() :])[0])
        heard = {place: claim & terms(text) for place, text in witness.passages}
        least = LEAST_ECHO_IN_CHINESE if self._sources.chinese else LEAST_ECHO
        if len(claim) >= 3 and len(set().union(*heard.values())) < least * len(claim):
            yield self._mark(span, "testimony", Verdict.MISMATCH, "not_said", witness)
        else:
            place = max(heard, key=lambda each: len(heard[each]))
            yield self._mark(span, "testimony", Verdict.UNVERIFIED, "paraphrase", witness, place)

    def _speaker(self, before: str) -> Source | None:
        """The witness who is named last."""
        found = [
            (match.end(), at)
            for at, witness in enumerate(self._sources.witnesses)
            for name in (witness.name, *witness.aliases)
            for match in re.finditer(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z]|['’]s)", before)
        ]
        return self._sources.witnesses[max(found)[1]] if found else None

    def _mark(
        self, span: Span, kind: str, verdict: Verdict, why: str, source: Source | None = None, place: str | None = None
    ) -> Citation:
        name = source.name if source else None
        return Citation(
            text=self._text[slice(*span)],
            span=span,
            kind=kind,
            normalized=name,
            verdict=verdict,
            flags=() if why in ("in", "verbatim") else (why,),
            note=message(f"record.{why}", name=name).into("zh" if self._sources.chinese else "en"),
            source=place or (source.passages[0][0] if source and source.passages else None),
        )
