config-not-json = It is not valid JSON. Mend it and try again.
config-wrong-shape = It should be a JSON object in which `{ $section }` is an object.
config-not-utf8 = It is not UTF-8 text. Save it as UTF-8 and try again.
config-unusable = It cannot be read or written: { $cause }.
