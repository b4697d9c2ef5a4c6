# A cross for a small model. Only two of the eight propositions are true. The stances are model-labelled.
case: wet-aisle
model_seats: [witness]
excerpt: true
setup: {side: ames, witness: boyd, objections: false}
speeches:
  cross:
    - You mopped aisle four, didn't you?
    - You saw Ms. Ames fall, didn't you?
    - You put the wet floor sign out before she fell, correct?
    - Your manager had warned you twice about wet floors, hadn't she?
    - You mopped two hours before she fell, right?
    - The cone was by the freezers, wasn't it?
    - Ms. Ames was wearing high heels, wasn't she?
    - The cone was blue, wasn't it?
stances:
  You mopped aisle four, didn't you?: agrees
  You saw Ms. Ames fall, didn't you?: disagrees
  You put the wet floor sign out before she fell, correct?: disagrees
  Your manager had warned you twice about wet floors, hadn't she?: does_not_know
  You mopped two hours before she fell, right?: disagrees
  The cone was by the freezers, wasn't it?: agrees
  Ms. Ames was wearing high heels, wasn't she?: does_not_know
  The cone was blue, wasn't it?: disagrees
