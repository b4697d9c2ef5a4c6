doctor-check =
    .data-folder = data folder
    .database = database
    .events = events
    .work = work
    .cases = cases
    .law-library = law library
    .models = models
    .reading-models = reading models
    .speech-model = speech model
    .accounts = accounts
    .front-end = front end
doctor-unchecked = It could not be checked: { $cause }
doctor-folder = { $folder }, with { $gigabytes } GB free.
    .full = { $folder } has only { $megabytes } MB free. Make room.
    .readable = Other users can read { $file }, which may hold keys. Run chmod 600 on it.
doctor-database = { $name }, at revision { $revision }.
    .unsynced = PostgreSQL { $version } has fsync off, so a power cut can lose turns. Turn it on.
    .damaged = { $file } is damaged. Restore a backup into a new data folder.
doctor-events = All { $events } events open, in { $branches ->
        [one] one branch
       *[other] { $branches } branches
    }.
    .broken = { $count } streams do not open whole ({ $streams }). Upgrade Moot, or restore a backup.
doctor-work = No hearing is waiting for a process to take it up.
    .waiting = { $count } branches wait for the court. Start `moot serve` or `moot worker`.
doctor-cases = { $count } can be played.
    .broken = { $file } cannot be played. `moot cases check` lists why.
doctor-library = It opens. `moot law holdings` shows what it holds.
    .empty = It is empty, so citations are UNVERIFIED. See `moot law --help`.
doctor-models = { $models }. Settings can test the connection.
    .none = None: the rules brain plays.
doctor-reading = Installed in { $folder }.
    .off = Not used, since MOOT_READING=words.
    .missing = Not installed for { $languages }, so Moot reads by shared words. Run `moot models fetch`.
doctor-speech = Installed in { $folder }.
    .missing = Not installed. Only speaking aloud needs it: `moot models fetch speech`.
doctor-accounts = { $count }, so everyone signs in.
    .required = They are required and there is none. Run `moot users add NAME`.
    .none = None: one user, on this machine only.
doctor-front-end = It is built.
    .unbuilt = It is not built. Run scripts/run.
