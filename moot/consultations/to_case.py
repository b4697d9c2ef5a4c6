"""Makes a consultation into a draft case: its facts as they now stand, its advice and its files."""

import contextlib
import re

from court_engine.hearing.legality import Refusal
from moot.casework.own_cases import OwnCase
from moot.casework.service import Casework
from moot.consultations.assignment import in_chinese
from moot.consultations.phrases import Phrases
from moot.consultations.premises import Premises
from moot.consultations.research.enquiry import is_request
from moot.consultations.state import Consultation
from moot_base.datafile import FileProblems
from projections.memory.dialogue import USER
from projections.memory.memories import Memory

_CONFIDED = re.compile(
    r"\b(?:confiden\w+|privately|in private|privileged|between us|secret\w*|strategy|weakness"
    r"|(?:do|does)(?: not|n't) know)\b"
    r"|保密|私下|不知道|底牌|策略|弱点",
    re.IGNORECASE,
)


def _is_plain_fact(memory: Memory) -> bool:
    return (
        memory.speaker == USER
        and memory.kind == "fact"
        and not (is_request(memory.text) or _CONFIDED.search(memory.text))
    )


def draft_case(premises: Premises, casework: Casework, state: Consultation) -> OwnCase:
    """Plain facts are marked public, since the parties and issues are drafted from them. All else stays the user's."""
    memories, folder = premises.recollections(state).all, premises.folder(state)
    if not (memories or folder.files()):
        raise Refusal("nothing_to_draft", "There is nothing to draft from yet. Tell the facts, or attach the papers.")
    say = Phrases(in_chinese(" ".join(each.text for each in memories if each.speaker == USER)))
    facts = [each.text for each in memories if _is_plain_fact(each)]
    notes = [each.text for each in memories if not _is_plain_fact(each)]
    name = casework.cases.begin(state.owner).id
    if facts:
        casework.uploads.add(
            state.owner, name, [(say("facts_file"), ("" if say.chinese else " ").join(facts).encode())], "public"
        )
    private = [(say("notes_file"), "\n\n".join(notes).encode())] if notes else []
    casework.uploads.add(
        state.owner, name, [*private, *((file.name, folder.content(file.id)) for file in folder.files())], "mine"
    )
    # If the papers do not fill the form, the case waits at the form for the user.
    with contextlib.suppress(Refusal, FileProblems):
        casework.forms.fill(state.owner, name, casework.forms.suggestions(state.owner, name, None, None, 1).form)
    return casework.cases.get(state.owner, name)
