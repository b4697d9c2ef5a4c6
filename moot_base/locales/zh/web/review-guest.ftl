chart = 形势变化
chartLead = 决定胜负的争点上，演练方领先或落后的权重。位于横线之上表示演练方占优。点击可查看对应轮次。
noTurningPoints = 对演练方动作的小幅改动都不会改变任何一项认定。
scores = 庭审表现
commentaryLead = 模型写给演练方的点评。
unused = 演练方未使用的材料
