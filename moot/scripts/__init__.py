"""Scripts: lines of play with their expected results, which hold the cases and the engine to account."""
