# Verbs are listed by their base forms, and nouns in the singular.
words:
  subject: i we you he she it they there
  be: am is are was were be been being
  auxiliary: am is are was were have has had do does did will would can could shall should may might must cannot
  negative: not never no nobody nothing none neither cannot hardly barely
  subordinator: when while after before because since as if although though once until whenever unless whereas having
  relative: who which that whom whose where
  connective: >-
    and but so then however also still yet anyway finally eventually instead meanwhile therefore besides honestly
    frankly actually unfortunately next later afterward afterwards suddenly well now yes no nevertheless moreover
    furthermore additionally thus otherwise again
  time_preposition: on at in during after before by until since around about upon throughout within
  place_preposition: >-
    at in on near behind inside outside beside across by under from along around to into onto toward towards next
  particle: up down out off over back away
  time: >-
    morning afternoon evening night day week month year hour minute second moment time meantime noon midnight today yesterday
    weekend summer winter spring fall autumn a.m. p.m. am pm o'clock monday tuesday wednesday thursday friday saturday
    sunday january february march april may june july august september october november december later earlier ago
    dawn dusk christmas thanksgiving
  span: second minute hour day night week month year decade while
  event: >-
    arrival accident collision crash fall incident meeting shift visit inspection interview questioning search
    arrest fire surgery operation party lunch dinner breakfast call argument fight closing examination delivery
    investigation storm impact conversation trip game
  title: >-
    mr. mrs. ms. miss dr. officer detective det. sergeant sgt. deputy professor nurse judge captain coach agent
    trooper inspector lieutenant
  male: mr. man boy husband brother father son uncle nephew boyfriend grandfather grandson gentleman guy foreman salesman
  female: mrs. ms. miss woman girl wife sister mother daughter aunt niece girlfriend grandmother granddaughter lady
  relation: >-
    husband wife brother sister father mother son daughter uncle aunt nephew niece cousin boyfriend girlfriend friend
    neighbor neighbour roommate grandfather grandmother grandson granddaughter coworker co-worker colleague fiance
    fiancee widow widower son-in-law daughter-in-law brother-in-law sister-in-law mother-in-law father-in-law
  person: >-
    defendant plaintiff victim decedent suspect accused driver manager supervisor owner clerk cashier customer officer
    doctor nurse patient landlord tenant boss employee worker guard witness child person passenger guest client
    contractor mechanic buyer seller partner bartender teller dispatcher paramedic technician assistant student teacher
    cyclist pedestrian agent crew police people staff someone somebody nobody anyone everyone everybody director
    president inspector lawyer attorney accountant plumber electrician engineer receptionist operator salesman
    resident superintendent foreman trainer teenager kid supplier vendor planner bride groom surgeon broker banker secretary trooper deputy dog horse
  organisation: >-
    inc inc. llc ltd co. company corp corp. corporation market store bank hospital department center centre street
    avenue road county school university services group clinic motors construction insurance properties park
  see: see observe notice watch spot witness
  find: find discover recover locate learn realize realise detect
  hear: hear overhear
  say: >-
    say tell ask reply answer explain admit deny promise warn shout yell claim insist mention complain agree state
    threaten urge assure scream inform advise suggest demand instruct report confirm respond text write email
  tell: tell urge ask warn promise assure inform advise instruct text email
  think: believe think conclude estimate determine suspect assume understand expect figure guess suppose
  know: know remember recall recognize recognise
  show: >-
    show indicate reveal record list reflect confirm read say state provide require contain capture prohibit
    assume include cover suggest mean allow
  seem: look seem appear sound smell feel act
  go: go drive walk run head move travel return ride rush hurry
  handle: >-
    put place take move throw hand bring carry leave keep send give lock load drop hide return store deposit pick
    grab remove bag sell use mail hang set pull push
  give: give send serve hand show offer sell bring lend issue
  state: be have own need want like know mean include cost weigh belong seem owe remain intend hope love hate
  preface: admit remember recall know acknowledge concede confirm swear declare realize
  mend: fix repair replace report clean mop clear salt patch correct remove
  examine: >-
    examine review inspect check test search measure photograph analyze analyse compare collect buy order install
    sign drink eat wear carry hold recommend teach prescribe diagnose request use study seize propose sell
  put: put place leave keep hide store park hang spread
  contact: call contact interview hire notify phone consult
  respond: refuse decline laugh ignore nod shrug apologize overrule reject accept
  stay: be stand sit live stay park locate lie wait assign station
  stranding: call_for lead_to warn_against depend_on consist_of result_in amount_to refer_to apply_to point_to
  value: >-
    result rate price cost total balance amount rent fee salary wage level reading limit temperature speed value
    deposit purpose plan agreement rule policy problem reason diagnosis conclusion deal understanding cause
  state_of: hurry rush mood panic condition position state opinion view experience fact impression process habit
  feeling: >-
    frightened scared afraid terrified angry furious upset nervous tired exhausted shocked worried dizzy calm sick
    embarrassed humiliated relieved confused surprised drunk sober agitated anxious pale alert happy devastated
    red cooperative polite rude loud quiet aggressive friendly unsteady conscious unconscious
  weather: rain snow dark light cold hot warm sunny dry foggy cloudy windy drizzle pour slippery icy freeze
  roughly: about approximately only roughly around over just maybe another nearly almost
  qualifier: >-
    always still very really only just already exact exactly even too quite right all every together myself
    completely unable sorry love hate and
  bound: more fewer less than
  holiday: christmas thanksgiving easter halloween
  habit: sometimes often regularly frequently occasionally rarely
  collective: police crew staff people everyone everybody
  third: he him his she her himself herself
  suffer: fall slip trip die suffer lose land collapse faint stumble
  befall: >-
    break fall collapse crack burn burst fail damage destroy steal go stop spill snap slip tear smash shatter lose
    bounce flood tow sell total crush remove catch give come delete erase throw hit strike
  mover: car truck van bus vehicle suv sedan pickup taxi motorcycle bike forklift dog horse company bank store insurer
  measure: foot feet yard mile inch meter metre block
  vague: >-
    thing way lot kind sort part rest bit couple fact idea reason one side front end top bottom back time other
    anything nothing something everything matter same person
  dummy: late early clear obvious possible impossible hard easy busy take seem true safe safer important common unusual

