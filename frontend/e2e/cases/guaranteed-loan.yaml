format: moot-case/2
id: guaranteed-loan
title: 何芳诉高远、孙立借款合同纠纷案
procedure: prc-civil
event_date: 2024-03-01
hearing_date: 2025-09-15
parties:
  - { id: he, name: 何芳, role: plaintiff, pleading: 高远向何芳借款5万元，孙立承诺担保。请求判令二被告还款。 }
  - { id: gao, name: 高远, role: defendant, pleading: 5万元是投资款，不是借款。 }
  - { id: sun, name: 孙立, role: defendant, pleading: 孙立只是见证人，从未承诺担保。 }
claims:
  - id: loan
    title: 返还借款
    by: he
    against: [gao]
    amount: 50000
    elements:
      - { id: lent, statement: 高远向何芳借款5万元。 }
  - id: guarantee
    title: 保证责任
    by: he
    against: [sun]
    amount: 50000
    elements:
      - { id: guaranteed, statement: 孙立承诺为该笔借款提供担保。 }
agreed:
  - 2024年3月1日，何芳向高远转账5万元。
exhibits:
  - { id: note, label: 证据一, party: he, title: 借条, text: 高远向何芳借款5万元，2025年3月1日前归还。见证人：孙立。 }
witnesses:
  - id: liu
    name: 刘敏
    party: sun
    role: 茶馆老板
    statement:
      - 高远是在我的茶馆写的借条。孙立没有承诺为该笔借款提供担保。
