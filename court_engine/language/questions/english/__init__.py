"""A small parser of English statements, and the questions made from what it finds."""
