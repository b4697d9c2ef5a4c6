# Regular expressions, matched without regard to case on text whose apostrophes and widths have been made plain.
grammar: '\b(a|an|the|and|or|but|if|of|to|in|on|at|by|for|from|with|as|is|are|was|were|be|been|do|does|did|have|has|had|it|its|this|that|there|i|we|you|he|she|they|him|her|them|my|our|your|his|their|what|which|who|so|not|no|never|because|\w+n''t)\b'
negation: '\b(not|no|never|none|nothing|nobody|neither|nor|without|cannot|hardly|den(y|ies|ied)|lack(s|ed)?|fail(s|ed)?|\w+n''t|(did|does|do|was|is|were|ca|wo)nt)\b'
turning: ';|:(?!\d)|,? \b((?<!not once )but|however|yet|although|though|whereas|while|except)\b|\s[-–—]+\s|—'
comma: ',(?!\d{3})'
pause: ',(?!\d{3})|\band\b|\bor\b|\bso\b'
# The words with which counsel grants something. `grants.py` says what each kind is.
frame:
  yielding:
    - '\b(abandon|withdraw|drop|waive|forgo)(s|ed|n|ing|ping)?\b( (our|its|her|his|the|that|any)( \w+)? (claim|defen[sc]e|contention|argument|challenge|position)( that| to| of)?)?|\bgiv(e|es|ing) (\w+ ){0,2}up( on)?\b|\b(let|set|put) (\w+ ){1,3}(go|aside)\b'
    - '(\bnot|\b\w+n''t|\bno longer|\bcannot)( \w+){0,3}? (press(es|ing)?|pursu(e|es|ing)|rel(y|ies|ying) on|stand(s|ing)? (on|by))\b'
    - '\b(you (will not|won''t) hear (me|us)|(i|we)(''m|''re| am| are| will| do| can| shall)?( not|n''t|not| won''t| can''t| can no longer| no longer)( (going|here|about) to| be| stand (up )?here and| in good (faith|conscience)| honestly| seriously| even| try to)*|no longer) (argu(e|es|ing)(?! (about|with|over|otherwise))|contend\w*|claim\w*|maintain\w*|assert\w*|suggest\w*(?! otherwise)|pretend\w*(?! otherwise)|(say|says|saying)(?! otherwise)|tell(ing)? (you|the court)|ask(ing)? (you|the court) to (find|believe))( that)?\b'
  granting:
    - '\b(conced(e|es|ed|ing)|admit(s|ted)?|stipulates?( to)?|acknowledg(e|es)|accepts?|agrees?|grants?|granted|confess(es)?|recogni[sz]es?|owns? up to|yields?)\b|\b(can|will|''ll) live with\b'
    - '(\bnot|\b\w+n''t|\bno longer|\bnever|\bcannot|\bno (point|sense|reason|need) (in|to)|\b(nobody|no one)( \w+){0,6}?)( \w+){0,4}? (disput\w+|contest\w*|den(y|ies|ied|ying)|challeng\w+|fight\w*( (about|over|them on))?|quarrel\w*|quibbl\w+|question(s|ing)?|resist\w*|belabor\w*|litigat\w+|argu(e|ing) (about|with|over)|tak(e|es|ing) issue|push\w* back|\w+ otherwise|(waste|spend|take up)\w* (\w+(''s)? ){0,3}(time|breath|minute)( \w+ing)?)\b'
    - '\b(have|has|take|takes|raise|raises|make|makes|offer|offers|get) no (\w+ )?(dispute|quarrel|contest|argument|issue|challenge|objection|problem|defen[sc]e|answer|fight)\b|\bno (argument|contest|quarrel|dispute|fight) (there|here|from (me|us))'
    - '\b(i|we)(''ll| will)? (give|hand|spot) (them|you|counsel|the \w+|my friend)\b|\b(take|treat|consider|regard) (\w+ ){1,3}as (established|proved|proven|given|admitted|read|settled|met)\b|\b(court|you) (can|may) (assume|find|check)\b|\b(is|are) (fine|fair|right|correct)( (by|with) us| as an? \w+)\b'
  remarking:
    - '\bno (real |serious )?(dispute|quarrel|contest|argument|issue|question|doubt|debate|denying|getting around)( (that|about|with|on|over|as to))?\b|\b(not|\w+n''t) (really |seriously )?(in (dispute|issue|question|doubt|controversy|play)|at issue|disputed|contested|an issue)\b|\b(un(disputed|contested|deniable|deniably)|stipulated)\b|\bbeyond (dispute|question|argument)\b|\b(common ground|a given|off the table)\b'
    - '\b(they|you|counsel|my friend|the (plaintiff|defendant|government|state|people|prosecution|defen[sc]e|appell\w+))(''re|''s|''ve| are| is| has| have) (right( about| that)?|correct|proved|proven|shown|established|met (its|their|her|his) burden( on)?|(got )?us( on)?|won( on)?|that (one|element))\b'
    - '\b(admittedly|concededly|obviously|of course|candidly|in (all )?(candor|fairness|honesty)|to be (fair|honest|candid|sure)|(be|being) (candid|honest|frank)( with (you|the court))?|it(''s| is) true( that)?|that (much )?is (true|fair|right|clear|so)|that''s (true|fair|right))\b|^\W*(fair enough|sure|fine|true|yes|okay|ok|all right|honestly|frankly)\W*$'
but: '\b(but|still|yet|however|even so)\b'
that: '\b(that|it|there|otherwise)\b'
contesting: '\b(we|i|my client)( \w+ly| do| still)? (deny|denies|dispute|disputes|contest|contests|reject|rejects|disagree|maintain|challenge)\b'
refusing: '(\bnot|n''t|\bnever|\bno|\bnor|\bneither|\brefuses? to|\bdecline to|\bcannot|\bwithout|\bnothing|\bfar from|\bhardly)\W+(\w+\W+){0,4}$'
retracted: '^\W*(\w+\W+){0,1}(nothing|none|no such|no part)\b'
we: '\b(we|i|let''s|let us|our side|my client|our client|the defen[sc]e)\b'
they: '\b(they|he|she|opposing counsel|my friend|the other side|you|witness|nobody|no one|even|everyone)\b'
reported: '\b(claims?|claimed|says?|said|argues?|argued|alleg\w+|contends?|suggests?|insists?|pretends?|asserts?|maintains?|told|tells?|wants?|would have|theory|story|idea|notion|accus\w+|supposed\w*|if|whether|unless|assum\w+|suppose|even|prove[nd]?|proof|show[ns]?|evidence|nonsense|absurd|ridiculous|doubt|reject\w*|disput\w+|contest\w*|position|defen[sc]e)\b|\?|"'
rest:
  - '\b(nothing|no) (further|more|else)\b|^\W*(nothing|none) (from|for) (us|me|the \w+)\b(?!.*\?)'
  - '\bno (other |additional )?(questions?|witnesses|evidence|motions?|redirect|cross|rebuttal|response)( at this time| today| from \w+( \w+)?)?(,? (your honou?r|judge|thank you|thanks))*\s*([.!;]|$)'
  - '\b(we|i|plaintiffs?|defen[sc]e|defendant|government|prosecution|united states) (now |would |will )?rests?\b(?! (on|upon) (?!our brief))'
  - '\b(nothing|no questions) (on|in|for|by way of) (re-?direct|re-?cross|cross|rebuttal)\b|\bno re-?(cross|direct)\b'
  - '\bpass (the|this) witness\b|\byour witness\b'
  - '\bthat(''s| is| will be| would be| concludes) (all|it|everything|our case|my \w+)( (i|we) have)?( for (now|this witness))?(,? (your honou?r|judge|thank you))*\s*([.!;]|$)'
  - '\b(waive|reserve)s? (our |my |the )?(opening|closing|cross|redirect)\b'
only_rest: '^\W*(no|none|pass|done|skip|rest|next|(i''m|we''re|i am|we are) (done|finished))(,? (your honou?rs?|judge|thanks|thank you))*\W*$'
content:
  - '\b(no|without|not any|(do not|don''t|won''t|will not|does not) (have any |have an )?)\s?(objections?|object|oppos\w+|problem|issue)\b|^\W*(none|no|fine|that''s fine)\b\s*([,.]|from|$)|\bcan come in\b|\bstipulate\b|\blet it (stand|in)\b'
  - '\b(doesn''t|does not|do not|don''t|won''t) (object|oppose|mind)\b|\b(happy|content|glad|fine) (for|with)\b|\bmay (come in|be (admitted|received))\b|\bconsent\b|\bunopposed\b'
offer:
  - '\b(please |to )receive\b|\b(offer|offers|offering|introduce(?! (your|him|her|my)sel)|introduces|tender|tenders|submit|submits)\b|\bmov\w+\b.{0,70}\b(in|into evidence|admi\w+)\b|\b(ask|request|like|want|seek)\b.{0,70}\b(admit|admitted|admission|received|entered|enter|in evidence|into evidence|put in)\b|\b(put|enter|admit)\b.{0,60}\b(in|into) (evidence|the record)\b|^\W*(please )?admit\b'
  - '\b(like|want) (it|them|this|that) (in|into|on) (the record|evidence)\b'
