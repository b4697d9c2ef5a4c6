# How a passage is introduced when a statement is judged against it.
agreed: "The parties have stipulated:"
exhibit: "{label}, the {title}, says:"
testimony: "{name} testified:"
exchange: '{name} was asked, "{question}" {name} answered, "{answer}"'
role: "{name}: {role}."

# A recording, what it is said to show, and that there is none.
recording: '\b(footage|videos?|tapes?|recordings?|cameras?|cctv|dash ?cam|body ?cam)\b'
recording_shows: '\b(footage|videos?|tapes?|recordings?|cameras?|cctv|dash ?cam|body ?cam)\b[^,;]{0,30}?\b(show(s|ed)?|caught|captured|recorded|proves?)\b'
gone: '\b(overwritten|(taped|recorded) over|erased|deleted|destroyed|lost|broken|blank|out of (order|service)|(was|were|been|switched|turned) off)\b|(\bnot|n''t|\bnever) (been )?(work|kept|saved|preserved|running|recording|installed)|\bno (\w+ )?(footage|video|tape|recording|camera)'
# The whole of a sum, and what such a sum is called.
all_of_it: '\b(every (last |single )?(cent|penny|dime|dollar) of|all of|all(?= the)|the (whole|entire|full))\b ?| in full\b'
a_sum: '\b(?:(?:the|his|her|their) )?(?P<sum>deposit|loan|debt|price|balance|rent|fee|bill|invoice|wages|advance|investment|principal|retainer)\b'
# What a witness's role is called in a speech.
called: '\b(?:(?i:the|an?|his|her|their|its)|(?:[A-Z]\w+ )?[A-Z]\w+''s) (?:\w+''s |own )?ROLE\b(?!'')'
