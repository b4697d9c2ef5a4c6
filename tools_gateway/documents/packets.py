"""An upload as the papers that it holds: one file, or a zip of them."""

import io
from collections.abc import Iterator

from moot_base.messages import message
from tools_gateway.documents.archives import ZIP_FAULTS, ZIP_MARKS, Refused, Zip
from tools_gateway.documents.document import LARGEST_FILE

MOST_MEMBERS = 500
LARGEST_UNPACKED = 500 << 20


def unpacked(name: str, data: bytes) -> Iterator[tuple[str, bytes] | Refused]:
    """The file itself or, for a zip, each file in it, in the order of their names."""
    if not data.startswith(ZIP_MARKS) or len(data) > LARGEST_FILE:
        yield name, data
        return
    try:
        archive = Zip(io.BytesIO(data))
    except ZIP_FAULTS:
        word = name.lower().endswith(".docx")
        yield (name, data) if word else Refused(name=name, reason=message("zip-damaged"))
        return
    if archive.is_office:
        yield name, data
    elif not archive.sizes:
        yield Refused(name=name, reason=message("zip-empty"))
    elif len(archive.sizes) > MOST_MEMBERS:
        yield Refused(name=name, reason=message("zip-too-many", most=MOST_MEMBERS))
    elif sum(archive.sizes) > LARGEST_UNPACKED:
        yield Refused(name=name, reason=message("zip-too-large", megabytes=LARGEST_UNPACKED >> 20))
    else:
        for file in archive.files(LARGEST_FILE):
            if isinstance(file, Refused) or not file[0].lower().endswith(".zip"):
                yield file
            else:
                yield Refused(name=file[0], reason=message("zip-nested"))
