format: moot-template/1
id: negligence
title: Negligence
procedure: us-civil-bench
cause: Negligence
cues: [negligence, negligent, reasonable care, injury, injured, accident, slipped, collision, duty of care]
include: [_us-challenges]
note: Negligence is state law. This template gives the usual common-law elements from the Restatement, which Moot cannot check; add your state's authorities, and check its rule on shared fault.
claims:
  - {id: main, title: Negligence, by: first, elements: [duty, careless, causation, harm], money: optional, cues: [damages, suing for, sues for, judgment],
    order: "{second} shall pay {first} {amount}"}
  - {id: own-fault, title: "The plaintiff's own negligence", by: second, against: main, elements: own-fault, money: optional,
    cues: [comparative, contributory, own negligence, own fault, open and obvious, assumed the risk, assumption of risk, was texting, ignored]}
elements:
  - id: duty
    burden: first
    presumed: true
    law: t281
    statement: "{second} owed {first} a duty of reasonable care"
    denial: "{second} owed {first} no such duty"
    issue: whether a duty of care was owed
    topic: why {first} was there
    cues: [duty]
    helps: [customer, invitee, owned, operated, driver, driving, patient, tenant, foreseeable]
    hurts: [trespass, no duty, unforeseeable, independent contractor]
    affirmed: [they owed a duty of care]
    denied: [there was no duty]
    pro: [{title: Foreseeable harm brings a duty, speech: Anyone whose conduct creates a foreseeable risk to others must take reasonable care., cues: [responsible for safety, the risk was foreseeable]}]
    con: [{title: No one is an insurer, speech: A duty extends only to risks that were foreseeable and within the defendant's control., cues: [not an insurer, outside our control]}]
  - id: careless
    burden: first
    law: t283
    usual: true
    statement: "{second} failed to use reasonable care"
    denial: "{second} used reasonable care"
    issue: whether {second} used reasonable care
    topic: how the accident happened
    shown_by: an eyewitness, photographs or an incident report
    cues: [standard of care, precaution, notice]
    helps: [failed to, negligent, careless, knew, should have known, no warning, speeding, ran a red, hazard, spill, wet]
    hurts: [inspected, inspection, warning sign, warned, no notice, did not know, complied, sudden]
    affirmed: [they were careless, they were negligent]
    denied: [we were careful, there was no negligence]
    pro: [{title: A simple precaution would have prevented it, speech: It is negligent to leave out a precaution that costs little beside the harm that it would prevent., cues: [could easily have prevented it, a reasonable person would have acted]}]
    con: [{title: An accident does not prove negligence, speech: "Care is judged by what was known at the time, and an accident does not itself show a want of it.", cues: [hindsight, accidents happen, no time to discover it]}]
  - id: causation
    burden: first
    law: t431
    statement: that failure caused {first}'s injury
    denial: nothing that {second} did caused the injury
    issue: whether that conduct caused the injury
    topic: what caused the injury
    shown_by: medical records or expert opinion
    cues: [causation, proximate cause]
    helps: [caused, as a result, resulted, fell, struck, diagnosed]
    hurts: [pre-existing, preexisting, prior injury, intervening, unrelated]
    affirmed: [it caused the injury]
    denied: [the injury had another cause]
    pro: [{title: The harm is the one that care would have avoided, speech: "But for that conduct there would have been no injury, and it is the very injury that care would have avoided.", cues: [would not have happened otherwise, a direct result]}]
    con: [{title: Sequence is not cause, speech: That one thing followed another does not show that it was caused by it., cues: [would have happened anyway, no medical opinion]}]
  - id: harm
    burden: first
    law: t924
    statement: "{first} suffered the loss claimed"
    denial: "{first} has not shown the loss claimed"
    issue: whether the loss claimed was suffered
    topic: the injury and what it has cost
    shown_by: bills and records of lost earnings
    cues: [damages, loss]
    helps: [medical, bill, fracture, broke, surgery, lost wages, pain, repair]
    hurts: [exaggerate, recovered, speculative]
    pro: [{title: The loss is real, speech: "The injured party may recover expenses, lost earnings and a fair sum for pain.", cues: [should be made whole]}]
    con: [{title: The loss is not proved, speech: Each item of loss must be proved and must be reasonable., cues: [no bills in evidence, inflated]}]
  - id: own-fault
    burden: second
    law: t463
    statement: "{first}'s own want of care caused the injury"
    denial: "{first} took reasonable care"
    issue: whether {first} was at fault
    topic: what {first} was doing just before
    cues: [comparative fault, contributory negligence]
    helps: [own negligence, open and obvious, phone, texting, ignored, not looking, assumed the risk]
    hurts: [could not see, hidden, carefully, not visible]
    pro: [{title: People must look out for themselves, speech: Everyone must take reasonable care for their own safety., cues: [was not paying attention, should have seen it]}]
    con: [{title: The plaintiff could expect ordinary care, speech: A person may assume that others have taken ordinary care., cues: [blaming the victim, had no reason to expect it]}]
authorities:
  - {id: t281, citation: Restatement (Second) of Torts § 281, summary: States the elements of an action for negligence.}
  - {id: t283, citation: Restatement (Second) of Torts § 283, summary: The standard is that of a reasonable person in like circumstances.}
  - {id: t431, citation: Restatement (Second) of Torts § 431, summary: Negligence is a legal cause of harm if it is a substantial factor in bringing it about.}
  - {id: t463, citation: Restatement (Second) of Torts § 463, summary: Defines the plaintiff's contributory negligence.}
  - {id: t924, citation: Restatement (Second) of Torts § 924, summary: "Damages for personal injury cover harm and distress, lost earning capacity and reasonable expenses."}
