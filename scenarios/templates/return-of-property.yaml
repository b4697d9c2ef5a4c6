format: moot-template/2
id: return-of-property
title: {en: Return of property, zh: 返还原物}
procedure: prc-civil
cause: 返还原物纠纷
fits: 返还原物|物权保护
told_by: 返还原物|擅自入住|占用.{0,6}房屋
claims:
  - {named: 返还|搬出|搬离|腾退|腾空, elements: [owner, held], law: [cc235, property34]}
elements:
  - {id: owner, statement: "{by}对诉争财产享有物权", law: [cc235, property34]}
  - {id: held, statement: "{against}无权占有诉争财产", law: [cc235, property34]}
