format: moot-case/2
id: spoiled-wine
title: Halvorsen Ridge Cellars, Inc. v. TrueFill Mobile Bottling, LLC
procedure: us-civil-jury
cause: Breach of Contract; Negligence; Conversion
event_date: '2024-05-06'
hearing_date: '2026-12-31'
parties:
- id: plaintiff
  role: plaintiff
  pleading: 'Plaintiff Halvorsen Ridge Cellars, Inc. ("Halvorsen Ridge") operates a winery near Carlton, Oregon.

    Defendant TrueFill Mobile Bottling, LLC ("TrueFill") operates truck-mounted bottling lines and regularly does business
    in Yamhill County. Its managing member is Gus Petrakis.

    On May 6, 2024, the parties signed a Bottling Services Agreement, a copy of which is attached as Exhibit 1. Section
    4 required TrueFill to steam-sanitize its line for thirty minutes before each run and to test its membrane filter.

    On August 19 and 20, 2024, TrueFill bottled 1,450 cases of plaintiff''s 2023 Pinot Gris. The wine was tested in tank
    on August 16 and was free of live yeast.

    In October 2024 customers began to report cloudy wine and pushed corks. An independent laboratory found a spoilage yeast
    in every bottle sampled. The Vinalytic laboratory report dated November 4, 2024 is attached as Exhibit 2.

    While leaving the winery on August 20, TrueFill''s driver backed the trailer into plaintiff''s glycol chiller, destroying
    it.

    TrueFill also drove away with six of plaintiff''s stainless steel transfer tanks. Plaintiff asked for their return in
    a demand letter dated December 2, 2024 (Exhibit 3). TrueFill has refused.

    Plaintiff realleges paragraphs 1 through 7.

    Plaintiff performed all that was required of it, except as excused. TrueFill breached section 4 by failing to sanitize
    the line and failing to test the filter.

    As a result, the wine is unsaleable and plaintiff has been damaged in the amount of $188,500, being 1,450 cases at $130
    a case.

    Plaintiff realleges paragraphs 1 through 7.

    TrueFill''s driver failed to keep a proper lookout and backed without a spotter. The harm was foreseeable. The reasonable
    cost of replacing the chiller was $29,000, for which TrueFill is liable.

    Plaintiff realleges paragraphs 1 through 7.

    TrueFill has intentionally exercised dominion over the six tanks so as seriously to interfere with plaintiff''s right
    to control them. Their fair market value is $14,400.

    On its first claim, for $188,500;

    On its second claim, for $29,000;

    On its third claim, for $14,400;

    For prejudgment interest at nine percent a year;

    For its attorney fees under section 11 of the Agreement, and its costs and disbursements.'
  name: Halvorsen Ridge Cellars, Inc.
  aliases:
  - Halvorsen Ridge
  - Halvorsen Ridge Cellars
- id: defendant
  role: defendant
  pleading: 'TrueFill admits paragraphs 1 and 2, and admits that it signed the Agreement and bottled 1,450 cases on the
    dates alleged.

    TrueFill admits that its trailer touched the chiller and that it holds six tanks. It denies that the chiller was destroyed.

    TrueFill lacks knowledge of the matters in paragraph 5 and so denies them. It denies every allegation not expressly
    admitted.

    Section 9 of the Agreement limits TrueFill''s liability for the wine to the fees paid for the run.

    Plaintiff''s own employee waved the driver back toward the chiller.

    TrueFill billed plaintiff for the August run and two earlier runs. A true copy of the statement of account is attached
    as Exhibit 101.

    The bills totaled $33,275. Plaintiff paid $10,000. There is now due and owing $23,275.

    On January 14, 2025, plaintiff''s president wrote to some 300 members of a growers'' mailing list that TrueFill "never
    cleans its line and forges its records." That listserv post is attached as Exhibit 102.

    The statement was false and tended to injure TrueFill in its trade. Four wineries have since cancelled bookings. TrueFill
    has been damaged in an amount to be proved at trial.

    WHEREFORE, TrueFill asks that the complaint be dismissed, that it have judgment for $23,275 on its first counterclaim
    and for damages as proved on its second, and that it be awarded its attorney fees and costs.

    DATED May 9, 2025. | OYELARAN LAW OFFICE, P.C.'
  name: TrueFill Mobile Bottling, LLC
  aliases:
  - TrueFill
  - TrueFill Mobile Bottling
claims:
- id: claim-1
  title: Breach of Contract
  by: plaintiff
  elements:
  - id: element-1
    statement: Halvorsen Ridge Cellars, Inc. and TrueFill Mobile Bottling, LLC made a binding contract
  - id: element-2
    statement: TrueFill Mobile Bottling, LLC failed to perform as promised
  - id: element-3
    statement: The breach caused Halvorsen Ridge Cellars, Inc. the loss claimed
  amount: 188500
