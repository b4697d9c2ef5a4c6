title = Your own case
lead = Add the papers, say who may see each, and check the case against them. Nothing goes to a model until you ask for one to draft or play.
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
dropLead = PDF, Word (.docx), scans and photos, Markdown, HTML, text or JSON, up to 100 MB and 3,000 pages each. Every paper is private to your side until you mark it otherwise.
chooseFiles = Choose files
chooseFolder = Choose a folder
uploading =
    { $all ->
        [0] Reading…
       *[other] Reading { $name } ({ $at } of { $all })…
    }
uploadingPage = { $name }: page { $page } of { $pages }
noFiles = There were no files in that.
notAdded = { $name } was not added.
noPapers = No papers to hand?
addSketch = Add in your own words
sketch = A sketch of the case, or the question on appeal
sketchHint = The judge and the other side will read it. The next step has a place for private notes.
sketchFile = Sketch.txt
useSketch = Go on with this
blankForm = Start with an empty case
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
nonePublic = No paper is public yet, and the case is drafted from public papers alone.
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
    .claims = Claim:
    .exhibits = Exhibit:
    .witnesses = Witness:
    .arguments = Argument:
    .questions = Question:
    .agreed = Agreed fact:
    .timeline = Timeline:
    .summary = Summary:
    .parties = Pleading or brief:
    .notes = Your notes:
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
matter = Which case in these papers
severalMatters = These papers hold { $count } cases. To take another, read them again.
template = Cause of action
asPleaded = As the papers plead it
side = You act for
rulesOnly = The papers are read by rule, on this machine. A model would read unusual layouts better.
addModel = Add a model
byModel = Have a model read them
byModelLead = Your papers, the private ones too, are then sent to { $model }. The case is drafted from the public ones, and the private ones go only into your own notes.
drafting =
    .reading = Reading the papers…
    .framing = The model is reading…
    .briefing = Making your private notes…
stop = Stop
outdated = The draft was read without: { $names }.
readAgain = Read again…
read = Read the papers
replaces = This replaces the present draft, with your corrections to it.
panesLabel = Show
panes =
    .paper = Paper
    .case = Case
paperShown = Paper shown
selectHint = Select words to make them a party, claim, element, agreed fact, witness or exhibit.
makeOf = Make it
made =
    .parties = Party
    .claims = Claim
    .elements = Element
    .agreed = Agreed fact
    .witnesses = Witness
    .exhibits = Exhibit
addTo = Add to { $name }
selectedPrivate = This paper is private. The selected words will be used in court, where the judge and the other side learn them.
lists =
    .parties = Parties
    .claims = Claims and defenses
    .agreed = Agreed facts
    .witnesses = Witnesses
    .exhibits = Exhibits
add =
    .parties = Add a party
    .claims = Add a claim
    .elements = Add an element
    .agreed = Add a fact
    .witnesses = Add a witness
    .exhibits = Add an exhibit
roles =
    .plaintiff = Plaintiff
    .defendant = Defendant
    .prosecution = Prosecution
    .appellant = Appellant
    .appellee = Appellee
    .third_party = Third party
roleOf = Role of { $name }
whose = Side of { $name }
untitledItem = Not named yet
guess = Guess
confirm = Confirm { $name }
remove = Remove { $name }
undo = Undo the removal
unplaced = Not placed
unplacedLead = These are in the papers and not in the case. Open one, and select what belongs.
unplacedParts =
    .party = A party?
    .claim = A claim?
    .element = An element?
    .sum = A sum:
    .stipulation = An agreed fact?
    .witness = A witness?
    .exhibit = An exhibit?
    .paper = Nothing was taken from:
    .decision = The court's own decision, kept from every seat:
dismiss = Leave it out
name = Name
pleading = What it alleges, which every seat sees
details = Particulars
counsel = Counsel's name
caption = Caption and summary
heading =
    .procedure = Procedure
    .cause = Cause
    .title = Title
    .court = Court
    .docket = Docket
    .event_date = Date of the events
    .summary = The facts, told neutrally
claimTitle = In the pleading's words
claimKind = Kind
claimKinds =
    .claim = Claim, charge or counterclaim
    .defence = Defense
    .sentence = Plea on sentence
amount = Amount
takesOff = Amount taken off
takesOffHint = Leave it empty if it defeats the whole claim.
ownShare = Claimant's own fault (%)
ownShareHint = For a defense of shared fault. If the papers give no figure, it is Moot's estimate.
shareTaken = takes off { $percent }%
shareEstimated = takes off { $percent }%, which is Moot’s estimate
needsFigure = takes nothing off without a figure
alternative = in the alternative
defeats = It meets
against = Against (with none ticked, the whole other side)
needs =
    .all = Each of these must be proved
    .any = One of these is enough
element = Element { $number }
elementCount =
    { $count ->
        [0] nothing to prove yet
        [one] { $count } element
       *[other] { $count } elements
    }
admitted = Admitted
burden = Burden on
factText = The fact
factKinds =
    .stipulation = stipulated
    .admission = admitted in the answer
    .record = from the record
private = Private
fromPrivate = From the private paper { $name }. Tick it only if these words may be read in court:
include = Include this in the case:
label = Number
exhibitTitle = Title
exhibitText = What it says
described = named, but not in the papers
purpose = Offered to prove
role = Who they are
statement = Statement, one paragraph to a line, which both counsel see
paragraphCount =
    { $count ->
        [0] no statement
        [one] { $count } paragraph
       *[other] { $count } paragraphs
    }
notes = Private notes
notesHint = They go into your brief. Only you and your assistant see them.
saving = Saving…
saved = Saved
changedElsewhere = This case was changed elsewhere, so your latest corrections are not saved yet.
keepMine = Keep mine
takeTheirs = Load the other
begin = Open a hearing
toCheck = Check it against the papers
yourClient = { $name } (your client)
draftedBy =
    .form = Read from the papers by rule. A practice ruling predicts no real one.
    .model = Read from the papers by a model. A practice ruling predicts no real one.
missing = What is missing
missingLead = You can play without it, or add it to the draft.
packetNext = Mark those that both sides have seen or, for a competition packet, all of them.
otherProcedures =
    .prc-civil-appeal = PRC civil appeal at second instance
    .us-civil-jury = U.S. civil jury trial
    .us-criminal-jury = U.S. criminal jury trial
