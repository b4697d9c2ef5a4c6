"""What a search says, in place of citing the nearest law, when the library has no answer."""

import re
from collections.abc import Iterable

from moot.consultations.research.step import StepContext, StepResult

DECLINED = "-"
"""The lead of a step that found no answer. Steps that wait for it then look for nothing."""
_COUNTRIES = (
    "Canada|Mexico|England|Scotland|Ireland|the UK|Britain|Australia|New Zealand|Germany|France|Spain|Italy|Europe|"
    "the EU|the Netherlands|Sweden|Switzerland|India|Japan|Korea|Brazil|Singapore|Thailand|Dubai|Ontario|Toronto|London"
)
_PEOPLES = "Canadian|Mexican|English|British|UK|EU|European|Australian|German|French|Spanish|Italian|Japanese|Korean"
_PLACES = (
    "日本|韩国|新加坡|泰国|越南|英国|德国|法国|意大利|西班牙|欧盟|"
    "俄罗斯|加拿大|澳大利亚|澳洲|新西兰|迪拜|香港|澳门|台湾|加州|纽约"
)
_ABROAD = re.compile(
    rf"\b(?:{_PEOPLES}) (?:\w+ )?law\b|\b(?:[Ii]n|of) (?:{_COUNTRIES})\b[^.?]*\?"
    rf"|\b(?:live|work|rent|I'm|I am) in (?:{_COUNTRIES})\b"
    rf"|^(?:我\w{{0,3}})?在?(?:{_PLACES})(?![人籍])|(?:{_PLACES})(?:当地)?的?\w{{0,4}}(?:法律|法规|规定|法)"
)
_REGIONS = (
    "北京|上海|天津|重庆|河北|山西|辽宁|吉林|黑龙江|江苏|浙江|安徽|福建|江西|山东|河南|湖北|湖南|广东|海南|四川|贵州|云南|陕西|"
    "甘肃|青海|内蒙古|广西|西藏|宁夏|新疆|广州|深圳|杭州|南京|苏州|成都|武汉|西安|长沙|郑州|青岛|厦门|合肥|济南|沈阳|昆明|宁波"
)
_OF_A_REGION = re.compile(
    rf"({_REGIONS})[^，。？]{{0,16}}(?:政策|条例|补贴|[落入]户|积分|限购|限行|摇号|学区|标准是?多少|[省市地]的?规定)"
)
_AT_HOME = re.compile(r"内地|大陆|国内|中国|回国|涉外|\b(?:U\.S\.|US|American|[Ff]ederal)\b")


def is_of_foreign_law(question: str) -> bool:
    return bool(_ABROAD.search(question)) and not _AT_HOME.search(question)


def is_of_rules_not_held(question: str, titles: Iterable[str]) -> bool:
    """Whether it asks for the rules of a province or city, and none of these instruments is of that place."""
    region = _OF_A_REGION.search(question)
    return bool(region and not any(title.startswith(region[1]) for title in titles))


def declined(context: StepContext, reason: str, collection: str | None = None) -> StepResult:
    """`reason` is the `elsewhere` of a search's result."""
    return StepResult([context.say(f"declined_{reason}", collection=collection or "")], (DECLINED,))
