cancel = Cancel
close = Close
save = Save
retry = Try again
loading = Loading…
home = Back to the cases
unreachable = Moot's server cannot be reached. Nothing was lost. Check your connection, or that the server is running, and try again.
reconnected = The connection is back. If what you last did is not shown, do it again.
stale = The hearing had moved on, so nothing was sent. It is up to date now: check it and try again.
failed = The server could not do that (error { $status }).
turn = Turn { $number }
turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
you = You
informed = Informed
informedHint = Played after seeing another seat's secrets in this case: in a review or a what-if, or by playing that seat.
corrected = Reading corrected
correctedHint = On this branch, the player changed which way some evidence is taken to point.
proved = Proved
notProved = Not proved
toCourtroom = Back to the courtroom
difficulty =
    .easy = Easy
    .standard = Standard
    .hard = Hard
more = { $count } more
fewer = Fewer
