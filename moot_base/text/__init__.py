"""Sentences, tokens, numerals and decoding, in English and Chinese."""
