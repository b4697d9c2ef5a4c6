"""Clients for the public services of U.S. law. Each returns records, None for a clear absence, or raises."""
