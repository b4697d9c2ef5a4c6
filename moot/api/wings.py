"""Parts of the API whose routes are built when one is first asked for. Building them all slows every start."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send


@dataclass(frozen=True)
class Wing:
    sections: set[str]
    """What follows `/api/` in its routes' paths."""
    router: Callable[[], APIRouter]
    dependencies: Sequence[Any] = ()


class Wings:
    """Takes the requests that no route matches, and gives what is left of them to `otherwise`."""

    def __init__(self, app: FastAPI, otherwise: ASGIApp, wings: Sequence[Wing]) -> None:
        self._app, self._otherwise, self._unbuilt = app, otherwise, list(wings)
        self._describe = app.openapi
        app.router.default = self
        app.openapi = self._describe_all  # type: ignore[method-assign]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        _, root, section, *_ = f"{scope['path']}//".split("/")
        wing = next((each for each in self._unbuilt if root == "api" and section in each.sections), None)
        if wing:
            self._build(wing)
        await (self._app.router.app if wing else self._otherwise)(scope, receive, send)

    def _build(self, wing: Wing) -> None:
        self._unbuilt.remove(wing)
        self._app.include_router(wing.router(), dependencies=wing.dependencies)

    def _describe_all(self) -> dict[str, Any]:
        for wing in list(self._unbuilt):
            self._build(wing)
        return self._describe()
