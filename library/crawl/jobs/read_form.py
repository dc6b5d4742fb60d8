"""Read files as forms, for `table` and for the forms stage alike."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from library.errors import UnreadableError
from library.forms.folder_table import Unmatched
from library.forms.screening import MAX_PAGES, is_free_text
from library.forms.stacking import Form, stack_pages
from library.pages import Page
from library.pdf.passwords import unlocking
from library.workers.pool import Pool

MAX_PROSE_WORDS = 20_000  # a long contract


def read_forms(
    paths: Iterable[Path], pool: Pool, passwords: Sequence[str] = ()
) -> tuple[dict[Path, Form], list[Unmatched]]:
    """The files that could be read, and the others with the reason."""
    forms, unread = {}, []
    for outcome in pool.run(partial(read_form, passwords=passwords), paths):
        if outcome.failure:
            unread.append(Unmatched(outcome.item, outcome.failure.reason))
        elif outcome.value:
            forms[outcome.item] = outcome.value
    return forms, unread


def read_form(path: Path, passwords: Sequence[str] = ()) -> Form:
    """Runs in a worker."""
    from library.pdf.read import read_pdf

    prose = 0

    def within_limits(page: Page) -> bool:
        nonlocal prose
        prose += sum(line.text.count(" ") for line in page.lines if is_free_text(line.text))
        if page.number > MAX_PAGES:
            raise UnreadableError(f"has more than {MAX_PAGES} pages, the most for a form")
        if prose > MAX_PROSE_WORDS:
            raise UnreadableError("is running text, not a form")
        return True

    pdf = unlocking(
        lambda word: read_pdf(path, password=word, wants_geometry=within_limits), passwords
    )
    form = stack_pages(pdf)
    if not form.rows and not form.widgets:
        raise UnreadableError("has no text. If it is a scan, give it a text layer first")
    return form
