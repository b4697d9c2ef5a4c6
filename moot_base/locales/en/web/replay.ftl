replay = Replay
first = To the start (Home)
back = Previous turn (←)
play = Play
pause = Pause
forward = Next turn (→)
last = To the latest turn (End)
position = Position in the record
