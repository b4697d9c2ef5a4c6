"""Assessment U.S. citations in a text, with what the text claims about each."""
