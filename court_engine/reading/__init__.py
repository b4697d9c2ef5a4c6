"""Reads free speech into moves, with no model."""
