"""Find the PDFs under folders, by `stat` alone: no file is opened."""

import os
import re
import stat
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path

from library.errors import NotFoundError
from library.records import File

# Trash, and the thumbnails, snapshots and old versions that file servers and sync tools keep.
NOT_THE_USERS = re.compile(
    r"\.Trash(es|-\d+)?|\$RECYCLE\.BIN|RECYCLER|[#@]recycle|[#.]snapshots?|@eaDir|__MACOSX"
    r"|\.AppleDouble|\.git|\.stversions|\.dropbox\.cache|System Volume Information",
    re.IGNORECASE,
)
ICLOUD_STUB = re.compile(r"\..+\.pdf\.icloud", re.IGNORECASE)
WINDOWS_OFFLINE = 0x1000 | 0x40000 | 0x400000  # offline, recall on open, recall on data access
MACOS_DATALESS = 0x40000000


@dataclass(slots=True)
class Walk:
    files: dict[str, File] = field(default_factory=dict)
    placeholders: list[str] = field(default_factory=list)  # in the cloud; opening would download
    unreadable: dict[str, str] = field(default_factory=dict)  # folder -> cause


def is_pdf_name(name: str) -> bool:
    return name.lower().endswith(".pdf") and not name.startswith("._")


def is_placeholder(status: os.stat_result) -> bool:
    attributes, flags = getattr(status, "st_file_attributes", 0), getattr(status, "st_flags", 0)
    return bool(attributes & WINDOWS_OFFLINE or flags & MACOS_DATALESS)


def is_trash(entry: os.DirEntry[str]) -> bool:
    desktop_trash = entry.name == "Trash" and Path(entry.path, "info").is_dir()
    return desktop_trash or bool(NOT_THE_USERS.fullmatch(entry.name))


def is_excluded(path: str, root: str, globs: Iterable[str]) -> bool:
    """Whether a glob matches the name, the whole path, or the path from any folder under root."""
    whole, inner = path.replace(os.sep, "/"), path[len(root) :].replace(os.sep, "/")
    trimmed = (glob.removeprefix("./").rstrip("/") for glob in globs)
    return any(
        fnmatch(whole, glob) if Path(glob).is_absolute() else fnmatch(inner, f"*/{glob}")
        for glob in trimmed
    )


class Walker:
    """Walks each real folder once, however many roots and links lead to it."""

    def __init__(self) -> None:
        self.found = Walk()
        self._seen: set[str] = set()

    def add(self, root: str, excludes: tuple[str, ...] = ()) -> None:
        # Links wait at the back, so that a file is known by its real place where it has one.
        waiting = deque([root])
        while waiting:
            for entry in self._entries(waiting.popleft()):
                if excludes and is_excluded(entry.path, root, excludes):
                    continue
                try:
                    if not entry.is_dir():
                        self._add_file(entry)
                    elif not is_trash(entry):
                        (waiting.append if entry.is_symlink() else waiting.appendleft)(entry.path)
                except OSError:  # a broken link, or gone since it was listed
                    continue

    def _entries(self, folder: str) -> list[os.DirEntry[str]]:
        real = os.path.realpath(folder)
        if real in self._seen:
            return []
        self._seen.add(real)
        try:
            with os.scandir(folder) as entries:
                return sorted(entries, key=lambda entry: entry.name)
        except OSError as error:
            self.found.unreadable[folder] = error.strerror or str(error)
            return []

    def _add_file(self, entry: os.DirEntry[str]) -> None:
        if is_pdf_name(entry.name):
            status = entry.stat()
            if is_placeholder(status):
                self.found.placeholders.append(entry.path)
            elif stat.S_ISREG(status.st_mode):
                self.found.files[entry.path] = File(entry.path, status.st_size, status.st_mtime_ns)
        elif ICLOUD_STUB.fullmatch(entry.name):
            self.found.placeholders.append(entry.path)


def existing_folder(name: str | os.PathLike[str]) -> Path:
    folder = Path(name).expanduser()
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on names that cannot exist
        problem = (
            "is a file. Name the folder that holds it"
            if os.path.lexists(folder)
            else "does not exist"
        )
        raise NotFoundError(f"{folder} {problem}.")
    return folder.resolve()


def find_pdfs(folder: str | os.PathLike[str]) -> list[Path]:
    walker = Walker()
    walker.add(str(existing_folder(folder)))
    return sorted(map(Path, walker.found.files))
