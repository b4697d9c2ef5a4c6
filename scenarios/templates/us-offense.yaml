format: moot-template/1
id: us-offense
title: Another offense
procedure: us-criminal-bench
cause: The offense charged
include: [_us-criminal, _us-challenges]
note: This is the general template for a charge. Add the statute and any further elements in the editor.
claims:
  - {id: main, title: The offense charged, by: first, elements: [act, intent], law: winship}
elements:
  - id: act
    burden: first
    usual: true
    law: winship
    statement: "{second} did the act charged"
    denial: it is not shown that {second} did the act charged
    issue: whether {second} did the act charged
    topic: what {second} did
    shown_by: an eyewitness, a recording or physical evidence
    cues: [identity, identification]
    helps: [saw, took, stole, found, possessed, sold, video, fingerprint, admitted, arrested]
    hurts: [alibi, mistaken, someone else, could not see, dark, elsewhere, borrowed]
    pro: [{title: Circumstances can prove guilt, speech: Circumstantial evidence can prove a fact as well as direct evidence can., cues: [no other explanation, too many coincidences]}]
    con: [{title: Suspicion is not proof, speech: Presence and opportunity do not prove that the defendant did it., cues: [someone else could have, presumed innocent]}]
  - id: intent
    burden: first
    law: [morissette, winship]
    statement: "{second} acted with the state of mind that the offense requires"
    denial: "{second} had no criminal intent"
    issue: whether {second} had criminal intent
    topic: what {second} knew and meant
    cues: [intent, state of mind]
    helps: [knew, knowingly, willfully, hid, conceal, fled, lied]
    hurts: [forgot, mistake, believed, did not know, accident, permission]
    pro: [{title: Intent is shown by conduct, speech: A state of mind may be inferred from what was done before and after., cues: [must have known, consciousness of guilt]}]
    con: [{title: Intent cannot be presumed, speech: Criminal intent must be proved and cannot be presumed from the act., cues: [an honest mistake, had no idea]}]
authorities:
  - {id: morissette, citation: "Morissette v. United States, 342 U.S. 246 (1952)", aliases: [Morissette], summary: Criminal intent is an element of theft offenses and may not be presumed from the act.}
