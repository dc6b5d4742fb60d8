"""The stretches of each document's pages that are not its running text."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection, select

from library.metadata.description import Aside
from library.store.schema import asides
from library.store.sqlite import rows
from library.store.sqlite.column_types import among


def put(db: Connection, found: Mapping[int, Sequence[Aside]]) -> None:
    rows.replace(db, asides, {key: [{"spans": found[key]}] if found[key] else [] for key in found})


def of(db: Connection, ids: Collection[int]) -> dict[int, list[Aside]]:
    stored = dict(rows.fetch(db, select(asides).where(among(asides.c.document_id, ids))))
    return {key: list(map(Aside._make, stored.get(key, ()))) for key in ids}
