between-sentences = {" "}
between-items = {", "}
between-clauses = {"; "}
between-lines = {"\u000A"}
between-labels = {" › "}
about = { $subject }: { $said }
full-stop = { $clause }.
