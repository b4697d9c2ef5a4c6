format: moot-case/2
id: dragon-boat
title: 荻湾龙舟协会诉永橹船厂承揽合同纠纷案
procedure: prc-civil
event_date: 2025-05-25
hearing_date: 2025-11-18
parties:
  - {id: diwan, name: 荻湾龙舟协会, role: plaintiff, pleading: 船厂用未干透的木料造船，龙舟试水即开裂，应退还价款。}
  - {id: yonglu, name: 永橹船厂, role: defendant, pleading: 木料合格，开裂是协会撞上桥墩造成的。}
claims:
  - id: refund
    title: 定作物不合格退款
    by: diwan
    against: [yonglu]
    amount: 78000
    elements:
      - {id: wet-timber, statement: 船厂所用木料的含水率超过了约定标准。}
  - id: misuse
    title: 定作人使用不当
    by: yonglu
    defeats: [refund]
    elements:
      - {id: collision, statement: 船底开裂是协会划船时发生碰撞造成的。}
agreed:
  - 荻湾龙舟协会以七万八千元向永橹船厂定做杉木龙舟一条。
  - 合同约定木料含水率不得超过百分之十五。
  - 龙舟于2025年5月10日交付，5月25日试水时船底开裂。
exhibits:
  - id: survey
    label: 证据一
    party: diwan
    title: 船体检验意见
    text: 厂内留存的同批板材含水率为百分之二十六。裂缝系湿材干缩形成，船底没有撞击痕迹。船体全长十八米。
  - id: delivery-note
    label: 证据二
    party: yonglu
    title: 交船验收单
    text: 协会代表查看后确认船板平整，未见缝隙。随船交付木桨二十四支。
witnesses:
  - id: mai
    name: 麦国强
    party: diwan
    role: 协会龙舟队舵手
    statement:
      - 我掌舵十二年，平时开五金店。造船的钱是村民凑的，我出了三千元。
      - 交船那天是我签的字，我只看了十来分钟，没带仪器。船运回后在祠堂门口晒了半个月，没有搭棚。
      - 下水前我就看见船底有一道细缝，用桐油灰抹了抹。这件事我没通知船厂。
      - 试水时船上有二十二个人。过永济桥时我们离桥墩还有两米，全程没有碰到任何东西。
      - 过桥后不久船底就进水了。大家游上了岸，没有人受伤。端午比赛我们只好向邻村借船。
  - id: ou
    name: 区炳坤
    party: yonglu
    role: 船厂造船师傅
    statement:
      - 我十六岁跟父亲学造船，这条龙舟是我带两个徒弟做的。船厂老板是我的女婿。
      - 这批杉木是三月从融水买来的。往常要晾半年，这回为了赶端午只晾了四十天。
      - 开工前我用仪器量过，含水率是百分之二十五。我跟老板提过，他说工期等不起。
      - 交船前我们刷了三遍桐油，下水泡过一夜，没有漏。
      - 试水那天我在厂里，没去河边。后来我在茶楼听人说船蹭了桥墩，但说话的人我不认识。我去看船时，龙头左侧掉了一块漆。
  - id: ye
    name: 叶小兰
    party: diwan
    role: 河边凉茶铺店主
    statement:
      - 我在永济桥头卖凉茶，已经九年了。我丈夫是龙舟队的鼓手。
      - 试水是下午三点开始的，当时下着小雨。我站在桥上看。
      - 我看着船从桥洞正中间进去，也没听见撞击声。船在桥底下的那几秒，我看不见。
      - 船进水后，我跑回铺子拿了毛巾给大家。
      - 我没有拍视频。是协会会长请我来作证的。
