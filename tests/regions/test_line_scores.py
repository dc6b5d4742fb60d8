from math import log

import pytest

from library.layout.document import DocumentLayout
from library.regions.analysis import analyse_regions
from library.regions.line_scores import grown_regions, line_scores, run_codes, self_information
from library.regions.plaintext import typeset
from library.regions.region import METHODS
from library.regions.token_classes import classes
from tests.regions.making import PROSE, line_at, lines_of, page_of

SPECIES = ["Curlew", "Dunlin", "Knot", "Snipe", "Ruff", "Stint"]
ROWS = [f"{name:<22}{20 + n}{'':<18}{300 + n}" for n, name in enumerate(SPECIES)]


def test_tokens_are_classed_by_shape_and_word_list():
    assert classes("In 1996 the 12 boats landed 1,250 kg (3.5%) on May 4, 2001") == "C4d2weKw(F)pD"
    assert classes("RSPB ringed A12 quickly") == "Aexy"


def test_the_score_is_that_of_the_algorithm():
    # "ab" and "bc" are kept, with shares of 4/7 and 3/7; "abc" is all of its order; "xy" is rare.
    ab, bc = (-share * log(share) for share in (4 / 7, 3 / 7))
    scores = self_information(["abc", "abc", "abc", "ab", "xy"], first_order=2, per_token=False)
    assert scores == pytest.approx([(ab + bc) / 2] * 3 + [ab, 0], abs=1e-5)


@pytest.mark.parametrize("method", METHODS)
def test_each_method_ranks_rows_above_prose_and_grows_them_into_a_table(method):
    sentences = PROSE.split(". ")[:3]
    found = analyse_regions(
        DocumentLayout(typeset("\n".join([*sentences, "", *ROWS]))), method, lines=True
    )
    prose, rows = found.lines[:3], found.lines[3:]
    assert min(line.score for line in rows) > max(line.score for line in prose)
    (region,) = found.regions
    assert (region.kind, region.rows) == ("table", tuple(tuple(row.split()) for row in ROWS))
    assert 0.1 < found.structure < 0.3


def test_outside_regions_prose_and_formulas_score_least():
    lines = ["the boats were in the bay at dawn", "x ∈ S", "Tide Tables"]
    found = analyse_regions(DocumentLayout(typeset("\n".join([*lines, "", *ROWS]))), lines=True)
    prose, formula, other, *rows = (line.score for line in found.lines)
    assert max(prose, formula) < 0.125 < other < 0.5 < min(rows)


def test_leaders_are_in_no_cell_of_a_grown_table():
    rows = [f"{name:<8}{'.' * 12}  {20 + n}{'':<18}{300 + n}" for n, name in enumerate(SPECIES)]
    (region,) = analyse_regions(DocumentLayout(typeset("\n".join(rows))), "runs").regions
    assert region.rows[0] == ("Curlew", "20", "300")


def test_a_score_may_be_divided_by_the_tokens_of_a_line_rather_than_its_ngrams():
    lines = ["ab", "cd"] * 3
    by_token, by_ngram = (self_information(lines, 2, per_token)[0] for per_token in (True, False))
    assert (by_token, by_ngram) == pytest.approx((log(2) / 4, log(2) / 2), abs=1e-5)


def test_a_sideways_line_is_one_run():
    page = page_of([line_at(ROWS[0]), line_at(ROWS[0], y=300, angle=90)])
    assert list(map(len, run_codes(page))) == [3, 1]


def test_the_best_line_scores_one():
    assert max(line_scores(typeset("\n".join(ROWS)), "paper")[0]) == 1


@pytest.mark.parametrize(("scores", "count"), [([1] * 3 + [0.1] * 3, 1), ([0] * 6, 0)])
def test_regions_grow_only_from_lines_that_score_the_mean_and_more_than_nothing(scores, count):
    pages = typeset("\n".join([*ROWS[:3], "", "", "", *ROWS[3:]]))
    assert len(grown_regions(pages, [scores])[0]) == count


@pytest.mark.parametrize(
    ("texts", "kind"),
    [(["Boat: Tern", "Port: Oban", "Flag: Red"], "key_value"), (["Knot, Oban, 12"] * 3, "list")],
)
def test_a_grown_region_without_columns_is_pairs_or_a_list(texts, kind):
    ((region,),) = grown_regions([page_of(lines_of(*texts))], [[1] * 3])
    assert region.kind == kind
