"""An upload as the papers that it holds: one file, or a zip of them."""

import io
from collections.abc import Iterator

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
        yield (name, data) if word else Refused(name=name, reason="This zip is damaged or cut short. Make it again.")
        return
    if archive.is_office:
        yield name, data
    elif not archive.sizes:
        yield Refused(name=name, reason="This zip is empty.")
    elif len(archive.sizes) > MOST_MEMBERS:
        yield Refused(name=name, reason=f"This zip holds more than {MOST_MEMBERS} files. Leave out what is not needed.")
    elif sum(archive.sizes) > LARGEST_UNPACKED:
        yield Refused(name=name, reason=f"This zip unpacks to more than {LARGEST_UNPACKED >> 20} MB. Split it.")
    else:
        for file in archive.files(LARGEST_FILE):
            if isinstance(file, Refused) or not file[0].lower().endswith(".zip"):
                yield file
            else:
                yield Refused(name=file[0], reason="This is a zip inside a zip. Add it by itself.")
