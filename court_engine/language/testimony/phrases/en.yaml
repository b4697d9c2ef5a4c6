# `hear` holds regular expressions, matched without regard to case once contractions have been spelled out.
hear:
  title: mr|mrs|ms|miss|dr|doctor|officer|detective|sergeant|deputy|agent|professor|nurse|captain|inspector|lieutenant|trooper
  client: \bmy client\b
  address: sir|ma'am|madam|witness
  opener:
    - and|but|so|now|well|okay|ok|all right|alright|then(?=,)|also|again|finally|next(?=,)|yet|please|thank you|thanks|good (?:morning|afternoon)
    - in fact|in other words|in short|as a matter of fact|of course|actually|surely|(?:just )?(?:to be|so we are) clear|for the record|one (?:last|more) (?:thing|question)
    - 'let me ask you(?: this)?|(?:yes or no|true or false)|to your knowledge|as far as you know|in your own words|briefly|if you (?:know|recall|remember)'
  # These set the scene, up to a comma.
  setting: (?:turning|going back|moving on|directing your attention|drawing your attention|let us|i want to|i would like to|speaking of|as for|looking at|showing you|i am (?:showing|handing))\b[^,:;]*[,:;]
  # What follows one of these is the proposition put.
  frame:
    - '(?:is (?:not )?it|it is|would (?:not )?it be|it would be) (?:not )?(?:also )?(?:true|correct|right|a fact|the case|fair(?: to say)?|safe to say|accurate(?: to say)?|your testimony)'
    - '(?:fair|safe) to say|the (?:truth|fact)(?: of the matter)? is|i take it|i (?:put it|suggest) to you|i understand|my understanding is|am i (?:right|correct)(?: in (?:saying|thinking))?'
    - '(?:(?:would|will|do|can) (?:not )?(?:you|we)|(?:you|we) (?:would|will|can|must|do)|you) (?:not )?(?:agree|admit|concede|accept|confirm)(?: with me)?(?= that\b|,| (?:you|your|the|it|he|she|they|there)\b)'
    - your testimony (?:today )?is|(?:are you|you are) (?:saying|testifying|telling (?:us|me|(?:the|this) (?:court|jury)))
    - 'do you (?:know|recall|remember) (?:whether|if|that)|(?:can you |could you )?tell (?:us|me|the court) (?:whether|if)(?: or not)?'
    - '(?:(?:did )?you (?:just |earlier )?(?:testif(?:y|ied)|told us)(?: earlier| on direct| today)?)(?= that\b| (?:you|your|the|it|he|she|they|there)\b)'
    - '(?:in|according to) your (?:\w+ )?(?:statement|affidavit|declaration|deposition),?(?: (?:did )?you (?:say|said|wrote|write|state|stated|swore))?'
    - (?:did )?you (?:say|said|wrote|state|stated|swore) in your (?:\w+ )?(?:statement|affidavit|declaration|deposition)|your (?:statement|affidavit) says
  tag:
    - '(?:is|was) (?:not )?(?:that|it) (?:not )?(?:also )?(?:right|correct|true|so|fair|accurate|the case|the truth|a fact|(?:what|how) (?:you \w+|happened)(?: \w+){0,3}|your testimony|a fair \w+|fair to say)'
    - am i (?:right|correct)|do i have that right|(?:would|do) (?:not )?you agree|i take it|yes or no|fair to say
  # These are tags after a comma. Without one they may be part of the sentence.
  loose_tag: right|correct|true|yes|no|fair|agreed|okay|huh|then|i assume|i suppose|i gather|i believe|please|if you (?:know|recall|remember)|if any(?:thing)?|for the record
  bare_tag: (?<!\bthe )(?<!\byour )(?<!\bhis )(?<!\bher )(?<!\bis )(?<!\bwas )(?<!\bnot )(?<!\bturned )(?:right|correct)
  confirm:
    - '(?:is )?(?:that|it|your answer)(?: is)? (?:a )?(?P<word>yes|no)|(?P<alone>yes|no)'
    - '(?:are you|you are) (?:quite |absolutely )?(?:sure|certain|positive)(?: (?:about|of) (?:that|it|this))?|really|(?:is )?that(?: is)? your (?:testimony|answer)'
    - (?:did|have) i read (?:that|it|this) (?:correctly|right|accurately)|i read (?:that|it) (?:correctly|right)
    - (?:can|could|would) you (?:please )?(?:repeat that|say that again)|pardon|sorry|say that again|yes or no|answer the question
  invitation:
    - '(?:(?:can|could|would|will) you (?:please )?)?(?:briefly )?(?:(?:tell|remind|give) (?:us|me|(?:the|this) (?:court|jury|judge)|h(?:is|er) honou?r)|describe|explain|state|identify|(?:walk|take) (?:us|me|the court) through)(?: (?:for|to) (?:us|me|the (?:court|jury|record)))?(?: (?:a little |a bit |more )?about)?'
    - do you (?:know|recall|remember|have any idea)(?= (?:what|when|where|who|why|how|which)\b)
  either: ', or |\bor (?:did|was|were|do|does|is|are|had|have) |^(?:was|were|is) (?:it|that|he|she|they|the \w+) (?:\w+ ){1,4}or (?!not\b)'
  wants:
    reason: \bwhy\b|\bhow come\b|\bwhat\b.*\b(?:for$|reason)|\bwhat (?:made|makes|cause[ds]|led|prompted|brought)\b
    duration: \bhow long\b|\bhow (?:many (?:years|months|weeks|days|nights|hours|minutes|seconds)|much time|soon)\b
    age: \bhow old\b|\bwhat\b.*\bage\b
    length: \bhow (?:far|close|tall|high|deep|wide|big|large)\b
    speed: \bhow fast\b|\bwhat\b.*\bspeed\b
    number: \bhow (?:many|often)\b|\bwhat percent
    money: \bhow much\b(?= (?:money|rent|cash|more|of|in|for|d(?:id|o|oes)|was|were|is|are|ha[dsv]e?|w(?:ould|ill)|c(?:ould|an)|you|s?he|it|they|the)\b|.*\b(?:pay|paid|owe|earn|charge)|\W*$)|\bwhat\b.*\b(?:price|cost|salary|fee|wage|amount|total|rent|rate|worth|value)\b
    clock: \bwhat time\b
    time: ^(?:\w+ )?when\b|\b(?:what|which) (?:year|month|day|date)\b
    place: \bwhere\b|\b(?:which|what) (?:way|direction)\b
    person: \bwho(?:m|se)?\b
    speech: \bwhat\b.*\b(?:say|said|tell|told|ask|reply|respon\w+|answer|instruct\w*|advi[cs]e|suggest|descri\w+|claim)\b|\bhow\b.*\b(?:respond|react|reply|answer)\b
  first_hand: \b(?:with (?:your|my) own (?:eyes|ears)|(?:personally|actually|yourself) (?:see|saw|hear|heard|witness\w*|observe\w*)|(?:see|saw|hear|heard) (?:it|that|this) yourself)\b
  # Asks by what means a thing was done or is known.
  means: ^how (?:d(?:id|o|oes)|c(?:ould|an)|were you able)\b
  acquaintance: '^how (?:do|did) you (?:come to )?know (?P<known>.+)|^what (?:is|was) your relation(?:ship)? (?:to|with) (?P<related>.+)|^who is (?P<who>.+) to you$'
  memory: \b(?:recall|remember|recollect|memory|sure|certain)
  no_knowledge: ^I (?:can ?not (?:\w+ly )?(?:tell|say|swear|testify)|do not (?:\w+ly )?know|have no (?:idea|knowledge|way of knowing))\b
  story: \bwhat happened\b
  next: '^(?:then what|what then|what else|anything else|go on|continue|then|(?:then )?what (?:happened|did (?:you|he|she|they) do) (?:next|then|after(?:wards?| that| this)?)|after that|then what (?:happened|did you do))(?: happened)?$'
  # Words that name no subject: "How did he respond?"
  light: somewhere say tell respond reply answer react happen next result take mean reason exactly long far
  # Asks for both name and job, whether as a question or as a request.
  introduction: (?:^|^(?:can|could|would|will) you (?:\w+ ){0,2}|\band )introduce yourself\b|^yourself\b|^who (?:are you|you are)$
  name: \byour (?:full )?name\b
  job: \b(?:for (?:a living|work)|your (?:current )?(?:occupation|job|profession|position|title|role|line of work)|(?:what do you do|where do you work|how are you employed|where are you employed)$|(?:kind|sort) of work do you do)
  own_paper: \b(?:statement|affidavit|declaration|deposition)\b
  differs: \bnot what\b.*\b(?:say|says|said|wrote|swore|told)\b|\b(?:(?:say|says|said|wrote) )?(?:otherwise|different\w*|the opposite|inconsistent|contradict\w*)
  anything: \b(?:any|every)thing\b|\bnothing (?:out|important)\b
  absent: \b(?:not|never|nowhere|nothing|none|no (?:mention|word)|silent|left|omit\w*)\b|n't
  would_help: \b(?:would|might|could|will)\b|\bis there (?:any|some)thing\b
  signature: \b(?:your signature|under oath|penalty of perjury)\b
  exhibit: \b(?:exhibit|this document|that document)\b
  identify: '\b(?:(?:recogni[sz]e|identify|familiar with)(?! (?:him|her|any(?:one|body))\b)|seen (?:this|it|that|exhibit \w+)(?: \w+)? before)\b|^what (?:is (?:it|this|that|exhibit \w+)(?: document| exhibit)?|(?:it|this|that|exhibit \w+) is)$'
  read: '^(?:(?:can|could|would|will) you (?:please )?)?read\b|\bwhat (?:does )?(?:it|this|that|the \w+(?: \w+)?|exhibit \w+) (?:says?|shows?)\b'
  exhibit_says: '(?:exhibit \w+|(?:this|that|the) document|it) (?:says|shows|states|reads)(?: that)?|according to exhibit \w+,?'
  assent: '\W*(?:yes|yeah|correct|true|that(?: is|.s) (?:right|correct|true))\b'
  courtesy: '^(?:your|honou?r|judge|court|counsel(?:l?or)?|sir|madam|exhibit|god|detective|officer|doctor)$'

