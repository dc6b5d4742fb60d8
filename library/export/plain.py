"""Records as JSON."""

import json
from pathlib import PurePath
from typing import Any

from library.records import Card, Document


def fields_of(record: Any) -> dict[str, Any]:
    fields = {name: getattr(record, name) for name in record.__dataclass_fields__}
    if isinstance(record, Card):
        fields["label"] = record.label
    if isinstance(record, Document):
        fields["cite_key"] = record.cite_key or None
        fields["similar"] = [neighbour._asdict() for neighbour in record.similar]
    return fields


def to_json(data: object) -> str:
    """In ASCII, which survives any terminal, and any file name."""
    return json.dumps(data, default=lambda v: str(v) if isinstance(v, PurePath) else fields_of(v))
