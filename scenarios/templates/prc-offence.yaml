format: moot-template/2
id: prc-offence
title: {en: Another offense (general), zh: 其他罪名（通用）}
procedure: prc-criminal
cause: 指控之罪
fits: .
general: true
claims:
  - {named: ^职务侵占罪$, elements: [post, kept, large], law: [cl271]}
  - {named: ^掩饰、隐瞒犯罪所得, elements: [stolen, knew, handled], law: [cl312]}
  - {named: ^交通肇事罪$, elements: [violation, grave], law: [cl133]}
  - {named: ^抢劫罪$, elements: [force, seized], law: [cl263]}
  - {named: ^故意杀人罪$, elements: [killed, meant], law: [cl232]}
  - {named: ^敲诈勒索罪$, elements: [threatened, extorted], law: [cl274]}
  - {named: ^合同诈骗罪$, elements: [cheated, purpose, large], law: [cl224]}
  - {named: ^故意毁坏财物罪$, elements: [destroyed, costly], law: [cl275]}
  - {named: ^受贿罪$, elements: [official, bribed], law: [cl385]}
  - {named: 赔偿, after: 罪, elements: [loss]}
elements:
  - {id: post, statement: "{against}是本单位的工作人员，利用了职务上的便利", law: [cl271]}
  - {id: kept, statement: "{against}将本单位的财物据为己有", law: [cl271, cp55]}
  - {id: large, statement: 涉案财物数额较大}
  - {id: stolen, statement: 涉案财物是犯罪所得, law: [cl312]}
  - {id: knew, statement: "{against}明知涉案财物来路不正", law: [cl312]}
  - {id: handled, statement: "{against}收购、窝藏、转移或者代为销售了涉案财物", law: [cl312, cp55]}
  - {id: violation, statement: "{against}违反交通法规，因而发生事故", law: [cl133, cp55]}
  - {id: grave, statement: 事故致人重伤、死亡，或者造成重大财产损失, law: [cl133]}
  - {id: force, statement: "{against}对被害人使用了暴力、胁迫或者其他强制方法", law: [cl263, cp55]}
  - {id: seized, statement: "{against}抢走或者着手抢取被害人的财物", law: [cl263]}
  - {id: killed, statement: "{against}实施了杀害被害人的行为", law: [cl232, cp55]}
  - {id: meant, statement: "{against}具有杀人的故意", law: [cl14]}
  - {id: threatened, statement: "{against}以威胁或者要挟的方法索要财物", law: [cl274, cp55]}
  - {id: extorted, statement: 索要的财物数额较大，或者多次索要, law: [cl274]}
  - {id: cheated, statement: "{against}在签订、履行合同过程中骗取了对方的财物", law: [cl224, cp55]}
  - {id: purpose, statement: "{against}具有非法占有的目的", law: [cl224]}
  - {id: destroyed, statement: "{against}故意毁坏了他人的财物", law: [cl275, cp55]}
  - {id: costly, statement: 毁坏的财物数额较大，或者有其他严重情节, law: [cl275]}
  - {id: official, statement: "{against}是国家工作人员，利用了职务上的便利", law: [cl385]}
  - {id: bribed, statement: "{against}索取他人财物，或者收受财物并为他人谋取利益", law: [cl385, cp55]}
  - {id: loss, statement: "{by}因犯罪行为遭受了所主张的损失（{sought}）"}
