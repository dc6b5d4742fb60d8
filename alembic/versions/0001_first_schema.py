"""The first schema."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy import Column

revision = "0001"
down_revision = None

TOKENIZE = """tokenize="ascii tokenchars '_+#'" """
FULL_TEXT = {
    "body_index": f"fts5(tokens, content='', {TOKENIZE})",
    "word_index": f"fts5(tokens, content='', detail=none, columnsize=0, {TOKENIZE})",
    "field_index": f"fts5(title, author, name, source, own, note, cells, columnsize=0, {TOKENIZE})",
    "vocabulary": "fts5vocab(word_index, row)",
}


def upgrade() -> None:
    op.create_table(
        "documents",
        Column("id", sa.Integer(), nullable=False),
        Column("digest", sa.Text(), nullable=False),
        Column("status", sa.Text()),
        Column("reason", sa.Text()),
        Column("missing", sa.Boolean(), nullable=False),
        Column("pages", sa.Integer()),
        Column("scan_digest", sa.Text()),
        Column("text_version", sa.Integer(), nullable=False),
        Column("layout_version", sa.Integer(), nullable=False),
        Column("regions_version", sa.Integer(), nullable=False),
        Column("forms_version", sa.Integer(), nullable=False),
        Column("linked", sa.Boolean(), nullable=False),
        Column("modelled", sa.Boolean()),
        Column("structure", sa.Float()),
        Column("version_group", sa.Integer()),
        Column("title", sa.Text()),
        Column("authors", sa.JSON(), nullable=False),
        Column("year", sa.Integer()),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("digest"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_documents_status", "documents", ["status"])
    op.create_table(
        "folders",
        Column("path", sa.LargeBinary(), nullable=False),
        Column("excludes", sa.JSON(), nullable=False),
        Column("forgotten", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("path"),
    )
    op.create_table(
        "settings",
        Column("name", sa.Text(), nullable=False),
        Column("value", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "templates",
        Column("id", sa.Integer(), nullable=False),
        Column("model", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "topics",
        Column("id", sa.Integer(), nullable=False),
        Column("position", sa.Integer(), nullable=False),
        Column("parent", sa.Integer()),
        Column("label", sa.Text(), nullable=False),
        Column("colour", sa.Integer(), nullable=False),
        Column("typical", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "citations",
        Column("citing", sa.Integer(), nullable=False),
        Column("cited", sa.Integer(), nullable=False),
        Column("position", sa.Integer(), nullable=False),
        Column("sentence", sa.Text()),
        Column("page", sa.Integer()),
        sa.ForeignKeyConstraint(["cited"], ["documents.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["citing"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("citing", "cited"),
    )
    op.create_index("ix_citations_cited", "citations", ["cited"])
    op.create_table(
        "cite_keys",
        Column("document_id", sa.Integer(), nullable=False),
        Column("key", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
        sa.UniqueConstraint("key"),
    )
    op.create_table(
        "corrections",
        Column("document_id", sa.Integer(), nullable=False),
        Column("field", sa.Text(), nullable=False),
        Column("value", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id", "field"),
    )
    op.create_table(
        "descriptions",
        Column("document_id", sa.Integer(), nullable=False),
        Column("fingerprint", sa.LargeBinary(), nullable=False),
        Column("metadata", sa.JSON(), nullable=False),
        Column("annotations", sa.JSON(), nullable=False),
        Column("form_fields", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
    )
    op.create_table(
        "entries",
        Column("document_id", sa.Integer(), nullable=False),
        Column("words", sa.LargeBinary(), nullable=False),
        Column("stems", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
    )
    op.create_table(
        "files",
        Column("id", sa.Integer(), nullable=False),
        Column("path", sa.LargeBinary(), nullable=False),
        Column("document_id", sa.Integer(), nullable=False),
        Column("size", sa.Integer(), nullable=False),
        Column("modified", sa.Integer(), nullable=False),
        Column("present", sa.Boolean(), nullable=False),
        Column("folded", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("path", "document_id"),
    )
    op.create_index("ix_files_document_id", "files", ["document_id"])
    op.create_table(
        "marks",
        Column("document_id", sa.Integer(), nullable=False),
        Column("starred", sa.Boolean(), nullable=False),
        Column("mark", sa.Text(), nullable=False),
        Column("note", sa.Text()),
        Column("opened", sa.Text()),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
    )
    op.create_table(
        "nodes",
        Column("document_id", sa.Integer(), nullable=False),
        Column("topic", sa.Integer()),
        Column("subtopic", sa.Integer()),
        Column("x", sa.Float(), nullable=False),
        Column("y", sa.Float(), nullable=False),
        Column("tags", sa.JSON(), nullable=False),
        Column("folded_tags", sa.Text(), nullable=False),
        Column("neighbours", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
    )
    op.create_table(
        "pages",
        Column("document_id", sa.Integer(), nullable=False),
        Column("number", sa.Integer(), nullable=False),
        Column("text", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id", "number"),
    )
    op.create_table(
        "reasons",
        Column("document_id", sa.Integer(), nullable=False),
        Column("terms", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
    )
    op.create_table(
        "records",
        Column("document_id", sa.Integer(), nullable=False),
        Column("template_id", sa.Integer(), nullable=False),
        Column("record", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["template_id"], ["templates.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
    )
    op.create_index("ix_records_template_id", "records", ["template_id"])
    op.create_table(
        "reference_keys",
        Column("key", sa.Integer(), nullable=False),
        Column("document_id", sa.Integer(), nullable=False),
        Column("position", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("key", "document_id", "position"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_reference_keys_document_id", "reference_keys", ["document_id"])
    op.create_table(
        "reference_lists",
        Column("document_id", sa.Integer(), nullable=False),
        Column("references", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
    )
    op.create_table(
        "regions",
        Column("document_id", sa.Integer(), nullable=False),
        Column("position", sa.Integer(), nullable=False),
        Column("kind", sa.Text(), nullable=False),
        Column("region", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id", "position"),
    )
    op.create_index("regions_by_kind", "regions", ["kind", "document_id"])
    op.create_table(
        "scans",
        Column("document_id", sa.Integer(), nullable=False),
        Column("number", sa.Integer(), nullable=False),
        Column("done", sa.Boolean(), nullable=False),
        Column("failure", sa.Text()),
        Column("page", sa.LargeBinary()),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id", "number"),
    )
    op.create_table(
        "terms",
        Column("document_id", sa.Integer(), nullable=False),
        Column("terms", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
    )
    op.create_table(
        "user_tags",
        Column("document_id", sa.Integer(), nullable=False),
        Column("folded", sa.Text(), nullable=False),
        Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id", "folded"),
    )
    op.create_table(
        "vectors",
        Column("document_id", sa.Integer(), nullable=False),
        Column("vector", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id"),
    )
    op.create_table(
        "wanted_keys",
        Column("document_id", sa.Integer(), nullable=False),
        Column("position", sa.Integer(), nullable=False),
        Column("key", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("document_id", "position"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_wanted_keys_key", "wanted_keys", ["key"])
    op.create_table(
        "work_keys",
        Column("key", sa.Integer(), nullable=False),
        Column("document_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["document_id"], ["documents.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("key", "document_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_work_keys_document_id", "work_keys", ["document_id"])
    for name, definition in FULL_TEXT.items():
        op.execute(f"CREATE VIRTUAL TABLE {name} USING {definition}")
    for name in "body_index", "word_index":
        op.execute(f"INSERT INTO {name}({name}, rank) VALUES ('hashsize', {16 << 20})")
