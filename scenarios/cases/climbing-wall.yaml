format: moot-case/2
id: climbing-wall
title: Osei v. Highline Climbing, LLC
procedure: us-civil-jury
jurisdiction: the State of Aldervale
court: Superior Court of Marrow County, Aldervale
docket: No. 25-CV-0417
cause: Negligence
event_date: 2024-10-12
hearing_date: 2025-10-06
summary: >-
  A climber fell from an indoor wall and broke her leg. She says that the gym left a slipping auto-belay in use. The gym
  says that she never clipped in. The state and its law are invented.
bench: [{id: ibsen, name: Clara Ibsen}]

parties:
  - id: plaintiff
    role: plaintiff
    name: Nadia Osei
    counsel: Theo Lindgren
    pleading: >-
      Highline knew that the auto-belay on lane six was slipping, and left it in use. Ms. Osei clipped in, the device
      let go, and she fell and broke her leg.
    brief: >-
      The maintenance log and Devin Roark give you notice. The fight is over whether she clipped in, and Priya Raman saw
      her do it. Your client has told you that she had earbuds in and did not look at the tag on the lane.
  - id: defendant
    role: defendant
    name: Highline Climbing, LLC
    aliases: [Highline, the gym]
    counsel: Maren Voss
    pleading: >-
      The auto-belay was serviced and worked properly. Ms. Osei fell because she climbed without clipping in. She also
      ignored the posted rule to test the device before climbing.
    brief: >-
      Win on cause: the carabiner was found at the floor anchor. Failing that, get her share of the fault. Carl Whitby
      has told you that he put off the service because the replacement was expensive.

claims:
  - id: negligence
    title: Negligence
    by: plaintiff
    amount: 84000
    law: [care]
    elements:
      - {id: careless, statement: Highline kept the auto-belay in use although it knew that the device was slipping.}
      - {id: cause, statement: Ms. Osei fell because the auto-belay failed while she was clipped in.}
      - {id: harm, statement: Ms. Osei was injured in the fall., admitted: true}
  - id: own-fault
    title: Comparative fault
    by: defendant
    defeats: [negligence]
    reduces_by_percent: 30
    law: [share]
    elements:
      - {id: untested, statement: Ms. Osei did not test the auto-belay before she climbed.}

authorities:
  - id: care
    citation: Aldervale Recreation Act, section 4
    summary: An operator must take out of use any safety equipment that it knows to be unreliable, and is liable for harm caused by its failure to do so.
  - id: share
    citation: Aldervale Recreation Act, section 9
    summary: A participant who disregards a posted safety rule bears thirty percent of their own loss.

agreed:
  - Nadia Osei fell about twenty feet from lane six at Highline on October 12, 2024.
  - She broke her left leg, and her losses come to $84,000.

exhibits:
  - id: log
    label: Exhibit 1
    party: plaintiff
    title: Maintenance log
    exchanged: true
    text: >-
      September 28: lane six auto-belay slipping under load, reported to C. Whitby. October 5: lane six auto-belay still
      slipping. C. Whitby says keep it in use until the tournament is over.
  - id: photo
    label: Exhibit 2
    party: plaintiff
    title: Photograph of the harness
    exchanged: true
    text: The photograph shows Ms. Osei on the floor after the fall. The belay loop of her harness is scuffed where a carabiner sits.
  - id: report
    label: Exhibit 3
    party: defendant
    title: Incident report
    exchanged: true
    text: >-
      After the fall the carabiner on lane six was found clipped to the floor anchor. The climber was not clipped in.
      The auto-belay was tested that evening and held.
  - id: sign
    label: Exhibit 4
    party: defendant
    title: Sign on lane six
    stipulated: true
    text: Clip in. Climb three feet and let go to test the auto-belay before every climb.

witnesses:
  - id: nadia
    name: Nadia Osei
    party: plaintiff
    role: The plaintiff
    statement:
      - I am a dental hygienist, and I have climbed at Highline for two years.
      - On October 12 I clipped the carabiner on lane six to my harness. I heard the gate click.
      - At the top I leaned back. The auto-belay did not catch me, and the webbing ran out as I fell.
      - I did not test the auto-belay that day. I had used it the week before.
      - I hit my head, and I do not remember the first minutes on the floor.
  - id: raman
    name: Priya Raman
    party: plaintiff
    role: A climber on the next lane
    statement:
      - I was resting on the mat by lane five. Nadia and I have been friends since college.
      - I saw Nadia clip in before she started to climb.
      - When she fell, the webbing came down with her and did not slow her.
      - I unclipped her so that she could lie flat. I hooked the carabiner back on the floor anchor.
      - I did not tell the staff that I had unclipped her.
  - id: roark
    name: Devin Roark
    party: plaintiff
    role: Highline's former route setter
    statement:
      - I set routes at Highline and kept its maintenance log until November 2024.
      - On September 28 the auto-belay on lane six slipped about four feet with me on it.
      - I told Carl Whitby twice that the device was slipping. He told me to keep it in use.
      - I was not in the building when Ms. Osei fell.
      - Highline fired me in November for being late.
  - id: whitby
    name: Carl Whitby
    party: defendant
    role: Highline's manager
    is_party: true
    statement:
      - I have managed Highline for six years, and I own a tenth of it.
      - Devin Roark mentioned lane six to me. I rode the auto-belay myself on October 6, and it did not slip.
      - I believed that the device was safe.
      - I reached Ms. Osei two minutes after the fall. She was not clipped in.
      - The device was due for its yearly service in August. We sent it in on October 20.
  - id: tan
    name: Joy Tan
    party: defendant
    role: The floor attendant
    statement:
      - I was the only attendant on the floor on October 12.
      - Ms. Osei walked up to lane six and went straight up the wall. She did not test the auto-belay.
      - I did not see her clip in. I saw no webbing above her as she climbed.
      - I was at the desk, about sixty feet away, checking in a birthday party.
  - id: ferris
    name: Alan Ferris
    party: defendant
    role: A service technician for the maker of the auto-belay
    statement:
      - I have serviced auto-belays for eleven years.
      - I examined the device from lane six on October 22. It held in all ten of my drop tests.
      - The device showed no sign that it had failed with a climber clipped in.
      - The brake was worn close to its limit. A worn brake can slip on one drop and hold on the next.
      - Highline is one of our largest customers.
