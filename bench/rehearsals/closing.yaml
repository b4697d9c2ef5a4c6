# The opponent's closing, for a small model.
case: wet-aisle
model_seats: [opponent]
excerpt: true
setup: {side: ames, start_at: closings, difficulty: hard}
speeches:
  closing:
    - Exhibit 1 shows a wet floor with no sign in view. We ask for judgment. Nothing further.
