"""Reading an instrument or one of its articles, and following an article through the versions."""

import re
import sqlite3
from collections.abc import Iterator
from datetime import date
from difflib import SequenceMatcher
from itertools import groupby

from moot_base.messages import joined, message
from tools_gateway.prc import results
from tools_gateway.prc.citing.mentions import mentions
from tools_gateway.prc.citing.squeezing import Squeezed
from tools_gateway.prc.counterparts import follow, later_texts
from tools_gateway.prc.numerals import NUMBER, ArticleNumber, to_int
from tools_gateway.prc.provisions import Provision, paragraphs, read_article, read_provisions
from tools_gateway.prc.results import ArticleVersion, Edit, Matched, VersionInfo
from tools_gateway.prc.retrieval.corpus import Corpus
from tools_gateway.prc.titles import bracketed, expanded, title_key
from tools_gateway.prc.versions import IN_FORCE, Version, text_on
from tools_gateway.registry import NotHeldError, ToolError


def get_article(db: sqlite3.Connection, corpus: Corpus, query: results.ArticleQuery) -> results.ArticleReading:
    day = query.incident_date or date.today()
    cited = next((m for m in mentions(Squeezed(query.law).text, corpus.catalogue) if m.law.named), None)
    dated = cited and query.version is None and not corpus.catalogue.find(query.law) and cited.law.version(day)
    version = dated or _version(corpus, query.law, query.version, day)
    number = _number(query.article) if query.article else cited.articles[0] if cited and cited.articles else None
    if number is None:
        raise ToolError("article-needed")
    provision = read_article(db, version.id, number)
    if provision is None:
        others = "、".join(other.name for other in version.family if read_article(db, other.id, number))
        raise NotHeldError(
            joined(
                message("article-not-held", name=version.name, number=number),
                others and message("article-is-in", others=others),
            )
        )
    parts = [results.ParagraphText(number=at, **vars(part)) for at, part in enumerate(paragraphs(provision.text), 1)]
    article = corpus.article(db, corpus.row_of(db, version, provision), day)
    history = list(_history(db, corpus, version, provision, day))
    reworded = [
        f"{each.source.name}{each.article} ({each.source.effective_date or '?'})"
        for each in history
        if each.content != provision.text
    ]
    return results.ArticleReading(
        **vars(article),
        worded_otherwise_in=reworded,
        paragraphs=parts if query.in_full else [],
        versions=history if query.in_full else [],
    )


def get_instrument(db: sqlite3.Connection, corpus: Corpus, query: results.InstrumentQuery) -> results.InstrumentReading:
    day = query.incident_date or date.today()
    version = _version(corpus, query.law or "", query.version, day)
    provisions = read_provisions(db, version.id)
    sections = groupby(enumerate(provisions), lambda entry: entry[1].path)
    return results.InstrumentReading(
        **vars(VersionInfo.of(version, day)),
        versions=[VersionInfo.of(other, day) for other in version.family],
        contents=[results.Section(heading=path, start=next(entries)[0]) for path, entries in sections if path],
        total=len(provisions),
        provisions=[
            results.ProvisionText(article=provision.label, heading=provision.path, content=provision.text)
            for provision in provisions[query.start : query.start + query.limit]
        ],
    )


def find_instruments(corpus: Corpus, query: results.TitleQuery) -> results.Instruments:
    """One line for each instrument: the one named first, then those in force, then the most cited."""
    day = query.incident_date or date.today()
    words = [expanded(title_key(word)) for word in query.title.split()]
    named = corpus.catalogue.find(query.title) if words else None
    exact = [text_on(family, day) for family in named.families] if named else []
    texts = dict.fromkeys(text_on(v.family, day) for v in corpus.versions if all(word in v.key for word in words))
    cited = corpus.index.instrument_traits[:, 0]
    ranked = sorted(texts, key=lambda v: (v.status(day) not in IN_FORCE, -cited[corpus.position(v)], v.key))
    found = [version for version in dict.fromkeys([*exact, *ranked]) if query.kind in (None, version.kind)]
    page = found[query.start : query.start + query.limit]
    return results.Instruments(total=len(found), instruments=[VersionInfo.of(version, day) for version in page])


def _version(corpus: Corpus, name: str, id: int | None, day: date) -> Version:
    if id is not None:
        if id not in corpus.catalogue.versions:
            raise NotHeldError("no-such-version", id=id)
        return corpus.catalogue.versions[id]
    if not name:
        raise ToolError("law-needed")
    if named := corpus.catalogue.find(name):
        return named.on(day)
    similar = "、".join(map(bracketed, corpus.catalogue.similar(name)))
    raise NotHeldError(
        joined(message("law-not-held", name=name), similar and message("library-holds", similar=similar))
    )


def _number(written: str) -> ArticleNumber:
    match = re.match(rf"第?({NUMBER})条?(?:[之-]({NUMBER}))?(?:[、.]?$|第)", Squeezed(written).text)
    if not match:
        raise ToolError("article-invalid", written=repr(written))
    return ArticleNumber(to_int(match[1]), to_int(match[2] or "0"))


def _history(
    db: sqlite3.Connection, corpus: Corpus, version: Version, provision: Provision, day: date
) -> Iterator[ArticleVersion]:
    family, at = version.family, version.family.index(version)
    repealed = [v for v in corpus.versions if v.successor and v.successor.family is family and v.family is not family]
    earlier = follow(db, version, provision, [[v] for v in reversed(family[:at])] + [repealed])
    later = follow(db, version, provision, [[v] for v in later_texts(version)])
    before = None
    asked: tuple[Version, Provision, Matched] = (version, provision, "asked")
    for text, found, how in (*reversed(earlier), asked, *later):
        yield ArticleVersion(
            source=VersionInfo.of(text, day),
            article=found.label,
            content=found.text,
            matched_by=how,
            edits=edits(before, found.text) if before and before != found.text else [],
        )
        before = found.text


def edits(old: str, new: str) -> list[Edit]:
    found = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind == "equal":
            found.append(Edit(change="kept", text=old[start:end]))
            continue
        if end > start:
            found.append(Edit(change="removed", text=old[start:end]))
        if new_end > new_start:
            found.append(Edit(change="added", text=new[new_start:new_end]))
    return found
