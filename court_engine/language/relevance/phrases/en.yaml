# An element is often a conclusion, and its evidence shares no word with it. Each kind of element is known by a
# regular expression, and lists the sort of thing that people say for it or against it. Only the subject counts.
kinds:
  knowledge:
    element: \b(knew|know\w*|aware|notice|informed|foresee\w*)\b
    evidence:
      - I told him about the problem, and complained more than once.
      - Nobody ever reported it or complained to us.
      - I had no idea, and did not know until later.
      - He said that he knew about it.
      - I had noticed it before.
  malice:
    element: \b(malic\w*|intent\w*|intend\w*|deliberate\w*|purpose\w*|wil+ful\w*|premeditat\w*|meant)\b
    evidence:
      - He threatened him and said that he would make him pay.
      - They had a heated argument and he was angry.
      - He said that he did not mean it and that it was an accident.
      - He planned it beforehand and tried to hide it afterwards.
      - They had a dispute over money.
  violence:
    element: \b(kill\w*|death|murder\w*|struck|strike|hit|assault\w*|stab\w*|shot|attack\w*|punch\w*|batter\w*|force)\b
    evidence:
      - He hit him on the head with a forceful blow.
      - He never touched him, and denied any physical contact.
      - He was holding a weapon and had blood on his clothes.
      - The victim died of the wound.
      - He was seen going up to the victim just before.
  identity:
    element: \b(is|was) the (person|one|man|woman|driver)\b|\bidentity\b|\b(took|stole|entered|broke into|robbed|killed|set (the )?fire|committed|caused the death)\b
    evidence:
      - I recognized him, and I saw his face.
      - It was too dark and too far to see who it was.
      - He was with me at home all night.
      - The fingerprints and DNA matched his.
      - The camera footage shows him at the scene.
      - The stolen property was found in his possession.
  theft:
    element: \b(steal|theft|deprive|stole|keep)\b
    evidence:
      - He hid it in his bag and ran out without paying.
      - He sold it for cash.
      - He said that he meant to give it back or pay for it.
      - The money and goods were gone.
  permission:
    element: \b(permission|consent\w*|authori[sz]\w*|unlawfully entered|trespass\w*)\b
    evidence:
      - I never told him that he could.
      - She said that I could borrow it, and gave me the key.
      - The door was locked, and the window had been forced.
  self_defence:
    element: \b(self-defen[cs]e|defend|imminent|fear\w*|aggressor|provo\w*)\b
    evidence:
      - He came at me first, and I was afraid for my life.
      - He was unarmed and backing away.
  intoxication:
    element: \b(alcohol|intoxicat\w*|drunk|impair\w*|influence)\b
    evidence:
      - He had several drinks, beer and whiskey.
      - His speech was slurred, his eyes were red, and he could not walk straight.
      - The breath test showed his blood alcohol level.
      - He was sober and steady.
  driving:
    element: \b(was driving|drove|operat\w+ (a|the))\b
    evidence:
      - He was in the driver's seat, behind the wheel, with the keys.
      - Someone else drove, and he was a passenger.
  care:
    element: \b(negligen\w*|careless\w*|reckless\w*|reasonabl\w*|care|safe\w*|lookout|attention|fault)\b
    evidence:
      - He was going too fast and did not stop or slow down.
      - He was looking at his phone and not paying attention.
      - It was inspected and repaired regularly.
      - It had been broken for weeks and was never fixed.
      - The safety rules were not followed.
  warning:
    element: \bwarn\w*
    evidence:
      - There was a sign, a cone or a label.
      - I told them to be careful.
  defect:
    element: \b(defect\w*|workmanlike|quality|conform\w*|merchantab\w*|habitab\w*|dangerous|hazard\w*)\b
    evidence:
      - It was cracked, it leaked, and it stopped working.
      - It passed inspection and was in good condition.
  injury:
    element: \b(injur\w*|harm\w*|hurt|bodily)\b
    evidence:
      - I was in pain and was taken to the hospital.
      - The doctor found a fracture, and I needed surgery and therapy.
      - I had the same pain from an old injury.
      - He got up and said that he was fine.
  loss:
    element: \b(loss\w*|lost|damage\w*|cost\w*|profits?|worth|value)\b
    evidence:
      - The repairs and bills cost thousands of dollars.
      - I missed work and lost wages.
      - We lost customers, orders and sales.
      - It was appraised at that price.
  agreement:
    element: \b(contract|agree\w*|promis\w*|loan|lent)\b
    evidence:
      - We both signed the agreement.
      - He gave me his word, and we shook hands on the deal.
      - It was only an estimate, and I never promised anything.
      - He said that he would pay me back.
  performance:
    element: \b(perform\w*|deliver\w*|complet\w*|finish\w*|on time|breach\w* the (contract|agreement|lease))\b
    evidence:
      - The work was finished and the goods arrived.
      - It came late, weeks behind schedule, or never came.
      - He said that he was happy with the work.
  payment:
    element: \b(pay|paid|unpaid|repa(y|id)|owes?|owed|refund\w*|deposit)\b
    evidence:
      - I never received the money, though I asked for it many times.
      - I paid him by check or in cash.
      - The balance on the invoice is overdue.
  falsehood:
    element: \b(false\w*|misrepresent\w*|fraud\w*|lied|conceal\w*|deceiv\w*|untrue)\b
    evidence:
      - He assured me that there had never been any problem.
      - What he said turned out not to be true.
  reliance:
    element: \b(relied|reliance|rely)\b
    evidence:
      - I believed him, and would not have bought it otherwise.
      - I had it checked for myself first.
  dismissal:
    element: \b(fired|terminat\w*|dismiss\w*|discharg\w*|retaliat\w*|discriminat\w*)\b
    evidence:
      - His performance reviews were excellent.
      - He was often late and had been given written warnings.
      - The manager said that she wanted to get rid of him.
      - Other employees did the same and were not fired.

patterns:
  # The witness says only that they cannot tell, which takes no side however it is worded.
  unsure: >-
    (?i)(\bnot|n't|cannot) (\w+ )?(remember|recall|sure|certain|say|tell|know (wh|if|how))|\bwhether\b
  introduction: >-
    (?i)^(my name is|i(?: am|'m) (a|an|the|\S+ years old|currently|retired)\b|i (live|work) (at|in|as|for)\b|i have (been an?|been the|worked|lived)\b)
  denied: >-
    (?i)\b(not|no|never|nobody|nothing|none|neither|without|cannot|fail(s|ed)? to)\b|n't\b
words:
  someone: someone
  filler: >-
    a an the and or but of to in on at by for from with as is are was were be been do does did have has had it its this
    that there i we you he she they me us him her them my our your his their who which not no so someone s
