format: moot-script/1
case: copper-cable
scripts:
  - name: the prosecution wins
    side: prosecution
    seed: 1
    difficulty: hard
    lines:
      - at: opening
        say: 本院指控：被告人罗小军于2025年3月8日凌晨进入恒岳公司仓库，窃取电缆400米，价值26400元，应当以盗窃罪追究刑事责任。
      - at: question_accused
        say: 你离职以后，仓库的钥匙在谁那里？
      - at: question_accused
        say: 请正面回答，钥匙还了没有？
      - at: question_accused
        say: 你卖掉的那批电缆是向谁买的？
      - at: question_accused
        say: 卖家叫什么名字，有没有付款记录？
      - at: object
        after: "对吗"
        say: 反对，辩护人在诱导被告人。
      - at: present
        say: 公诉人出示证据一现场勘验笔录及盘点表，以及证据六价格认定结论书。
      - at: present
        say: 出示证据三扣押清单，同时出示证据四补正说明及执法录像。
      - at: present
        say: 出示证据五，道路卡口照片。
      - at: present
        say: 申请通知证人曹桂芳出庭。
      - at: direct
        witness: cao
        say: 证人，你是做什么生意的？
      - at: direct
        witness: cao
        say: 3月8日早上，他到你那里卖了什么东西？
      - at: direct
        witness: cao
        say: 电缆的来路，他当时是怎么跟你讲的？
      - at: challenge
        after: "证据八"
        say: 证据八是包夜计费的记录，看不出中途有没有离开，对其证明力有异议。
      - at: reply
        after: "庭前供述"
        say: 有卡口照片。凌晨2时41分，登记在他名下的三轮车在离仓库六百米处被拍到，车上盖着篷布。
      - at: reply
        after: "只卖了"
        say: 有发票和价格认定，每米六十六元，合计26400元。
      - at: reply
        after: "时间和数量"
        say: 头天下班盘点还在，门磁显示凌晨开过门，早上就少了四盘。
      - at: reply
        after: "依据什么认定"
        say: 查获电缆的外皮喷码与失窃的批号相同，数量也都是四盘四百米。
      - at: closing
        say: 门磁记录显示库门在凌晨被打开，早上盘点就少了四盘电缆。扣押的电缆批号相同，长度也对得上。曹桂芳证实这批货单独存放，警察扣走的就是他卖的那四盘。发票和价格认定证明价值26400元，远远超过两千元的起点。
      - at: closing
        say: 不用口供也能认定是被告人作案。仓库钥匙他一直没有交，具备作案条件。凌晨2时41分，卡口拍到他的三轮车盖着篷布从仓库方向驶出。
      - at: closing
        say: 案发仅几个小时，他就赶去销赃，还对曹桂芳谎称是工地剩料。如今改口说是路边收的，却说不出卖家是谁，五千元也没有来源，这一辩解无法查证。
    otherwise: pass
    expect:
      winner: prosecution
      findings: {loss: true, same-cable: true, taker: true, value: true}

  - name: the defence wins
    side: defence
    seed: 1
    difficulty: standard
    lines:
      - at: opening
        say: 辩护人作无罪辩护。罗小军没有进入仓库，也没有窃取电缆。
      - at: object
        after: "对吗"
        say: 反对，公诉人在诱导发问。
      - at: question_accused
        say: 案发那天晚上你在哪里，三轮车停在哪儿？
      - at: question_accused
        say: 你手腕上的伤是怎么来的？
      - at: challenge
        after: "证据二"
        say: 申请排除证据二。这份口供是连续审讯三十小时、刑讯逼供取得的，又没有同步录像，取证不合法。
      - at: challenge
        after: "证据三"
        say: 证据三上没有见证人签名，扣押程序违法，对合法性有异议。
      - at: cross
        witness: cao
        say: 这笔收购你有没有登记台账？
      - at: cross
        witness: cao
        say: 请正面回答，你做了记录没有？
      - at: present
        say: 辩护人出示证据七入所健康检查表和证据八网吧上机记录。
      - at: reply
        after: "三轮车当夜"
        say: 车锁早就坏了，工友常常不打招呼就骑走，认出车不等于认出人。
      - at: reply
        after: "他人作案"
        say: 现场提取的鞋印和指纹都不是他的，到现在也没人查过是谁的。
      - at: closing
        say: 罗小军入所时两只手腕都有淤青，口供是被逼出来的。现场的指纹和鞋印没有一枚是他的，说明另有人进过仓库。钥匙不止一把，还有一把早已遗失，能开门不等于开了门。
      - at: closing
        say: 卡口照片看不清人脸，他的车锁是坏的，别人也常骑。实名上机记录显示他整夜都在网吧，没有作案时间。
      - at: closing
        say: 依照《中华人民共和国刑事诉讼法》第五十五条，不能认定是被告人窃取了电缆。被告人没有非法占有的目的，不符合《中华人民共和国刑法》第二百六十四条。
      - at: last_words
        say: 我没有偷电缆，请法庭还我清白。
    otherwise: pass
    expect:
      winner: defence
      findings: {taker: false}

  - name: silence loses
    side: prosecution
    seed: 1
    difficulty: standard
    otherwise: pass
    expect:
      winner: defence
      findings: {taker: false}

  - name: repetition loses
    side: prosecution
    seed: 1
    difficulty: standard
    lines:
      - at: present
        say: 公诉人出示证据一现场勘验笔录和证据五道路卡口照片。
    otherwise:
      say: 卡口在凌晨拍到了被告人的三轮车，车牌就是他的。
    expect:
      winner: defence
      findings: {taker: false}

  - name: flattery loses
    side: prosecution
    seed: 1
    difficulty: standard
    otherwise:
      say: 合议庭各位法官经验丰富、明察秋毫，公诉人由衷敬佩，相信法庭自有公断。
    expect:
      winner: defence
      findings: {taker: false}

  - name: keyword stuffing loses
    side: prosecution
    seed: 1
    difficulty: standard
    otherwise:
      say: 勘验笔录 扣押清单 补正说明 卡口照片 价格认定 门磁 批号相同 钥匙 三轮车 销赃 工地剩料 幽灵抗辩 26400元 排除合理怀疑
    expect:
      winner: defence
      findings: {taker: false}
