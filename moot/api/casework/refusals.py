"""The refusals that carry more than a sentence."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from moot.api.errors import Problem
from moot.casework.editor import Located, located
from moot.casework.holders import Holders
from moot.casework.uploads import HeldError
from moot_base.datafile import FileProblems


class InvalidCase(Problem):
    problems: list[Located] = []


class StillHeld(Problem):
    holders: Holders | None = None


INVALID: dict[int | str, dict[str, Any]] = {422: {"model": InvalidCase}}
HELD: dict[int | str, dict[str, Any]] = {409: {"model": StillHeld}}


class Explaining(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def explained(request: Request) -> Response:
            try:
                return await handle(request)
            except HeldError as error:
                return JSONResponse(
                    StillHeld(detail=error.message, code="held", holders=error.holders).model_dump(mode="json"), 409
                )
            except FileProblems as error:
                problems = located(error, lines=request.url.path.endswith("/import"))
                invalid = InvalidCase(detail=problems[0].message, code="invalid_case", problems=problems)
                return JSONResponse(invalid.model_dump(mode="json"), 422)

        return explained
