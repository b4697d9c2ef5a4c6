format: moot-case/2
id: clinic-dismissal
title: Boateng v. Lakeside Care
procedure: us-civil-bench
event_date: 2024-09-20
hearing_date: 2025-08-18
parties:
- id: boateng
  name: Grace Boateng
  role: plaintiff
  pleading: Lakeside fired her for reporting unsafe staffing.
- id: lakeside
  name: Lakeside Care
  role: defendant
  pleading: She was fired for a medication error and for lateness.
claims:
- id: retaliation
  title: Retaliatory discharge
  by: boateng
  against:
  - lakeside
  elements:
  - id: cause
    statement: Lakeside fired Boateng because of her report.
  - id: reported
    statement: Boateng reported unsafe staffing.
  - id: loss
    statement: Boateng lost earnings as a result of her dismissal.
agreed:
- Lakeside Care employed Grace Boateng as a nurse from May 2019 until September 20, 2024.
- Her salary was $78,000 a year.
witnesses:
- id: boateng
  name: Grace Boateng
  party: boateng
  role: The plaintiff, a registered nurse
  statement:
  - I worked the night shift on the memory unit, which has thirty-two beds. Until 2024 every one of my annual reviews
    rated me excellent.
  - In the spring, management cut the night aides from four to two. Three residents fell in June alone.
  - I raised it with the director, Martin Hale, at a staff meeting on July 9. He told me to stick to nursing.
  - On August 5 I filed a complaint with the state health department through its website. I did not give my name. The
    only person I told was my coworker Dee Sandoval.
  - Inspectors came on August 27 and stayed two days.
  - The following week Mr. Hale stopped me in the parking lot. He said, "I know it was you." No one else was around.
  - On September 11 I gave a resident her neighbor's blood pressure pill by mistake. I noticed within minutes, called
    the doctor and wrote myself up. The resident was not harmed.
  - I was late five times that summer, never by more than fifteen minutes. My mother was in chemotherapy and I was driving
    her.
  - Mr. Hale fired me by telephone. The call lasted under two minutes, and I was offered no severance.
  - I applied for nineteen jobs. In January I started at a dialysis center, where I earn $64,000.
  - I have trouble sleeping, but I have not seen a counselor.
- id: hale
  name: Martin Hale
  party: lakeside
  role: Lakeside's executive director
  statement:
  - I have run Lakeside since January 2024. Before that I managed hotels. I have no clinical training.
  - The owners asked me to reduce labor costs by ten percent, and my bonus depends on meeting that target.
  - I remember Ms. Boateng speaking up at the July meeting. I thought her tone was disrespectful.
  - The state inspection led to a fine of $22,000. The inspectors would not say who had complained, and I never found
    out.
  - I have never spoken to Ms. Boateng in the parking lot.
  - I learned of the medication error on September 12 from the director of nursing, Carol Yoon. She recommended retraining.
    I overruled her.
  - Our handbook calls for a verbal warning and then a written one before dismissal. It lets me skip those steps for serious
    misconduct. Ms. Boateng received neither.
  - Two other nurses made medication errors last year. Both still work for us.
  - I made the decision alone and did not consult a lawyer.
  - I did not mention her lateness in the termination letter. I looked at her time cards only after this suit was filed.
  - We filled her position in October with an agency nurse.
