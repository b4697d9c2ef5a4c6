format: moot-case/2
id: silkworm-drone
title: 沈桂芳诉青禾植保服务有限公司财产损害赔偿纠纷案
procedure: prc-civil
event_date: 2025-05-14
hearing_date: 2025-10-21
parties:
  - {id: shen, name: 沈桂芳, role: plaintiff, pleading: 被告用无人机喷药，药液飘入桑园，致使原告的春蚕中毒死亡。}
  - {id: qinghe, name: 青禾植保服务有限公司, role: defendant, pleading: 药液没有飘入桑园，蚕是病死的，且被告已事先通知原告。}
claims:
  - id: damage
    title: 财产损害赔偿
    by: shen
    against: [qinghe]
    amount: 46000
    elements:
      - {id: drift, statement: 被告喷洒的农药飘入了原告的桑园。}
      - {id: poisoned, statement: 原告的蚕因农药中毒而死亡。}
  - id: own-fault
    title: 受害人明知仍采叶的抗辩
    by: qinghe
    defeats: [damage]
    elements:
      - {id: notified, statement: 原告在采叶前已收到被告的喷药通知。}
agreed:
  - 2025年5月14日上午，青禾公司用无人机给一片稻田喷洒了杀虫双。
  - 沈桂芳的桑园在该稻田东侧，相距三十米。
  - 沈桂芳当季共养蚕十八张。
exhibits:
  - id: test-report
    label: 证据一
    party: shen
    title: 县农业检测站报告
    text: 样品于5月16日送达。桑叶检出杀虫双，越靠近稻田含量越高。死蚕体内杀虫双达到致死量，未检出病原。
  - id: work-sheet
    label: 证据二
    party: qinghe
    title: 飞防作业单
    text: 作业面积为一百二十亩。航线全程未越出稻田边界。备注栏记载，作业通知已于前一晚发至种粮户微信群。
witnesses:
  - id: lu
    name: 陆春梅
    party: shen
    role: 原告雇用的养蚕帮工
    statement:
      - 我给沈桂芳帮工已有七年，她是我的表姐。她每天付我一百五十元。
      - 那天上午九点，我在桑园除草，看见白雾从稻田那边飘过来，落在桑叶上。我以为是叶面肥，没有告诉表姐。
      - 表姐用的是老人机，没有微信，那几天我同她吃住在一起，没人来说过要打药。下午四点我们采了叶，没有清洗就喂了蚕。
      - 当晚蚕就开始吐水、身子发软，第二天几乎死光了。四月底蚕房里闹过脓病，我们扔掉过两匾。
      - 农技员老裘来取了样。剩下的死蚕，我们撒上石灰埋在了河滩。
  - id: fang
    name: 方志远
    party: qinghe
    role: 被告的无人机飞手
    statement:
      - 我在青禾公司当飞手三年，有操作证。我的工资按作业亩数提成。
      - 起飞时风很小，我把高度定在两米，还留了隔离带。那天助手请假，现场只有我一个人。
      - 九点左右刮起四级西风，正朝桑园吹，我没有停飞。因为下午还要赶去石桥村，我想早点打完。
      - 我头天晚上在种粮户微信群里发过通知。沈桂芳不在群里，我也没有打电话或上门告诉她。
      - 出事后第三天，我跟经理去过她家。我看见蚕房又闷又潮，觉得蚕像是病死的。我自己从没养过蚕。
