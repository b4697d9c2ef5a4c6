"""Where a name begins and ends, and whether two spellings are one name."""

import re

import rjieba

from moot.casework.papers.paragraphs import HAN, is_chinese
from moot.casework.papers.prose import uncapitalised
from moot_base.text.sentences import squeezed

HONORIFIC = (
    r"(?:(?:Mr|Mrs|Ms|Mx|Dr|Det|Sgt|Lt|Capt|Ofc|Prof|Rev|Cpl|Dep|Insp|Inv|Tpr)\.?|Miss|Doctor|Detective|Officer|Sergeant"
    r"|Lieutenant"
    r"|Captain|Professor|Special Agent|Agent|Deputy|Trooper|Sheriff|Chief|Inspector|Investigator|Nurse|Coach|Corporal"
    r"|Fire Marshal|Sister|Father|Pastor|Rabbi|Ranger)"
)
SUFFIX = (
    r"(?i:Inc|Incorporated|L\.?L\.?C|L\.?L\.?P|P\.?L\.?L\.?C|L\.?P|Ltd|Limited|Corp|Co|P\.?C|P\.?A|N\.?A|Jr|Sr|II|III"
    r"|M\.?D|Ph\.?D|D\.?D\.?S|D\.?V\.?M|D\.?O|P\.?E|R\.?N|C\.?P\.?A|Esq)\b\.?"
)
FIRM = re.compile(r"(?i)\b(?:Inc|Incorporated|L\.?L\.?C|L\.?L\.?P|L\.?P|Ltd|Corp|Corporation|Co|Company|P\.C)\b")
_WORD = r"(?:[A-Z]\.|(?:St|Mt|Bros)\.|[A-ZÀ-ÞĀ-Ž][\w'’-]*(?<!['’]s)(?<!['’]))"
PROPER = (
    rf"(?:{HONORIFIC} )?{_WORD}(?: (?:(?:&|of(?: the)?|de(?: la)?|del|van(?: der)?|von|da|al|bin) )?{_WORD}){{0,6}}"
    rf"(?:(?<= Inc| Ltd)\.|(?<= Corp)\.|(?<= Co)\.|,? {SUFFIX})?"
)
"""A pattern for the name of a person or a firm in English prose."""
_COMMON = """i'm i’m i've i’ve i'd hi hello dear thanks a account action affidavit agreement all amended an and
    answer appeal appellant appellee argument available case cause charge charges claim claims complaint
    contents count counsel court damages date declaration defendant defendants defense defence deposition
    direct estate evidence examination exhibit exhibits expected expert fact facts following for government
    he her his i in information instruction instructions interest introduction issue issues it jurisdiction
    jury law list material may-call my name no none notes of offense on opinion opinions our page parties
    party people petitioner plaintiff plaintiffs points police prosecution purpose qualifications questions
    re rebuttal relief report respondent review rights role rules scope services she side state statement
    statements stipulated stipulations subject summary support testimony that the their they this to topic
    trial undisputed we witness witnesses work you background experience education conclusion conclusions
    findings incident"""
_NO_NAME = frozenset(_COMMON.split())
_THINGS = """joint final pretrial pre-trial opening closing initial disclosure disclosures supplemental separate sworn
    written financial billing bank settlement mediation conference position impact management notice order memorandum
    records custodian certificate hospital clinic center department university college school county city office
    bureau agency laboratory medical insurance group associates representative avenue notary reporter"""
_NO_PERSON = _NO_NAME | frozenset(_THINGS.split())
"""A firm's name may hold these words, and a person's does not."""
ORGANISATION = (
    "(?:有限责任公司|股份有限公司|有限公司|公司|银行|医院|学校|大学|中学|小学|幼儿园|检察院|管理局|保障局|分局|局"
    "|厂|商行|超市|酒店"
    "|诊所|经营部|工作室|店|中心|委员会|人民政府|办事处|合作社|事务所|大队|支队|派出所|协会|物业)"
)
_BODY = re.compile(
    rf"(?:(?![的了于向与在因系是称诉将对把被给我他她]|[以及和](?=[原被]))[{HAN}A-Za-z0-9（）()]){{1,28}}?{ORGANISATION}"
    rf"(?:(?:股份)?有限(?:责任)?公司|[{HAN}]{{0,10}}?(?:分公司|支公司|支行|分行|分局|大队)"
    rf"|(?:(?![在的与和向开])[{HAN}]){{1,5}}?店)?"
)
_AFTER_A_NAME = "于向与和及在因的系是称诉将对借为到从把被给以未已欠说要请就也都还又不没有等"
_AFTER_A_NAME += "犯涉驾持承支返赔偿归出作签辩提证陈供申共自经应曾了那这"


