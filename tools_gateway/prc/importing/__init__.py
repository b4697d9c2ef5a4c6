"""Reading PRC statutes from the files that people have, and putting them on the jurisdiction."""
