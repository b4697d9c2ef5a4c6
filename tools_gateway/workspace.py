"""Every path to what users upload and to what is made from it.

    workspace/<owner>/<kind>/<matter>/uploads/<file>/    the bytes, their description and their text
    workspace/<owner>/<kind>/<matter>/results/<file>/
    workspace/<owner>/<kind>/<matter>/notes/<name>       the application's own state

No name that comes from outside becomes part of a path: a file's name is data, and an id is used only if it is plain,
and otherwise by its digest. Links are never followed.
"""

import hashlib
import os
import re
import secrets
import shutil
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel

from moot_base.errors import NotFoundError
from moot_base.messages import Message
from tools_gateway.documents.archives import Refused
from tools_gateway.documents.document import Document, PageProgress, UnreadableDocumentError, unwatched
from tools_gateway.documents.lines import paged
from tools_gateway.documents.packets import unpacked
from tools_gateway.documents.reading import read_document
from tools_gateway.papers import PagedText
from tools_gateway.registry import ToolError

Kind = Literal["case", "consultation"]
Area = Literal["uploads", "results"]
Visibility = Literal["public", "mine", "theirs"]

MOST_FILES = 500
MOST_CHARACTERS = 3_000_000
"""Of text in all the uploads of one matter: well over 1,000 pages."""

_PLAIN = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


Read = Callable[[bytes, PageProgress], Document]
UploadProgress = Callable[[str, int, int], None]
"""As `PageProgress`, after the name of the file."""
CheckRoom = Callable[[str, int], None]
"""Refuses if this owner may not keep so many more bytes."""


class NoSuchFileError(NotFoundError, ToolError):
    """The file is missing or is someone else's; the two look alike on purpose."""

    def __init__(self) -> None:
        super().__init__("no-such-file")


class StoredFile(BaseModel):
    id: str
    name: str
    """As the user knows it. Two files may share one."""
    size: int
    added: datetime
    visibility: Visibility = "mine"
    format: str | None = None
    pages: int = 0
    characters: int = 0
    warnings: list[Message] = []


class Added(BaseModel):
    files: list[StoredFile] = []
    refused: list[Refused] = []


class Workspace:
    def __init__(self, home: Path, read: Read = read_document, check_room: CheckRoom = lambda *_: None) -> None:
        """`read` reads an upload. A server passes one that does it in another process."""
        self._home, self._read, self._check_room = home, read, check_room

    def folder(self, owner: str, kind: Kind, matter: str) -> "Folder":
        """Nothing is created until something is put in it."""
        return Folder(
            self._root(), (segment(owner), kind, segment(matter)), self._read, partial(self._check_room, owner)
        )

    def folders(self, owner: str, kind: Kind) -> list["Folder"]:
        root, parts = self._root(), (segment(owner), kind)
        return [Folder(root, (*parts, name), self._read) for name in _subfolders(_inside(root, *parts))]

    def cases(self, owner: str) -> Path:
        """Where an account's case files lie."""
        return _inside(self._root(), segment(owner), "cases")

    def size(self, owner: str) -> int:
        """In bytes."""
        total = 0
        for folder, _, names in os.walk(self._root() / segment(owner)):
            for name in names:
                with suppress(FileNotFoundError):
                    total += Path(folder, name).lstat().st_size
        return total

    def erase_matter(self, kind: Kind, matter: str) -> None:
        """For a matter whose id is unique among all owners, such as a consultation."""
        root = self._root()
        for owner in _subfolders(root):
            Folder(root, (owner, kind, segment(matter))).erase()

    def erase_owner(self, owner: str) -> None:
        _remove(self._root() / segment(owner))

    def _root(self) -> Path:
        return (self._home / "workspace").resolve()


