from library.metadata.fields import Fields, values_of


def test_only_known_values_are_listed():
    assert values_of(Fields("Sand", year=2011)) == {"title": "Sand", "year": 2011}
