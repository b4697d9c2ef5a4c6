branches = 分支
main = 主线
unnamed =
    { $keep ->
        [0] 从头开始
       *[other] #{ $keep } 之后的分支
    }
after =
    { $keep ->
        [0] 自开庭起
       *[other] 自 #{ $keep } 之后
    }
outcomes =
    .won = 胜诉
    .lost = 败诉
    .settled = 调解
    .drawn = 未分胜负
    .ended = 已结束
    .paused = 已暂停
    .open = 进行中
rename = 重命名此分支
name = 名称
compare = 对比分支
hint = 可从任意一轮建立分支，换一种思路再作对比。
fork = 建立分支
forkTitle = 换一种思路
forkLead =
    { $keep ->
        [0] 新分支从头开始
       *[other] 新分支保留截至 #{ $keep } 的笔录
    }，当前分支保持不变。
namePlaceholder = 这次打算怎么打？（选填）
takeOver = 由助理代我发言
copyTitle = 另存私人副本
copyLead = 副本是你自己的一场庭审，保留前 { $keep } 轮，不含其他人的内部资料。他们的席位由 Moot 依据公开材料接手，他们不会收到通知。
copy = 另存副本
