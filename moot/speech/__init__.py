"""Turns a recording of an advocate into words, on this machine. No audio is kept."""
