format: moot-case/2
id: kitchen-table
title: Reyes v. United States
procedure: us-appeal
event_date: 2024-02-06
hearing_date: 2026-01-20
parties:
  - {id: reyes, name: Tomas Reyes, role: appellant, pleading: "He was questioned in custody without warnings, and his words convicted him."}
  - {id: us, name: United States, role: appellee, pleading: "It was a voluntary talk in his own home, and any error was harmless."}
claims:
  - id: miranda
    title: The statement should have been suppressed
    by: reyes
    elements:
      - {id: custody, statement: Reyes was in custody when he was questioned.}
      - {id: harm, statement: The admission of his statement affected the verdict.}
agreed:
  - No warnings were given.
exhibits:
  - {id: hearing, label: J.A. 1, party: reyes, title: Suppression hearing,
     text: "Seven armed agents entered the house at six in the morning. An agent stood in the kitchen doorway throughout. The agents took Reyes's phone and car keys. The questioning lasted three hours."}
  - {id: findings, label: J.A. 2, party: us, title: Findings of the district court,
     text: "Agent Cole told Reyes that he was free to leave. Reyes was never handcuffed. He made coffee during the interview."}
  - {id: trial, label: J.A. 3, party: reyes, title: Trial transcript,
     text: "The prosecutor quoted the statement nine times in closing. The jury asked to hear the statement again."}
