"""A reply that the browser saves as a file."""

from urllib.parse import quote

from fastapi import Response


def download(name: str, data: bytes, media_type: str = "application/octet-stream") -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})
