# What a drafted case says where its papers are silent.
title:
  plaintiff: "{first} v. {second}"
  prosecution: "{first} v. {second}"
  appellant: "{first} v. {second}"
unnamed:
  plaintiff: The plaintiff
  defendant: The defendant
  prosecution: The State
  appellant: The appellant
  appellee: The appellee
  third_party: The third party
exhibit: Exhibit {number}
no_statement: My name is {name}.
several: "{name} et al."
bare:
  charge: "{against} committed the offense charged ({title})"
  claim: "{against} is liable to {by} ({title})"
