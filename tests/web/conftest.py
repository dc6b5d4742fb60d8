import pytest

from tests.browser import browser  # noqa: F401
from tests.web.serving import client_for, serving, showing


@pytest.fixture
def server(samples):
    with serving(samples) as running:
        yield running


@pytest.fixture
def client(server):
    with client_for(server.url) as opened:
        yield opened


@pytest.fixture
def app(browser, server):  # noqa: F811
    """A tab that shows the map of the examples."""
    with showing(browser, server.url) as tab:
        tab.page.locator(".label").first.wait_for()
        yield tab


@pytest.fixture
def page(app):
    return app.page


@pytest.fixture
def bees(samples):
    """A paper with a table, with neighbours, and that others cite."""
    return samples.document("How Precise Is the Waggle Dance")