def person(text: str) -> str:
    """The text as a person's name, without title or degree; empty if it is none."""
    text = text.strip(" .,:;*")
    if is_chinese(text):
        text = "".join(text.split())
        plain = re.fullmatch(
            rf"[{HAN}]{{2,3}}[甲乙丙丁\d]?|[{HAN}]{{2,6}}(?:·[{HAN}]{{1,8}})+|(?:欧阳|司马|上官|诸葛)..", text
        )
        common = re.search(
            "证[人言据明]|[原被]告|姓名|书面|情况|询问|被害|出庭|申请|名单|如下|本人|陈述|身份|事项|序号|内容|性别"
            "|备注|住址|职业|年龄|关系|[控辩双]方|没有|可以|作证|[理事案]由|事实|目的|日期|时间|地[址点]|电话|附件"
            "|此致|说明|依据|第三人|(?:上诉|当事|代理|公诉|辩护|鉴定|调查)人|律师|法[院庭]|公安|现场|补充|审判|书记",
            text,
        )
        return text if plain and not common else ""
    if FIRM.search(text):
        return ""
    text = re.sub(rf"^(?:(?i:{HONORIFIC}) )+|(?:, ?(?!Jr|JR|Sr|SR){SUFFIX})+$", "", text)
    text = uncapitalised(re.sub(r" [\"“(][\w.]+[\"”)](?= )", "", text))
    words = text.replace(",", "").split()
    named = re.fullmatch(PROPER, text) and _NO_PERSON.isdisjoint(word.lower() for word in words if len(word) > 1)
    return text if named and 2 <= len(words) <= 5 and not any(map(str.isdigit, text)) else ""


def proper(text: str) -> str:
    """A match of `PROPER` without the common words that a sentence or a role put before it."""
    words = text.split()
    while words and (
        words[0].lower().strip(",") in _NO_NAME or words[0] in ("When", "Now", "But", "So", "Last", "Client")
    ):
        if words[1:2] == ["of"]:
            break
        words.pop(0)
    return " ".join(words)


def chinese_name(text: str, papers: str) -> str:
    """The name with which running Chinese text begins. A third character belongs to it if the papers repeat it."""
    if (body := _BODY.match(text)) and not re.search("[，。、]|借|欠|要求|支付|赔偿|驾驶|经营的|任职|入职", body[0]):
        given = text[:3] if papers.count(text[:3]) > papers.count(body[0][:5]) + 1 and len(body[0]) > 9 else ""
        return given or body[0]
    if found := re.match(rf"[{HAN}]某[某甲乙丙丁\d]?|(?:欧阳|司马|上官|诸葛)[{HAN}]{{2}}", text):
        third = text[2:3]
        return found[0] + (third if len(found[0]) == 2 and _belongs(text, papers) else "")
    return (text[:3] if _belongs(text, papers) else text[:2]) if re.match(f"[{HAN}]{{2}}", text) else ""


def _belongs(text: str, papers: str) -> bool:
    if not re.match(f"[{HAN}]{{3}}", text):
        return False
    repeated, short = papers.count(text[:3]), papers.count(text[:2])
    return repeated == short > 2 or (text[2] not in _AFTER_A_NAME and repeated * 2 > short)


def short_names(name: str) -> list[str]:
    """What else the papers are likely to call it."""
    if is_chinese(name):
        core = re.sub(r"(?:股份|有限|责任)*公司$|[（(].*?[）)]", "", name)
        if core == name or len(core) < 2:
            return []
        # A firm's name begins with its city, which nobody who knows the firm says.
        place, kind = rjieba.tag(core)[0]
        local = core.removeprefix(place).lstrip("省市县")
        return [core, local] if kind == "ns" and len(local) > 3 else [core]
    core = re.sub(rf"(?:,? {SUFFIX})+$", "", re.sub("^The ", "", name))
    words = core.split()
    if re.match(r"(?:State|People|Commonwealth|United States|City|County)\b", core) or not words:
        return []
    firm = FIRM.search(name) or not person(core) or len(words) > 3
    return [each for each in dict.fromkeys([core, words[0] if firm else words[-1]]) if each != name and len(each) > 2]


def same_name(one: str, other: str) -> bool:
    if is_chinese(one):
        short, long = sorted((squeezed(one), squeezed(other)), key=len)
        core = re.sub("(?:股份|有限|责任)*公司$|局$", "", short)
        letters = iter(long)
        abridged = core != short and len(core) > 1 and all(letter in letters for letter in core)
        return short == long or (len(short) > 3 and short in long) or abridged
    few, many = sorted((_words(one), _words(other)), key=len)
    return bool(few) and few <= many


def _words(name: str) -> set[str]:
    bare = re.sub(rf"(?i)\b(?:{HONORIFIC}|the) |,? {SUFFIX}", " ", name)
    return {word for word in re.findall(r"\w+", bare.casefold()) if len(word) > 1}
