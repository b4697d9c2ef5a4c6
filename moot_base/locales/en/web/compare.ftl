title = Compare branches
choose = Branches to compare
tooFew = Choose at least two branches
tooFewLead = If there is only one, fork it from any turn in the courtroom.
differences = What differs
showAll = Show what is the same too
outcome = Outcome
groups =
    .findings = Findings
    .remedy = Remedy
    .points = Arguments
    .evidence = Evidence
    .scores = Scores
# Any key
testimony =
    .struck = Struck
    .impeached = Impeached
reweighed = The same points were made. The judge weighed them differently.
made = Made
notMade = Not made
absent = None
record = The records, side by side
shared =
    { $count ->
        [one] { $count } shared turn
       *[other] { $count } shared turns
    }
identical = These branches have not diverged yet.
nothing = Nothing in this stage.
