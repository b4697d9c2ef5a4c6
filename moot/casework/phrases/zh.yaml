# What a drafted case says where its papers are silent.
title:
  plaintiff: "{first}诉{second}{cause}案"
  prosecution: "{second}{cause}案"
  appellant: "{first}与{second}{cause}上诉案"
unnamed:
  plaintiff: 原告
  defendant: 被告
  prosecution: 人民检察院
  appellant: 上诉人
  appellee: 被上诉人
  third_party: 第三人
exhibit: 证据{number}
no_statement: 我叫{name}。
several: "{name}等"
bare:
  charge: "{against}实施了被指控的行为（{title}）"
  claim: "{by}的该项请求有事实根据（{title}）"