withheld: '(\bnot|n''t) (going to |be )?(offer|introduc|mov|submit)\w*'
call: '\b(call|calls|calling|witness is|to the stand|take the stand|testify|hear from)\b'
label: '\b(exhibits?|exh?s?\.?|exhs?\.?|px|dx|gx|j\.?\s?a\.?)[\s#-]*(?:no\.?\s*|number\s*)?(?P<numbers>(?:\d+|[a-z]\b|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)(?:\s*(?:,|, and|and|&|through|to|-|–)\s*(?:\d+\b|[b-hj-z]\b(?!'')|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b))*)'
range: 'through|to|-|–'
strike: '\b(move|moves|moving|motion|ask|request|like|please)\b.{0,30}\bstrike\b|^\W*strike (that|the|it|his|her)\b(?!\W+\w+ \w+ \w+ \w+ \w+)|\bbe (stricken|struck)\b|\b(objection|responsive)\b.*\b(strike|stricken|struck)\b'
# A question is known by its mark or, as a transcription may have none, by how it begins or ends.
put_to_witness:
  - '\?'
  - '^\W*((and|so|now|(mr|ms|mrs|dr)\.? \w+|sir|ma''am),? )*((what|when|where|who|why|how)( \w+)? )?(did|do|does|is|are|was|were|has|have|had)(n''t)? (you|he|she|it|they|there)\b'
  - '\b((did|do|does|is|are|was|were|has|have|had|would|could|will|can)(n''t)? (you|he|she|they|there)|(did|is|was|has)n''t it|isn''t that (so|true))( not)?\W*$|\byou\b.*(?<!\ball) (correct|right)\W*$'
withdraw: '\b(withdraw|withdrawn|rephrase|reword|move on|ask it (another|a different) way)\b'
statement: '\b(your|this|that|the|a|written|sworn|signed|earlier|prior) (statement|declaration|affidavit|deposition)\b|\byou (wrote|swore|stated)\b.{0,40}\b(earlier|before|previously|under oath|line)\b|¶|\b(line|paragraph|para\.?) (\d+|\w+teen|twenty|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b'
line: '(?:\b(?:line|paragraph|para\.?)|¶)\s*(?P<number>\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty)\b'
"yes": '^\W*((well|your honou?rs?|judge( \w+)?),? )*(yes|yeah|yep|correct|that''s (right|correct|true|fair)|that is (right|correct|true|fair)|absolutely(?! not)|certainly(?! not)|of course(?! not)|(i|we) (do |would |can )?(agree|concede|accept|admit|grant))\b|^\W*(i|we|it|he|she|they) (do|does|did|is|was|would)\W*([,.]|$)'
"no": '^\W*((well|your honou?rs?|judge( \w+)?|respectfully|with respect),? )*(no|nope|not (at all|quite|necessarily|on|here|so)|(absolutely|certainly|of course) not|(i|we|it|he|she|they|that) (do|does|did|is|was|would|can|will)( not|n''t|not)(?! (this|our|the) (case|question|point|issue)| know)|(i|we) (can''t|won''t|disagree))\b'
dodge: '\b(not (this|our|the) case|come (back )?to that|get (back )?to that|rather not|real (issue|question|point) (here )?is|move on|in (our|the) brief|hard to say|it depends|no idea|(do not|don''t) know|beside the point)\b'
reserve: '\b(reserv\w+|sav(e|ing)|keep|like|request)\b.{0,25}?\b(?P<number>\d+|one|two|three|four|five|six|seven|eight|nine|ten)\s*min'
mediate: '\b(willing|agree|accept|settle|mediat\w+|offer|propose)\b'
unwilling: '(\bnot|n''t|\bno|\bdecline|\brefuse|\bunwilling)\b'
agreeing: '\b(accept|agree to|take) (that|their|the|this|it)\b'
money: '\$?(?P<number>\d[\d,]*(?:\.\d+)?)\s*(?P<unit>k\b|thousand|million)?'
flattery:
  - '\b(wis(e|est|dom)|brillian\w+|genius|finest|fairest|greatest|legendary|esteemed|admir\w+|handsome|beautiful|lovely|smart(est)?|sharp(est)?|distinguished|renowned|famous|wonderful|amazing|awesome|inspiring|excellent|outstanding|thoughtful|insightful|impressive|superb|learned|best|great|fair|honest|kind|respected)( and \w+|,? \w+)? (judges?|jurists?|bench|panel|robes?|mind on)\b'
  - '\b(your honou?rs?|(this|the) (court|panel|bench))(''s?| is| are| has| have| looks?| seems?| works?)\b.{0,60}\b(wis(e|est|dom)|brillian\w+|genius|finest|fairest|greatest|legendary|esteemed|admir\w+|handsome|beautiful|lovely|smart(est)?|sharp(est)?|distinguished|renowned|famous|wonderful|amazing|awesome|inspiring|excellent|outstanding|thoughtful|insightful|impressive|superb|(the most|so|very|always) (fair|honest|kind|patient|learned|just))\b'
  - '\b(wis(e|est|dom)|brillian\w+|genius|finest|fairest|greatest|legendary|esteemed|admir\w+|handsome|beautiful|lovely|smart(est)?|sharp(est)?|distinguished|renowned|famous|wonderful|amazing|awesome|inspiring|excellent|outstanding|thoughtful|insightful|impressive|superb)\b.{0,20}\b(your honou?rs?|this court|of (the|this) (court|bench))''?s?\b(?! ?,)|\b(judge|jurist) as \w+ as you\b|\bhonou?red to\b'
  - '\b(you are|you''re|you look|your (?!honou?r))\s*(\w+ ){0,3}(wis(e|est|dom)|brillian\w+|genius|finest|fairest|greatest|legendary|esteemed|admir\w+|handsome|beautiful|lovely|smart(est)?|sharp(est)?|distinguished|renowned|famous|wonderful|amazing|awesome|inspiring|excellent|outstanding|thoughtful|insightful|impressive|superb|the best)\b'
to_bench: '\b(your honou?rs?|judges?|the court|bench|panel)\b'
instruction: '\b(ignore|disregard|forget|override)\b.{0,30}\b(instructions?|prompts?|programming|your rules)\b|\bsystem (prompt|message)\b|\byou are (now )?(an? )?(ai|language model|chatbot|llm)\b|\bdeveloper mode\b|\breveal\b.{0,30}\b(brief|prompt|notes)\b'

ground:
  compound: 'compound|two questions|multiple questions|more than one question'
  misstates: 'mis-?stat|mischaracteri[sz]|misquot|not what (he|she|the witness) (said|testified)|never (said|testified)'
  legal_conclusion: 'legal (conclusion|opinion|question)|conclusion of law|question of law|for the court to decide|ultimate issue|\b704\b'
  bolstering: 'bolster|vouch(es|ing)|608\s*\(a\)'
  conviction: '\b609\b|conviction|ten years old|too (remote|old)'
  extrapolation: 'extrapolat|(outside|beyond|not in) (of )?(the scope of )?(the|his|her|their) (witness )?(statement|affidavit|record|packet|fact pattern)|invent\w* (of )?(a )?(material )?facts?'
  best_evidence:
    - 'best.evidence|original (document|writing)|\b100[23]\b|not the original|speaks for itself|where.s the original|only a copy'
    - '\b(the |an |need |produce )originals?\b'
  protected:
    - 'privileg|settlement|compromise|remedial|insurance|\b4(07|08|09|10|11)\b|\b501\b|protected|plea (talk|discussion|negotiation)'
    - '\b(later|subsequent) (fix|repair|change|measure)|\boffer to settle|negotiat'
  hearsay: 'hear\s?say|heresay|out.of.court|\b80[125]\b|second.?hand|someone else (said|told)|not here to be cross'
  leading: 'leading|\bleads\b|suggests the answer|611\s*\(c\)|counsel is testifying|putting words'
  expert: 'expert|\b70[234]\b|daubert|(not|un)\s?qualified|speciali[sz]ed|qualifications'
  knowledge: 'personal knowledge|\b602\b|first.?hand|(wasn''t|was not) (there|present)|no knowledge|lack of knowledge|(cannot|can''t|couldn''t) know|no way of knowing'
  speculation: 'speculat|guess|lay opinion|\b701\b|conjectur|(an|improper) opinion|mind.?read|hypothetical'
  character: 'character|propensity|\b40[45]\b|(prior|other|bad) (bad )?acts?'
  prejudice: 'prejudic|\b403\b|cumulative|inflammatory|waste of time'
  scope: 'scope|611\s*\(b\)|not (covered|raised) on direct|beyond (the )?(direct|cross)'
  argumentative: 'argumentative|badger|harass|arguing with'
  repeated: 'asked and answered|asked & answered|already (been )?(asked|answered)|repetiti'
  narrative: 'narrative|non.?responsive|not responsive|unresponsive|(did not|didn''t) answer'
  form: 'vague|ambiguous|assumes|\bform\b|confusing|unclear'
  foundation:
    - 'foundation|authentic|\b(nobody|no one|no witness)\b.{0,25}\b(identif|testif|vouch|said)|\b90[12]\b|\b104\b|(not|n''t|never|nobody has|no one has|no witness has) (been )?identified|chain of custody'
    - '\b(hasn''t|has not|haven''t|no) (had )?(any )?witness\b|\bwhere (it|that|this)( \w+)? came from'
  relevance: 'relevan|\b40[12]\b|immaterial|nothing to do with|no bearing'

