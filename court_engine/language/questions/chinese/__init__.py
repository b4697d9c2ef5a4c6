"""A small parser of Chinese statements, and the questions made from what it finds."""
