config-not-json = 它不是有效的 JSON。请修正后重试。
config-wrong-shape = 它应当是一个 JSON 对象，且其中的 `{ $section }` 也是对象。
config-not-utf8 = 它不是 UTF-8 文本。请另存为 UTF-8 后重试。
config-unusable = 无法读写该文件：{ $cause }。
terminal-you = 你的身份：{ $role }（{ $name }）。本程序仅供练习，不构成法律意见。
terminal-hint = 输入你的发言，按回车发送。输入 /help 查看命令。
terminal-preparing = 双方正在阅卷，可能需要一分钟左右……
terminal-help =
    /pass         发言完毕
    /advice [问题] 私下询问助手
    /draft        看看助手会怎么说
    /delegate     请助手代为发言
    /issues 争点  /exhibits 证据  /witnesses 证言  /file 卷宗  /brief 底牌  /moves 可选行为
    /back N       回退，保留到第N次发言
    /undo         撤销上一次回退
    /fork N       从第N次发言之后派生新分支
    /end          请法庭立即裁判
    /review       宣判后查看复盘
    /quit         退出，庭审自动保存
terminal-silent = 这里不必发言。
terminal-let-pass = 直接回车表示不提异议。
terminal-confirm = 这段话被理解为：{ $labels }。自认具有约束力，是否确认？[y/N]{" "}
terminal-saved = 已保存。继续庭审：moot play --resume { $branch }
terminal-moved = 分支 { $branch }，自 #{ $keep } 起
terminal-over = 庭审结束。/review 查看复盘；可以用 /back N 或 /fork N 另试一种打法；直接回车退出。
terminal-fallback = 规则引擎代为发言：{ $why }
terminal-brain =
    .human = 你
    .rules = 规则引擎
    .model = 模型
terminal-result =
    .won = 你方胜诉。
    .lost = 你方败诉。
    .settled = 本案调解结案。
    .drawn = 双方均未胜诉。
terminal-for-you = 对我方有利
terminal-against-you = 对我方不利
terminal-needs = （还缺{ $sources }）
terminal-summary = 摘要：
terminal-title =
    .assistant = 助手的私下建议
    .moves = 可选的诉讼行为
    .help = 命令
    .issues = 争议焦点
    .exhibits = 证据
    .witnesses = 书面陈述
    .file = 卷宗
    .brief = 我方底牌
terminal-status =
    .held = 尚未披露
    .exchanged = 尚未出示
    .offered = 待质证
    .heard = 待认证
    .reserved = 评议后认定
    .admitted = 已确认
    .weakened = 证明力减弱
    .excluded = 不予采信
