# The usual objections to exhibits in a U.S. trial.
challenges:
  - ground: hearsay
    effect: exclude
    excuse: business_record
    cues: [invoice, ledger, log, records, timesheet, bill, account statement, personnel file]
    speech: Objection, hearsay. The document is offered for the truth of what it records.
    response: It is a record of a regularly conducted activity, Your Honor, under Fed. R. Evid. 803(6).
    reason: The document is an out-of-court statement offered for its truth, and no exception was shown
  - ground: hearsay
    effect: exclude
    cues: [newspaper, article, affidavit, declaration, witness statement, online review]
    speech: Objection, hearsay. Its author is not here to be cross-examined.
    response: We ask the Court to receive it for whatever weight it deserves.
    reason: The document is an out-of-court statement offered for its truth
