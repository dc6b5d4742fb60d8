"""The title."""

from library.pages import Reading


def provisional_title(reading: Reading) -> str | None:
    lines = [line for page in reading.pages[:1] for line in page.lines if len(line.text) > 3]
    size = max((line.size for line in lines if not line.angle), default=0)
    return " ".join(line.text for line in lines if line.size == size)[:300] or None
