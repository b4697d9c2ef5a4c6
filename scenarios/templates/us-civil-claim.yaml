format: moot-template/2
id: us-civil-claim
title: {en: Another civil claim, zh: 其他民事请求（通用）}
procedure: us-civil-bench
cause: The claim
fits: .
general: true
# The usual elements at common law. A state's own instructions, if the packet has them, come first.
claims:
  - {named: '(?i)consortium', after: ., elements: [consortium]}
  - {named: '(?i)negligent (?:hiring|training|supervision|retention|entrustment)', elements: [oversight, causation, harm]}
  - {named: '(?i)negligent misrepresentation', elements: [untrue, heedless, relied, harm]}
  - {named: '(?i)^(?:common.law |actual )?fraud$|(?:fraudulent|intentional) (?:misrepresentation|inducement)|deceit', elements: [untrue, knowing, relied, harm]}
  - {named: '(?i)premises', elements: [danger, careless, causation, harm]}
  - {named: '(?i)(?:medical|legal|professional|dental) (?:malpractice|negligence)', elements: [substandard, causation, harm]}
  - {named: '(?i)products? liability|(?:design|manufacturing) defect', elements: [defective, defect-caused, harm]}
  - {named: '(?i)wrongful death', elements: [careless-of-life, death]}
  - {named: '(?i)negligen(?!ce per se|t infliction)', elements: [careless, causation, harm]}
  - {named: '(?i)intentional infliction|^outrage', elements: [outrageous, distress]}
  - {named: '(?i)\bbattery', elements: [touched, meant, hurt]}
  - {named: '(?i)excessive force', elements: [excessive, hurt]}
  - {named: '(?i)false (?:imprisonment|arrest)', elements: [confined, unjustified]}
  - {named: '(?i)defamation|libel|slander', elements: [published, defamatory, reputation]}
  - {named: '(?i)conversion|replevin|trespass to chattel', elements: [owned, withheld]}
  - {named: '(?i)^trespass', elements: [entered, uninvited]}
  - {named: '(?i)nuisance', elements: [nuisance]}
  - {named: '(?i)unjust enrichment|quantum meruit', elements: [benefit, unpaid]}
  - {named: '(?i)promissory estoppel', elements: [promise, relied-on-promise, harm]}
  - {named: '(?i)express warranty|^breach of warranty', elements: [warranted, nonconforming, harm]}
  - {named: '(?i)implied warranty(?! of hab)|merchantability', elements: [unfit, harm]}
  - {named: '(?i)account stated|(?:sworn|open|on) account|goods sold|unpaid (?:balance|invoices?)', elements: [billed, owing]}
  - {named: '(?i)guarant(?:y|ee)', elements: [guaranteed, defaulted]}
  - {named: '(?i)security deposit', elements: [deposit, kept]}
  - {named: '(?i)fiduciary', elements: [fiduciary, disloyal, harm]}
  - {named: '(?i)(?:tortious|intentional) interference', elements: [interfered, harm]}
  - {named: '(?i)trade secret', elements: [secret, misappropriated]}
  - {named: '(?i)retaliat|whistleblow', elements: [protected, retaliated]}
  - {named: '(?i)accommodat', elements: [requested, refused]}
  - {named: '(?i)discriminat', elements: [adverse, discriminated]}
  - {named: '(?i)overtime', elements: [overtime, unpaid-overtime]}
  - {named: '(?i)unpaid (?:\w+ )?wages', elements: [wages]}
