authorities:
  - {id: winship, citation: "In re Winship, 397 U.S. 358 (1970)", aliases: [Winship], summary: Due process requires proof beyond a reasonable doubt of every fact needed for the crime.}