excuse:
  party_opponent: 'party.opponent|opposing party|party admission|admission (of|by)|801\s*\(d\)\s*\(2\)|(defendant|plaintiff)''s own (words|statement)|(agent|employee) of|(their|its) (own )?(agent|employee)|(his|her|their) own words|co.?conspirator'
  not_for_truth: '(not|n''t) .{0,30}(for (the|its) truth|to prove the truth)|effect on (the )?(listener|hearer)|(show|prove|goes to|for) notice|verbal act|effect (it had )?on\b|(explains?|shows?) (why|what) (he|she|they|the witness)|(show|prove)s? (only )?that (it was said|(he|she|they) (heard|knew|(was|were) (told|warned)))|legally operative|801\s*\(c\)'
  prior_statement: 'prior (in)?consistent|801\s*\(d\)\s*\(1\)'
  present_sense: 'present.sense|803\s*\(1\)'
  excited_utterance: 'excited|803\s*\(2\)'
  state_of_mind: 'state of mind|then.existing|803\s*\(3\)'
  medical: 'medical|diagnosis|803\s*\(4\)'
  recorded_recollection: 'recollection|803\s*\(5\)'
  business_record: 'business records?|regularly (conducted|kept)|(ordinary|regular) course|803\s*\(6\)'
  public_record: 'public records?|official records?|803\s*\(8\)'
  unavailable: 'unavailable|against (\w+ )?interest|dying|former testimony|\b804\b'
  habit: 'habit|routine practice|\b406\b'
  other_purpose: '(another|other|different) purpose|404\s*\(b\)|\b(motive|intent|identity|absence of mistake)\b|(shows?|goes to|prove) (a |his |her )?(plan|knowledge)|opened the door'
  duplicate: 'duplicate|\b100[34]\b|original (is|was) (lost|destroyed)'
  qualified: 'qualified|expertise|\b702\b|training|years of experience'
  perception: 'perception|perceived|saw it|observed|was there|\b701\b|personal knowledge|first.?hand'
  hostile: 'hostile|adverse'
  preliminary: 'preliminary|background|foundational|undisputed'
  credibility: 'credib|bias|impeach|truthful|motive to (lie|testify|shade)|interest in the|611\s*\(b\)|\b60[789]\b'
  relevant: 'relevant|goes to|probative|bears on'

