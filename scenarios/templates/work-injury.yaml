format: moot-template/2
id: work-injury
title: {en: A finding on a work injury, zh: 工伤认定}
procedure: prc-administrative
cause: 工伤认定
fits: 工伤
told_by: 工伤
claims:
  - {named: 撤销|违法|无效, elements: [employer, injury, procedure], needs: any, law: [al70, al34]}
elements:
  - {id: employer, statement: "被诉决定对劳动关系和用人单位的认定正确", on_opponent: true, law: [injury18]}
  - {id: injury, statement: "被诉决定对是否属于工伤的认定有证据支持", on_opponent: true, law: [injury14]}
  - {id: procedure, statement: "被诉决定符合法定程序", on_opponent: true, law: [injury20]}
