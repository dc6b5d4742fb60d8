"""A folder of look-alike PDFs as a table, with no library."""

import os
from collections import Counter

from library.crawl.jobs.read_form import read_forms
from library.crawl.walk import find_pdfs
from library.forms.folder_table import FolderTable, NoTemplateError
from library.forms.tabulate import tabulate_folder
from library.forms.template_file import load_model
from library.paths import expanded
from library.workers.pool import TIMEOUT, Pool


def folder_table(
    folder: str | os.PathLike[str],
    model: str | os.PathLike[str] | None = None,
    *,
    jobs: int | None = None,
    timeout: float = TIMEOUT,
) -> FolderTable:
    """Read the PDFs under a folder as records, by a model file or by what they have in common.

    Raises ModelError for a mistake in the model, and NoTemplateError if there is nothing to read
    or to learn from. Files that do not fit are listed in the result's `unmatched`.
    """
    templates = None if model is None else load_model(expanded(model))
    paths = find_pdfs(folder)
    if not paths:
        raise NoTemplateError(f"There are no PDFs in {folder}.")
    if len(paths) == 1 and not templates:
        raise NoTemplateError(
            f"There is only one PDF in {folder}. It takes two or more of one template to tell "
            "the data from the rest, or a model saved from such files."
        )
    with Pool(jobs, timeout) as pool:
        forms, unread = read_forms(paths, pool)
    table = tabulate_folder(forms, templates, unread)
    if not table.records and not templates:
        reasons = Counter(one.reason for one in table.unmatched).most_common(3)
        examples = {one.reason: one.path.name for one in reversed(table.unmatched)}
        causes = "; ".join(
            f"{examples[reason]} {reason}" + f" (and {count - 1:,} more)" * (count > 1)
            for reason, count in reasons
        )
        raise NoTemplateError(
            f"No two of the {len(paths):,} PDFs in {folder} are one template filled in with "
            f"different data, as invoices or forms are: {causes}."
        )
    return table
