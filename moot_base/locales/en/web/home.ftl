title = Choose a case
lead = Argue it in your own words, before a judge and an opponent who know only what they would know in court. Then go back to any moment and try another line.
practice = Moot is for practice. The cases are fictional, and nothing here is legal advice.
rules = The built-in rules brain plays the judge, the witnesses and your opponent. It needs no key.
model = The model { $name } is playing. If it fails a turn, the rules brain takes that turn and says so.
addModel = Add a model
courts =
    .en = United States
    .zh = China
noCases = No case is installed.
side = Your side
otherSide = Taking the other side shows you its brief.
alsoFor = Also act for { $name }
begin = Begin the hearing
watch = Only watch: my assistant argues this side
difficulty = Opponent
drill = Drill
wholeHearing = The whole hearing
witness = Go straight to a witness
noWitness = No, in the usual order
noObjections = The other side does not object to my questions
more = More options
startAt = Start at
beginning = The beginning
minutes = Minutes
noClock = No limit
seed = Seed
random = Random
notes = Private notes
notesHint = They join your brief. Only you and your assistant see them.
hearings = My hearings
none = No hearings yet
noneLead = Choose a case to begin. Every turn is saved as you go.
import = Import
branches =
    { $count ->
        [one] { $count } branch
       *[other] { $count } branches
    }
showMore = Show more
continue = Continue
open = Open
delete = Delete
deleteTitle = Delete this hearing?
deleteLead =
    { $title } will be erased, with { $count ->
        [1] its record
       *[other] all { $count } branches
    } and any review. This cannot be undone.
estimateTokens = A whole hearing uses roughly { $tokens } tokens, and more with long papers.
estimatePriced = A whole hearing costs roughly { $cost } at list prices ({ $tokens } tokens), and more with long papers.
estimatePartly = A whole hearing uses roughly { $tokens } tokens, and more with long papers. The models whose prices are known come to { $cost }.
offeredBy = Offered by { $author }
round = Competition rules
noRound = None: no time limits
seat = Your seat
seats =
    .counsel = Argue the case
    .witness = Be a witness
    .judge = Be the judge
presideHint = You rule on objections and motions, question counsel and, unless there is a jury, decide the case. Moot plays every seat that nobody takes.
counselSkill = How well Moot plays counsel
whichWitness = Which witness
testifyHint = Moot examines and cross-examines you on your statement, and confronts you where you depart from it.
wait = I will invite others: wait until I open the court
deleteShared = Those whom you invited lose it too. They keep any private copy that they made.
witnessHint = A good first practice: your assistant plays until it is your turn to question that witness.
