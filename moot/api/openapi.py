"""Prints the OpenAPI document, from which the front end's types are generated."""

import json
import tempfile
from pathlib import Path

from moot.api.app import create_app
from moot.bootstrap import open_services
from moot.settings import Settings

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        print(json.dumps(create_app(open_services(Settings(home=Path(home), model=None))).openapi(), indent=1))
