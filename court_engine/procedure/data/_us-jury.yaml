# What a jury adds to a bench trial.
titles: {jury: $us-speaker.jury}

jury:
  instructions: us-instructions
  verdict: us-verdict
  jurors:
    papers: {title: $us-juror.papers, exhibits: 1.4, testimony: 0.6}
    people: {title: $us-juror.people, exhibits: 0.6, testimony: 1.4}
    led: {title: $us-juror.led, unargued: 0}
    independent: {title: $us-juror.independent, unargued: 2}
    wary: {title: $us-juror.wary, doubted: 0.5}
    forgiving: {title: $us-juror.forgiving, doubted: 1.5}

tasks:
  ask_appearances:
    say: ["Good morning. Please be seated. Appearances, please."]
  frame: {sidebar: true}
  invite_opening:
    say:
      - "(The jury is seated and sworn.) Members of the jury, you will decide this case on the testimony and exhibits that I admit. What the lawyers say is not evidence. {counsel}, your opening statement."
  respond: {sidebar: true}
  defend: {sidebar: true}
  invite_motion: {sidebar: true}
  motion: {sidebar: true}
  oppose: {sidebar: true}
  rule_motion: {sidebar: true}
  invite_closing:
    say: ["Members of the jury, the evidence is closed, and the lawyers will now argue it to you. {counsel}."]
  closing: {hot: 0}
  instruct: {act: instruct}
  deliberate: {act: deliberate, moves: [verdict]}
  decide: {moves: [rule_exhibit, decide]}

stages:
  decision:
    title: $us-stage.verdict
    steps:
      - {task: rule_exhibits, when: tendered}
      - {task: instruct, when: for_jury}
      - {task: deliberate, when: for_jury}
      - {task: decide}

phrases:
  counsel.opening.start: ["May it please the Court. Members of the jury."]
  counsel.closing.start: ["May it please the Court. Members of the jury."]
  counsel.rebuttal.start: ["Members of the jury, a few words in reply."]
  counsel.rebuttal.again: ["One point, members of the jury. This case comes down to {issue}. {finding}. Take that with you to the jury room."]
  counsel.rest.argue: [We ask you to return a verdict in our favor.]
  counsel.shows.holding: ["That shows you that {statement}", "On that evidence you should find that {statement}"]
  counsel.shows.contesting: ["On that evidence you cannot find that {statement}", "That is why it has not been proved that {statement}"]
  judge.frame.disputed: ["Before the jury comes in: it will have to decide {list}."]
  judge.strike.granted: ["Granted. The answer is struck. Members of the jury, you will disregard it."]
  judge.overruled.prejudice: [Damaging is not the same as unfair.]
  judge.fault.outside_record: ["Counsel, {about} is not in evidence. The jury will disregard that."]
  judge.fault.not_found: ["You said {words}. I do not find that in the record. The jury's own memory of the evidence controls."]
