title = Check citations
lead = Paste a brief or upload one. Each U.S. and PRC citation is checked against its source, and whatever could not be checked says so.
text = Text to check
date = Law as it stood on
maySend = Send citations that the library cannot settle to public services
askToSend = Nothing has been sent. Public services such as GovInfo and CourtListener may settle some of these. Send them such citations, never the text around them? Your answer is kept, and you can change it beside the text.
send = Send the citations
keepLocal = Use the library only
check = Check
upload = Upload a file
formats = Text, Markdown, Word or PDF. The file is not kept.
checking = Checking the citations…
clear = Clear
edit = Check another text
document = The text
citations = Citations
found =
    { $count ->
        [one] { $count } citation found
       *[other] { $count } citations found
    }
none = No citation was recognized, so nothing was verified.
unverified = “Not verified” means that no source at hand could settle all of it. Its note says which part.
again = Check again
show = Show in the text
dateHint = Leave it empty for today’s law. A PRC paper is then judged by the dates that it gives.
groups =
    .wrong = Wrong
    .doubtful = Probably wrong, or unsafe
    .byHand = Check by hand
    .verified = Verified
