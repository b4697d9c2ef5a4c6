restore-not-empty = This Moot already holds hearings, so nothing was restored. Restore into an empty one.
backup-damaged = { $source } is damaged, or is not a Moot backup. No hearing was restored.
backup-newer = This backup is from a newer Moot, so nothing was restored. Upgrade, and restore it again.
database-newer = The database is at revision { $revision }, from a newer Moot. Upgrade to open it.
event-newer = This hearing holds an event, { $topic }, from a newer version of Moot. Upgrade to open it.
