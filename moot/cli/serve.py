"""`moot serve`."""

import socket
import webbrowser
from typing import Annotated

import typer

from moot.cli import startup
from moot.cli.console import err, fail


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8420,
    browser: Annotated[bool, typer.Option(help="Open the app in a browser.")] = True,
) -> None:
    """Serve the web app, the API and /mcp, to this machine only."""
    import threading

    import uvicorn

    from moot.api.app import create_app

    try:
        listener = socket.create_server(("127.0.0.1", port), backlog=2048)
    except OSError as error:
        fail(f"Port {port} cannot be used ({error.strerror}). Moot may be running already; if not, pass --port.", 1)
    # asyncio turns Nagle's delay off only on sockets that it made itself; accepted ones inherit this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    app = create_app(startup.services())
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    err.print(f"Moot is at {address}. Press Ctrl+C to stop.", soft_wrap=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=3)).run(sockets=[listener])
