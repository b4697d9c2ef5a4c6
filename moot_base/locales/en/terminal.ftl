config-not-json = It is not valid JSON. Mend it and try again.
config-wrong-shape = It should be a JSON object in which `{ $section }` is an object.
config-not-utf8 = It is not UTF-8 text. Save it as UTF-8 and try again.
config-unusable = It cannot be read or written: { $cause }.
terminal-you = You appear for { $role }, { $name }. This is practice, not legal advice.
terminal-hint = Type what you would say and press Enter. /help lists the commands.
terminal-preparing = Counsel are reading the papers, which can take a minute…
terminal-help =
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
terminal-silent = I would let this pass.
terminal-let-pass = Enter lets it pass.
terminal-confirm = That reads as: { $labels }. A concession binds. Did you mean it? [y/N]{" "}
terminal-saved = Saved. To go on: moot play --resume { $branch }
terminal-moved = Branch { $branch }, from #{ $keep }
terminal-over = The hearing is over. /review shows why; /back N or /fork N tries another line; Enter leaves.
terminal-fallback = rules brain, as a fallback: { $why }
terminal-brain =
    .human = you
    .rules = rules brain
    .model = model
terminal-result =
    .won = You won.
    .lost = You lost.
    .settled = The case settled.
    .drawn = Neither side prevailed.
terminal-for-you = going your way
terminal-against-you = going against you
terminal-needs = {" "}(needs { $sources })
terminal-summary = Summary:{" "}
terminal-title =
    .assistant = Your assistant, in private
    .moves = Moves open to you
    .help = Commands
    .issues = Issues
    .exhibits = Exhibits
    .witnesses = Witness statements
    .file = Case file
    .brief = Your private brief
terminal-status =
    .held = held back
    .exchanged = not yet offered
    .offered = on offer
    .heard = awaiting a ruling
    .reserved = ruling reserved
    .admitted = admitted
    .weakened = admitted with less weight
    .excluded = excluded
