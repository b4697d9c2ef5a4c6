format: moot-case/2
id: mopped-aisle
title: Ames v. Corner Market
procedure: us-civil-bench
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: Rita Ames
  pleading: The store mopped an aisle and gave no warning. Ms. Ames slipped on the wet floor and broke her hip.
  role: plaintiff
- id: defendant
  name: Corner Market
  pleading: A warning sign stood in the aisle. Ms. Ames was reading her phone and tripped over her own cart.
  role: defendant
claims:
- id: claim
  title: Negligence
  by: plaintiff
  against:
  - defendant
  elements:
  - id: wet
    statement: The floor of the aisle was wet.
  - id: warning
    statement: The store gave no warning of the wet floor.
  - id: harm
    statement: Ms. Ames was injured in the fall.
agreed:
- Corner Market runs a grocery store on Elm Street.
- Rita Ames was a customer there on June 1, 2024.
exhibits:
- id: x1
  label: Exhibit 1
  party: plaintiff
  title: Emergency room record
  text: 'Patient: Rita Ames, age 67. X-ray shows a fracture of the right hip after a fall in a store. No known drug allergies.'
- id: x2
  label: Exhibit 2
  party: defendant
  title: Cleaning sheet
  text: Aisle 4 mopped at 2:05 p.m. Restrooms checked at 2:30 p.m.
witnesses:
- id: w1
  name: Rita Ames
  party: plaintiff
  role: The plaintiff
  statement:
  - I am a retired bookkeeper. I shop at Corner Market every Saturday. I turned into aisle 4 to get some rice. My feet went out from under me and I landed on my side.
  - My skirt was soaked with soapy water. No sign stood in the aisle. I spent nine days in the hospital. My daughter now does my shopping.
- id: w2
  name: Tom Boyd
  party: defendant
  role: A store clerk
  statement:
  - I have worked at the market for two years. A jar of sauce broke in aisle 4 and I mopped it up. The tiles were still damp when I left. I then went to unload a truck.
  - I did not see the fall. My manager called the ambulance.
