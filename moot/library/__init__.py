"""Filling the law library and embedding it, in the background."""
