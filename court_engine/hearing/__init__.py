"""One playing of a case: participants, moves, events, the state, and who speaks next."""
