you: You appear for {role}, {name}. This is practice, not legal advice.
hint: Type what you would say and press Enter. /help lists the commands.
help: |-
  /pass         nothing further
  /advice [Q]   ask your assistant in private
  /draft        see what your assistant would say
  /delegate     let your assistant take this turn
  /issues  /exhibits  /witnesses  /file  /brief  /moves
  /back N       roll back, keeping turns up to #N
  /undo         undo the last rollback
  /fork N       start a new branch after turn #N
  /end          ask for the ruling now
  /review       after the ruling, see why it went as it did
  /quit         leave; the hearing is saved
silent: I would let this pass.
let_pass: Enter lets it pass.
confirm: "That reads as: {labels}. A concession binds. Did you mean it? [y/N] "
saved: "Saved. To go on: moot play --resume {branch}"
moved: "Branch {branch}, from #{keep}"
over: The hearing is over. /review shows why; /back N or /fork N tries another line; Enter leaves.
fallback: "rules brain, as a fallback: {why}"
brain: {human: you, rules: rules brain, model: model}
result: {won: You won., lost: You lost., settled: The case settled.}
for_you: going your way
against_you: going against you
needs: " (needs {sources})"
summary: "Summary: "
title: {assistant: "Your assistant, in private", moves: Moves open to you, help: Commands, issues: Issues, exhibits: Exhibits,
  witnesses: Witness statements, file: Case file, brief: Your private brief}
status: {held: held back, exchanged: not yet offered, offered: on offer, heard: awaiting a ruling, reserved: ruling reserved,
  admitted: admitted, weakened: admitted with less weight, excluded: excluded}
