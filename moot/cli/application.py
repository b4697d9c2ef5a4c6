"""Opens the whole application, for the commands that need more than the tools or the case files."""

from moot.bootstrap import Role, Services, open_services
from moot.cli import startup


def open_application(role: Role = "command") -> Services:
    with startup.storage(chosen := startup.settings()):
        return open_services(chosen, role=role)
