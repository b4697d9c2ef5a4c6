"""The offences that a PRC indictment charges, and what the papers raise about sentence."""

import re

from moot.casework.draft import DraftClaim
from moot.casework.papers.bundle import Bundle
from moot.casework.papers.paragraphs import HAN, Paragraph
from moot.casework.papers.prose import sentences_in, trimmed
from moot.casework.papers.splitting import Paper
from moot.casework.templates import pleas

_OFFENCES = rf"((?:(?!追究|的行为|分别|应当)[{HAN}、]){{2,60}}罪)"
_CHARGING = [
    re.compile(rf"应当?(?:分别)?以{_OFFENCES}[^，。]{{0,10}}(?:追究|定罪|论处)"),
    re.compile(rf"(?:指控[^，。]{{0,24}}?犯|以(?:涉嫌)?(?=[^，。]{{2,40}}提起公诉)|(?<!不)构成){_OFFENCES}"),
    re.compile(rf"(?:涉嫌|案由[:：]|罪名[:：]){_OFFENCES}"),
]
_ARTICLE = re.compile(r"第[一二三四五六七八九十百零\d]+条(?:之[一二三四五])?")
_FOUND = re.compile(r"经(?:依法)?(?:审查|审理)查明|(?:公诉机关|检察院)指控")


def facts_charged(paper: Paper) -> list[Paragraph]:
    start = next((at for at, each in enumerate(paper.body) if _FOUND.search(each.text)), 0)
    end = next(
        (
            at
            for at, each in enumerate(paper.body)
            if at > start and re.match("认定上述|本院认为|上述事实|此致", each.text)
        ),
        len(paper.body),
    )
    found = paper.body[start:end]
    return [
        each.saying(re.sub(rf"^.*?(?:{_FOUND.pattern})[:：，,]?", "", each.text)) if each is found[0] else each
        for each in found
    ]


def read_charges(bundle: Bundle) -> None:
    cast = bundle.cast
    by = next((each.id for each in cast.parties if each.role == "prosecution"), "")
    for paper in bundle.of("indictment", "decision", "summary", "other"):
        for pattern in _CHARGING if not bundle.pleaded else ():
            if not bundle.pleaded:
                _charge(bundle, paper, pattern, by)
    charged = [each.id for each in bundle.claims()][:1]
    told = [x for paper in bundle.of("indictment", "answer", "summary", "other") for x in sentences_in(paper.body)]
    raised = set()
    for sentence in told if charged else ():
        accused = [each.id for each in cast.mentioned(sentence.text) if each.role == "defendant"] or [
            cast.lead(first=False)
        ]
        for plea in pleas("sentence"):
            clause = next((x for x in re.split("[，；]", sentence.text) if plea.named.search(x)), "")
            if (
                clause
                and not re.search("不[构属具是系能应宜]|未|没有", clause.replace("未遂", "").replace("未成年", ""))
                and (plea.title, accused[0]) not in raised
            ):
                raised.add((plea.title, accused[0]))
                sides = {"by": by, "against": accused[:1]} if plea.claimant else {"by": accused[0], "against": [by]}
                title = trimmed(sentence.text[sentence.text.index(clause) :]) if plea.quoted else plea.title
                bundle.plead(
                    sentence,
                    [sentence.saying(title if plea.quoted else clause)],
                    own=True,
                    kind="sentence",
                    title=title,
                    secondary=True,
                    requires=charged,
                    law=list(plea.law),
                    **sides,
                )


def _charge(bundle: Bundle, paper: Paper, pattern: re.Pattern[str], by: str) -> None:
    facts = facts_charged(paper)
    charged: dict[str, DraftClaim] = {}
    for sentence in sentences_in([each.saying(each.text) for each in paper.body]):
        start = 0
        for found in pattern.finditer(sentence.text):
            lead, start = (
                sentence.text[start : found.end() + 24].partition("；")[0]
                if not start
                else sentence.text[start : found.end()],
                found.end(),
            )
            accused = [each.id for each in bundle.cast.mentioned(lead) if each.role == "defendant"]
            articles = _ARTICLE.findall(lead.partition("刑法")[2]) if "刑法" in lead else []
            offences = re.sub("^被告人.+?(?:犯|涉嫌)(?!罪)", "", found[1]).removesuffix("罪")
            names = [each + "罪" for each in re.split("(?<!犯)罪[、和及与]", offences)]
            for at, name in enumerate(names):
                if name in charged:
                    charged[name].against = (
                        list(dict.fromkeys([*charged[name].against, *accused])) if charged[name].against else []
                    )
                elif name != "犯罪":
                    charged[name] = bundle.plead(sentence, facts, title=name, by=by, against=accused)
                    bundle.pleaded[-1].cited = [f"《中华人民共和国刑法》{each}" for each in articles[at : at + 1]]
                    bundle.used.add(paper)
    for name, claim in charged.items():
        named = "、".join(map(bundle.cast.name_of, claim.against or [x.id for x in bundle.cast.side(first=False)]))
        claim.order = f"被告人{named}犯{name}"
