"""Judges each citation against what the sources hold. Nothing here reaches a source."""
