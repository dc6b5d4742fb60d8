"""Each use of a label in a document, with the values that it owns."""

from dataclasses import dataclass, field

from library.forms.document import Cell
from library.forms.marking import Piece
from library.forms.model import TOP

Block = list[Cell]  # lines, one below the other

LOOK_BACK = 12  # rows
# Distances, in lines.
UNDER = 2.5  # from a label down to its value
TIGHT = 0.9  # between the lines of a block
NEAR = 6.0  # from a label across to a value that is its own beyond doubt


@dataclass(slots=True, eq=False)
class Slot:
    """One use of a label, with the values that it owns."""

    label: Piece | None  # None at the top of the document
    section: str = ""
    order: int = 0  # in the document
    after: list[Block] = field(default_factory=list)
    below: list[Block] = field(default_factory=list)

    @property
    def key(self) -> str:
        return self.label.key or TOP if self.label else TOP


Slots = dict[str, list[Slot]]  # by key, in reading order
