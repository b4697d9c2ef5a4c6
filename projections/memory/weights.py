"""The table by which recall fuses its signals. It stands alone so that reading the settings imports nothing heavy."""

from pydantic import BaseModel, ConfigDict, Field


class Weights(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    keyword: float = 1.0
    meaning: float = 1.5
    entity: float = 0.75
    speaker: float = 5.0
    before: float = 0.8
    """A share of the relevance of what came just before, more if that was a question."""
    after: float = 0.3
    nearby: float = 0.4
    episode: float = 0.8
    date: float = 10.0
    time: float = 5.0
    """A question that asks when, and a memory that says when."""
    substance: float = 1.0
    recency: float = 0.3
    priority: float = 1.0
    half_life: float = Field(50, gt=0)
    """Turns after which recency has halved."""
