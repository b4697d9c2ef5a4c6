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
    "authenticity",
    "lawfulness",
    "weight",
]

Excuse = Literal[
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
