"""A case that is only told, as a client or a problem tells it. All that is read from it is a guess."""

import re
from collections import Counter

from moot.casework.draft import DraftClaim
from moot.casework.papers.bundle import Bundle, roles_in
from moot.casework.papers.names import ORGANISATION, PROPER, chinese_name, person, proper, same_name, short_names
from moot.casework.papers.paragraphs import Paragraph
from moot.casework.papers.prose import sentences_in, trimmed, uncapitalised
from moot.casework.templates import cause_suggested, causes_in
from moot_base.text.figures import sums

_SUES = (
    r"(?:su(?:e|es|ed|ing)|(?:fil\w+|br\w+) (?:an? |this )?(?:\w+ )?(?:law)?"
    r"(?:suit|action|claim|complaint|case) against|(?:claim|case|action) against|go(?:ing)? after)"
)
_AGAINST = re.compile(
    rf"\b{_SUES} (?:[a-z'’]+,? ){{0,4}}?(?P<name>{PROPER})(?:,? and (?:[a-z]+,? ){{0,3}}?(?P<other>{PROPER}))?"
    rf"|\btake (?P<taken>{PROPER}) to court"
)
_SUED_BY = re.compile(rf"\b(?:sued|served) by (?:[a-z]+,? ){{0,3}}?({PROPER})")
_CLIENT = re.compile(
    r"(?:\b[Cc]lient(?: is|,|:| name:)?|[Mm]y name is|\bI am|\bI['’]m|\b(?:represent|act for)|^From:|^Name:) "
    rf"({PROPER})"
)
_OPPONENT = re.compile(rf"(?i:(?:adverse|opposing|other) (?:party|side)|opponent)(?: is|:|,) ({PROPER})")
_ACCUSED = re.compile(
    rf"({PROPER})(?:, [^,.]{{1,40}},)? (?:is|was|has been|stands) (?:now )?(?:charged|indicted|accused|arrested)"
    rf"|\b(?:charged|indicted) ({PROPER})"
)
_WANTS = re.compile(r"(?i)\b(?:su(?:e|es|ed|ing)|seek\w*|wants?|demand\w*|claim\w*|ask\w*|recover|damages)\b")
_CLIENT_ZH = re.compile(
    "我叫|我是(?=[^，。]{2,3}[，。])|(?:委托人|当事人|咨询人|客户|口述人|来访人|陈述人)(?:姓名)?："
    "|我们?公司(?:是|叫)|本人(?=[^，。]{2,3}，)"
)
_SUING_ZH = re.compile(
    "向[^，。]{0,20}法院(?:提起|起诉)|[将把][^，。]{2,40}(?:诉至|告上|起诉|告到)|以[^，。]{2,40}为被告|诉至|起诉"
    "|状告|向[^，。]{0,20}申请仲裁"
)
_SUED_ZH = re.compile(
    "(?:[将把](?=[^，。]{2,40}(?:诉至|告上|起诉|告到))|以(?=[^，。]{2,40}为被告)|起诉|状告|[想要去]告"
    "|(?:对方|相对方)(?:当事人)?[：是叫])(?:一下)?"
)
_CALLED_ZH = re.compile(
    "^(?:遂|于是|现在?|后|故|\\d+年[\\d月日]*|[原被]告人?|消费者|业主|房东|邻居|朋友|同事|租客|老板|承租人|出租人"
    "|员工|我的?)+"
)
_NO_NAME_ZH = re.compile(
    "[他她它该这那其对到至的了称并要请状书时后前方则与和在无协多双因经]|法院|公司|一下|申请|提[交供起出]|辩称|诉称"
    "|认为|主张"
)
_DEFINED_ZH = re.compile(
    r"([^，。：；、\s与和向在是了的给叫将诉从到于]{4,40})（(?:以下|下)?(?:简称|称)为?[“\"]?([^”\"）]{2,16})"
)


def read_parties(bundle: Bundle) -> None:
    """Fills whichever side no caption or party block has given."""
    cast, told = bundle.cast, list(bundle.telling())[:200]
    *found, client = (
        _in_chinese(told, bundle.text)
        if bundle.chinese
        else _in_english(told, criminal=bundle.proceeding == "criminal")
    )
    for first, role, named in zip((True, False), roles_in(bundle.proceeding), found, strict=True):
        for name, at in named if not cast.side(first=first) else ():
            party = cast.add(name, role, at.source, guess=True)
            party.aliases = party.aliases or short_names(name) + [
                short for full, short in _DEFINED_ZH.findall(bundle.text) if full == name
            ]
    cast.client = next((own.id for name, _ in client if (own := cast.named(name))), "")


Named = list[tuple[str, Paragraph]]