class Folder:
    """One owner's files for one matter."""

    def __init__(
        self,
        root: Path,
        parts: tuple[str, ...],
        read: Read = read_document,
        check_room: Callable[[int], None] = lambda _: None,
    ) -> None:
        self._root, self._parts, self._read_document, self._check_room = root, parts, read, check_room

    def upload(
        self, name: str, data: bytes, visibility: Visibility = "mine", progress: UploadProgress = unwatched
    ) -> Added:
        """Reads and keeps a file, or each file of a zip. What cannot be read is not kept, and the reason is given."""
        added = Added()
        for member in unpacked(display_name(name), data):
            if isinstance(member, Refused):
                added.refused.append(member.model_copy(update={"name": display_name(member.name)}))
                continue
            shown = display_name(member[0])
            try:
                added.files.append(self._upload(shown, member[1], visibility, partial(progress, shown)))
            except UnreadableDocumentError as error:
                added.refused.append(Refused(name=shown, reason=error.message))
        return added

    def adopt(self, text: PagedText, visibility: Visibility) -> None:
        """Keeps a paper of which there is only the text, under the id that it has."""
        data = "\f".join("\n".join(page) for page in text.pages).encode(errors="replace")
        known = {"id": text.id, "visibility": visibility, "format": "text", "pages": len(text.pages)}
        file = _described(display_name(text.name), data).model_copy(update=known | {"characters": len(data.decode())})
        with self.locked():
            self._keep("uploads", file, {"content": data, "text.json": text.model_dump_json().encode()})

    def add_result(self, name: str, data: bytes) -> StoredFile:
        file = _described(display_name(name), data)
        with self.locked():
            self._check_room(len(data))
            self._keep("results", file, {"content": data})
        return file

    def files(self, area: Area = "uploads") -> list[StoredFile]:
        """In the order in which they were added."""
        found = []
        for name in _subfolders(self._path(area)):
            with suppress(NoSuchFileError):
                found.append(StoredFile.model_validate_json(self._read(area, name, "file.json")))
        return sorted(found, key=lambda file: (file.added, file.id))

    def file(self, file: str, area: Area = "uploads") -> StoredFile:
        return StoredFile.model_validate_json(self._read(area, segment(file), "file.json"))

    def content(self, file: str, area: Area = "uploads") -> bytes:
        return self._read(area, segment(file), "content")

    def text(self, file: str) -> PagedText:
        return PagedText.model_validate_json(self._read("uploads", segment(file), "text.json"))

    def texts(self) -> tuple[PagedText, ...]:
        """Every upload, as `Papers.documents` takes them."""
        return tuple(self.text(file.id) for file in self.files())

    def mark(self, file: str, visibility: Visibility) -> StoredFile:
        self.file(file)
        with self.locked():
            marked = self.file(file).model_copy(update={"visibility": visibility})
            write_whole(
                self._path("uploads", segment(marked.id), "file.json"), marked.model_dump_json(round_trip=True).encode()
            )
        return marked

    def note(self, name: str) -> str | None:
        try:
            return self._read("notes", segment(name)).decode()
        except NoSuchFileError:
            return None

    def write_note(self, name: str, text: str) -> None:
        write_whole(self._path("notes", segment(name)), text.encode())

    def erase_note(self, name: str) -> None:
        _remove(self._path("notes") / segment(name))

    def erase_file(self, file: str, area: Area = "uploads") -> None:
        _remove(self._path(area, segment(self.file(file, area).id)))

    def erase(self) -> None:
        _remove(_inside(self._root, *self._parts[:-1]) / self._parts[-1])

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Holds off other threads and processes. The lock lies outside the folder, which may be erased under it."""
        self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(_inside(self._root, f".lock-{_digest('/'.join(self._parts).encode())[:2]}"), is_singleton=True):
            yield

    def _upload(self, name: str, data: bytes, visibility: Visibility, progress: PageProgress) -> StoredFile:
        file, document = _described(name, data), self._read_document(data, progress)
        text = paged(file.id, name, document)
        file.visibility, file.format, file.warnings = visibility, document.format, document.warnings
        file.pages, file.characters = len(text.pages), sum(len(line) for page in text.pages for line in page)
        with self.locked():
            held = {each.id: each for each in self.files()}
            if file.id in held:
                return held[file.id]
            if len(held) >= MOST_FILES:
                raise UnreadableDocumentError("too-many-files", most=MOST_FILES)
            if file.characters + sum(each.characters for each in held.values()) > MOST_CHARACTERS:
                raise UnreadableDocumentError("too-much-text", most=f"{MOST_CHARACTERS:,}")
            self._check_room(len(data))
            self._keep("uploads", file, {"content": data, "text.json": text.model_dump_json().encode()})
        return file

    def _keep(self, area: Area, file: StoredFile, parts: dict[str, bytes]) -> None:
        """The description is written last, so a file that is listed is whole."""
        for name, data in {**parts, "file.json": file.model_dump_json(round_trip=True).encode()}.items():
            write_whole(self._path(area, segment(file.id), name), data)

    def _read(self, *parts: str) -> bytes:
        try:
            return self._path(*parts).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            raise NoSuchFileError from None

    def _path(self, *parts: str) -> Path:
        return _inside(self._root, *self._parts, *parts)


def display_name(name: str) -> str:
    """A name that is safe to show: no control characters, no drive, and no step out of a folder."""
    name = unicodedata.normalize("NFC", name.encode(errors="replace").decode())
    seen = "".join(each for each in name if unicodedata.category(each) not in ("Cc", "Cf", "Zl", "Zp"))
    steps = [step.strip() for step in re.split(r"[/\\]", re.sub(r"^[A-Za-z]:(?=[/\\])", "", seen))]
    return "/".join(step for step in steps if step.strip("."))[-200:] or "untitled"


def write_whole(path: Path, data: bytes) -> None:
    """A reader sees the old content or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _described(name: str, data: bytes) -> StoredFile:
    # The id depends on this file alone, so that it tells a seat nothing of the files that it may not see.
    return StoredFile(id=_digest(name.encode() + b"\0" + data)[:12], name=name, size=len(data), added=datetime.now(UTC))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def segment(name: str) -> str:
    """The part of a path that stands for an id."""
    plain = _PLAIN.fullmatch(name) and not _DEVICE.fullmatch(name)
    return name if plain else "_" + _digest(name.encode(errors="surrogatepass"))[:32]


def _inside(root: Path, *parts: str) -> Path:
    path = root.joinpath(*parts)
    if os.path.realpath(path) != str(path):
        raise NoSuchFileError
    return path


def _subfolders(path: Path) -> list[str]:
    try:
        return sorted(each.name for each in path.iterdir() if each.is_dir() and not each.is_symlink())
    except FileNotFoundError:
        return []


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
