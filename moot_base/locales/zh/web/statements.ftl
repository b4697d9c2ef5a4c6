supports =
    .contradicted = 与在案证据矛盾：
    .unsupported = 在案证据中未见：
borneOut = { $count } 句有证据印证
passage = 查看原文