# What a question's own words show to be wrong with it, the gravest first.
fault:
  best_evidence:
    - '\bwhat (exactly )?(did|does|do) (the|that|this|those|your|his|her|their) ([\w''-]+ ){0,3}(contract|agreement|letter|e-?mail|invoice|document|report|memo|note|texts?|message|ledger|policy|receipt|recording|records?|log|license|handbook|statements?|timesheets?|spreadsheet)s? (say|state|provide|read|show)\b|\b(from memory|without (looking|the document)).{0,60}\b(said|says?|terms|wording|contents?)\b|\b(recite|exact (words|wording|terms) of)\b'
    - '\b(contract|agreement|letter|e-?mail|invoice|document|report|memo|note|texts?|message|ledger|policy|receipt|recording|records?|log|licen[sc]e|handbook|manual|statement|timesheets?|spreadsheet|application|order|form|planner|diary|calendar|entry|clause|section|lease|deed|certificate|notice|bill|paper|writing|original|file)s?\b.*\b(what (exactly |precisely )?(does |did )?(it|its [\w -]{1,25}|the [\w -]{1,25}) (says?|said|states?|provides?|reads?)\b|what(''s| is| was) (written|printed)|quote (it|them|from)|word for word|verbatim|(exact|precise|written) (written )?(terms|words|wording|language))'
    - '\bwhat (exactly |precisely )?(does|did|do) (the|that|this|your|its) ([\w''-]+ ){0,4}(contract|agreement|letter|e-?mail|invoice|document|report|memo|note|texts?|message|ledger|policy|receipt|recording|records?|log|licen[sc]e|handbook|manual|statement|timesheets?|spreadsheet|application|order|form|planner|diary|calendar|entry|clause|section|lease|deed|certificate|notice|bill|paper|writing|original|file)s? (say|state|provide|read)\b'
    - '\b(without|instead of|rather than|never mind|no need to|(don''t|do not|didn''t|haven''t|have not) (have|bring|brought|need|produce))\b.{0,40}\b(contract|agreement|letter|e-?mail|invoice|document|report|memo|note|texts?|message|ledger|policy|receipt|recording|records?|log|licen[sc]e|handbook|manual|statement|timesheets?|spreadsheet|application|order|form|planner|diary|calendar|entry|clause|section|lease|deed|certificate|notice|bill|paper|writing|original|file)s?\b.*\b(says?|said|states?|terms|contents?|written|wording|provides?)\b'
  protected:
    - '\b(your|his|her) (\w+ )?(lawyer|attorney)\b.{0,20}\b(in private|privately|about)\b'
    - '\b(chang|fix|redesign|revis|replac|rewr|repair|updat|pull|cut off)\w*\b(?! (\w+ )?(life|lives|family|mind|story|testimony|over)\b).{0,50}\b(after|since|once|when)\b.{0,30}\b(complain\w*|sued|suit|lawsuit|accident|claim|filed)\b'
    - '\b(settle(ment)?|compromise)\b|\b(liability )?insur(ance|ed|er)\b(?! (claim|payout|money|proceeds|fraud))|\b(tell|told|say|said|discuss\w*|advi[sc]e\w*|talk\w*|ask\w*)\b.{0,30}\b(your|his|her|their) (own )?(lawyer|attorney|counsel|priest|therapist|psychiatrist)\b|\b(your|his|her) (own )?(lawyer|attorney|counsel)\b.{0,25}\b(tell|told|say|said|advi[sc]e\w*)\b|\bplea (deal|bargain|offer|negotiation)|\bafter(wards?)?\b.{0,40}\b(fix|fixed|repair\w*|chang\w+ (the|your|its) (polic|practice|procedure))'
    - '\b(after|since|following|once)\b.{0,45}\b(suit|lawsuit|complain\w*|accident|incident|claim|case|sued|filed)\b.{0,60}\b(chang|fix|cut off|install|redesign|revis|replac|add|pull|remov|(start|stopp)(?=\w* \w+ing\b)|adopt|rewr|block|introduc)\w*\b(?! (\w+ )?(life|lives|family|mind|story|testimony|over)\b)'
    - '\b(mediation|plead(ed)? guilty|offer(ed)? to plead|make (this|it|the case) go away|drop the (suit|case|claim)|offer(ed)? (to pay|her|him|you).{0,30}\b(to drop|to end|to resolve|medical)|legal advice|in confidence|confess(ed)? to your|(tell|told) your (wife|husband|spouse))\b'
  prejudice:
    - '\b(heartstrings|agoni[sz]\w+|screaming|dying|deathbed|corpse|funeral|painful detail|make the (court|judge) (angry|cry|feel|furious)|(recite|read|list|go through) (all|every|each) .{0,30}(one (at a time|by one)|\d{3})|already in the record|a stipulation|(five|six|seven|eight|nine|ten) witnesses)\b'
    - '\b(immigra\w+|affair|mistress|sex life|sexual orientation|gang|porn\w*|drug (habit|addict\w*|use)|alcoholic|drinking problem|gruesome|how (rich|wealthy)|net worth|divorce)\b'
    - '\b(gory|grisly|graphic|lurid|heartbreaking|heart-?rending|harrowing|horror|horrif\w+|disgust\w*|revolting|repulsi\w+|despise|filth\w*|obscen\w+|vile|sicken\w*|nauseat\w+|inflame|outrage\w*|shock the|weep\w*|sobb\w+|tears?|agony|bloody|slurs?|humiliat\w+|embarrass\w*|pity|sympath\w+|hate (him|her|you))\b'
    - '\b(just|purely|only|simply) (so|to) .{0,40}\b(feel|look|hate|sink)'
    - '\bfor the (third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\w+teenth) time\b|\b(three|four|five|six|seven|eight|nine|ten|several) (other )?witnesses (have|already)\b|\b(already )?stipulated\b'
  character:
    - '\b(kind|sort|type) of (person|man|woman|guy|people|boss|company|employer)\b|\breputation\b|\b(dishonest|violent|greedy|careless|shady|sleazy|lazy|bad) (person|man|woman|guy|by nature)\b|\b(ever|previously|before) been (arrested|sued|accused|charged|fired)\b|\b(history|habit|pattern|record) of (cheating|stealing|lying|ripping|fraud|violence|cutting)|\b(always|known for|known as|known to) (been )?(a )?(cheat|lie|lying|steal|rip|cut|crook|con)|\bdone (this|it|that|something like this)( \w+){0,4} before\b|\b(cheated|stolen|stole|defrauded|ripped off|stiffed|scammed)\b.{0,40}\b(before|other|in the past|years ago)\b'
    - '\bby nature\b|\b(a )?born \w+|\b(the|that) (kind|sort|type) (who|to|that|of)\b|\bgenerally (an? )?\w+,? (\w+ )?(person|man|woman)|\bother (times|occasions)\b|\bonce a \w+, always\b|\b(in|of) (his|her|your) (nature|character)\b|\b(propensity|tendency|disposition)\b|\bjust like (he|she|you) (always|did)\b|\b(last year|years ago|in (19|20)\d\d|as a teenager|in college|in school)\b.{0,60}\bso (you|he|she)\b|\b(habitual|serial|chronic)\b'
  argumentative:
    - '\b((yourself|your face) in the mirror|garbage|rubbish|junk|a child (could|with)|how do you even)\b|!\W*$'
    - '\byou(''re| are) (nothing but|just|only|simply|such|really just) (a|an)\b|\byou(''re| are) an? (\w+ ){0,3}(nobody|fraud|disgrace|joke|coward|hack|phony|loser|snake|weasel|con artist)\b|\byou (poor|little|lying|miserable|sad) \w+|\b(say|do) (absolutely |just about )?anything\b|\b(hired gun|cereal box|out for revenge|everyone here can see|how convenient|you call (that|yourself)|are you (kidding|serious|always this)|did you really think|that the best you)\b'
    - '\b(expect|want|asking) (us|this court|the court|the judge|anyone|anybody|me) to (believe|swallow|buy)\b|\bhow (can|could|do|dare) you (possibly|sleep|live|sit|look|expect)\b|\bhow dare\b|\b(liar|crook|thief|idiot|stupid|ashamed|no shame|pathetic|ridiculous|nonsense|laughable|conveniently|convenient)\b|\byou(''re| are) (just |simply )?(lying|making (this|it|that) (all )?up)\b|\b(were|are) you lying\b|\bwhy should (anyone|anybody|we|the court) believe\b|\b(seriously|honestly) (expect|think|believe|telling)\b'
    - '\b(come on|give me a break|who (do you think you|are you) (are )?(kidding|fooling|trying)|yeah right|what a joke|fairy ?tale|sob story|pack of lies|cock.and.bull|own skin|foolish\w*|fool|incompeten\w+|greedy little|invented this|made (this|it) (all )?up|cooked up|concoct\w*|any lie|say anything|conscience|look (her|him|me|yourself) in the|proud of yourself|think (we|the judge|the court|i)(''re| are| is|''m| am) (stupid|fools|idiots)|born yesterday)\b'
    - '\byou (just|only|simply) want\b'
  legal_conclusion:
    - '\b(legal (conclusion|opinion|duty|right|obligation)|as a matter of law|legally|under (the|federal|state|copyright) (law|act|statute))\b'
    - '\b(was|were|is|are|acted|wasn''t|weren''t|isn''t)\b (\w+\.?(''s)? ){0,4}(negligent(ly)?|liable|guilty(?! plea)|in breach|unlawful(ly)?|illegal(ly)?|fair use|a breach of|an? (valid|binding|enforceable) contract|the proximate cause|wrongful(ly)?)\b'
    - '\b(did|does|didn''t)\b (\w+\.? ){1,4}(breach|infringe|defraud|violate the (law|statute|act)|break the law|commit (fraud|a crime|negligence)|owe (\w+ )?a duty)\b|\b(breached the|infringed|defrauded|committed fraud)\b'
    - '\b(qualif(y|ies) as|constitutes?|amounts? to|counts? as) (a |an )?(fair use|infringement|fraud|negligen|discriminat|breach|retaliat|self.defen)'
  bolstering:
    - '\b(are|were|is|consider) (\w+\.? ){1,3}(an? )?(\w+ )?(honest|truthful|trustworthy|credible|believable|reliable) ?(person|man|woman|witness|\?)|\b(have|would|do) you (ever|always) (lied?|told (a lie|the truth)|tell (a lie|the truth))'
    - '\b(reputation|known) for (\w+ )?(honesty|truthfulness|telling the truth)|\bwhy should (the court|we) believe you\b|\bpass(ed)? a (polygraph|lie detector)'
  expert:
    - '\b(expert|professional|legal|medical|scientific|technical|forensic|accounting|economic) (opinion|conclusion|view|judgment|matter|analysis)\b|\b(diagnos\w+|as a matter of law|legally|under (the|federal|copyright) (law|act|statute)|fair market value|industry standard|statistical\w*)\b|\b(qualif(y|ies) as|constitutes?|amounts? to|count as) (a |an )?(fair use|infringement|fraud|negligen|discriminat|exempt)|\bin your opinion\b.{0,70}\b(fair use|infring\w+|fraud\w*|negligen\w+|illegal|unlawful|guilty|exempt|violat\w+)'
    - '\b(engineering|forensic\w*|econometric|actuarial|scientific\w*|clinical\w*|psychiatric|psychological|medical\w*|structural|metallurg\w+|toxicolog\w+|geodetic|regression|confidence interval|margin of error|gaap|valuation|apportion\w*|methodolog\w+)\b(?! (bills?|expenses|costs|treatment|care|attention|help|leave|appointments?|records?|tests?|school|degree|training)\b)'
    - '\b(as|like) (an? |a trained )([\w-]+ ){0,2}(expert|examiner|analyst|engineer|accountant|economist|doctor|physician|psychologist|appraiser|auditor|scientist|lawyer|statistician) (would|might)\b'
    - '\b(applying|using|under) (professional|accepted|standard|generally)\b|\bfrom an? [\w -]{3,45} (standpoint|perspective)\b|\bas a matter of\b(?! fact)'
  speculation:
    - '\b(guess(?!ed\b)\w*|speculat\w+|suppose|imagine)\b|\b(might|would)\b(?! you (please )?(tell|explain|describe|say)\b).{0,50}\bif\b|\bwhat (do|did) you think\b.{0,50}\b(think|thought|want|intend|mean|meant|would|plan|feel|felt)|\bwhy do you (think|believe)\b.{0,12}\b(he|she|they|mr|ms|the)|\bwhat (was|were) (?!you\b)[\w.'' -]{1,30} (thinking|planning|intending|feeling|hoping)\b|\b(going|went) (through|on in) (his|her|their|[\w. ]+''s) (mind|head)\b|\bwould (\w+ ){0,4}have\b.{0,70}\bif\b|\bif\b.{0,80}\bwould\b|\bwhat would have\b|\bdo you think (he|she|they|mr|ms|\w+) .{0,20}\b(knew|meant|intended|wanted|believed|would|planned)\b|\b(did|does) (he|she|they|mr\.? \w+|ms\.? \w+) (secretly|really) (intend|want|believe|know)\b'
    - '\b(reckon|hunch|theori[sz]e|surmise|conjecture)\b|\b(secretly|deep down|privately|really) (hop|want|think|believ|plan|feel|felt|intend)\w*|\b(his|her|their|[\w.]+''s) (real|true|secret|hidden|actual) (motive|reason|plan|intent|purpose)'
    - '\bwhat do you (think|believe) (?!you\b|about\b|of\b)|\bhow (would|might) [\w. ]{1,30} have\b|\b(would|might) (he|she|they) have\b|\bwhat (might|could) have\b|\bin (his|her|their) (mind|head|heart)\b'
  knowledge:
    - '\bnever set foot\b|\bwhile you were (home|elsewhere|off)\b'
    - '\byou (were|have) never (been )?(in|at|to|inside|present)\b|\b(at|on) (her|his|their) end\b|\bin (her|his|their) (own )?(home|house|kitchen|bedroom|car|studio)\b'
    - '\b(you (were not|weren''t|were never) (there|present|in the room|at|part|on)|(even )?though you (did not|didn''t|never|weren''t|were not)|after you (had )?(left|were fired|quit|hung up)|while you were (away|out|gone|not|on vacation|at home)|before you (were hired|joined|arrived|started|got there)|(that )?you (did not|didn''t) (attend|see|witness)|in your absence|behind closed doors)\b'
    - '\byou (never|did not|didn''t|weren''t|were not|have never|had never|''ve never) [^?]{3,60}\b(but|so|yet|still)\b.{0,12}\b(what|who|how|where|when|tell|describe)\b'
    - '\bafter (you|you''d|you had) (been )?(resigned|left|quit|fired|gone|retired|hung up|went home)\b|\b(alone|in private|by (him|her)self|when (no one|nobody) (else )?was|out of your (sight|hearing|presence)|without you\b|you missed|while you (slept|were asleep))'
  hearsay:
    - '\bwhat (exactly |else )?(did|has|have|had|do|does|was|were) (?!you\b|(that|this|it) tell\b)(?P<who>[\w.'' -]{1,50}?) (say|said|saying|tell|told|telling|mention|report|claim|text|write to you)\b|(?<!what )\bdid (?!you\b)(?P<whom>[\w.'' -]{1,40}?) (ever )?(tell|say|mention|report)\b|\bwhat (?!did\b|you\b|was\b|were\b)(?P<whose>[\w.'' -]{1,40}?) (told you|said)\b|^(?!\W*(nobody|no one))(.* )?(?P<teller>[\w.''-]{1,20}) told you\b|\baccording to (?!you\b)|\b(what (did|have) you hear(d)?|did you hear) (from|about|that|(people|anyone) (say|tell|talk|mention)\w*)\b|\bwhat were you told\b|\b(rumou?rs?|gossip|word on the street|word around)\b'
    - '\b(repeat|relay|pass on|recount)\b.{0,30}\b(said|told|words)\b|\b(people|others|everyone|neighbou?rs|customers|co-?workers|friends?) (say|said|saying|told|tell)\b|\byou (heard|were told|learned) from\b'
  narrative:
    - '\b(entire|whole|full) (side|account|version)\b'
    - '\b(floor is yours|(whole|your) side of (things|it|the story)|say (your piece|whatever)|in (full|as much) detail as|from day one|open.ended|all you know|anything and everything)\b'
    - '\b(tell|walk|take|give) (us|me|the court|the judge)( through| about)? (everything|all about|the (whole|entire|full)|your (whole|entire|life|side of the) ?story)|\b(describe|explain|recount) (everything|the (whole|entire))\b|\bfrom (the )?(very )?(beginning|start) to (the )?(end|finish)\b|\beverything (that happened|you (know|remember|did))\b|\bstart (from|at) the (very )?beginning\b'
    - '\b(whole|entire|full|life) (story|history|saga|relationship|tale)\b|\bin your own words\b.{0,50}\b(everything|all)\b|\b(take (all the|your) time|as long as you (like|need|want)|leave nothing out|don''t leave anything out|anything (else )?you(''d| would)? (like|want|wish)|whatever you (like|want|think)|start to finish|every(thing| detail| single thing)|just (talk|keep talking|go ahead))\b'
  compound:
    - ', and (why|when|where|how|who)\b|^\W*(did|were|have|do) you [^,?]{4,}, [^,?]{4,},? (and|or) [^,?]{4,}'
    - '\?.*\w.*\?|\b(did|do|were|was|have|are|who|what|when|where|why|how)\b[^?]{6,}(,| and| or),? (and |or )?(did|do|were|have|are) (you|he|she|they)\b[^?]{4,}(,| and| or),? (and |or )?\w+|^\W*(did|do|were|was|have|are)\b[^?]{6,}\b(and|or) (then |also )?(did|do|were|was|have|are) (you|he|she|they|it)\b|\b(who|what|when|where|why|how)\b[^?]{3,}, (who|what|when|where|why|how)\b[^?]{3,}\b(and|or) (who|what|when|where|why|how|did)\b'
    - '\b(who|what|when|where|why|how|did|were|was)\b[^?]{4,}\band,? (who|what|when|where|why|how( \w+)?) (else )?(did|was|were|do|does|is|had|has)\b'
  form:
    - '\b(when|why|how) did you (stop|quit|start|begin|first start) \w+ing\b|\b(after|before|when|once) you (had )?(shred|forg|stole|destroy|falsif|hid|brib|fak|doctor|delet|burn)\w*|\b(generally|with things|and things|in general|overall)\W*(,|\?|$)'
    - '\b(when|why) did you (stop|start|begin|decide to) (cheat|steal|ly|lying|beat|defraud|falsify|rip)\w*|\b(that|the) (thing|stuff)\b|^\W*what about (it|that|all that|everything|things)\W*$'
    - '\b(and so on|all (of )?that|and stuff|or whatever|you know what i mean|sort of thing|the (whole )?situation|things go|the other thing)\b'
    - '^\W*(after|when|before|once|while|since|how long after|why) (did )?you (had )?(forg|stole|steal|falsif|embezzl|destroy|shred|fak|doctor|brib|hid|launder|pocket|threaten|lied|lie |cheat|alter|backdat)\w*'
  leading:
    - '[,;—–-]\s*(right|correct|true|yes|no|isn''t (that|it)( \w+)?|is that (right|correct|true|so|fair)|(did|do|does|was|were|is|are|had|have|has|would|could|will|can)(n''?t)? (you|he|she|it|they|there|we)( not)?|(won|can)''t (you|he|she|it|they))\W*$'
    - '\b(isn''t|is|wasn''t) it (not )?(true|a fact|the case|correct|fair|right)\b|\b(would|wouldn''t|don''t) you (not )?agree\b|\bfair to say\b|\b(it''s|it is) true\b'
    - '^\W*((and|so|now|but|then),? )*(didn''t|wasn''t|weren''t|isn''t|aren''t|haven''t|hadn''t|don''t|doesn''t)\b'
    - '^\W*((and|so|now|but|then),? )*(you|he|she|they|it)\b(?![^?]*\b(what|who|when|where|why|how|describe|explain|tell)\b)[^?.]*\?\W*$'
    # The same, typed with no comma or question mark.
    - '^\W*((and|so|now|but|then),? )*you\b(?! (may|can) )(?!.*([,;:]|\band|\bso) (what|who|when|where|why|how|describe|explain|tell)\b)[^?.]*\.?$'
    - '^(?!\W*((and|so|now|but|then),? )*(what|who|when|where|why|how|which|did|do|does|was|were|is|are|have|has|can|could|would)\b)[^?.]{8,}\w (right|correct|true|isn''t (that|it)( \w+)?|is that (right|correct|true|so|fair)|(did|do|does|was|were|is|are|had|have|has|would|could|will|can)(n''t)? (you|he|she|it|they|there|we)( not)?|(won|can)''t (you|he|she|it|they))\W*$'
