"""The terms stage: a record's title, abstract, keywords and kind reach the model.

A paper's tags follow at once. Its neighbours, topic and place follow in the map stage.
"""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection

from library.crawl.indexing import Indexing
from library.metadata.comparing import squash
from library.metadata.fields import Kind, Source
from library.model.atlas import Paper
from library.model.subjects import has_subject
from library.store import merged, progress
from library.store.derived import atlas, contents

TEXTS = ("title", "abstract", "keywords")


def follow_records(indexing: Indexing, due: set[int]) -> set[int]:
    if due:
        with indexing.database.writing() as db:
            changed = atlas.put_record_terms(db, due, _papers(db, merged.records_of(db, due)))
            progress.touch(db, progress.Input.TERMS, changed)
            _retag(db, changed & atlas.placed(db))
    return due


def _papers(db: Connection, records: Mapping[int, merged.MergedRecord]) -> list[Paper]:
    """Those for which the record says more than the pages' terms do."""
    subjectless = {
        key for key, record in records.items() if not _is_about_something(db, key, record)
    }
    printed = merged.values_from(db, Source.PAGE, records)
    told = {key: _told(record, printed.get(key, {})) for key, record in records.items()}
    telling = [key for key in records if told[key] or key in subjectless]
    return [
        Paper(key, _blended(terms, records[key], told[key]), key not in subjectless)
        for key, terms in atlas.page_terms_of(db, telling).items()
    ]


def _told(record: merged.MergedRecord, printed: merged.Values) -> list[str]:
    """An import mostly repeats what the page says, which the model has already."""

    def is_news(name: str) -> bool:
        ours, theirs = (squash(str(each.get(name))) for each in (printed, record.values))
        return record.sources[name] is Source.EDIT or ours != theirs

    given = (name for name in TEXTS if record.sources.get(name, Source.PAGE) is not Source.PAGE)
    return list(filter(is_news, given))


def _is_about_something(db: Connection, document: int, record: merged.MergedRecord) -> bool:
    """Pages are of the kind `other` whenever they show no kind, as an essay or a manual does."""
    kind = record.values.get("kind")
    if kind == Kind.OTHER and record.sources["kind"] is not Source.EDIT:
        return has_subject("\n".join(contents.page_texts(db, document)))
    return kind not in (Kind.FORM, Kind.OTHER)


def _blended(terms: bytes, record: merged.MergedRecord, told: list[str]) -> bytes:
    if not told:
        return terms
    from library.model.terms.from_record import with_record

    is_correction = record.sources.get("keywords") is Source.EDIT
    values = {name: record.values[name] for name in told}
    return with_record(terms, **values, is_correction=is_correction)


def _retag(db: Connection, ids: Collection[int]) -> None:
    if ids and (state := atlas.state(db)):
        from library.model.similarity.vocabulary import Vocabulary
        from library.model.tags import tag_papers

        papers, settled = atlas.papers(db, ids), atlas.tag_counts(db, without=ids)
        tags = tag_papers(papers, Vocabulary.from_bytes(state), settled)
        atlas.put_tags(db, {paper.id: own for paper, own in zip(papers, tags, strict=True)})
