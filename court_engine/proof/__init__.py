"""From evidence to findings, and from findings to a judgment."""
