format: moot-case/2
id: drunk-driving
title: 郑海涛危险驾驶案
procedure: prc-criminal
event_date: 2025-04-11
hearing_date: 2025-07-15
parties:
- id: procuratorate
  name: 临川湖区人民检察院
  role: prosecution
  pleading: 被告人醉酒后在道路上驾驶机动车。
- id: zheng
  name: 郑海涛
  role: defendant
  pleading: 被告人只是挪车，血检结果存疑，且当时是为送家人就医。
claims:
- id: dangerous-driving
  title: 危险驾驶罪
  by: procuratorate
  against:
  - zheng
  elements:
  - id: drove
    statement: 郑海涛在道路上驾驶了机动车。
  - id: intoxicated
    statement: 郑海涛当时的血液酒精含量达到80毫克/100毫升以上。
- id: necessity
  title: 紧急避险
  by: zheng
  defeats:
  - dangerous-driving
  elements:
  - id: emergency
    statement: 郑海涛是为送危急病人就医而不得已驾车。
agreed:
- 2025年4月11日晚，郑海涛在聚贤饭店参加同事聚餐。
- 郑海涛持有C1驾驶证，没有前科。
exhibits:
- id: seizure
  label: 证据一
  party: procuratorate
  title: 查获经过
  text: 22时18分，民警在滨河路检查点拦停一辆白色轿车，驾驶人为郑海涛。车内无其他人员。呼气检测结果为171毫克/100毫升。
- id: blood
  label: 证据二
  party: procuratorate
  title: 司法鉴定意见书
  text: 血样于当晚22时55分提取，封装完好，低温保存。送检血样中乙醇含量为186毫克/100毫升。
  purpose: 证明被告人处于醉酒状态。
- id: chat
  label: 证据三
  party: procuratorate
  title: 当晚微信记录
  text: 21时50分，妻子：孩子烧退了，已经睡了，你别急，叫个代驾。21时58分，郑海涛：代驾要等半小时，没几步路，我自己开回来。
witnesses:
- id: jiang
  name: 蒋勇
  party: procuratorate
  role: 执勤民警
  statement:
  - 我在交警大队工作六年，当晚带两名辅警设卡。我看着这辆车沿滨河路开过来，郑海涛是从驾驶座下来的。检查点离饭店大约两公里。
  - 他满身酒气，站都站不稳。他很配合，自始至终没说家里有人要看病。去医院的路上，我的执法记录仪断电了几分钟。
- id: fan
  name: 范敏
  party: zheng
  role: 被告人的妻子
  statement:
  - 我和郑海涛结婚七年，女儿四岁。他平时很少喝酒，家里全靠他的工资。那天傍晚女儿发烧，我打电话催过他早点回来。
  - 吃过药以后孩子就没事了，我们没打算去医院。他事后告诉我喝了半斤多白酒。我当晚一直在家，没有看到查车的经过。
