"""Counsel's questions, worded from a passage of a witness's statement."""
