format: moot-case/2
id: warehouse-dismissal
title: 陈静诉宏远商贸有限公司劳动争议案
procedure: prc-civil
event_date: 2024-12-02
hearing_date: 2025-06-10
parties:
- id: chen
  name: 陈静
  role: plaintiff
  pleading: 她请了病假，公司却以旷工为由将她辞退。
- id: hongyuan
  name: 宏远商贸有限公司
  role: defendant
  pleading: 陈静连续旷工五天，公司依规章解除合同。
claims:
- id: dismissal
  title: 违法解除劳动合同赔偿金
  by: chen
  against:
  - hongyuan
  amount: 91000
  elements:
  - id: leave
    statement: 陈静缺勤前已经请假。
  - id: fired
    statement: 公司解除了与陈静的劳动合同。
- id: absent-defence
  title: 陈静连续旷工，严重违反了规章制度
  by: hongyuan
  against:
  - chen
  defeats:
  - dismissal
  elements:
  - id: absent
    statement: 陈静连续旷工，严重违反了规章制度。
agreed:
- 陈静于2018年7月入职宏远商贸有限公司，月工资7000元。
- 公司于2024年12月2日解除了劳动合同。
witnesses:
- id: chen
  name: 陈静
  party: chen
  role: 原告，公司原仓库会计
  statement:
  - 我在宏远公司做仓库会计，直接上级是财务经理赵明。我连续三年被评为优秀员工。
  - 2024年11月24日夜里我腰疼得起不了床，丈夫开车把我送到市第二医院。医生诊断是腰椎间盘突出，建议卧床休息两周。
  - 第二天早上八点，我给赵明发微信请假。他回了一个“好”字。
  - 我没有在公司的系统里提交申请，因为那个系统只能用办公室的电脑登录。
  - 病假条我当时没有交，打算上班以后再补。
  - 11月28日，我坐高铁去杭州参加了妹妹的婚礼，当天就回来了。
  - 那几天人事部没有人联系过我。
  - 12月3日我收到了快递寄来的解除通知书。
  - 入职时我在员工手册的签收单上签过字，但是没有仔细看内容。
  - 十月份我曾向总经理反映仓库账目少了二十万元的货。此后赵明就不让我参加部门会议了。
  - 我到现在还没有找到新工作。
- id: xu
  name: 徐海燕
  party: hongyuan
  role: 宏远公司人事主管
  statement:
  - 徐海燕自2021年起担任宏远公司人事主管，负责考勤和招聘。公司共有员工八十六人。
  - 员工手册规定，病假超过三天须由总经理批准，连续旷工三天可以解除合同。该手册没有经过职工代表大会讨论。
  - 考勤记录显示，陈静11月25日至29日没有打卡。
  - 徐海燕11月27日给陈静打过一次电话，无人接听。她没有再发短信。
  - 她问过赵明，赵明说陈静没有请假。她直到仲裁开庭才看到那条微信。
  - 11月29日，一名同事把陈静在婚礼上的照片转发给了她。
  - 辞退的决定是总经理吴刚作出的，通知书由徐海燕起草。
  - 公司设有工会，但解除前没有通知工会。
  - 陈静此前从未受过处分。她的工资已经结清。
  - 陈静的岗位在12月中旬由赵明的侄女接替。
