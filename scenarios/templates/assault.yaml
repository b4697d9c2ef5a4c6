format: moot-template/1
id: assault
title: Assault, and self-defense
procedure: us-criminal-bench
cause: Assault
cues: [assault, battery, punch, struck, self-defense, fight, stab, shove]
include: [_us-criminal, _us-challenges]
note: This template follows federal law, under which the government must disprove self-defense once it is raised. It leaves out territorial jurisdiction. For a state charge, change the authorities and check the burden.
claims:
  - {id: main, title: Assault by striking, by: first, elements: [struck, intentional], law: s113}
  - {id: self-defense, title: Self-defense, by: second, against: main, elements: unjustified, law: brown,
    cues: [self-defense, self defense, defend himself, defend herself, defending, threat, aggressive, attacked first]}
elements:
  - id: struck
    burden: first
    presumed: true
    usual: true
    law: [s113, winship]
    statement: "{second} struck another person"
    denial: it is not shown that {second} struck anyone
    issue: whether {second} struck another person
    topic: the blow, and who struck it
    shown_by: an eyewitness or a recording
    cues: [contact, identity, identification]
    helps: [punch, struck, hit, kick, stab, beat, shove, saw]
    hurts: [mistaken, someone else, dark, could not see, alibi, never touched]
    affirmed: [the defendant threw the punch]
    denied: [the defendant hit nobody]
    pro: [{title: One credible account is enough, speech: A single credible account can prove a blow and who struck it., cues: [nobody disputes the blow, a clear view]}]
    con: [{title: Identification can be mistaken, speech: A quick and confused event is easily misremembered., cues: [poor view, mistaken identity]}]
  - id: intentional
    burden: first
    law: [s113, winship]
    statement: "{second} did so intentionally"
    denial: any contact was accidental
    issue: whether the blow was intentional
    topic: how the blow was struck
    cues: [intent, deliberate]
    helps: [on purpose, deliberately, swung, punch, angry]
    hurts: [accident, accidental, stumbled, reflex]
    affirmed: [it was deliberate]
    denied: [it was an accident]
    pro: [{title: Intent is inferred from the act, speech: The Court may infer that a person means to do what they plainly do., cues: [nobody throws a punch by accident, meant to do it]}]
    con: [{title: Intent cannot be assumed, speech: Contact alone does not prove that it was meant., cues: [did not mean to, no motive]}]
  - id: unjustified
    burden: first
    law: [brown, winship]
    statement: "{second} did not act in self-defense"
    denial: "{second} acted in self-defense"
    issue: whether {second} acted in self-defense
    topic: what happened just before the blow
    shown_by: a witness to how it began
    cues: [self-defense, justification, aggressor]
    helps: [unprovoked, out of nowhere, no threat, walked up, excessive, retaliate, unarmed, walking away]
    hurts: [aggressive, verbal threat, threatened, approached, feared, afraid, attacked, lunged, cornered]
    affirmed: [the attack was unprovoked, this was not self-defense]
    denied: [it was self-defense, the defendant was protecting himself]
    pro: [{title: Words alone do not justify a blow, speech: "Force is justified only against force reasonably believed to be imminent, and words alone are not that.", cues: [no imminent danger, only words, excessive force, could have walked away]}]
    con: [{title: A reasonable belief in danger is enough, speech: "A person who reasonably believes that an attack is imminent need not wait to be hit, and is not held to calm reflection.", cues: [reasonable fear, imminent threat, no duty to retreat, a single blow was proportionate]}]
authorities:
  - {id: s113, citation: 18 U.S.C. § 113(a)(4), summary: "Assault by striking, beating or wounding, within federal territorial jurisdiction, is punishable by up to a year."}
  - {id: brown, citation: "Brown v. United States, 256 U.S. 335 (1921)", aliases: [Brown v. United States], summary: "One who reasonably believes that grave harm is imminent may stand their ground; a failure to retreat is only one circumstance."}
