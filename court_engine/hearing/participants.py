"""Who takes part in a hearing."""

from typing import Literal

from moot_base.frozen import Frozen

Role = Literal["judge", "jury", "clerk", "witness", "counsel", "assistant", "reviewer"]
Player = Literal["human", "rules", "model"]


class Participant(Frozen):
    role: Role
    party: str | None = None
    """Whom counsel, or counsel's assistant, acts for."""
    witness: str | None = None
    player: Player = "rules"
    """Where Moot has the seat, a turn says which of its brains took it."""
    account: str | None = None
    """The person who plays it, if that is not the hearing's owner."""

    @property
    def seat(self) -> str:
        """Whose secrets and notes it has. An assistant has counsel's."""
        if self.party:
            return f"counsel:{self.party}"
        return f"witness:{self.witness}" if self.witness else self.role

    @property
    def is_person(self) -> bool:
        return self.player == "human"
