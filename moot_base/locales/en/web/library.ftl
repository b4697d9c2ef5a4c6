title = Law library
lead = The law that the court looks up and that citations are checked against. It is kept on this machine.
views =
    .holdings = Holdings
    .statutes = PRC statutes
    .precedents = PRC cases
    .us = U.S. law
held = What is held
heldColumns =
    .collection = Collection
    .jurisdiction = Jurisdiction
    .documents = Documents
    .provisions = Provisions
    .currentTo = Current to
# Any key
jurisdictions =
    .us = United States
    .prc = China
unknown = Unknown
empty = The library is empty
emptyLead = Moot ships no law. Download a collection below, or add your own files with “moot law import”.
downloads = Public collections
offline = Downloads are off, because Moot is running offline (MOOT_OFFLINE). You can still add files with “moot law import”.
download = Download
update = Update
fetched = Fetched { $when }
fetching = Fetching
# Any key
stages =
    .Starting = Starting
    .Downloading = Downloading
    .Reading = Reading
    .Indexing = Indexing
added =
    { $count ->
        [one] { $count } document added.
       *[other] { $count } documents added.
    }
skipped =
    { $count ->
        [one] { $count } file skipped
       *[other] { $count } files skipped
    }
missing = Your library lacks { $count } of the authorities cited, so they cannot be verified there.
fetchMissing = Fetch the law
toLibrary = Open the library
vectors = Search by meaning
vectorsLead = Statute search works by keywords alone. Vectors add search by meaning; the first build downloads a model.
embedded = { $done } of { $all } passages have vectors
build = Build vectors
rebuild = Rebuild vectors
search = Search
statuteQuery = Issue, citation or short title
precedentQuery = Issue, or the number of a guiding case
usQuery = Citation, popular name or keywords
date = In force on
noResults = Nothing was found
noResultsLead = Try other words, or check under Holdings that the law has been downloaded.
statuses =
    .inForce = In force
    .presumed = Presumed in force
    .amended = Amended
    .repealed = Repealed
    .notYet = Not yet in force
    .unknown = Status unknown
effective = In force from
abolished = Until
replacedBy = Replaced by
currentTo = Current to
officialText = Today’s official text
readOn = Read on
related = Related
back = Back
whole = Read the whole instrument
versions = Versions
contents = Contents
previous = Previous
next = Next
sections =
    .holdings = Holdings
    .facts = Facts
    .result = Result
    .reasoning = Reasoning
    .commentary = Commentary
    .statutes = Statutes applied
# Any key
usStatuses =
    .in-force = in force
    .repealed = repealed
    .transferred = transferred
    .renumbered = renumbered
    .omitted = omitted
    .reserved = reserved
    .abrogated = abrogated
    .vacant = vacant
