"""Real Chromium for the tests: `from tests.browser import browser, tab  # noqa: F401`.

The browser is the one that PAPERATLAS_CHROMIUM names, else one on PATH, else Playwright's own.
With none, the tests fail rather than skip.
"""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
LOOPBACK = {"127.0.0.1", "localhost", "::1"}


def find_chromium():
    """The path of a Chromium, or None to leave the choice to Playwright."""
    on_path = filter(None, map(shutil.which, PROGRAMS))
    return os.environ.get("PAPERATLAS_CHROMIUM") or next(on_path, None)


def is_outside(url):
    parts = urlsplit(url)
    return parts.scheme not in {"file", "data", "blob"} and parts.hostname not in LOOPBACK


class Tab:
    """A Playwright `page` in a fresh profile, with a record of what went wrong in it.

    `errors` holds console errors, uncaught exceptions and policy violations. `requests` holds every
    URL asked for, and `outside` those on other machines, which are stopped before they are sent.
    """

    def __init__(self, browser, **options):
        self.errors = []
        self.requests = []
        self.context = browser.new_context(**{"viewport": {"width": 1280, "height": 800}} | options)
        self.context.route(is_outside, lambda route: route.abort())
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.context.on("console", self._note)
        self.page = self.context.new_page()

    @property
    def outside(self):
        return [url for url in self.requests if is_outside(url)]

    def _note(self, message):
        if message.type == "error":
            self.errors.append(message.text)


# Not for the session: Playwright keeps an event loop running, which would get in other tests' way.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium())
        yield chromium
        chromium.close()


@pytest.fixture
def tab(browser):
    """Fails the test on any error or outside request. Clear `errors` of those that are expected."""
    opened = Tab(browser)
    yield opened
    opened.context.close()
    assert opened.errors == []
    assert opened.outside == []
