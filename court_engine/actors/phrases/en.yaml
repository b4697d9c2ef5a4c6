# What is said to a person on the stand or for one on the bench, and the formulas in which they answer and rule.
confront:
  contradiction: 'You have told us today, "{said}" Your signed statement says, "{written}" I read that correctly, didn''t I?'
  denial: 'You were asked, "{question}" and you answered, "{said}" Your signed statement says, "{written}" I read that correctly, didn''t I?'
  forgetting: 'You say that you do not know. Your signed statement says, "{written}" I read that correctly, didn''t I?'
  addition: 'You have told us today, "{said}" That is nowhere in your statement, is it?'
  refresh: 'To refresh your memory, please read paragraph {line} of your statement to yourself. {question}'
rule:
  granted: The motion is granted.
  denied: The motion is denied.
  admitted: "{label} is admitted."
  weakened: "{label} is admitted, for what it is worth."
  excluded: "{label} is excluded."
  because: {admitted: The objection is not made out, weakened: The objection goes to its weight, excluded: The objection is made out}
hear:
  lead_in: '^(?:\W*\b(?:well|um+|uh+|er|oh|look|honestly|actually|sir|ma''am|counsel|your honou?r)\b)*\W*'
  agrees: '(?:yes\W+|no\W+)?(?:(?:that|this|it)(?:''s| is| was| would be| sounds) (?:about |quite )?(?:right|correct|true|fair|so|what (?:it says|i (?:said|wrote)))|(?:correct|right|true|exactly|agreed)(?=\s*(?:[,.!;]|$))|i agree|i suppose so|you(?:''re| are) right|you read (?:it|that) (?:correctly|right))\b'
  disagrees: '(?:yes\W+|no\W+)?(?:(?:that|this|it)(?:''s| is| was) (?:not (?:quite )?(?:right|correct|true|so|fair|what \w+ \w+)|wrong|false|untrue|incorrect|a lie)|(?:that|this|it) (?:is|was)n''t (?:right|correct|true|so)|(?:wrong|false|incorrect|untrue|not true)(?=\s*(?:[,.!;]|$))|i disagree)\b'
  does_not_know: '(?:no\W+)?(?:sorry\W+|i''m (?:sorry|afraid)\W+)?(?:i (?:\w+ly |just )?(?:do not|don''?t|can ?not|can''?t|could ?not|couldn''t|wouldn''t) (?:\w+ly |quite )?(?:know|recall|remember|say|be sure|tell you)|i(?:''m| am) not (?:sure|certain)|i(?: have|''ve)? (?:no (?:idea|memory|recollection)|forg[eo]t\w*)|(?:don''?t|can''?t) (?:know|recall|remember)|no idea|not sure|not that i (?:recall|remember|know))\b'
  "yes": '(?:yes|yeah|yep|uh-?huh|(?:sure|absolutely|certainly|of course|definitely)(?! not)(?=\s*(?:[,.!;]|$))|i (?:think|believe) so)\b'
  did: '(?:yes\W+(?:sir\W+|ma''am\W+)?)?(?:i|he|she|it|we|they|you|there) (?:did|do|does|was|were|am|is|are|have|has|had|could|would)(?=\s*(?:[,.!;]|$))'
  "no": '(?:no(?! one\b)(?=\s*(?:[,.!;:—-]|$|i\b|sir|ma|it\b|he\b|she\b|we\b|they\b))|nope|never(?=\s*(?:[,.!;]|$))|not at all|(?:absolutely|certainly|of course|definitely) not|i don''t (?:think|believe) so|(?:i|he|she|it|we|they|you|there) (?:did|do|does|was|were|am|is|are|have|has|had|could|would)(?: not|n''?t)(?=\s*(?:[,.!;]|$)))\b'
  mistaken: '\b(?:misspoke|my mistake|i (?:was|must have been) (?:wrong|mistaken|confused)|stand corrected|i (?:made a mistake|forgot|left (?:it|that) out)|statement is (?:right|correct))\b'
  unheard: '\b(?:repeat|rephrase|say that again|(?:don''t|do not) understand|what do you mean)\b'
  upholds: '\b(?:sustained?|grant(?:ed)?)\b'
  refuses: '\b(?:overruled?|den(?:y|ied))\b'
  admitted: '(?<!not )\b(?:admit(?:ted)?|received|overruled)\b'
  excluded: '\b(?:excluded?|sustained|not (?:be )?(?:admitted|received)|refused)\b'
