"""Counsel's desk as plain text, for the terminal."""

from collections.abc import Callable

from court_engine.procedure.phrasing import Voice, capitalised
from projections.desk import Desk


def _issues(desk: Desk, voice: Voice) -> str:
    lines = []
    for issue in desk.issues:
        standing = voice.say("for_you" if issue.favours_me else "against_you")
        totals = f" ({issue.support:g} : {issue.opposition:g})" if issue.basis == "weighed" else ""
        lines.append(f"{'✓' if issue.favours_me else '✗'} {capitalised(issue.issue)}: {standing}{totals}")
        lines += [f"    #{point.turn + 1} {point.title} ({point.weight:g})" for point in issue.points]
        for argument in issue.unraised:
            needs = voice.say("needs", sources=voice.listed(argument.missing)) if argument.missing else ""
            lines.append(f"    ○ {argument.title}{needs}")
    return "\n".join(lines)


def _exhibits(desk: Desk, voice: Voice) -> str:
    return voice.paragraphs(
        f"{each.paper.label} {each.paper.title} [{each.paper.side}, {voice.say(f'status.{each.status}')}]\n"
        + each.paper.text
        for each in desk.exhibits
    )


def _witnesses(desk: Desk, voice: Voice) -> str:
    return voice.paragraphs(
        "\n".join(
            [f"{each.person.name}, {each.person.role}", *(f"{n:>3} {line}" for n, line in enumerate(each.statement, 1))]
        )
        for each in desk.witnesses
    )


def _file(desk: Desk, voice: Voice) -> str:
    pleadings = (f"{party.name}\n{party.pleading}" for party in desk.parties)
    law = (f"{authority.citation}\n{voice.say('summary')}{authority.summary}" for authority in desk.authorities)
    return voice.paragraphs([desk.summary, "\n".join(f"- {fact}" for fact in desk.agreed), *pleadings, *law])


PAGES: dict[str, Callable[[Desk, Voice], str]] = {
    "issues": _issues,
    "exhibits": _exhibits,
    "witnesses": _witnesses,
    "file": _file,
    "brief": lambda desk, _: desk.brief,
}
