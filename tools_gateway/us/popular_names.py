"""The names by which acts are known, and where each begins in the Code."""

import re
from collections.abc import Iterable, Iterator

from tools_gateway.us.places import Place
from tools_gateway.us.records import PopularName, Provision

# Nicknames that no short-title note gives, and the acts most asked for, so that these work with an empty library.
_EVERYDAY = """
Administrative Procedure Act|APA = 5 551; Freedom of Information Act|FOIA = 5 552; Privacy Act of 1974 = 5 552a
Federal Arbitration Act|FAA = 9 1; Bankruptcy Code = 11 101; Chapter 7 = 11 701; Chapter 11 = 11 1101
Chapter 13 = 11 1301; Sherman Act|Sherman Antitrust Act = 15 1; Clayton Act = 15 12
Federal Trade Commission Act|FTC Act = 15 41; Securities Act of 1933 = 15 77a
Securities Exchange Act of 1934|Exchange Act = 15 78a; Foreign Corrupt Practices Act|FCPA = 15 78dd-1
Lanham Act|Trademark Act of 1946 = 15 1051; Truth in Lending Act|TILA = 15 1601
Fair Credit Reporting Act|FCRA = 15 1681; Fair Debt Collection Practices Act|FDCPA = 15 1692
Children's Online Privacy Protection Act|COPPA = 15 6501; Sarbanes-Oxley Act|SOX = 15 7201
Endangered Species Act = 16 1531; Copyright Act of 1976 = 17 101; Visual Artists Rights Act|VARA = 17 106A
Digital Millennium Copyright Act|DMCA = 17 512 1201; Computer Fraud and Abuse Act|CFAA = 18 1030
Armed Career Criminal Act|ACCA = 18 924; Defend Trade Secrets Act|DTSA = 18 1836; Hobbs Act = 18 1951
Racketeer Influenced and Corrupt Organizations Act|RICO = 18 1961; Wiretap Act = 18 2510
Stored Communications Act = 18 2701; Speedy Trial Act = 18 3161; Title IX = 20 1681
Federal Food, Drug, and Cosmetic Act|FDCA = 21 301; Controlled Substances Act = 21 801; Internal Revenue Code = 26 1
Class Action Fairness Act|CAFA = 28 1332 1711; Alien Tort Statute = 28 1350; Tucker Act = 28 1491
Foreign Sovereign Immunities Act|FSIA = 28 1602; All Writs Act = 28 1651; Declaratory Judgment Act = 28 2201
Anti-Injunction Act = 28 2283; Federal Tort Claims Act|FTCA = 28 2671; National Labor Relations Act|NLRA = 29 151
Fair Labor Standards Act|FLSA = 29 201; Age Discrimination in Employment Act|ADEA = 29 621
Occupational Safety and Health Act|OSH Act = 29 651; Section 504 = 29 794
Employee Retirement Income Security Act|ERISA = 29 1001; Family and Medical Leave Act|FMLA = 29 2601
False Claims Act = 31 3729; Bank Secrecy Act = 31 5311; Clean Water Act = 33 1251; Patent Act = 35 1
Social Security Act = 42 301; Health Insurance Portability and Accountability Act|HIPAA = 42 1320d
Section 1981 = 42 1981; Section 1983|Ku Klux Klan Act = 42 1983; Title VI = 42 2000d
Title VII|Title VII of the Civil Rights Act of 1964 = 42 2000e; Religious Freedom Restoration Act|RFRA = 42 2000bb
Fair Housing Act = 42 3601; National Environmental Policy Act|NEPA = 42 4321
Resource Conservation and Recovery Act|RCRA = 42 6901; Clean Air Act = 42 7401; CERCLA|Superfund = 42 9601
Americans with Disabilities Act|ADA = 42 12101; Affordable Care Act|ACA = 42 18001
Telephone Consumer Protection Act|TCPA = 47 227; Section 230|Communications Decency Act = 47 230
Voting Rights Act = 52 10301
"""
_SHORT_TITLE = re.compile(
    r"(?:may be cited as|(?:popularly|commonly) known as) the ['\"‘“]?([A-Z0-9][^\n]{3,160}?)"
    r"(?:['\"’”](?![a-z ])|['\"’”] (?=or|and)|\.['\"’”]|(?<=Act)[.,](?! \d))"
)
_SMALL_WORDS = frozenset({"of", "and", "the", "for", "in", "to", "with", "on"})


def everyday_names() -> list[PopularName]:
    entries = [entry.split(" = ") for entry in re.split(r"; |\n", _EVERYDAY.strip())]
    return [
        PopularName(name, Place("usc", where.split()[0], section))
        for names, where in entries
        for name in names.split("|")
        for section in where.split()[1:]
    ]


def names_in(provision: Provision) -> Iterator[PopularName]:
    """The short titles that a section and its Short Title notes declare."""
    if provision.place.unit != "section":
        return
    for note in ("Short Title\n" + provision.text, *f"\n{provision.notes}".split("\n# ")):
        heading = note.partition("\n")[0]
        if heading.lower().startswith("short title") and ("cited as" in note or "known as" in note):
            for match in _SHORT_TITLE.finditer(note):
                yield PopularName(match[1].rstrip("."), provision.place, amending="mendment" in heading)


def _plain(name: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+", re.sub(r"^the |['’.]", "", name.lower().strip())))


def _without_year(plain: str) -> str:
    return re.sub(r"(?: of)? (?:1[789]|20)\d\d$", "", plain) if " act " in plain else plain


def exactly_named(query: str, names: Iterable[PopularName]) -> list[PopularName]:
    """Acts called this, with or without their year, or whose initials these are."""
    wanted = _plain(query)
    known = [(_plain(name.name), name) for name in names]
    found = [name for plain, name in known if wanted in (plain, _without_year(plain))]
    if not found and query.isupper() and len(wanted) > 2:
        for plain, name in known:
            if wanted == "".join(word[0] for word in _without_year(plain).split() if word not in _SMALL_WORDS):
                found.append(name)
    return _distinct(found)


def partly_named(query: str, names: Iterable[PopularName]) -> list[PopularName]:
    words = _plain(query).split()
    found = [name for name in names if all(word in _plain(name.name) for word in words)]
    return _distinct(sorted(found, key=lambda name: (name.amending, name.name)))


def _distinct(names: list[PopularName]) -> list[PopularName]:
    return list({(_without_year(_plain(name.name)), name.place): name for name in reversed(names)}.values())[::-1]
