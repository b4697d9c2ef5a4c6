"""Guiding and typical cases: importing, searching and comparing them."""
