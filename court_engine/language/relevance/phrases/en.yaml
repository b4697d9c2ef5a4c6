# An element is often a conclusion, and its evidence shares no word with it. So each kind of element lists the sort of
# thing that is said `for` it and `against` it. A kind is known by the pattern `element`, or by `contrary` where the
# element states its opposite. A negation before those words turns the element round: "failed to make the steps safe".
# `plainly` and `plainly_not` are the everyday words in which counsel grants the whole of such an element, or its opposite.
kinds:
  knowledge:
    element: \b(knew|know\w*|aware|notice of|on notice|had (\w+ ){0,3}notice|informed|foresee\w*)\b
    contrary: \b(unaware|ignorant)\b
    for:
      - I told him about the problem.
      - We had complained about it more than once.
      - He said that he knew about it.
      - I had noticed it before.
      - I received the report and read it.
      - It had been there for a long time.
      - The same thing had happened before.
      - He said that he would take care of it.
      - I warned him, and he went ahead anyway.
      - He told me to keep quiet about it.
    against:
      - Nobody ever reported it to us.
      - I had no idea.
      - I first learned of it afterwards.
      - It had only just happened.
      - There had never been a complaint.
      - I was told that everything was in order, and I believed it.
  notice:
    element: \b(notif\w+|(g[ai]ve\w*|sen[dt]|provided?|served?|received?) (\w+ ){0,4}notice|written notice|in writing|demand\w*|disclos\w+)\b
    for:
      - I sent him a letter about it.
      - I emailed and texted her to tell her.
      - I received the notice.
      - He replied to my message.
    against:
      - I never received any letter or notice.
      - Nobody told me.
      - I put nothing in writing.
      - The letter came back undelivered.
  malice:
    element: \b(malic\w*|intent\w*|intend\w*|deliberate\w*|purpose\w*|wil+ful\w*|premeditat\w*|meant)\b
    contrary: \baccidental\w*
    for:
      - He threatened him and said that he would make him pay.
      - They had a heated argument and he was angry.
      - He planned it beforehand.
      - He tried to hide it afterwards.
      - They had a dispute over money.
      - He said that he was going to do it.
      - He was deep in debt and had just raised the insurance.
    against:
      - He said that he did not mean it.
      - It was an accident.
      - He tried to help and called for an ambulance.
  violence:
    element: \b(kill\w*|death|murder\w*|struck|strike|hit|assault\w*|stab\w*|shot|attack\w*|punch\w*|batter\w*|force|pushed|shoved)\b
    for:
      - He hit him on the head.
      - He punched him and knocked him down.
      - He was holding a weapon.
      - He had blood on his clothes and hands.
      - The victim died of the wound.
      - He went up to the victim just before.
    against:
      - He never touched him.
      - The man tripped and fell by himself.
      - Someone else hit him.
  identity:
    element: \b(is|was) the (person|one|man|woman|driver)\b|\bidentity\b|\b(took(?! (\w+ )?(steps|care|precautions))|stole|entered(?! (into|the intersection))|broke into|robbed|killed|set (the )?fire|started (the|a) fire|committed|caused the death|removed)\b
    for:
      - I recognized him and saw his face.
      - I picked him out from the photographs.
      - The fingerprints and DNA matched his.
      - The camera footage shows him at the scene.
      - The stolen property was found in his possession.
      - I saw him leaving with a bag.
      - He admitted that he did it.
      - His key card opened the door that night.
      - He sold it the next day.
    against:
      - It was too dark and too far to see who it was.
      - He was with me at home all night.
      - The fingerprints were not his.
      - The face cannot be seen in the video.
      - We searched his home and found nothing.
      - Other people had keys too.
      - I was not wearing my glasses.
  theft:
    element: \b(steal|theft|deprive|stole|keep (it|the \w+) for|for (him|her)self|own use|convert\w*|embezzl\w*|defraud)\b
    for:
      - He hid it in his bag.
      - He ran out without paying.
      - He sold it for cash.
      - The money and goods were gone.
      - The money went into his personal account.
      - He spent it on his own debts.
      - He removed the tags and changed the records.
    against:
      - He said that he meant to give it back.
      - He offered to pay for it.
      - He forgot that he had it.
      - He thought that it was his own.
  permission:
    element: \b(permission|consent\w*|authori[sz]\w*|approv\w+|permitted|allowed)\b
    contrary: \b(unauthori[sz]ed|unlawfully|trespass\w*)\b
    for:
      - She said that I could borrow it.
      - He gave me the key.
      - I had let him use it before.
      - She said that it would be fine.
      - He signed the consent form.
    against:
      - I never told him that he could.
      - He did not ask me first.
      - The door was locked.
      - The window had been forced open.
      - I told him to stay away.
  self_defence:
    element: \b(self-defen[cs]e|defend(ed|ing)?|imminent|fear\w*|justified)\b
    for:
      - He came at me first.
      - I was afraid that he would kill me.
      - He had a weapon in his hand.
      - I was cornered and could not get away.
    against:
      - He was unarmed.
      - He was backing away.
      - He kept hitting him after he was down.
      - He never threatened anyone.
  provocation:
    element: \b(provo\w+|teas\w+|aggressor)\b
    for:
      - He was teasing it and kicked it.
      - He started it by shouting insults.
    against:
      - He was just walking past.
      - He did nothing to it.
  intoxication:
    plainly: \b(was drunk|was over the limit|had had too much( to drink)?)\W*$
    element: \b(alcohol|intoxicat\w*|drunk|impair\w*|influence)\b
    contrary: \bsober\b
    for:
      - He had several drinks, beer and whiskey.
      - His speech was slurred and his eyes were red.
      - He stumbled and could not keep his balance.
      - He smelled of alcohol.
      - The test showed a blood alcohol level over the limit.
      - The car was weaving across the lane.
    against:
      - He was sober and steady.
      - He drank only water and coffee.
      - He spoke clearly.
      - The testing machine had not been calibrated.
  driving:
    element: \b(was driving|drove(?! through)|the driver|operat\w+ (a|the))\b
    for:
      - He was in the driver's seat, behind the wheel.
      - He had the car keys.
      - He was alone in the car.
      - I drove home.
    against:
      - Someone else drove.
      - He was a passenger.
  signal:
    element: \b(red light|stop sign|signal|yield|right of way)\b
    for:
      - The light was red when he went through.
      - He did not stop at the intersection.
    against:
      - His light was green.
      - He came to a full stop.
  speed:
    element: \b(speed\w*|too fast)\b
    for:
      - He was going very fast, well over the limit.
      - The skid marks were long.
    against:
      - He was driving slowly, under the speed limit.
  care:
    element: \b(care|safe\w*|lookout|attention|maintain\w*|inspect\w*|repair|supervis\w+|secur\w+|precautions?|clean up|remedy|fix)\b
    contrary: \b(negligen\w*|careless\w*|reckless\w*|at fault|distracted|breached (\w+ ){1,2}duty|unsafe\w*)\b
    for:
      - It was inspected regularly.
      - We repaired it promptly.
      - I checked it that morning and cleaned it.
      - I was watching carefully and going slowly.
      - I followed the standard procedure.
      - We had never had an accident before.
      - I looked at it myself and it seemed sound.
      - New workers are trained before they start.
    against:
      - He was going too fast and did not slow down.
      - He was looking at his phone.
      - It had been broken for weeks.
      - It was never fixed.
      - We fixed it after the accident.
      - The safety rules were not followed.
      - Nobody checked it that day.
      - He left it unattended.
      - He was not wearing the safety equipment.
      - I was in a hurry and was not looking.
      - I reported that it was worn, and was told to wait.
      - The log says that it needed replacing.
      - Industry practice calls for a backup, and there was none.
      - I was given less training than the rules require.
  warning:
    element: \b(warn\w*|sign|cone)\b(?! the| a )
    for:
      - A warning sign stood there.
      - I put out a yellow cone.
      - I told them to be careful.
      - The label warns of the danger.
    against:
      - There was no sign or cone.
      - Nobody warned me.
      - The sign was still in the closet.
      - I got the sign after the fall.
  hazard:
    element: \b(wet|slipper\w+|spill\w*|ic[ey]|hazard\w*|dangerous condition|unsafe condition)\b
    for:
      - There was a puddle on the floor.
      - It was slippery.
      - My clothes were soaked.
      - My foot slid out from under me.
      - It had just been mopped.
    against:
      - The floor was clean and dry.
  animal:
    element: \b(dog|animal|vicious|leash\w*)\b.*\b(dangerous|vicious|propensit\w+|aggressive)\b|\b(vicious|propensit\w+)\b
    for:
      - The dog had bitten someone before.
      - It growled and lunged at people.
    against:
      - The dog was gentle and friendly.
      - It had never bitten anyone.
  defect:
    plainly_not: \b(was|were) (defective|faulty|shoddy|substandard|badly (done|made|built))\W*$
    element: \b(workmanlike|quality|conform\w*|merchantab\w*|habitable|good condition|undamaged|specifications?)\b
    contrary: \b(defect\w*|faulty|uninhabitable|malfunction\w*|(was|were|arrived) damaged|broken|unfit|substandard)\b
    for:
      - It passed inspection.
      - It was clean and in good condition.
      - It worked properly.
    against:
      - It was cracked and it leaked.
      - It stopped working.
      - It failed the test.
      - There was mold, and stains and holes.
      - It had to be replaced.
      - Testing showed that it was made of inferior material.
  injury:
    element: \b(injur\w*|harm\w*|hurt|bodily|distress)\b
    for:
      - I was in a lot of pain.
      - I was taken to the hospital.
      - The doctor found a fracture.
      - I needed surgery and stitches.
      - I went to physical therapy for months.
      - He was bleeding from the wound.
      - The medical bills came to thousands of dollars.
    against:
      - I had the same pain from an old injury.
      - He got up and said that he was fine.
      - I did not see a doctor.
      - The X-ray was normal.
  loss:
    element: \b(loss\w*|lost|damages?|cost\w*|profits?|expenses?)\b
    for:
      - The repairs and bills cost thousands of dollars.
      - I missed work and lost wages.
      - We lost customers, orders and sales.
      - I had to pay someone else more.
      - I had to refund the money.
      - I spent days in the hospital and needed surgery.
      - The doctor says that the injury is permanent.
      - The medical treatment was necessary.
      - I can no longer do my job.
      - The goods were ruined and could not be sold.
      - I am still in pain.
    against:
      - It cost us nothing.
      - Sales were as good as ever.
      - He had recovered within a week.
      - The same trouble was there before.
  value:
    element: \b(worth|value\w*)\b
    for:
      - It was appraised at thousands of dollars.
      - I paid that price for it new.
    against:
      - It was old and worth very little.
  cause:
    element: \b(caus\w+|result\w* (of|in|from)|due to)\b
    for:
      - It began right after the accident.
      - In my opinion that is what caused it.
      - There had never been any trouble before.
      - It would not have happened if he had acted in time.
      - It gave way, and that is when it happened.
      - A sound one would have prevented it.
    against:
      - The problem was there long before.
      - It could have been caused by something else.
      - It was ordinary wear and age.
      - It would have happened anyway.
  agreement:
    element: \b(contract|agree\w*|promis\w*|warrant(ed|y)|guarantee\w*)\b
    for:
      - We both signed the agreement.
      - We shook hands on the deal.
      - He gave me his word.
      - We settled on the price and the date.
      - He wrote back to accept the offer.
      - The parties signed a written contract.
    against:
      - It was only an estimate.
      - I never promised anything.
      - We never signed anything.
      - We were still negotiating.
  loan:
    element: \b(loan|lent|lend|borrow\w*)\b
    contrary: \bgift\b
    for:
      - He asked to borrow the money.
      - He said that he would pay me back.
      - He signed a note with interest.
    against:
      - She said that it was a gift.
      - Nobody mentioned repayment.
      - It was an investment in the business.
  handing_over:
    element: \b(deliver\w*|shipp\w+|handed over|received the|supplied)\b
    for:
      - The goods arrived and he signed for them.
      - I dropped it off myself.
      - They were delivered on that date.
      - The delivery receipt was signed.
      - Our crew did the work at their request.
      - We sent an invoice for it.
    against:
      - It never came.
      - Part of the order was missing.
  performance:
    plainly_not: \b((was|were|came|arrived|delivered|finished) late|never finished|(left|was) unfinished)\W*$
    element: \b(perform\w*|complet\w*|finish\w*|on time|timely)\b
    contrary: \b(breach\w* (the|its|his|her) (contract|agreement|lease)|late|delay\w*|abandon\w*)\b
    for:
      - The work was finished on schedule.
      - He said that he was happy with the work.
      - We did everything that was ordered.
      - Every step was done and recorded.
    against:
      - It came late, weeks behind schedule.
      - They walked off the job and left it unfinished.
      - It was not what we had ordered.
      - The work had to be redone.
      - The balance was due and was never paid.
      - The required step was skipped.
      - What they supplied was defective.
  payment:
    element: \b(pay|paid|repa(y|id)|refund\w*|reimburs\w+|return(ed)? the (\w+ )?deposit)\b
    contrary: \b(unpaid|owes?|owed|owing|outstanding|arrears|withh[eo]ld\w*|default\w*)\b
    for:
      - I paid him by check.
      - I gave him the money in cash.
      - The bank transfer went through.
      - The receipt says paid in full.
    against:
      - I never received the money.
      - I asked for payment many times.
      - The balance on the invoice is overdue.
      - He asked for more time to pay.
      - The check bounced.
      - I kept the money.
  falsehood:
    plainly: \b(was|were|is) (wrong|false|untrue|not true|inaccurate|incorrect|a lie)\W*$
    element: \b(false\w*|misrepresent\w*|fraud\w*|lied|conceal\w*|deceiv\w*|untrue|represented|forg\w+|sham)\b
    for:
      - He assured me that there had never been any problem.
      - What he said turned out not to be true.
      - The advertisement said that it was like new.
      - It had been covered up and painted over.
      - The documents were fake.
    against:
      - He told me about the problem before the sale.
      - What he said was true.
      - It was sold as is.
  reliance:
    element: \b(relied|reliance|rely|induced)\b
    for:
      - I believed him.
      - I would not have bought it if I had known.
    against:
      - I had it checked for myself first.
      - I decided against an inspection.
      - I would have bought it anyway.
  retaliation:
    element: \b((fired|terminated|dismissed|discharged|demoted|evicted)\b.*\b(because|for)|retaliat\w*|discriminat\w*|motivat\w+|pretext\w*)\b
    for:
      - His performance reviews were excellent.
      - The manager said that she wanted to get rid of him.
      - Other employees did the same and were not fired.
      - He was fired days after he complained.
      - He had never been given a warning.
      - The manager called him a troublemaker.
    against:
      - He was often late and had been given written warnings.
      - He made a serious mistake at work.
      - The decision had been made before he complained.
      - The position was cut to save money.
  complaint:
    element: \b(reported|complain\w+|protected activity)\b
    for:
      - I filed a complaint with the agency.
      - I raised the problem with my manager.
    against:
      - He never complained to anyone.
  dismissal:
    element: \b(fired|terminated|dismissed|discharged)\b(?!.*\b(because|for)\b)
    contrary: \b(resigned|quit)\b
    for:
      - He told me that I was fired.
      - I received a termination letter.
    against:
      - She quit of her own accord.
  misconduct:
    element: \b(misconduct|for cause|violated (\w+ ){1,2}(policy|rules?))\b
    for:
      - He broke the company's rules.
      - He had been warned in writing.
    against:
      - His supervisor had approved it.
  employment:
    element: \b(an employee|employed|scope of|course of (\w+ )?employment|agent)\b
    contrary: \bindependent contractor\b
    for:
      - The company set my hours and paid me wages.
      - He was making a delivery for the company.
      - I wore their uniform and reported to a supervisor.
    against:
      - He chose his own hours and used his own tools.
      - He was off duty on a personal errand.
  overtime:
    element: \b(overtime|hours)\b
    for:
      - I stayed late and worked weekends.
      - The records show more than fifty hours a week.
    against:
      - She always left on time.
  possession:
    element: \b(possess\w*|control\w*|belonged)\b
    for:
      - It was found in his pocket.
      - It was under his seat, within his reach.
      - He said that it was his.
    against:
      - Other people used the car and the room.
      - The bag belonged to someone else.
  dealing:
    element: \b(distribut\w+|to sell|traffick\w+)\b
    for:
      - We found scales, small bags and a lot of cash.
      - The messages discuss prices and amounts.
    against:
      - It was for his own use.
  flight:
    element: \b(fled|flee\w*|left the scene|resist\w*)\b
    for:
      - He drove off without stopping.
      - He ran and struggled with the officers.
    against:
      - He stayed and cooperated.
  ownership:
    element: \b(own(s|ed)|(is|was) the owner|title to|(on|was|were) \S+( \S+)?['’]s (land|property)|boundary)\b
    for:
      - I bought it and have the receipt.
      - The deed and the registration are in her name.
      - The survey puts it inside her property line.
    against:
      - It belonged to someone else.
      - It was on his side of the line.
  damage:
    element: \b(destroy\w*|vandali[sz]\w*|damaged? (to )?(the|a|\S+['’]s)|cut down)\b
    for:
      - He smashed it.
      - It was dented, scratched and broken afterwards.
      - It had to be repaired.
      - The building burned, and the fire took hours to put out.
    against:
      - It was already like that.
      - There was not a mark on it.
  arson:
    element: \b(arson|fire was|(set|start\w+) (the |a )?fire|by fire)\b
    for:
      - There were traces of gasoline.
      - The fire began in several places at once.
      - He had burns and smelled of smoke.
      - I ruled out an accidental cause.
      - The samples tested positive for an accelerant.
    against:
      - The wiring was faulty.
      - The stove had been left on.
      - The breakers kept tripping and the wires were scorched.
  gain:
    element: \b(insurance (money|proceeds)|financial gain|motive|for profit)\b
    for:
      - He was deep in debt.
      - He had just increased the insurance.
      - He stood to get a lot of money.
    against:
      - The business was doing well.
      - He had nothing to gain.
  treatment:
    element: \b(met|complied with|followed) the (\w+ )?standard\b
    contrary: \b((below|breached|departed from|deviated from) the (\w+ )?standard|malpractice)\b
    for:
      - He examined the patient thoroughly.
      - The treatment was what any competent doctor would give.
      - The symptoms were consistent with a minor illness.
    against:
      - He should have ordered tests.
      - He ignored my symptoms and sent me home.
      - The chart was changed afterwards.
      - The wrong dose was given.
  distraction:
    element: \b(phone|texting)\b
    for:
      - He was looking down at his phone.
      - A message was sent just before the crash.
    against:
      - The phone was put away.
      - No calls or messages were made.
  restraint:
    element: \b(leash\w*|restrain\w*|confined?|fenced)\b
    contrary: \b(loose|at large)\b
    for:
      - The dog was on a leash.
      - The gate was shut and latched.
    against:
      - The dog was running loose.
      - The gate was standing open.
  working:
    element: \b(in working order|function\w*|operational)\b
    contrary: \b(did not work|was not working|failed in|out of order)\b
    for:
      - It was tested and it worked.
    against:
      - It had been broken for weeks.
      - It made no sound.
      - A repair had been requested.
  mitigation:
    element: \bmitigat\w+
    for:
      - I applied for dozens of jobs.
      - We looked for a replacement at once.
    against:
      - He turned down an offer.
      - She did nothing for months.
  prevention:
    element: \b(prevented|hindered|denied access|interfer\w+)\b
    for:
      - The gate was locked and we could not get in.
      - She told us to stop and leave.
    against:
      - They were free to come at any time.
  publication:
    element: \b(publish\w*|posted|(made|wrote|sent) the (\w+ )?(statement|review|post|message))\b
    for:
      - The post came from his account.
      - He told me that he wrote it.
      - Hundreds of people read it.
      - She wrote it to the members of a mailing list.
      - He told my new employer.
      - The newspaper printed it.
    against:
      - Somebody else used the account.
      - It was said in private.
  reputation:
    element: \b(reputation\w*|defam\w+)\b
    for:
      - People stopped speaking to her.
      - Customers canceled after they read it.
    against:
      - Nobody believed it.
      - People think as well of her as ever.
  copying:
    element: \b(cop(y|ied)|infring\w+|download\w*|misappropriat\w+|substantially similar)\b
    for:
      - He saved the files to his own drive.
      - The two are nearly identical, down to the mistakes.
      - He had seen the original.
    against:
      - I made it myself from scratch.
      - I had never seen it before.
  secrecy:
    element: \b(secre(t|cy)|confidential\w*)\b
    for:
      - It was protected by a password.
      - Employees signed a confidentiality agreement.
      - Only a few people had access.
    against:
      - Anyone could see it.
      - It is publicly available.
  soliciting:
    element: \b(solicit\w*|compet(e|ed|ing))\b
    for:
      - She called me and asked for our business.
      - Our customers moved to her new company.
    against:
      - The customers came to her on their own.
  threat:
    element: \b(threat\w*|intimidat\w+|harass\w*|coerc\w+|duress|undue influence|hostile)\b
    contrary: \bvoluntar\w+
    for:
      - He said that he would hurt me.
      - He kept calling and following me.
      - I was frightened and felt that I had no choice.
      - I asked him to stop.
    against:
      - It was only a joke.
      - She was calm and friendly.
      - Nobody pressured me.
  capacity:
    element: \b(capacity|sound mind)\b
    contrary: \bincapacit\w+
    for:
      - She was alert and knew what she was signing.
      - She managed her own affairs.
    against:
      - She was confused and did not recognize her family.
      - She had been diagnosed with dementia.
  custody:
    element: \b(in custody|detained|imprison\w+|under arrest)\b
    contrary: \bfree to leave\b
    for:
      - The door was locked and an officer blocked it.
      - He was handcuffed.
    against:
      - I told him that he could leave at any time.
  weapon:
    element: \b(weapon|firearm|gun|knife|armed)\b
    for:
      - He pulled out a gun.
      - We recovered a knife.
    against:
      - His hands were empty.
      - No weapon was found.
  drugs:
    element: \b(cocaine|heroin|methamphetamine|fentanyl|controlled substance|narcotic\w*)\b
    for:
      - The powder tested positive.
      - We found a bag of drugs.
    against:
      - The test was negative.
  authority:
    element: \b(authority|on behalf of)\b
    for:
      - He had always placed the orders for the company.
      - The owner told me to deal with him.
    against:
      - He was not allowed to sign contracts.
  nuisance:
    element: \b(nuisance|noise|odou?rs?|enjoyment)\b
    for:
      - The noise kept us awake at night.
      - The smell was so bad that we could not go outside.
    against:
      - I hardly noticed it.
      - The readings were within the limit.
  public_road:
    element: \bpublic (road|highway|street|way)\b
    for:
      - It was on a county road that is open to traffic.
    against:
      - It was in a private driveway.
  accommodation:
    element: \baccommodat\w+
    for:
      - I gave them my doctor's note and asked for a change.
      - We moved her to another shift.
    against:
      - She never asked for anything.
      - They said no without discussing it.
  wires:
    element: \b(interstate|wires?)\b
    for:
      - The transfer passed through a server in another state.
      - He sent it by email.
    against:
      - It was all done in person, in cash.
  concealment:
    element: \b(altered|hid|tamper\w+)\b
    for:
      - He wiped it and threw it away.
      - The messages had been deleted.
    against:
      - He handed it to the police.
  risk:
    element: \b(assum\w+ (of )?the risk|the risks?)\b
    for:
      - She signed a waiver.
      - The ticket says that you ride at your own risk.
      - The guests were told of the dangers.
    against:
      - Nobody explained the danger.
      - I did not read it, and saw no sign.

# The words by which evidence speaks of a head of loss, where they are not the head's own.
heads:
  wages|earnings: \b(wages|salary|paychecks?|missed work)\b
  medical: \b(hospital|medical|doctor\S*) (bills?|charges)\b

# What witnesses and exhibits say in any case, and which proves nothing.
background:
  - I am forty years old and live in town with my family.
  - I have worked there as a manager for ten years.
  - I have a degree and a professional license.
  - He is my friend, and we have known each other for years.
  - I called the police and gave a statement.
  - I arrived at about six that evening.
  - I was not there and did not see what happened.
  - I am being paid for my time as a witness.
  - The report is dated and signed.
  - The company owns a business on Main Street.
  - All exhibits are authentic, and other objections are preserved.
  - Jurisdiction and venue are proper.
  - I make this declaration from personal knowledge.
  - A true copy is attached as an exhibit.
  - Date | Item | Amount | Notes
# What follows these words in an element is taken for granted: "gave no warning of the wet floor".
aside: >-
  \b(that|when|while|who|which|whose|of the)\b
# These name a thing without asserting it.
incidental: >-
  \b(as (promised|agreed)|owed to|security(?= deposit)|took leave|(?<=the )defect(?= caused)|(?<=relied on the )promise|fairly worth|(?<=to the )warranty|(?<=failure caused the )death|(?<=what )(\w+ ){1,8}supplied|to (kill|cause)|(?<=an )injured(?= spouse))\b
new_clause: '[;:]|, (?:and|but) '
# The title of a contract, and an element that says what was agreed.
contract: \b(contract|agreement|lease|purchase order)\b
agreeing: \b(made a (\w+ )?contract|agreed|promised(?<!as promised)|entered into|a warranty)\b
# What leads into a list, heads a table, or is a formality of a contract or a trial, proves no element.
formal: >-
  :$|^[^\d.]+(\|[^\d.]+){2,}$|\b(governed by the laws?|jurisdiction (and|over)|venue is|objections are|competent to testify|(exhibits|signatures) (are|have been) (\w+ )?authentic\w*)\b
# The witness says only that they cannot tell.
unsure: >-
  (\bnot|n't|cannot) (\w+ )?(remember|recall|sure|certain|say|tell|know (wh|if|how))|\bwhether\b
introduction: >-
  ^(my name is|i(?: am|'m) (a|an|the|\S+ years old|currently|retired)\b|i (live|work) (at|in|as|for)\b|i have (been an?|been the|worked|lived)\b)
denied: >-
  \b(not|no|never|nobody|nothing|none|neither|without|cannot|fail(s|ed)? to)\b|n't\b
# The witness gives something up.
conceding: >-
  \b(admit\w*|concede|confess|true that|in fact|actually|although|however|should have|forgot|only after|I did (?!not)\w+|honest\w*)\b
# What stands for a party's name, and for its possessive.
someone: [someone, their]
