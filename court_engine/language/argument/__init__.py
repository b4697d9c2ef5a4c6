"""Reads a speech: what it says happened, which elements it is about, what it gives up, and the points that it makes."""
