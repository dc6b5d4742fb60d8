"""Column types and conditions that SQLite lacks."""

import json
import os
from collections.abc import Iterable
from typing import Any

from sqlalchemy import ColumnElement, Dialect, LargeBinary, TypeDecorator, column, func, select

from library.packing import pack, unpack

MAX_PARAMETERS = 500


class FilePath(TypeDecorator[str]):
    """A path as the system's own bytes, which need not be valid UTF-8."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        return None if value is None else os.fsencode(value)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str | None:
        return None if value is None else os.fsdecode(value)


class PackedText(TypeDecorator[str]):
    """Compressed text."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        return None if value is None else pack(value.encode(errors="replace"))

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str | None:
        return None if value is None else unpack(value)


class PackedJson(TypeDecorator[Any]):
    """Compressed JSON, for bulky values that SQL never looks into."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> bytes | None:
        return None if value is None else pack(to_json(value).encode())

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> Any:
        return None if value is None else json.loads(unpack(value))


def to_json(value: object) -> str:
    """JSON in which a dataclass is an object."""
    return json.dumps(value, separators=(",", ":"), default=_fields)


def _fields(record: Any) -> dict[str, object]:
    return {name: getattr(record, name) for name in record.__dataclass_fields__}


def among(key: ColumnElement[int], ids: Iterable[int] | None) -> ColumnElement[bool]:
    """`key IN ids` for any number of ids, where SQLite limits parameters. None stands for all."""
    if ids is None:
        return key.is_not(None)
    if len(listed := list(ids)) <= MAX_PARAMETERS:
        return key.in_(listed)
    return key.in_(select(column("value")).select_from(func.json_each(json.dumps(listed))))
