format: moot-case/2
id: gym-injury
title: 蒋文诉力美健身公司健康权纠纷案
procedure: prc-civil
event_date: 2024-09-14
hearing_date: 2025-05-06
parties:
- id: jiang
  name: 蒋文
  role: plaintiff
  pleading: 教练擅自离开，致其被杠铃压伤。
- id: limei
  name: 力美健身公司
  role: defendant
  pleading: 原告不听劝告，自行加重。
claims:
- id: damages
  title: 人身损害赔偿
  by: jiang
  against:
  - limei
  amount: 76000
  elements:
  - id: fault
    statement: 健身房没有尽到安全保障义务。
  - id: harm
    statement: 蒋文受到了人身损害。
- id: own-defence
  title: 蒋文对损害的发生也有过错
  by: limei
  against:
  - jiang
  defeats:
  - damages
  elements:
  - id: own
    statement: 蒋文对损害的发生也有过错。
agreed:
- 2024年9月14日，蒋文在力美健身公司上私教课时受伤。
witnesses:
- id: jiang
  name: 蒋文
  party: jiang
  role: 原告，程序员
  statement:
  - 我三十二岁，是一家软件公司的程序员。2024年6月我办了年卡，又花九千六百元买了三十节私教课。在那以前我从没练过器械。
  - 入会时填过一张健康问卷。我大学时左肩脱过臼，但没有填上去，因为我觉得早就好了。
  - 出事那天是我的第十二节课，晚上八点开始。我前一天加班，只睡了五个小时。
  - 教练邓凯让我做卧推，重量是六十公斤。杠铃片是他装的，我没有动过。
  - 做到第三组时他的手机响了。他让我先自己练，就走到门外去了。
  - 我推到第五个没了力气，杠铃砸在胸口上。卧推架两边没有装保护杆。
  - 旁边一个女会员喊人把杠铃抬开了。邓凯过了三四分钟才回来。
  - 我是自己打车去的医院。检查结果是断了两根肋骨，医生说不用开刀。
  - 我在家休息了四十天，公司只发了基本工资。
  - 店长来家里看过我一次，带了一篮水果。他只肯退剩下的课时费，不肯赔医药费。
- id: deng
  name: 邓凯
  party: limei
  role: 健身教练
  statement:
  - 我毕业于省体育学院，有健身教练资格证，在力美干了四年。我的收入主要靠卖课提成。
  - 蒋文进步很快，但是比较好强。他从没跟我说过肩膀有旧伤。
  - 那天我给他安排的是五十公斤。他要求加到六十公斤，我劝了一句，最后还是同意了。
  - 中途我母亲打来电话，我出去接了大约两分钟。走之前我叮嘱他先休息，等我回来再做。
  - 店里规定上课期间不准接打电话。
  - 保护杆一周前被拆下来送修了，这件事我是知道的。
  - 杠铃掉下来的过程我没有看见。我回来时他坐在地上，捂着胸口，神志清醒。
  - 我提出送他去医院，他说不用。
  - 器械区有摄像头，录像由店长保管，我没有看过。
  - 事后公司扣了我一个月奖金。我现在仍在力美上班。
