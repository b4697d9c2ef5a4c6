format: moot-template/1
id: suppression-appeal
title: Appeal from a refusal to suppress a search
procedure: us-appeal
cause: Appeal from a conviction (Fourth Amendment)
cues: [motion to suppress, suppression, warrantless, exclusionary]
note: This template assumes that the defendant appeals and that there was no warrant.
claims:
  - {id: main, title: The evidence should have been suppressed, by: first, elements: [search, excepted], law: [fourth, katz],
    order: "The order denying suppression is reversed, the conviction is vacated, and the case is remanded", refusal: The judgment is affirmed}
  - {id: harmless, title: Harmless error, by: second, against: main, elements: harmless, law: chapman, cues: [harmless]}
elements:
  - id: search
    burden: first
    law: [fourth, katz]
    statement: the government conducted a search
    denial: there was no search within the Fourth Amendment
    issue: whether there was a search
    cues: [expectation of privacy]
    helps: [home, phone, entered, opened, searched, locked, curtilage]
    hurts: [public, plain view, abandoned, third party, exposed]
    pro: [{title: What is kept private is protected, speech: "The Amendment protects what a person reasonably seeks to keep private, wherever it is.", cues: [reasonable expectation of privacy, people not places]}]
    con: [{title: What is exposed is not protected, speech: What a person knowingly exposes to the public is not protected., cues: [anyone could have seen it, voluntarily disclosed]}]
  - id: excepted
    burden: second
    usual: true
    law: katz
    statement: an exception to the warrant requirement applies
    denial: no exception to the warrant requirement applies
    issue: whether an exception to the warrant requirement applies
    cues: [warrant, exception]
    helps: [consent, exigent, incident to arrest, probable cause, emergency, held]
    hurts: [without a warrant, refused, no consent, handcuffed, hours]
    pro: [{title: The touchstone is reasonableness, speech: The search is judged by what the officers reasonably faced at the time., cues: [no time for a warrant, officer safety, evidence could be destroyed]}]
    con: [{title: The exceptions are few and narrow, speech: A search without a warrant is unreasonable unless the government brings it within an established exception., cues: [could have got a warrant, per se unreasonable, the exception would swallow the rule]}]
  - id: harmless
    burden: second
    standard: beyond_reasonable_doubt
    law: chapman
    statement: any error was harmless
    denial: the error was not harmless
    issue: whether any error was harmless
    helps: [harmless, overwhelming, cumulative]
    hurts: [central, only evidence, close case]
    pro: [{title: The verdict did not depend on it, speech: A conviction stands if the error did not contribute to it., cues: [same verdict anyway]}]
    con: [{title: The government must exclude all reasonable doubt, speech: The government must show beyond a reasonable doubt that the evidence did not contribute to the verdict., cues: [the heart of their case]}]
authorities:
  - {id: fourth, citation: U.S. Const. amend. IV, aliases: [Fourth Amendment], summary: Forbids unreasonable searches and seizures.}
  - {id: katz, citation: "Katz v. United States, 389 U.S. 347 (1967)", aliases: [Katz], summary: "Intruding on privacy that was justifiably relied on is a search, which needs a warrant unless an established exception applies."}
  - {id: chapman, citation: "Chapman v. California, 386 U.S. 18 (1967)", aliases: [Chapman], summary: A constitutional error is harmless only if that is shown beyond a reasonable doubt.}
