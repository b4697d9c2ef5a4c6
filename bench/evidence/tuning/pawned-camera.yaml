format: moot-case/2
id: pawned-camera
title: State v. Reyes
procedure: us-criminal-bench
event_date: 2025-03-08
hearing_date: 2025-10-06
parties:
- id: state
  name: The State
  role: prosecution
  pleading: On March 8, 2025, Marco Reyes broke into Lund Photography through the rear window and stole a camera, which
    he pawned two days later.
- id: reyes
  name: Marco Reyes
  role: defendant
  pleading: Not guilty. Mr. Reyes was at his sister's home all night and bought the camera from a stranger.
claims:
- id: burglary
  title: Burglary
  by: state
  against:
  - reyes
  elements:
  - id: identity
    statement: The defendant is the person who entered the studio.
  - id: consent
    statement: The entry was made without the owner's permission.
  - id: intent
    statement: The person who entered intended to commit theft.
agreed:
- Lund Photography is a studio at 12 Mill Road, owned by Karin Lund.
- Nobody had permission to be in the studio after closing on March 8, 2025.
exhibits:
- id: ticket
  label: Exhibit 1
  party: state
  title: Pawn ticket
  text: Ace Pawn, ticket 5521. On March 10 Marco Reyes pawned one Nikon camera, serial number 88213, for $400. The loan
    is due in ninety days.
- id: prints
  label: Exhibit 2
  party: state
  title: Laboratory report
  text: Four latent prints were lifted from the rear window frame. None of the prints matches Marco Reyes. The samples
    were returned to the evidence room.
witnesses:
- id: lund
  name: Karin Lund
  party: state
  role: The studio's owner
  statement:
  - I own Lund Photography. I locked both doors at six o'clock on March 8 and went home. The next morning I found the
    rear window smashed and glass all over the floor. My Nikon camera was gone, and the cash drawer had been pried open.
    The camera cost $2,800.
  - Mr. Reyes worked for me last summer, so he knew where I kept the equipment. I never told him he could come back.
- id: bell
  name: Officer Dana Bell
  party: state
  role: The investigating officer
  statement:
  - I am a patrol officer with the Fairview Police Department. On March 11, I went to Ace Pawn and recovered the camera.
    The serial number matched the one that Ms. Lund had given me.
  - I arrested Mr. Reyes at his apartment that afternoon. He had a fresh cut on his right forearm. He told me, "I got
    it from a guy at the flea market." We searched the apartment but found no tools or cash.
- id: tran
  name: Peter Tran
  party: state
  role: A neighbor
  statement:
  - I live across the alley from the studio. Around 11 p.m. I heard glass breaking. I saw a man climb out of the window
    with a bag over his shoulder. He looked like Marco Reyes. The alley was dark, and I was not wearing my glasses. I
    was about sixty feet away.
- id: elena
  name: Elena Reyes
  party: reyes
  role: The defendant's sister
  statement:
  - I am Marco's older sister. Marco came to my house for dinner at seven on March 8 and stayed the night. We watched
    a movie together. He cut his arm fixing my fence that afternoon. I went to bed at ten, so I cannot say where he was
    after that. He has never been in trouble before.
