"""Serve a library for a test, and drive the app that shows it."""

from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import httpx
from playwright.sync_api import expect

from library.web.server import Server, listen
from tests.browser import Tab

PATIENCE = 30_000  # milliseconds; a test that passes waits only as long as it must

expect.set_options(timeout=PATIENCE)


@contextmanager
def serving(library, watcher=None, port=0):
    with listen(port) as listener, Server(listener, library, watcher) as server:
        yield server


def client_for(url):
    """An HTTP client with the token of a printed link."""
    parts = urlsplit(url)
    headers = {"Authorization": f"Bearer {parse_qs(parts.query)['token'][0]}"}
    return httpx.Client(
        base_url=f"http://{parts.netloc}", headers=headers, timeout=60, trust_env=False
    )


@contextmanager
def showing(browser, url, **options):
    """A tab on the app. It must end with no console error and no request to another machine."""
    permissions = ["clipboard-read", "clipboard-write"]
    tab = Tab(browser, reduced_motion="reduce", permissions=permissions, **options)
    try:
        tab.page.goto(url)
        yield tab
        assert tab.errors == []
        assert tab.outside == []
    finally:
        tab.context.close()


def search(page, text):
    page.get_by_role("searchbox").fill(text)


def show_view(page, name):
    page.get_by_role("navigation").get_by_role("button", name=name).click()


def select(page, card):
    page.evaluate("id => { location.hash = `doc=${id}` }", card.id)
    expect(page.locator(".masthead h2")).to_have_text(card.label)
    return page.get_by_role("complementary", name="Paper", exact=True)


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()


def clipboard(page):
    expect(page.locator(".toast")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")
