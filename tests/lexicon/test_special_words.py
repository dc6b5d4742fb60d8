"""Each of these words is in a list of the lexicon for a reason."""

import pytest

from library.lexicon.companies import COMPANIES, is_company
from library.lexicon.dates import is_date
from library.lexicon.institutions import has_institution, is_organisation
from library.lexicon.people import parse_people, parse_person
from library.lexicon.places import PLACES, is_place


@pytest.mark.parametrize(
    ("is_one", "text"),
    [
        (has_institution, "School of Geology"),
        (has_institution, "Kustens Tekniska Högskola"),
        (has_institution, "Høgskolen i Havna"),
        (has_institution, "Hogeschool Haven"),
        (has_institution, "Rannikon Yliopisto"),
        (has_institution, "Uniwersytet Morski"),
        (has_institution, "Parti Egyetem"),
        (is_organisation, "Trial Investigators"),
        (is_organisation, "Tide Consortium"),
        (is_place, "South Africa"),
        (is_place, "Arctic Canada"),
        (is_place, "Sub Saharan Africa"),
    ],
)
def test_bodies_and_places(is_one, text):
    assert is_one(text)


@pytest.mark.parametrize("ending", ["and others", "et al."])
def test_a_typed_list_that_is_cut_short(ending):
    assert [one.name for one in parse_people(f"Mei Okada {ending}")] == ["Mei Okada"]


@pytest.mark.parametrize("day", ["Mon", "Tuesday", "Wednesday", "Fri.", "Sun"])
def test_a_date_after_its_weekday(day):
    assert is_date(f"{day}, 3 May 2011")


@pytest.mark.parametrize(
    "place", ["California", "Texas", "New York", "London", "Paris", "Berlin", "Beijing", "Tokyo"]
)
def test_a_place_that_stands_for_its_country(place):
    assert is_place(place)
    assert is_place(place.lower()) == (" " in place)


@pytest.mark.parametrize("start", ["Lake", "Mount", "Cape", "Gulf of", "Bay of", "San", "Santa"])
def test_a_word_that_opens_a_landmark(start):
    assert is_place(f"{start} Quill")


ENDINGS = """
    Basin Bay City Coast County Desert District Island Mountains Ocean Park Peninsula Plateau
    Province River Sea Valley
"""


@pytest.mark.parametrize("end", ENDINGS.split())
def test_a_word_that_ends_a_landmark(end):
    assert is_place(f"Gravel {end}")


def test_every_listed_name_can_be_found_as_it_is_printed():
    assert [name for name in PLACES if not is_place(name.title())] == []
    assert [name for name in COMPANIES if not is_company(name) or is_company(name.lower())] == []


@pytest.mark.parametrize("link", ["of", "of the", "for", "on", "and", "&", "für"])
def test_a_linking_word_shows_a_body(link):
    assert parse_person(f"Friends {link} Sand").is_organisation
