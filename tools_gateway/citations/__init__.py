"""Finding citations in a text and checking them against real law."""
