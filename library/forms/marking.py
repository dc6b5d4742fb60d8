"""Tell a template's labels from the values in a document.

A label is a whole cell, or words that end in a colon anywhere in a cell. Written `Order no. *`, it
may also open a cell without a colon; written `Thank you for …`, it is any cell that begins so.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from library.forms.document import (
    COLONS,
    Cell,
    Row,
    aligned,
    cell_of,
    flush_left,
    gap,
    key_of,
    text_of,
)
from library.forms.headings import parted
from library.forms.kinds import is_wordy

OPENS = " *"
GOES_ON = " …"
MAX_LABEL_WORDS = 12
DIVIDERS = ("|", "·", "•", "-", "–", "—", "/")


def label_key(label: str) -> str:
    return key_of(label.removesuffix(OPENS).removesuffix(GOES_ON))


@dataclass(slots=True, eq=False)
class Piece:
    """A cell, or the part of one that is a label or a value."""

    cell: Cell
    key: str | None = None  # of a label
    inline: bool = False  # shares its cell with the piece before
    known: bool = True  # False if it only looks like a label

    @property
    def has_colon(self) -> bool:
        return self.cell.text.endswith(COLONS)

    @property
    def can_name(self) -> bool:
        """A label that could say what a value is, unlike a letterhead or a sentence."""
        return self.key is not None and (self.has_colon or is_phrase(self.cell))


def is_phrase(cell: Cell) -> bool:
    return len(cell.words) <= MAX_LABEL_WORDS and is_wordy(cell.text) and cell.text[-1] != "!"


class Vocabulary:
    def __init__(self, labels: Iterable[str]) -> None:
        self.keys: set[str] = set()
        self._openers: set[str] = set()
        self._abridged: set[str] = set()
        for label in labels:
            self.keys.add(label_key(label))
            if label.endswith(OPENS):
                self._openers.add(label_key(label))
            elif label.endswith(GOES_ON):
                self._abridged.add(label_key(label))
        self._beginnings = tuple(self._openers | self._abridged)

    def mark(self, rows: Sequence[Row]) -> list[list[Piece]]:
        marked: list[list[Piece]] = []
        for row in rows:
            above = marked[-1] if marked else []
            if len(above) > len(row) and all(piece.key for piece in above):
                headings = [piece.cell for piece in above]
                row = tuple(part for cell in row for part in parted(cell, headings))
            pieces = [piece for cell in row for piece in self.cut(cell)]
            unmark_values(pieces, above)
            marked.append(list(with_strangers(pieces, above)))
        return marked

    def cut(self, cell: Cell) -> list[Piece]:
        return list(self._pieces(cell))

    def _pieces(self, cell: Cell) -> Iterator[Piece]:
        if (key := key_of(cell.text)) in self.keys:
            yield Piece(cell, key)
            return
        done, opening = self._opening(cell) if key.startswith(self._beginnings) else (0, "")
        if done:
            yield Piece(cell.part(0, done), opening)
        for end in colon_ends(cell):
            for start in range(max(done, end - MAX_LABEL_WORDS), end):
                if (key := key_of(text_of(cell.words[start:end]))) in self.keys:
                    if start > done + (cell.words[start - 1].text in DIVIDERS):
                        yield Piece(before_label(cell.part(done, start)), inline=done > 0)
                    yield Piece(cell.part(start, end), key, inline=start > 0)
                    done = end
                    break
        if done < len(cell.words):
            yield Piece(cell.part(done) if done else cell, inline=done > 0)

    def _opening(self, cell: Cell) -> tuple[int, str]:
        """How many words the longest label that opens the cell takes, and its key."""
        for end in range(min(len(cell.words), MAX_LABEL_WORDS), 0, -1):
            key = key_of(text_of(cell.words[:end]))
            if key in self._abridged:
                return len(cell.words), key
            if key in self._openers or (key in self.keys and end in colon_ends(cell)):
                return end, key
        return 0, ""


def before_label(value: Cell) -> Cell:
    """A value without the mark that divides it from the next label."""
    *words, last = value.words
    if last.text not in DIVIDERS:
        words.append(last._replace(text=last.text.rstrip(",;") or last.text))
    return cell_of(words, value.bold, value.page)


def colon_ends(cell: Cell) -> list[int]:
    """How many words of the cell lead up to each of its colons."""
    if ":" not in cell.text and "：" not in cell.text:
        return []
    return [end for end, word in enumerate(cell.words, 1) if word.text.endswith(COLONS)]


def unmark_values(row: list[Piece], above: list[Piece]) -> None:
    """Constant text is a value where it ends a line after a colon, or continues such a value."""
    last = row[-1]
    if last.key is None or last.has_colon or last.inline:
        return
    if len(row) > 1:
        is_value = row[-2].has_colon and last.cell.x0 - row[-2].cell.x1 < 20 * last.cell.size
    else:
        under_value = len(above) > 1 and above[-2].has_colon and above[-1].key is None
        is_value = (
            under_value
            and flush_left(above[-1].cell, last.cell)
            and gap(above[-1].cell, last.cell) < 1.2
        )
    if is_value:
        last.key = None


def with_strangers(row: list[Piece], above: list[Piece]) -> Iterator[Piece]:
    """Mark what stands in a list of labels as a label, though the template does not know it.

    Its value would otherwise be read as the next line of the value above.
    """
    for at, piece in enumerate(row):
        cell = piece.cell
        if piece.key is not None or piece.inline or cell.is_paragraph:
            yield piece
            continue
        peer = next((p for p in above if p.key is not None and aligned(p.cell, cell)), None)
        follower = row[at + 1] if at + 1 < len(row) and row[at + 1].key is None else None
        ends = colon_ends(cell)
        listed = peer is not None and has_value(peer, above) and gap(peer.cell, cell) < 3
        in_list = listed and peer and not above[above.index(peer) + 1].inline
        if follower and is_phrase(cell) and (piece.has_colon or in_list):
            yield Piece(cell, key_of(cell.text), known=False)
        elif peer and listed and peer.has_colon and ends and flush_left(peer.cell, cell):
            label = cell.part(0, ends[0])
            yield Piece(label, key_of(label.text), known=False)
            if ends[0] < len(cell.words):
                yield Piece(cell.part(ends[0]), inline=True)
        else:
            yield piece


def has_value(label: Piece, row: list[Piece]) -> bool:
    """Whether a value follows the label on its line."""
    following = row.index(label) + 1
    return following < len(row) and row[following].key is None
