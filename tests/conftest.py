import os
from pathlib import Path

import pytest
from filelock import FileLock

from tools_gateway.assembly import open_library
from tools_gateway.config import GatewayConfig
from tools_gateway.library.importing import import_paths

SHARED = Path(__file__).resolve().parents[2] / "shared"
SERVICE_SETTINGS = (
    "GOVINFO_API_KEY",
    "COURTLISTENER_TOKEN",
    "CONGRESS_API_KEY",
    "QICHACHA_API_KEY",
    "US_LAW_ENABLE_LII_FALLBACK",
)


@pytest.fixture(scope="session", autouse=True)
def isolated_settings(tmp_path_factory):
    """No test sees the developer's settings or data, and none reaches a service."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("MOOT_") or name in SERVICE_SETTINGS]:
            if name != "MOOT_QDRANT_URL":
                patch.delenv(name)
        patch.setenv("MOOT_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("MOOT_OFFLINE", "1")
        patch.setenv("MOOT_LOCAL_PORTS", "{}")
        patch.delenv("LC_ALL", raising=False)
        patch.setenv("LC_MESSAGES", "C")
        # Tests of the local reading models ask for them.
        patch.setenv("MOOT_READING", "words")
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of real statutes, cases and benchmarks that lies beside the checkout."""
    if not (SHARED / "data").is_dir():
        if os.environ.get("CI"):
            pytest.fail("CI needs the reference data in ../shared.")
        pytest.skip("The reference data in ../shared is absent.")
    return SHARED


@pytest.fixture(scope="session")
def imported_once(tmp_path_factory):
    """Makes a data folder whose library holds the given paths, once for all workers. Copy it before adding to it."""
    base = tmp_path_factory.getbasetemp()
    root = base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base

    def home(name, *paths):
        folder = root / f"library-{name}"
        with FileLock(f"{folder}.lock"):
            if not (folder / "imported").exists():
                import_paths(open_library(GatewayConfig(folder, offline=True)), paths)
                (folder / "imported").touch()
        return folder

    return home


@pytest.fixture(scope="session")
def us_home(shared, imported_once):
    """A data folder that holds all the U.S. law."""
    return imported_once("us", shared / "data/us")


@pytest.fixture(scope="session")
def prc_home(shared, imported_once):
    """A data folder that holds all the PRC statutes and cases."""
    return imported_once("prc", shared / "data/prc/statutes", shared / "data/prc/cases")