called:
  defendant: [the defendant, the accused]
  victim: [the victim, the complainant]

# Cues in the papers.
papers:
  speaker: (?-i:\bI\b)|\b(?:my|me)\b
  leans: ^(?:he|she|it|they|his|her|their|that|this|those|these|both|neither|then|there (?!was|were|is|are))\b|\b(?:him|them|it|he|she|they)\b|\b(?:one|some|another)(?= (?:for|from|at|in|on|to)\b|[.,])
  perceiving: \b(?:saw|seen|see|watch\w*|noticed|observed|witnessed|heard)\b
  ignorance: \bI (?:(?:did|do|could|can) ?n[o']t|cannot|never) (?:see|saw|hear|heard|know|knew|recall|remember|witness|notice|tell|say)\b|\bI was ?n[o']t (?:at|there|present|in the)\b|\bI have no (?:idea|knowledge)
  acquainted: \b(?:known|met|friends?|married|neighbou?rs?|same \w+|each other|since (?:college|school|childhood))\b
  forgetting: \bI (?:(?:did|do|could|can) ?n[o']t|cannot) (?:recall|remember)\b
  means: \b(?:by \w+ing|using|based on)\b
  reason: \b(?:because|since|so(?! (?:\w+ that|much|many|far|did|do|does|was|were|had|have)\b)|in order|due to|reason|to (?:make|get|avoid|keep|save|see))\b
  # After these, an infinitive gives no purpose: "I had to wait".
  takes_infinitive: (?:ha(?:d|s|ve)|want|need|tr[yi]|seem|beg[aiu]n|start|refus|go(?:ing)|us(?:ed)|decid|agree|plan|promis|fail|forg[eo]t|able|supposed|mean[st]?|offer|hop|me|him|her|us|them|not|how|what|enough|around)(?:e?[sd]|e|ing)?$
  # A part in the case is no answer to what someone does for a living.
  no_job: '^(?:the )?(?:plaintiff|defendant|accused|(?:eye|fact |lay |expert )?witness|expert|victim)$'
  place: \b(?:at|in|on|to|near|behind|inside|outside|under|from) (?:the|my|his|her|their|a|(?-i:[A-Z]))
  person: \b(?:my|his|her|our) (?:wife|husband|son|daughter|mother|father|sister|brother|boss|manager|supervisor|friend|neighbou?r)\b
  speech: '["“]|\b(?:said|told|asked|replied|answered|mentioned|described|explained|wrote)\b'
  job: '^I(?: am|.m| was| have been|.ve been) (?:an?|the) |\b(?:worked|employed|retired|for a living|my job)\b|\b(?:I(?: have)?|and) (?:work|joined|own|run|opened)\b'
  handling: exhibit document recognize identify familiar see seen read aloud loud say show line part please court record hand mark
  manner: sorry afraid honest honestly sure certain recall remember know think believe guess say tell right correct true wrong exactly sir ma'am counsel honor question answer understand look well course like mean fair admit way put simple explain thing time fact quite
  signing: statement affidavit declaration deposition sign signature give make write swear sworn oath true truth truthful accurate tell read review case written witness earlier before today everything remember recall recognize page bottom prepare matter
    complete completely include important detail full fully whole honest careful carefully chance opportunity correct change check over
    memory fresh fresher event closer time better know understand penalty perjury promise put down want try best last copy show hand
    under lawyer attorney rely right mind could document word stand still recollection tell think relevant significant need look
  discrediting: lie false falsely untrue wrong mistake inaccurate incomplete omit leave hide hold back conceal forget
  mentioning: mention say appear contain refer describe state nowhere anywhere somewhere silent single once paragraph line note find point
    refresh jog help silently quietly moment please finish done now
  convicted: convict|guilty|prison|jail|sentence|probation|parole|felon|criminal record|served

say:
  yes: ["Yes.", "Yes.", "That's right."]
  plain_yes: "Yes."
  no: "No."
  yes_to_negative: That's right.
  yes_to_negative_echo: That's right, {echo}.
  no_to_negative: That's not right.
  no_to_negative_echo: "{echo}."
  figure: No, it was {figure}.
  unknown: ["I don't know.", "I can't say. I don't know that."]
  unknown_of_self: ["I don't recall.", "I can't say. I don't recall."]
  unknown_because: "{reason} So I can't say."
  nothing_more: That's all I know about it.
  not_understood: I'm sorry, what is the question?
  hedge: ["It's not as simple as that.", "I wouldn't put it that way.", "That needs some explaining."]
  hedge_open: ["You have to understand the situation.", "There's more to it than you make it sound."]
  confirmed: That's my answer.
  is_yes: That's a yes.
  is_no: That's a no.
  name: My name is {name}.
  role: I am {role}.
  which_line: You would have to show me the line that you mean.
  signed: I signed my statement, and it is true and complete.
  read_rightly: 'Yes. That is what it says: "{text}"'
  read_wrongly: 'No, that is not what it says. It says, "{text}"'
  statement_reads: 'That is what my statement says: "{text}"'
  mentioned: 'It is there, in paragraph {line}: "{text}"'
  not_mentioned: ["It is not in my statement.", "That isn't in there, no."]
  would_help: Yes, I think that my statement would.
  refreshed: Yes, it does.
  not_refreshed: No, I'm afraid not. There is nothing about it here.
  exhibit: "{label} is the {title}."
  exhibit_unlabelled: It is the {title}.
  the_exhibit: The exhibit
  reads: '{label} says: "{text}"'
