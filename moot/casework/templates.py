"""Causes of action as data: the elements of their usual claims, and the pleas that may meet them."""

import re
from functools import cache
from typing import Any, Literal

from court_engine.case.model import Authority
from court_engine.procedure.labels import translated
from court_engine.procedure.loading import shipped
from court_engine.procedure.model import Language
from moot.case_library import SCENARIOS, data_files, read_text
from moot_base.datafile import Document, suggestion
from moot_base.errors import Refusal
from moot_base.fields import Id, Ids, Text
from moot_base.frozen import Frozen
from moot_base.messages import joined, message
from projections.readable import Readable

_FOLDER = SCENARIOS / "templates"
_AGAINST_THE_USUAL = re.compile("无需|无须|不予|不支付|不承担|不存在|驳回")
"""How an employer or a debtor sues to be free of the usual claim."""
_CAUSES = re.compile(
    r"(?i)\b(?:breach(?:ed| of) (?:the |its |his |her )?(?:(?:express |implied )?warranty(?: of \w+)?"
    r"|fiduciary duty|(?:written |oral )?contract|lease)"
    r"|(?:negligent|fraudulent|intentional) (?:misrepresentation|infliction of emotional distress)"
    r"|(?:gross )?negligence"
    r"|unjust enrichment|promissory estoppel|quantum meruit|(?:copyright|trademark|patent) infringement|defamation"
    r"|libel"
    r"|slander|conversion|fraud|trespass|nuisance|battery|false imprisonment|wrongful (?:death|termination|discharge)"
    r"|(?:premises|products?|strict) liability|(?:medical|legal) malpractice|invasion of privacy|retaliation)\b"
)


class TemplateElement(Frozen):
    id: Id
    statement: Text
    """It may hold `{by}` and `{against}`, the parties to the claim; `{both}`, in Chinese, the two with the plaintiff
    first; `{title}`, the claim's own words; `{sought}`, a PRC prayer without its verb; and `{item}`, that without its
    sum."""
    on_opponent: bool = False
    """The party against whom the claim is brought must prove it."""
    law: Ids = ()


class TemplateClaim(Frozen):
    named: re.Pattern[str] | None = None
    """Words of the prayers that it is for. With none, it is for any claim of the cause."""
    refusing: bool = False
    """It is for a prayer to be free of what is `named`."""
    after: re.Pattern[str] | None = None
    """It fits only if the same side has an earlier claim with these words, and fails if that does."""
    elements: Ids = ()
    """With none, it has those of the claim that it comes `after`."""
    needs: Literal["all", "any"] = "all"
    law: Ids = ()

    def fits(self, title: str) -> bool:
        refuses = bool(_AGAINST_THE_USUAL.search(title.replace("不予认定", "")))
        return not self.named or bool(self.named.search(title) and refuses == self.refusing)


class Template(Frozen):
    """With no claims it only fixes the procedure, and the elements are taken from the pleading."""

    format: Literal["moot-template/2"]
    id: Id
    title: dict[Language, Text]
    procedure: Id
    cause: Text
    fits: re.Pattern[str] | None = None
    """The PRC causes, or the titles of counts and charges, that it is for."""
    general: bool = False
    """It is tried after the others, and only for the claims that it names."""
    stands_in: bool = False
    """The law differs from state to state, so its elements are a guess, for a count that does not spell itself out."""
    told_by: re.Pattern[str] | None = None
    """Words that suggest this cause in papers that name none."""
    claims: tuple[TemplateClaim, ...] = ()
    elements: tuple[TemplateElement, ...] = ()

    def element(self, name: str) -> TemplateElement:
        return next(each for each in self.elements if each.id == name)


class Plea(Frozen):
    title: Text
    named: re.Pattern[str]
    """The words by which a paper raises it."""
    statement: Text | None = None
    """What it asserts, for a paper that only names it. It may hold `{by}` and `{against}`."""
    meets: re.Pattern[str] | None = None
    """Words of the claims that it answers; any, if left out."""
    partial: Literal["by", "to", "share"] | None = None
    """It lessens the award: by the sum that it names, to the sum that it names, or by a share."""
    criminal: bool = False
    claimant: bool = False
    """The prosecution raises it."""
    quoted: bool = False
    """Its title is the paper's own words."""
    law: Ids = ()


def _data(name: str) -> dict[str, Any]:
    return Document(name, read_text(_FOLDER / name)).data


@cache
def templates() -> dict[str, Template]:
    documents = (Document(str(path), read_text(path)) for path in data_files(_FOLDER) if path.name[0] != "_")
    return {each.id: each for each in (document.accept(document.validate(Template)) for document in documents)}


@cache
def authorities() -> dict[str, Authority]:
    return {each["id"]: Authority.model_validate(each) for each in _data("_authorities.yaml")["authorities"]}


@cache
def pleas(kind: Literal["defence", "sentence"]) -> list[Plea]:
    return list(map(Plea.model_validate, _data("_pleas.yaml")[kind]))


def template_named(name: str) -> Template:
    if name not in templates():
        raise Refusal(joined(message("no-template", name=name[:80]), suggestion(name[:80], list(templates()))))
    return templates()[name]


def causes_in(text: str) -> list[str]:
    """The common-law causes of action that the text names."""
    return list(
        dict.fromkeys(
            re.sub("^Breach(?:ed| of) (?:the |its |his |her )?", "Breach of ", found[0].capitalize())
            for found in _CAUSES.finditer(text)
        )
    )


def cause_suggested(text: str, procedure: str) -> str:
    """The cause whose words the text uses most; empty if it uses none."""
    counts = [
        (len(each.told_by.findall(text)) / (4 if each.general else 1), each.cause)
        for each in templates().values()
        if each.told_by and each.procedure == procedure
    ]
    times, cause = max(counts, default=(0, ""))
    return cause if times else ""


class TemplateEntry(Readable):
    id: str
    title: str
    procedure: str
    procedure_title: str
    language: Language
    """The court's, in which the case is drafted. The titles are in the reader's."""
    cause: str
    elements: list[TemplateElement]
    authorities: list[str]


def template_entry(template: Template, language: Language | None = None) -> TemplateEntry:
    procedure = shipped(template.procedure)
    cited = [*(x for each in template.claims for x in each.law), *(x for each in template.elements for x in each.law)]
    return TemplateEntry(
        id=template.id,
        title=template.title[language or procedure.language],
        procedure=procedure.id,
        procedure_title=translated(procedure.title, language) if language else procedure.title,
        language=procedure.language,
        cause=template.cause,
        elements=[] if template.general else list(template.elements),
        authorities=[authorities()[name].citation for name in dict.fromkeys(cited)],
    )
