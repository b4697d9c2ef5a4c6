no-such-class = There is no such class. It may have been deleted, or you may have left it.
no-such-code = No class has this code. Check it, or ask the coach whether it has changed.
no-such-assignment = There is no such assignment. It may have been deleted, or you may have left its class.
no-such-student = There is no such student in this class.
no-such-comment = There is no such comment.
own-class = You coach this class, so you cannot join it as a student.
coach-cannot-leave = A coach cannot leave their class. Delete it instead.
too-many-classes = An account may coach { $most } classes. Delete one first.
too-many-assignments = A class may have { $most } assignments. Delete one first.
too-many-comments = A hearing may have { $most } comments. Delete one first.
assigned-case-gone = The case of this assignment has been deleted or changed, so it cannot be begun. Tell your coach.
no-tries-left =
    { $tries ->
        [one] You have used your one try at this assignment. Your coach can allow more.
       *[other] You have used all { $tries } tries at this assignment. Your coach can allow more.
    }
due-out-of-range = Give a year from 1970 to 2999.
handed-in = As it ended
withheld =
    .assistant = Your coach has turned the assistant off until this assignment is due.
    .rollback = Your coach has turned rolling back and forking off until this assignment is due.
    .review = Your coach has closed the review, and all else that shows the other side's secrets, until this assignment is due.
assigned-task = Assignment
    .whole = The whole hearing
    .cross = Cross-examine { $name }
    .direct = Examine { $name }
    .testify = Testify as { $name }
results-csv =
    .assignment = Assignment
    .case = Case
    .side = Side
    .due = Due
    .student = Student
    .state = State
    .tries = Tries
    .ended = Ended
    .late = Late
    .won = Won
    .informed = Informed
    .spoken = Own turns
    .assisted = Assistant's turns
    .grade = Grade
    .remarks = Remarks
    .not_started = not started
    .playing = playing
    .finished = finished
    .yes = yes
    .no = no
