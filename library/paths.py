"""Paths as users give them. `Path`'s own methods raise on a name like `~old` and on link loops."""

import os
from pathlib import Path

FilePath = str | os.PathLike[str]


def expanded(name: FilePath) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111


def real(name: FilePath) -> Path:
    return Path(os.path.realpath(name))
