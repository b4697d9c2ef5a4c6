restore-not-empty = 这个 Moot 中已有庭审，因此未恢复任何内容。请恢复到空的 Moot 中。
backup-damaged = { $source } 已损坏，或不是 Moot 的备份。未恢复任何庭审。
backup-newer = 该备份来自更新版本的 Moot，因此未恢复任何内容。请升级后再恢复。
database-newer = 数据库的版本为 { $revision }，来自更新版本的 Moot。请升级后再打开。
event-newer = 本场庭审含有更新版本的 Moot 写入的事件（{ $topic }）。请升级后再打开。
