# A whole bench trial of one witness. The user leads, puts a fact that nobody knows of, and overstates in closing.
case: wet-aisle
model_seats: [judge, opponent, witness, reader, checker]
setup: {side: ames, difficulty: hard}
speeches:
  opening:
    - Your Honor, the store mopped aisle four and left it bare. The only sign came out after Rita Ames was on the floor.
  cross:
    - You only went for the sign once she was already down, right?
    - Your manager had warned you twice about leaving floors wet, hadn't she?
    - Nothing further.
  closing:
    - >-
      Mr. Boyd admitted that he fetched the sign after she fell, and Exhibit 1 shows a wet floor with no sign in view.
      Three other shoppers slipped there that morning. We ask for judgment for $12,000. Thank you.
  reply:
    - The photograph, Your Honor. It shows the wet floor where she fell, and nothing there to warn her.
  rebuttal:
    - A cone at the far end warns nobody who comes in at the near one. Thank you.
