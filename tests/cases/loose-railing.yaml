format: moot-case/2
id: loose-railing
title: Okada v. Birchwood Inn
procedure: us-civil-bench
event_date: 2025-05-17
hearing_date: 2026-03-09
parties:
  - {id: okada, name: Nina Okada, role: plaintiff, pleading: "The inn knew that its porch railing was loose and left it. It gave way and she fell."}
  - {id: inn, name: Birchwood Inn, role: defendant, pleading: "Nobody reported the railing. Ms. Okada had been drinking and sat on it."}
claims:
  - id: negligence
    title: Negligence
    by: okada
    against: [inn]
    amount: 40000
    elements:
      - {id: loose, statement: The porch railing was dangerously loose.}
      - {id: knew, statement: The inn knew that the railing was loose.}
      - {id: harm, statement: Ms. Okada was injured in the fall.}
agreed:
  - Nina Okada fell from the porch of the Birchwood Inn on May 17, 2025.
exhibits:
  - {id: log, label: Exhibit 1, party: okada, title: Maintenance log, stipulated: true,
     text: "April 29: A guest told Gil Porter that the porch railing wobbles. May 19: Railing replaced."}
  - {id: letter, label: Exhibit 2, party: inn, title: Letter from a guest,
     text: I sat on the porch all weekend. The woman who fell had four glasses of wine.}
  - {id: sheet, label: Exhibit 3, party: inn, title: Inspection sheet,
     text: The porch was inspected on May 1 and no fault was found. The sheet is unsigned.}
witnesses:
  - id: okada
    name: Nina Okada
    party: okada
    role: The plaintiff
    statement:
      - I teach violin. I checked in to the Birchwood Inn on May 16.
      - After dinner I put one hand on the porch railing. It swung outward and I fell six feet onto the gravel.
      - I broke my left wrist and could not play for four months.
      - A waiter told me that the railing had been loose for weeks.
      - The owner must have wanted to save money.
  - id: lund
    name: Erik Lund
    party: okada
    role: A structural engineer
    statement:
      - I hold a doctorate in civil engineering and have been a licensed engineer for twenty years.
      - I examined the railing on May 18. Two of its four bolts were rusted through.
      - In my opinion the railing could not have held the weight of a child.
  - id: porter
    name: Gil Porter
    party: inn
    role: The inn's manager
    statement:
      - "11. I have managed the inn for nine years. The owner of the Birchwood Inn is my sister."
      - "12. Nobody ever complained to me about the porch railing."
      - "13. I did not test the railing that spring. The last repair to the porch was in 2019."
      - "14. I was in the kitchen when Ms. Okada fell. I called the ambulance at 9:15."
      - "15. I was convicted of tax fraud in 2021."
    knows:
      - I saw Ms. Okada sitting on the railing earlier that evening.
