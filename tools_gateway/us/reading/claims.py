"""What a text says of an authority in its own words: its edition, its subject, and what it provides or held."""

import re

from moot_base.text.sentences import PROSE_BREAK
from tools_gateway.us.places import Place
from tools_gateway.us.reading.cleaning import CleanText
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
_SAYS_THAT = re.compile(
    r",? (?:which |where |in which )?(?:(?:the|this) (?:Supreme )?[Cc]ourt )?(?:[a-z]+ly |also )?"
    r"(?:(?:provide|state|say|declare|specifie|mandate|require|hold|establishe)s|h[eo]ld|ruled|concluded) that "
)
_ITSELF_DOES = re.compile(
    r",? (?:which )?(?:[a-z]+ly )?(?=(?:requires|prohibits|allows|permits|bars|gives|limits|caps) )"
)
_UNDER = re.compile(r"(?:Under|According to|Pursuant to) (?:the )?$")
_OF_THE_CASE = re.compile(
    r"\b(?:I|we|you|he|she|they|it|my|our|your|his|her|this|these|that is|here|was|were|had|did|should"
    r"|[Pp]laintiffs?|[Dd]efendants?|[A-Z][a-z]+)\b"
)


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


def read_statements(clean: CleanText, references: list[Reference]) -> None:
    """Notes what the sentence around each citation says of it, unless that is quoted or is about the case in hand."""
    text = clean.text
    for index, reference in enumerate(references):
        if reference.quotations or reference.in_passing or in_a_list(references, index):
            continue
        opens, closes = clean.paragraph(reference.start)
        stop = PROSE_BREAK.search(text, reference.tail, closes)
        ceiling = references[index + 1].start if index + 1 < len(references) else closes
        end = min(stop.start() if stop else closes, ceiling, reference.tail + 400)
        said = _SAYS_THAT.match(text, reference.tail, end)
        if not isinstance(reference.target, Place):
            reference.described |= bool(said)
        elif said:
            reference.statement = Claim(text[said.end() : end].strip(" .,;"))
        elif does := _ITSELF_DOES.match(text, reference.tail, end):
            reference.statement = _of_the_law(f"the law {text[does.end() : end]}")
        elif _UNDER.search(text, max(0, reference.start - 20), reference.start) and text.startswith(
            ", ", reference.tail
        ):
            reference.statement = _of_the_law(text[reference.tail + 2 : end])
        else:
            floor = max(opens, reference.start - 300, references[index - 1].tail if index else 0)
            *_, sentence = PROSE_BREAK.split(re.sub(r"[.,]? \(?(?:See )?$", "", text[floor : reference.start]))
            if re.search(r"\b(?:must|shall|may|within|up to)\b", sentence) and not _OF_THE_CASE.search(sentence, 1):
                reference.statement = Claim(sentence, Tie.POSSIBLE)


def _of_the_law(clause: str) -> Claim | None:
    return None if _OF_THE_CASE.search(clause) or len(clause.split()) < 4 else Claim(clause.strip(" .,;"), Tie.INFERRED)


def in_a_list(references: list[Reference], index: int) -> bool:
    """What is said of `§§ 101, 103` may be true of either."""
    return any(reference.listed for reference in references[index : index + 2])
