format: moot-template/1
id: breach-of-contract
title: Breach of contract
procedure: us-civil-bench
cause: Breach of contract
cues: [breach of contract, contract, agreement, breach, invoice, hired to, deliver]
include: [_us-challenges]
note: Contract law is state law. This template gives the usual common-law elements from the Restatement, which Moot cannot check; add your state's authorities in the editor.
claims:
  - {id: main, title: Breach of contract, by: first, elements: [contract, breach, damages], money: optional, cues: [damages, suing for, sues for, judgment],
    order: "{second} shall pay {first} {amount}"}
  - {id: prevention, title: "The plaintiff's own breach or hindrance", by: second, against: main, elements: hindered,
    cues: [prior breach, first breach, material breach, prevent, hinder, unclear, changed the, failed to provide, failed to cooperate, due to, defective, nonconforming]}
  - {id: waiver, title: Waiver, by: second, against: main, elements: waived, cues: [waive, waiver, agreed to extend]}
  - {id: mitigation, title: Failure to mitigate, by: second, against: main, elements: avoidable, money: required, cues: [mitigate]}
elements:
  - id: contract
    burden: first
    presumed: true
    law: r17
    statement: "{first} and {second} made a binding contract"
    denial: there was no binding contract on the terms alleged
    issue: whether there was a binding contract
    topic: the agreement between the parties
    shown_by: the signed agreement
    cues: [offer, acceptance, consideration, terms]
    helps: [contract, agreement, signed, hired, agreed, purchase order]
    hurts: [never signed, no contract, no agreement, draft, negotiation, unenforceable]
    affirmed: [they had a deal, there was a valid contract]
    denied: [there was no contract, they never agreed]
    pro: [{title: Words and conduct show agreement, speech: "A contract is shown by what the parties said and did, and parties who begin to perform have agreed.", cues: [both sides performed, meeting of the minds]}]
    con: [{title: The terms were not settled, speech: "The essential terms must have been agreed, and be definite enough to enforce.", cues: [too indefinite, only an agreement to agree]}]
  - id: breach
    burden: first
    law: [r235, r241]
    usual: true
    statement: "{second} failed to perform as promised"
    denial: "{second} did not breach the contract"
    issue: whether {second} breached the contract
    topic: how the contract was performed
    shown_by: records or correspondence showing what was done and when
    cues: [performance, obligation]
    helps: [breach, late, missed, deadline, failed to, refused, unpaid, not paid, never paid, never delivered, delay]
    hurts: [substantially performed, on time, fully performed, accepted, extension, paid in full]
    affirmed: [they broke the contract, they missed the deadline]
    denied: [there was no breach, we did what we promised]
    pro: [{title: A promise means what it says, speech: "A party that does not do what it promised, when it promised, is in breach, whatever its good intentions.", cues: [a deal is a deal, the terms were clear, did not perform on time]}]
    con: [{title: Substantial performance is enough, speech: A party that gave the substance of what was bargained for has not committed a material breach., cues: [time was not of the essence, they got what they paid for, not material]}]
  - id: damages
    burden: first
    law: [r347, r351]
    statement: the breach caused {first} the loss that it claims
    denial: "{first} has not shown a recoverable loss"
    issue: whether the breach caused the loss claimed
    topic: the loss that is claimed
    shown_by: accounts, invoices or expert evidence of the loss
    cues: [damages, loss, revenue, profit]
    helps: [lost, invoice, cost, owed, balance, suffered]
    hurts: [speculative, unforeseeable, not foreseeable, no loss, limitation of liability]
    affirmed: [the breach cost us money]
    denied: [the damages are speculative, they lost nothing]
    pro: [{title: Loss need not be proved to the dollar, speech: "The injured party is to be put where performance would have put it, and a reasonable estimate is enough.", cues: [benefit of the bargain, expectation damages, the loss was foreseeable]}]
    con: [{title: Loss must be foreseeable and reasonably certain, speech: "Damages must have been foreseeable when the contract was made, and must be proved with reasonable certainty.", cues: [no records of lost profits, revenue is not profit, consequential damages, pure guesswork]}]
  - id: hindered
    burden: second
    law: [r205, r237]
    statement: "{first}'s own conduct excused {second}'s performance"
    denial: nothing that {first} did excused {second}'s performance
    issue: whether {first}'s own conduct excused performance
    topic: what {first} did on its side of the contract
    cues: [requirements, specifications, cooperation, excuse]
    helps: [unclear, due to, kept changing, prevent, hinder, failed to provide, defective, nonconforming, breached first, incomplete]
    hurts: [complete, never changed, no valid excuse, fully performed, cooperated, never complained]
    affirmed: [they caused the delay themselves, they breached first]
    denied: [we did our part, there is no excuse]
    pro: [{title: A party cannot sue on a failure that it caused, speech: "A party that hinders performance, or materially breaches first, cannot recover for the failure that follows.", cues: [prevention doctrine, their own fault, duty to cooperate, good faith and fair dealing]}]
    con: [{title: An excuse must be shown to have caused the failure, speech: "The party that pleads an excuse must show that it really prevented performance, and would be expected to have said so at the time.", cues: [never asked for more time, never asked for clarification, an afterthought, they assumed the risk]}]
  - id: waived
    burden: second
    statement: "{first} waived the term on which it sues"
    denial: "{first} waived nothing"
    issue: whether the term was waived
    topic: what was said when the term was not met
    cues: [waiver]
    helps: [waive, agreed to extend, accepted, without objection]
    hurts: [reserved, objected, demanded]
    pro: [{title: Conduct can waive a term, speech: A party that knowingly goes on without insisting on a term gives it up., cues: [went along with it, never objected]}]
    con: [{title: Waiver must be intentional, speech: Waiver is the intentional giving up of a known right. Patience is not waiver., cues: [never gave up the right, reserved our rights]}]
  - id: avoidable
    burden: second
    law: r350
    statement: "{first} could reasonably have avoided part of its loss"
    denial: "{first} acted reasonably to limit its loss"
    issue: whether part of the loss was avoidable
    topic: what was done to limit the loss
    cues: [mitigation]
    helps: [mitigate, could have, did nothing]
    hurts: [replacement, cover, promptly]
    pro: [{title: Avoidable loss is not recoverable, speech: A party cannot recover for loss that reasonable steps would have avoided., cues: [let the losses pile up]}]
    con: [{title: Only reasonable efforts are required, speech: "The injured party need only act reasonably, and the party in breach must show what more would have helped.", cues: [did all that it could]}]
authorities:
  - {id: r17, citation: Restatement (Second) of Contracts § 17, summary: A contract ordinarily needs mutual assent to an exchange and consideration.}
  - {id: r205, citation: Restatement (Second) of Contracts § 205, summary: Each party must perform and enforce a contract in good faith.}
  - {id: r235, citation: Restatement (Second) of Contracts § 235, summary: "Once performance is due, any failure to perform is a breach."}
  - {id: r237, citation: Restatement (Second) of Contracts § 237, summary: A party need not go on performing while the other's material failure is uncured.}
  - {id: r241, citation: Restatement (Second) of Contracts § 241, summary: Lists the circumstances that make a failure material.}
  - {id: r347, citation: Restatement (Second) of Contracts § 347, summary: "Damages protect the expectation: the value lost and other loss caused, less what was saved."}
  - {id: r350, citation: Restatement (Second) of Contracts § 350, summary: Loss that could have been avoided without undue risk or burden is not recoverable.}
  - {id: r351, citation: Restatement (Second) of Contracts § 351, summary: Loss that the party in breach had no reason to foresee when contracting is not recoverable.}
