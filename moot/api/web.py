"""Serves the built front end. Any address that is not a file or the API is one of its pages."""

import mimetypes
from pathlib import Path

from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from moot_base.errors import NotFoundError
from moot_base.messages import message

BUILT = Path(__file__).parent.parent / "web"
# Python takes these from the Windows registry, where other programs may have made them text/plain.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


class WebApp(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=BUILT, check_dir=False)
        self.config_checked = True
        for suffix, media_type in _TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/api/"):
            raise NotFoundError("no-such-route")
        if not (BUILT / "index.html").is_file():
            return PlainTextResponse(message("front-end-unbuilt"), 503)
        page = "." not in Path(path).name
        response = await super().get_response("index.html" if page else path, scope)
        # The page names its scripts by their hashes, so it must never be older than they are.
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if path.startswith("assets") else "no-cache"
        return response
