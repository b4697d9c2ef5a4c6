format: moot-template/1
id: question-on-appeal
title: A question of law on appeal
procedure: us-appeal
cause: Appeal on a question of law
note: This template cites no authority on the question itself. Add the governing text and decisions in the editor.
claims:
  - {id: main, title: The judgment rests on an error of law, by: first, elements: question, needs: any,
    order: The judgment is reversed and the case is remanded, refusal: The judgment is affirmed}
  - {id: harmless, title: Harmless error, by: second, against: main, elements: harmless, law: s2111, cues: [harmless]}
  - {id: forfeited, title: Forfeiture, by: second, against: main, elements: forfeited, cues: [forfeited, not preserved, first time on appeal]}
elements:
  # Each question presented becomes an element with these points.
  - id: question
    burden: first
    statement: the question is to be answered as the appellant asks
    denial: the question is to be answered as the appellee asks
    issue: the question presented
    helps: [argued, contend, violate, dissent, without a, does not have, did not have, objected]
    hurts: [held, concluded, reasoned, ruled, found that]
    pro:
      - title: The text supports our reading
        speech: The words of the governing text, in their ordinary meaning, support the appellant's reading. The court below read in a limit that is not there.
        cues: [plain text, plain meaning, the statute says, the statutory language, the definition covers it, by its terms, ordinary meaning]
      - title: The purpose of the rule would be defeated
        speech: The rule exists for cases like this one. Under the decision below, form would prevail over substance and anyone could design around it.
        cues: [Congress intended, legislative history, the purpose of the law, a loophole, form over substance, evade the law, functionally the same, no different from]
    con:
      - title: The text does not reach so far
        speech: Each word of the governing text must be given effect, and the appellant's reading leaves some with no work to do. If the rule is to be widened, that is for those who wrote it.
        cues: [plain text, the statute says, the statutory language, that is for Congress, reads words out of the statute, by its terms, ordinary meaning]
      - title: The appellant's rule has no stopping point
        speech: The appellant offers no limiting principle. Its rule would reach ordinary conduct that everyone has taken to be lawful, and unsettle what people have relied on.
        cues: [no limiting principle, slippery slope, sweeps too broadly, consequences for others, settled expectations, would make everyone liable, chill innovation]
  - id: harmless
    burden: second
    law: s2111
    statement: any error was harmless
    denial: the error affected the outcome
    issue: whether any error was harmless
    cues: [substantial rights, outcome]
    helps: [harmless, overwhelming, cumulative]
    hurts: [prejudice, close case, central]
    pro: [{title: The result would be the same, speech: An error that does not affect substantial rights is no ground for reversal., cues: [made no difference, same result anyway]}]
    con: [{title: The error went to the heart of the case, speech: The Court cannot be confident of the same result when the error bore on the very thing in dispute., cues: [it changed the outcome, was prejudicial]}]
  - id: forfeited
    burden: second
    statement: the point was not preserved below
    denial: the point was preserved
    issue: whether the point was preserved
    cues: [preserve]
    helps: [forfeit, waive, first time on appeal, did not object]
    hurts: [objected, raised below, moved to]
    pro: [{title: The court below was never asked, speech: A court of review does not decide points that the court below had no chance to consider., cues: [never raised below, no objection was made]}]
    con: [{title: The claim was made below, speech: A party that raised a claim below may support it on appeal with better arguments., cues: [we raised it below, the court passed on it]}]
authorities:
  - {id: s2111, citation: 28 U.S.C. § 2111, summary: Errors that do not affect substantial rights are disregarded on appeal.}
