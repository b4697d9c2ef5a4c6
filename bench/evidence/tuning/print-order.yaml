format: moot-case/2
id: print-order
title: Larkin Press v. Dunmore Academy
procedure: us-civil-bench
event_date: 2024-07-08
hearing_date: 2025-06-02
parties:
- id: larkin
  name: Larkin Press
  role: plaintiff
  pleading: Larkin printed and delivered the yearbooks that the Academy ordered, and has not been paid.
- id: academy
  name: Dunmore Academy
  role: defendant
  pleading: The Academy owes nothing.
agreed:
- All exhibits are authentic.
- The Court has jurisdiction over the parties.
claims:
- id: price
  title: Account stated
  by: larkin
  amount: 14200
  elements:
  - id: contract
    statement: Larkin Press and Dunmore Academy made a binding contract.
  - id: supplied
    statement: Larkin Press supplied the goods to Dunmore Academy.
  - id: owing
    statement: Dunmore Academy has not paid the balance.
exhibits:
- id: x1
  label: Exhibit 1
  party: larkin
  title: Purchase order
  text: 'Order No. 5531

    Ship to: 40 College Road, Dunmore

    The Academy agrees to buy 800 yearbooks for $14,200.

    Payment is due thirty days after delivery.

    This order is governed by the law of the seller''s state.

    Accepted and signed: R. Ames, Bursar'
- id: x2
  label: Exhibit 2
  party: larkin
  title: Delivery receipt
  text: 'Date | Cartons | Received by

    August 19 | 40 | J. Pell, front office

    Received in good order.'
- id: x3
  label: Exhibit 3
  party: larkin
  title: Statement of account
  text: 'Invoice 8812: $14,200.00

    Payments received: none

    Balance 90 days past due: $14,200.00

    Thank you for your business.'
- id: x4
  label: Exhibit A
  party: academy
  title: Email from the bursar
  text: 'From: R. Ames

    Subject: Budget

    Enrollment is down this year.

    We cannot pay for the yearbooks until spring.'
