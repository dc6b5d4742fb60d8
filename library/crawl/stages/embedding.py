"""The embeddings stage: a vector for what each document is about, if the model is there."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from zlib import crc32

from sqlalchemy import Connection

from library.crawl.indexing import Indexing
from library.crawl.jobs.embed import embed
from library.crawl.options import Progress
from library.meaning.model_files import wanted_model
from library.store import documents, merged
from library.store.derived import contents, embeddings

BATCH = 16  # documents: a third of a second, after which a watcher can turn to a new file
# In place of an abstract: so many characters, of these pages, as the first may be a title page.
OPENING, OPENING_PAGES = 1500, (1, 2, 3)


def embed_documents(indexing: Indexing, due: set[int]) -> set[int]:
    """Each batch is committed with its checksums, so a later run goes on from there."""
    if indexing.is_wanted_elsewhere() or not (due and (folder := wanted_model())):
        return set()
    with indexing.database.reading() as db:
        stored, texts = embeddings.checksums(db, due), _summaries(db, due & documents.with_text(db))
    sums = {key: crc32(text.encode(errors="replace")) for key, text in texts.items()}
    left = {key for key in texts if stored.get(key) != sums[key]}
    total = len(left)
    for outcome in indexing.pool.run(partial(embed, folder=folder), _batches(texts, sorted(left))):
        if outcome.failure:
            indexing.notices.add(outcome.failure.reason)
            break
        vectors = outcome.value or {}
        with indexing.database.writing(is_marking=True) as db:
            embeddings.put(db, {key: (sums[key], made) for key, made in vectors.items()})
        left -= vectors.keys()
        indexing.report(Progress("embed", total - len(left), total))
        if indexing.is_wanted_elsewhere():
            break
    return due - left


def _summaries(db: Connection, ids: set[int]) -> dict[int, str]:
    titles, abstracts = documents.titles(db, ids), merged.field_of_all(db, "abstract", ids)
    bodies = abstracts | _openings(db, ids - abstracts.keys())
    return {key: f"{titles[key]}. {body}" for key, body in bodies.items() if titles[key] or body}


def _openings(db: Connection, ids: set[int]) -> dict[int, str]:
    pages = contents.chosen_texts(db, product(ids, OPENING_PAGES))
    return {
        key: "\n".join(pages.get((key, n), "") for n in OPENING_PAGES).strip()[:OPENING]
        for key in ids
    }


def _batches(texts: dict[int, str], ids: list[int]) -> Iterator[dict[int, str]]:
    for start in range(0, len(ids), BATCH):
        yield {key: texts[key] for key in ids[start : start + BATCH]}
