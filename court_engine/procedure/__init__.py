"""Procedures as data: stages, who has the floor, and which moves are open."""
