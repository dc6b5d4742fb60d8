"""Tell from its lines alone whether a page is worth the cost of its word boxes."""

from library.pages import Page


def may_hold_regions(page: Page) -> bool:
    return sum(line.x1 - line.x0 > 0.7 * line.size * len(line.text) > 0 for line in page.lines) > 2
