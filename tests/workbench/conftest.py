import pytest

from tools_gateway.assembly import build_gateway
from tools_gateway.config import GatewayConfig
from tools_gateway.registry import Exposure
from tools_gateway.workbench.desk import Desk
from tools_gateway.workspace import Workspace


@pytest.fixture
def desk(tmp_path):
    folder = Workspace(tmp_path).folder("local", "consultation", "one")
    return Desk(Exposure.AGENT, "", folder=folder, memories=None, was_given=lambda url: "given" in url, findings=None)


@pytest.fixture
def tools(tmp_path, desk):
    return lambda **config: build_gateway(GatewayConfig(tmp_path, offline=True, **config), lambda _: None).bind(desk)
