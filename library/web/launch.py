"""Open the app in the user's browser without showing its address to other users.

Anyone on the machine can read a command line. So the browser is given a file that only its owner
can read, and that file sends it on.
"""

import html
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

TEXT_BROWSERS = {"www-browser", "links", "links2", "elinks", "lynx", "w3m"}
SIGNPOST = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={url}">
<title>Paperatlas</title>
<a href="{url}">Open Paperatlas</a>
"""
SECONDS_KEPT = 120  # for a browser that is slow to start


def graphical_browser() -> webbrowser.BaseBrowser | None:
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return None
    return None if Path(browser.name).name in TEXT_BROWSERS else browser


@contextmanager
def opened_in_browser(url: str, on_failure: Callable[[], None]) -> Iterator[None]:
    # A browser installed as a snap, as on Ubuntu, sees neither /tmp nor hidden folders.
    place = Path.home() if (Path.home() / "snap").is_dir() else None
    folder = TemporaryDirectory(prefix="paperatlas-", dir=place)
    signpost = Path(folder.name, "open.html")

    def launch() -> None:
        browser = graphical_browser()
        if not (browser and browser.open(signpost.as_uri(), new=2)):
            on_failure()

    removal = threading.Timer(SECONDS_KEPT, folder.cleanup)
    try:
        removal.start()
        signpost.write_text(SIGNPOST.format(url=html.escape(url)), encoding="utf-8")
        # Some launchers return only when the browser is closed.
        threading.Thread(target=launch, name="launcher", daemon=True).start()
        yield
    finally:
        removal.cancel()
        folder.cleanup()
