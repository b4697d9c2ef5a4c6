format: moot-template/1
id: us-civil-claim
title: Another civil claim
procedure: us-civil-bench
cause: Civil claim
include: [_us-challenges]
note: This is the general template for a civil claim. Give the claim its own elements and authorities in the editor.
claims:
  - {id: main, title: The claim as pleaded, by: first, elements: [wrong, harm], money: optional, cues: [damages, suing for, sues for, judgment],
    order: "{second} shall pay {first} {amount}"}
elements:
  - id: wrong
    burden: first
    usual: true
    statement: "{second} committed the wrong alleged"
    denial: "{second} did nothing unlawful"
    issue: whether {second} committed the wrong alleged
    topic: what {second} did
    cues: [liability, liable, conduct]
    helps: [failed to, refused, violated, false, fired, terminated, took, without, unlawful, knew, retaliate, discriminate]
    hurts: [legitimate, lawful, complied, consent, true, good faith, policy, poor performance, permitted]
    pro: [{title: The conduct speaks for itself, speech: "What was done, and when, may be proved by circumstances as well as by direct evidence.", cues: [the timing tells, the explanation is a pretext]}]
    con: [{title: There is a lawful explanation, speech: Conduct that is as consistent with a lawful explanation as with a wrong proves nothing., cues: [a legitimate reason, acted in good faith]}]
  - id: harm
    burden: first
    statement: that wrong caused {first} the loss claimed
    denial: "{first} has shown no loss caused by {second}"
    issue: whether it caused the loss claimed
    topic: the loss that is claimed
    cues: [damages, loss]
    helps: [lost, suffered, as a result, cost, harm]
    hurts: [speculative, unrelated, no loss]
    pro: [{title: A reasonable estimate is enough, speech: "Once harm is shown, its amount need only be reasonably estimated.", cues: [should be made whole]}]
    con: [{title: The loss is speculative, speech: Loss must be traced to the defendant and cannot rest on guesswork., cues: [no proof of loss, other causes]}]
