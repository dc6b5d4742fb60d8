"""Columns for the fields of a fillable form (AcroForm)."""

import re
from collections.abc import Iterator, Sequence

from library.forms.document import Document
from library.forms.kinds import is_figure
from library.forms.model import Field
from library.forms.naming import label_name
from library.pages import FormField

GENERATED_NAME = re.compile(r"(?i)(text|field|textfield|check ?box|combo ?box|[a-z])?[\W\d_]*")


def form_fields(documents: Sequence[Document]) -> Iterator[Field]:
    """The fillable fields. One that its maker did not name takes the name of the text beside it."""
    seen: set[str] = set()
    for document in documents:
        for field in document.form:
            if field.name not in seen:
                seen.add(field.name)
                own = (
                    re.sub(r"\[\d+\]", "", field.name).rpartition(".")[2].replace("_", " ").strip()
                )
                name = caption(field, document) if GENERATED_NAME.fullmatch(own) else own
                yield Field(name or own or "field", form=field.name)


def caption(field: FormField, document: Document) -> str:
    """The nearest text to the left of a box or above it; of a tick box, to either side."""
    x0, x1, top, bottom = field.box.x0, field.box.x1, -field.box.y1, -field.box.y0
    is_tick = x1 - x0 < 2 * (bottom - top)
    near = []
    for cell in (cell for row in document.rows for cell in row if not is_figure(cell.text)):
        if top < cell.middle < bottom and cell.x0 < x0:
            near.append((max(x0 - cell.x1, 0) / 8 + is_tick, cell.text))
        elif top < cell.middle < bottom and is_tick:
            near.append(((cell.x0 - x1) / 8, cell.text))
        elif cell.middle < top and cell.x0 < x1 and cell.x1 > x0:
            near.append((4 * max(top - cell.bottom, 0) + 2 + abs(cell.x0 - x0) / 4, cell.text))
    return label_name(" ".join(min(near)[1].split()[:8])) if near else ""
