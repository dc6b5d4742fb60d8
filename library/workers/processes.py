"""What the operating system knows of a process, the same way on every system."""

from contextlib import suppress

import psutil


def kill_tree(pid: int) -> None:
    """Kill a process and whatever it started, such as Tesseract."""
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in [*root.children(recursive=True), root]:
            with suppress(psutil.Error):
                process.kill()


def resident_bytes(pid: int) -> int:
    try:
        return psutil.Process(pid).memory_info().rss
    except psutil.Error:
        return 0
