"""Switch off each signal and special word in turn: python metadata_ablation.py signals|words DIR...

Prints, for each, how many of the PDFs under the folders have their first two pages described
differently. One that changes none earns its place only by a test.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from library.errors import UnreadableError
from library.lexicon.dates import MONTH
from library.metadata.describe import describe
from library.metadata.front.bylines import names_in
from library.pages import ParsedPdf
from library.pdf.read import read_pdf

# A whole alternative of a regular expression, if it is plain text.
WORD = re.compile(r"(?:(?<=\|)|(?<=\(\?:)|(?<=\(\?i:))([^\W\d_][\w ]{2,})(?:s\?|\\b)?(?=[|)])")
FIRST_PAGES = 2
MODULES = [module for name, module in sys.modules.items() if name.startswith("library.metadata.")]

# Its name, a word that a document must have to be affected, and the patches that switch it off.
Switch = tuple[str, str, list]


def signals() -> Iterator[Switch]:
    for module in MODULES:
        for name, table in vars(module).items():
            if name.endswith(("SIGNALS", "DOUBTS", "LOOKS", "WORDING")) and isinstance(table, dict):
                for part in [one for one in table.values() if isinstance(one, dict)] or [table]:
                    for signal in part:
                        label = f"{module.__name__} {signal.__name__}"
                        yield label, "", [patch.dict(part, {signal: 0})]


def words() -> Iterator[Switch]:
    users: dict[re.Pattern[str], list] = {}
    for module in MODULES:
        for name, value in vars(module).items():
            if isinstance(value, re.Pattern):
                users.setdefault(value, []).append((module, name))
    for pattern, places in users.items():
        for word in WORD.finditer(pattern.pattern.replace(MONTH, "#" * len(MONTH))):
            text = pattern.pattern[: word.start()] + "(?!)" + pattern.pattern[word.start() :]
            without = re.compile(text, pattern.flags)
            patches = [patch.object(module, name, without) for module, name in places]
            yield f"{places[0][1]} {word[1]}", word[1].lower(), patches


def read_all(folders: list[str]) -> Iterator[ParsedPdf]:
    for path in sorted(path for folder in folders for path in Path(folder).rglob("*.pdf")):
        try:
            yield read_pdf(path)
        except UnreadableError:
            continue


def report(switches: Iterable[Switch], pdfs: Iterable[ParsedPdf]) -> None:
    documents = [
        (pdf, describe(pdf), " ".join(page.text for page in pdf.pages).lower())
        for pdf in (replace(whole, pages=whole.pages[:FIRST_PAGES]) for whole in pdfs)
    ]
    for label, word, patches in list(switches):
        names_in.cache_clear()
        with ExitStack() as stack:
            for one in patches:
                stack.enter_context(one)
            changed = (word in text and describe(pdf) != old for pdf, old, text in documents)
            print(f"{sum(changed):4} {label}", flush=True)


if __name__ == "__main__":
    report({"signals": signals, "words": words}[sys.argv[1]](), read_all(sys.argv[2:]))
