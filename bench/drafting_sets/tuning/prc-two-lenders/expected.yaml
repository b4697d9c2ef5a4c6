cause: [民间借贷]
parties: [{name: 鲁国梁, role: plaintiff}, {name: 鲁佳, role: plaintiff}, {name: 麦强, role: defendant}, {name: 曹玉, role: defendant}]
claims: [{words: [本金], by: [鲁国梁, 鲁佳], amount: 350000}, {words: [利息], by: [鲁国梁, 鲁佳], amount: 42000}]
exhibits: [{words: [借条], party: [鲁国梁, 鲁佳]}, {words: [聊天记录], party: [鲁国梁, 鲁佳]}, {words: [转账凭证], party: [鲁国梁, 鲁佳]}]
