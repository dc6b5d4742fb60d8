"""The schema. A change here needs a migration in `alembic/versions`, and a new REVISION.

The models are Core tables: the ORM would add a quarter to the running time of most commands.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

from library.store.sqlite.column_types import FilePath, PackedJson, PackedText

REVISION = "0008"

metadata = MetaData()


def document_id(name: str = "document_id", **options: Any) -> Column[int]:
    """A row that belongs to a document goes when the document does."""
    owner = ForeignKey("documents.id", ondelete="CASCADE")
    return Column(name, Integer, owner, nullable=False, **options)


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    required("value", LargeBinary),
)

# What is on disk.

folders = Table(
    "folders",
    metadata,
    Column("path", FilePath, primary_key=True),
    required("excludes", JSON),
    required("forgotten", JSON),
)

documents = Table(
    "documents",
    metadata,
    Column("id", Integer, primary_key=True),
    required("digest", Text, unique=True),  # SHA-256 of the file
    Column("status", Text, index=True),  # NULL until it has been read
    Column("reason", Text),  # from `progress`
    required("missing", Boolean, default=False),  # none of its files is present
    Column("pages", Integer),
    Column("scan_digest", Text),  # see `ParsedPdf`
    Column("structure", Float),
    Column("version_group", Integer),  # shared by the versions of one paper
    # From the merged record, repeated here so that a list need not merge.
    Column("title", Text),
    required("authors", JSON, default=()),
    Column("year", Integer),
    sqlite_autoincrement=True,  # an id is never given to a second document
)

files = Table(
    "files",
    metadata,
    Column("id", Integer, primary_key=True),
    required("path", FilePath),
    document_id(index=True),
    required("size", Integer),
    required("modified", Integer),
    required("present", Boolean),  # if not, this is where the document was last seen
    required("folded", Text),  # the path, for `path:`
    Column("folder_id", Text),  # the device and inode of its folder, when it was last seen
    UniqueConstraint("path", "document_id"),
)

# Files that the user took out of the library.
kept_out = Table(
    "kept_out",
    metadata,
    Column("path", FilePath, primary_key=True),
    Column("digest", Text, primary_key=True),
    required("present", Boolean),
)

# How far each document has come: see `store.progress`.
progress = Table(
    "progress",
    metadata,
    document_id(primary_key=True),
    Column("stage", Text, primary_key=True),
    required("version", Integer),
    required("revision", Integer),
    Column("trouble", Text),  # why the stage gave nothing, or not everything
    sqlite_with_rowid=False,
)

# What each source says of each field of a record: see `metadata.fields`.
field_values = Table(
    "field_values",
    metadata,
    document_id(primary_key=True),
    Column("field", Text, primary_key=True),
    Column("source", Text, primary_key=True),
    required("value", JSON),
)

# What the user made. Indexing never changes these. The rows of a table that has `own` in its info
# follow a document when it is saved again, and are named before it is removed.

marks = Table(
    "marks",
    metadata,
    document_id(primary_key=True),
    required("starred", Boolean, default=False),
    required("mark", Text, default="unread"),
    Column("note", Text),
    Column("opened", Text),
    Column("place", JSON(none_as_null=True)),  # where the reader was left
)

user_tags = Table(
    "user_tags",
    metadata,
    document_id(primary_key=True),
    Column("folded", Text, primary_key=True),
    required("name", Text),
    info={"own": "tags"},
)

highlights = Table(
    "highlights",
    metadata,
    document_id(primary_key=True),
    Column("id", Text, primary_key=True),  # random, so that libraries can be merged
    required("quote", Text),
    required("comment", Text),
    required("colour", Text),
    required("parts", JSON),
    required("digest", Text),  # of the file whose pages the parts name
    info={"own": "highlights"},
)

# A key that has been exported may stand in a manuscript: see `store.cite_keys`.
cite_keys = Table(
    "cite_keys",
    metadata,
    document_id(primary_key=True),
    required("key", Text, unique=True),
    Column("source", Text),  # NULL if it was made up here
)

# What comes from elsewhere: see `store.sources`.

sources = Table(
    "sources",
    metadata,
    Column("id", Integer, primary_key=True),
    required("path", FilePath, unique=True),
    required("state", JSON),
)

source_entries = Table(
    "source_entries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source_id", ForeignKey("sources.id"), nullable=False),
    required("uid", Text),  # by which it is known again when the source has changed
    required("position", Integer),
    Column("document_id", ForeignKey("documents.id", ondelete="SET NULL"), index=True),
    required("is_new", Boolean, default=True),  # it has yet to be compared with the documents
    required("is_primary", Boolean, default=False),
    Column("key", Text),
    required("has_own_key", Boolean),
    required("paths", JSON),
    required("entry", JSON),
)

imported = Table(
    "imported",
    metadata,
    document_id(primary_key=True),
    required("collections", JSON),
    required("highlights", JSON),
    required("tags", JSON),
    required("note", Text),
    required("added_note", Text),
    required("is_attachment", Boolean),
    info={"own": "imported data"},
)

lookups = Table("lookups", metadata, document_id(primary_key=True), required("request", Text))

kept_exports = Table(
    "kept_exports",
    metadata,
    Column("path", FilePath, primary_key=True),
    Column("query", Text),
    Column("problem", Text),  # why it could not be written last time
)

# A topic that the user has changed. Its id and label outlast every fit.
own_topics = Table(
    "own_topics",
    metadata,
    Column("id", Integer, primary_key=True),
    required("label", Text),
    required("colour", Integer),
)

topic_choices = Table(
    "topic_choices",
    metadata,
    document_id(primary_key=True),
    Column("topic", Integer),  # one of `own_topics`, or NULL to stay out of all
    info={"own": "topic"},
)

# What is derived from the files.

pages = Table(
    "pages",
    metadata,
    document_id(primary_key=True),
    Column("number", Integer, primary_key=True),
    required("text", PackedText),
)

entries = Table(
    "entries",
    metadata,
    document_id(primary_key=True),
    required("words", LargeBinary),
    required("stems", LargeBinary),
)

# Pages for OCR. The result is kept, so that no later stage or upgrade pays for it again.
scans = Table(
    "scans",
    metadata,
    document_id(primary_key=True),
    Column("number", Integer, primary_key=True),
    required("done", Boolean, default=False),
    Column("failure", Text),
    Column("page", PackedJson),
)

descriptions = Table(
    "descriptions",
    metadata,
    document_id(primary_key=True),
    required("fingerprint", LargeBinary, default=b""),
    required("headings", JSON, default=()),
    required("annotations", JSON),
    required("form_fields", JSON),
)

regions = Table(
    "regions",
    metadata,
    document_id(primary_key=True),
    Column("position", Integer, primary_key=True),
    required("kind", Text),
    required("region", PackedJson),
    Index("regions_by_kind", "kind", "document_id"),
)

figures = Table("figures", metadata, document_id(primary_key=True), required("figures", PackedJson))

templates = Table(
    "templates",
    metadata,
    Column("id", Integer, primary_key=True),
    required("model", Text),
    # Of the table that it makes. NULL once there is none, while some records still refer to it.
    Column("folder", FilePath),
    Column("header", JSON(none_as_null=True)),
    Column("files", Integer),
)

# One for every file under a table's folder: its record, or the reason why it has none.
table_rows = Table(
    "table_rows",
    metadata,
    Column("template_id", ForeignKey("templates.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    document_id(index=True),
    required("path", FilePath),
    Column("record", JSON(none_as_null=True)),
    Column("reason", Text),
)

# The words and rules of each file in a table, as JSON, to learn from again without the PDF.
stacked_forms = Table(
    "stacked_forms",
    metadata,
    document_id(primary_key=True),
    required("version", Integer),
    required("form", PackedText),
)

records = Table(
    "records",
    metadata,
    document_id(primary_key=True),
    Column(
        "template_id", ForeignKey("templates.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    required("record", JSON),
)

reference_lists = Table(
    "reference_lists",
    metadata,
    document_id(primary_key=True),
    required("references", PackedJson),
)

# A reference that shares a key with a document may cite it.
reference_keys = Table(
    "reference_keys",
    metadata,
    Column("key", Integer, primary_key=True),
    document_id(primary_key=True, index=True),
    Column("position", Integer, primary_key=True),
    sqlite_with_rowid=False,
)

work_keys = Table(
    "work_keys",
    metadata,
    Column("key", Integer, primary_key=True),
    document_id(primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# References that share a key name the same work.
wanted_keys = Table(
    "wanted_keys",
    metadata,
    document_id(primary_key=True),
    Column("position", Integer, primary_key=True),
    required("key", Integer, index=True),
    sqlite_with_rowid=False,
)

citations = Table(
    "citations",
    metadata,
    document_id("citing", primary_key=True),
    document_id("cited", primary_key=True, index=True),
    required("position", Integer),  # in the reference list
    Column("sentence", Text),
    Column("page", Integer),
)

terms = Table(
    "terms",
    metadata,
    document_id(primary_key=True),
    required("terms", LargeBinary),
    required("version", Integer),  # of their format
)

# Only for a document whose record says more than its pages do.
record_terms = Table(
    "record_terms",
    metadata,
    document_id(primary_key=True),
    required("terms", LargeBinary),
    required("has_subject", Boolean),
)

topics = Table(
    "topics",
    metadata,
    Column("id", Integer, primary_key=True),
    required("position", Integer),
    Column("parent", Integer),
    required("label", Text),
    required("colour", Integer),
    required("typical", JSON),
)

nodes = Table(
    "nodes",
    metadata,
    document_id(primary_key=True),
    Column("topic", Integer),
    Column("subtopic", Integer),
    required("x", Float),
    required("y", Float),
    required("tags", JSON),
    required("folded_tags", Text),  # for `tag:`
    required("neighbours", JSON),
)

# For each edge of a node, the terms that its two ends share most.
reasons = Table(
    "reasons",
    metadata,
    document_id(primary_key=True),
    required("terms", PackedJson),
)

vectors = Table(
    "vectors",
    metadata,
    document_id(primary_key=True),
    required("vector", LargeBinary),
)

asides = Table(
    "asides",
    metadata,
    document_id(primary_key=True),
    required("spans", JSON),
)

embeddings = Table(
    "embeddings",
    metadata,
    document_id(primary_key=True),
    required("checksum", Integer),
    required("vector", LargeBinary),
)

# The FTS5 tables, which are described in `indexes`.

TOKENIZE = """tokenize="ascii tokenchars '_+#'" """
FULL_TEXT = {
    "body_index": f"fts5(tokens, content='', {TOKENIZE})",
    "word_index": f"fts5(tokens, content='', detail=none, columnsize=0, {TOKENIZE})",
    "field_index": "fts5(title, author, name, source, own, note, cells, captions, "
    f"columnsize=0, {TOKENIZE})",
    "vocabulary": "fts5vocab(word_index, row)",
}
PENDING_BYTES = 16 << 20  # of an index in memory, so that one commit writes one segment


def create_schema(db: Connection) -> None:
    """What all the migrations add up to, in a fifth of the time that importing Alembic takes."""
    metadata.create_all(db, checkfirst=False)
    for name, definition in FULL_TEXT.items():
        db.exec_driver_sql(f"CREATE VIRTUAL TABLE {name} USING {definition}")
    for name in "body_index", "word_index":
        db.exec_driver_sql(f"INSERT INTO {name}({name}, rank) VALUES ('hashsize', {PENDING_BYTES})")
    db.exec_driver_sql("CREATE TABLE alembic_version (version_num TEXT NOT NULL PRIMARY KEY)")
    db.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (REVISION,))