- id: claim-2
  title: Negligence
  by: plaintiff
  elements:
  - id: element-4
    statement: TrueFill Mobile Bottling, LLC failed to use the reasonable care owed to Halvorsen Ridge Cellars, Inc.
  - id: element-5
    statement: That failure caused the injury to Halvorsen Ridge Cellars, Inc.
  - id: element-6
    statement: Halvorsen Ridge Cellars, Inc. suffered the loss claimed
  amount: 29000
- id: claim-3
  title: Conversion
  by: plaintiff
  elements:
  - id: element-7
    statement: Halvorsen Ridge Cellars, Inc. owned the property
  - id: element-8
    statement: TrueFill Mobile Bottling, LLC kept or took the property without permission
  amount: 14400
- id: claim-4
  title: Action on Account
  by: defendant
  elements:
  - id: element-9
    statement: TrueFill Mobile Bottling, LLC supplied goods or services to Halvorsen Ridge Cellars, Inc. and billed for
      them
  - id: element-10
    statement: Halvorsen Ridge Cellars, Inc. has not paid the balance
  amount: 23275
- id: claim-5
  title: Defamation
  by: defendant
  elements:
  - id: element-11
    statement: Halvorsen Ridge Cellars, Inc. made the statement about TrueFill Mobile Bottling, LLC to others
  - id: element-12
    statement: The statement about TrueFill Mobile Bottling, LLC was false
  - id: element-13
    statement: The statement harmed the reputation of TrueFill Mobile Bottling, LLC
exhibits:
- id: exhibit-1
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 1
  title: Bottling Services Agreement
  text: Bottling Services Agreement
- id: exhibit-2
  party: plaintiff
  kind: expert
  exchanged: true
  label: Exhibit 2
  title: Vinalytic laboratory report dated November 4, 2024
  text: An independent laboratory found a spoilage yeast in every bottle sampled.
- id: exhibit-3
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 3
  title: Demand letter
  text: TrueFill also drove away with six of plaintiff's stainless steel transfer tanks. Plaintiff asked for their return
    in a demand letter dated December 2, 2024 (Exhibit 3).
- id: exhibit-7
  party: plaintiff
  kind: document
  exchanged: true
  label: Exhibit 4
  title: True copy of my cellar notebook page for
  text: True copy of my cellar notebook page for
- id: exhibit-4
  party: defendant
  kind: statement
  exchanged: true
  label: Exhibit 101
  title: Statement of account
  text: TrueFill billed plaintiff for the August run and two earlier runs.
- id: exhibit-5
  party: defendant
  kind: document
  exchanged: true
  label: Exhibit 102
  title: Listserv post
  text: On January 14, 2025, plaintiff's president wrote to some 300 members of a growers' mailing list that TrueFill "never
    cleans its line and forges its records."
- id: exhibit-6
  party: defendant
  kind: document
  exchanged: true
  label: Exhibit 103
  title: Sanitation log
  text: With the time on site, the line got more than forty minutes.
witnesses:
- id: witness-1
  party: defendant
  name: Dwayne Bellweather
  statement:
  - My name is Dwayne Bellweather. I am TrueFill's lead line operator and have run more than 900 bottlings. I make this
    declaration at TrueFill's request.
  - We were late on August 19, so I started the steam cycle at our yard, before we left. With the time on site, the line
    got more than forty minutes. I recorded that on the sanitation log, a copy of which is Exhibit 103 to this declaration.
  - The winery supplied its own hoses from the tank to our truck. One of them was lying in a floor drain when we got there.
    I pointed this out to Ms. Quiroga, who rinsed it with cold water.
  - I tested the filter at the lunch break and it passed. I do not recall saying it was good from the day before.
  - I was driving when we left on August 20. A cellar hand I knew only as Nico was waving me back. I was going at walking
    speed and saw only a dent in the chiller's housing.
  - Mr. Petrakis told me to keep the tanks at the yard until the winery paid its bill.
- id: witness-2
  party: plaintiff
  name: Ines M. Quiroga
  role: Winemaker at Halvorsen Ridge
  statement:
  - I have been the winemaker at Halvorsen Ridge since 2017. I have personal knowledge of what follows.
  - On August 16, 2024, I plated samples from both tanks of the Pinot Gris. Nothing grew.
  - The TrueFill truck was due at 6:00 a.m. on August 19. It came at 7:20. The operator told me that they had bottled cider
    the night before and were running behind. I saw steam for ten minutes at most, and the first bottle came off the line
    at 7:45.
  - I did not see anyone test the filter. I asked about it and was told it was "good from yesterday."
  - Attached as Exhibit 4 is a true copy of my cellar notebook page for that morning, which I wrote at the time.
  - We recalled the wine in November. Our distributor's buyer, Paul Strand, told me he could not sell it at any price.
