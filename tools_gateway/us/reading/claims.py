"""What a text says of an authority in the parentheticals after it: its edition, and its subject."""

import re

from tools_gateway.us.places import Place
from tools_gateway.us.reading.references import Claim, Reference, Tie

_PARENTHETICAL = re.compile(r",? ?\(((?:[^()]|\((?:[^()]|\([^()]{0,40}\)){0,200}\)){1,600})\)")
_EDITION = re.compile(r"(?:[A-Z][\w.&]* ){0,3}(1[89]\d\d|20\d\d)(?: ed\.)?(?:[, ][^a-z]*(?:Supp|ed)?[^a-z]*)?$")
_EDITORIAL = re.compile(
    r"(?i:emphas|as amended|amended|repealed|quot|citing|cit(ation|ed)|internal|alteration|footnote|herein|the [“\"']"
    r"|see |cf\.|same|current|former|now |codified|effective|added|enacted|originally|cleaned|omitt|collectively"
    r"|if any|where|which|to the extent|as |and |or |but |in |e\.g|i\.e|not |supp\b|west\b|lexis|advisory|count )"
    r"|.*(?:\d|[“\"]|(?<![^ ])'\w)|[^a-z\u0370-\u1fff\u3040-\ud7ff]*$|.*(?:简称|下称|이하)"
)
_APPOSITIVE = re.compile(
    r",? which (?:governs|covers|concerns|prohibits|criminalizes|punishes|defines|regulates|deals with|addresses"
    r"|sets(?: out| forth)?|establishes|imposes) ([a-z][a-z' -]{8,90})[,.;]"
)
_DESCRIBES = re.compile(
    r"(?!quoting|citing|sitting|concurring|dissenting|plurality|per curiam|en banc|.*[“\"])"
    r"(?:[a-z]+ing [^']|(?!.*(?:omitted|added|opinion|original|\bJ\.))[a-z]+(?: [\w'-]+){2})"
)
_REPORTING = re.compile(r"(?:noting|finding|explaining|recognizing|observing|showing) ")


def read_remarks(text: str, references: list[Reference]) -> None:
    """Notes each citation's parentheticals, and from them a provision's edition and subject."""
    for index, reference in enumerate(references):
        reference.tail = reference.end
        remarks: list[str] = []
        while len(remarks) < 5 and (match := _PARENTHETICAL.match(text, reference.tail)):
            remarks.append(match[1])
            reference.tail = match.end()
        reference.remarks = "; ".join(remarks)
        if not isinstance(reference.target, Place):
            reference.described = any(map(_DESCRIBES.match, remarks))
            continue
        for remark in remarks:
            if edition := _EDITION.match(remark):
                reference.year = int(edition[1])
            elif not reference.subject and not _EDITORIAL.match(remark):
                loose = len(remark.split()) > 12 or _REPORTING.match(remark) or in_a_list(references, index)
                reference.subject = Claim(remark, Tie.INFERRED if loose else Tie.FIRM)
        if not reference.subject and (appositive := _APPOSITIVE.match(text, reference.tail)):
            reference.subject = Claim(appositive[1], Tie.INFERRED)


def in_a_list(references: list[Reference], index: int) -> bool:
    """What is said of `§§ 101, 103` may be true of either."""
    return any(reference.listed for reference in references[index : index + 2])
