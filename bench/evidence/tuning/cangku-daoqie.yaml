format: moot-case/2
id: cangku-daoqie
title: 许文强盗窃案
procedure: prc-criminal
event_date: 2025-01-09
hearing_date: 2025-07-15
parties:
- id: gongsu
  name: 临江县人民检察院
  role: prosecution
  pleading: 2025年1月9日凌晨，被告人许文强以非法占有为目的，潜入宏达物流仓库，窃取手机二十部，价值四万六千元，后销赃。
- id: xu
  name: 许文强
  role: defendant
  pleading: 被告人当晚在网吧上网，没有去过仓库。其出售的手机是替朋友代卖的。价格认定过高。
claims:
- id: theft
  title: 盗窃罪
  by: gongsu
  against:
  - xu
  elements:
  - id: took
    statement: 被告人从仓库秘密取走了手机
  - id: purpose
    statement: 被告人具有非法占有的目的
  - id: value
    statement: 被盗财物数额较大
agreed:
- 许文强曾在宏达物流工作，2024年12月离职。
exhibits:
- id: price
  label: 证据一
  party: gongsu
  title: 价格认定结论书
  text: 本中心受临江县公安局委托进行价格认定。涉案二十部手机在基准日的市场价格合计46000元。如有异议，可在六十日内申请复核。
- id: scene
  label: 证据二
  party: gongsu
  title: 现场勘验笔录
  text: 仓库后门门锁完好，无撬动痕迹。货架上提取的一枚指纹与许文强右手食指指纹一致。勘验于上午十时结束。
- id: cafe
  label: 证据三
  party: xu
  title: 网吧上机记录
  text: 许文强的身份证于1月8日22时登记上机，次日6时下机。
witnesses:
- id: ren
  name: 任志刚
  party: gongsu
  role: 仓库保安
  statement:
  - 我是宏达物流的保安，1月8日晚上轮到我值夜班。凌晨两点左右，我巡逻到后门附近，看见一个男的抱着纸箱往外跑，身形很像许文强。那个人戴着口罩，我没看清他的脸。当时后门的路灯是坏的。
  - 我马上给王经理打了电话。第二天盘点，发现少了二十部新手机。许文强离职的时候没有交还后门钥匙。
- id: ye
  name: 叶青
  party: gongsu
  role: 手机店店主
  statement:
  - 我在步行街经营一家二手手机店。1月10日中午，许文强拿了十五部没拆封的手机来卖。我问他货是哪来的，他让我别多问。他只要现金，不肯登记身份证。我一共付给他两万一千元。
- id: chang
  name: 常伟
  party: xu
  role: 被告人的朋友
  statement:
  - 我和许文强从小一起长大。那天晚上我们俩一直在极速网吧打游戏，他就坐在我旁边。一点多他说出去买烟，过了一个多小时才回来。他跟我提过，手机是一个外号叫黑子的人托他卖的。他那段时间欠了不少网贷。我不认识黑子。
