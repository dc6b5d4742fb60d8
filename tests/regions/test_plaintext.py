"""How plain text is set as pages."""

import pytest

from library.regions.plaintext import is_rule, may_hold_table, passages, typeset

ROW = "Knot    120"


@pytest.mark.parametrize(
    "text", ["Counts\n------\nThey rose.", "sort | uniq\ncat notes | wc", "error -+ 2"]
)
def test_what_is_no_table_stays_as_it_was_typed(text):
    assert typeset(text)[0].text == text


def test_a_tab_may_only_indent():
    assert typeset("Counts\n\tThey rose.")[0].text == "Counts\n        They rose."


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_lines_may_end_as_on_any_system(end):
    assert typeset(f"Knot{end}Ruff")[0].text == "Knot\nRuff"


def test_a_short_markdown_rule_is_drawn_as_wide_as_its_column():
    assert typeset("|Species|Bay|\n|---|---|")[0].text == "| Species | Bay |\n| ------- | --- |"


def test_a_rule_is_a_stroke_and_nothing_else():
    assert is_rule("+----+---+")
    assert not is_rule("Knot --- 120")
    assert not is_rule("| - | - |")


@pytest.mark.parametrize("row", [ROW, "|Knot|120|", "Knot.....120"])
def test_rows_with_gaps_may_be_a_table(row):
    assert may_hold_table([row] * 3)


@pytest.mark.parametrize("row", ["They rose.  Then they fell.", "2024-03-01 INFO  started"])
def test_prose_and_logs_may_not(row):
    assert not may_hold_table([row] * 3)


@pytest.mark.parametrize(
    ("rows", "cuts"),
    [
        (["Words."] * 160 + ["", "Words."], [160]),
        ([ROW] * 160 + ["", "Words."], []),
        ([ROW] * 460 + ["", "Words."], [460]),
        ([ROW] * 460 + ["", ROW], []),
        ([ROW] * 5000 + ["", ROW], [5000]),
    ],
)
def test_the_longer_a_passage_the_nearer_to_a_table_it_may_be_cut(rows, cuts):
    assert [span.start for span in passages(rows)][1:] == cuts
