"""The base of the tools' models."""

from pydantic import BaseModel, ConfigDict


class Shape(BaseModel):
    """Built on first use, so that a command which calls one tool does not pay for the models of all."""

    model_config = ConfigDict(defer_build=True)
