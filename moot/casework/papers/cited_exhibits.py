"""Names the document that a sentence cites as an exhibit."""

import re

from moot.casework.papers.prose import trimmed

_NOUN = r"(?P<title>(?:[\w#$'’&.,-]+ ){0,11}?[\w#'’.-]+?)"
HERE = (
    r"(?:(?:attached|annexed|appended|marked|filed)(?: hereto| herewith| to this \w+)?"
    r"(?: and incorporated(?: \w+){0,3})? as|to this (?:affidavit|declaration|statement))"
)
_CITING = [
    re.compile(r"\0(?: \((?P<title>[^()]{4,90})\))"),
    re.compile(r"\((?:the |hereinafter )?[\"“](?P<title>[^\"”,]{3,40}),?[\"”][^\0]{0,60}\0"),
    re.compile(
        r"(?i)\0 (?:hereto |to this \w+ )?(?:is|are) (?:an? )?"
        rf"(?:true(?:,| and) [\w ]{{4,24}}? )?(?:cop(?:y|ies) of )?{_NOUN}"
        r"(?:[,;]|\.?$| (?:that|which|dated|showing)\b)"
    ),
    re.compile(r"\0, (?:an?|the) (?P<title>[^,.;()]{4,70})"),
    re.compile(r"\0, (?P<title>[^.;()]{4,90}?), (?:was|is) (?:marked|received|admitted)"),
    re.compile(r"(?i)\b(?:an?|the|my|our) (?P<title>(?:[\w-]+ ){0,4}[\w-]+), (?:a (?:true )?copy of )?which is \0"),
    re.compile(rf"(?i)cop(?:y|ies) of (?!which){_NOUN},? (?:dated [^;]{{6,20}} )?(?:is|are) {HERE} \0"),
    re.compile(rf"(?i)^{_NOUN}(?<!which),? (?:is|are) (?:{HERE} )?\0"),
    re.compile(
        r"(?:.*\b(?:an?|the|sent|issued|signed|its|his|her) )(?!(?:true )?copy of which)"
        r"(?P<title>(?:[\w#'’.-]+ ){0,6}?[\w#'’.-]+?)"
        r"(?: (?:for|on|of|to|dated|in|with) [^\0]{0,60}?)?[.,]? \(?(?:[Ss]ee |(?:a (?:true )?copy of )?which is "
        r"|is )?(?:" + HERE + r" )?\0"
    ),
]
_PLAIN = (
    r"(?i:an?|the|that|this|these|those|said|his|her|its|my|our|their|of|for|to|in|on|by|with|and|or|as|at|from|under"
    r"|is|are|was|were|has|had|have|not|which|into|sent|signed|gave|issued|executed|received|made|wrote|\w+['’]s?)"
)
_DOCUMENT = re.compile(
    rf"(?<![\w'’-])(?:(?!{_PLAIN} )[\w-]+ ){{0,3}}"
    r"(?i:agreement|contract|lease|note|guarant(?:y|ee)|deed|mortgage|policy"
    r"|invoice|receipt|bill|estimate|quot(?:e|ation)|order|check|ledger|statement|notice|letter|e-?mail|message|memo"
    r"(?:randum)?|report|record|log|photo(?:graph)?|video|recording|certificate|application|form|handbook|manual"
    r"|warranty|release|amendment|addendum|proposal|plan|survey|appraisal|article|post|charge|review|demand)s?\b"
    r"(?: (?:No\. ?|#)[\w-]+| (?:of|to|for) (?:[A-Z][a-z]+\b(?!\.? \d) ?){1,3})?"
)
_COPY = re.compile(r"(?i)(?:(?:true|correct|accurate|complete|certified|redacted|and),? )*cop(?:y|ies)|it|they")


def title_cited(sentence: str, label: str, before: str) -> str:
    """In the fullest words of the sentence or the one before it. Empty if neither names a document."""
    blanked = sentence.replace(label, "\0", 1)
    blanked = f"{before} {blanked}" if len(blanked) < 14 else blanked
    title = next((named["title"] for pattern in _CITING if (named := pattern.search(blanked[-400:]))), "")
    title = re.sub(r"(?i)^(?:the|an?|that|this|said|his|her|its|my|our|their) ", "", trimmed(title))
    near = [found[0].strip() for found in _DOCUMENT.finditer(blanked.partition("\0")[0])][::-1]
    near += [found[0].strip() for found in _DOCUMENT.finditer(before)]
    if title and near and (whole := re.search(rf"{re.escape(near[0])} (?:of|from) the {re.escape(title)}", sentence)):
        title = whole[0]
    elif title and not _COPY.fullmatch(title):
        title = next((x for x in near if title.lower() in x.lower() != title.lower() and x[0].isupper()), title)
    else:
        title = next(iter(near), "")
    return title[:1].upper() + title[1:]


def title_beside(sentence: str, label: re.Match[str]) -> str:
    """The document that a Chinese pleading names in or before the brackets that cite it: 收据（见证据1）."""
    before, after = sentence[: label.start()], sentence[label.end() :]
    if not (opened := re.search("（(?:详?见|参见)?$", before)):
        return ""
    inside = re.match("[：，、 ]([^）；，]{2,30})）", after)
    named = re.search("(?:《([^》]+)》|(?:的|有|见)([^，。、的有见]{2,14}))$", before[: opened.start()])
    return inside[1] if inside else (named[1] or named[2]) if named else ""