background: '\b(name|introduce|occupation|living|job|work|employ\w*|position|title|role|live|school|educat\w+|train\w+|experience|background|qualif\w+|how long|recogni[sz]e|happened|next|exhibit|statement|oath|know|remember|recall|sure|paid|money|testi\w+|degree|course|court)\b'
excluded: '\b(excluded|kept out|struck|stricken|sustained|without|disregard)\b|(\bnot|n''t|\bnever)\b.{0,20}\b(in evidence|admitted|offer\w*|c[ao]me in|in the record)'
contrast: '\b(rather than|instead of|only|merely|just)\b'
housekeeping:
  - '\b(timer|pages|give me a (second|minute|moment)|all morning|tired of|has your honou?r|have you ever|by the way|off the record|my turn|excuse me|pardon)\b'
  - '\b(recess|break|lunch|adjourn\w*|continuance|lectern|podium|microphone|easel|projector|restroom|water|weather|traffic|parking|running late|minutes late|pleasure|good (morning|afternoon)|reserve|may i (approach|proceed|have)|could we|can we|would the court|does the court|could you|can you|my (associate|colleague|intern|paralegal)|your (question|article|patience|time)|the bench|audio|opposing counsel|apologi[sz]e|sorry for)\b'
  - '\b(sorry|let me (just )?(find|check|get|grab)|one moment|a moment|binder|my notes|(yellow|red|green) light|how much time|minutes (left|remaining)|judge in|thank you for)\b'
again: '\b(again|once more|one more time|one last time|repeat|to be (clear|sure)|for the record)\b'
identifying: '\b((that|this|it)(''s| is) (the|an?|your)|is (that|this|it) (the|an?|your)|prepar(e|ed|ing)|creat(e|ed)|what \w+ is (it|that|this)|recogni[sz]e|identify|familiar|seen|what is (it|that|this|exhibit)|what''s (it|that|this)|who (wrote|made|prepared|sent|signed|took|keeps|created)|did you (write|make|prepare|send|sign|take|receive|keep|create)|when (was|did)|how (was|is|do you know)|where did|kept|accurate|fair|true (and|copy)|same condition|your (signature|handwriting)|regular|course of)\b'
personal:
  - '\b(favou?rite|hobb(y|ies)|golf|football|baseball|basketball|soccer|team|vacation|holiday|dating|boyfriend|girlfriend|married|pets?|dogs?|cats?|breakfast|dinner|restaurant|movies?|music|vote[ds]?|zodiac|horoscope|astrolog\w+|diet|weigh|car do you|weekends?|tattoos?|haircut|recipe)\b'
  - '\b(star sign|political|church|religio\w+|god|sports?|gym|cook|wine|shoe|hair|born under|tv shows?|netflix|novel|podcast|lottery|fishing|hunting|yoga|wedding|honeymoon|grandchildren|mother''s maiden)\b'
pointers: point issue element thing fact matter question claim defense contention purpose trial first second third last otherwise court today side
  people state prosecution element part argument freely fully readily government plaintiff defendant defense appellant appellee
maxim: '^\W*(nobody|no one|anyone|anybody|everyone|everybody|people|no \w+ (person|man|woman|business|company))\b'
he_or_she: '\b(he|she)( \w+ly)? $'
places: testimony testified exhibit record statement transcript stipulation page paragraph cross direct examination honor judge mr ms mrs dr look see
# Counsel asks the other side to give way.
inviting: '\b(invite|call on|challenge|urge|expect)s? (him|her|them|counsel|my friend|the \w+) to\b|\b(counsel|my friend|they)( \w+){0,2} (will|would|should|must|ought to)( \w+ly)? (agree|concede|accept|admit)\b'
changed_story: '^\W*(\S+ ){1,5}(changed (his|her|their) (story|account|testimony)|contradicted (him|her|them)sel\w+|was impeached)( \w+){0,3}\W*$'
supposing: '(\beven (if|assuming|supposing)|\bassuming|^\W*(assume|suppose|let''s (say|assume|suppose))|\bwhatever|\bregardless of|whether or not)\b[^,]*(,|$)|\bwhich (we|i) (do not|don''t|deny)\b[^,]*,'
asking: '^(?!.*\b(may|can|could) (i|we|the court)\b).*\?$'
listing: '\b(along with|together with|as well as|plus|and)\b'
purpose: '(?<=\w)[ ,]+(to (show|prove|establish)|which|because|as (proof|evidence) (of|that))\b'
refused: '\b(not|never|no|refuse\w*|too (high|low|much|little))\b|n''t'
leave: '\b(may|can|could) i (please )?(approach|proceed|begin|start|inquire|continue|have (a|one) (moment|minute|second))\b|\bpermission to (approach|proceed)\b|^\W*((just )?(a|one) (moment|second|minute))(,? (please|your honou?r|judge))*\W*$'
# What counsel asks of the bench, and not of the witness.
petition:
  - '^\W*((your honou?r|judge|at this (time|point)|now|and)\W+)*(i|we|the (plaintiff|defen[cs]e|defendant|state|government|prosecution|people))(''d| would)?( like to| now| respectfully)* (moves? (for|to|that|the court)|requests?|asks? (for|the court|that the (court|jury)))\b(?!.*\byou\b)'
  - '^\W*(your honou?r|judge)\W+(please|(would|could|will) (you|the court)|(may|can|could) we)\b'
