# The labels of the shipped procedures. A procedure's file names one as `$us-stage.closings`.
# Counsel speaks the court's language, so a set phrase that they must say is not translated.

us-speaker =
    .judge = Judge { $name }
    .clerk = The Clerk

us-standard =
    .preponderance = a preponderance of the evidence
    .clear-and-convincing = clear and convincing evidence
    .high-probability = a high probability
    .beyond-reasonable-doubt = proof beyond a reasonable doubt
    .de-novo = review de novo
    .clear-error = review for clear error
    .abuse-of-discretion = review for abuse of discretion

us-task =
    .appearance = Appearance
    .opening = Opening statement
    .call = Your case
    .direct = Direct examination
    .cross = Cross-examination
    .redirect = Redirect
    .recross = Recross
    .object = Objection?
    .respond = Response to the objection
    .challenge = An exhibit is offered
    .motion = Motion
    .oppose = Opposing the motion
    .reply = The bench has asked you a question
    .closing = Closing argument
    .rebuttal = Rebuttal
    .argument = Oral argument

us-prompt =
    .appearance = Give your name and say whom you represent.
    .opening = Say what the evidence will show on each issue. Keep argument for your closing.
    .call = Call a witness, offer an exhibit, or rest.
    .direct = Ask one open question at a time. Have the witness identify an exhibit before you offer it.
    .cross = Lead, with one fact to a question. If the testimony departs from the statement, read the line to the witness.
    .redirect = Repair what the cross damaged, with open questions.
    .recross = Keep to what came out on redirect.
    .object = The witness is about to answer. Object and state your ground, or let the question stand.
    .respond = Say why the question is proper, naming any exception, or withdraw it.
    .challenge = Object and state your ground, or say that you have no objection.
    .defend = Say why the exhibit is admissible, naming any exception.
    .oppose = Show what evidence is in on each element.
    .reply = Answer it first, with yes or no if you can, and then give your reason.
    .closing = Tie the evidence that came in to each element. A point that you do not make is waived.
    .rebuttal = Answer what the other side argued.
    .motion = Move for judgment on partial findings if an element has no support, or say that you have no motion.
    .criminal-motion = Move for acquittal if an element has no support, or say that you have no motion.
    .argument = Say what ruling you seek and why, a point at a time. Expect to be interrupted.
    .response = Say why the judgment should stand, a point at a time. Expect to be interrupted.
    .appeal-rebuttal = Reply to the appellee. Rebuttal is not for new points.

us-motion =
    .expert = Tender the witness as an expert (Rule 702)
    .hostile = Leave to lead the witness (Rule 611(c))
    .rule-52c = Judgment on partial findings (Rule 52(c))
    .rule-29 = Judgment of acquittal (Rule 29)

us-drill =
    .direct = Direct examination only
    .cross = Cross-examination only
    .objections = Objections only
    .closing = Closing argument only
    .bench = Five minutes before the bench

us-stage =
    .preliminaries = Preliminaries
    .openings = Openings
    .case-in-chief = Case in chief
    .motion = Motion for judgment
    .defense-case = Defense case
    .closings = Closings
    .decision = Decision
    .called = Case called
    .appellant = Appellant
    .appellee = Appellee
    .rebuttal = Rebuttal
    .appeal-decision = Opinion

us-procedure =
    .civil-bench = U.S. federal civil bench trial
    .criminal-bench = U.S. federal criminal bench trial
    .appeal = U.S. appellate argument

us-role =
    .claimant = the plaintiff
    .respondent = the defendant
    .third-party = the third party
    .criminal-claimant = the government
    .appeal-claimant = the appellant
    .appeal-respondent = the appellee

prc-speaker =
    .judge = Presiding Judge { $name }
    .associate = Judge { $name }
    .clerk = The Clerk
    .witness = { $name }
    .accused = { $name }, the accused
    .claimant = { $name }, for the plaintiff
    .respondent = { $name }, for the defendant
    .criminal-claimant = { $name }, for the prosecution
    .criminal-respondent = { $name }, for the defense

