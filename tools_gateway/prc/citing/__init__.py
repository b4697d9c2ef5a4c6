"""Observation the PRC citations in a text, and comparing quotations with their sources."""
