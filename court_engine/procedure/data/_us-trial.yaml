extends: _us
exhibit_grounds: [foundation, hearsay, relevance, prejudice, character, best_evidence, protected, expert]
question_grounds: [relevance, prejudice, leading, hearsay, knowledge, speculation, expert, foundation, character,
  best_evidence, scope, argumentative, repeated, form, narrative, protected, compound, misstates, legal_conclusion,
  bolstering, conviction, extrapolation]
leading: on_cross

follow_ups:
  call:
    - {task: swear}
    - {task: direct, by: speaker}
    - {task: invite_cross, by: opponents}
    - {task: cross, by: opponents}
    - {task: invite_redirect, by: speaker, when: crossed}
    - {task: redirect, by: speaker, when: crossed}
    - {task: invite_recross, by: opponents, when: redirected}
    - {task: recross, by: opponents, when: redirected}
    - {task: excuse, by: speaker}

tasks:
  time_up:
    act: announce
    say: ["{counsel}, your time has expired."]
  direct: {moves: [ask, impeach, offer, strike, motion, rest]}

motions:
  expert:
    title: $us-motion.expert
    test: qualification
    cues:
      - '\b(tender|offer|proffer|qualif|recogni[sz]|accept|designat|admit|receiv)\w*\b[^?]{0,60}\bas (an? )?(\w+ ){0,3}expert\b(?![^.]*\?)'
      - '\b(move|ask|request)\w*\b[^?]{0,60}\b(be|is) (qualified|allowed|permitted) to (give|offer|testify)[^?]{0,30}\b(expert|opinion)'
    say: We tender the witness as an expert.
    granted: The witness may give opinions within that field. The other side may test the qualifications on cross.
    denied: Not yet, counsel. I have heard nothing of this witness's training or experience. Lay that foundation first.
  hostile:
    title: $us-motion.hostile
    test: hostility
    cues: ['\btreat\b[^?]{0,40}\bas (an? )?(hostile|adverse)\b|\b(permission|leave) to lead\b|\bdeclared? (an? |\w+ \w+ )?hostile\b']
    say: I ask leave to treat the witness as hostile.
    granted: You may lead.
    denied: Denied. This is your witness, and I have seen no hostility. Ask open questions.
  continuance:
    title: $us-motion.continuance
    test: refused
    any_time: true
    cues: ['\b(move|ask|request|seek)\w* (for |the court for )?an? (\w+ )?(continuance|adjournment)\b']
    denied: The motion for a continuance is denied. The parties are here, and this simulation cannot sit on another day.
  mistrial:
    title: $us-motion.mistrial
    test: refused
    any_time: true
    cues: ['\b(move|ask|request|seek)\w* (for |the court for )?a mistrial\b']
    denied: The motion for a mistrial is denied. Nothing that was excluded or struck will count in the decision.

drills:
  direct: {title: $us-drill.direct, tasks: [direct, redirect, respond, defend]}
  cross: {title: $us-drill.cross, tasks: [cross, recross, respond, defend]}
  objections: {title: $us-drill.objections, tasks: [object, challenge], careless: true}
  closing: {title: $us-drill.closing, tasks: [closing, rebuttal, reply]}

stages:
  preliminaries:
    title: $us-stage.preliminaries
    steps:
      - {task: call_case}
      - {task: ask_appearances}
      - {task: appearance, side: claimant}
      - {task: appearance, side: respondent}
      - {task: frame}
    transitions: [{event: next, target: openings}, &judgment {event: judgment, target: decision}]
  openings:
    title: $us-stage.openings
    steps:
      - {task: invite_opening, side: claimant}
      - {task: opening, side: claimant}
      - {task: invite_second_opening, side: respondent}
      - {task: opening, side: respondent}
    transitions: [{event: next, target: case_in_chief}, *judgment]
  case_in_chief:
    title: $us-stage.case-in-chief
    steps: [{task: invite_case, side: claimant}, {task: call, side: claimant}]
    transitions: [{event: next, target: motion}, *judgment]
  motion:
    title: $us-stage.motion
    steps: [{task: invite_motion, side: respondent}, {task: motion, side: respondent}]
    transitions: [{event: next, target: defense_case}, *judgment]
  defense_case:
    title: $us-stage.defense-case
    steps: [{task: invite_second_case, side: respondent}, {task: call, side: respondent}]
    transitions: [{event: next, target: closings}, *judgment]
  closings:
    title: $us-stage.closings
    steps:
      - {task: invite_closing, side: claimant}
      - {task: closing, side: claimant}
      - {task: invite_second_closing, side: respondent}
      - {task: closing, side: respondent}
      - {task: invite_rebuttal, side: claimant}
      - {task: rebuttal, side: claimant}
    transitions: [{event: next, target: decision}, *judgment]
  decision:
    title: $us-stage.decision
    steps: [{task: decide}]
    final: true
