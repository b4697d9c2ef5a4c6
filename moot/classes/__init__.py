"""Classes: a coach, the students who join, the hearings that are set for them, and how they did."""
