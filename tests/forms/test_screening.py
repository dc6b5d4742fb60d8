"""Which files look like copies of a template, by the text of their first page alone."""

from string import ascii_lowercase

import pytest

from library.forms.screening import lookalikes

BILL = "Invoice no. {n}\nBill to\nTotal {n}.00\n"
AMOUNTS = "1.00 2.00 3.00\n"


def own(lines, ending="went on for a good deal longer than anyone had thought"):
    """Lines of twelve words that open differently in each file."""
    return "".join(f"{{word}}{letter} {ending}\n" for letter in ascii_lowercase[:lines])


def are_alike(text, pages=1, count=6):
    texts = (text.format(n=n, word="work" + ascii_lowercase[n]) for n in range(count))
    return bool(lookalikes({n: (pages, one) for n, one in enumerate(texts)}))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BILL, True),
        ("Total {n}.00\n", True),
        ("Total {n}.00\n" + own(1), False),
        (BILL + own(3), True),
        (BILL + own(9, "and so on"), False),
        (BILL * 4 + own(20, "and so on for a while"), True),
        (BILL * 4 + own(11), False),
        (BILL * 4 + own(11, "went on for a good deal longer and so it cost 1.50"), True),
        (BILL + "All our goods are sold under the terms that are set out overleaf\n" * 11, True),
        ("{n} {word}\n" * 3 + own(1, "only"), False),
        ("Name: {word}\n", True),
        ("Name of the guest {word}: yes\n", False),
    ],
)
def test_copies_share_the_openings_of_their_lines_and_have_little_prose(text, expected):
    assert are_alike(text, count=3) == expected


def test_two_files_are_too_few():
    assert not are_alike(BILL, count=2)


@pytest.mark.parametrize(
    ("text", "pages", "count", "expected"),
    [
        ("Guest: {word}\n", 2, 6, True),
        ("Guest: {word}\n", 2, 5, False),
        ("Guest: {word}\n", 3, 6, False),
        ("Guest {word}\n", 2, 6, False),
        ("Guest: {word}\nSee doi 10.1/{n}\n", 2, 6, False),
        ("Guest: {word}\nOn arXiv\n", 2, 6, False),
        ("Guest: {word}\nAfter Berg et al.\n", 2, 6, False),
        ("Guest: {word}\nAbstract\n" + AMOUNTS, 2, 6, False),
    ],
)
def test_short_notes_with_one_label_are_copies_unless_they_are_papers(text, pages, count, expected):
    assert are_alike(text + own(12), pages, count) == expected


@pytest.mark.parametrize(
    ("text", "pages", "expected"),
    [
        (BILL * 2 + own(6), 4, True),
        (BILL * 2 + own(6) + "Abstract\n", 4, False),
        (BILL * 2 + own(5) + "Abstract\n", 4, True),
        (BILL * 2 + own(6) + "Abstract\n" + AMOUNTS, 4, True),
        (BILL, 5, False),
        (BILL + AMOUNTS * 3, 200, True),
        (BILL + AMOUNTS * 3, 201, False),
        (BILL + AMOUNTS * 3 + "Abstract\n", 5, False),
    ],
)
def test_a_long_or_scholarly_file_is_a_form_only_with_amounts(text, pages, expected):
    assert are_alike(text, pages) == expected
