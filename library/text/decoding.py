"""Read a text file as Windows and editors save it."""

from pathlib import Path

from charset_normalizer import from_bytes

from library.errors import UnreadableError

MAX_MEGABYTES = 50
# With more code pages to choose from than these, short files are misread. UTF-16 needs its BOM.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_text(path: Path, max_megabytes: int = MAX_MEGABYTES) -> str:
    limit = max_megabytes * 1_000_000
    with path.open("rb") as file:  # a pipe does not tell its size
        content = file.read(limit + 1)
    if len(content) > limit:
        raise UnreadableError(f"has more than {max_megabytes} MB of text; split it up")
    match = from_bytes(content, cp_isolation=ENCODINGS, threshold=2).best()
    if match is None or (text := str(match)).count("\0") > len(text) / 100:
        raise UnreadableError("is neither a PDF nor text; if it is text, save it as UTF-8")
    return text
