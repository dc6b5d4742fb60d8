"""Each document's sentence vector, with a checksum of the text that it was made from."""

from collections.abc import Iterable, Mapping

from sqlalchemy import Connection, delete, select

from library.store.schema import embeddings, progress
from library.store.sqlite import rows
from library.store.sqlite.column_types import among


def vectors(db: Connection) -> dict[int, bytes]:
    query = select(embeddings.c.document_id, embeddings.c.vector)
    return {document: vector for document, vector in db.execute(query).all()}  # noqa: C416


def checksums(db: Connection, ids: Iterable[int]) -> dict[int, int]:
    query = select(embeddings.c.document_id, embeddings.c.checksum)
    return dict(rows.fetch(db, query.where(among(embeddings.c.document_id, ids))))


def put(db: Connection, made: Mapping[int, tuple[int, bytes]]) -> None:
    new = ({"document_id": key, "checksum": c, "vector": v} for key, (c, v) in made.items())
    rows.add(db, embeddings, new)


def discard(db: Connection) -> None:
    db.execute(delete(embeddings))
    db.execute(delete(progress).where(progress.c.stage == "embeddings"))
