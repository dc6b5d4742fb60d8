"""Fuzz the reader of model files: python benchmarks/fuzz_model.py -max_total_time=60

Needs `pip install atheris`, which passes the arguments to libFuzzer. Each input edits the model of
the sample invoices. Anything but a ModelError, or a model that then reads them, is a crash.
"""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(
    include=["library.forms.template_file", "library.forms.extract.parser"]
):
    from library.crawl.jobs.read_form import read_form
    from library.forms.folder_table import ModelError
    from library.forms.tabulate import tabulate_folder
    from library.forms.template_file import FIELD_SETTINGS, read_model

INVOICES = sorted((Path(__file__).parent.parent / "examples" / "invoices").glob("*.pdf"))
DOCUMENTS = {path: read_form(path) for path in INVOICES}
MODEL = tabulate_folder(DOCUMENTS).model
FIRST = {INVOICES[0]: DOCUMENTS[INVOICES[0]]}
KEYS = [*FIELD_SETTINGS, "header", "repeats", "labels", "name"]
VALUES = ['""', '" "', '"*"', '" *"', '" …"', '"{}"', '"*, {}"', '"Date"', '"items"', '"date"']
VALUES += ["0", "1", "-1", "99", "1.5", "true", "[]", "{}", "[2, -1]", "[-9, 9]", '["Tax", "Tax"]']


def one_input(data: bytes) -> None:
    source = atheris.FuzzedDataProvider(data)
    lines = MODEL.splitlines()
    while source.remaining_bytes():
        at = source.ConsumeIntInRange(0, len(lines) - 1)
        setting = f"{source.PickValueInList(KEYS)} = {source.PickValueInList(VALUES)}"
        cut = source.ConsumeIntInRange(0, len(lines[at]))
        edits = (
            "",
            setting,
            f"new{at} = {{ {setting} }}",
            lines[at].replace(" }", f", {setting} }}"),
            lines[at][:cut] + source.ConsumeUnicodeNoSurrogates(2) + lines[at][cut + 1 :],
        )
        lines[at] = source.PickValueInList(list(edits))
    with suppress(ModelError):
        tabulate_folder(FIRST, read_model("\n".join(lines)))


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
