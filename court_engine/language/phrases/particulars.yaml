# How figures are written, in English and Chinese together. Entries are regular expressions, matched without regard to case.
months: [jan(?:uary)?, feb(?:ruary)?, march, apr(?:il)?, '(?:(?-i:(?<=.)May(?! I\b))|(?<=\b(?:in|on|of) )may|may(?= \d))', june, july, aug(?:ust)?, sept?(?:ember)?, oct(?:ober)?, nov(?:ember)?, dec(?:ember)?]
weekdays:
  - \bmondays?\b|(?:星期|周|礼拜)一
  - \btuesdays?\b|(?:星期|周|礼拜)二
  - \bwednesdays?\b|(?:星期|周|礼拜)三
  - \bthursdays?\b|(?:星期|周|礼拜)四
  - \bfridays?\b|(?:星期|周|礼拜)五
  - \bsaturdays?\b|(?:星期|周|礼拜)六
  - \bsundays?\b|(?:星期|周|礼拜)[日天]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
ranked: floor|stor(?:e)?y|grade|degree|row|shift
times: [once(?! (?:i|you|he|she|we|they|it|the|again)\b), twice]

# Numerals that measure nothing.
idle:
  - \b(?:exhibit|ex\.|paragraph|line|page) (?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)\b|\bat once\b
  - \b(?:no|the|that|this|which|any|each|every|only|some) one\b|\bone (?:of|more|another|who|day|night|morning|evening)\b
  - 证据[一二三四五六七八九十\d]+|第[一二三四五六七八九十\d]+[天日次段行页个]|十分(?!钟)|[这那每同哪上下前后统唯万]一|一(?:一|点点)

# By kind, what each unit is worth: minutes for a duration, metres for a length, kilograms for a weight.
units:
  age:
    "1": years?[ -]old|years of age|周?岁
  money:
    "1": dollars?|bucks|yuan|[美]?元|块钱?
    "0.01": cents?
    "1000": grand
  percent:
    "1": percent|per cent|%
  speed:
    "1": mph|miles (?:an|per) hour|码|迈
  duration:
    "0.016667": seconds?|秒钟?
    "1": minutes?|分钟
    "60": hours?|个?多?(?:小时|钟头)
    "1440": days?|nights?|天|日|晚上?|夜
    "10080": weeks?|周|个?多?(?:星期|礼拜)
    "43800": months?|个多?月
    "525600": years?|年
    "5256000": decades?
  length:
    "0.0254": inch(?:es)?
    "0.01": centimet(?:er|re)s?|厘米|公分
    "0.3048": feet|foot
    "0.9144": yards?
    "1": met(?:er|re)s?|米
    "1000": kilomet(?:er|re)s?|km|公里
    "1609": miles?
  weight:
    "0.4536": pounds?|lbs
    "0.5": 斤
    "1": kilo(?:gram)?s?|kg|公斤|千克
    "1000": tons?|吨
  rank:
    "1": 楼|层|级
# What a Chinese numeral must be followed by to be a count, unless it is large.
counters: '[个名位人次回遍下趟瓶杯盘张份笔辆台件箱把根条只家间套笔批包袋部页刀拳脚针颗粒片亩口处期号栋枚支桶车]|平方?米?'
# "A" and 一 are mostly articles. They count only before these.
single: time|[次回遍下趟刀拳脚瓶杯]

before:
  above: \b(?:more than|over|at least|upwards of|longer than|in excess of) |超过了?|至少|不少于|起码
  below: \b(?:less than|fewer than|under|at most|no more than|within|up to) |不到|不足|不超过|最多|少于
  about: \b(?:about|around|roughly|approximately|nearly|almost|close to|some|maybe) |大约|大概|差不多|将近|约|近
  earlier: \b(?:before|by|prior to) (?:the end of )?
  later: \b(?:after|past) 
after:
  above: 以上| or more\b
  below: 以[下内]|之内| or less\b
  about: 左右|上下|前后|许| or so\b
  earlier: '[之以]?前'
  later: '[之以]?后'
