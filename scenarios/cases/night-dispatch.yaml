# yaml-language-server: $schema=../case.schema.json
format: moot-case/2
id: night-dispatch
title: Osei v. Harbor Line Home Care, Inc.
procedure: us-civil-bench
court: United States District Court for the District of North Tallis
docket: No. 25-cv-0642
cause: Unpaid overtime under the Fair Labor Standards Act
event_date: 2025-03-28
hearing_date: 2026-03-10
summary: >-
  A scheduler at a home-care agency says that she spent eight hours a week filling shifts from home at night, unpaid,
  for sixty-five weeks. Nearly all her timesheets, which she signed, show forty hours. The agency says that it pays
  all reported overtime and did not know of any more. An expert has rebuilt her hours from the scheduling system's
  logs.

agreed:
  - Harbor Line is an enterprise engaged in commerce, and Abena Osei was its non-exempt employee.
  - Osei worked forty hours a week in the office as a scheduler, at $24 an hour.
  - The claim covers sixty-five weeks, from January 1, 2024 to March 28, 2025, when she resigned.
  - Osei could reach the scheduling system from home on a company laptop.
  - She was paid for every hour shown on her timesheets.
  - The action was filed on May 5, 2025.

bench:
  - id: nakamura
    name: Grace Nakamura
    concern: Whether the employer had reason to know, and whether the estimate of hours can be trusted

claims:
  - id: overtime
    by: plaintiff
    elements: [worked, knew, extent]
    amount: 18720
    law: [s207, s216]
    title: Unpaid overtime
    order: Harbor Line Home Care, Inc. shall pay Abena Osei {amount} in unpaid overtime

  - id: liquidated
    by: plaintiff
    elements: [worked]
    requires: [overtime]
    secondary: true
    amount: 18720
    law: [s216]
    title: Liquidated damages
    order: Harbor Line shall pay a further {amount} as liquidated damages

  - id: good-faith-defense
    by: defendant
    elements: [good-faith]
    defeats: [liquidated]
    law: [s260]
    title: Good faith

elements:
  - id: worked
    burden: plaintiff
    law: [s207]
    statement: Osei worked more than forty hours a week without overtime pay
    denial: Osei did not work more than forty hours a week without overtime pay
    issue: whether Osei worked unpaid overtime

  - id: knew
    burden: plaintiff
    law: [s203]
    statement: Harbor Line knew or had reason to know of the overtime
    denial: Harbor Line neither knew nor had reason to know of the overtime
    issue: whether Harbor Line knew or had reason to know of the overtime

  - id: extent
    burden: plaintiff
    law: [s211, r702]
    statement: eight hours a week is a reasonable estimate of the unpaid time
    denial: eight hours a week is not a reasonable estimate of the unpaid time
    issue: whether eight hours a week is a reasonable estimate

  - id: good-faith
    burden: defendant
    law: [s260]
    statement: Harbor Line acted in good faith and on reasonable grounds
    denial: Harbor Line did not act in good faith and on reasonable grounds
    issue: whether Harbor Line acted in good faith and on reasonable grounds

authorities:
  - id: s203
    dated: 1938-06-25
    citation: 29 U.S.C. § 203(g)
    summary: To employ someone includes suffering or permitting them to work.

  - id: s207
    dated: 1938-10-24
    citation: 29 U.S.C. § 207(a)(1)
    summary: A covered employee must be paid at least time and a half for hours beyond forty in a workweek.

  - id: s211
    dated: 1938-06-25
    citation: 29 U.S.C. § 211(c)
    summary: The employer must make and keep records of its employees' wages and hours.

  - id: s216
    dated: 1938-06-25
    citation: 29 U.S.C. § 216(b)
    summary: >-
      An employer that breaks the overtime rule owes the unpaid amount and the same again as liquidated damages.

  - id: s260
    dated: 1947-05-14
    citation: 29 U.S.C. § 260
    summary: >-
      The court may reduce or refuse liquidated damages if the employer shows good faith and reasonable grounds for
      thinking that it complied.

  - id: r702
    dated: 2023-12-01
    citation: Fed. R. Evid. 702
    summary: >-
      A qualified expert may give an opinion if its proponent shows that it is more likely than not helpful, based on
      enough data, and the result of reliable methods reliably applied.
    aliases: [Rule 702]

