"""Turns a question presented into the clauses that each side would have the court hold."""

import re

_AUXILIARY = r"does|do|did|is|are|was|were|may|can|must|should|shall|has|have|will|would"
# Where the subject of a legal question usually ends.
_PREDICATE = re.compile(
    r"(?i) (?=[\"“]|(?:\w+ly )?(?:violate|infringe|apply|require|permit|allow|bar|preempt|have"
    r"|constitute|perform|err|abuse"
    r"|protect|prohibit|forbid|extend|cover|authorize|exceed|qualify|include|commit|owe|waive|create|give|become|be|need"
    r"|impose|compel|search|seize|recover|deny|grant|make|use|sue|liable|entitled|subject to|unconstitutional|valid"
    r"|enforceable|admissible|protected|barred|required|preempted)\b)"
)


def clauses_of(question: str) -> tuple[str, str, str]:
    """The clause for yes, the clause for no, and the issue. A question too tangled to turn round is quoted."""
    text = question.strip().rstrip("?. ")
    if whether := re.match(r"(?is)(?:the (?:question|issue)(?: presented)? is:? )?whether,? (.+)", text):
        return whether[1], f"it is wrong to say that {whether[1]}", f"whether {whether[1]}"
    asked = re.fullmatch(rf"(?is)(?:((?:under|when|where|if|after|in)\b.+?), )?({_AUXILIARY}) (.+)", text)
    if (
        asked
        and (cut := _PREDICATE.search(asked[3]))
        and not re.search(r"\b(?:that|who|which|to)$", asked[3][: cut.start()])
    ):
        subject, verb, rest = asked[3][: cut.start()], asked[2].lower(), asked[3][cut.end() :]
        rest += f" {asked[1][0].lower()}{asked[1][1:]}" if asked[1] else ""
        return (
            f"{subject} {verb} {rest}",
            f"{subject} {verb} not {rest}".replace(" can not ", " cannot "),
            f"whether {subject} {verb} {rest}",
        )
    quoted = f"the question “{text}?”"
    return f"{quoted} is to be answered yes", f"{quoted} is to be answered no", quoted
