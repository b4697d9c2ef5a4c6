# The product's own sentences, by code. A code is stored in events, so it never changes its meaning.

# A sentence that format 1 stored as finished English, or that another part of the product has worded.
as-written = { $text }

papers-over-cap = Reading these papers would pass the cap of { $cap } tokens. Raise it in Settings.
context-too-short = This model's context is too short to draft a case. Use the form.
draft-unusable = The model's draft could not be used. { $fault } Try again, or use the form.
draft-no-points = `points` must hold points on the elements listed, by their ids.
draft-no-claim = The first side needs a claim that is not secondary, with an element in dispute.
plan-empty = The model's plan had no steps.
report-empty = The model reported nothing.
answer-empty = The model's reply held no answer.
model-timeout = The model did not answer in time.
key-refused = The provider of { $model } refused the key. Correct it in Settings or MOOT_API_KEY, then resume.
out-of-credit = The account for { $model } is out of credit. Add some, then resume.
provider-missing = A model's name must begin with its provider, as in `openai/my-model`.
model-unknown = The provider does not know { $model }. Check its name and address, then resume.
prompt-too-long = The hearing does not fit the model's context.
model-declined = The model declined to answer.
server-unreachable = The server of { $model } cannot be reached. Check its address, then resume.
connection-cut = The connection was cut before the model had finished.
call-failed = The model call failed ({ $error }).
rate-limited = The provider's rate limit was reached.
reply-empty = The model's reply was empty.
reply-too-long = The model's reply ran past its length limit.
tools-endless = The model was still calling tools after { $rounds } rounds.
move-malformed = A move was malformed. Copy moves exactly from the list.
advice-empty = The model gave no advice.
comments-misquote = The model's comments quoted words that are not in the record.
points-unweighed = Every point must be weighed. Missing: { $points }.
recording-missing = The recording has no reply for { $moment }.
reply-not-json = The model's reply was not one JSON object with `{ $field }`.
reply-field = `{ $field }` in the model's reply was not in the form asked for.
cost-cap = This { $matter } has reached its cap of ${ $cap }. Raise the cap in Settings, then resume.
token-cap = This { $matter } has reached its cap of { $cap } tokens. Raise the cap in Settings, then resume.
turn-not-allowed = The model's turn was not allowed.
turn-stopped = You stopped this turn, and nothing of it was recorded.
turn-failed = The court could not take its turn ({ $error }). Nothing was lost: resume to try again.
