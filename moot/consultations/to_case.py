"""Makes a consultation into the papers of a case: its facts as they now stand, its advice and its files."""

from moot.casework.own_cases import FACTS, MADE_FROM, OwnCase
from moot.casework.service import Casework
from moot.consultations.language import in_chinese
from moot.consultations.phrases import Phrases
from moot.consultations.research.enquiry import is_request
from moot.consultations.resources import Resources
from moot.consultations.state import Consultation
from moot_base.errors import Refusal
from projections.memory.dialogue import USER
from projections.memory.memories import Memory


def _is_plain_fact(memory: Memory) -> bool:
    return memory.speaker == USER and memory.kind == "fact" and not is_request(memory.text)


def draft_case(resources: Resources, casework: Casework, state: Consultation) -> OwnCase:
    """Every paper is private. The facts are a paper of their own, for the user to read and make public."""
    memories, folder = resources.recollections(state).all, resources.folder(state)
    if not (memories or folder.files()):
        raise Refusal("nothing-to-draft")
    say = Phrases(in_chinese(" ".join(each.text for each in memories if each.speaker == USER)))
    facts = [each.text for each in memories if _is_plain_fact(each)]
    notes = [each.text for each in memories if not _is_plain_fact(each)]
    name = casework.cases.begin(state.owner).id
    written = {say("facts_file"): ("" if say.chinese else " ").join(facts), say("notes_file"): "\n\n".join(notes)}
    papers = [(str(title), text.encode()) for title, text in written.items() if text]
    papers += [(file.name, folder.content(file.id)) for file in folder.files()]
    added, made = casework.uploads.add(state.owner, name, papers, "mine"), casework.cases.folder(state.owner, name)
    made.write_note(MADE_FROM, state.id)
    if facts and added.files and added.files[0].name == say("facts_file"):
        made.write_note(FACTS, added.files[0].id)
    return casework.cases.get(state.owner, name)
