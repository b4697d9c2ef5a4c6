branches = Branches
main = Main line
unnamed =
    { $keep ->
        [0] Fresh start
       *[other] Fork after #{ $keep }
    }
after =
    { $keep ->
        [0] from the start
       *[other] after #{ $keep }
    }
outcomes =
    .won = Won
    .lost = Lost
    .settled = Settled
    .drawn = No winner
    .ended = Ended
    .paused = Paused
    .open = In progress
rename = Rename this branch
name = Name
compare = Compare branches
hint = Fork from any turn to try another line and compare the two.
fork = Fork
forkTitle = Try another line
forkLead =
    { $keep ->
        [0] The new branch starts afresh
       *[other] The new branch keeps the record through #{ $keep }
    }. This one stays as it is.
namePlaceholder = What will you try? (optional)
takeOver = Let my assistant speak for me
copyTitle = Make a private copy
copyLead = It becomes a hearing of your own, with the first { $keep } turns and none of the others' secrets. Moot plays their seats from the public papers, and they are not told.
copy = Make the copy
