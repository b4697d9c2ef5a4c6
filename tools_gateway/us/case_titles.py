"""A caption that an index prints in capitals, as a lawyer writes it. It is for showing, and never for matching."""

import re
from functools import lru_cache
from pathlib import Path

from reporters_db import STATE_ABBREVIATIONS

from tools_gateway.us.words import word_set

_KNOWN_BY_INITIALS = {
    "american civil liberties union": "ACLU",
    "central intelligence agency": "CIA",
    "environmental protection agency": "EPA",
    "equal employment opportunity commission": "EEOC",
    "federal aviation administration": "FAA",
    "federal bureau of investigation": "FBI",
    "federal communications commission": "FCC",
    "federal deposit insurance corp.": "FDIC",
    "federal election commission": "FEC",
    "federal energy regulatory commission": "FERC",
    "federal power commission": "FPC",
    "federal trade commission": "FTC",
    "food and drug administration": "FDA",
    "immigration and naturalization service": "INS",
    "internal revenue service": "IRS",
    "interstate commerce commission": "ICC",
    "national aeronautics and space administration": "NASA",
    "national association for the advancement of colored people": "NAACP",
    "national collegiate athletic ass'n": "NCAA",
    "national labor relations board": "NLRB",
    "securities and exchange commission": "SEC",
    "tennessee valley authority": "TVA",
}
# Initials with a vowel in them. Those without one need no list.
_INITIALS = {*_KNOWN_BY_INITIALS.values()} - {"INS", "SEC"} | set(
    "ABC ABF ACF AFL AG AMG ANR ANZ ASARCO BVI CIC CIGNA CIO DOJ EME EMW FTI GTE HMO IBEW IBM IBP II III ILA IMS ITT "  # noqa: SIM905
    "IV LPA MBNA MCI NA NRA PGA RCA SAS SCA SEB SEIU TWA TXO UAW UMW US USA USAA USF USI USV VIP YMCA".split()
)
_NO_VOWEL = word_set("bd blvd cty dr ft jr ltd mfg mfrs mgmt mktg mr mrs mt ng rd sch sr st twp")
_SMALL = word_set("a and at by de del du ex for in la of on or parte re rel the to van von")
_SPELLED = {
    each.lower(): each
    for each in ("DeJoy", "DeShaney", "DeVries", "DirecTV", "eBay", "GmbH", "LaRue", "MacDonald", "MacLean")
}
_SHORTENED = {
    "association": "Ass'n",
    "assn.": "Ass'n",
    "brothers": "Bros.",
    "company": "Co.",
    "corporation": "Corp.",
    "incorporated": "Inc.",
    "limited": "Ltd.",
}
_FORM = r"(?:INC|INCORPORATED|LTD|LIMITED|L\.? ?L\.? ?[CP]|L\.? ?P|[NS]\. ?A|P\.? ?L?\.?C|CO|CORP)\b\.?"
_AND_OTHERS = re.compile(
    r",? (?:ET\.? (?:ALS?|UX|VIR)\b|ETC\b|[AFN]/?K/?A\b|D/?B/?A\b|DOING BUSINESS|TRADING AS|ON BEHALF OF|[JS]R\b).*"
    r"|, (?:AS|BY|AN?|ON|THROUGH|IN|FOR|INDIVIDUALLY|I+|IV|AFL)\b(?!\.).*"
    r"|,? (?:PETITIONER|APPELLANT|APPLICANT|PLAINTIFF|RESPONDENT)S?\b\W*$",
    re.I,
)
_OFFICE = re.compile(
    r", [^,]*\b(?:SECRETARY|WARDEN|GOVERNOR|DIRECTOR|COMMISSIONER|ATTORNEY|ADMINISTRAT(?:OR|RIX)|EXECUT(?:OR|RIX)"
    r"|SUPERINTENDENT|SHERIFF|JUDGE|JUSTICE|TRUSTEE|CHAIR\w*|PRESIDENT|MAYOR|COLLECTOR|COMPTROLLER|TREASURER|CHIEF"
    r"|RECEIVER|GUARDIAN|REPRESENTATIVE|POSTMASTER|AUDITOR|CLERK|OFFICER|SPEAKER|MEMBER|MARSHAL|ASSESSOR|REGISTRAR"
    r"|ATT'Y|SENATOR|COMMANDING|COMMANDANT|SUCCESSOR|PETITIONER)S?\b.*",
    re.I,
)
_A_BODY = re.compile(
    rf"&|\b(?:{_FORM}|(?:AND|OF|COMPANY|CORPORATION|COUNTY|CITY|BANK|COLLEGE|UNIVERSITY|LIST|FUND|TRUST|HOSPITAL|LINES"
    r"|GROUP|STORES|FARMS|FOUNDATION|USA|STATES|HOMES|MOTORS|INSTITUTE|SOCIETY|CHURCH|SCHOOL|FOODS|TRIBE)\b)",
    re.I,
)
_VERSUS = re.compile(r",? +(?:v|vs|VS)\.? +| V\. (?=[A-Z]{2})(?!.* v\.? )")
_A_PERSON = re.compile(
    r"[^,]*(?:,? ET\.? (?:UX|VIR)|, (?:[JS]R|INDIVIDUALLY|(?:ACTING )?(?:WARDEN|DIRECTOR|SECRETARY|GOVERNOR|SHERIFF"
    r"|SUPERINTENDENT|COMMISSIONER|ATTORNEY GENERAL)))\b",
    re.I,
)
_PARTICLES = word_set("de del della di du la le st. van vanden von der")
_GIVEN_NAMES = word_set(Path(__file__).with_name("given_names.txt").read_text(encoding="utf-8"))


