format: moot-case/2
id: pharmacy-break-in
title: State v. Colby
procedure: us-criminal-bench
event_date: 2025-02-21
hearing_date: 2025-11-03
parties:
- id: state
  name: The State
  role: prosecution
  pleading: Colby broke into Linden Pharmacy and took pills and cash.
- id: colby
  name: Derek Colby
  role: defendant
  pleading: Colby was at his sister's home and was wrongly identified.
claims:
- id: burglary
  title: Burglary
  by: state
  against:
  - colby
  elements:
  - id: entry
    statement: Colby entered the pharmacy without permission.
  - id: intent
    statement: Colby meant to steal.
agreed:
- Linden Pharmacy was broken into in the early hours of February 21, 2025.
- Cash of $640 and three bottles of oxycodone were taken.
witnesses:
- id: nash
  name: Carla Nash
  party: state
  role: A police detective
  statement:
  - I am a detective with the Millbrook Police Department. I joined the force in 2011 and have investigated more than
    two hundred burglaries.
  - I was dispatched to Linden Pharmacy at 2:20 a.m. and arrived eight minutes later. Officer Tran was already there.
  - The rear door had been pried open. The front windows were intact.
  - I found a crowbar in the alley behind a dumpster. The lab recovered no fingerprints from it. I did not ask for DNA
    testing.
  - The store's video shows one person in a gray hooded sweatshirt. The face cannot be seen.
  - I interviewed a neighbor, Edith Wall, at about six that morning. She described a tall white man with a limp.
  - Three days later I showed her six photographs. She picked out Derek Colby after roughly five minutes. I knew which
    photograph was the suspect's, and I did not record the procedure.
  - I arrested Mr. Colby at his apartment on February 25. He was cooperative and did not try to flee.
  - We searched the apartment under a warrant. In the bedroom closet I found a gray sweatshirt and $410 in a shoebox.
    We found no pills.
  - After I read him his rights, he told me that he had spent the night at his sister's house. I left her one voicemail
    but never spoke with her.
  - I did not investigate any other suspect.
- id: wall
  name: Edith Wall
  party: state
  role: A neighbor of the pharmacy
  statement:
  - My name is Edith Wall. I am seventy-four and a retired school librarian.
  - I live alone on the third floor of 18 Linden Street, across from the pharmacy. I have been there for thirty years.
  - That night I could not sleep, so I got up to make tea. Around two o'clock I heard an alarm and went to the kitchen
    window.
  - A man came out of the alley carrying a black backpack. He was limping. He passed under the streetlight and I saw his
    face for three or four seconds.
  - He was about sixty feet away. His hood was down.
  - I wear glasses for distance. They were on my nightstand at the time.
  - He got into a dark pickup truck and drove north toward the river. I could not read the license plate.
  - I did not call the police, because I assumed the alarm company would.
  - I had drunk one glass of sherry after dinner. I take no sleeping pills.
  - When Detective Nash showed me the photographs, I hesitated between number two and number five. I chose number five.
    She said, "Good job."
  - I had never seen Mr. Colby before that night. I am now certain that he is the man.
