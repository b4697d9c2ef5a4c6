title = Your own case
lead = Add the papers, say who may see each, and confirm what the exhibits prove. Nothing goes to a model until you ask for one to draft or play.
homeLead = From a folder of papers, a one-paragraph sketch or a bare question on appeal.
bring = Bring a case
untitled = A case with no papers
playable = Ready to be heard
notDrafted = Not drafted yet
paperCount =
    { $count ->
        [one] { $count } paper
       *[other] { $count } papers
    }
stepsLabel = Steps
steps =
    .papers = 1. Papers
    .draft = 2. Draft
    .ready = 3. Hearing
    .edit = Editor
drop = Drop files, a folder or a zip here
dropLead = PDF, Word (.docx), Markdown, text or JSON, up to 100 MB and 3,000 pages each. Every paper is private to your side until you mark it otherwise.
chooseFiles = Choose files
chooseFolder = Choose a folder
uploading =
    { $all ->
        [0] Reading…
       *[other] Reading { $name } ({ $at } of { $all })…
    }
noFiles = There were no files in that.
notAdded = { $name } was not added.
noPapers = No papers to hand?
addSketch = Add in your own words
sketch = A sketch of the case, or the question on appeal
sketchHint = The judge and the other side will read it. The next step has a place for private notes.
sketchFile = Sketch.txt
useSketch = Go on with this
blankForm = Start from the form
importCase = Import YAML
notImported = The file was not imported.
line = Line { $line }:
copyOf = Or vary a case that you have
editCopy = Edit a copy
papers = Who may see each paper
papersLead = A public paper reaches the judge and both counsel. Any other reaches only that side.
whoSees = Who may see { $name }
visibility =
    .public = Public
    .mine = My side
    .theirs = Other side
filed = Looks filed
looksPublic =
    { $names } { $count ->
        [1] has
       *[other] have
    } a court's caption or a filed title. The pleadings and the opponent are drafted from public papers alone.
markPublic =
    { $count ->
        [1] Mark it public
       *[other] Mark these { $count } public
    }
nonePublic = No paper is public, so the judge and the opponent will know only what you type into the form.
toDraft = Draft the case
statedFacts = The facts from your consultation
statedFactsLead = They are private. Make them public only if the judge and the other side may read every word. Otherwise, write what they may know in your own words.
publishFacts = Make these words public
isPacket = A competition packet, which both sides receive whole?
packet = Make all public…
packetTitle = Make every paper public?
packetLead = The judge and the other side will read each of these. Check that none is a note of your own.
packetConfirm =
    { $count ->
        [one] Make { $count } paper public
       *[other] Make { $count } papers public
    }
withdrawTitle = Mark { $name } “{ $mark }”?
withdrawLead = What came from this paper leaves the case. The rest, with your edits, stays.
withdraw = Change the mark
hearingsKeep = These hearings keep their copy
removes = What leaves the case
parts =
    .exhibits = Exhibit:
    .witnesses = Witness:
    .arguments = Argument:
    .questions = Question:
    .agreed = Agreed fact:
    .timeline = Timeline:
    .summary = Summary:
    .parties = Pleading or brief:
    .notes = Your notes:
losesEdits = Your unconfirmed changes to the form's parties, pleadings, facts and questions go too, since they may quote it.
stays = Copies that stay
copies =
    .case = Your case:
    .consultation = Your consultation:
    .hearing = Your hearing:
theirHearing = { $name }'s hearing:
erase = Delete
eraseCase = Delete this case?
eraseCaseLeads =
    .alone = The case and all its papers will be erased. This cannot be undone.
    .copied = This case will be deleted, which cannot be undone. There are copies of it or its papers elsewhere.
eraseFile = Delete { $name }
eraseFileLeads =
    .alone = The file and its text will be erased. This cannot be undone.
    .copied = The file will be deleted from this case, which cannot be undone. There are copies of it elsewhere.
held =
    { $count ->
        [one] { $count } hearing holds a copy:
       *[other] { $count } hearings hold a copy:
    }
eraseHearings = Erase the hearings too
keepHearings = Keep the hearings, with their copy
kind = The kind of case
matter = Which case in these papers
cause = Cause of action
side = You act for
formOnly = Check the suggestions below. A model could draft a fuller case instead.
addModel = Add a model
byModel = Have a model draft it
byModelLead = Your papers, the private ones too, are sent to { $model }. The case is drafted from the public ones, and the private ones go only into your own notes. The opponent's brief is hidden from you. Or use the form below, which sends nothing.
alsoSent = The papers that the other side may see also go to { $model }.
actingFor = You act for { $client }. Your private papers go to that side.
draftByModel = Draft with the model
drafting =
    .reading = Reading the papers…
    .framing = Framing the claims and issues…
    .checking = Checking the authorities…
    .briefing = Preparing each side…
stop = Stop
resumed = This is the form as you last sent it.
outdated = Papers were added or marked afresh after you began this form.
suggestAgain = Suggest afresh from the papers
parties = Parties and pleadings
partiesLead = Every seat sees these.
name = Name
pleading = What it asks for, and why
details = Particulars
caption = Caption, date and facts
heading =
    .title = Title
    .court = Court
    .docket = Docket
    .event_date = Date of the events
    .facts = The facts, told neutrally
questions = Questions presented
question = Question { $number }
saysYes = Yes is the answer that { $role } seeks
addQuestion = Add a question
remove = Remove
claims = Claims and defenses
amount = Amount
takesOff = Amount taken off
needsFigure = Give the sum that should come off. Without a figure, this plea is not heard.
private = Private
fromPrivate = From the private paper { $name }. Tick it only if these words may be read in court:
disputed = In dispute (untick what is admitted)
mainIssue = The hearing should turn on
mostContested = Whatever the papers contest most
exhibits = What each exhibit goes to prove
exhibitsLead = The ticks are suggestions. An exhibit counts only on the issues that you leave ticked.
noExhibits = No exhibit was found in the papers.
proves = What { $name } goes to prove
helpsOn = Helps { $role } on:
provesNothing = With no issue ticked, no argument is prepared from it.
correct = Correct this exhibit
newExhibit = New exhibit
addExhibit = Add an exhibit
label = Number
exhibitTitle = Title
exhibitKind = Kind
exhibitText = What it says
purpose = Offered to prove
exchanged = The other side has already seen it
whose = Side
witnesses = Witnesses
newWitness = New witness
addWitness = Add a witness
role = Who they are
statement = Statement, which both counsel see
notes = Private notes
notesHint = They go into your brief. Only you and your assistant see them.
build = Confirm and make the case
replaces = This replaces the present draft and any edits to it.
notInPapers = What the papers leave open
inconsistencies = Passages that disagree
inconsistenciesLead = Each becomes an argument for the side that it helps.
helps = Helps { $role }
begin = Open a hearing
toEditor = Review it in the editor
yourClient = { $name } (your client)
draftedBy =
    .form = Made from a template and your form. Its weights are for practice, and predict no real ruling.
    .model = Drafted by a model: check its facts against their passages. Its weights are for practice, and predict no real ruling.
missing = What is missing
missingLead = You can play without it. Add papers and draft again, or fill it in with the editor.
