"""Time every feature on a folder of PDFs: python benchmarks/scale.py FOLDER

The folder is only read. Commands are timed as whole processes, the median of three runs.
"""

import random
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from statistics import quantiles

import click
from make_library import write_paper
from measuring import peak_megabytes, report, run, seconds, start

from library import Library
from library.text.words import words

QUERIES_OF_EACH_KIND = 200  # with fewer, the 95th percentile is mostly chance
WORDS_OF_A_QUESTION = 10
FORMATS = ("gexf", "html", "json", "graphml", "csv", "bib", "png")


def first_index(path: Path, folder: Path) -> None:
    started = time.perf_counter()
    report(
        "first index, memory of all processes",
        peak_megabytes(start(path, "index", folder, "--no-ocr")),
        "MB",
    )
    report("first index", time.perf_counter() - started, "s")


def first_map(path: Path, folder: Path) -> None:
    started = time.perf_counter()
    with Library(path) as library, library.watch(folder, ocr=False):
        wait_for(library.topics)
        report("first browse, until a map shows", time.perf_counter() - started, "s")


def upgrade(released: Path, copy: Path, query: str) -> None:
    shutil.copy(released, copy)
    started = time.perf_counter()
    with Library(copy) as library:
        library.search(query)
        library.cards()
        library.topics()
        report("upgrade, until search and the map answer", time.perf_counter() - started, "s")


def removal(library: Library) -> None:
    doc = max(library.cards(), key=lambda card: card.times_cited)
    report("command: remove", seconds(run, library.path, "remove", doc.id, "--yes"), "s")
    library.restore(*doc.paths)


def wait_for(condition: Callable[[], object]) -> None:
    while not condition():
        time.sleep(0.03)


def size(library: Library) -> None:
    text = sum(len(page.encode()) for card in library.cards() for page in library.text(card))
    report("documents", len(library.cards()), "")
    report("library file over its text", library.path.stat().st_size / text, "times")


def queries(library: Library) -> dict[str, list[str]]:
    """Drawn from running text, so that common words are as common among them."""
    rng = random.Random(0)
    cards = [card for card in library.cards() if card.status == "indexed"]
    text = words(" ".join(" ".join(library.text(card)) for card in rng.choices(cards, k=30)))
    commonest = [word for word, _ in Counter(text).most_common(200)]

    def stretch(length: int) -> str:
        at = rng.randrange(len(text) - length)
        return " ".join(text[at : at + length])

    kinds: dict[str, Callable[[], str]] = {
        "one word": lambda: stretch(1),
        "common word": lambda: rng.choice(commonest),
        "three words": lambda: stretch(3),
        "phrase": lambda: f'"{stretch(rng.randint(2, 3))}"',
        "prefix": lambda: f"{stretch(1)[: rng.randint(2, 6)]}*",
        "word and field": lambda: f"{stretch(1)} year:>2010 has:table",
        "misspelt": lambda: f"{stretch(2)}qx",
    }
    return {kind: [make() for _ in range(QUERIES_OF_EACH_KIND)] for kind, make in kinds.items()}


def searches(library: Library, asked: dict[str, list[str]], when: str) -> None:
    times = {kind: [1000 * seconds(library.search, q) for q in asked[kind]] for kind in asked}
    for kind, taken in [*times.items(), ("all", list(chain(*times.values())))]:
        report(f"search{when}, {kind}, 95th percentile", quantiles(taken, n=20)[-1], "ms")


def questions(library: Library) -> None:
    """Each is a stretch of some page's words."""
    rng, taken = random.Random(0), []
    cards = [card for card in library.cards() if card.status == "indexed"]
    for card in rng.choices(cards, k=QUERIES_OF_EACH_KIND):
        text = words(rng.choice(library.text(card)))
        at = rng.randrange(max(len(text) - WORDS_OF_A_QUESTION, 1))
        question = f"What is {' '.join(text[at : at + WORDS_OF_A_QUESTION])}?"
        taken.append(1000 * seconds(library.ask, question))
    report("ask, 95th percentile", quantiles(taken, n=20)[-1], "ms")


def commands(library: Library, query: str, scratch: Path) -> None:
    doc = max(library.cards(), key=lambda card: card.times_cited)
    for name, *rest in [
        ["--help"],
        ["index", "--no-ocr"],
        ["search", query],
        ["show", doc.id],
        ["similar", doc.id],
        ["similar", doc.id, doc.id + 1],
        ["tag", doc.id, "benchmark"],
        ["edit", doc.id, "--year", 1999],
        *([name] for name in ("topics", "tags", "rediscover", "wanted", "duplicates", "status")),
    ]:
        taken = seconds(run, library.path, name, *rest, rounds=3)
        report(f"command: {name} {' '.join(map(str, rest))}", taken, "s")
    for suffix in FORMATS:
        report(
            f"command: export .{suffix}",
            seconds(run, library.path, "export", scratch / f"out.{suffix}"),
            "s",
        )


def arrivals(library: Library, asked: dict[str, list[str]], inbox: Path) -> None:
    inbox.mkdir()
    with library.watch(inbox, ocr=False) as watcher:
        time.sleep(2)
        wait_for(lambda: watcher.progress.phase == "idle")
        name = write_paper(inbox, 900_000).stem
        started = time.perf_counter()
        wait_for(lambda: library.search(name, limit=0).ids)
        report("one new PDF, searchable", time.perf_counter() - started, "s")
        wait_for(lambda: library.cards(library.search(name, limit=0).ids)[0].x is not None)
        report("one new PDF, on the map", time.perf_counter() - started, "s")
    for number in range(900_001, 901_001):
        write_paper(inbox, number)
    with library.watch(ocr=False) as watcher:
        wait_for(lambda: watcher.progress.done)
        searches(library, asked, " while indexing")
    library.forget(inbox)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--library",
    "kept",
    type=click.Path(path_type=Path),
    help="A library file of this benchmark's own, to keep between runs.",
)
@click.option(
    "--released",
    type=click.Path(exists=True, path_type=Path),
    help="A library that an earlier release made of the folder. A copy of it is upgraded.",
)
def main(folder: Path, kept: Path | None, released: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        path = kept or Path(scratch, "library.db")
        if not path.exists():
            first_index(path, folder)
        with Library(path) as library:
            size(library)
            asked = queries(library)
            searches(library, asked, "")
            questions(library)
            commands(library, asked["three words"][0], Path(scratch))
            removal(library)
            arrivals(library, asked, Path(scratch, "inbox"))
        first_map(Path(scratch, "browsed.db"), folder)
        if released:
            upgrade(released, Path(scratch, "upgraded.db"), asked["one word"][0])


if __name__ == "__main__":
    main()
