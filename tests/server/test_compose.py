"""What can be checked of the containers with no engine. `test_crashes.py` runs their topology as plain processes."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from typer.main import get_command

from moot.cli import app
from moot.settings import Settings

ROOT = Path(__file__).parents[2]
SECRETS = {name: f"given-{name}" for name in ("POSTGRES_PASSWORD", "QDRANT_API_KEY", "SEARXNG_SECRET")}


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compose")
    shutil.copy(ROOT / "compose.yaml", folder)
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]) and not subprocess.run([*command, "version"], capture_output=True).returncode:
            command += ["--profile", "search", "config", "--format", "json"]
            plain = {"PATH": os.environ["PATH"], "HOME": str(Path.home())}
            return lambda given: subprocess.run(command, cwd=folder, env=plain | given, capture_output=True, text=True)
    return (pytest.fail if os.environ.get("CI") else pytest.skip)("Docker Compose is not installed.")


@pytest.mark.parametrize("missing", SECRETS)
def test_there_is_no_default_password(config, missing):
    result = config({name: value for name, value in SECRETS.items() if name != missing})
    assert result.returncode and missing in result.stderr


def test_every_service_has_a_health_check_and_a_user_and_only_the_app_has_a_port(config):
    services = json.loads(config(SECRETS).stdout)["services"]
    assert set(services) == {"app", "worker", "postgres", "qdrant", "searxng"}
    for name, service in services.items():
        assert service["healthcheck"]["test"] and service["volumes"]
        assert service["user"].partition(":")[0] not in ("", "0", "root")
        assert [port["host_ip"] for port in service.get("ports", ())] == (["127.0.0.1"] if name == "app" else [])


def test_the_commands_and_settings_that_it_names_exist(config):
    services = json.loads(config(SECRETS).stdout)["services"]
    for service in (services["app"], services["worker"]):
        _, name, *arguments = service["command"]
        _, command, _ = (group := get_command(app)).resolve_command(group.make_context("moot", [name]), [name])
        assert command.make_context(name, arguments).params
        named = {each[5:].lower() for each in service["environment"] if each.startswith("MOOT_")}
        assert named and named <= set(Settings.model_fields)


def test_the_containers_can_reach_a_model_on_the_host(config):
    services = json.loads(config(SECRETS).stdout)["services"]
    assert all("host-gateway" in str(services[name]["extra_hosts"]) for name in ("app", "worker"))


def test_the_locked_qdrant_client_is_within_one_minor_version_of_the_server():
    server = re.search(r"qdrant/qdrant:v1\.(\d+)", (ROOT / "compose.yaml").read_text())
    client = re.search(r"qdrant-client==1\.(\d+)", (ROOT / "requirements.lock").read_text())
    assert abs(int(server[1]) - int(client[1])) <= 1
