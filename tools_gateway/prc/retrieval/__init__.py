"""Statute search: the index, the features of a match, and their ranking."""
