between-sentences = {" "}
between-items = {", "}
between-clauses = {"; "}
between-lines = {"\u000A"}
between-labels = {" › "}
about = { $subject }: { $said }
last-item = { $others } and { $last }
full-stop = { $clause }.
