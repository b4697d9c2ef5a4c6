"""Running hearings: the commands that a user gives, and the turns that the court takes."""
