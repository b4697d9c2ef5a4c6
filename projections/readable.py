"""The base of every read model that leaves the server."""

from pydantic import BaseModel, ConfigDict


class Readable(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, json_schema_serialization_defaults_required=True)
