"""The U.S. Code and the federal rules as Markdown, one file for each section or rule."""

import re
import sqlite3
from collections.abc import Iterator
from dataclasses import replace

from moot_base.messages import message
from tools_gateway.library.jurisdiction import Importer, UnreadableError
from tools_gateway.library.sources import Source
from tools_gateway.us.dates import dates_in
from tools_gateway.us.importers.headings import code_edition, renumbered_on, rule_set_of, spread, status_of
from tools_gateway.us.places import DASHES, RULE_SETS, Place
from tools_gateway.us.records import Edition, Provision
from tools_gateway.us.store.writing import open_edition, put_listed, put_provisions


def _line(opening: str, rest: str) -> re.Pattern[str]:
    """`^` + opening + rest, written with the literal first: a search then skips ahead to it, many times faster."""
    return re.compile(rf"{opening}(?<![^\n]{opening}){rest}", re.M)


_TITLE_FOLDER = re.compile(r"(?:^|/)title-0*(\d{1,2})-[^/]+/")
_RELEASE = re.compile(r"(?<![\w-])(1[0-4]\d-\d{1,3}(?:not\d+)*)(?![\w-])")
_SECTION = _line("### ", r"\[?(§§? ?\d[^.\n]*)\.? ?(.*)$")
_RULE = _line("### ", r"\[?Rules? (\d+(?:\.\d+)?[A-Z]?)\.? (.*)$")
_HEADING = re.compile(r"\n#+ ")
_CHAPTER = re.compile(r"#+ \[?CHAPTER (\w+)[—-](.*)")
_CREDIT = _line(r"\(", r"(?=[A-Z][a-z.])[^\n]*(?:Stat\.|\d, \d{4})[^\n]*\)\.?$")
_FIRST_NOTE = _line("#### ", "(?:Editorial Notes|Statutory Notes|Historical and Rev|Notes of Adv|Committee Notes)")
_FOOTNOTE = re.compile(r"\[\d+(?: [^\n]*\]\(#[^)\n]*\)$|\]\(#[^)\n]*\))", re.M)
_RULE_FOLDER = re.compile(r"(?:^|/|rules-)(evidence|civil|criminal|appellate|bankruptcy)\b")


def _plain(markdown: str) -> str:
    text = _FOOTNOTE.sub("", markdown) if "](#" in markdown else markdown
    text = re.sub(r"\\(?=[^\w\s])", "", text.replace("*", ""))
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))


def _share(source: Source) -> str:
    """Editions share many files byte for byte, so a file is known by its release and its place in the title."""
    folder = _TITLE_FOLDER.search(source.name)
    assert folder
    release = _RELEASE.findall(source.name[: folder.start()])
    return f"{release[-1] if release else source.name[: folder.start()]}\0{source.name[folder.start() :].lstrip('/')}"


def _is_code(source: Source) -> bool:
    return (
        source.name.endswith(".md")
        and bool(_TITLE_FOLDER.search(source.name))
        and bool(re.match(r"\s*(?:.*\s+)?#", source.head))
    )


def _add_code(source: Source, db: sqlite3.Connection) -> int:
    copy, origin = _share(source).split("\0")
    folders = origin.split("/")[:-1]
    title, text = str(int(folders[0].split("-")[1])), _plain(source.text)
    release = copy if _RELEASE.fullmatch(copy) else None
    if source.filename == "appendix.md":
        return _add_appendix(db, text, title, release, copy)
    edition = code_edition(title, release)
    if is_title_page := len(folders) == 1 and source.filename == "introduction.md":
        edition = replace(edition, since=renumbered_on("\n".join(text.split("\n")[:3])))
    row = open_edition(db, "usc", title, edition, f"markdown {copy}")
    context = " / ".join(re.sub(r"^\w+-\w+-", "", folder).replace("-", " ") for folder in folders)
    provisions = list(_sections(text, _SECTION, Provision(Place("usc", title, ""), "", context=context)))
    if source.filename == "introduction.md" and not _SECTION.match(text):
        put_listed(db, row, _listed(text, is_title_page), is_title_page)
        if chapter := _CHAPTER.match(text):
            provisions.append(Provision(Place("usc", title, chapter[1], unit="chapter"), chapter[2].rstrip("]")))
    return put_provisions(db, row, origin, provisions)


