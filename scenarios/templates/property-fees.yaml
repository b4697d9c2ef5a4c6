format: moot-template/2
id: property-fees
title: {en: Property management fees, zh: 物业服务（索要物业费）}
procedure: prc-civil
cause: 物业服务合同纠纷
fits: 物业服务
claims:
  - {named: "^(?!.*(?:利息|违约金|滞纳金)).*(?:物业.{0,4}费|公摊)", elements: [served, unpaid], law: [cc944]}
elements:
  - {id: served, statement: "{by}已按约履行物业服务义务", law: [cc944]}
  - {id: unpaid, statement: "{against}拖欠{item}", law: [cc944]}
