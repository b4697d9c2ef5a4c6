"""The verdict on one mention of a statute, as of one day."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache, partial

from moot_base.messages import joined, message
from moot_base.text.numerals import to_chinese
from tools_gateway.citations.statements import StatementReader
from tools_gateway.citations.verdicts import Verdict
from tools_gateway.prc.catalogue import Catalogue
from tools_gateway.prc.citing.mentions import Law, Mention, Place
from tools_gateway.prc.citing.observations import (
    MATCHES,
    PARAPHRASE,
    Judgment,
    Observation,
    doubted,
    named,
    not_there,
    opening,
)
from tools_gateway.prc.citing.parts import cited_text, if_deleted, missing_places
from tools_gateway.prc.citing.quotations import Quotation, abridges, closest, contains, distorts, stray_figure
from tools_gateway.prc.citing.statements import (
    agreement,
    applies_it,
    better_article,
    defines_offences,
    denies,
    rule_in,
    shares_a_word,
)
from tools_gateway.prc.counterparts import counterpart_on
from tools_gateway.prc.numerals import ArticleNumber
from tools_gateway.prc.provisions import Provision, read_article, read_provisions
from tools_gateway.prc.titles import bracketed
from tools_gateway.prc.versions import Amendment, Status, Version


class Judge:
    def __init__(self, db: sqlite3.Connection, catalogue: Catalogue, day: date, reader: StatementReader) -> None:
        self._reader = reader
        self.db = db
        self.catalogue = catalogue
        self.day = day
        self._provisions = cache(partial(read_provisions, db))

    def judge(self, mention: Mention, quoted: Sequence[Quotation] = ()) -> Judgment:
        law = mention.law
        if law.named is None:
            return Judgment([self._not_held(law.name)])
        version = law.named.on(self.day)
        if law.named.garbled:
            note = message("nearest-title", title=bracketed(version.title))
            return Judgment([Observation(Verdict.UNVERIFIED, "inexact_title", note)])
        version, findings = self._edition(law, version)
        if findings and findings[0].flag == "version_not_held":
            return Judgment(findings, version)
        if version.had_an_earlier_text(self.day) and not (law.year or law.doc_no):
            note = message("text-begins-later", day=self.day, starts=version.starts)
            return Judgment([Observation(Verdict.UNVERIFIED, "version_not_held", note)], version)
        findings += self._standing(version, mention.articles[0] if mention.articles else None)
        if mention.articles:
            content = self._content(version, mention, quoted)
            # That the law is in force must not read as if said of an article that it lacks.
            absent = any(each.verdict is Verdict.NOT_FOUND or each.flag.startswith("no_such") for each in content)
            findings = [each for each in findings if each.flag or not absent] + content
        elif quoted:
            whole = "\n".join(provision.text for provision in self._provisions(version.id))
            doubtful = not version.complete or version.missing_on(self.day, None)
            # A few words after a title are as often a name for it, or for one of its doctrines.
            said = [each._replace(nearby=each.nearby or len(each.words) <= 8) for each in quoted]
            checked = [self._wording(version, whole, each) if each.marked else PARAPHRASE for each in said]
            findings += [doubted(each) if doubtful else each for each in named(said, checked)]
        if law.guessed or law.named.ambiguous_on(self.day):
            note = message("title-taken-to-mean", title=bracketed(version.title))
            findings = [*map(doubted, findings), Observation(Verdict.OK, "instrument_inferred", note)]
        return Judgment(findings, version)

    def _not_held(self, name: str) -> Observation:
        if not self.catalogue.versions:
            note = message("no-prc-statutes")
        else:
            similar = "、".join(map(bracketed, self.catalogue.similar(name)))
            note = joined(message("instrument-not-held"), similar and message("library-holds", similar=similar))
        return Observation(Verdict.UNVERIFIED, "not_held", note)

    def _edition(self, law: Law, current: Version) -> tuple[Version, list[Observation]]:
        """The version that a year or a document number picks out, where the citation gives one."""
        if law.doc_no:
            numbered = self.catalogue.numbered(law.doc_no)
            own = [version for version in numbered if version.family is current.family]
            if own:
                return (current if current in own or (len(current.history) > 1 and not current.doc_no) else own[-1]), []
            # An amended text goes by the number of its first enactment and by those of its amendments too.
            only_number = current.doc_no if len(current.history) < 2 and len(current.family) < 2 else None
            if only_number and only_number.startswith("法释") and law.doc_no.startswith("法释"):
                note = message("document-number-differs", actual=only_number, cited=law.doc_no)
                return current, [Observation(Verdict.MISMATCH, "wrong_doc_no", note)]
            return current, [
                Observation(
                    Verdict.UNVERIFIED, "doc_no_unchecked", message("document-number-unchecked", number=law.doc_no)
                )
            ]
        if law.year and "修正案" not in current.title:
            if edition := law.edition(self.day):
                return edition, []
            return current, [
                Observation(Verdict.UNVERIFIED, "version_not_held", message("year-not-held", year=law.year))
            ]
        return current, []

    def _standing(self, version: Version, article: ArticleNumber | None) -> list[Observation]:
        status, notes = version.status(self.day), joined(*version.caveats(self.day, article))
        if status is Status.AMENDED and not version.successor:
            return [Observation(Verdict.UNVERIFIED, "version_not_held", joined(notes, message("later-text-not-held")))]
        verdict, flag = {
            Status.IN_FORCE: (Verdict.OK, ""),
            Status.PRESUMED: (Verdict.OK, "status_unknown"),
            Status.UNKNOWN: (Verdict.UNVERIFIED, "repeal_date_unknown"),
            Status.NOT_YET: (Verdict.MISMATCH, "not_yet_in_force"),
            Status.AMENDED: (Verdict.MISMATCH, "superseded"),
            Status.REPEALED: (Verdict.MISMATCH, "repealed"),
        }[status]
        if status is Status.IN_FORCE:
            notes = joined(message("in-force-on", day=self.day), notes)
        return [Observation(verdict, flag, notes)]

    def _content(self, version: Version, mention: Mention, quoted: Sequence[Quotation]) -> list[Observation]:
        findings: list[Observation] = []
        texts, whole, missing = [], [], []
        for number in mention.articles:
            article = read_article(self.db, version.id, number)
            lacking = [] if self._unchanged(version, article) else version.missing_on(self.day, number)
            missing += lacking
            if article:
                own = if_deleted(article) or missing_places(article, mention.places)
                texts.append(cited_text(article, mention.places))
                whole.append(article.text)
                findings += self._since(version, article) if len(mention.articles) == 1 else []
            else:
                own = [self._absent(version, number)]
            if own and not lacking:
                own += self._formerly(version, number, mention.places)
            findings += self._despite(lacking, own, article) if lacking else own
        cited = mention.articles[0]
        if missing:
            return findings + named(quoted, [self._amended_wording(missing, cited, each) for each in quoted])
        if texts:
            checked = [
                self._wording(version, "\n".join(whole if each.later else texts), each, cited) for each in quoted
            ]
            findings += named(quoted, checked)
        return findings

    def _formerly(self, version: Version, number: ArticleNumber, places: tuple[Place, ...]) -> list[Observation]:
        """A place that the text in force lacks is often cited by habit from the text before."""
        for earlier in reversed(version.family[: version.family.index(version)]):
            article = read_article(self.db, earlier.id, number)
            if article and not (if_deleted(article) or missing_places(article, places)):
                return [Observation(Verdict.OK, "", message("in-earlier-text", name=earlier.name))]
        return []

    def _unchanged(self, version: Version, article: Provision | None) -> bool:
        """An article that the next version repeats word for word was not touched by the amendments in between."""
        later = version.successor
        if not (version.lacks and article and article.number and later and later.family is version.family):
            return False
        again = read_article(self.db, later.id, article.number)
        return bool(again and again.text == article.text)

    def _despite(
        self, lacking: list[Amendment], own: list[Observation], article: Provision | None
    ) -> list[Observation]:
        """An outdated text neither confirms nor refutes, but an amendment that names an article shows it exists."""
        if all(amendment.articles for amendment in lacking) and (not own or not article):
            return [Observation(Verdict.OK, "amended")]
        if not article or own:
            return [*map(doubted, own), Observation(Verdict.UNVERIFIED, "version_not_held")]
        return [Observation(Verdict.UNVERIFIED, "version_not_held")]

    def _amended_wording(self, missing: list[Amendment], cited: ArticleNumber, quoted: Quotation) -> Observation:
        if not quoted.marked:
            return Observation(Verdict.OK) if quoted.offence else PARAPHRASE
        latest = missing[-1].by
        changes = (
            [p.text for p in self._provisions(latest.id) if str(cited) in p.text.partition("“")[0]] if latest else []
        )
        if latest and any(contains(change, quoted.words) for change in changes):
            return Observation(Verdict.OK, "quotation_checked", message("quotation-matches-text", name=latest.name))
        if quoted.nearby:
            return Observation(
                Verdict.UNVERIFIED, "quotation_unconfirmed", message("nearby-words-unchecked", words=opening(quoted))
            )
        return Observation(Verdict.UNVERIFIED, "version_not_held", message("quotation-unchecked"))

    def _absent(self, version: Version, number: ArticleNumber) -> Observation:
        (last,) = self.db.execute(
            "SELECT max(number) FROM prc_provisions WHERE instrument = ?", (version.id,)
        ).fetchone()
        if not version.complete:
            note = message("article-not-in-part", name=version.name, number=number)
            return Observation(Verdict.UNVERIFIED, "partly_held", note)
        if last is None:
            return Observation(Verdict.UNVERIFIED, "no_articles", message("no-numbered-articles", name=version.name))
        return Observation(
            Verdict.NOT_FOUND, "", message("article-past-end", name=version.name, number=number, last=to_chinese(last))
        )

    def _wording(
        self, version: Version, source: str, quoted: Quotation, cited: ArticleNumber | None = None
    ) -> Observation:
        if quoted.offence:
            return _offence(version, source, quoted.words, cited)
        if contains(source, quoted.words):
            return MATCHES
        if quoted.uncomparable:
            return Observation(Verdict.UNVERIFIED, "quotation_unchecked", quoted.uncomparable)
        distorted = distorts(source, quoted.words)
        if quoted.term and not distorted and abridges(source, quoted.words):
            return Observation(Verdict.OK, "", message("words-shortened", words=quoted.words))
        if quoted.nearby and not distorted:
            return not_there(quoted)
        if not quoted.marked and not distorted:
            return self._statement(version, source, quoted, cited)
        note = self._elsewhere(version, quoted.words, cited) or message(
            "text-reads", words=closest(source, quoted.words)
        )
        doubtful = quoted.loose or quoted.nearby or (quoted.term and quoted.later and not distorted)
        return Observation(Verdict.UNVERIFIED if doubtful else Verdict.MISMATCH, "misquoted", note)

    def _statement(self, version: Version, source: str, stated: Quotation, cited: ArticleNumber | None) -> Observation:
        """A conclusion drawn from an article is allowed more words of its own than what the article is said to say."""
        words = rule_in(stated.words)
        reads = message("text-reads", words=closest(source, words))
        if figure := stray_figure(source, words):
            note = message("figure-not-in-text", figure=figure, words=closest(source, figure + words))
            return Observation(Verdict.UNVERIFIED, "figure_differs", note)
        if other := better_article(self._provisions(version.id), source, words):
            return self._misplaced(version, other, cited, reads)
        if applies_it(source, words):
            return Observation(Verdict.OK)
        reading = self._reader.read(source if len(source) < 300 else closest(source, words), words)
        enough = 0.95 if not stated.loose else 0.85 if reading else 0.7
        # The model is apt to take any denial for a contradiction, though the article denies the same.
        if reading == "contradicts" and not (denies(words) and agreement(source, words) >= 0.85):
            return Observation(Verdict.UNVERIFIED, "content_differs", joined(message("statement-contradicted"), reads))
        if reading == "supports" and agreement(source, words) >= 0.5:
            return Observation(Verdict.OK, "statement_checked", message("statement-supported"))
        if agreement(source, words) >= enough:
            return Observation(Verdict.OK, "statement_checked", message("statement-has-its-words"))
        return replace(PARAPHRASE, note=joined(PARAPHRASE.note, reads))

    def _misplaced(self, version: Version, right: Provision, cited: ArticleNumber | None, reads: str) -> Observation:
        for earlier in reversed(version.family[: version.family.index(version)]) if cited else ():
            then = cited and read_article(self.db, earlier.id, cited)
            if then and counterpart_on(self.db, earlier, then, self.day) == (version, right):
                note = message("article-renumbered", old=f"{earlier.name}{then.label}", new=right.label)
                return Observation(Verdict.UNVERIFIED, "renumbered", note)
        return Observation(
            Verdict.UNVERIFIED, "content_differs", joined(message("rule-is-in", label=right.label), reads)
        )

    def _since(self, version: Version, article: Provision) -> list[Observation]:
        """Where an article of an earlier text stands today."""
        now = counterpart_on(self.db, version, article, date.today()) if version.ending else None
        if not now or (now[0].family is version.family and now[1].number == article.number):
            return []
        return [Observation(Verdict.OK, "", message("counterpart-today", article=f"{now[0].name}{now[1].label}"))]

    def _elsewhere(self, version: Version, words: str, cited: ArticleNumber | None) -> str:
        """Right words under a wrong number are usually a neighbour's, or another version's."""
        for text in (version, *(other for other in reversed(version.family) if other is not version)):
            for provision in self._provisions(text.id) if len(words) > 8 else ():
                if words[-4:-2] in provision.text and contains(provision.text, words):
                    if text is version and provision.number == cited:
                        return message("words-in-other-paragraph")
                    return message("words-elsewhere", name=text.name, label=provision.label)
        return ""


def _offence(version: Version, source: str, name: str, cited: ArticleNumber | None) -> Observation:
    """The Criminal Law does not name its offences, so a name that it seems to lack contradicts nothing."""
    if not (cited and defines_offences(version.title, cited.number)) or shares_a_word(source, name):
        return Observation(Verdict.OK, "statement_checked" if shares_a_word(source, name) else "")
    note = joined(message("offence-not-in-article", offence=f"{name}罪"), message("text-reads", words=source[:60]))
    return Observation(Verdict.UNVERIFIED, "content_differs", note)
