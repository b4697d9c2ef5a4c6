"""Turns what an earlier release stored into today's format.

It works on plain data and imports nothing of the engine, so that no later rule or weight can change its results.
"""
