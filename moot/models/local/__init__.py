"""The models that run on this machine: which they are, how they are fetched, and how they read."""
