"""The paragraphs and items of an article that a citation names."""

import re

from moot_base.messages import message
from tools_gateway.citations.verdicts import Verdict
from tools_gateway.prc.citing.mentions import Place
from tools_gateway.prc.citing.observations import Observation
from tools_gateway.prc.provisions import Provision, paragraphs

_DELETED = re.compile(r"[（(]?(?:删去|删除|已删除|已废止)[）)]?。?|[^\n]*[（(]\d{4}年\d+月\d+日删除[）)]")


def if_deleted(article: Provision) -> list[Observation]:
    if _DELETED.fullmatch(article.text):
        return [Observation(Verdict.MISMATCH, "repealed", message("article-deleted", label=article.label))]
    return []


def missing_places(article: Provision, places: tuple[Place, ...]) -> list[Observation]:
    parts = paragraphs(article.text)
    findings = []
    for place in places:
        if _at(article, place) is not None:
            continue
        if place.paragraph is not None and not 0 < place.paragraph <= len(parts):
            note = message("paragraph-count", article=article.label, count=len(parts))
            findings.append(Observation(Verdict.MISMATCH, "no_such_paragraph", note))
        else:
            within = parts[place.paragraph - 1 : place.paragraph] if place.paragraph else parts
            items = max(len(part.items) for part in within) if within else 0
            note = message("item-count", place=f"{article.label}{Place(place.paragraph)}", count=items)
            findings.append(Observation(Verdict.MISMATCH, "no_such_item", note))
    return findings


def _at(article: Provision, place: Place) -> str | None:
    """The text of a paragraph, or of an item with the words that lead into it."""
    for number, part in enumerate(paragraphs(article.text), 1):
        if place.paragraph in (None, number):
            if place.item is None:
                return part.text
            if place.item in part.items:
                return part.text.partition("\n")[0] + "\n" + part.items[place.item]
    return None


def cited_text(article: Provision, places: tuple[Place, ...]) -> str:
    texts = [_at(article, place) for place in places]
    if not texts or None in texts:
        return article.text
    return "\n".join(filter(None, texts))
