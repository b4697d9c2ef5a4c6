format: moot-round/1
id: college
title: $round.college
procedures: [us-civil-jury, us-criminal-jury, us-civil-bench, us-criminal-bench]
performances:
  - {title: $us-task.opening, tasks: [opening], minutes: 5}
  - {title: $us-task.direct, tasks: [direct, redirect], minutes: 25}
  - {title: $us-task.cross, tasks: [cross, recross], minutes: 25}
  - {title: $us-task.closing, tasks: [closing, rebuttal], minutes: 9}
