"""Which side a passage of evidence helps, and on which element."""
