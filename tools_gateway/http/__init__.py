"""The one HTTP client, its guard for addresses that nobody configured, and what is remembered between requests."""
