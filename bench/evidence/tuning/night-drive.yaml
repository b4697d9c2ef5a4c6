format: moot-case/2
id: night-drive
title: People v. Whitlock
procedure: us-criminal-bench
event_date: 2025-05-17
hearing_date: 2025-12-01
parties:
- id: people
  name: The People
  role: prosecution
  pleading: Dana Whitlock drove her pickup on Route 9 while drunk and ran it into a ditch.
- id: whitlock
  name: Dana Whitlock
  role: defendant
  pleading: Her friend Cole Barrett was driving. She was sober, and was unsteady only because she had hit her head.
claims:
- id: dui
  title: Driving under the influence
  by: people
  against:
  - whitlock
  elements:
  - id: drove
    statement: Dana Whitlock was driving the pickup.
  - id: impaired
    statement: The defendant was under the influence of alcohol.
  - id: road
    statement: The vehicle was on a public road.
agreed:
- Route 9 is a public highway.
- The crash occurred at about 1:10 a.m. on May 17, 2025.
exhibits:
- id: breath
  label: Exhibit 1
  party: people
  title: Breath test record
  text: 'Subject: Dana Whitlock

    Result: 0.11 grams per 210 liters of breath

    Operator: Trooper Ian Moss

    The instrument was overdue for calibration by 40 days.'
- id: chart
  label: Exhibit A
  party: whitlock
  title: Emergency room chart
  text: The patient has a mild concussion, which can cause poor balance and slurred speech. Seat belt bruising runs from
    the right shoulder to the left hip, as is typical of a passenger. She was discharged at 5 a.m.
witnesses:
- id: moss
  name: Trooper Ian Moss
  party: people
  role: The arresting officer
  statement:
  - I have been a state trooper for eleven years and have made over two hundred drunk driving arrests. At 1:20 a.m. I
    was dispatched to a single-vehicle crash on Route 9. It had been raining for several hours.
  - Upon arrival, I found Ms. Whitlock standing next to the driver's door with the keys in her hand. There was no one
    else at the scene. Her eyes were bloodshot and her speech was slurred. I asked her to walk a straight line, but she
    stumbled twice. I did not actually see who was behind the wheel. The driver's seat was pushed all the way back, although
    she is only five feet two.
- id: bar
  name: Joyce Amato
  party: people
  role: A bartender
  statement:
  - I tend bar at the Rusty Nail four nights a week. Dana and Cole came in together around ten. I served Dana four margaritas.
    Cole drank nothing but cola. As they were leaving, Dana tossed her keys to Cole. I can't remember whether she finished
    the last drink.
- id: dana
  name: Dana Whitlock
  party: whitlock
  role: The defendant
  statement:
  - I'm twenty-nine years old and I work as a veterinary technician. The pickup belongs to me. Cole drove us home because
    I was tired. A deer jumped out, and he swerved. My head hit the side window hard. Cole panicked and ran off into the
    woods, since his license was suspended.
  - I had only two drinks all night, and I felt completely sober. I may have told the trooper that I was sorry for wrecking
    the truck.