# Regular expressions, matched against a clause as it is put to the witness. Spaces in them mean nothing.
patterns:
  name: your\s(full\s)?name\sis
  duties: your\s(job|dut|responsibilit)\w*\s(is|are|inc|inv)|you\sare\sresponsible
  age: you\sare\s(\S+\syears\sold|(\d\d|\w+ty(-\w+)?|\w+teen)($|,|\sand))
  training: >-
    you\s(hold|have|earned|received|completed|graduated)\b.*\b(degree|doctorate|ph\.d|master's|bachelor's|residency|certificat|of\sexperience)
    |you\s(graduated|are\s(board.)?(certified|licensed))
  job: you\s(are\s(retired|unemployed|self-employed)|(own|run|manage|operate|teach|tend|supervise|drive|grow|farm|build)\s(?!.*\b(house|dog|car)\b))
  how_often: all\sthe\stime|(every|most)\s(\w+days?|days?|mornings?|evenings?|nights?|weeks?|months?|years?|hour)\b|(once|twice|\S+\stimes)\san?\s
  how_many_times: (about\s|only\s|at\sleast\s)?(a\s)?(once$|twice|(?!all|the|both)\S+\stimes)\b
  # These three are matched against a whole question. It goes on from an event just told:
  sequel: \s(then|next|after\sthat|in\sthe\smeantime)\?|^What(,\sif\sanything,)?\s(else\s)?did\syou\s(see|hear|find|notice)\?
  # It points to a thing or a place in the sentence before:
  leaning: (?<!time\swas)\s(its?|they|them|their|either)\b(?!\swas\s[A-Z])|\s(that|this|so|(?<!Is\s)(?<!Was\s)(?<!Were\s)there)\?
  # It speaks of someone whom it has not named:
  unnamed: ^.[^A-Z]*\b(he|she|him|his|her)\b

# Each is a question with no stop. {when} is a phrase of time or place, and may be empty.
frames:
  name: [What is your name, Would you state your name for the record]
  age: How old are you
  job: [What do you do for a living, What is your occupation, What kind of work do you do]
  job_then: What was your job at the time
  role: "What was your role {when}"
  introduction: Would you tell the court a little about yourself
  noticed: "What else did you notice {when}"
  time: What time was it
  how_often: "How often {asked} {when}"
  how_many_times: "How many times {asked} {when}"
  relation: ["How do you know {who}", "What is your relationship to {who}"]
  connection: What is your connection to this case
  training: [What are your qualifications, What training and experience do you have]
  duties: [What does your job involve, What are your duties]
  how_long: "How long {asked} {when}"
  how_much: "How much {asked} {when}"
  how_many: "How many {things} {asked} {when}"
  how_far: "How far away {asked} {when}"
  how_fast: "How fast {asked} {when}"
  why: "Why {asked}"
  when: "When {asked}"
  where: "Where {asked} {when}"
  what: "What {asked} {when}"
  whom: "Who {asked} {when}"
  what_if_anything: ["What {asked} {when}", "What, if anything, {asked} {when}"]
  how: "How {asked} {when}"
  whether: "{asked}"
  opinion: ["What is your opinion about {topic}", "What did you conclude about {topic}"]
  opinion_alone: [What opinion have you formed, What conclusion did you reach]
  thought: "What did you think {when}"
  describe: ["How would you describe {topic}", "What can you tell us about {topic}"]
  describe_then: "How would you describe {topic} {when}"
  happened: "What happened {when}"
  happened_to: "What happened to {topic} {when}"
  conditions: "What were the conditions like {when}"
  about: ["What can you tell us about {topic}", "What can you tell the court about {topic}"]
  recall: "What do you remember about {topic}"
  next: [What happened next, What happened after that]
  more:
    - Is there anything else that the court should know
    - What else do you know that bears on this case
  # These two are whole, with their stops.
  confirm: 'In your statement you say, "{words}." That''s true, isn''t it?'
  explain: 'In your statement you say, "{words}." What can you tell us about that?'
  then: [then, next, after that]
  tag: [correct, "isn't that right", is that right]
  negative_tag: [correct, is that right]
