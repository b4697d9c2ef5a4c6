"""An invented regulation, and short ways to fill and ask a library."""

import asyncio
import io
import os
import subprocess
import sys
import tarfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tools_gateway.assembly import build_gateway, open_library, open_searches
from tools_gateway.config import GatewayConfig
from tools_gateway.gateway import Caller
from tools_gateway.library.importing import import_sources
from tools_gateway.library.sources import Source
from tools_gateway.prc.verifier import check_citations
from tools_gateway.registry import Exposure

LIFTS = """云杉市电梯管理条例

（2019年3月5日云杉市第五届人民代表大会常务委员会第二次会议通过）

第一章 总则

第一条 为了保障电梯安全，制定本条例。

第二条 使用单位应当每15日保养电梯一次。

有下列情形之一的，应当停止使用：

（一）未经检验的；

（二）发生事故的。

第二章 附则

第三条 违反本条例第二条规定的，处一万元罚款。

第四条 本条例自2019年5月1日起施行。
"""
LIFTS_REVISED = (
    LIFTS.replace("通过）", "通过 2023年6月1日云杉市第六届人民代表大会常务委员会第九次会议修订）")
    .replace("每15日", "每10日")
    .replace("2019年5月1日", "2023年8月1日")
)


class Desk:
    """One library, seen through a gateway of its own."""

    def __init__(self, home, embedder=None, **settings):
        self.config = GatewayConfig(home, **{"offline": True, **settings})
        self.library = open_library(self.config)
        self.searches = open_searches(self.config, embedder)
        self.gateway = build_gateway(self.config, lambda entry: None, self.searches)

    def add(self, *contents, name="law.txt"):
        sources = [Source(name, content.encode() if isinstance(content, str) else content) for content in contents]
        return import_sources(self.library, sources)

    def call(self, tool, **arguments):
        return asyncio.run(self.gateway.bind(Caller(Exposure.INTERNAL, "test")).call(tool, arguments)).json()

    def search(self, issue, **options):
        return self.call("query_statutes", legal_issue=issue, **options)

    def verify(self, text, day=None):
        return check_citations(self.library, text, day)

    def dump(self):
        with self.library.reading() as db:
            return list(db.iterdump())


def tar_of(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def moot(home, *arguments, stdin="", **environment):
    return subprocess.run(
        [sys.executable, "-m", "moot", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "MOOT_HOME": str(home), **environment},
        check=False,
    )


@contextmanager
def serving(answer):
    """A loopback server. `answer(request, body)` gives the status, the headers and the bytes of each reply."""

    class Handler(BaseHTTPRequestHandler):
        def reply(self):
            status, headers, body = answer(self, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = reply

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
