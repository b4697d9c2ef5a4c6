"""A real gateway over one data folder, called the way a test finds convenient."""

import asyncio

from tools_gateway.assembly import build_gateway, open_library
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Caller
from tools_gateway.library.importing import import_paths
from tools_gateway.registry import Exposure


class Desk:
    def __init__(self, home, **settings):
        self.config = GatewayConfig(home, offline=True, **settings)
        self.audit = []
        self.gateway = build_gateway(self.config, self.audit.append)

    def handle(self, exposure=Exposure.INTERNAL, **keys):
        return self.gateway.bind(Caller(exposure, "test", keys=keys))

    def result(self, tool, /, **arguments):
        return asyncio.run(self.handle().call(tool, arguments))

    def __call__(self, tool, /, **arguments):
        return self.result(tool, **arguments).json()

    def verify(self, text, **options):
        return self("verify_citations", text=text, **options)["citations"]

    def one(self, text, **options):
        (citation,) = self.verify(text, **options)
        return citation

    def take(self, *paths):
        return import_paths(open_library(self.config), paths)
