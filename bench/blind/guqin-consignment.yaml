format: moot-case/2
id: guqin-consignment
title: 顾砚秋诉松涧琴行行纪合同纠纷案
procedure: prc-civil
event_date: 2025-03-08
hearing_date: 2025-09-09
parties:
  - {id: gu, name: 顾砚秋, role: plaintiff, pleading: 琴行违反约定底价，擅自低价卖出寄售的古琴，应补足差额。}
  - {id: songjian, name: 松涧琴行, role: defendant, pleading: 十五万元只是参考价，原告事后也已认可成交价格。}
claims:
  - id: shortfall
    title: 补足差价
    by: gu
    against: [songjian]
    amount: 60000
    elements:
      - {id: floor-price, statement: 双方约定古琴的售价不得低于十五万元。}
  - id: ratification
    title: 事后追认
    by: songjian
    defeats: [shortfall]
    elements:
      - {id: ratified, statement: 顾砚秋得知实际成交价后表示了同意。}
agreed:
  - 2024年9月，顾砚秋将一张仲尼式古琴交松涧琴行寄售。
  - 2025年3月8日，琴行以九万元将琴售出。
  - 琴行的佣金为成交价的一成。
exhibits:
  - id: slip
    label: 证据一
    party: gu
    title: 寄售单
    text: 今收到古琴一张，附锦囊一只。低于十五万元不得出售，双方签章确认。琴底有旧裂一道。
  - id: transfer
    label: 证据二
    party: songjian
    title: 转账及聊天记录
    text: 3月10日琴行转给顾砚秋八万一千元，该款至今未退。顾砚秋当日回复，这个价我不认，钱只算一部分，差额必须补齐。
witnesses:
  - id: yanqiu
    name: 顾砚秋
    party: gu
    role: 原告，退休中学教师
    statement:
      - 这张琴是外祖父留给我的，我自己不会弹。我卖琴是为了给女儿凑首付。
      - 送琴那天我跟店长讲定，少于十五万不卖，他当场写在了单子上。这个价是我听邻居说的，没有请人评估过。
      - 春节前我催过两次，说过价钱上可以再商量。成交之前琴行没有联系我。
      - 3月10日我在医院陪老伴时，才知道琴只卖了九万。我当即表示不同意，此后也从未松口。
      - 转来的钱我没有退，已经交给了女儿。3月15日我到市场监管所投诉琴行擅自贱卖。
  - id: tan
    name: 谭立群
    party: songjian
    role: 松涧琴行店长
    statement:
      - 我在松涧琴行当店长十一年，顾老师的琴是我经手收的。店里同时寄卖的琴有二十多张。
      - 按店里的习惯，客人报的价一般只作参考。不过她坚持十五万是底价，我答应了，也盖了章。
      - 琴挂了半年，只有三个人试弹过，都嫌七弦有杂音。我请斫琴师傅老祁看过，他说修好要花八千元。
      - 买主是一位从泉州来的茶商，当天要赶火车。我没给顾老师打电话就成交了。
      - 事后她在电话里说了一句卖出去也算了桩心事。但她一听是九万就说不行，要我们补钱。那通电话我没有录音。
