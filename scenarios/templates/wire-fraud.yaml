format: moot-template/1
id: wire-fraud
title: Wire fraud
procedure: us-criminal-bench
cause: Wire fraud
cues: [wire fraud, scheme, defraud, "1343", fraudulent, investor]
include: [_us-criminal, _us-challenges]
claims:
  - {id: main, title: Wire fraud, by: first, elements: [scheme, intent, wire], law: [s1343, neder]}
elements:
  - id: scheme
    burden: first
    law: [s1343, neder]
    statement: "{second} sought money or property by a material falsehood"
    denial: "{second} told no material falsehood"
    issue: whether there was a material falsehood
    topic: what {second} said to get the money
    shown_by: the statements, and records that show them false
    cues: [scheme, material, representation]
    helps: ["false", falsely, represented, lied, fake, forged, conceal, promised]
    hurts: ["true", puffery, opinion, disclosed, estimate]
    pro: [{title: The statement could influence the decision, speech: A falsehood is material if it is capable of influencing the person to whom it is told., cues: [would not have paid, it mattered to them]}]
    con: [{title: A prediction is not a lie, speech: A hope or a forecast that turns out wrong is not a false statement of fact., cues: [sales talk, true when it was said]}]
  - id: intent
    burden: first
    usual: true
    law: [s1343, winship]
    statement: "{second} intended to defraud"
    denial: "{second} acted in good faith"
    issue: whether {second} intended to defraud
    topic: what {second} knew at the time
    shown_by: evidence of what the defendant knew and where the money went
    cues: [intent, state of mind]
    helps: [knew, knowingly, personal, spent, diverted, conceal]
    hurts: [good faith, believed, intended to repay, refund, mistake]
    pro: [{title: Intent is shown by conduct, speech: Intent may be inferred from what was known and what was done with the money., cues: [follow the money, covered it up]}]
    con: [{title: Failure is not fraud, speech: "An honest belief in what one says is a complete answer, however badly the venture ends.", cues: [a failed business, honestly believed]}]
  - id: wire
    burden: first
    law: s1343
    statement: an interstate wire was used to carry out the scheme
    denial: no interstate wire furthered any scheme
    issue: whether an interstate wire furthered the scheme
    topic: how the money and messages were sent
    shown_by: bank or carrier records
    cues: [interstate]
    helps: [wire, transfer, email, transmitted]
    hurts: [cash, in person, intrastate]
    pro: [{title: Any wire that furthers the scheme will do, speech: It is enough that the defendant caused an interstate transmission in order to carry out the scheme., cues: [crossed state lines]}]
    con: [{title: The interstate wire must be proved, speech: The government must prove that a transmission crossed a state line and furthered the scheme., cues: [no routing evidence]}]
authorities:
  - {id: s1343, citation: 18 U.S.C. § 1343, summary: It is a crime to use interstate wires to carry out a scheme to get money or property by false pretenses.}
  - {id: neder, citation: "Neder v. United States, 527 U.S. 1 (1999)", aliases: [Neder], summary: "Materiality is an element of mail, wire and bank fraud."}
