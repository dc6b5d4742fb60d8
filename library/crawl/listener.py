"""Hear of changes under some folders from the system."""

import threading
from collections.abc import Callable
from contextlib import suppress

QUIET_MILLISECONDS = 150  # after the last event of a burst
LONGEST_BURST_MILLISECONDS = 1000
SECONDS_TO_SET_UP = 3


class Listener:
    """Calls back when anything but the library file itself changes under some folders."""

    def __init__(self, roots: list[str], library: str, on_change: Callable[[], None]) -> None:
        self.roots = roots
        self._stop, self._ready = threading.Event(), threading.Event()
        self._thread = threading.Thread(
            target=self._listen, args=(library, on_change), name="listener", daemon=True
        )
        self._thread.start()
        self._ready.wait(SECONDS_TO_SET_UP)  # a file that came between scan and watch would wait

    def close(self) -> None:
        self._stop.set()
        self._thread.join(SECONDS_TO_SET_UP)

    def _listen(self, library: str, on_change: Callable[[], None]) -> None:
        import watchfiles

        # Where the system cannot watch a folder, the regular scans still find its changes.
        with suppress(OSError, RuntimeError, UnicodeError):
            bursts = watchfiles.watch(
                *self.roots,
                watch_filter=lambda _, path: not path.startswith(library),
                step=QUIET_MILLISECONDS,
                debounce=LONGEST_BURST_MILLISECONDS,
                stop_event=self._stop,
                rust_timeout=1,
                yield_on_timeout=True,  # an empty burst shows that the watch is set up
                ignore_permission_denied=True,
            )
            for changes in bursts:
                self._ready.set()
                if changes:
                    on_change()
        self._ready.set()
