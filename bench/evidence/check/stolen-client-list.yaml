format: moot-case/2
id: stolen-client-list
title: Apex Staffing v. Boone
procedure: us-civil-bench
event_date: 2025-03-01
hearing_date: 2025-11-10
parties:
- id: plaintiff
  name: Apex Staffing
  role: plaintiff
  pleading: Ms. Boone copied Apex's confidential client list before she resigned and used it to take its clients to her
    new firm.
- id: defendant
  name: Carla Boone
  role: defendant
  pleading: The names are in any trade directory, and Apex left the list open to everyone. Ms. Boone took nothing. The clients
    came to her unasked.
claims:
- id: claim
  title: Misappropriation of trade secrets
  by: plaintiff
  against:
  - defendant
  elements:
  - id: secret
    statement: Apex took reasonable steps to keep the client list secret.
  - id: took
    statement: Boone copied the client list.
  - id: used
    statement: Boone used the list to solicit Apex's clients.
agreed:
- Carla Boone worked for Apex Staffing from 2019 until March 1, 2025.
exhibits:
- id: x1
  label: Exhibit 1
  party: plaintiff
  title: Server log
  text: On February 27 at 9:40 p.m., user cboone exported the file Clients.xlsx to a USB drive. The nightly backup ran at
    midnight.
- id: x2
  label: Exhibit 2
  party: defendant
  title: Letter from Hartwell Foods
  text: We have enjoyed working with Apex. We contacted Ms. Boone ourselves after seeing her announcement online.
witnesses:
- id: w1
  name: Victor Lam
  party: plaintiff
  role: The president of Apex
  statement:
  - I founded the company in 2010. The list is protected by a password that only four managers have. Every employee signs
    a confidentiality agreement.
  - Eleven of our clients moved to her firm within a month. It is true that a printed copy used to hang in the break room.
    I gave her a farewell lunch.
- id: w2
  name: Joan Petty
  party: plaintiff
  role: A client
  statement:
  - I manage a warehouse in Dayton. Carla called my private cell number on March 4 and asked for our business. She knew
    our exact rates and renewal date. We decided to stay with Apex.
- id: w3
  name: Carla Boone
  party: defendant
  role: The defendant
  statement:
  - I have been a recruiter for twelve years. Nobody ever told me that the list was confidential. I did save the spreadsheet
    to a thumb drive so that I could work from home. I never opened it after I left. My new office is on Fifth Street.
