format: moot-case/2
id: blind-us-4
title: Ibarra v. Kestrel Freight
procedure: us-appeal
event_date: 2023-05-26
hearing_date: 2025-10-06
parties:
  - {id: ibarra, name: Lena Ibarra, role: appellant, pleading: "Summary judgment was wrong. The record would let a jury find that Kestrel fired Lena Ibarra for reporting harassment."}
  - {id: kestrel, name: Kestrel Freight, role: appellee, pleading: "The manager who fired Ibarra knew nothing of her complaint and fired her for dispatch errors."}
claims:
  - id: reversal
    title: Reversal of summary judgment on retaliation
    by: ibarra
    against: [kestrel]
    elements:
      - {id: protected, statement: Lena Ibarra's complaint to human resources was protected activity.}
      - {id: knowledge, statement: A jury could find that Doug Fenn knew of the complaint before he fired Ibarra.}
      - {id: pretext, statement: A jury could find that Kestrel's stated reason for firing Ibarra was a pretext.}
      - {id: preserved, statement: Ibarra preserved her comparator argument in the district court.}
agreed:
  - Lena Ibarra worked as a dispatcher at Kestrel Freight for five years.
  - Doug Fenn fired Ibarra on May 26, 2023.
  - The district court granted summary judgment to Kestrel on November 4, 2024.
exhibits:
  - {id: complaint, label: Record 1, party: ibarra, title: Complaint to human resources, stipulated: true, text: "May 8, 2023. From Lena Ibarra to Tessa Moy in human resources. My shift supervisor, Ray Colt, keeps making sexual remarks about my body. I have asked him twice to stop. I believe this is sexual harassment. Please investigate."}
  - {id: fenn, label: Record 2, party: kestrel, title: Deposition of Doug Fenn, stipulated: true, text: "I alone decided to fire Ms. Ibarra. I first learned of her complaint in June. I met with Tessa Moy on May 22, but we discussed only the budget. I fired Ms. Ibarra because she misrouted three loads in April. Those errors cost Kestrel $18,000. Another dispatcher, Neil Sato, misrouted four loads and got only a warning. Sato was a trainee at the time."}
  - {id: file, label: Record 3, party: ibarra, title: Personnel file, stipulated: true, text: "Ibarra's review of March 2023 rates her as excellent. The file contains no written warning. Company policy calls for a written warning before dismissal. The termination letter gives restructuring as the reason. Tessa Moy's calendar for May 22 reads: meet Fenn about Ibarra."}
  - {id: opinion, label: Record 4, party: kestrel, title: District court opinion, stipulated: true, text: "No witness testified that Fenn was told of the complaint. Ibarra's opposition brief mentions Sato in a single footnote. Her counsel argued the Sato comparison at the summary judgment hearing. The court has considered the comparison and rejects it on the merits."}