@lru_cache(maxsize=4096)
def as_written(caption: str) -> str:
    """The first party on each side, without titles or given names. A caption that is not in capitals is kept."""
    # The index has some apostrophes in another encoding than the rest of its text.
    sides = _VERSUS.split(re.sub(r"(?<=[A-Z])í(?=[A-Z]\b)", "'", caption), maxsplit=1)
    letters = re.sub(r"\bet (?:al|ux|vir)\b|\bex (?:rel|parte)\b|\bin re\b|[^a-z]", "", "".join(sides), flags=re.I)
    if sum(map(str.islower, letters)) * 3 > len(letters) or len(letters) < 4:
        known = _KNOWN_BY_INITIALS.values()
        mended = [side.upper() if side.upper() in known else side for side in sides]
        return caption if mended == sides else " v. ".join(mended)
    return " v. ".join(map(_side, sides))


def _side(side: str) -> str:
    if opening := re.match(r"(?:IN RE|IN THE MATTER OF|(EX PARTE)):? ", side, re.I):
        return f"{'Ex parte' if opening[1] else 'In re'} {_party(side[opening.end() :])}"
    return " ex rel. ".join(map(_party, re.split(r",? EX\.? REL\.? ", side, maxsplit=1, flags=re.I)))


def _party(party: str) -> str:

    person = bool(_A_PERSON.match(party))
    party = _OFFICE.sub("", _AND_OTHERS.sub("", party)).strip(" ,;") or party
    if company := re.match(rf"[^;]*?\b{_FORM}(?:,? {_FORM})*(?=[,;])", party, re.I):
        party = company[0]
    place, _, state = party.rpartition(", ")
    if place and state.title().rstrip(".") in STATE_ABBREVIATIONS.values():
        party = place
    party = _surname(party.partition(", ")[0], person) or re.sub(r"^(?:THE |(?:STATE|COMMONWEALTH) OF )", "", party)
    words = [_word(word, at) for at, word in enumerate(party.split())]
    if words and re.fullmatch(r"\w{7,}\.", words[-1]):
        words[-1] = words[-1][:-1]
    written = " ".join(words).replace("United States of America", "United States")
    written = re.sub(r"\b(Inc|Corp|Co|Ltd)$", r"\1.", re.sub(r"(?<=\b[A-Z]\.) (?=[A-Z]\.)", "", written))
    written = re.sub(r"-(?:To|Of|The|And)-", lambda small: small[0].lower(), written)
    return _KNOWN_BY_INITIALS.get(written.lower().replace("&", "and"), written)


def _surname(party: str, person: bool) -> str | None:
    """Only of one who is plainly a person, by a title or by given names and initials: a firm must not lose its name."""
    *given, surname = party.split() or [""]
    while given and given[-1].lower() in _PARTICLES:
        surname = f"{given.pop()} {surname}"
    initials = [bool(re.fullmatch(r"(?:[A-Z]\.)+", word)) for word in given]
    known = [word.lower() in _GIVEN_NAMES for word in given]
    named = any(known) and all(map(max, known, initials))
    # Two words with a title may be a double surname, unless the first is a given name.
    titled = person and (len(given) > 1 or any(initials))
    return (
        surname
        if (named or titled or initials == [False, True]) and len(surname) > 2 and not _A_BODY.search(party)
        else None
    )


def _word(word: str, position: int) -> str:
    bare = word.lower().rstrip(",")
    if position and bare in _SHORTENED:
        return _SHORTENED[bare] + word[len(bare) :]
    if position and bare in _SMALL - {"a"}:
        return word.lower()
    if re.fullmatch(r"[A-Z]{1,2}&[A-Z]{1,2},?", word):
        return word
    return re.sub(r"[^\W\d_]+(?:'[^\W\d_]+)?", lambda part: _part(part[0]), word)


def _part(part: str) -> str:
    lower = part.lower()
    if lower in _SPELLED or part.upper() in _INITIALS:
        return _SPELLED.get(lower, part.upper())
    if not re.search("[aeiouy']", lower) and lower.isascii() and lower not in _NO_VOWEL:
        return part.upper()
    if prefix := re.match(r"(?:[A-Z][a-z]{1,2}|M[Cc]|[ODLM]')(?=[A-Z]{2})", part):
        return prefix[0].capitalize() + part[prefix.end() :].capitalize()
    return part.capitalize()
