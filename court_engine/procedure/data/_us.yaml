extends: _court
language: en
titles: {judge: "Judge {name}", associate: "Judge {name}", clerk: The Clerk, witness: "{name}", accused: "{name}",
  claimant: "{name}", respondent: "{name}"}
standards:
  preponderance: {title: a preponderance of the evidence}
  clear_and_convincing: {title: clear and convincing evidence}
  high_probability: {title: a high probability}
  beyond_reasonable_doubt: {title: proof beyond a reasonable doubt}
  de_novo: {title: review de novo}
  clear_error: {title: review for clear error}
  abuse_of_discretion: {title: review for abuse of discretion}

tasks:
  call_case:
    say: "All rise. The {court} is now in session, {judge} presiding. Calling {docket}, {title}."
  ask_appearances:
    act: announce
    say:
      - Good morning. Please be seated. Appearances, please.
      - Be seated. Counsel, state your appearances for the record.
  appearance:
    act: formality
    moves: [rest]
    optional: true
    title: Appearance
    prompt: Give your name and say whom you represent.
    say:
      - "Good morning, Your Honor. {counsel} for {client}. We are ready."
      - "{counsel}, Your Honor, on behalf of {client}. Ready to proceed."
  invite_opening:
    act: announce
    say: ["{counsel}, your opening statement.", "I'll hear openings. {counsel}, go ahead."]
  invite_second_opening:
    act: announce
    say: ["Thank you. {counsel}?", "{counsel}, I'll hear from you."]
  opening:
    title: Opening statement
    prompt: Say what the evidence will show on each issue. Keep argument for your closing.
  invite_case:
    act: announce
    say: ["{counsel}, call your first witness.", "Very well. {counsel}, you may put on your case."]
  invite_second_case:
    act: announce
    say: ["{counsel}, does the defense wish to put on evidence?", "We'll turn to the defense case. {counsel}?"]
  call:
    title: Your case
    prompt: Call a witness, offer an exhibit, or rest.
  swear:
    act: proclaim
    say: "{witness}, please raise your right hand. Do you swear or affirm that the testimony you will give is the truth, the whole truth, and nothing but the truth? (The witness is sworn.)"
  direct:
    title: Direct examination
    prompt: Ask one open question at a time. Have the witness identify an exhibit before you offer it.
  invite_cross:
    act: announce
    say: ["Cross-examination?", "{counsel}, your witness.", "Any cross?"]
  cross:
    title: Cross-examination
    prompt: Lead, with one fact to a question. If the testimony departs from the statement, read the line to the witness.
  invite_redirect:
    act: announce
    say: ["Any redirect?", "Redirect?"]
  redirect:
    title: Redirect
    prompt: Repair what the cross damaged, with open questions.
  invite_recross:
    act: announce
    say: ["Any recross?", "Recross, on that?"]
  recross:
    title: Recross
    prompt: Keep to what came out on redirect.
  excuse:
    act: announce
    say: ["Thank you. You may step down. What's next, counsel?", "The witness may step down. Anything further, counsel?"]
  object:
    title: Objection?
    prompt: The witness is about to answer. Object and state your ground, or let the question stand.
  respond:
    title: Response to the objection
    prompt: Say why the question is proper, naming any exception, or withdraw it.
  challenge:
    title: An exhibit is offered
    prompt: Object and state your ground, or say that you have no objection.
  defend:
    title: Response to the objection
    prompt: Say why the exhibit is admissible, naming any exception.
  invite_motion:
    act: announce
    say: ["{other_role} has rested. Any motions, {counsel}?", "{counsel}, any motion before we go on?"]
  motion: {act: move, moves: [motion, argue, deny, rest], title: Motion}
  oppose:
    title: Opposing the motion
    prompt: Show what evidence is in on each element.
  reply:
    title: The bench has asked you a question
    prompt: Answer it first, with yes or no if you can, and then give your reason.
  invite_closing:
    act: announce
    say:
      - "The evidence is closed. I'll hear argument, on the record we have. {counsel}."
      - "That closes the evidence. {counsel}, your closing. Tell me where in the record I find each element."
  invite_second_closing:
    act: announce
    say: ["Thank you. {counsel}, your closing.", "All right. {counsel}?"]
  closing:
    title: Closing argument
    prompt: Tie the evidence that came in to each element. A point that you do not make is waived.
  invite_rebuttal:
    act: announce
    say: ["{counsel}, you have the last word.", "Rebuttal, {counsel}. Briefly."]
  rebuttal:
    title: Rebuttal
    prompt: Answer what the other side argued.
