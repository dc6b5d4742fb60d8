"""Kill indexing at random moments: python benchmarks/kills.py FOLDER

After each `kill -9` the library must be sound, keep the tags given so far, and have no worker left
running. Whenever a run gets to finish, its library must equal that of an unbroken run; then a new
library is begun.
"""

import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import click
import psutil
from measuring import report, run, seconds, start

from library import Library

SECONDS_TO_DIE = 2


def contents(path: Path) -> object:
    with Library(path) as library:
        documents = [replace(each, user_tags=()) for each in library.documents()]
        inside = [(library.text(each), library.regions(each)) for each in documents]
        return documents, inside, library.topics(), library.search("results OR method").hits


def faults(path: Path) -> list[str]:
    with closing(sqlite3.connect(path)) as db:
        found = [row[0] for row in db.execute("PRAGMA integrity_check") if row != ("ok",)]
        for table in "body_index", "word_index", "field_index":
            db.execute(f"INSERT INTO {table}({table}) VALUES ('integrity-check')")
        return found + [str(row) for row in db.execute("PRAGMA foreign_key_check")]


def kill_after(process: subprocess.Popen[bytes], delay: float) -> bool:
    """False if the run finished first."""
    with suppress(subprocess.TimeoutExpired):
        process.wait(delay)
        return False
    workers = psutil.Process(process.pid).children(recursive=True)
    process.kill()
    process.wait()
    deadline = time.monotonic() + SECONDS_TO_DIE
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            while worker.status() != psutil.STATUS_ZOMBIE:
                if time.monotonic() > deadline:
                    sys.exit(f"worker {worker.pid} outlived its parent")
                time.sleep(0.01)
    return True


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option("--kills", default=50)
def main(folder: Path, kills: int) -> None:
    rng, killed, words = random.Random(0), 0, ("index", folder, "--no-ocr")
    with tempfile.TemporaryDirectory() as scratch:
        duration = seconds(run, Path(scratch, "unbroken.db"), *words)
        expected = contents(Path(scratch, "unbroken.db"))
        for finished in count(1):
            path, tagged = Path(scratch, f"{finished}.db"), set()
            while killed < kills and kill_after(start(path, *words), rng.uniform(0, duration / 2)):
                killed += 1
                with Library(path) as library:
                    if faults(path) or set(library.search("tag:kept").ids) != tagged:
                        sys.exit(f"kill {killed} did damage: {faults(path)}")
                    if cards := library.cards():
                        tagged.add(library.tag(rng.choice(cards), "kept").id)
            run(path, *words)
            if contents(path) != expected:
                sys.exit(f"after kill {killed}, the library differs from that of an unbroken run")
            if killed == kills:
                break
    report("kills with nothing lost", killed, "")
    report("libraries finished, all equal to the unbroken one", finished, "")


if __name__ == "__main__":
    main()
