"""The hearing: cases, procedures, moves, events, proof, actors and the event store."""