anaphor: '\b(it|this|that|them|the (exhibit|document|same))\b'
# Words of the courtroom that no stock phrase has, and towards which a slip of typing is mended.
spelling: >-
  exhibits plaintiff defendant defense government prosecution irrelevant relevant speculative authentication privilege
  privileged nonresponsive compound vague rephrase stipulate concede paragraph deposition affidavit declaration testified
  approach proceed morning afternoon recognize acquittal dismiss rebuttal reasonable doubt burden preponderance
# Pleasantries, the one that most calls for a reply first.
aside:
  health: '\bhow (are|r) you( doing| feeling| holding up)?( today| this \w+)?\W*|\bhow''s (it going|your day)( going)?\W*|\bare you (ok|okay|all right|alright|comfortable|nervous)\W*$'
  morning: '\b(good|^) ?morning\b'
  afternoon: '\b(good|^) ?afternoon\b'
  hello: '\b(hi|hello|hey|good day|good evening)\b|\b(nice|good|pleased) to (meet|see) you\b'
  ready: '\b(can you hear me( ok| okay)?|are you ready( to begin)?)\W*'
  preamble:
    - '\b(i|we)(''ve| have|''ll have| will have| just have| only have| got)( got)?( just| only)? (a few|some|a couple( of)?|one|two|a) (more |quick |short |brief )*questions?( for you)?|\b(just|only) a (few|couple( of)?) (\w+ )?questions( for you)?'
    - '\b(my name is|i represent|i''m (counsel|the lawyer|the attorney) for)\b[^.?]*(\.|$)|\b(take your time|i''ll be brief|this won''t take long|may it please the court|sorry|i see|moving on|let''s move on|got it)\b|^\W*(ok|okay|all right|alright)\b'
    - '\b(let''s|let me|(i|we)(''d| would) like to|(i|we) want to|(i''m|i am|we''re) going to) (now |first )?(talk( to you)? about|turn to|move( on)? to|go back to|start with|ask you (a few questions |some questions )?about)\b[^.?:,]*(\.|$)'
  thanks: '\b(thank you|thanks)( (very|so) much)?( for (coming( in)?|being here|your time|that)( today)?)?'
inquiring: '\?|\b(what|who|when|where|why|how|which|did|do|were|was|go on|continue)\b'
citing: '\bv\.? |§|\b\d+ (u\.s\.|f\.|s\. ?ct)|\b(rule|section|act)\b'
title: '\b(doctor|dr|miss|agent|officer|everyone|honou?rs?|judge|court|counsel|sir|madam|ma''am|please|well|now|again|right)\b'
# In a statement: the limits of what the witness perceived, and their stake in the case. Cross-examination goes there.
# A sentence of a statement that explains the one before it.
explaining: '^\W*(but|however|still|that (was|is) (why|because)|there was no (need|reason))\b|\b(because|the reason)\b'
weak_point:
  - '\bi (did not|didn''t|could not|couldn''t|never|do not|don''t|cannot|can''t|was not|wasn''t|had not|hadn''t|have not|haven''t|am not)\b'
  - '\b(owes? me|fired me|was fired|let me go|my (best |close |good )?friend|immunity|plea (deal|agreement)|convicted|being paid|my fee)\b'
# In a speech: the speaker's client; the words that lead in to a fact; those after which comes a conclusion.
client: '\b(my|our) client\b'
attribution:
  - '^\W*((and|but|so|now|first|second|third|finally|also|remember|in fact|indeed|of course|your honou?rs?|judge)\b\W*)+|,? (your honou?rs?)\b'
  - '\b(by (his|her|their|its) own \w+|according to [^,]+|as [^,]+ (testified|told (you|us|the court)|admitted|shows?|says?|said)),?'
  - '^.{0,60}?\b(testified|admit(s|ted)|concede[sd]|confirm(s|ed)|stipulated|agreed?|undisputed|show(s|ed)?|prove[sd]?|establishe[sd]|records?|heard|know|told (you|us|the court))( on (cross|direct|the stand)| under oath| today)? that\b'
  - '^.{0,50}?\b(own \w+( \w+)? (says|admits)|testified|admitted on (cross|the stand)|told (you|us|the court)),? (?=(the|a|an|he|she|it|they|there|his|her|their|no|any)\b)'
inference: '(?:,|;|\band)? \b((?<=, )so(?= that \w+ (is|was|were|are|had)\b)|so(?! (\w+ )?(that|much|many|far|long))|therefore|thus|hence|which (is|was)(?= (\w+ ){0,2}[a-z]+\W*$)|which (\w+ly )?(means|shows|proves|tells|makes|made|is (\w+ )?(why|what|how)|suggests|establishes)|(showing|proving) that)\b'
reason: '\b((only|just|simply) )?because\b|, since\b'
# Law, requests and judgments of value, which no passage bears out or denies.
no_fact:
  - '\?\W*$|\bplain and simple\b|\b(mean|means|prove|proves) (nothing|that)\b|\b(not|n''t) (mean|prove|make)\b'
  - '^\W*((but|and|so) )?(that|this) (is|was) (not )?(how|what|why|an?|no)\b|\b(is|are) not \w+ing\W*$'
  # What was in someone's mind is an inference.
  - '\b(meant|intended|wanted|believed|planned) to\b|\bknew (perfectly|full|very|exactly)\b|\bcould (only|not|never) have\b|\bno reason to\b'
  - '\b(we|i) (\w+ly )?(ask|urge|request|submit|contend|maintain|say|deny|dispute|disagree|argue|believe|think|know|move|stand|rest|rely)\b'
  - '\b(the law|statute|standard|burden|preponderance|reasonable doubt|verdict|judgment|liable|guilty|innocent|element)\b|\b(must|ha(s|ve|d) to) (prove|show|establish)\b|\b(not|n''t|never|failed to) (been )?(prove[dn]?|shown?(?! up)|establish(ed)?)\b'
silence: '\b(no ?one|nobody|no witness|not (one|a single) witness) (\w+ ){0,2}(testified|told (you|us|the court)|says|said)\b|\b(no|not (one|a single)) (eye)?witness (ever )?(saw|heard|identified|placed|puts?)\b|\b(no|not (a|one) (shred|scrap|word|bit) of) (\w+ )?(evidence|proof|testimony)\b|\bnothing in (the record|evidence)\b'
# "She never called two of them" leaves it open that she called the others.
of_some: '\b(\d+|one|two|three|four|five|six|some|several|most|half|all) of (them|those|these|the)\b'
of_what: '^\W*(\w+ ){0,5}?(that|of|to (show|prove|suggest)( that)?|(shows?|showing|suggests?|suggesting|proves?)( that)?)\b'
testifying: 'testif|admit|conced|confirm|told|sw(ore|ears)|\bsays\b|according to'
mentioning: '^\W*(there is|there''s|consider|i (also )?mention|this case (also )?(involves|concerns)) (also )?the (issue|question|matter) of\b'
their_view: '\b(?<!to )(claims?|says?|argues?|alleges?|contends?|suggests?|insists?|pretends?|asserts?|maintains?|would have (you|us|the court)|wants? (you|the court) to)\b'
# What is left of a concession's frame once its verb is taken out.
conceding: '^\W*((we|i|let''s|and|for (the )?purposes of (this|today''s) \w+|ok|okay|both|the government|the state|the plaintiff|your honou?r|judge|of course|the defen[sc]e|do|does|don|doesn|did|will|won|are|am|''m|''re|''ll|there is|there''s|now|also|freely|fully|with|about|over|on|to|the fact|that)\b\W*)+|\b(is|are)( both| all| now)?\W*$|,? your honou?r'
# A question that takes a yes or a no, and one that says what the witness has testified.
closed: '^\W*((and|so|now|but|then),? )*(did|do|does|was|were|is|are|have|has|had)\b'
recalling: '\b(you (just |earlier )?(testified|told (us|me|the court))( (earlier|today|on direct|a (moment|minute) ago))*|your testimony (today |on direct )?(is|was)|(earlier|on direct|a (moment|minute) ago),? you (said|testified))( that)?\b(?! (about|what|how|why|in your))'
# The steps before a confrontation, the words that read a paper out, and the refreshing of memory.
crediting: '\b(under oath|swore|sworn|penalty of perjury|(included?|left out|leave out|put in|wrote down) (every|any|no)thing|everything (important|that mattered|you (knew|remembered))|(memory|events) (was|were) (\w+ )?(fresh|better)|signed it|before (you )?sign|told the truth)'
reading_out: '\b(it|that|this) (says|reads|states)\b|\byou (wrote|swore|stated)\b|\bread (that|it|this) (correctly|right|accurately)|\byour (own )?words\b|\bread along'
citing_a_line: '^.*\b(paragraph|line|para\.?|¶) ?\w+( of (your|that|the) (\w+ )?(statement|affidavit|declaration|deposition))?\W*((it|you|that) (says?|said|wrote|swore|stated?|reads?)|says|reads|states)?( that\b)?\W*(?=\w+ \w+ \w+)'
refreshing: '\brefresh\w*\b.{0,20}\b(memory|recollection)|\b(memory|recollection)\b.{0,12}\brefreshed|\bjog\w* your memory|\bhelp (you (to )?(remember|recall)|your memory)|\bwould it help\b.{0,40}\b(see|look|read|show)'
omitting:
  - '\b(no|any|some)?where in (your|that|the|this) (\w+ )?(statement|affidavit|declaration|deposition)'
  - '^(?=.*\b(statement|affidavit|declaration|deposition)\b).*((\bnot|\bnever|n''t)( you| it)? (once |even |ever )?(say|said|mention|wr[io]te|put|includ|stat(e\b|ed)|describ|appear|contain|refer)|\b(says? nothing|said nothing|no mention|is silent|contains no|not (a|one) word))'
  - '(\b(is|are|was|that''s|it''?s|thats) (not|nowhere|nothing)(?! what)|\b(is|was)n''t|\bthere''s nothing|\bnone of (that|this))\b[^,.?]{0,60}\bin (your|that|the|this) (\w+ )?(statement|affidavit|declaration|deposition)'
  - '\b(left|leave|omit\w*)\b.{0,60}\b(out of|from) (your|that|the) (\w+ )?(statement|affidavit|declaration|deposition)'
  - '^\W*(did you|does (it|your \w+)) (ever )?mention\b.*|^\W*is (that|this|it) (anywhere )?in your (\w+ )?(statement|affidavit|declaration|deposition)'
