"""The report on a branch that has ended. It is recomputed from the record, and it reaches no actor."""