prc-role =
    .claimant = the plaintiff
    .respondent = the defendant
    .third-party = the third party
    .criminal-claimant = the prosecution
    .criminal-respondent = the defense

prc-standard =
    .preponderance = a preponderance of the evidence
    .clear-and-convincing = clear and convincing evidence
    .high-probability = a high probability
    .beyond-reasonable-doubt = proof beyond a reasonable doubt
    .de-novo = full review
    .clear-error = review for clear error
    .abuse-of-discretion = review for manifest impropriety

prc-motion =
    .recusal = recusal

prc-drill =
    .evidence = Offering and challenging evidence only
    .debate = Argument only
    .questioning = Questions and objections only

prc-task =
    .recusal = Recusal?
    .opening = Parties' statements
    .confirm-issues = Views on the issues
    .present = Your evidence
    .challenge = An exhibit is offered
    .defend = Response to the challenge
    .direct = Questioning your witness
    .cross = Questioning their witness
    .object = Objection?
    .respond = Response to the objection
    .oppose = Views on the application
    .reply = The bench has asked you a question
    .closing = Argument
    .rebuttal = Second round of argument
    .last-words = Final views
    .mediation = Mediation?
    .terms = Terms of settlement
    .criminal-opening = Charge and answer
    .question-accused = Questioning the accused
    .own-defence = The accused's own defense
    .criminal-last-words = The accused's last statement

prc-prompt =
    .recusal = Say, in Chinese, whether you apply for a recusal, and if so why.
    .opening = State your claim or answer, and whether you assert, deny or admit each fact. An admission in court binds you.
    .confirm-issues = Say whether you object or would add to the issues as the court has framed them.
    .present = Offer an exhibit, naming it and what it proves, or ask to call a witness. When you have no more, say “举证完毕”.
    .challenge = Speak to the exhibit's authenticity, lawfulness, relevance and weight.
    .defend = Answer the challenge. You may offer corroborating evidence with your answer.
    .direct = Ask one question at a time. When you have finished, say “发问完毕”.
    .cross = Ask one question at a time. If the testimony departs from the statement, read the line out and ask for an explanation.
    .object = The other side has asked a question. If it is improper or irrelevant, object and state your ground.
    .respond = Say why you ask the question, or withdraw it.
    .oppose = Give your view of the other side's application.
    .reply = Answer it first, and then give your reason and authority.
    .closing = Tie the evidence and the law to your conclusion on each issue. The court will not consider a point that you do not make.
    .rebuttal = Answer what the other side argued, without repeating yourself.
    .last-words = Give your final view in a sentence or two.
    .mediation = Say whether you will mediate. If so, you may name a sum.
    .terms = Name a sum that you can accept, accept theirs, or end the mediation.
    .criminal-opening = The prosecution reads the indictment. The defense takes a position on each fact and charge.
    .question-accused = Ask one question at a time, and do not lead. When you have finished, say “发问完毕”.
    .criminal-cross = Do not lead. If the testimony departs from the statement, read the line out and ask for an explanation.
    .criminal-challenge = Speak to authenticity, lawfulness, relevance and weight. To exclude unlawfully obtained evidence, give the court leads or material.
    .own-defence = Speak as the accused in person, or leave the argument to counsel.
    .criminal-last-words = Make the last statement as the accused in person.

prc-procedure =
    .civil = PRC civil trial at first instance
    .criminal = PRC public prosecution at first instance
    .administrative = PRC administrative trial at first instance

prc-stage =
    .opening = Preliminaries
    .statements = Parties' statements
    .issues = Issues in dispute
    .evidence = Evidence
    .debate = Argument
    .last-views = Final views
    .mediation = Mediation
    .judgment = Judgment
    .indictment = Indictment
    .questioning = Questioning the accused
    .last-statement = Last statement
    .administrative-statements = Claim and answer
    .agency-evidence = Agency's evidence
    .plaintiff-evidence = Plaintiff's evidence
