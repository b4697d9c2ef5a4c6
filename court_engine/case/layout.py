"""Reads how a paper is laid out on the page: which lines run on, which stand alone, and which say nothing."""

import re
from collections.abc import Iterator

RULE = re.compile(r"[\s|:]*(?:[-=*~—─]{3,}[\s|:]*)+")
BLANK_TO_SIGN = re.compile(r"_{5,}")
JURAT = re.compile(
    r"(?i)further,? (?:the )?affiant|(?:sworn to|subscribed) and (?:sworn|subscribed)|/s/"
    r"|.*\bbeing (?:first )?duly sworn[^.]*:$|[^(]*\)\s*ss\.?:?$|[^(]*\s\)$|此致$|特此\w{2}。?$"
)
HEADING = re.compile(r"#{1,6}\s+")
MARKER = re.compile(
    r"(?:[-*•·>]\s+|\d{1,3}[.)]\s+|\d{1,3}[.、．](?=[\u3400-\u9fff])|\d{1,3}、|[(（](?:\d{1,2}|[a-z]|[一二三四五六七八九十]+)[)）]"
    r"|[一二三四五六七八九十]+、)\s*"
)
ENTRY = re.compile(
    r"\||\[?\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp]\.?[Mm]\.?)?(?:\]|\s*[-–—:]\s)|[\d/-]{8,10}\s|第\w{1,4}条\s"
    r"|[A-Z][\w.#/'’]*(?: [\w.#/'’(),]+){0,3}:\s|[\u3400-\u9fff（）]{1,8}[:：]"
)
"""How a line of a table, a log, a form or a chat begins."""
CHINESE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
ENDED = re.compile(r"(?:[.?!:;。？！：；]|\*\*)[\"”’)）]*$")
FULL_LINE = 56
"""The width, in columns, from which a line may have been broken by the margin."""


def lines(paragraph: str) -> list[str]:
    """The lines as their writer meant them: unwrapped, and without list marks, rules, headings and signatures.

    A heading is kept, before a colon, where the line under it is too short to be understood alone.
    """
    found = []
    for block in re.split(r"\n\s*\n", paragraph):
        heading = ""
        written = list(_unwrapped(_unsigned(block)))
        for line, following in zip(written, [*written[1:], ""], strict=False):
            if RULE.fullmatch(line) or JURAT.match(line):
                continue
            text = _unmarked(line)
            titled = HEADING.match(line) or (RULE.fullmatch(following) and "|" not in line and not ENDED.search(line))
            titled = titled or (line.isupper() and line[-1].isalpha() and not paragraph.isupper() and ":" not in line)
            if titled and not any(map(str.isdigit, text)):
                heading = text
            elif any(map(str.isalnum, text)):
                needed = heading and _width(text) < FULL_LINE / 2 and not ENTRY.match(text)
                found.append(f"{heading}: {text}" if needed else text)
                heading = ""
    return found


def _unsigned(block: str) -> Iterator[str]:
    """The lines, but for each blank left for a signature and the name and title under it."""
    signing = False
    for line in block.splitlines():
        if BLANK_TO_SIGN.search(line) and len(BLANK_TO_SIGN.sub(" ", line).split()) <= 4:
            signing = True
        elif line.strip() and not (signing and len(line.split()) <= 8 and not ENDED.search(line.rstrip(". "))):
            yield line.strip()


def _unwrapped(written: Iterator[str]) -> Iterator[str]:
    whole = last = ""
    for line in written:
        if last and _runs_on(last, line):
            whole += line if CHINESE.match(line) or CHINESE.match(last[-1]) else f" {line}"
        else:
            yield from filter(None, [whole])
            whole = line
        last = line
    yield from filter(None, [whole])


def _runs_on(last: str, line: str) -> bool:
    if any(RULE.fullmatch(each) or HEADING.match(each) for each in (last, line)) or MARKER.match(line):
        return False
    if line[0].islower() and not re.match(r"\w+:", line):
        return True
    if ENTRY.match(line) or last.isupper():
        return False
    # After a full stop it may be an abbreviation that the margin broke, so the cutting of sentences decides.
    return last.endswith((",", "，", "、")) or (
        _width(last) >= FULL_LINE and (last[-1] == "." or not ENDED.search(last))
    )


def _unmarked(line: str) -> str:
    marked = HEADING.match(line) or MARKER.match(line)
    return " ".join(line[marked.end() if marked else 0 :].replace("**", "").strip("| ").split())


def _width(line: str) -> int:
    return len(line) + len(CHINESE.findall(line))
