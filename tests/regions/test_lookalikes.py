"""What repeats line after line but holds no data. Each example shows one mark of its kind."""

import pytest

from library.regions.lookalikes import (
    is_citation,
    is_heading,
    is_index,
    is_notation,
    is_wrapped,
)
from tests.regions.making import lines_of


@pytest.mark.parametrize(
    "text",
    [
        "[Ree99] Tides of the north.",
        "3 https://example.org/tides",
        "Reed et al., Tides",
        "Tides, pp. 12",
        "Tides, vol. 3",
        "Tides, doi:10.1000/182",
        "Tides, DOI 10.1000/182",
        "Tides, arXiv preprint",
        "Reed A, Tides",
        "Reed, A. and Marsh",
        "Reed, A. & Marsh",
        "Reed, A. 1999",
        "Reed, A. (2004)",
        "A. B. Reed. Tides",
        "Waders 12(3), 45-67",
        "Waders 12: 45–67",
        "Shore Trust (1999). Tides",
        "Shore Trust (2004b). Tides",
        "In Proceedings of the Shore Trust",
        "In Proc. Shore Trust",
        "Journal of Tides",
    ],
)
def test_citations(text):
    assert is_citation(text)


@pytest.mark.parametrize(
    "text",
    [
        "Chapter 1: Tides",
        "Section 2: Sites",
        "Part IV: Counts",
        "Appendix B: Maps",
        "Figure 1: The bay",
        "Fig. 2: The hut",
        "Table 3: Counts",
        "Step 1: Wait",
        "Theorem 1: Tides turn",
        "Lemma 2: Birds leave",
        "Definition 3: Flock",
        "2.1 Sites",
        "Methods . . . . 4",
    ],
)
def test_headings(text):
    assert is_heading(text)


@pytest.mark.parametrize(
    "text",
    [
        "∀ birds",
        "total = 0",
        "total := 0",
        "std::sort",
        "total <- 0",
        "bird->ring",
        "bird => ring",
        "// count them",
        "/* count them",
        "# count them",
        "count(birds)",
        "birds[i]",
        "birds, 1);",
        ") else",
        "(define birds",
        "<bird>",
        "val count : int",
    ],
)
def test_notation(text):
    assert is_notation(text)


@pytest.mark.parametrize("text", ["Ada Byron, Bath, 36", "Site: https://example.org", "Part time"])
def test_a_record_is_none_of_these(text):
    assert not any([is_citation(text), is_heading(text), is_notation(text)])


def test_an_index_is_mostly_terms_with_page_numbers():
    assert is_index(["knot, 12, 40", "ruff, 7", "stint, see waders"])
    assert not is_index(["knot, 12, 40", "ruff, Oban, grey", "stint, Ayr, brown"])


def test_lines_that_start_now_with_a_capital_and_now_without_are_running_text():
    assert is_wrapped(lines_of("Knot, ruff and", "stint, seen near", "Oban, in May"))
    assert not is_wrapped(lines_of("Knot, Oban", "Stint, Ayr", "Ruff, Bath"))
