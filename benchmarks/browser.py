"""Time the browser app in headless Chromium: python benchmarks/browser.py LIBRARY

If the library file does not exist, it is first filled with one-page papers, written to a folder
beside it. The app is served by `paperatlas browse`, and each load is in a fresh browser profile.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from statistics import median

import click
import numpy as np
from make_library import PAPERS_PER_FOLDER, pdf, references, rows
from measuring import PROGRAM, report, run, seconds
from playwright.sync_api import Browser, Page, sync_playwright

from library import Library

WINDOW = {"width": 1440, "height": 900}
LOADS = 5
FRAMES = 180
# Enough for a title, a byline and an abstract; and for a heading and three references.
OPENING_LINES, CLOSING_LINES = 16, 7

WHEN_DRAWN = """
window.drawn = new Promise((resolve) => {
  const look = () => {
    const isThere = document.querySelector(".label");
    requestAnimationFrame(isThere ? () => resolve(performance.now()) : look);
  };
  look();
});
"""
# The events are made in the page, one a frame: those sent from outside could not keep up.
FRAMES_PER_SECOND = """
async ([gesture, frames]) => {
  const surface = document.querySelector(".surface");
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    const turn = (4 * Math.PI * frame) / frames;
    const at = { clientX: 880 + 380 * Math.sin(turn), clientY: 500 + 280 * Math.sin(turn / 2) };
    surface.dispatchEvent(
      gesture === "pan"
        ? new PointerEvent("pointermove", { ...at, pointerId: 1 })
        : new WheelEvent("wheel", { clientX: 880, clientY: 500, deltaY: -45 * Math.sin(turn / 2) }),
    );
    await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (performance.now() - start);
}
"""


def fill(library: Path, count: int) -> None:
    folder = library.with_suffix(".papers")
    for number in range(count):
        closing = references(number, np.random.default_rng(number))
        content = [*islice(rows(number, 1), OPENING_LINES), *islice(closing, CLOSING_LINES)]
        path = folder / f"{number // PAPERS_PER_FOLDER:03}" / f"{number:06}.pdf"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pdf(content))
    run(library, "index", folder)


@contextmanager
def served(library: Path) -> Iterator[str]:
    started = time.perf_counter()
    command = [PROGRAM, "--library", library, "browse", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            url = server.stdout.readline().decode().strip()
            report("browse prints its link", time.perf_counter() - started, "s")
            yield url
        finally:
            server.terminate()


def load(browser: Browser, url: str) -> tuple[Page, float]:
    """A tab that shows the map, and the seconds from its request to the frame after the first."""
    page = browser.new_page(viewport=WINDOW)
    page.add_init_script(WHEN_DRAWN)
    page.goto(url)
    return page, page.evaluate("window.drawn") / 1000


def loading(browser: Browser, url: str) -> None:
    times = []
    for _ in range(LOADS):
        page, took = load(browser, url)
        times.append(took)
        page.close()
    report("map drawn, at once after the start", times[0], "s")
    report("map drawn, median", median(times), "s")


def moving(page: Page) -> None:
    report("zoom in and out", page.evaluate(FRAMES_PER_SECOND, ["zoom", FRAMES]), "frames/s")
    for level, steps in ("whole map", 0), ("3 times nearer", 2), ("14 times nearer", 3):
        for _ in range(steps):
            page.get_by_label("Zoom in").click()
        page.wait_for_timeout(1000)
        page.mouse.move(880, 500)
        page.mouse.down()
        report(f"pan, {level}", page.evaluate(FRAMES_PER_SECOND, ["pan", FRAMES]), "frames/s")
        page.mouse.up()


def using(page: Page, word: str) -> None:
    def timed(name: str, act: Callable[[], object], result: str) -> None:
        took = seconds(lambda: (act(), page.locator(result).first.wait_for(state="visible")))
        report(name, took, "s")

    def click_on(selector: str) -> Callable[[], None]:
        return page.locator(selector).first.click

    timed("search shows its hits", lambda: page.get_by_role("searchbox").fill(word), ".hits mark")
    timed("first panel opens", click_on(".hits .title"), ".panel .masthead")
    timed("first hit is marked on its page", click_on(".hits .snippet"), ".sheet .hit")
    page.get_by_role("searchbox").fill("")
    timed("list opens", click_on(".tabs :text('List')"), "tbody tr")
    timed("list is sorted by title", click_on("th :text('Title')"), "[aria-sort=ascending]")
    for name, state in ("a star shows in the list", "true"), ("and goes again", "false"):
        timed(name, click_on("tbody button"), f"tbody tr:first-child [aria-pressed={state}]")


@click.command(help=__doc__)
@click.argument("library", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--documents", default=20_000, help="How many a new library gets.")
def main(library: Path, documents: int) -> None:
    if not library.exists():
        fill(library, documents)
    with Library(library) as opened:
        cards = [card for card in opened.cards() if card.x is not None]
    report("documents on the map", len(cards), "")
    program = os.environ.get("PAPERATLAS_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        with served(library) as url:
            loading(browser, url)
            page, _ = load(browser, url)
            moving(page)
            using(page, max(cards[0].label.split(), key=len))


if __name__ == "__main__":
    main()
