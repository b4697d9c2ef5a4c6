extends: _court
language: en
titles: {judge: $us-speaker.judge, associate: $us-speaker.judge, clerk: $us-speaker.clerk, witness: "{name}", accused: "{name}",
  claimant: "{name}", respondent: "{name}"}
standards:
  preponderance: {title: $us-standard.preponderance}
  clear_and_convincing: {title: $us-standard.clear-and-convincing}
  high_probability: {title: $us-standard.high-probability}
  beyond_reasonable_doubt: {title: $us-standard.beyond-reasonable-doubt}
  de_novo: {title: $us-standard.de-novo}
  clear_error: {title: $us-standard.clear-error}
  abuse_of_discretion: {title: $us-standard.abuse-of-discretion}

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
    title: $us-task.appearance
    prompt: $us-prompt.appearance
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
    title: $us-task.opening
    prompt: $us-prompt.opening
  invite_case:
    act: announce
    say: ["{counsel}, call your first witness.", "Very well. {counsel}, you may put on your case."]
  invite_second_case:
    act: announce
    say: ["{counsel}, does the defense wish to put on evidence?", "We'll turn to the defense case. {counsel}?"]
  call:
    title: $us-task.call
    prompt: $us-prompt.call
  swear:
    act: proclaim
    say: "{witness}, please raise your right hand. Do you swear or affirm that the testimony you will give is the truth, the whole truth, and nothing but the truth? (The witness is sworn.)"
  direct:
    title: $us-task.direct
    prompt: $us-prompt.direct
  invite_cross:
    act: announce
    say: ["Cross-examination?", "{counsel}, your witness.", "Any cross?"]
  cross:
    title: $us-task.cross
    prompt: $us-prompt.cross
  invite_redirect:
    act: announce
    say: ["Any redirect?", "Redirect?"]
  redirect:
    title: $us-task.redirect
    prompt: $us-prompt.redirect
  invite_recross:
    act: announce
    say: ["Any recross?", "Recross, on that?"]
  recross:
    title: $us-task.recross
    prompt: $us-prompt.recross
  excuse:
    act: announce
    say: ["Thank you. You may step down. What's next, counsel?", "The witness may step down. Anything further, counsel?"]
  object:
    title: $us-task.object
    prompt: $us-prompt.object
  respond:
    title: $us-task.respond
    prompt: $us-prompt.respond
  challenge:
    title: $us-task.challenge
    prompt: $us-prompt.challenge
  defend:
    title: $us-task.respond
    prompt: $us-prompt.defend
  invite_motion:
    act: announce
    say: ["{other_role} has rested. Any motions, {counsel}?", "{counsel}, any motion before we go on?"]
  motion: {act: move, moves: [motion, argue, deny, rest], title: $us-task.motion}
  oppose:
    title: $us-task.oppose
    prompt: $us-prompt.oppose
  reply:
    title: $us-task.reply
    prompt: $us-prompt.reply
  invite_closing:
    act: announce
    say:
      - "The evidence is closed. I'll hear argument, on the record we have. {counsel}."
      - "That closes the evidence. {counsel}, your closing. Tell me where in the record I find each element."
  invite_second_closing:
    act: announce
    say: ["Thank you. {counsel}, your closing.", "All right. {counsel}?"]
  closing:
    title: $us-task.closing
    prompt: $us-prompt.closing
  invite_rebuttal:
    act: announce
    say: ["{counsel}, you have the last word.", "Rebuttal, {counsel}. Briefly."]
  rebuttal:
    title: $us-task.rebuttal
    prompt: $us-prompt.rebuttal
