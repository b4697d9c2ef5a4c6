extends: _us
exhibit_grounds: [foundation, hearsay, relevance, prejudice, character, best_evidence, protected, expert]
question_grounds: [relevance, prejudice, leading, hearsay, knowledge, speculation, expert, foundation, character,
  best_evidence, scope, argumentative, repeated, form, narrative, protected]
leading: on_cross

follow_ups:
  call:
    - {task: swear}
    - {task: direct, by: speaker}
    - {task: invite_cross, by: opponents}
    - {task: cross, by: opponents}
    - {task: invite_redirect, by: speaker, when: crossed}
    - {task: redirect, by: speaker, when: crossed}
    - {task: excuse, by: speaker}

drills:
  direct: {title: Direct examination only, tasks: [direct, redirect, respond, defend]}
  cross: {title: Cross-examination only, tasks: [cross, respond, defend]}
  objections: {title: Objections only, tasks: [object, challenge], careless: true}
  closing: {title: Closing argument only, tasks: [closing, rebuttal, reply]}

stages:
  preliminaries:
    title: Preliminaries
    steps:
      - {task: call_case}
      - {task: ask_appearances}
      - {task: appearance, side: claimant}
      - {task: appearance, side: respondent}
      - {task: frame}
    transitions: [{event: next, target: openings}, &judgment {event: judgment, target: decision}]
  openings:
    title: Openings
    steps:
      - {task: invite_opening, side: claimant}
      - {task: opening, side: claimant}
      - {task: invite_second_opening, side: respondent}
      - {task: opening, side: respondent}
    transitions: [{event: next, target: case_in_chief}, *judgment]
  case_in_chief:
    title: Case in chief
    steps: [{task: invite_case, side: claimant}, {task: call, side: claimant}]
    transitions: [{event: next, target: motion}, *judgment]
  motion:
    title: Motion for judgment
    steps: [{task: invite_motion, side: respondent}, {task: motion, side: respondent}]
    transitions: [{event: next, target: defense_case}, *judgment]
  defense_case:
    title: Defense case
    steps: [{task: invite_second_case, side: respondent}, {task: call, side: respondent}]
    transitions: [{event: next, target: closings}, *judgment]
  closings:
    title: Closings
    steps:
      - {task: invite_closing, side: claimant}
      - {task: closing, side: claimant}
      - {task: invite_second_closing, side: respondent}
      - {task: closing, side: respondent}
      - {task: invite_rebuttal, side: claimant}
      - {task: rebuttal, side: claimant}
    transitions: [{event: next, target: decision}, *judgment]
  decision:
    title: Decision
    steps: [{task: decide}]
    final: true
