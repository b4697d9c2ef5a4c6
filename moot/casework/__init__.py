"""From a user's own papers to a case that can be played, and the editing and erasing of it."""