def _in_english(told: list[Paragraph], *, criminal: bool) -> tuple[Named, Named, Named]:
    """Who sues, who is sued, and whose story it is."""
    names = [
        (person(name) or name, x)
        for x in told
        for found in re.finditer(PROPER, x.text)
        if (name := uncapitalised(proper(found[0])))
    ]

    def full(name: str, at: Paragraph) -> Named:
        name = uncapitalised(proper(name))
        longer = (
            each
            for each in names
            if len(each[0].split()) > 1 and same_name(name, each[0]) and len(each[0]) >= len(person(name) or name) - 4
        )
        return [next(longer, (name, at))] if name else []

    def first_of(pattern: re.Pattern[str]) -> Named:
        found = ((match, x) for x in told if (match := pattern.search(x.text)))
        return next((named for match, x in found if (named := full(next(filter(None, match.groups())), x))), [])

    people = [each for each in names if person(each[0]) and not each[1].is_heading]
    signed = [each for each in names if each[1] in told[-3:] and person(each[1].text.lstrip("-–— "))]
    client = first_of(_CLIENT) or signed[:1]
    if criminal:
        state = next(
            (
                [(found[0], x)]
                for x in told
                if (
                    found := re.search(
                        r"(?:State|People|Commonwealth) of [A-Z]\w+|United States|\b(?:State|Commonwealth)\b", x.text
                    )
                )
            ),
            [],
        )
        return state, first_of(_ACCUSED) or client, client
    if suing := first_of(_SUED_BY):
        return suing, client or [each for each in people if each[0] != suing[0][0]][:1], client
    for sentence in sentences_in(told):
        if found := _AGAINST.search(sentence.text):
            sued = [each for name in found.group("name", "other", "taken") if name for each in full(name, sentence)]
            before = [
                x
                for name in re.finditer(PROPER, sentence.text[: found.start()])
                for x in full(name[0], sentence)
                if len(x[0].split()) > 1
            ]
            subject = (
                [] if re.search(r"\b(?:I|[Ww]e|[Ss]?[Hh]e|[Tt]hey)\b", sentence.text[: found.start()]) else before[:1]
            )
            others = [each for each in (*subject, *client, *people) if not any(same_name(each[0], x[0]) for x in sued)]
            if sued:
                return others[:1], sued, client
        if (
            found := re.search(
                rf"({PROPER}) (?:is|has|are) (?:now )?(?:suing|sued) (?:me|us|him|her|them|our client)", sentence.text
            )
        ) and client:
            return full(found[1], sentence), client, client
    client = client or people[:1]
    counts = Counter(
        name
        for each, at in names
        for name, _ in full(each, at)
        if len(name.split()) > 1 and not (client and same_name(name, client[0][0]))
    )
    firms = [name for name, _ in counts.most_common() if re.search(r"\b(?:Inc|LLC|Corp|Co|Ltd|Company)\b", name)]
    other = (firms or [name for name, times in counts.most_common(1) if times > 1])[:1]
    return client, first_of(_OPPONENT) or [each for name in other for each in full(name, told[0])], client


def _in_chinese(told: list[Paragraph], papers: str) -> tuple[Named, Named, Named]:
    defined = {short: full for full, short in _DEFINED_ZH.findall(papers)}

    def names(text: str, at: Paragraph) -> Named:
        """Those with which the text begins."""
        found = []
        while not _NO_NAME_ZH.match(text := _CALLED_ZH.sub("", text)):
            if not (
                name := next((x for x in (*defined.values(), *defined) if text.startswith(x)), "")
                or chinese_name(text, papers)
            ):
                break
            found.append((defined.get(name) or _in_full(name, papers), at))
            if not (joined := re.match("(?:（[^）]*）)?[和、与及]", text[len(name) :])):
                break
            text = text[len(name) + joined.end() :]
        return found

    def after(pattern: str | re.Pattern[str]) -> Named:
        return next(
            (
                named
                for x in told
                for found in re.finditer(pattern, x.text)
                if (named := names(x.text[found.end() :], x))
            ),
            [],
        )

    for each in told[:6]:
        if (
            titled := re.fullmatch(
                r"(?:.*：)?([^，。]{2,30}?)(?:(?<![起上公反])诉(?![讼状请求至])|与(?=.*纠纷案$))(.{2,60}?)"
                r"(?:纠纷|一案|案).{0,8}",
                each.text,
            )
            if each.is_heading or each.text.endswith("案") or each.labelled[0]
            else None
        ):
            return (
                [(defined.get(x) or _in_full(x, papers), each) for x in re.sub("等人?$", "", titled[1]).split("、")],
                names(titled[2], each),
                [],
            )
    suing = (
        (x, x.text[: found.start()].rpartition("。")[2].split("，"))
        for x in told
        for found in _SUING_ZH.finditer(x.text)
    )
    subject = next(
        (named for x, clauses in suing for clause in clauses[::-1] if len(clause) > 1 and (named := names(clause, x))),
        [],
    )
    client = after(_CLIENT_ZH)[:1]
    if client and (
        sued_by := after("被(?=[^，。]{2,30}(?:起诉|告了|告上))")
        or (subject if re.search("(?:起诉|告)了?我|把我", papers) else [])
    ):
        return sued_by, client, client
    first = client or after("原告") or subject
    second = [each for each in after(_SUED_ZH) or after("被告人?") if each[0] not in dict(first)]
    second = second or after("借给了?|租给了?|卖给了?|入职|(?:朋友|同学|同事|房东|邻居)叫?")[:1]
    second = second or after("[给向与和跟在从](?=[^，。的了]{2,24}(?:公司|厂|医院|银行))")
    return first, [each for each in second if each[0] not in dict(first)], client


