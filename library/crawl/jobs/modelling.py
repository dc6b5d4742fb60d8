"""Make a new map."""

import gc
from collections.abc import Sequence
from importlib import import_module

from library.model.atlas import Atlas, OwnTopics, Paper


def preload(_: None) -> None:
    import_module("library.model.fitting")
    gc.freeze()  # else the fit waits while the collector looks through all that was imported


def fit(papers: Sequence[Paper], *, previous: Atlas | None, own: OwnTopics) -> Atlas:
    from library.model import fitting

    return fitting.fit(papers, previous, own)
