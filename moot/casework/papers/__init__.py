"""Reads court papers by their own structure, with no model."""
