# Ranges are the Criminal Law's, as far as a fixed term goes: 管制, life and death are not passed. A threshold is the top
# of the range that the judicial interpretation leaves to each province. Each `start` and `percent` is Moot's own choice.
extends: _prc
sentencing:
  plea: plea
  law:
    always: [《中华人民共和国刑法》第六十一条]
    several: [《中华人民共和国刑法》第六十九条]
    fine: [《中华人民共和国刑法》第五十二条, 《中华人民共和国刑法》第五十三条]
    suspended: [《中华人民共和国刑法》第七十二条, 《中华人民共和国刑法》第七十三条]
    adopted: [《中华人民共和国刑事诉讼法》第二百零一条]
  least_fine: 1000
  fine_a_month: 400
  suspension: 缓刑
  term: '(建议|请求|恳请|应当?|可以?)[^，。]{0,16}(判处|量刑)|以[下内](判处|量刑)'
  detained: '(?<!行政)拘留|逮捕|羁押(?!于)|看守所'
  released: '取保候审|被释放'
  denying: '不(?!仅|但|过)|未(?!遂|成年)|没有|(?<!毫)无(?!论)|尚|拒|并非|是否|如果|假如|(?<!自)愿|打算|准备|承诺|希望|争取|对方|所谓'
  circumstances:
    attempt: {title: 未遂, percent: -30, named: '未遂', shown: '未遂|未得逞', law: 《中华人民共和国刑法》第二十三条, first: true, below: true}
    accessory: {title: 从犯, percent: -30, named: '从犯', shown: '系从犯|是从犯|起(次要|辅助)作用', law: 《中华人民共和国刑法》第二十七条, first: true, below: true}
    surrender:
      title: 自首
      percent: -25
      named: '自首|[主自]动.{0,12}投案'
      shown: '自首(?!的)|[主自]动.{0,12}投案'
      law: 《中华人民共和国刑法》第六十七条
      replaces: [confession, plea]
      below: true
      admits: true
    plea: {title: 认罪认罚, percent: -20, named: '认罪认罚|自愿认罪', shown: '认罪认罚', law: 《中华人民共和国刑事诉讼法》第十五条, replaces: [confession], admits: true}
    confession: {title: 坦白, percent: -10, named: '坦白|如实供述', shown: '坦白|如实供述', law: 《中华人民共和国刑法》第六十七条, admits: true}
    merit: {title: 立功, percent: -15, named: '立功', shown: '立功|协助.{0,12}抓获', law: 《中华人民共和国刑法》第六十八条, below: true}
    restitution:
      title: 退赔
      percent: -15
      named: '退赔|退赃|退还|退缴|赔偿了?(被害|.{0,8}损失)'
      shown: '(已经?|全额|全部|代为|主动)(退赔|退赃|退还|退缴|赔偿)|(退赔|退还|退缴|赔偿)(了|全部)|收到.{0,20}(退赔|赔偿)款'
      replaces: [recovered]
      amends: true
    forgiveness: {title: 取得谅解, percent: -10, named: '谅解', shown: '(取得|获得|得到|出具|表示|予以).{0,10}谅解', amends: true}
    recovered: {title: 赃物已追回, percent: -6, named: '追回|发还|起获', shown: '已.{0,4}(追回|发还)|(电缆|赃物|赃款|财物).{0,10}(追回|发还)'}
    first_offence: {title: 初犯, percent: -4, named: '初犯|偶犯|(没有|无)(犯罪)?前科', shown: '初犯|(没有|无)(任何|违法)?(犯罪)?(前科|记录)'}
    repeat:
      title: 累犯
      percent: 25
      named: '累犯'
      shown: '刑满释放|(系|是|构成)累犯'
      law: 《中华人民共和国刑法》第六十五条
      replaces: [record]
      within_years: 5
    record: {title: 有前科, percent: 6, named: '(?<!没)有(犯罪)?前科', shown: '因犯.{1,16}罪'}
  offences:
    盗窃罪:
      law: 《中华人民共和国刑法》第二百六十四条
      fine_times_sum: 2
      bands:
        - {least: 1, most: 36, start: 6, fine: true, name: 数额较大, threshold: 3000}
        - {least: 36, most: 120, start: 36, fine: true, name: 数额巨大, threshold: 100000, when: 数额巨大}
        - {least: 120, most: 180, start: 120, fine: true, name: 数额特别巨大, threshold: 500000, when: 数额特别巨大}
    诈骗罪:
      law: 《中华人民共和国刑法》第二百六十六条
      bands:
        - {least: 1, most: 36, start: 6, fine: true, name: 数额较大, threshold: 10000}
        - {least: 36, most: 120, start: 36, fine: true, name: 数额巨大, threshold: 100000, when: 数额巨大}
        - {least: 120, most: 180, start: 120, fine: true, name: 数额特别巨大, threshold: 500000, when: 数额特别巨大}
    敲诈勒索罪:
      law: 《中华人民共和国刑法》第二百七十四条
      bands:
        - {least: 1, most: 36, start: 6, fine: true, name: 数额较大, threshold: 5000}
        - {least: 36, most: 120, start: 36, fine: true, name: 数额巨大, threshold: 100000, when: 数额巨大}
        - {least: 120, most: 180, start: 120, fine: true, name: 数额特别巨大, threshold: 500000, when: 数额特别巨大}
    抢夺罪:
      law: 《中华人民共和国刑法》第二百六十七条
      bands:
        - {least: 1, most: 36, start: 6, fine: true, name: 数额较大, threshold: 3000}
        - {least: 36, most: 120, start: 36, fine: true, name: 数额巨大, threshold: 80000, when: 数额巨大}
        - {least: 120, most: 180, start: 120, fine: true, name: 数额特别巨大, threshold: 400000, when: 数额特别巨大}
    合同诈骗罪:
      law: 《中华人民共和国刑法》第二百二十四条
      bands:
        - {least: 1, most: 36, start: 9, fine: true}
        - {least: 36, most: 120, start: 42, fine: true, when: 数额巨大}
        - {least: 120, most: 180, start: 126, fine: true, when: 数额特别巨大}
    职务侵占罪:
      law: 《中华人民共和国刑法》第二百七十一条
      bands:
        - {least: 1, most: 36, start: 9, fine: true}
        - {least: 36, most: 120, start: 42, fine: true, when: 数额巨大}
        - {least: 120, most: 180, start: 126, fine: true, when: 数额特别巨大}
    故意伤害罪:
      law: 《中华人民共和国刑法》第二百三十四条
      bands:
        - {least: 1, most: 36, start: 14}
        - {least: 36, most: 120, start: 48, when: 重伤}
        - {least: 120, most: 180, start: 144, when: 死亡|特别残忍}
    抢劫罪:
      law: 《中华人民共和国刑法》第二百六十三条
      bands:
        - {least: 36, most: 120, start: 48, fine: true}
        - {least: 120, most: 180, start: 132, fine: true, when: 入户抢劫|公共交通工具上|多次抢劫|数额巨大|重伤|死亡|冒充军警|持枪}
    交通肇事罪:
      law: 《中华人民共和国刑法》第一百三十三条
      bands:
        - {least: 1, most: 36, start: 15}
        - {least: 36, most: 84, start: 42, when: 逃逸|特别恶劣}
        - {least: 84, most: 180, start: 96, when: 因逃逸致}
    危险驾驶罪:
      law: 《中华人民共和国刑法》第一百三十三条之一
      bands:
        - {least: 1, most: 6, start: 2, fine: true}
    寻衅滋事罪:
      law: 《中华人民共和国刑法》第二百九十三条
      bands:
        - {least: 1, most: 60, start: 15}
        - {least: 60, most: 120, start: 66, when: 纠集他人多次}
    故意毁坏财物罪:
      law: 《中华人民共和国刑法》第二百七十五条
      bands:
        - {least: 1, most: 36, start: 9}
        - {least: 36, most: 84, start: 40, when: 数额巨大}
    非法拘禁罪:
      law: 《中华人民共和国刑法》第二百三十八条
      bands:
        - {least: 1, most: 36, start: 9}
        - {least: 36, most: 120, start: 48, when: 重伤}
        - {least: 120, most: 180, start: 132, when: 死亡}
    妨害公务罪:
      law: 《中华人民共和国刑法》第二百七十七条
      bands:
        - {least: 1, most: 36, start: 10}
    开设赌场罪:
      law: 《中华人民共和国刑法》第三百零三条
      bands:
        - {least: 1, most: 60, start: 15, fine: true}
        - {least: 60, most: 120, start: 66, fine: true, when: 情节严重}
    掩饰、隐瞒犯罪所得罪:
      law: 《中华人民共和国刑法》第三百一十二条
      bands:
        - {least: 1, most: 36, start: 9, fine: true}
        - {least: 36, most: 84, start: 40, fine: true, when: 情节严重}
    帮助信息网络犯罪活动罪:
      law: 《中华人民共和国刑法》第二百八十七条之二
      bands:
        - {least: 1, most: 36, start: 9, fine: true}
