"""Tables that are written line by line, where only spacing and wording tell the cells."""

import textwrap

import pytest

from tests.regions.making import in_text

# Each is a table as it is typed, and its rows.
CASES = {
    "a standard error under its value, between rules": (
        """
        Term   First    Second
        ----------------------
        Tide   1.25     0.50
               (0.10)   (0.20)
        ----------------------
        Wind   2.25     1.50
               (0.30)   (0.40)
        """,
        ["Term|First|Second", "Tide|1.25 (0.10)|0.50 (0.20)", "Wind|2.25 (0.30)|1.50 (0.40)"],
    ),
    "a number that breaks at its sign": (
        """
        Term   First    Second
        ----------------------
        Tide   1.25 ±   0.50 ±
               0.10     0.20
        Wind   2.25     1.50
        """,
        ["Term|First|Second", "Tide|1.25 ± 0.10|0.50 ± 0.20", "Wind|2.25|1.50"],
    ),
    "rows of single words in ruled groups": (
        """
        Species    Winters   Breeds
        ---------------------------
        Sandpiper  Yes       No
        Turnstone  No        Yes
        ---------------------------
        Redshanks  Yes       Yes
        Whimbrels  No        No
        ---------------------------
        Phalarope  No        No
        Dotterels  No        Yes
        """,
        [
            "Species|Winters|Breeds",
            *("Sandpiper|Yes|No", "Turnstone|No|Yes", "Redshanks|Yes|Yes"),
            *("Whimbrels|No|No", "Phalarope|No|No", "Dotterels|No|Yes"),
        ],
    ),
    "ruled groups with one label each": (
        """
        Coast   Species   Winters
        -------------------------
        West    Knot      Yes
                Ruff      No
        -------------------------
        East    Tern      No
        """,
        ["Coast|Species|Winters", "West|Knot|Yes", "|Ruff|No", "East|Tern|No"],
    ),
    "long labels beside single words in ruled groups": (
        """
        Species         Winters   Breeds
        --------------------------------
        Ringed plover   Yes       No
        Golden plover   No        Yes
        --------------------------------
        Little stint    Yes       Yes
        """,
        [
            "Species|Winters|Breeds",
            "Ringed plover|Yes|No",
            "Golden plover|No|Yes",
            "Little stint|Yes|Yes",
        ],
    ),
    "short labels in ruled groups": (
        """
        Species of the shore   Feeds on     Seen
        ---------------------------------------------
        Knot                   Small clams  In winter
        Ruff                   Mud worms    In spring
        ---------------------------------------------
        Stint                  Sand fleas   In autumn
        Snipe                  Mud worms    All year
        ---------------------------------------------
        Tern                   Sand eels    In summer
        Skua                   Any fish     In autumn
        """,
        [
            "Species of the shore|Feeds on|Seen",
            *("Knot|Small clams|In winter", "Ruff|Mud worms|In spring"),
            *("Stint|Sand fleas|In autumn", "Snipe|Mud worms|All year"),
            *("Tern|Sand eels|In summer", "Skua|Any fish|In autumn"),
        ],
    ),
    "labels that break off": (
        """
        Species and site     Adults   Young
        -----------------------------------
        Knot (Outer          120      14
        Bay)
        Birds of the         48       9
        North
        Dunlin               77       3
        """,
        [
            "Species and site|Adults|Young",
            *("Knot (Outer Bay)|120|14", "Birds of the North|48|9", "Dunlin|77|3"),
        ],
    ),
    "shares in brackets that line up": (
        """
        Species   Seen          Young
        -----------------------------
        Knot      120  (49%)    14
        Ruff       48  (20%)    9
        Dunlin     77  (31%)    3
        """,
        ["Species|Seen|Young", "Knot|120 (49%)|14", "Ruff|48 (20%)|9", "Dunlin|77 (31%)|3"],
    ),
    "a heading to the left of its numbers": (
        """
        Species   Seen         Young
                  here
        ----------------------------
        Knot           120     14
        Ruff            48     9
        Dunlin          77     3
        """,
        ["Species|Seen here|Young", "Knot|120|14", "Ruff|48|9", "Dunlin|77|3"],
    ),
    "bullets in a cell": (
        """
        Tool    Uses
        ---------------------------
        Net     • Catching at dusk
                • Ringing
        ---------------------------
        Hide    • Watching
        """,
        ["Tool|Uses", "Net|• Catching at dusk • Ringing", "Hide|• Watching"],
    ),
    "a note right under the last row": (
        """
        Species   Adults   Young
        Knot      120      14
        Ruff      48       9
        Note:     rounded  down
        """,
        ["Species|Adults|Young", "Knot|120|14", "Ruff|48|9"],
    ),
    "an open box": (
        """
        | Species | Adults | Young
          Knot    | 120    | 14
        Ruff      | 48     | 9
        """,
        ["Species|Adults|Young", "Knot|120|14", "Ruff|48|9"],
    ),
    "tabs that pad": (
        "Species\t\tAdults\tYoung\nRinged plover\t120\t14\nRuff\t\t48\t9",
        ["Species|Adults|Young", "Ringed plover|120|14", "Ruff|48|9"],
    ),
    "tabs with the last cell left off": (
        "Species\tAdults\tYoung\nRinged plover\t120\t14\nRuff\t48\nKnot\t7\t1",
        ["Species|Adults|Young", "Ringed plover|120|14", "Ruff|48|", "Knot|7|1"],
    ),
    "wide characters": (
        "鳥の名前  Adults  Young\n千鳥      120     14\nKnot      48      9",
        ["鳥の名前|Adults|Young", "千鳥|120|14", "Knot|48|9"],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_cells(name):
    typed, rows = CASES[name]
    (region,) = in_text("Table 1\n\n" + textwrap.dedent(typed).strip())
    assert ["|".join(row) for row in region.rows] == rows


def test_years_head_columns_and_are_no_data():
    (region,) = in_text(
        "Table 1\n\nBay     2019   2020\n        (n)    (n)\nNorth   120    14\nEast    48     9"
    )
    assert region.rows[: region.header_rows] == (("Bay", "2019 (n)", "2020 (n)"),)


def test_a_table_in_a_long_text_is_not_cut_at_its_blank_lines():
    rows = [f"Bay {n}     {n}.5     {7 * n % 10}" for n in range(9)]
    (region,) = in_text("Words.\n" * 145 + "\n\n".join(["Place     Mean    Most", *rows]))
    assert len(region.rows) == 10
