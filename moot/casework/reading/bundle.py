"""All the papers of one case, divided into sections, and what kind of case they make."""

import re
from itertools import chain

from court_engine.procedure.loading import shipped
from moot.casework.packet import Brought, Packet
from moot.casework.reading.figures import cue_pattern, hits
from moot.casework.reading.paragraphs import is_chinese
from moot.casework.reading.sections import Kind, Section, matters, sections
from moot.casework.remarks import Gap, gap
from moot.casework.roles import Role
from moot.casework.settled import ROLES
from moot.casework.templates import Template, templates
from moot_base.errors import Refusal

_PROCEDURES = {
    "prc-administrative": r"行政(?:起诉状|答辩状|诉讼|判决书|复议)|类别：行政|撤销.{0,40}(?:决定|处罚)",
    "prc-criminal": r"起诉书|被告人|公诉|检察院|犯罪嫌疑人|类别：刑事|涉嫌.{2,8}罪",
    "us-appeal": r"(?i)(?:questions?|issues?) presented|court of appeals|supreme court of the united"
    r"|\bappell(?:ant|ee)|on appeal|certiorari",
    "us-criminal-bench": r"(?i)indictment|grand jury|type: criminal|\b(?:state|people|commonwealth) v\.|charged with"
    r"|prosecut|self-defen[sc]e|-cr-",
}
_DECLARED = {
    "prc-administrative": r"行政(?:起诉状|答辩状|判决书|裁定书)|[）)]\S{1,8}行[初终]"
    r"|诉[^，。]{2,40}(?:[局厅]|政府|委员会|办事处|办公室|大队)"
    r"[^，。]{0,40}(?:行政|处罚|不履行|撤销|征收|拆迁|信息公开|认定).*案",
    "prc-criminal": r"刑事(?:附带民事)?(?:判决|裁定)书|[）)]\S{1,8}刑[初终]",
    "prc-civil": r"民事(?:起诉状|答辩状|判决书|裁定书)|[）)]\S{1,8}民[初终]|^[^，。]{4,80}纠纷一?案$",
    "us-appeal": _PROCEDURES["us-appeal"] + r"|circuit\.?$|(?:petitioner|respondent)s?[,.]",
    "us-criminal-bench": r"(?i)\d-cr-\d|^(?:superseding )?indictment$"
    r"|^(?:the )?(?:state|people|commonwealth)(?: of [\w ]+)? v\. ",
    "us-civil-bench": r"(?i)\d-cv-\d|civil action",
}
"""What the head of a paper says that it is. It outweighs any word in the body."""
_ORDER = {"first": 0, "second": 1, "list": 2}


class Reading:
    """One case's papers, divided into sections."""

    def __init__(self, packet: Packet, matter: int = 1) -> None:
        self._matter = matter
        self.titles: list[str] = []
        self.read: list[tuple[Brought, list[Section]]] = []
        for paper in packet.papers:
            found = paper.paragraphs
            if paper.visibility == "public" and not self.titles and (several := matters(found)):
                self.titles = [title for title, _ in several]
                found = several[min(matter, len(several)) - 1][1]
            self.read.append((paper, sections(found, paper.text.name)))
        self.read.sort(key=lambda each: min((_ORDER.get(section.kind, 3) for section in each[1]), default=3))
        if matter > max(1, len(self.titles)):
            raise Refusal("no-such-matter", count=max(1, len(self.titles)), matter=matter)
        self.public = [each for paper, divided in self.read if paper.visibility == "public" for each in divided]
        told = [each for each in self.public if each.kind not in ("outcome", "exhibit", "witness", "list")]
        self.lines = [p.text for each in told for p in (*filter(None, [each.heading]), *each.said()) if p.text]

    def of(self, *kinds: Kind) -> list[Section]:
        return [each for each in self.public if each.kind in kinds]

    def remarks(self, template: Template) -> list[Gap]:
        """What the user should know of how the papers were taken."""
        procedure = shipped(template.procedure)
        said = [] if self.public else [gap(procedure, "no_public")]
        if self.titles:
            said.append(gap(procedure, "several", count=len(self.titles), title=self.titles[self._matter - 1]))
        return [*said, gap(procedure, "outcome")] if self.of("outcome") and not procedure.closed_record else said

    def template(self) -> Template:
        text = "\n".join(self.lines)[:60_000]
        chinese = is_chinese(text)
        head = [line for line in self.lines[:16] if len(line) < 160 and not re.search(r"( [a-z]{2,}){5}", line)]
        declared = (name for name, words in _DECLARED.items() if any(re.search(words, line) for line in head))
        # A long trial paper speaks of an appeal or a prosecution now and then.
        often = dict.fromkeys(("us-appeal", "us-criminal-bench"), 1 + min(4, len(text) // 3000))
        named = (name for name, words in _PROCEDURES.items() if len(re.findall(words, text)) >= often.get(name, 1))
        fitting = (name for name in chain(declared, named) if name.startswith("prc") == chinese)
        procedure = next(fitting, "prc-civil" if chinese else "us-civil-bench")
        if procedure == "us-appeal" and any(
            re.search("(?i)complaint|answer|indictment", _title(s)) for s in self.public
        ):
            procedure = "us-criminal-bench" if re.search(_PROCEDURES["us-criminal-bench"], text) else "us-civil-bench"
        procedure = "us-appeal" if not chinese and re.search(r"\?$|^Whether ", text) and len(text) < 600 else procedure
        headings = "\n".join(
            line for line in self.lines if re.search(r"(?i)案由|纠纷|^count|cause of action|^task", line)
        )

        cause = "\n".join(line for line in head if re.search("^案由|^[^，。]+(?:纠纷|合同|责任)一?案$", line))

        def found(cues: tuple[str, ...]) -> float:
            counts = (min(3, len(cue_pattern(cue).findall(text))) for cue in cues)
            return sum(1 + n / 4 for n in counts if n)

        def fit(template: Template) -> float:
            if not template.cues:
                return 1.2
            score = found(template.cues) + 2 * hits(template.cues, headings) - 3 * found(template.unless)
            # Where the papers name their cause of action, another needs far more than a stray word.
            return score / 4 if cause and not hits((*template.cues, template.cause[:2]), cause) else score

        return max((each for each in templates().values() if each.procedure == procedure), key=fit)

    def side(self, template: Template) -> Role:
        task = " ".join(p.text for each in self.public if each.kind == "task" for p in each.said())
        defends = re.search(r"(?i)\bdefen[dsc]|acquit|appellee|respondent|被告|辩护", task)
        return "second" if defends and not re.search(r"(?i)prosecute|代理原告", task) else "first"


def _title(section: Section) -> str:
    return section.heading.text if section.heading and section.kind in ROLES else ""
