format: moot-case/2
id: charity-funds
title: State v. Mercer
procedure: us-criminal-bench
event_date: 2024-10-01
hearing_date: 2025-09-29
parties:
- id: state
  name: The State
  role: prosecution
  pleading: Mercer paid a food bank's money to a sham vendor that he controlled.
- id: mercer
  name: Alan Mercer
  role: defendant
  pleading: The payments were for real work and the board knew of them.
claims:
- id: theft
  title: Theft
  by: state
  against:
  - mercer
  elements:
  - id: took
    statement: Mercer took the food bank's money for himself.
  - id: sham
    statement: Summit Logistics did no real work for the food bank.
agreed:
- Alan Mercer was treasurer of the Valley Food Bank from 2020 to October 2024.
witnesses:
- id: cho
  name: Helen Cho
  party: state
  role: A forensic accountant
  statement:
  - I am a certified public accountant and a partner at Cho & Baird. The district attorney retained me in January 2025.
    My rate is $350 an hour, and I have billed about ninety hours.
  - I reviewed three years of bank statements and the food bank's ledger. I did not interview Mr. Mercer or any board
    member.
  - I identified twenty-six checks payable to Summit Logistics. They total $143,000. Each was for less than $6,000, the
    level at which a second signature is required.
  - Mr. Mercer signed all of them.
  - Summit has no employees and no trucks. Its address is a post office box rented by Mr. Mercer's wife.
  - Most of the money moved from Summit's account to the Mercers' joint account within a week. About $40,000 went to their
    mortgage and $18,000 to a cruise line.
  - I was unable to trace $11,000 that was withdrawn in cash.
  - The invoices are numbered consecutively, which suggests that Summit had no other customers.
  - The minutes for 2022 were missing, so I cannot rule out that the board approved the arrangement that year.
  - My first report counted one check twice. I corrected it after defense counsel pointed out the error.
- id: ortega
  name: Danny Ortega
  party: state
  role: The food bank's warehouse manager
  statement:
  - I started at the food bank as a volunteer and became warehouse manager in 2019. I sign for every delivery.
  - All our hauling is done by our own two trucks. I never saw a Summit Logistics driver or vehicle.
  - I have no access to the bank account and I do not attend board meetings.
  - In September 2024 I found a Summit invoice that someone had left on the copier. It billed for a delivery on July 4,
    when we were closed.
  - I took a picture of it and went to Alan's office. He turned red and told me to mind my own business.
  - The next day he offered me a raise of two dollars an hour. I turned it down.
  - I waited three weeks before telling the board chair, Mrs. Albright, because I was afraid of losing my job.
  - Alan and I have never gotten along. He blocked my promotion in 2022.
  - I was convicted of shoplifting when I was nineteen. I disclosed that on my application.
  - Nobody has promised me anything for testifying.
