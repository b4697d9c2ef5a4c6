"""Imported by the process that the others are forked from. It opens no database and starts no thread that lasts."""

import tempfile
from pathlib import Path

import psycopg  # noqa: F401
import sqlalchemy.dialects.postgresql  # noqa: F401
import uvicorn  # noqa: F401

import moot.cli.serve
import moot.storage.postgres  # noqa: F401
from moot.api.app import create_app
from moot.bootstrap import open_services
from moot.settings import Settings
from tools_gateway.gateway import Caller
from tools_gateway.registry import Exposure

with tempfile.TemporaryDirectory() as home:
    services = open_services(Settings(home=Path(home), offline=True, database_url=None, model=None))
    create_app(services)
    services.cases.all()
    services.gateway.bind(Caller(Exposure.COURT, "")).tools()
    services.court.archive.store.close()
    services.database.dispose()
    del services
