format: moot-case/2
id: kept-deposit
title: Lin v. Garvey
procedure: us-civil-bench
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: Mei Lin
  pleading: Ms. Lin left the apartment clean and undamaged and gave her forwarding address. Mr. Garvey kept her $2,400 deposit and sent no itemized statement.
  role: plaintiff
- id: defendant
  name: Frank Garvey
  pleading: The tenant's cat ruined the carpet. Mr. Garvey mailed an itemized statement within thirty days.
  role: defendant
claims:
- id: claim
  title: Return of a security deposit
  by: plaintiff
  against:
  - defendant
  elements:
  - id: address
    statement: Lin gave Garvey her forwarding address in writing.
  - id: statement
    statement: Garvey failed to send an itemized statement within thirty days.
  - id: condition
    statement: The apartment was left undamaged beyond normal wear.
agreed:
- Lin rented unit 3 from Garvey from 2021 until May 31, 2024.
- The monthly rent was $1,600.
exhibits:
- id: x1
  label: Exhibit 1
  party: plaintiff
  title: Text messages
  text: 'Lin, May 30: My new address is 77 Hill Street, please send the deposit there. Garvey, May 30: Got it. Lin, May 31: The keys are in the mailbox.'
- id: x2
  label: Exhibit 2
  party: defendant
  title: Carpet invoice
  text: Removed and replaced bedroom carpet soaked with pet urine, $1,150. Payment is due on receipt.
witnesses:
- id: w1
  name: Mei Lin
  party: plaintiff
  role: The tenant
  statement:
  - I am a graduate student in economics. I moved out to be nearer the campus. My sister and I scrubbed the place for two days. There was not a stain on the carpets when I left.
  - I did keep a cat. I never got any list of deductions from him. I check my mail every day.
- id: w2
  name: Frank Garvey
  party: defendant
  role: The landlord
  statement:
  - I own three buildings and manage them myself. She always paid on time. The bedroom reeked when I walked in on June 2. I took no photographs.
  - I did not mail the statement until the middle of August. A new tenant moved in on July 1.
