"""What the benchmarks share: running the command, and reporting."""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

PROGRAM = Path(sys.executable).with_name("paperatlas")


def start(library: Path, *words: object) -> subprocess.Popen[bytes]:
    command = [str(word) for word in (PROGRAM, "--library", library, *words)]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def run(library: Path, *words: object) -> None:
    if start(library, *words).wait():
        sys.exit(f"paperatlas {' '.join(map(str, words))} failed")


def seconds(job: Callable[..., object], *arguments: object, rounds: int = 1) -> float:
    """The median wall time."""

    def once() -> float:
        started = time.perf_counter()
        job(*arguments)
        return time.perf_counter() - started

    return median(once() for _ in range(rounds))


def peak_megabytes(process: subprocess.Popen[bytes]) -> float:
    """Wait for a process, and sample the resident memory of it and its workers together."""
    root, peak = psutil.Process(process.pid), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(p.memory_info().rss for p in [root, *root.children(True)]))
        time.sleep(0.1)
    return peak / 1e6


def report(name: str, value: float, unit: str) -> None:
    print(f"{name:<52}{value:>10,.2f} {unit}", flush=True)
