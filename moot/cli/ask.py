"""`moot ask`: a consultation in the terminal."""

from moot.cli.console import fail


def ask(question: str) -> None:
    """Ask a question of U.S. or PRC law, and get an answer with checked sources."""
    fail("Consultation is not available yet.", 1)