def _in_full(name: str, papers: str) -> str:
    """ "骐骝公司" as the papers first give it."""
    if not name.endswith("公司") or "有限" in name:
        return name
    starts = (
        found.start()
        for found in re.finditer(
            rf"[^，。：；、\s与和向在是了的给叫]{{0,8}}{re.escape(name[:-2])}[^，。]{{0,10}}?有限{ORGANISATION}", papers
        )
    )
    return next((chinese_name(papers[start:], papers) for start in starts), name) or name


def read_claims(bundle: Bundle) -> None:
    """In English, the causes that the story names, or else the one that it suggests."""
    told = list(bundle.telling())
    story, criminal = (
        list(sentences_in([_unlabelled(each) for each in told if each.labelled[1]])),
        bundle.proceeding == "criminal",
    )
    asking = [each for each in story if _WANTS.search(each.text) and not re.search(r"(?i)counter-?sue", each.text)]
    naming = [
        x
        for x in story
        if not criminal and not re.search(r"(?i)\bden(?:y|ies)|defen[sc]e|comparative|contributory", x.text)
    ]
    named = {
        name: x for x in reversed([x for x in naming if x in asking] or naming) for name in reversed(causes_in(x.text))
    }
    suggested = cause_suggested(
        " ".join(each.text for each in story), "us-criminal-bench" if criminal else "us-civil-bench"
    )
    if not named and not suggested and not asking:
        return
    priced = [each for each in asking if sums(each.text)] or [
        x for x in story if sums(x.text) and re.search(r"(?i)\bowe|total|unpaid|\blos[st]", x.text)
    ]
    priced.sort(key=lambda each: not re.search(r"(?i)\bsu(?:e|es|ed|ing)\b|seek|total|wants?\b", each.text))
    amount = max((each.amount for each in sums(priced[0].text)), default=None) if priced and not criminal else None
    made: list[DraftClaim] = []
    for title, at in reversed(named.items()) if named else [(suggested or "The claim", (priced or asking or story)[0])]:
        own = _sum_after(title, at.text, list(named)) if len(named) > 1 else None
        same = next((each.id for each in made if each.amount and each.amount == (own or amount)), None)
        by = bundle.cast.lead(first=not re.search("(?i)counter-?claim", at.text))
        made.append(bundle.plead(at, story, title=title, by=by, amount=own or amount, alternative_to=same, guess=True))
    for each in (
        x
        for x in story
        if re.search(r"(?i)counter-?(?:sue|claim)", x.text) and x not in named.values() and not criminal
    ):
        owed = next((found.amount for found in sums(each.text)), None)
        made.append(
            bundle.plead(
                each,
                [each],
                own=True,
                title=f"Counterclaim: {trimmed(each.text)}",
                by=bundle.cast.lead(first=False),
                amount=owed,
                guess=True,
            )
        )
    for each in (
        x for x in priced if any(found.amount not in {claim.amount for claim in made} for found in sums(x.text))
    ):
        bundle.leave("sum", each)


def _unlabelled(paragraph: Paragraph) -> Paragraph:
    """A clause before a colon is part of the story, and a field's name is not."""
    label, rest = paragraph.labelled
    return paragraph.saying(paragraph.text if len(label.split()) > 3 else rest)


def _sum_after(cause: str, text: str, causes: list[str]) -> float | None:
    """The sum that follows a cause in its sentence, before any other cause."""
    rest = text.lower().partition(cause.lower().removeprefix("breach of "))[2]
    rest = re.split("|".join(re.escape(each.lower()) for each in causes), rest)[0]
    return next((each.amount for each in sums(rest)), None)
