"""The Jinja forms from which a decision is written."""

import operator
import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from importlib.resources import files

from jinja2 import FunctionLoader, StrictUndefined, Template
from jinja2.sandbox import ImmutableSandboxedEnvironment

from court_engine.procedure.phrasing import capitalised, clause
from moot_base.text.numerals import number, to_chinese

FORMS = files("court_engine.procedure") / "forms"
NUMERALS = "〇一二三四五六七八九十"


def form_names() -> list[str]:
    return sorted(entry.name.removesuffix(".jinja") for entry in FORMS.iterdir() if not entry.name.startswith("_"))


@cache
def form(decision: str) -> Template:
    """A shipped form by its name, or a procedure's own template. Raises `jinja2.TemplateError`."""
    environment = ImmutableSandboxedEnvironment(
        loader=FunctionLoader(_shipped), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(clause=clause, cap=capitalised, numeral=to_chinese, long_date=_long_date, basis=_basis)
    environment.filters.update(looked_up=lambda name, table: table[name])
    environment.tests.update(containing=operator.contains)
    return environment.get_template(decision) if decision in form_names() else environment.from_string(decision)


def _shipped(name: str) -> str | None:
    known = {entry.name: entry for entry in FORMS.iterdir()}
    return known[f"{name}.jinja"].read_text(encoding="utf-8") if f"{name}.jinja" in known else None


def _basis(citations: Sequence[str]) -> str:
    """A PRC legal basis: each instrument once, its articles in order; statutes first, substance before procedure."""
    articles: dict[str, dict[str, None]] = {}
    for citation in citations:
        title, mark, article = citation.partition("》")
        articles.setdefault(title + mark, {})[article] = None
    titles = sorted(articles, key=lambda title: ("诉讼" in title, not title.startswith("《中华人民共和国")))
    return "，".join(title + "、".join(sorted(articles[title], key=_article_number)) for title in titles)


def _article_number(article: str) -> int:
    found = re.match("第(.+?)条", article)
    return (found and number(found[1])) or 0


def _long_date(day: date, language: str = "en") -> str:
    if language == "zh":
        year = "".join(NUMERALS[int(digit)] for digit in str(day.year))
        return f"{year}年{to_chinese(day.month)}月{to_chinese(day.day)}日"
    return f"{day:%B} {day.day}, {day.year}"