parties:
  - id: plaintiff
    role: plaintiff
    name: Abena Osei
    counsel: Leah Brandvold
    aliases: [Osei, Ms. Osei, Abena, the employee, the scheduler]
    pleading: >-
      Harbor Line expected Osei to fill cancelled shifts at night, and she did, for about eight hours a week. Her
      manager sent her that work and discouraged her from recording it. She seeks $18,720, being 520 hours at $36, and
      an equal sum as liquidated damages.
    position: Osei contends that she worked 520 hours of overtime that Harbor Line knew of and did not pay for.
    brief: >-
      You must prove the work, the company's knowledge and a reasonable estimate. Knowledge is the fight: use the
      night texts, the budget remark, and line 6 of Gordon Tull's statement if he denies seeing the morning report.
      Qualify Dr. Rao and bring out her method before her opinion. Keep her away from what management knew.

      Weak points: Osei signed sixty-five timesheets and was paid on the two occasions when she claimed overtime. She
      will say that she complained to Tull many times, but her statement says once. Dr. Rao counted gaps of up to
      fifteen minutes as work.

      Harbor Line has not seen Osei's message to a co-worker. It records the night work at the time, but it also says
      that she keeps it off her sheet so that Tull will not find out how long it takes her.
    opening:
      - >-
        When an aide cancelled at ten at night, somebody had to find another before morning, and that was Abena Osei.
        The evidence will show that her manager sent her the work, saw the results, and told her there was no budget
        to pay for it. The company's own system recorded the hours.
      - >-
        Harbor Line's timesheets say that Ms. Osei stopped work at five. Its computers say otherwise. We will show
        eight hours a week of night work, for sixty-five weeks, that the company asked for and never paid for.
    closing:
      - An employer that takes the work must pay for it. We ask for $18,720 and an equal sum in liquidated damages.
      - >-
        Harbor Line had its shifts filled every night and chose not to ask how. The Court should enter judgment for
        Ms. Osei.
  - id: defendant
    role: defendant
    name: Harbor Line Home Care, Inc.
    counsel: Martin Szabo
    aliases: [Harbor Line, the company, the agency, the employer, Harbor Line Home Care]
    pleading: >-
      Harbor Line requires employees to record all their time and pays whatever they record. Osei certified forty
      hours each week and was paid promptly when she twice reported more. The company had no reason to know of other
      work, her expert's estimate counts idle time, and the company acted in good faith.
    position: Harbor Line contends that it paid all the time that Osei reported and had no reason to know of more.
    brief: >-
      Some night work plainly happened, so fight on knowledge and on the estimate. Put in the timesheets, have Osei
      admit that she was paid whenever she asked, and confront her with line 7 if she claims many complaints. Dr. Rao
      will concede the fifteen-minute assumption. Object if she strays into what management knew.

      Weak points: Tull texted Osei at night, and his bonus depended on keeping overtime down. He now says that he
      never looked at the morning report, but line 6 of his statement says that he read it daily. The consultant's
      letter is hearsay unless offered only to show what the company was told.

      Osei has not seen that letter. It approves your policy, but it also recommends checking remote logins against
      timesheets, which nobody did. The change of policy after she sued is protected by Federal Rule of Evidence 407.
    opening:
      - >-
        Harbor Line has one rule about time: write it down and we will pay it. Ms. Osei knew the rule, used it twice
        and was paid twice. The evidence will show that in every other week she certified forty hours, and that the
        company believed her.
      - >-
        An employer cannot pay for hours that it is told were not worked. You will see sixty-five timesheets over Ms.
        Osei's signature. You will also hear that her estimate comes from an expert who counted silence on a laptop as
        labor.
    closing:
      - Harbor Line paid every hour that it was told about. We ask for judgment in its favor.
      - >-
        The Act does not make an employer liable for work that it had no reason to know of. The claim should be
        dismissed.

