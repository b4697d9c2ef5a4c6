format: moot-round/1
id: appellate
title: $round.appellate
procedures: [us-appeal]
performances:
  - {title: $us-task.argument, tasks: [argument, response], minutes: 15}
  - {title: $us-task.rebuttal, tasks: [rebuttal]}