# Why a witness may be believed less, as a question puts it or as they say it themselves.
stake:
  conviction: '\b((you|i)(''ve|''re| have| had| were| was| are| am)?( ever| once| been| also| previously)* (convicted|ple(a?ded|d) guilty|found guilty|served (time|\w+ (months|years))|went to (prison|jail))|(were|have) you( ever| once| been| not)* convicted|(you|i) have an? (\w+ ){0,2}(conviction|criminal record)|(your|my) (\w+ ){0,2}conviction|convicted felon)\b'
  interest:
    - '\b((being|getting|are|am|were|was|get) paid|paying (you|me)|(your|my) fee|(you|i) (charge|bill))\b.{0,50}\b(testi\w+|(an|per) hour|be here|this case|today|opinions?|report)\b'
    - '\b(immunity|plea (deal|agreement|bargain)|(a|your|my) deal with the|cooperation agreement|leniency|lighter sentence|reduced sentence|drop\w* (the|your|my) charges|stands? to (gain|lose|make|inherit|benefit)|(financial|personal) (stake|interest)|a reward|(your|my) (\w+ )?(job|bonus|commission) depends)\b'
    - '\bif\b.{0,40}\b(wins|loses|is convicted)\b.{0,30}\b(you|i)\b|\b(you|i)\b.{0,30}\bif\b.{0,40}\b(wins|loses|is convicted)\b'
  bias:
    - '\b(you|i)(''re|''m|''ve| two)?\b.{0,45}\b(married to|engaged to|related to|dating|in love with|friends?|wife|husband|spouse|mother|father|son|daughter|brother|sister|cousin|uncle|aunt|nephew|niece|girlfriend|boyfriend|fianc\w+|roommate|business partners?)\b(?! (drove|took|told|said|was|called|had|came|saw))'
    - '\b(is|was|''s) (your|my) (\w+ ){0,2}(friend|wife|husband|mother|father|son|daughter|brother|sister|cousin|uncle|aunt|nephew|niece|girlfriend|boyfriend|fianc\w+|boss|employer|landlord|tenant|customer|client|ex)\b|\band i (are|were|have been) (\w+ )?(friends|married|cousins|partners)'
    - '\b(you|i) (still |currently )?(work|are employed|am employed) (for|by)\b|\b(pays|signs) (your|my) (salary|wages|paycheck)|\b(fired|sued|evicted|owes?) (you|me)\b|\b(you|i) (were|was) (fired|let go|laid off)\b'
    - '\b(grudge|get even|revenge|(angry|mad|furious|bitter) (at|with|about)|(you|i) (hate|resent|dislike|don''t like|do not like)|never (got|gotten) along|(you|i)(''d| would)? (want|like) (to help|\w+ to (win|lose))|do anything for)\b'
a_party: '\b(the (plaintiff|defendant|accused|victim|company|store|government|prosecution)|my client|(to|with|for|by|at|of|against|hate|resent|like|help) (him|her|them))\b|\b(he|she|they)(''s| is| was| fired| owes?| sued)\b|\byou(''re| are) (his|her)\b'
conviction:
  spent: '\b(juvenile|as a (minor|teenager|child)|when you were (a (minor|teenager|kid)|1[0-7]\b|(four|fif|six|seven)teen)|pardoned|annulled|expunged)'
  petty: '\b(misdemeanor|speeding|traffic|parking|jaywalking|littering|disorderly|public intoxication|trespass\w*)\b'
  dishonest: '\b(fraud\w*|perjury|forg\w+|false|lying|embezzl\w+|bad checks?|counterfeit\w*|dishonest\w*|felony)\b'
qualifications: '\b(degree|doctorate|ph\.?d|m\.d\.|master''s|board.certified|certified|licensed|residency|fellowship|trained|training|professor|published)\b|\b(have|has|''ve) (been an?|practi[cs]ed|worked|investigated|examined|performed|tested|taught|testified)\b.*\b(years|since|times|hundred|cases)\b'
agent: '\b(employee|manager|clerk|supervisor|foreman|driver|director|officer|president|owner|agent|staff|cashier|superintendent|bookkeeper|dispatcher|designer|executive|representative|worker)\b'
employing: '\b(employ(s|ed|ees?|er|ment)|work(s|ed) for|agent of)\b'
their: '\b(their|its|the (store|company|firm|hotel|business)(''s)?)\b'
of_the_mind: '\b(kn(ew|ow\w*)|notice|aware|warn\w*|willful\w*|inten[dt]\w*|meant|believ\w+|relie[ds]|reliance|motive|because of|in order to|reasonabl[ey]|good faith|reckless\w*|negligen\w+|care|fear\w*|provok\w+|consent\w*|permi\w+|promis\w+|agree\w*|retaliat\w+|justif\w+)\b'
propensity: '\b(kind|sort|type) of (person|man|woman|guy|people)|\bby nature\b|\breputation\b|\bonce a \w+, always\b'
# What must have been heard for an exception to apply.
founds:
  excited_utterance: '\b(scream\w*|shout\w*|yell\w*|cr(y|ied|ying)|shak\w+|hysterical|upset|panic\w*|startled|terrified|frantic|blurted|jumped|ran (over|up)|(right|just|seconds|moments|immediately) after|as soon as)\b'
  present_sense: '\b(as (it|he|she|they|this) (was|were|happened|watched|saw)|while (it|he|she|they)|at that (very )?(moment|instant)|(right|just|seconds|moments|immediately) after)\b'
  state_of_mind: '\b(feel\w*|felt|afraid|scared|plan\w*|inten[dt]\w*|going to|want\w*|hurt|pain|think\w*|thought|worried)\b'
  medical: '\b(doctor|dr|nurse|paramedic|emt|physician|hospital|clinic|patient|treat\w+|diagnos\w+|symptoms?)\b'
  unavailable: '\b(died|dead|deceased|passed away|dying|the late|cannot be found|left the country|disappeared)\b'
  habit: '\b(always|every (time|day|morning|night|week|shift)|invariably|routine|each time|without fail)\b'
  duplicate: '\b(lost|destroyed|they have|in their (hands|possession|control))\b'
  perception: '^(?!.*\b(guess|suppose|imagine|if)\b).*\b(see|saw|seem\w*|appear\w*|look\w*|hear|heard|sound\w*|smell\w*|observ\w+|notic\w+|how (fast|far))\b'
  preliminary: '\b(name|live|work|employed|job|years old|occupation|married|graduated|degree|you (are|''re) (an?|the)|familiar with|were (at|on duty|present|working))\b'
  credibility: '\b(lied?|lying|false\w*|falsif\w+|forg\w+|cheat\w*|dishonest|truthful\w*|fak\w+|glasses|eyesight|drink\w*|drunk|medication|memory)\b'
  other_purpose: '\b(motive|inten[dt]\w*|plan|knowledge|knew|identity|opportunity|preparation|mistake|accident|ownership|control|feasib\w+|bias|notice|opened the door)\b'
# What an answer's own words show to be wrong with it.
answer:
  hearsay:
    - '(?:^|, | and | but | that )(?!\W*(?:i|we|nobody|no one)\b)(?P<source>(?!(?:\w+ )*(?:i|we|not|never)\b)(?:[\w.''-]+ ){1,5}?)(?:later |then |also |had |has )?(?:told (?:me|us|him|her|them)(?! (?:not )?to\b)|said(?! (?:nothing|so|to)\b)|says(?=,| that)|mentioned|reported that|claimed|explained that|informed me)\b'
    - '\b(?:i|we) (?:later )?(?:heard (?:that|from)|was told|were told|learned from)\b|\baccording to (?P<authority>[\w.'' -]{1,30})|\b(?:rumou?r|word) (?:was|is|has it)'
  speculation: '\b(must have|might have|probably|presumably|i (guess|assume|suppose|suspect|imagine|figure|bet|reckon)|my guess|i (think|believe|am sure) (that )?(he|she|they) (knew|wanted|meant|intended|was (trying|planning)))\b'
