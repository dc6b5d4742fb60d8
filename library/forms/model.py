"""What is known about a template: its constant text, its fields and its tables."""

from dataclasses import dataclass

TOP = ""  # stands for a label where a value has none above it
Span = tuple[int, int]  # first and last, counted from 1, or back from -1


@dataclass(frozen=True, slots=True)
class Field:
    """Where a value stands. One of `after`, `below`, `form` and `table` is set."""

    name: str
    after: str | None = None  # the label to its left
    below: str | None = None  # the label above it
    section: str | None = None  # the heading above a label that is used more than once
    nth: int = 1  # which use of the label
    uses: int | None = None  # how many have a field; a value after a later one is reported
    x: tuple[int, int] | None = None  # where its centre lies, among values side by side
    # Which of the lines found there.
    holds: str | None = None  # only those of this kind
    skip: tuple[str, ...] = ()  # none of these kinds
    down: int | None = None  # the one this many points below the label
    paragraph: Span | None = None
    paragraphs: int | None = None  # how many there must be for `paragraph` to be trusted
    line: Span | None = None
    lines: int | None = None  # likewise
    pattern: str | None = None  # which part of their text

    form: str | None = None  # the name of a fillable field

    table: str | None = None
    row: str | None = None  # the text that names it; none in a table of one row
    rows: int | None = None  # how many have that name, if several; `nth` says which
    column: str | None = None

    @property
    def label(self) -> str:
        return self.after or self.below or TOP


@dataclass(frozen=True, slots=True)
class TableSpec:
    """A table under a `header`, a group of labels that `repeats`, or else a list of amounts."""

    name: str
    header: tuple[str, ...] = ()
    below: str | None = None  # its title, where several tables have one header
    repeats: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Template:
    name: str
    labels: tuple[str, ...] = ()  # constant text that every file has
    optional: tuple[str, ...] = ()  # that some have
    sections: tuple[str, ...] = ()  # those of both that head other labels
    fields: tuple[Field, ...] = ()
    tables: tuple[TableSpec, ...] = ()
