# A whole appeal. The user makes one good point, invents a fact, and dodges a question.
case: ferry-office
model_seats: [judge, opponent, reader, checker]
setup: {side: appellant, difficulty: hard}
speeches:
  argument:
    - >-
      May it please the Court, Priya Raman for Erik Lindqvist. I would like to reserve two minutes. He was in custody:
      the agents put his phone and his gate pass in their folder, and without the pass he could not leave the dock.
      One of them drew a gun. Miranda v. Arizona, 384 U.S. 436 (1966), required warnings, and he was given none.
    - Nothing further, Your Honor.
  reply:
    - The gate pass, Your Honor. A man who is told he may go, while the agents keep his only way out, is not free to go.
    - I would rather come back to that. The important thing is that my client is a good man.
  rebuttal:
    - My friend never said how he was to leave without his pass. The judgment should be reversed. Thank you.
