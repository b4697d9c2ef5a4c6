config-not-json = 它不是有效的 JSON。请修正后重试。
config-wrong-shape = 它应当是一个 JSON 对象，且其中的 `{ $section }` 也是对象。
config-not-utf8 = 它不是 UTF-8 文本。请另存为 UTF-8 后重试。
config-unusable = 无法读写该文件：{ $cause }。
