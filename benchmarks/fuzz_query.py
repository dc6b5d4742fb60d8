"""Fuzz the query language: python benchmarks/fuzz_query.py -max_total_time=60

Needs `pip install atheris`, which passes the arguments to libFuzzer. Each input is searched for in
a library of the examples. Anything but results or a QueryError is a crash.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["library", "whoosh"]):
    import library.search.engine  # noqa: F401
    from library import Library
    from library.errors import QueryError

FIELDS = ("title", "author", "note", "table", "tag", "topic", "path", "year", "has", "is")
# One byte in four stands for a piece of the language, so that mutations stay meaningful.
PIECES = [*(f" {field}:" for field in FIELDS), " AND ", " OR ", " NOT ", " -", *'()"* ']
PIECES += [
    "bees",
    "quorum",
    "wagle",
    "the",
    "2020",
    "..",
    ">",
    "table",
    "read",
    "高",
    "é",
    "\ud800",
]


def query_of(data: bytes) -> str:
    return "".join(PIECES[byte % len(PIECES)] if byte >= 192 else chr(byte) for byte in data)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, Library(Path(scratch, "library.db")) as samples:
        samples.index(Path(__file__).parent.parent / "examples" / "papers")

        def search(data: bytes) -> None:
            with suppress(QueryError):
                samples.search(query_of(data), limit=1)

        atheris.Setup(sys.argv, search)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