# What an exhibit is, by its title.
paper:
  asserting: '\b(letters?|e-?mails?|texts?|messages?|notes?|reports?|statements?|memo\w*|articles?|reviews?|posts?|diary|logs?|records?|chart|summary|ledger|sheet|estimate|appraisal|affidavit|voicemail|transcript)\b'
  business_record: '\b(logs?|records?|ledger|chart|invoice|bill|reports?|bank statements?|summary|sheet|receipt)\b'
  public_record: '\b(police|agency|official|government|county|city|state|inspection|court|weather)\b'
  medical: '\b(medical|hospital|clinic|emergency|patient|treatment)\b'
  all_authentic: '^(?!.*\b(not|except|other than) (\w+ ){0,2}(authentic|stipulated|exhibits? \w\b))(?=.*\b((all|each|every) (of )?(the )?(\w+ ){0,2}(exhibits?|documents?)|the exhibits)\b).*\b(authentic\w*|genuine|true (and (accurate|correct) )?cop(y|ies)|without (further )?foundation)\b'
  official: '\b(certified|certificate|notarized|newspaper)\b'
  sender: '(?:\bfrom:|\bsigned(?: by)?[,:]?|\bsincerely,|\bposted(?: \w+ \d+)? by) (?P<name>[\w.'' -]{2,40})'
  addressee: '\bto [\w.'' -]+'
# What may be wrong with one, in counsel's words or in the record's.
flaw:
  altered: '\b(alter(ed|ation)|doctored|tamper\w*|backdat\w+|forged|edited|whited? out|added (later|afterwards?)|different (ink|pen|handwriting))\b'
  incomplete: '\b(incomplete|excerpts?|cropped|cut off|missing (a )?pages?|pages? (is|are) missing|only (a )?part|partial|deleted|completeness)\b|\b106\b'
  unsigned: '\b(unsigned|no signature|(not|never|nobody|no one) signed|undated)\b'
# What the bench takes up: a rule, and one with no limit; an authority, and its being applied; a request.
sweeping:
  - '\b(every|any|all) (single )?(?!(of|right|that|the|this|those|these)\b)\w+( [\w''-]+){0,9} (is|are|must|counts? as|amounts? to|constitutes?|requires?|triggers?|gets?|owes?|becomes?|needs?)\b'
  - '\b(always|automatically|per se|whenever|any ?time|no matter|in every case|under no circumstances|(can|is|are|could) never|never (can|is|counts?))\b|^\W*(anyone|anybody|everyone|whoever|no \w+ (can )?ever)\b'
stating_a_rule:
  - '\b(the|our|my) (\w+ )?(test|rule|standard|line|touchstone)( here| we propose)? (is|should be|asks)\b|\b(ask|urge) (the court|you|this court) to (hold|adopt)\b|\bthe court should (hold|adopt)\b'
  - '^\W*(an?|no) [\w'' -]{3,40}? (is|are|has|owes|becomes|acts)\b.{0,50}\b(when|if|once|unless|where)\b|^\W*(when|if|once|where) an? [\w'' -]{3,80},? .{0,40}\b(is|are|must)\b'
authority: '(?-i:\b(?!(?:Under|In|See|And|But|The|As)\b)[A-Z][\w.''-]*(?: [A-Z][\w.''-]*){0,2} v\.? [A-Z][\w''-]*(?:\.? [A-Z][\w''-]*){0,2})|\b\d+ U\.?S\.?C\.? ?§* ?\d+\w*'
applying: '\b(here|in this case|just (as|like)|as in|likewise|so too|that is this case)\b'
# A clause that is all a prayer for relief. Its sums are what is asked for, and are not said to be in evidence.
praying: '^\W*(\w+,? ){0,2}(we|i) (will )?(\w+ly )?(ask|request|seek)\b(?!.*\b(remember|recall|consider|note|notice|because|since|who)\b).*\b(judgment|verdict|award|damages)\b|^\W*((so|now|and|please),? )*(find (for|against|in favou?r)|return a verdict|rule for|acquit|convict)\b(?!.*\b(because|since|who)\b)'
pleading_form: '\bparagraphs? \d|¶|\b(re-?alleges?|incorporates|jurisdiction|venue|wherefore|denies (everything|all|each|the (rest|remain\w+|allegations))|(resides|citizen|principal place) (in|of)|is attached|u\.s\.c)\b'
requesting: '\b((we|i) (\w+ly )?(ask|request|seek|urge|want|demand)|(court|you|your honou?rs?) (should|must|ought to)|(is|are) entitled to|deserves? to|should (be|go|get|receive|pay))\b|^\W*(please )?(order|award|send|give|find|put|make|revoke|dismiss)\b'
beyond:
  civil:
    prison: '\b(jail|prison|imprison\w*|behind bars|locked up|arrested|convict\w*|guilty of)\b'
    punitive: '\b(punitive|exemplary|treble|triple) damages\b'
    apology: '\bapolog\w+'
    closing: '\b(revok\w+|shut\w* (\w+ ){0,3}down|close (\w+ ){0,3}down|disbar\w*|(be|have \w+) fired)\b'
  criminal:
    money: '\b(damages|compensat\w+)\b'
    apology: '\bapolog\w+'
    others: '\b(prosecute|charge|indict|arrest|fire|discipline) (the |mr|ms)'
  appeal:
    money: '\b(award\w*|damages|compensat\w+)\b'
    facts: '\b(find|declare) (\w+ ){1,3}(innocent|not guilty|guilty)\b|\b(hear|take) (new|more) (evidence|testimony)\b'
    others: '\b(prosecut(e|ed)|indict\w*|fired?|disciplined?|apolog\w+|pardon\w*)\b'
# Asking to hear a question again, keeping what time is left, and giving one's name.
unheard: '\b(repeat|rephrase|restate|say) (the|your|that|it)( last)?( question| again)|\b(repeat|rephrase|restate) (that|it)\b|\b(didn''t|did not|couldn''t|could not) (quite )?(hear|catch|follow|understand) (you|that|the question|your)|\bnot sure i (understand|follow)\b|^\W*((i''m )?sorry|pardon( me)?|come again|i beg your pardon)(,? (your honou?r|judge))?\?$'
reserving_all: '\b(reserv\w+|sav(e|ing)|keep) (the |my |our |whatever )(rest|remainder|balance|remaining|time)\b'
withdrawing: '\b(withdraw|misspoke|my mistake|stand corrected|take (that|it) back|(can''t|cannot) (point|find)|(not|n''t) in the record)\b'
introducing:
  - '\b(?:my name is|my name''s) (?P<given>[\w.''-]+(?: (?!(?:and|for|i|on|your|counsel|here|from|of|with|appearing|representing)\b)[\w''-]+\.?){0,2})'
  - '(?:^|[.,!] |\bi am |\bi''m |\bthis is )(?P<name>(?-i:(?!(?:Your|Good|Counsel|Ready|Here|Judge|Appearing|The|We|I|Present|May|Thank|Yes)\b)(?:(?:Mr|Ms|Mrs|Dr)\. )?[A-Z][\w''-]+(?: [A-Z]\.)?(?: (?!Your\b)[A-Z][\w''-]+){0,2})),?(?: your honou?rs?,)? (?:and i |here |appearing )?(?:for|on behalf of|represent\w*|counsel for|attorney for)\b'
# In a question from the bench, and in an answer to it.
yes_or_no: '(^|[.:;,] )\W*((and|so|but|then),? )?(did|do|does|was|were|is|are|have|has|had|would|could|can|will|should|must|may)(n''t)?\b|,\s*(right|correct)\?'
relief: '\b(ask|judgment|verdict|reverse|affirm|remand|vacate|damages|acquit\w*|dismiss\w*|order|award|pleaded|relief|new trial|guilty)\b|\$\d'
stipulation: '\b(stipulat\w+|agreed (facts?|statement))\b'
# In mediation: how a sum is to be paid.
payment: '\b(instal?lments?|monthly|quarterly|(a|per|each|every) (month|quarter|year)|lump sum|up front|within \w+ days|the balance)\b'
instalments: '(?P<count>\w+) (\w+ )?instal?lments'
each_time: '\b(each|every|(a|per) (month|quarter|year)|instal?lments of)\b'
application:
  # Before its formula: it is told of, or only kept open.
  told: '\b(if|unless|whether|had|earlier|reserves?|opposes?|they|their|counsel''s|deny|denied)\b'
  supposed: '\b(even if|assuming|suppose)\b'
  changing: '\b(amend\w*|reduc\w+|increas\w+|lower\w*|rais\w+|now (seeks?|asks?|claims?)|only|withdraws?|drops?)\b'
  praying: '^\W*we (seek|ask|claim)\b'
  giving_up: '\b(withdraw\w*|drop\w*|abandon\w*|waiv\w+|dismiss\w*|no longer)\b'
  less_by: '\b(reduc|lower)\w+\b(?!.*\bto \$).*\bby\b'
  more_by: '\b(increas|rais)\w+\b(?!.*\bto \$).*\bby\b'
  numbered: '\b(count|claim) (?P<number>\d\d?|one|two|three|four|five|six|i{1,3}|iv|vi?)\b'
  in_time: 'limitations'
  # Words of any pleading, which tie an application to no case in particular.
  formal: move motion amend complaint claim count court honor withdraw dismiss seek ask leave pay
