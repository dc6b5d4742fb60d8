"""A template: the constant text of a form, and where its fields and tables are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from library.forms.naming import key_of
from library.forms.value_types import A_DATE
from library.lexicon.dates import is_date

TOP = ""  # stands for a label where a value has none above it
Range = tuple[int, int]  # first and last, counted from 1, or back from -1
VALUE, OTHER = "{}", "*"
OPENS, GOES_ON = " *", " …"  # after a label that a value follows, or more constant text
HOLE = re.compile(r"(\{\}|\*)")
INNER_COMMA = "\0"  # stands for the comma of `May 5, 2024`, which separates nothing
SEPARATORS = (" | ", " · ", " • ", " → ", " – ", " — ", " / ", " - ", ", ", "; ")


class Misfit(Exception):  # noqa: N818 - no error: it becomes a warning on the record
    """The text is there, but which part of it is the value cannot be told."""


@dataclass(frozen=True, slots=True)
class FieldSpec:
    """Where a value stands. One of `after`, `below`, `above`, `form` and `table` is set."""

    name: str
    after: str | None = None  # the label to its left
    below: str | None = None  # the label above it
    above: str | None = None  # the caption under it
    section: str | None = None  # the heading above a label that is used more than once
    nth: int = 1  # which use of the label
    uses: int | None = None  # how many have a field; a value after a later one is reported
    x: tuple[int, int] | None = None  # where its centre lies, among values side by side
    # Which of the lines found there.
    holds: str | None = None  # only those of this type
    skip: tuple[str, ...] = ()  # none of these types
    down: int | None = None  # the one this many points below the label
    paragraph: Range | None = None
    paragraphs: int | None = None  # how many there must be for `paragraph` to be trusted
    line: Range | None = None
    lines: int | None = None  # likewise
    pattern: str | None = None  # which part of their text
    piece: int | None = None  # which part of that, where it is cut around its dates and numbers
    pieces: int | None = None

    form: str | None = None  # the name of a fillable field

    table: str | None = None
    row: str = ""  # the text that names it; none in a table of one row
    rows: int | None = None  # how many have that name, if several; `nth` says which
    by: str = ""  # the column that has the name, if not the first with words
    column: str = ""

    @property
    def label(self) -> str:
        return self.after or self.below or self.above or TOP


@dataclass(frozen=True, slots=True)
class TableSpec:
    """A table under a `header`, a group of labels that `repeats`, or else a list of amounts."""

    name: str
    header: tuple[str, ...] = ()
    below: str | None = None  # its title, where several tables have one header
    repeats: tuple[str, ...] = ()
    continues: bool = False  # under the same header again, as a ranking set in two halves does
    notes: tuple[str, ...] = ()  # labels of the lines that may follow each item
    grouped: bool = False  # text between the items names those that follow it


@dataclass(frozen=True, slots=True)
class Template:
    name: str
    labels: tuple[str, ...] = ()  # constant text that every file has
    optional: tuple[str, ...] = ()  # that some have
    sections: tuple[str, ...] = ()  # those of both that head other labels
    captions: tuple[str, ...] = ()  # those that stand under their value
    fields: tuple[FieldSpec, ...] = ()
    tables: tuple[TableSpec, ...] = ()

    @property
    def by_key(self) -> dict[str, str]:
        """All its labels, and `TOP`."""
        return {label_key(label): label for label in (TOP, *self.labels, *self.optional)}


def label_key(label: str) -> str:
    return key_of(label.removesuffix(OPENS).removesuffix(GOES_ON))


def part(pattern: str, text: str) -> str | None:
    """The text's value by a pattern such as `*, {}, *`, or None if it does not fit.

    `{}` is the value, `*` is another, and the rest is constant. Each constant is matched at its
    first place, and the last at the end, so matching takes linear time.
    """
    head, *rest = HOLE.split(pattern)
    tail = rest[-1]
    if ", " in pattern and not is_date(text):
        text = A_DATE.sub(lambda date: date[0].replace(", ", INNER_COMMA), text)
    if not (text.startswith(head) and text[len(head) :].endswith(tail)):
        return None
    text, value = text[len(head) : len(text) - len(tail)], ""
    holes = rest[::2]
    for hole, constant in zip(holes, rest[1:-1:2], strict=False):
        # A closing bracket pairs with the last one that was opened.
        is_last_bracket = constant == " (" and pattern.count("(") == 1
        # Where a value is missing, the space after one label is also that before the next.
        if constant[1:2].isalpha():
            text = f" {text}"
        found, there, text = (text.rpartition if is_last_bracket else text.partition)(constant)
        # One comma too many would shift every value after it.
        is_surplus = constant in SEPARATORS and text.count(constant) >= pattern.count(constant)
        if is_surplus or not there:
            return None
        value = found if hole == VALUE else value
        pattern = pattern.replace(constant, "", 1)
    return (text if holes[-1] == VALUE else value).replace(INNER_COMMA, ", ").strip()


def patterns_of(constants: Sequence[str]) -> list[str]:
    """A pattern for each gap between the constants, of which the first and last may be empty."""
    cuts = range(1, len(constants))
    return [OTHER.join(constants[:at]) + VALUE + OTHER.join(constants[at:]) for at in cuts]
