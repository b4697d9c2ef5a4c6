"""Counsel's desk as plain text, for the terminal."""

from collections.abc import Callable, Iterable

from court_engine.procedure.phrasing import capitalised
from moot_base.messages import Language, listed, message
from projections.desk import Desk


def _paragraphs(texts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, texts))


def _issues(desk: Desk, language: Language) -> str:
    lines = []
    for issue in desk.issues:
        standing = message("terminal-for-you" if issue.favours_me else "terminal-against-you").into(language)
        totals = f" ({issue.support:g} : {issue.opposition:g})" if issue.basis == "weighed" else ""
        lines.append(f"{'✓' if issue.favours_me else '✗'} {capitalised(issue.issue)}: {standing}{totals}")
        lines += [f"    #{point.turn + 1} {point.title} ({point.weight:g})" for point in issue.points]
        for argument in issue.unraised:
            needs = (
                message("terminal-needs", sources=listed(argument.missing)).into(language) if argument.missing else ""
            )
            lines.append(f"    ○ {argument.title}{needs}")
    return "\n".join(lines)


def _exhibits(desk: Desk, language: Language) -> str:
    statuses = (message(f"terminal-status.{each.status}").into(language) for each in desk.exhibits)
    return _paragraphs(
        f"{each.paper.label} {each.paper.title} [{each.paper.side}, {status}]\n{each.paper.text}"
        for each, status in zip(desk.exhibits, statuses, strict=True)
    )


def _witnesses(desk: Desk, language: Language) -> str:
    return _paragraphs(
        "\n".join(
            [f"{each.person.name}, {each.person.role}", *(f"{n:>3} {line}" for n, line in enumerate(each.statement, 1))]
        )
        for each in desk.witnesses
    )


def _file(desk: Desk, language: Language) -> str:
    pleadings = (f"{party.name}\n{party.pleading}" for party in desk.parties)
    law = (
        f"{authority.citation}\n{message('terminal-summary').into(language)}{authority.summary}"
        for authority in desk.authorities
    )
    return _paragraphs([desk.summary, "\n".join(f"- {fact}" for fact in desk.agreed), *pleadings, *law])


PAGES: dict[str, Callable[[Desk, Language], str]] = {
    "issues": _issues,
    "exhibits": _exhibits,
    "witnesses": _witnesses,
    "file": _file,
    "brief": lambda desk, _: desk.brief,
}
