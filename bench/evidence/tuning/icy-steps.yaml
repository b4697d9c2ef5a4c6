format: moot-case/2
id: icy-steps
title: Okafor v. Linden Court Apartments
procedure: us-civil-bench
event_date: 2025-02-04
hearing_date: 2025-11-03
parties:
- id: okafor
  name: Grace Okafor
  role: plaintiff
  pleading: A broken gutter dripped onto the back steps and froze. Tenants had complained of it for weeks, and the landlord
    neither repaired it nor salted the steps. Ms. Okafor slipped on the ice and broke her wrist.
- id: linden
  name: Linden Court Apartments
  role: defendant
  pleading: Nobody reported the gutter before the fall. The steps were salted that morning. Ms. Okafor tripped because
    she was hurrying with her hands full.
claims:
- id: negligence
  title: Negligence
  by: okafor
  against:
  - linden
  amount: 18000
  elements:
  - id: notice
    statement: The landlord knew that ice formed on the back steps.
  - id: untreated
    statement: The landlord failed to make the steps safe.
  - id: cause
    statement: Ice on the steps caused Ms. Okafor's fall.
  - id: injury
    statement: Ms. Okafor was injured.
agreed:
- Linden Court Apartments owns and manages the building at 40 Linden Street.
- Grace Okafor fractured her left wrist on February 4, 2025.
exhibits:
- id: email
  label: Exhibit 1
  party: okafor
  title: Email to the building office
  text: Sent January 14, 2025. The gutter over the back door is leaking again and the steps turn into a sheet of ice every
    night. Please send someone before a person gets hurt. Thanks, Walter in 2B.
- id: log
  label: Exhibit A
  party: linden
  title: Maintenance log
  text: February 4, 6:30 a.m., front walk and back steps salted. February 4, 10:00 a.m., boiler filter changed. No gutter
    work orders are open.
witnesses:
- id: grace
  name: Grace Okafor
  party: okafor
  role: The plaintiff, a tenant
  statement:
  - I am a dental hygienist. I have lived at Linden Court for six years. On February 4 I left for work at about 7:15 a.m.
  - I was carrying a laundry basket and my phone. When I stepped onto the second step, my foot shot out from under me.
    The step was covered in clear ice. I did not see any salt or sand.
  - I landed on my left arm and heard a crack. My neighbor drove me to the hospital. I wore a cast for eight weeks and
    missed a month of work. I admit that I was running late that morning.
- id: walter
  name: Walter Pruitt
  party: okafor
  role: A tenant
  statement:
  - I am retired and live in apartment 2B. The gutter above the back door has been cracked since Thanksgiving. I told
    Mr. Haas about the ice twice in January. He said he would get to it when the weather warmed up.
  - I did not see Grace fall. When I came outside, she was sitting at the bottom of the steps holding her wrist. It was
    so slippery that I had to hold the railing with both hands.
- id: haas
  name: Dennis Haas
  party: linden
  role: The building superintendent
  statement:
  - I have been the superintendent at Linden Court since 2019. My duties include snow removal and small repairs.
  - I spread two scoops of salt on the back steps at 6:30 that morning. The steps were wet but not icy when I finished.
    No tenant ever complained to me about ice.
  - I had noticed icicles hanging over the back door in January. I never repaired the gutter because the owner would not
    approve the cost. After the accident I called the office and filled out a report.
