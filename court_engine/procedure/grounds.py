"""The grounds on which evidence is opposed, and the answers to them. A procedure says which are open."""

from typing import Literal

Ground = Literal[
    "relevance",
    "prejudice",
    "leading",
    "hearsay",
    "knowledge",
    "speculation",
    "expert",
    "foundation",
    "character",
    "best_evidence",
    "scope",
    "argumentative",
    "repeated",
    "form",
    "narrative",
    "protected",
    "compound",
    "misstates",
    "legal_conclusion",
    "bolstering",
    "conviction",
    "extrapolation",
    "authenticity",
    "lawfulness",
    "weight",
    "lateness",
]

BROADER: dict[Ground, Ground] = {
    "compound": "form",
    "misstates": "form",
    "legal_conclusion": "expert",
    "bolstering": "character",
    "conviction": "character",
}
"""For a ground that is a kind of another, that other. An objection under either name is good."""

HearsayExcuse = Literal[
    "not_for_truth",
    "party_opponent",
    "prior_statement",
    "present_sense",
    "excited_utterance",
    "state_of_mind",
    "medical",
    "recorded_recollection",
    "business_record",
    "public_record",
    "unavailable",
]
Excuse = Literal[
    HearsayExcuse,
    "other_purpose",
    "habit",
    "duplicate",
    "perception",
    "qualified",
    "preliminary",
    "hostile",
    "credibility",
    "relevant",
]
"""An exception or other answer that can meet an objection."""

Admission = Literal["admitted", "weakened", "excluded", "reserved"]
