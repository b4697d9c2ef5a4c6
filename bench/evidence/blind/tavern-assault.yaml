format: moot-case/2
id: tavern-assault
title: State v. Kowalczyk
procedure: us-criminal-bench
event_date: 2025-01-25
hearing_date: 2025-07-29
parties:
- id: state
  name: The State
  role: prosecution
  pleading: Kowalczyk punched another customer outside a tavern and broke his jaw.
- id: kowalczyk
  name: Brian Kowalczyk
  role: defendant
  pleading: He acted to protect himself from an attack.
claims:
- id: battery
  title: Aggravated battery
  by: state
  against:
  - kowalczyk
  elements:
  - id: struck
    statement: Kowalczyk intentionally struck Owen Teague.
  - id: serious-injury
    statement: Teague suffered serious bodily injury.
- id: self-defense
  title: Self-defense
  by: kowalczyk
  defeats:
  - battery
  elements:
  - id: imminent-threat
    statement: Kowalczyk reasonably believed that Teague was about to attack him.
agreed:
- Brian Kowalczyk and Owen Teague argued over a pool game at the Anchor Tavern on January 25, 2025.
- Both men left by the front door shortly before midnight.
exhibits:
- id: surgery
  label: Exhibit 1
  party: state
  title: Hospital discharge summary
  text: The patient's lower jaw was fractured in two places. It was repaired with plates under general anesthesia and wired shut for six weeks. Blood alcohol on admission was 0.13.
- id: message
  label: Exhibit 2
  party: state
  title: Message from Kowalczyk to his brother, 12:31 a.m.
  text: Dropped that loudmouth with one punch. He was walking off and never saw it coming. Can you get my truck in the morning?
witnesses:
- id: teague
  name: Owen Teague
  party: state
  role: The complaining witness
  statement:
  - I am a roofer, thirty-four years old. I had five or six beers that night and called him a cheat. Inside the bar I told him somebody ought to teach him a lesson.
  - Outside, I was heading for my ride with my hands in my pockets when I was hit. I lived on liquids until March, and my lip is still numb. I have hired a lawyer to sue him.
- id: amin
  name: Farah Amin
  party: state
  role: A rideshare driver
  statement:
  - I was parked under the streetlight waiting for my passenger. I had never met either man. My windows were up, so I heard nothing.
  - Mr. Teague had his back to the defendant and was holding nothing. The defendant ran up and punched him in the side of the face. I called 911 and stayed until the ambulance came.
- id: brian
  name: Brian Kowalczyk
  party: kowalczyk
  role: The defendant
  statement:
  - I drive a delivery route and have never been arrested before. I had three beers. Teague is bigger than I am and had been needling me all night.
  - I hit him once, and I meant to. I thought he might go and get something from a car. I never saw a weapon, and he had not raised a hand to me.
