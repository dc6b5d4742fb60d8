import pytest

from library.metadata.comparing import bare, opening, spelt_alike, squash
from tests.metadata.lines import TITLE


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (TITLE, TITLE.replace("pebbles", "pebles"), True),
        (TITLE, TITLE.replace("pebbles", "gravel"), False),
        (f"{TITLE}, part I", f"{TITLE}, part II", False),
        ("Sand over gravel", "Gravel over sand", False),
        (
            "Tidemark: sorting pebbles on beaches",
            "Tidemark: sorting pebbles on steep beaches",
            True,
        ),
        ("Tidemark: sorting pebbles on beaches", "Tidemark: a census of stones", False),
        ("Tidemark: sorting pebbles on beaches", "Sandmark: sorting pebbles on beaches", False),
        (
            "Tide mark: sorting pebbles on beaches",
            "Tide mark: sorting pebbles on low beaches",
            True,
        ),
        (
            "The tide: sorting pebbles on beaches",
            "The tide: sorting pebbles on steep beaches",
            False,
        ),
        ("Tidemark", "Tidemark: go", False),
    ],
)
def test_titles_that_differ_by_a_slip(one, other, expected):
    assert spelt_alike(one, other) == expected


def test_the_forms_in_which_titles_are_compared():
    assert squash("Grün-blaue Steine, 石") == "grunblauesteine石"
    assert bare("The Flat Stones") == bare("A flat stones") == "flatstones"
    assert opening(f"{TITLE}: two winters") == opening(TITLE) != opening("Tidal sorting of sand")
