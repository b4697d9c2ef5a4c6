format: moot-case/2
id: felled-oaks
title: Marsh v. Dunleavy
procedure: us-civil-bench
event_date: 2025-03-01
hearing_date: 2025-11-10
parties:
- id: plaintiff
  name: Helen Marsh
  role: plaintiff
  pleading: Mr. Dunleavy had three oaks on Ms. Marsh's land cut down to open his view of the lake. He knew where the boundary
    ran. The trees will cost $21,000 to replace.
- id: defendant
  name: Paul Dunleavy
  role: defendant
  pleading: The oaks stood on Mr. Dunleavy's side of the old fence. He honestly believed that they were his. They were diseased
    and worthless.
claims:
- id: claim
  title: Timber trespass
  by: plaintiff
  against:
  - defendant
  elements:
  - id: land
    statement: The three oaks stood on Ms. Marsh's land.
  - id: willful
    statement: Mr. Dunleavy knew that the oaks were not his.
  - id: harm
    statement: The removal of the oaks reduced the value of Ms. Marsh's property.
agreed:
- The parties own adjoining lots on Heron Lake.
- A crew hired by Paul Dunleavy cut down three oaks on March 1, 2025.
exhibits:
- id: x1
  label: Exhibit 1
  party: plaintiff
  title: Boundary survey
  text: The survey was made on March 20, 2025. All three stumps lie between six and eleven feet inside the Marsh lot. The
    wire fence does not follow the recorded line.
- id: x2
  label: Exhibit 2
  party: defendant
  title: Tree service invoice
  text: Remove three oaks and haul away, $2,400. Two trunks were hollow with rot. Payment is due in thirty days.
witnesses:
- id: w1
  name: Helen Marsh
  party: plaintiff
  role: The plaintiff
  statement:
  - I am a retired librarian. My late husband planted those oaks beside our patio in 1988. I was visiting my sister that
    weekend.
  - Last fall Paul asked if he could take them down, and I refused. He offered me five hundred dollars for them. A realtor
    has since lowered my listing price by $25,000. I admit that one of them dropped a large limb last year.
- id: w2
  name: Owen Tran
  party: plaintiff
  role: An arborist
  statement:
  - I have been a certified arborist for fifteen years. I examined the stumps in April. The growth rings showed healthy,
    vigorous trees. Mature shade trees like these add about seven percent to the price of a home. Ms. Marsh is paying me
    $150 an hour.
- id: w3
  name: Paul Dunleavy
  party: defendant
  role: The defendant
  statement:
  - I bought my house in 2021. The seller told me that the fence was the property line. I have always mowed the grass around
    those trees.
  - I did see orange survey stakes on my side of the oaks before the crew came. I booked the crew for a weekend when I knew
    Helen would be away. We used to be on good terms.
