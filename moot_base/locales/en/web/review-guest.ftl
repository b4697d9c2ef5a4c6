chart = How counsel's position stood
chartLead = The margin, in points of weight, on the issue that decides the case. Above the line counsel is winning. Choose a turn to see it.
noTurningPoints = No small change to counsel's moves would have changed a finding.
scores = Counsel's advocacy
commentaryLead = A model's comments, written to counsel.
unused = What counsel never used
