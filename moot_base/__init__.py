"""What every package may import: errors, messages, data files and the handling of text."""
