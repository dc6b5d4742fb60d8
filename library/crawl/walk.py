"""Find the PDFs under folders, by `stat` alone: no file is opened."""

import glob
import os
import re
import stat
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path

from library.errors import NotFoundError
from library.paths import FilePath, expanded, real
from library.records import File, Folder

# Trash, and the thumbnails, snapshots and old versions that file servers and sync tools keep.
NOT_THE_USERS = re.compile(
    r"\.Trash(es|-\d+)?|\$RECYCLE\.BIN|RECYCLER|[#@]recycle|[#.]snapshots?|@eaDir|__MACOSX"
    r"|\.AppleDouble|\.git|\.stversions|\.dropbox\.cache|System Volume Information",
    re.IGNORECASE,
)
ICLOUD_STUB = re.compile(r"\.(.+\.pdf)\.icloud", re.IGNORECASE)
WINDOWS_OFFLINE = 0x1000 | 0x40000 | 0x400000  # offline, recall on open, recall on data access
MACOS_DATALESS = 0x40000000


@dataclass(slots=True)
class Walk:
    files: dict[str, File] = field(default_factory=dict)
    placeholders: set[str] = field(default_factory=set)  # in the cloud; opening would download
    unreadable: dict[str, str] = field(default_factory=dict)  # folder -> cause

    def entries_of(self, folder: str) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(folder) as entries:
                return sorted(entries, key=lambda entry: entry.name)
        except OSError as error:
            self.unreadable[folder] = error.strerror or str(error)
            return []

    def add(self, entry: os.DirEntry[str]) -> None:
        if is_pdf_name(entry.name):
            status = entry.stat()
            if is_placeholder(status):
                self.placeholders.add(entry.path)
            elif stat.S_ISREG(status.st_mode):
                self.files[entry.path] = File(entry.path, status.st_size, status.st_mtime_ns)
        elif stub := ICLOUD_STUB.fullmatch(entry.name):
            self.placeholders.add(str(Path(entry.path).with_name(stub[1])))


def is_pdf_name(name: str) -> bool:
    return name.lower().endswith(".pdf") and not name.startswith("._")


def is_placeholder(status: os.stat_result) -> bool:
    attributes, flags = getattr(status, "st_file_attributes", 0), getattr(status, "st_flags", 0)
    return bool(attributes & WINDOWS_OFFLINE or flags & MACOS_DATALESS)


def is_trash(entry: os.DirEntry[str]) -> bool:
    desktop_trash = entry.name == "Trash" and Path(entry.path, "info").is_dir()
    return desktop_trash or bool(NOT_THE_USERS.fullmatch(entry.name))


def is_excluded(path: str, root: Folder) -> bool:
    """Whether a glob matches the whole path, or its end from any folder inside the root."""
    for exclude in root.excludes:
        text = exclude.removeprefix("./").rstrip("/")
        for pattern in text, glob.escape(text):  # a folder may be called [old]
            if fnmatch(path, pattern) or fnmatch(path[len(root.path) :], f"*/{pattern}"):
                return True
    return False


def is_forgotten(target: str, root: Folder) -> bool:
    return any(Path(target).is_relative_to(folder) for folder in root.forgotten)


def walk(folders: Iterable[Folder]) -> Walk:
    """Each real folder and file is taken once, however many roots and links lead to it."""
    found = Walk()
    seen: set[str] = set()  # real paths
    # An inner root goes first, to keep its own excludes. Links wait at the back, so that a file
    # is known by its real place where it has one.
    waiting = deque((root.path, root) for root in sorted(folders, key=lambda f: -len(f.path)))
    linked_files = []
    while waiting:
        folder, root = waiting.popleft()
        if (target := os.path.realpath(folder)) in seen or is_forgotten(target, root):
            continue
        seen.add(target)
        for entry in found.entries_of(folder):
            if is_excluded(entry.path, root):
                continue
            with suppress(OSError):  # a broken link, or gone since it was listed
                if entry.is_dir() and not is_trash(entry):
                    enqueue = waiting.append if entry.is_symlink() else waiting.appendleft
                    enqueue((entry.path, root))
                elif entry.is_symlink():
                    linked_files.append((entry, root))
                else:
                    found.add(entry)
    _add_linked(found, linked_files)
    return found


def _add_linked(found: Walk, links: Iterable[tuple[os.DirEntry[str], Folder]]) -> None:
    """A link is no copy: whoever took it for one might delete the only file."""
    targets = set()
    for entry, root in links:
        target = os.path.realpath(entry.path)
        if is_pdf_name(entry.name) and not (
            target in found.files or target in targets or is_forgotten(target, root)
        ):
            targets.add(target)
            with suppress(OSError):
                found.add(entry)


def existing_folder(name: FilePath) -> Path:
    folder = expanded(name)
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on names that cannot exist
        problem = (
            "is a file. Name the folder that holds it"
            if os.path.lexists(folder)
            else "does not exist"
        )
        raise NotFoundError(f"{folder} {problem}.")
    return real(folder)


def find_pdfs(folder: FilePath) -> list[Path]:
    return sorted(map(Path, walk([Folder(str(existing_folder(folder)))]).files))
