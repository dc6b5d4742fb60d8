"""Lines stacked into blocks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from library.boxes import shared_width
from library.pages import Line
from library.text.hyphens import join_lines

# Far more than a page of prose has. It bounds the searches for the line above and below.
MAX_LINES = 250
PLAIN_SIZE = 10.0  # points, where a page states none
# In units of the type's size.
SINGLE_SPACING = 1.5
MAX_LEADING = 2.1


@dataclass(frozen=True, slots=True)
class Block:
    """Lines of one size, each directly under the last."""

    lines: tuple[Line, ...]
    text: str

    @property
    def size(self) -> float:
        return self.lines[0].size


def whole_lines(lines: Iterable[Line]) -> list[Line]:
    """The upright lines, put together again where a superscript or a change of font cut them."""
    whole: list[Line] = []
    for line in (line for line in lines if not line.angle and line.text.strip()):
        whole.append(_merged(whole.pop(), line) if whole and _carries_on(whole[-1], line) else line)
    return whole


def _carries_on(start: Line, line: Line) -> bool:
    size = max(start.size, line.size)
    return abs(start.y0 - line.y0) < 0.6 * size and -0.5 * size < line.x0 - start.x1 < 0.9 * size


def _merged(start: Line, line: Line) -> Line:
    space = " " if line.x0 - start.x1 > 0.15 * line.size else ""
    main = max(start, line, key=lambda part: len(part.text))
    parts = start.parts + line.parts if start.parts and line.parts else ()
    return main._replace(text=start.text + space + line.text, x0=start.x0, x1=line.x1, parts=parts)


def top_down(lines: Iterable[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: (-round(line.y0 / 3), line.x0))[:MAX_LINES]


def blocks_of(lines: Sequence[Line]) -> list[Block]:
    """The blocks of lines that are ordered from the top down."""
    return [Block(tuple(stack), join_lines(ln.text for ln in stack)) for stack in stacks_of(lines)]


def stacks_of(lines: Sequence[Line]) -> list[list[Line]]:
    """The lines of each block, without the cost of joining their text."""
    stacks: list[list[Line]] = []
    for line in lines:
        above = next((s for s in reversed(stacks) if shared_width(s[-1], line) > 0), None)
        if above and _stacks_on(above[-1], line):
            above.append(line)
        else:
            stacks.append([line])
    return stacks


def _stacks_on(upper: Line, lower: Line) -> bool:
    # In a line of small capitals either size may prevail: the small ones are four fifths as high.
    is_small_caps = (
        upper.font == lower.font
        and same_size(min(upper.size, lower.size), 0.8 * max(upper.size, lower.size), 0.02)
        and (upper.text + lower.text).isupper()
    )
    return (
        (same_size(upper.size, lower.size) or is_small_caps)
        and leading(upper, lower) < MAX_LEADING
        and (upper.bold == lower.bold or upper.italic != lower.italic)
    )


def is_next_line(above: Line, line: Line) -> bool:
    """Whether a line follows another at single spacing, in type of the same size."""
    return 0 < leading(above, line) < SINGLE_SPACING and same_size(above.size, line.size)


def same_size(one: float, other: float, tolerance: float = 0.07) -> bool:
    return abs(one - other) <= tolerance * max(one, other)


def leading(upper: Line, lower: Line) -> float:
    """The step from one line down to another, in units of the lower one's size."""
    return (upper.y0 - lower.y0) / max(lower.size, 1)


def body_style(lines: Iterable[Line]) -> tuple[float, str]:
    """The size and the font in which most characters are set."""
    characters: Counter[tuple[float, str]] = Counter()
    for line in lines:
        characters[line.size, line.font] += len(line.text)
    size, font = max(characters, key=characters.__getitem__, default=(PLAIN_SIZE, ""))
    return size or PLAIN_SIZE, font
