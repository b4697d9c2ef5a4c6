"""From speech to moves and statements. What words mean is asked of a `Meaning`."""
