# What is said to a person on the stand or for one on the bench, and the formulas in which they answer and rule.
confront:
  paper: {witness: statement, party: statement}
  said: 'You have told us today, "{said}"'
  answered: 'You were asked, "{question}" and you answered, "{said}"'
  answered_before: 'Earlier today you were asked, "{question}" and you answered, "{said}"'
  contradiction: '{said} Your signed {paper} says, "{written}" I read that correctly, didn''t I?'
  agreed: '{said} The parties have agreed, "{written}" Your answer was wrong, wasn''t it?'
  reversal: '{written} {said} Your testimony has changed, hasn''t it?'
  forgetting: '{said} Your signed {paper} says, "{written}" I read that correctly, didn''t I?'
  addition: '{said} That is nowhere in your {paper}, is it?'
  their_story: {first: 'Let us go through your version. {question}', again: '{question}'}
  coax: 'Take your time, and think back. {question}'
  press: 'That was not my question. {question}'
  refresh: 'To refresh your memory, please read paragraph {line} of your {paper} to yourself. {question}'
rule:
  granted: The motion is granted.
  denied: The motion is denied.
  admitted: "{label} is admitted."
  weakened: "{label} is admitted, for what it is worth."
  excluded: "{label} is excluded."
  because: {admitted: The objection is not made out, weakened: The objection goes to its weight, excluded: The objection is made out}
hear:
  lead_in: '^(?:\W*\b(?:well|um+|uh+|er|hm+|ah|oh(?: dear| gosh| my| boy)?|gosh|look|honestly|frankly|actually|sorry|sir|ma''am|counsel(?:or)?|your honou?r)\b)*\W*'
  agrees: '(?:yes\W+|no\W+)?(?:(?:that|this|it)(?:''s| is| was| would be| sounds) (?:about |quite |all )?(?:right|correct|true|fair|accurate|so|what (?:it says|i (?:said|wrote)))(?=\s*(?:[,.!;—]|$| and\b| but\b))|(?:correct|right|true|exactly|agreed)(?=\s*(?:[,.!;]|$))|i agree|i suppose so|i''m afraid so|you(?:''re| are) right|you read (?:it|that) (?:correctly|right))\b'
  disagrees: '(?:yes\W+|no\W+)?(?:(?:that|this|it)(?:''s| is| was) (?:(?:just |simply )?not (?:quite )?(?:right|correct|true|so|fair|the case|(?:what|how) \w+(?: \w+)?)|wrong|false|untrue|incorrect|a lie|nonsense)|(?:that|this|it) (?:is|was)n''t (?:right|correct|true|so)|(?:wrong|false|incorrect|untrue|not true|nonsense)(?=\s*(?:[,.!;]|$))|i disagree)\b'
  does_not_know: '\b(?:(?:(?:do|would) not|(?:do|would)n''?t|can ?not|can''?t|could ?not|couldn''t) (?:\w+ly |quite |even |now |for the life of me )?(?:know|recall|recollect|remember|be (?:sure|certain)|(?:say|tell you|speak to|answer)(?<!wouldn''t say)(?<!would not say))(?<!they do not know)|not (?:\w+ly |at all |too )?(?:sure|certain)|(?:no|n''t (?:have )?(?:any|the \w+est|a)|not have any) (?:\w+ )?(?:idea|clue|memory|recollection|knowledge|way (?:of|to) know\w*)|i(?: have|''ve)? forg(?:et|otten)|i forgot(?=\W*$)|slip\w+ my mind|escapes me|(?:drawing|all|is|it''s) a (?:blank|blur)|you(?:''d| would|''ll) have to ask|beats me|not that i (?:recall|remember|know))\b'
  "yes": '(?:yes|yeah|yep|uh-?huh|(?:sure|absolutely|certainly|of course|definitely|naturally)(?! not)(?=\s*(?:[,.!;]|$))|i (?:think|believe|guess) so)\b(?:,? (?:sir|ma''am)\b)?'
  "no": '(?:no(?! one\b)(?=\s*(?:[,.!;:—-]|$|i\b|sir|ma''am|it\b|he\b|she\b|we\b|they\b))|nope|no way|(?:never|hardly|not really)(?=\s*(?:[,.!;]|$))|not at all|(?:absolutely|certainly|of course|definitely|i''m afraid) not|i don''t (?:think|believe) so)\b(?:,? (?:sir|ma''am)\b)?'
  of_memory: '\b(?:recall|recollect\w*|remember|memory|forg[eo]t\w*|slip\w+|escapes|blank|blur|any ?more|ago)\b'
  closing_yes: '^[^.!?]*, (?:so )?(?:yes|yeah)(?=[,.!]|$)'
  emphasis: '\b(?:most )?(?:certainly|sure|absolutely|definitely|really|indeed|of course|ever|at all|in my life|once|a (?:bit|thing|word|single one))\b ?'
  echo: '(?:i|he|she|it|we|they|you|there) (?:never )?(?:did|do|does|was|were|am|is|are|have|has|had|could|would|can)(?: not|n''?t)?|never|nothing|none|not|(?:nobody|no one)(?: did| was| had| has)?'
  bare_verb: '^(?:it|that|this)(?:''s| was| is| would be| would have been) | (?:did|do|does|was|were|am|is|are|have|has|had|could|would|can)$'
  filler: ',? ?\b(?:i (?:think|believe|guess|suppose|admit|swear)(?: that)?|i''d say|i would say|i''m afraid|as i (?:said|recall|remember)|like i said|to be (?:honest|fair)|honestly|frankly|give or take|or so|(?:and )?that''s all|(?:and|but) (?:nothing|no|not (?:a|one) \w+) (?:else|more|less)(?=\W*$)|you know|you see|sir|ma''am|your honou?r)\b,?|, (?:yes|no)(?=\W*$)'
  confronting: '\b(?:earlier|a (?:moment|minute) ago|on direct|parties have agreed|stipulat\w+)\b'
  colour: '\b(?:worst|awful|terrible|horrible|terrif\w+|scar(?:ed|y)|fright\w+|upset|shock\w*|panick?\w*|ashamed|embarrass\w+|proud|regret\w*|sorry|wish|hindsight|looking back|stupid|foolish|mistake|fe(?:el|lt)|anybody else|anyone would|so fast|never forget|long (?:time )?ago|the truth)\b'
  mistaken: '\b(?:misspoke|my mistake|i (?:was|must have been) (?:wrong|mistaken|confused)|stand corrected|i (?:made a mistake|forgot|left (?:it|that) out)|statement is (?:right|correct))\b'
  unheard: '\b(?:repeat|rephrase|say that again|(?:don''t|do not) understand|what do you mean)\b'
  upholds: '\b(?:sustained?|grant(?:ed)?)\b'
  refuses: '\b(?:overruled?|den(?:y|ied))\b'
  admitted: '(?<!not )\b(?:admit(?:ted)?|received|overruled)\b'
  excluded: '\b(?:excluded?|sustained|not (?:be )?(?:admitted|received)|refused)\b'
