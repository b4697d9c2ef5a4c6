"""Sentences, lists and labelled sections within a paper."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from moot.casework.papers.paragraphs import Paragraph, is_chinese, run_together
from moot_base.text.numerals import UNITS, number
from moot_base.text.sentences import prose_sentences, squeezed
from moot_base.text.tokens import tokens

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
ORDINALS += " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
ORDINAL = rf"(?:{ORDINALS.replace(' ', '|')}|\d{{1,2}}(?:st|nd|rd|th))"
CARDINAL = rf"(?:\d{{1,3}}|[IVX]{{1,6}}|{'|'.join(sorted(UNITS, key=len, reverse=True))})\b"
CLOSING = re.compile(
    r"(?i)此\s*致|(?:具状|起诉|答辩|上诉|反诉|提交|申请|证明)人(?:[(（][^)）]*[)）])?[:：].{0,40}$|特此\w{2}"
    r"|respectfully submitted"
    r"|dated?:|dated this|/s/|s/ |by: |certificate of service|a true bill|verification$|so stipulated|it is so "
)
_WITHIN = re.compile(
    r"(?:^|(?<=[\s:：;；。，,]))(?:[(（](\d{1,2}|[a-h]|[一二三四五六七八九十])[)）]"
    r"|(\d{1,2}|[一二三四五六七八九十])(?:[、．)）]|(?<!\d)是|\.(?!\d{1,3}(?!\d))))\s*"
)
_NUMBERED_BY = re.compile(
    r"\b(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?|No\.|Ex\.|Exhibit|Count|Unit|[Pp]aragraph) $"
)
_SMALL = re.compile(r"(?<=\s)(?:Of|And|The|For|To|In|On|An?|Or|By|With|At)(?=\s)|(?<=\w['’])S\b")
_CAPITALS = re.compile(
    r"(?i)\b(?:LLC|LLP|PLLC|LP|USA?|II|III|IV|VII|DUI|DWI|ADA|FLSA|FMLA|ADEA|RICO|DDS|UCC|(?:\w\.){2,})(?!\w)"
)


def sentences_in(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    for each in paragraphs:
        yield from () if each.is_heading else map(each.saying, prose_sentences(each.text))


def counted(word: str) -> int | None:
    """ "3", "III", "three", "third" or "三"."""
    word = word.lower()
    if re.fullmatch("[ivx]+", word):
        values = [{"i": 1, "v": 5, "x": 10}[letter] for letter in word]
        return sum(-value if value < after else value for value, after in pairwise([*values, 0]))
    ordinals = ORDINALS.split()
    return ordinals.index(word) + 1 if word in ordinals else number(re.sub(r"(?<=\d)[a-z]{2}$", "", word))


def enumerated(text: str) -> tuple[str, list[str]]:
    """What leads into a list that is written within a paragraph, and its entries: "如下：1.借条；2.收据"."""
    if "①" in text and "②" in text:
        lead, *circled = re.split("[①-⑳]", text)
        if not _WITHIN.search(text):
            return lead.strip(), [each.strip() for each in circled]
    marks: list[re.Match[str]] = []
    first = 1
    for found in _WITHIN.finditer(text):
        written = found[1] or found[2]
        value = ord(written) - 96 if written.islower() else number(written)
        alike = not marks or (bool(found[1]), written.isdigit()) == (
            bool(marks[0][1]),
            marks[0][0].strip("(（")[0].isdigit(),
        )
        ends_sentence = found.end() == len(text) or _NUMBERED_BY.search(text[: found.start()][-12:])
        if value == first + len(marks) and alike and not (found[2] and ends_sentence):
            marks.append(found)
    if len(marks) < 2:
        return text, []
    ends = [*(each.start() for each in marks[1:]), len(text)]
    return text[: marks[0].start()].strip(), [text[m.end() : end].strip() for m, end in zip(marks, ends, strict=True)]


def entries(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """The entries of a list, each with what stands under it. With no marks, each paragraph is one."""
    spread: list[Paragraph] = []
    for each in paragraphs:
        lead, within = enumerated(each.whole)
        if within and not (each.mark and lead):
            spread += [Paragraph(text, each.source, f"{at}.") for at, text in enumerate(within, each.number or 1)]
        else:
            spread.append(each)
    marked = [each for each in spread if each.mark]
    if not marked:
        return [each for each in spread if not each.text.endswith((":", "："))]
    top = next(
        (each.style for each in marked if not each.is_heading or each.text.endswith((":", "："))), marked[0].style
    )
    found: list[Paragraph] = []
    for each in spread:
        if each.mark and each.style == top:
            found.append(each)
        elif found and (each.mark or not each.is_heading) and not (each.is_heading and each.style == marked[0].style):
            found[-1] = replace(found[-1], text=run_together([found[-1].text, each.whole]))
    return found


def section(
    paragraphs: Sequence[Paragraph], opens: re.Pattern[str], ends: Callable[[Paragraph], object]
) -> list[Paragraph]:
    """What stands under the first label that matches, with the rest of the label's own line."""
    for at, each in enumerate(paragraphs):
        label, rest = each.labelled
        if label and opens.fullmatch(label):
            found = [each.saying(rest)] if rest else []
            for following in paragraphs[at + 1 :]:
                if ends(following) or CLOSING.match(following.text):
                    break
                found.append(following)
            if found:
                return found
    return []


def as_text(paragraphs: Sequence[Paragraph]) -> str:
    return "\n".join(each.whole for each in paragraphs)


def trimmed(text: str) -> str:
    """Without the punctuation and the "and" that tie it to a list."""
    text = re.sub(r"(?i)[;,]\s*(?:and|or)$", "", text.strip()).strip(" ;,:；，。：、-–—|")
    text = text if re.search(r"\b(?:Inc|Co|Corp|Ltd|Jr|Sr|[A-Z]|[ap]\.m)\.$", text) else text.rstrip(".")
    return text[1:-1] if re.fullmatch(r"\([^()]*\)|（[^（）]*）|\"[^\"]*\"|“[^“”]*”", text) else text


def uncapitalised(text: str) -> str:
    """What is typed in capitals, as it would be written in a sentence."""
    if not text.isupper() or is_chinese(text):
        return text
    titled = _SMALL.sub(lambda found: found[0].lower(), text.title())
    titled = re.sub(r"\bMc([a-z])", lambda found: f"Mc{found[1].upper()}", titled)
    return _CAPITALS.sub(lambda found: found[0].upper(), titled)


def overlap(words: str, text: str) -> float:
    """The share of the first text's terms that the second has."""
    wanted = set(tokens(words))
    return len(wanted & set(tokens(text))) / len(wanted) if wanted else 0


def alike(one: str, other: str) -> bool:
    """Whether two titles name one thing."""
    short, long = sorted((squeezed(one), squeezed(other)), key=len)
    return len(short) > 1 and (short in long or max(overlap(one, other), overlap(other, one)) > 0.7)


def shortened(text: str, most: int = 160) -> str:
    most = most // 2 if is_chinese(text) else most
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