def _listed(text: str, is_title_page: bool) -> list[str]:
    """A title's table gives the first section of each chapter; a chapter's gives all of its sections."""
    table = re.split(r"\n#### (?:Editorial|Statutory|Historical)", text, maxsplit=1)[0].translate(DASHES)
    entry = r"\w+\. .* (\d+[a-z]*(?:-\d+)?)$" if is_title_page else r"(\d+[A-Za-z]*(?:-\d+[a-z]*)?)\. .*[^\d\n]$"
    gone = re.compile("Repealed|Omitted|Transferred|Reserved|Renumbered|Vacant")
    return [match[1] for match in re.finditer(f"^{entry}", table, re.M) if not gone.search(match[0])]


def _add_appendix(db: sqlite3.Connection, text: str, title: str, release: str | None, copy: str) -> int:
    count = 0
    acts: list[Provision] = []
    for part in re.split(r"^# ", text, flags=re.M):
        heading = part.partition("\n")[0]
        if name := rule_set_of(heading):
            amended = max(dates_in(part[:200]), default=None)
            label = message("edition.amended" if amended else "edition.undated", name=RULE_SETS[name], day=amended)
            body = re.split(r"^### SUPPLEMENTAL RULES", part, flags=re.M)[0]
            if rules := list(_sections(body, _RULE, Provision(Place("rule", name, ""), "", context=heading))):
                whole = _has_what_it_lists(body, rules)
                count += put_provisions(db, open_edition(db, "rule", name, Edition(label, amended, whole)), "", rules)
        else:
            acts += _sections(part, _SECTION, Provision(Place("usc", f"{title}a", ""), "", context=heading))
    row = open_edition(db, "usc", f"{title}a", code_edition(f"{title}a", release), f"markdown {copy}")
    return count + put_provisions(db, row, "", acts)


def _has_what_it_lists(body: str, rules: list[Provision]) -> bool:
    first = _RULE.search(body)
    listed = set(re.findall(r"^(\d+(?:\.\d+)?)\. [A-Z]", body[: first.start() if first else 0], re.M))
    return bool(listed) and listed <= {rule.place.section for rule in rules}


def _sections(text: str, opening: re.Pattern[str], blank: Provision) -> Iterator[Provision]:
    headings = list(opening.finditer(text))
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        body = text[heading.end() + 1 : following.start() if following else None]
        name = heading[2].strip()
        name = name[:-1] if name.endswith("]") and "[" not in name else name
        status = status_of(name)
        note = _FIRST_NOTE.search(body)
        credit = _CREDIT.search(body, 0, note.start() if note else len(body))
        end = 0 if status else credit.start() if credit else note.start() if note else len(body)
        law = _HEADING.sub("\n", f"\n{body[:end]}").strip()
        notes = _HEADING.sub("\n# ", "\n" + body[credit.end() if credit and not status else end :]).strip()
        credited = credit[0] if credit and not status else ""
        yield from spread(
            heading[1], replace(blank, heading=name, text=law, credit=credited, notes=notes, status=status)
        )


def _is_rule(source: Source) -> bool:
    return bool(re.match(r"\s*---\nrule: ", source.head))


def _add_rule(source: Source, db: sqlite3.Connection) -> int:
    _, front, body = source.text.split("---", 2)
    fields = dict(re.findall(r'^(\w+): "?(.*?)"?$', front, re.M))
    folders = _RULE_FOLDER.findall(source.name) or _RULE_FOLDER.findall(fields.get("source_pdf_url", ""))
    if not folders:
        raise UnreadableError("rule-set-unknown")
    name = rule_set_of(f"rules of {folders[-1]}")
    assert name
    amended = next(iter(dates_in(fields.get("last_amended", ""))), None)
    edition = Edition(
        message("edition.from-pdf", name=RULE_SETS[name], day=amended or message("unknown-date")), amended
    )
    heading = fields.get("title", "")
    text = re.sub(r"^(?:#+|-) ", "", _plain(body), flags=re.M)
    rule = Provision(Place("rule", name, fields["rule"]), heading, text, status=status_of(heading))
    return put_provisions(db, open_edition(db, "rule", name, edition), fields["rule"], [rule])


CODE_IMPORTER = Importer("U.S. Code (Markdown)", _is_code, _add_code, identity=_share)
RULE_IMPORTER = Importer("Federal rules (Markdown)", _is_rule, _add_rule)
