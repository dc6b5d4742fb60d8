"""Several values in one text: `*, {}, *` is the second of three, with commas between.

`{}` is the value, `*` is another, and the rest is constant. Each constant is matched at its first
place, and the last at the end, so matching takes linear time.
"""

import re
from collections.abc import Sequence

VALUE, OTHER = "{}", "*"
HOLE = re.compile(r"(\{\}|\*)")
SEPARATORS = (" | ", " · ", " • ", " → ", " – ", " — ", " / ", " - ", ", ", "; ")


def part(pattern: str, text: str) -> str | None:
    """The text's value by the pattern, or None if it does not fit."""
    head, *rest = HOLE.split(pattern)
    tail = rest[-1]
    if not (text.startswith(head) and text[len(head) :].endswith(tail)):
        return None
    text, value = text[len(head) : len(text) - len(tail)], ""
    holes = rest[::2]
    for hole, constant in zip(holes, rest[1:-1:2], strict=False):
        # A closing bracket pairs with the last one that was opened.
        found, there, text = (text.rpartition if constant == " (" else text.partition)(constant)
        if not there or (not any(map(str.isalpha, constant)) and surplus(constant, pattern, text)):
            return None
        value = found if hole == VALUE else value
        pattern = pattern.replace(constant, "", 1)
    return (text if holes[-1] == VALUE else value).strip()


def surplus(separator: str, pattern: str, rest: str) -> bool:
    """One comma too many would shift every value after it."""
    return rest.count(separator) >= pattern.count(separator) and separator in SEPARATORS


def patterns_of(constants: Sequence[str]) -> list[str]:
    """A pattern for each gap between the constants, of which the first and last may be empty."""
    gaps = range(len(constants) - 1)
    return [
        constants[0] + "".join((VALUE if at == own else OTHER) + constants[at + 1] for at in gaps)
        for own in gaps
    ]