elements:
  - {id: harm, statement: "{by} suffered the loss claimed"}
  - {id: consortium, statement: "{by} lost the companionship and help of an injured spouse"}
  - {id: oversight, statement: "{against} failed to use reasonable care in choosing, training or supervising the person responsible"}
  - {id: careless, statement: "{against} failed to use the reasonable care owed to {by}"}
  - {id: causation, statement: "This failure caused the injury to {by}"}
  - {id: danger, statement: "{against} knew or should have known of a dangerous condition on the premises"}
  - {id: substandard, statement: "{against} departed from the professional standard"}
  - {id: defective, statement: "The product was defective"}
  - {id: defect-caused, statement: "The defect caused the injury to {by}"}
  - {id: careless-of-life, statement: "{against} failed to use reasonable care"}
  - {id: death, statement: "This failure caused the death"}
  - {id: untrue, statement: "{against} made a false statement of fact"}
  - {id: knowing, statement: "{against} knew that the statement was untrue"}
  - {id: heedless, statement: "{against} failed to use reasonable care in making the statement"}
  - {id: relied, statement: "{by} reasonably relied on the statement"}
  - {id: outrageous, statement: "{against} behaved outrageously, and did so intentionally or recklessly"}
  - {id: distress, statement: "{by} suffered severe emotional distress as a result"}
  - {id: touched, statement: "{against} struck or touched {by}"}
  - {id: meant, statement: "{against} did so intentionally"}
  - {id: hurt, statement: "{by} was harmed by it"}
  - {id: excessive, statement: "{against} used more force against {by} than was reasonable"}
  - {id: confined, statement: "{against} detained {by}"}
  - {id: unjustified, statement: "There was no lawful reason for the detention"}
  - {id: published, statement: "{against} made the statement about {by} to others"}
  - {id: defamatory, statement: "The statement about {by} was false"}
  - {id: reputation, statement: "The statement harmed the reputation of {by}"}
  - {id: owned, statement: "{by} owned the property"}
  - {id: withheld, statement: "{against} kept or took the property without permission"}
  - {id: entered, statement: "{against} entered the land of {by}, or caused something to enter it"}
  - {id: uninvited, statement: "{against} did not have permission"}
  - {id: nuisance, statement: "{against} unreasonably disturbed {by} in the use and enjoyment of land"}
  - {id: benefit, statement: "{against} received the goods, work or money of {by}"}
  - {id: unpaid, statement: "{against} has not paid what they were fairly worth"}
  - {id: promise, statement: "{against} made a clear promise to {by}"}
  - {id: relied-on-promise, statement: "{by} reasonably relied on the promise"}
  - {id: warranted, statement: "{against} gave {by} a warranty"}
  - {id: nonconforming, statement: "What {against} supplied did not conform to the warranty"}
  - {id: unfit, statement: "What {against} supplied was unfit for ordinary use"}
  - {id: billed, statement: "{by} supplied goods or services to {against} and billed for them"}
  - {id: owing, statement: "{against} has not paid the balance"}
  - {id: guaranteed, statement: "{against} guaranteed the debt"}
  - {id: defaulted, statement: "The guaranteed debt is unpaid"}
  - {id: deposit, statement: "{against} has not returned the security deposit"}
  - {id: kept, statement: "{by} left the premises in good condition"}
  - {id: fiduciary, statement: "{against} was in a position of trust toward {by}"}
  - {id: disloyal, statement: "{against} abused that trust"}
  - {id: interfered, statement: "{against} intentionally and improperly disrupted a contract or business relationship of {by}"}
  - {id: secret, statement: "The information was a trade secret"}
  - {id: misappropriated, statement: "{against} misappropriated it"}
  - {id: protected, statement: "{by} complained, took leave or engaged in other protected activity"}
  - {id: retaliated, statement: "{against} fired or penalized {by} because of it"}
  - {id: requested, statement: "{by} needed a reasonable accommodation and asked for it"}
  - {id: refused, statement: "{against} did not provide one"}
  - {id: adverse, statement: "{against} fired or penalized {by}"}
  - {id: discriminated, statement: "{against} was motivated by discrimination"}
  - {id: overtime, statement: "{by} worked overtime"}
  - {id: unpaid-overtime, statement: "{against} did not pay for that time"}
  - {id: wages, statement: "{against} owes {by} wages that were earned"}
