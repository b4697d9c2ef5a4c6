"""`moot serve` and `moot worker`."""

import asyncio
import contextlib
import gc
import ipaddress
import signal
import socket
import sys
import threading
import webbrowser
from typing import Annotated, get_args

import typer
import uvicorn
from prometheus_client import start_http_server

from moot import logs
from moot.api.app import create_app
from moot.cli.application import open_application
from moot.cli.console import err, fail
from moot.cli.fetch_progress import fetching_meanwhile
from moot.pool import close_pool
from moot_base.messages import Language, message

if sys.platform != "win32":
    import resource

Port = Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")]
OPEN_FILES = 16_384


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Once this returns, uvicorn raises the signal that stopped it again, and no exit handler runs."""
        await super().shutdown(sockets)
        close_pool()


def serve(
    port: Port = 8420,
    browser: Annotated[bool, typer.Option(help="Open the app in a browser.")] = True,
    host: Annotated[
        str, typer.Option(help="The address to serve on. Any but loopback requires accounts.")
    ] = "127.0.0.1",
    work: Annotated[bool, typer.Option(help="Take the court's turns here, and not only in workers.")] = True,
) -> None:
    listener = _listen(host, port)
    bound, port = listener.getsockname()[:2]
    exposed = not ipaddress.ip_address(bound).is_loopback
    services = open_application("server" if work else "api")
    logs.configure(services.settings)
    app = create_app(services, exposed=exposed)
    name = "127.0.0.1" if bound == "0.0.0.0" else "[::1]" if bound == "::" else f"[{bound}]" if ":" in bound else bound
    err.print(message("serving-at", address=f"http://{name}:{port}"), soft_wrap=True)
    if (exposed or services.settings.accounts) and not services.accounts.people.all():
        err.print(message("no-administrator-yet"), soft_wrap=True)
    if browser and not exposed:
        threading.Thread(target=webbrowser.open, args=(f"http://{name}:{port}",), daemon=True).start()
    _make_room()
    # The application decides whose forwarded headers to trust, and logs requests itself.
    config = uvicorn.Config(
        app, log_config=None, access_log=False, proxy_headers=False, server_header=False, timeout_graceful_shutdown=3
    )
    with fetching_meanwhile(services.model_fetches, get_args(Language)):
        _Server(config).run(sockets=[listener])


def worker(
    metrics_port: Annotated[int | None, typer.Option(min=1, max=65535, help="Serve Prometheus metrics here.")] = None,
    metrics_host: Annotated[str, typer.Option(help="The address for them. They need no sign-in.")] = "127.0.0.1",
) -> None:
    services = open_application("worker")
    logs.configure(services.settings)
    try:
        if metrics_port:
            start_http_server(metrics_port, metrics_host)
    except OSError as error:
        fail(message("port-taken.metrics", port=metrics_port, cause=error.strerror), 1)

    async def run() -> None:
        stop = asyncio.Event()
        # asyncio has no signal handlers on Windows, where a worker stops on Ctrl+C.
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        async with services.running():
            err.print(message("worker-ready"))
            await stop.wait()

    _make_room()
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(run())


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        why = (error.strerror or "").partition(" (while")[0]
        fail(message("port-taken", port=port, host=host, cause=why), 1)
    # asyncio turns Nagle's delay off only on sockets that it made itself; accepted ones inherit this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _make_room() -> None:
    """For a process that lives long and holds many connections."""
    # Every full collection would otherwise walk all that was imported, while every hearing waits.
    gc.freeze()
    # Young objects are collected often and the rest seldom, so that no usual pause is over some milliseconds.
    gc.set_threshold(2000, 5, 500)
    # A thread that comes back from the database waits this long for one that is computing, at every statement.
    sys.setswitchinterval(0.0005)
    if sys.platform == "win32":
        return
    with contextlib.suppress(ValueError, OSError):
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
