"""Turns a recording of an advocate into words, on this machine. No audio is kept."""

import os

# A spinning thread takes a core from the server while it waits for work. OpenMP reads this once, when it is loaded.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
