format: moot-case/2
id: playhouse-fire
title: State of Caldera v. Jordan Pelletier
procedure: us-criminal-bench
cause: Aggravated Arson; Insurance Fraud; Reckless Endangerment
event_date: '2025-02-09'
hearing_date: '2026-12-31'
parties:
- id: prosecution
  role: prosecution
  pleading: 'Lenora Whitcomb, District Attorney, on behalf of the State of Caldera, informs the Court:

    COUNT ONE — Aggravated Arson (Cal''d. Penal Code § 28-102). On or about February 9, 2025, in Ashgrove County, Jordan
    Pelletier knowingly damaged by fire the building at 44 Lantern Street while another person was present in it.

    COUNT TWO — Insurance Fraud (§ 31-415). On or about February 18, 2025, the defendant, with intent to defraud, presented
    to Granary Mutual Insurance Company a claim for $640,000 that falsely stated that the cause of the fire was unknown
    to the defendant.

    COUNT THREE — Reckless Endangerment (§ 22-210). On or about February 9, 2025, the defendant recklessly engaged in conduct
    that created a substantial risk of serious physical injury to Emil Novak.

    The defendant was arraigned on April 7, 2025 and pleaded not guilty to every count.'
  name: State of Caldera
- id: defendant
  role: defendant
  name: Jordan Pelletier
  aliases:
  - Pelletier
claims:
- id: claim-1
  title: Aggravated Arson
  by: prosecution
  against:
  - defendant
  elements:
  - id: element-1
    statement: Jordan Pelletier knowingly damaged by fire the building at 44 Lantern Street while another person was present
      in it
- id: claim-2
  title: Insurance Fraud
  by: prosecution
  elements:
  - id: element-2
    statement: The defendant, with intent to defraud, presented to Granary Mutual Insurance Company a claim for $640,000
      that falsely stated that the cause of the fire was unknown to the defendant
- id: claim-3
  title: Reckless Endangerment
  by: prosecution
  elements:
  - id: element-3
    statement: The defendant recklessly engaged in conduct that created a substantial risk of serious physical injury to
      Emil Novak
agreed:
- All exhibits are authentic copies of the originals. Other objections are preserved.
- The first 911 call was received at 11:52 p.m. on February 9, 2025.
- Emil Novak suffered second-degree burns in the fire.
- The chain of custody of the debris samples is unbroken.
- The defendant has waived the privilege against self-incrimination and will testify.
exhibits:
- id: exhibit-1
  party: prosecution
  kind: document
  exchanged: true
  label: Exhibit 1
  title: Floor plan of the Playhouse
  text: Floor plan of the Playhouse
- id: exhibit-2
  party: prosecution
  kind: expert
  exchanged: true
  label: Exhibit 2
  title: State laboratory report on debris samples
  text: State laboratory report on debris samples
- id: exhibit-3
  party: prosecution
  kind: document
  exchanged: true
  label: Exhibit 3
  title: Notice of default from Ashgrove Savings Bank
  text: Notice of default from Ashgrove Savings Bank
- id: exhibit-4
  party: prosecution
  kind: document
  exchanged: true
  label: Exhibit 4
  title: Policy endorsement dated December 12, 2024
  text: Policy endorsement dated December 12, 2024
- id: exhibit-5
  party: defendant
  kind: document
  exchanged: true
  label: Exhibit 5
  title: Sworn proof of loss
  text: Sworn proof of loss
- id: exhibit-6
  party: defendant
  kind: document
  exchanged: true
  label: Exhibit 6
  title: Rehearsal report of February 2, 2025
  text: Rehearsal report of February 2, 2025
witnesses:
- id: witness-1
  party: prosecution
  name: Marlowe Achterberg
  role: deputy fire marshal
  statement:
  - I have been a deputy fire marshal for fourteen years and have worked about 600 fires. I entered the Playhouse at 6:30
    a.m. on February 10. I found two separate areas of low burning, one in the paint shop and one under the stage-left stairs.
    I marked both on Exhibit 1. I could find no path by which one fire could have lit the other. I took four debris samples.
    The state lab found mineral spirits in three, as Exhibit 2 shows. I know that theaters keep mineral spirits for cleaning
    brushes. I looked at the dimmer rack but did not have it X-rayed, and it was hauled away with the rubble on February
    21.
- id: witness-2
  party: defendant
  name: Jordan Pelletier
  role: the defendant
  statement:
  - My grandmother built the Playhouse and I would never harm it. I left at about 11:15 with her portrait, which I was taking
    to be reframed. I believed the building was empty; I had told Emil in January that he could not sleep there. I raised
    the coverage because the bank told me to. We were behind, but a donor had promised $90,000 for the spring. I signed
    Exhibit 5 and every word of it is true.
- id: witness-3
  party: prosecution
  name: Sam Okonjo
  role: former box office manager
  statement:
  - I ran the box office for six years, until Jordan let me go in January. We were selling a third of the house on a good
    night. I opened the mail, so I saw the bank's letter, Exhibit 3. Jordan read it and said, "This place is worth more
    as a parking lot." In December Jordan had me scan the papers raising the insurance. Everyone knew Emil slept in the
    loft when a show was loading in. I am still owed two weeks' pay, and yes, I am angry about that.
- id: witness-4
  party: defendant
  name: Robin Tsukamoto
  role: electrical engineer
  statement:
  - I hold a doctorate in electrical engineering and have testified in 31 fire cases, 27 times for the defense. I am paid
    $400 an hour. Photographs of the dimmer rack show beading on the feeder cable consistent with arcing. Once a room reaches
    flashover, falling debris can leave what look like separate points of origin. In my opinion the cause should have been
    classed as undetermined. I never visited the scene.
- id: witness-5
  party: prosecution
  name: Casey Villalobos
  role: rideshare driver
  statement:
  - I drive nights. On February 9 I was parked across from the Playhouse alley waiting for a fare. At about 11:35 a person
    in a long green coat came out of the stage door carrying a framed picture and got into a gray hatchback. It was sleeting
    and I was about sixty feet away. Two days later I saw Jordan Pelletier on the news in the same coat, and I called Detective
    Harlan Roos. I had not yet heard about the $5,000 reward.
- id: witness-6
  party: defendant
  name: Quinn Hardesty
  role: stage manager
  statement:
  - I have stage-managed nineteen shows for Jordan, who is my closest friend. The dimmers buzzed all winter and twice tripped
    the main breaker. I wrote that up in Exhibit 6. We kept spare cans of thinner under the stage-left stairs. I left at
    10:40 that night and cannot remember whether I shut the rack down. I did not see Emil, but his bicycle was in the lobby.