exhibits:
  - id: logs
    party: plaintiff
    kind: electronic
    about: [worked, extent, knew]
    exchanged: true
    foundation: [rao-logs]
    label: Exhibit 1
    title: Scheduling system logs
    aliases: [system logs, login records, audit trail, computer records, the logs, Ex. 1]
    purpose: Osei's account made thousands of changes at night
    text: >-
      Export produced by Harbor Line: 6,140 schedule changes under Osei's login between 7 p.m. and midnight, on 301
      nights in the sixty-five weeks. Each has a time stamp. The system records clicks, and not the time between them.
    comment: The logs show clicks, and say nothing about the time between them.

  - id: texts
    party: plaintiff
    kind: electronic
    about: [knew, worked]
    exchanged: true
    foundation: [osei-texts]
    label: Exhibit 2
    title: Tull's night texts
    aliases: [texts, text messages, Tull's messages, night messages, Ex. 2]
    purpose: her manager sent her work at night
    text: >-
      Twenty-three texts from Gordon Tull to Osei, all after 8 p.m. June 4, 2024, 9:47 p.m.: "Maria called out for 6
      am. Can you work your magic?" October 15, 10:20 p.m.: "Two more down. Sorry. Tomorrow is fine if you're asleep."
    comment: Twenty-three texts in sixty-five weeks, and one of them says that tomorrow is fine.
    defects:
      - ground: hearsay
        effect: exclude
        excuse: party_opponent
        speech: These texts are out-of-court statements.
        response: They are statements of the defendant's manager about his job, offered against the defendant.
        reason: No exclusion from the rule against hearsay was invoked

  - id: report
    party: plaintiff
    kind: expert
    about: [extent]
    exchanged: true
    foundation: [rao-method]
    label: Exhibit 3
    title: Dr. Rao's summary of hours
    aliases: [expert report, Rao's report, summary chart, hours analysis, her calculation, Ex. 3]
    purpose: the logs show an average of eight hours a week
    text: >-
      Summary of the system logs. Changes no more than fifteen minutes apart are grouped into sessions. Total: 520
      hours, or 8.0 a week. With a five-minute limit the figure is 5.1 a week. Telephone calls outside a session are
      not counted.
    comment: Her own chart drops by more than a third when one assumption changes.
    defects:
      - ground: expert
        effect: exclude
        cured_by: [rao-intro, rao-method]
        speech: No qualifications or reliable method have been shown for this analysis under Rule 702.
        response: Dr. Rao can explain her training and each step of her method.
        reason: The analysis was not shown to come from a qualified witness using a reliable method

  - id: message
    party: plaintiff
    kind: electronic
    about: [worked, knew]
    risky: true
    foundation: [osei-message]
    label: Exhibit 4
    title: Osei's message to a co-worker
    aliases: [message to Dina, co-worker message, chat message, her September message, Ex. 4]
    purpose: Osei described the night work while she was doing it
    text: >-
      September 9, 2024, 10:52 p.m., Osei to Dina Cole: "Still filling tomorrow's shifts right now. I leave it off my
      sheet, don't want Gordon finding out how long it takes me."
    comment: She says there that she was keeping the time from her manager.

  - id: memo
    party: plaintiff
    kind: document
    about: [knew, good-faith]
    exchanged: true
    label: Exhibit 5
    title: Memo of June 2025
    aliases: [new policy, June memo, lockout memo, policy change, Ex. 5]
    purpose: Harbor Line could have prevented night work
    text: >-
      Memo of June 2, 2025, a month after the suit was filed: remote access now closes at 6 p.m., and a paid on-call
      scheduler covers nights.
    defects:
      - ground: protected
        effect: exclude
        speech: >-
          That is a measure taken after the event, offered to show fault, and Federal Rule of Evidence 407 excludes
          it.
        response: It shows that the company could have controlled the work all along.
        reason: The memo is a later remedial measure offered to prove culpable conduct

  - id: timesheets
    party: defendant
    kind: document
    about: [worked, knew]
    exchanged: true
    foundation: [tull-sheets]
    label: Exhibit A
    title: Osei's timesheets
    aliases: [timesheets, time records, time cards, weekly sheets, Ex. A]
    purpose: Osei certified forty hours in all but two weeks
    text: >-
      Sixty-five weekly sheets, each signed by Osei under the words "This is all the time I worked." Sixty-three show
      40 hours. Two, in February 2024, show three and four extra hours in the office, which were paid at $36.
    comment: The sheets show what she was allowed to write down, and the overtime stops in February.

  - id: handbook
    party: defendant
    kind: document
    about: [knew, good-faith]
    exchanged: true
    stipulated: true
    label: Exhibit B
    title: The overtime policy
    aliases: [handbook, employee manual, written policy, overtime rule, Ex. B]
    purpose: Harbor Line forbade unrecorded work and offered a way to report it
    text: >-
      Handbook, section 6, acknowledged by Osei: "Record all time worked, wherever you work it. Overtime needs
      approval but will always be paid. If anyone tells you not to record time, call Human Resources."
    comment: A policy on paper does not excuse work that a manager assigns.

  - id: audit
    party: defendant
    kind: document
    about: [good-faith, knew]
    risky: true
    foundation: [tull-audit]
    label: Exhibit C
    title: The consultant's letter
    aliases: [consultant's letter, payroll audit, compliance review, audit letter, Ex. C]
    purpose: Harbor Line sought advice on its pay practices
    text: >-
      Letter of November 2023 from an outside payroll consultant: "Your written policy complies with the Act. Since
      schedulers have laptops, we recommend comparing remote logins with timesheets each quarter."
    comment: The letter told the company exactly where to look.
    defects:
      - ground: hearsay
        effect: exclude
        excuse: not_for_truth
        speech: The consultant is not here, and the letter is offered for the truth of its opinion.
        response: We offer it only to show what the company was told, which bears on good faith.
        reason: The letter is an absent consultant's opinion, and no purpose other than its truth was stated

witnesses:
  - id: osei
    party: plaintiff
    is_party: true
    name: Abena Osei
    role: The plaintiff, a former scheduler
    aliases: [Osei, Ms. Osei, Abena, the scheduler]
    statement:
      - I was Harbor Line's only scheduler, for about ninety aides.
      - Aides often cancelled in the evening, and clients could not be left alone in the morning.
      - I filled those shifts from home on four or five nights a week, for about eight hours in all.
      - Gordon Tull sometimes texted me cancellations at night.
      - In February 2024 I recorded overtime twice, and it was paid.
      - Gordon then told me, "There's no budget for overtime. Just make it work."
      - That was the only time I spoke to him about my hours.
      - After that I wrote forty hours on every sheet and signed it.
      - I knew of the handbook. I never called Human Resources.
      - I sometimes messaged my co-worker Dina Cole while I worked.
      - I resigned on March 28, 2025.
    testimony:
      - id: osei-intro
        helps: plaintiff
        lines: [1]
        topic: Her job
        ask: What was your job at Harbor Line?
        lead: You were Harbor Line's only scheduler, correct?
        answer: I was the only scheduler. I matched about ninety aides to clients who could not be left alone.
      - id: osei-nights
        helps: plaintiff
        about: [worked, extent]
        lines: [2, 3]
        topic: Her evenings
        ask: What work, if any, did you do after leaving the office?
        lead: You filled shifts from home for about eight hours a week, correct?
        answer: >-
          Four or five nights a week I phoned round for cover and entered the changes from home. It came to about
          eight hours a week.
      - id: osei-texts
        helps: plaintiff
        about: [knew]
        lines: [4]
        topic: Messages from her manager
        ask: Do you recognize Exhibit 2, and who sent those messages?
        lead: Exhibit 2 is the texts that Mr. Tull sent you at night, correct?
        answer: Exhibit 2 is the texts Gordon Tull sent to my phone at night, from his own number.
      - id: osei-budget
        helps: plaintiff
        about: [knew, good-faith]
        lines: [5, 6]
        topic: Why she stopped recording overtime
        ask: What did Mr. Tull say after you recorded overtime in February?
        lead: Mr. Tull told you that there was no budget for overtime, correct?
        answer: >-
          He called me in and said, "There's no budget for overtime. Just make it work." After that I wrote forty.
        objection:
          ground: hearsay
          excuse: party_opponent
          response: It is her manager's statement on a matter within his job, offered against the company.
      - id: osei-complained
        helps: plaintiff
        about: [knew]
        lines: [7]
        topic: Complaints
        ask: How often did you raise your hours with Mr. Tull?
        lead: You say that you complained to Mr. Tull many times, correct?
        answer: I told him again and again that I was working nights, at least once a month.
        impeachment:
          id: osei-once
          lines: [7]
          ask: >-
            In your signed statement you said that February was the only time you spoke to him about your hours,
            didn't you?
          answer: That is what I signed. It was the only time we sat down about it.
      - id: osei-message
        helps: plaintiff
        about: [worked]
        lines: [10]
        topic: A message to a co-worker
        ask: Do you recognize Exhibit 4, and when did you write it?
        lead: Exhibit 4 is a message that you sent while you were working, correct?
        answer: Exhibit 4 is a message I sent to Dina Cole one night, while I was in the middle of filling shifts.
      - id: osei-paid
        helps: defendant
        about: [knew, good-faith]
        lines: [5, 9]
        topic: The reporting procedure
        ask: What happened on the occasions when you recorded overtime?
        lead: You were paid both times that you recorded overtime, and you never called Human Resources, correct?
        answer: >-
          I was paid time and a half both times. I knew what the handbook said, and I never called Human Resources.
        evasion: That was before I understood how things worked there.
      - id: osei-debts
        helps: defendant
        about: [worked]
        topic: Her personal life
        ask: How much did you owe on your credit cards after your divorce in 2019?
        lead: You ran up credit card debts in your 2019 divorce, didn't you?
        answer: I owed about $9,000 after my divorce, and I paid it off years ago.
        objection:
          ground: relevance
          response: It goes to her reasons for suing.

  - id: rao
    party: plaintiff
    expert: true
    name: Dr. Meera Rao
    role: A labor statistician
    aliases: [Rao, Dr. Rao, Doctor Rao, the expert, the statistician]
    statement:
      - I hold a doctorate in statistics and have studied working-time data for sixteen years.
      - I received the system logs that Harbor Line produced and checked them for gaps and duplicates.
      - I grouped changes no more than fifteen minutes apart into sessions.
      - That method is published and widely used for system logs.
      - I tested it on Osei's office days, where it came within four percent of her known hours.
      - The night sessions total 520 hours, or eight a week.
      - With a five-minute limit the figure would be 5.1 hours a week.
      - The logs do not show what she did between changes, and I did not obtain her phone records.
      - I have no training in psychology or management and interviewed nobody.
      - I am paid $400 an hour, and most of my work is for employees.
    testimony:
      - id: rao-intro
        helps: plaintiff
        about: [extent]
        lines: [1]
        topic: Her qualifications
        ask: What is your training and experience?
        lead: You hold a doctorate in statistics and study working-time data, correct?
        answer: >-
          I have a doctorate in statistics, and I have spent sixteen years measuring working time from electronic
          records.
      - id: rao-logs
        helps: plaintiff
        about: [worked, extent]
        lines: [2]
        topic: Her data
        ask: Do you recognize Exhibit 1, and where did it come from?
        lead: Exhibit 1 is the system log that Harbor Line produced, correct?
        answer: >-
          Exhibit 1 is the log that Harbor Line produced from its scheduling system. I checked it and found no gaps or
          duplicates.
      - id: rao-method
        helps: plaintiff
        about: [extent]
        lines: [3, 4, 5]
        topic: Her method
        ask: How did you prepare the analysis in Exhibit 3?
        lead: You prepared Exhibit 3 by a published method and tested it, correct?
        answer: >-
          Exhibit 3 groups changes up to fifteen minutes apart into sessions, which is a published method. On her
          office days it came within four percent of her known hours.
      - id: rao-opinion
        helps: plaintiff
        about: [extent, worked]
        lines: [6]
        topic: Her conclusion
        ask: What is your opinion of how long Ms. Osei worked at night?
        lead: In your opinion she worked about eight hours a week at night, correct?
        answer: In my opinion she worked about 520 hours at night, which is eight hours a week.
        objection:
          ground: expert
          excuse: qualified
          response: >-
            Dr. Rao is a statistician applying a published method to the company's own data, as Rule 702 allows.
      - id: rao-minds
        helps: plaintiff
        about: [knew]
        lines: [9]
        topic: Management's psychology
        ask: In your expert opinion, were Harbor Line's managers psychologically in denial about the overtime?
        lead: As an expert, you would say that management was willfully blind, correct?
        answer: I would call it a classic case of managerial denial. They did not want to know.
        objection:
          ground: expert
          response: She has studied many workplaces.
      - id: rao-gaps
        helps: defendant
        about: [extent]
        lines: [7, 8]
        topic: Her assumptions
        ask: What do the logs show about the time between changes?
        lead: You counted gaps of up to fifteen minutes as work without knowing what she was doing, correct?
        answer: >-
          The logs do not show what she did between changes, and I did not get her phone records. With a five-minute
          limit the figure falls to 5.1 hours.
        evasion: Every method of this kind has to choose a threshold.
      - id: rao-fee
        helps: defendant
        about: [extent]
        lines: [10]
        topic: Her fee
        ask: How are you paid, and who usually hires you?
        lead: You are paid $400 an hour and work mostly for employees, correct?
        answer: I am paid $400 an hour, and most of my court work is for employees.
        evasion: I am paid for my time like any professional.

  - id: tull
    party: defendant
    is_party: true
    name: Gordon Tull
    role: Harbor Line's operations manager
    aliases: [Tull, Mr. Tull, Gordon, the manager, the supervisor]
    statement:
      - I have been Harbor Line's operations manager since 2019, and I supervised Abena Osei.
      - Employees fill in their own timesheets each week, and I keep them in the regular course of business.
      - I have never refused to pay recorded overtime.
      - In February 2024 I told Abena that overtime was over budget and that she should get approval first.
      - I sometimes texted her cancellations at night so that she would see them first thing.
      - I read the overnight change report every morning. It lists each change with its time and author.
      - A night nurse could also fill urgent shifts.
      - We had a consultant review our pay practices in November 2023.
      - Nobody compared remote logins with timesheets.
      - Part of my bonus depends on keeping overtime low.
    testimony:
      - id: tull-intro
        helps: defendant
        lines: [1]
        topic: His job
        ask: What is your position at Harbor Line?
        lead: You are the operations manager and supervised Ms. Osei, correct?
        answer: I have been the operations manager since 2019, and I was Ms. Osei's supervisor.
      - id: tull-sheets
        helps: defendant
        about: [worked, knew]
        lines: [2, 3]
        topic: Time records
        ask: Do you recognize Exhibit A, and how are those records kept?
        lead: Exhibit A is her timesheets, kept in the regular course of business, correct?
        answer: >-
          Exhibit A is her timesheets. She filled in and signed one every week, and I keep them as part of our regular
          payroll records.
      - id: tull-morning
        helps: defendant
        about: [knew]
        lines: [5, 7]
        topic: Night cancellations
        ask: What did you expect Ms. Osei to do when you texted at night?
        lead: You texted so that she would see the cancellations in the morning, correct?
        answer: >-
          I expected her to pick it up first thing in the morning. We had a night nurse who could fill anything
          urgent.
      - id: tull-unseen
        helps: defendant
        about: [knew]
        lines: [6]
        topic: The overnight report
        ask: What did you know about changes made to the schedule overnight?
        lead: You say that you never saw who made changes overnight, correct?
        answer: I never looked at the overnight report, so I had no idea who was making changes or when.
        impeachment:
          id: tull-read
          lines: [6]
          ask: In your signed statement you said that you read the overnight change report every morning, didn't you?
          answer: I did say that. I read it for the shifts, and not for the times.
      - id: tull-audit
        helps: defendant
        about: [good-faith]
        lines: [8]
        topic: Outside advice
        ask: What is Exhibit C, and why did the company obtain it?
        lead: Exhibit C is the letter from the consultant whom you hired, correct?
        answer: >-
          Exhibit C is the letter I received from a payroll consultant. We hired her to make sure that we were paying
          people properly.
      - id: tull-bonus
        helps: plaintiff
        about: [knew, good-faith]
        lines: [4, 10]
        topic: The overtime budget
        ask: How does overtime affect your own pay?
        lead: Your bonus depends on keeping overtime low, and you told her that it was over budget, correct?
        answer: Part of my bonus depends on keeping overtime low. I did tell her in February that it was over budget.
        evasion: Every manager has to watch costs.
      - id: tull-unchecked
        helps: plaintiff
        about: [good-faith, knew]
        lines: [9]
        topic: Checks on remote work
        ask: What did the company do to compare remote logins with timesheets?
        lead: Nobody ever compared her logins with her timesheets, correct?
        answer: Nobody compared the logins with the timesheets. We could have run that report at any time.
        evasion: We trust our people to record their time.

arguments:
  - id: p-logs
    party: plaintiff
    element: worked
    weight: 6
    evidence: [logs]
    law: [s207]
    answers: [d-certified]
    title: The system recorded the night work
    speech: >-
      Harbor Line's own system shows 6,140 changes under Ms. Osei's login on 301 nights, after full days in the
      office. Whatever a timesheet says, that is work beyond forty hours.
    finding: The system logged 6,140 changes by Osei on 301 nights.

  - id: p-account
    party: plaintiff
    element: worked
    weight: 3
    evidence: [osei-nights]
    title: She described the work
    speech: >-
      Ms. Osei told the Court how she spent four or five nights a week phoning for cover, so that clients would not
      wake up alone. She was the only scheduler, and the shifts got filled.
    finding: Osei testified that she filled shifts from home on four or five nights a week.

  - id: p-live
    party: plaintiff
    element: worked
    weight: 3
    evidence: [message]
    title: She wrote of it at the time
    speech: >-
      At eight minutes to eleven one September night, Ms. Osei wrote that she was still filling shifts. That was
      months before anyone thought of a lawsuit.
    finding: Osei described the night work in a message sent while she was doing it.

  - id: p-texts
    party: plaintiff
    element: knew
    weight: 5
    evidence: [texts]
    law: [s203]
    title: Her manager sent the work
    speech: >-
      At 9:47 at night Mr. Tull asked her to work her magic on a six o'clock shift, and he sent twenty-two more texts
      after hours. An employer knows of the work that it assigns.
    finding: Tull sent Osei cancellations at night, including one for a shift at six the next morning.

  - id: p-budget
    party: plaintiff
    element: knew
    weight: 4
    evidence: [osei-budget]
    answers: [d-sheets]
    title: She was told not to record it
    speech: >-
      When she did record overtime, Mr. Tull said, "There's no budget for overtime. Just make it work." A company
      cannot silence a timesheet and then rely on it.
    finding: Tull discouraged Osei from recording overtime while expecting the work to be done.

  - id: p-report
    party: plaintiff
    element: knew
    weight: 3
    evidence: [tull-read]
    answers: [d-morning]
    title: Tull read the overnight report
    speech: >-
      Mr. Tull told this Court that he never looked at the overnight report. His signed statement says that he read it
      every morning, with the time and author of every change.
    finding: Tull's denial contradicts his statement that he read the overnight report daily.

  - id: p-complaints
    party: plaintiff
    element: knew
    weight: 3
    evidence: [osei-complained]
    title: She told him
    speech: Ms. Osei told Mr. Tull at least once a month that she was working nights. That is actual notice.
    finding: Osei testified that she told Tull of the night work every month.

  - id: p-expert
    party: plaintiff
    element: extent
    weight: 6
    evidence: [rao-opinion, report]
    law: [r702]
    title: A tested method gives eight hours
    speech: >-
      Dr. Rao applied a published method to the company's own data and reached eight hours a week. Tested against Ms.
      Osei's known office hours, it was accurate within four percent.
    finding: A published method, accurate within four percent when tested, yields eight hours a week.

  - id: p-records
    party: plaintiff
    element: extent
    weight: 3
    evidence: [osei-nights]
    law: [s211]
    answers: [d-gaps]
    title: The employer must bear the imprecision
    speech: >-
      The Act puts the duty to record hours on the employer. Ms. Osei puts the time at eight hours a week, phone calls
      included, and Harbor Line cannot complain that she lacks the records it failed to keep.
    finding: Osei's own estimate includes telephone time, of which Harbor Line kept no record.

  - id: p-unchecked
    party: plaintiff
    element: good-faith
    weight: 5
    evidence: [tull-unchecked]
    law: [s260]
    title: The company never checked
    speech: >-
      Harbor Line handed its scheduler a laptop and never once compared her logins with her timesheets, although it
      could have at any time. Not looking is not reasonable grounds.
    finding: Harbor Line never compared logins with timesheets although it could have.

  - id: d-certified
    party: defendant
    element: worked
    weight: 4
    evidence: [timesheets]
    title: She certified forty hours
    speech: >-
      Sixty-three times Ms. Osei wrote forty hours and signed beneath the words, "This is all the time I worked."
      Those records were made at the time, by the person who knew best.
    finding: Osei certified forty hours on sixty-three of her sixty-five timesheets.

  - id: d-sheets
    party: defendant
    element: knew
    weight: 4
    evidence: [timesheets]
    title: The company relied on her reports
    speech: >-
      Every week Harbor Line asked Ms. Osei how long she had worked, and she answered in writing. An employer is
      entitled to believe its employee.
    finding: Harbor Line received a signed report of Osei's hours every week.

  - id: d-procedure
    party: defendant
    element: knew
    weight: 4
    evidence: [osei-paid]
    title: She knew how to be paid
    speech: >-
      Ms. Osei recorded overtime twice and was paid twice. She knew that she could call Human Resources, and in
      sixty-five weeks she never did.
    finding: Osei was paid whenever she recorded overtime and never went to Human Resources.

  - id: d-morning
    party: defendant
    element: knew
    weight: 3
    evidence: [tull-morning]
    title: The texts were for the morning
    speech: >-
      Mr. Tull passed on cancellations so that she would see them first thing. A night nurse was there for anything
      urgent, so a filled shift did not tell him that Ms. Osei had been working.
    finding: Tull expected cancellations to be handled in the morning or by the night nurse.

  - id: d-once
    party: defendant
    element: knew
    weight: 2
    evidence: [osei-once]
    title: Her complaints grew in the telling
    speech: >-
      On the stand Ms. Osei claimed that she complained every month. Her signed statement says that she spoke to Mr.
      Tull about her hours exactly once.
    finding: Osei's testimony of monthly complaints contradicts her signed statement.

  - id: d-hidden
    party: defendant
    element: knew
    weight: 4
    evidence: [message]
    title: She hid the time
    speech: >-
      In her own words, she left the time off her sheet because she did not want Mr. Tull finding out. An employer
      does not permit work that is deliberately kept from it.
    finding: Osei wrote that she left the time off her sheet so that Tull would not find out.

  - id: d-gaps
    party: defendant
    element: extent
    weight: 5
    evidence: [rao-gaps]
    law: [r702]
    title: The estimate counts idle time
    speech: >-
      Dr. Rao counted up to fifteen minutes of silence as work, without a phone record to show what filled it. Change
      that one assumption and more than a third of the claim disappears.
    finding: The estimate counts gaps of up to fifteen minutes and falls to 5.1 hours on a shorter limit.

  - id: d-fee
    party: defendant
    element: extent
    weight: 2
    evidence: [rao-fee]
    title: The expert works for employees
    speech: >-
      Dr. Rao is paid $400 an hour and works mostly for employees. Her judgment calls should be read with that in
      mind.
    finding: Dr. Rao is a paid expert who testifies mostly for employees.

  - id: d-policy
    party: defendant
    element: good-faith
    weight: 3
    evidence: [handbook]
    law: [s260]
    title: The policy required payment
    speech: >-
      Harbor Line's handbook tells employees to record all time, promises to pay even unapproved overtime, and gives
      them a way around their manager. That is a company trying to obey the law.
    finding: Harbor Line's policy required all time to be recorded and paid.

  - id: d-advice
    party: defendant
    element: good-faith
    weight: 3
    evidence: [audit]
    law: [s260]
    title: The company took advice
    speech: >-
      Before this claim period began, Harbor Line hired an outside consultant and was told that its written policy
      complied with the Act.
    finding: Harbor Line obtained outside advice that its written policy was lawful.

questions:
  - id: q-sheets
    to: plaintiff
    element: knew
    kind: best_point
    argument: p-texts
    text: >-
      Your client signed a sheet every week saying that she had worked no more. How was the company to know otherwise?
    answer: >-
      Because it sent her the work, Your Honor. Her manager texted her after hours twenty-three times, once at 9:47
      about a shift at six the next morning.

  - id: q-gaps
    to: plaintiff
    element: extent
    kind: clarification
    argument: p-expert
    text: The logs record clicks and not hours. Why should I accept eight hours a week?
    answer: >-
      Because the method was tested, Your Honor. On her office days, where the hours are known, it came within four
      percent.

  - id: q-who
    to: defendant
    element: knew
    kind: record
    argument: d-morning
    text: Shifts that were cancelled at night were covered by morning. Who did the company think was filling them?
    answer: >-
      The night nurse, Your Honor, if it was urgent. Mr. Tull expected anything else to wait until Ms. Osei came in.

  - id: q-faith
    to: defendant
    element: good-faith
    kind: authority
    argument: d-policy
    text: Section 260 puts the burden on you. What did Harbor Line actually do to comply?
    answer: >-
      It required all time to be recorded, promised to pay even unapproved overtime, and gave employees a way around
      their manager, Your Honor.
