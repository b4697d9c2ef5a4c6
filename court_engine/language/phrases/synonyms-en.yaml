# Words that advocates and witnesses use for one another. Speech and case text that share a group share a term.
groups:
  - pay paid payment remit wire wired transfer
  - money funds cash dollars sum amount
  - price charge fee rate cost
  - wage salary earn earnings compensation
  - owe owed debt due outstanding unpaid
  - repay repaid refund return reimburse
  - bill invoice
  - buy bought purchase
  - sell sold sale
  - spend spent
  - send sent mail forward deliver
  - receive got arrive reach
  - give gave given hand provide supply
  - take took taken
  - keep kept store retain hold held
  - make made create prepare produce design draw drew drawn
  - write wrote written author draft
  - sign signed signature
  - see saw seen observe notice watch view look
  - say said told state mention explain explanation represent representation
  - talk speak spoke spoken discuss discussion conversation chat
  - ask request inquire question
  - reply respond response answer
  - call phone telephone ring rang contact
  - message text email texts emails
  - meet met meeting
  - know knew known knowledge aware realize notice
  - believe belief think thought understand understood
  - remember recall recollect memory
  - intend intent intention meant purpose deliberate purposely willful willfulness knowingly motive
  - defraud fraud cheat swindle scam trick deceive con fleece dupe
  - false falsehood untrue lie lied lying misrepresent misrepresentation misstatement fabricate falsity falsely
  - true truth truthful accurate accuracy correct reliable
  - honest honestly innocent sincere
  - mistake error wrong mistaken erroneous
  - important material matter mattered decisive significant crucial
  - rely relied reliance influence induce persuade
  - decide decision choose chose choice
  - permit permission consent authorize approve approval okay okayed allow license licence
  - agree agreement contract deal arrangement
  - own owner ownership belong
  - copy copied reproduce duplicate lift
  - steal stole stolen theft thief
  - change alter modify edit crop adjust revise
  - picture image photo photograph illustration artwork art drawing
  - hire engage retain employ recruit
  - fire fired dismiss terminate sacked
  - quit resign resignation leave left depart
  - job occupation profession living role position duties
  - employee employees staff workers workforce
  - boss supervisor manager supervise manage management
  - company business firm employer
  - complain complaint protest object grievance
  - warn warning caution
  - build built construct construction erect
  - begin began begun start
  - finish complete end
  - stop cease halt
  - delay late wait postpone
  - quick quickly soon promptly immediately
  - check test verify validate confirm examine review audit
  - calculate compute estimate method methodology
  - number numbers figure figures total
  - exaggerate overstate inflate
  - record log records logs
  - night evening overnight nights
  - home house
  - big large size acres
  - lose lost loss
  - harm harmless damage hurt prejudice
  - result outcome verdict conviction
  - custody custodial noncustodial detain detention arrest restrain confine
  - interrogate interrogation elicit provoke
  - voluntary volunteer spontaneous unprompted blurt
  - remark utterance comment
  - officer agent police detective investigator
  - lawful legal comply compliance
  - reasonable sensible
  - degree qualification credential education trained training
  - data information records log
  - bonus incentive commission
  - lawsuit suit sue sued litigation
  - idea suggest suggestion propose
  - imagine imagination invent invention original
  - dispute disagreement quarrel
  - car vehicle truck van
  - revenue proceeds income profit takings gross
  - donate donation charity contribute contribution
  - remove erase delete strip
  - visit attend
  - prosecute prosecutor indict immunity leniency
  - usual usually normally typically ordinarily routinely regular
  - technique procedure approach
  - farm farmer farming grow grower
  - holdup setback stall
  - loan borrow mortgage lend
  - deposit downpayment advance
  - coworker colleague
  - compare reconcile match
  - reject refuse decline
  - annoyed angry upset resent grudge
  - ledger books accounts bookkeeping
  - cutoff threshold limit
  - reference source
  - finances financial
# Words that a question on any subject may use. To share one, or to lack one, says little.
everyday: >-
  able accept act actual add ahead allow almost alone along already amount another answer anybody anyone appear approach
  area around ask available away back based basis become became begin best better big bit bother bring brought business
  call care carry case cause certain change clear close company complete concern concerning conclude consider course
  current date day deal define detail different direct done down during early end enough entire event eventually every
  everything exact exactly example explain fact fair fairly far feel final find found first follow former full general
  give gave given good great guess half hand handle happen help hour idea include instead involve issue job keep kept
  kind know knew large last late later learn least leave less like likely little long look lot made main make manner
  material matter mean minute moment month more most move myself name near need new next nobody none normal nothing
  number occasion off often old once one other otherwise out over own part particular people period person personally
  place plan point possible present probably problem process question quite rather react reason recall regard
  remember response responsible rest result role roughly run said same say see seem set shape show side simply since
  single situation somebody someone sometimes soon sort specific start step still stuff sure take took taken talk think
  thought through time today together told total try turn two type typical under understand until up upon use usual
  usually want way week whether while whole whose within without work year yet yourself
