"""The case file: its format, its checks, and the parts of it that each seat may hold."""
