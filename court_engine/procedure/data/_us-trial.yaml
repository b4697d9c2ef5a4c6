extends: _us
exhibit_grounds: [foundation, hearsay, relevance, prejudice, character, best_evidence, protected, expert]
question_grounds: [relevance, prejudice, leading, hearsay, knowledge, speculation, expert, foundation, character,
  best_evidence, scope, argumentative, repeated, form, narrative, protected]
leading: on_cross

examination:
  - {task: swear}
  - {task: direct, by: caller}
  - {task: invite_cross, by: other}
  - {task: cross, by: other}
  - {task: invite_redirect, by: caller, when: crossed}
  - {task: redirect, by: caller, when: crossed}
  - {task: excuse, by: caller}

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
      - {task: appearance, side: first}
      - {task: appearance, side: second}
      - {task: frame}
    transitions: [{event: next, target: openings}, &judgment {event: judgment, target: decision}]
  openings:
    title: Openings
    steps:
      - {task: invite_opening, side: first}
      - {task: opening, side: first}
      - {task: invite_second_opening, side: second}
      - {task: opening, side: second}
    transitions: [{event: next, target: case_in_chief}, *judgment]
  case_in_chief:
    title: Case in chief
    steps: [{task: invite_case, side: first}, {task: call, side: first}]
    transitions: [{event: next, target: motion}, *judgment]
  motion:
    title: Motion for judgment
    steps: [{task: invite_motion, side: second}, {task: motion, side: second}]
    transitions: [{event: next, target: defense_case}, *judgment]
  defense_case:
    title: Defense case
    steps: [{task: invite_second_case, side: second}, {task: call, side: second}]
    transitions: [{event: next, target: closings}, *judgment]
  closings:
    title: Closings
    steps:
      - {task: invite_closing, side: first}
      - {task: closing, side: first}
      - {task: invite_second_closing, side: second}
      - {task: closing, side: second}
      - {task: invite_rebuttal, side: first}
      - {task: rebuttal, side: first}
    transitions: [{event: next, target: decision}, *judgment]
  decision:
    title: Decision
    steps: [{task: decide}]
    final: true
