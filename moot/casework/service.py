"""Everything that a user can do to a case of their own."""

from dataclasses import dataclass

from moot.casework.editing import Editing
from moot.casework.forms import Forms
from moot.casework.jobs import Drafts
from moot.casework.own_cases import OwnCases
from moot.casework.uploads import Uploads


@dataclass(frozen=True)
class Casework:
    cases: OwnCases
    uploads: Uploads
    forms: Forms
    drafts: Drafts
    editing: Editing
