from datetime import date, time
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from library.forms.value_types import typed


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["1.234,56", "", "7"], [Decimal("1234.56"), "", Decimal(7)]),
        (["1.234", "5,60"], [Decimal(1234), Decimal("5.60")]),
        (["1.234", "5.6"], [Decimal("1.234"), Decimal("5.6")]),
        (["2 175,00", "-3,10"], [Decimal(2175), Decimal("-3.1")]),
        (["$1,200.00", "($5.00)", "-$2.00"], [Decimal(1200), Decimal(-5), Decimal(-2)]),
        (["12345678", "7"], [Decimal(12345678), Decimal(7)]),
        (["1,23,456.00"], [Decimal(123456)]),
        (["03/04/2024", "13/04/2024"], [date(2024, 4, 3), date(2024, 4, 13)]),
        (["03/04/2024", "4/13/2024"], [date(2024, 3, 4), date(2024, 4, 13)]),
        (["2024-04-03"], [date(2024, 4, 3)]),
        (["Mar 06 2012", "Tue, June 1st, 2021"], [date(2012, 3, 6), date(2021, 6, 1)]),
        (["6 August 2024", "21st March 2024"], [date(2024, 8, 6), date(2024, 3, 21)]),
        (["–3.5", "4"], [Decimal("-3.5"), Decimal(4)]),
        (["9:05 AM", "12:30 PM", "2:56 PM"], [time(9, 5), time(12, 30), time(14, 56)]),
        (["05.06.2018"], [date(2018, 6, 5)]),
    ],
)
def test_a_column_that_reads_one_way_is_typed(values, expected):
    assert typed(values) == expected


@pytest.mark.parametrize(
    "values",
    [
        ["1.234", "2.500"],
        ["03/04/2024", "05/06/2024"],
        ["13/04/2024", "04/13/2024"],
        ["13/04/24"],
        ["1.5", "2,5"],
        ["007", "12"],
        ["9:30", "45:10"],
        ["4000001123452"],
        ["$5.00", "€5.00"],
        ["12", "n/a"],
        ["=1+1"],
        ["31/02/2024"],
    ],
)
def test_any_other_column_stays_as_printed(values):
    assert typed(values) == values


@given(st.lists(st.text("0123456789.,-/ ()$²٣", max_size=12), max_size=3))
def test_a_column_is_typed_whole_or_not_at_all(values):
    kinds = {type(cell) for cell, value in zip(typed(values), values, strict=True) if value}
    assert len(kinds) <= 1
