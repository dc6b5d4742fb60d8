import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from library.text.clean import clean, one_line
from library.text.hyphens import rejoin
from library.text.legibility import legibility


@pytest.mark.parametrize(
    ("raw", "seen"),
    [
        ("e\ufb03cient", "efficient"),
        ("cafe\u0301", "café"),
        ("red\x1b[31m\r\nalert\x00", "red[31m\nalert"),
        ("ten\xa0km\u200b", "ten km"),
        ("\u2f08\u2f1d", "人口"),
        ("\ufeb3\ufefc\ufee1", "سلام"),
        ("\uf644\uf64c\uf738\uf734", "1984"),
        ("x² ½ 𝛼", "x² ½ 𝛼"),
        ("at 37ºC, 50⁰C, 4 ◦C and 27˚ C", "at 37°C, 50°C, 4 °C and 27° C"),
        ("nº C of f ∘C, 1º Congreso and 2 ∘ C", "nº C of f ∘C, 1º Congreso and 2 ∘ C"),
        ("pages 40\u201260", "pages 40–60"),
    ],
)
def test_clean(raw, seen):
    assert clean(raw) == seen


@given(st.text(st.characters(exclude_categories=())))
def test_clean_text_has_no_control_characters_and_stays_as_it_is(text):
    cleaned = clean(text)
    assert not any(unicodedata.category(c) in ("Cc", "Cs") for c in cleaned.replace("\n", ""))
    assert clean(cleaned) == cleaned


def test_one_line():
    assert one_line(" a co\xadop\rof\n two ") == "a coop of two"


@pytest.mark.parametrize(
    ("broken", "elsewhere", "mended"),
    [
        ("consen-\nsus", "", "consensus"),
        ("CONSEN- \nSUS", "", "CONSENSUS"),
        ("fault-\ntolerant", "", "faulttolerant"),
        ("fault-\ntolerant", "Fault-tolerant", "fault-tolerant"),
        ("fault-\nfree", "a fault-tolerant and free system", "fault-free"),
        ("data-\nbase", "a data-driven base and a database", "database"),
        ("cost-effec-\ntive", "", "cost-effective"),
        ("graph-\nbased", "", "graph-based"),
        ("Navier-\nStokes", "", "Navier-Stokes"),
        ("DNA-\nbinding", "", "DNA-binding"),
        ("3-\nfold", "", "3-fold"),
        ("pre-\nand post-war", "", "pre- and post-war"),
        ("10.1000/ab-\ncd.12", "", "10.1000/ab-cd.12"),
        ("https://example.org/my-\npage", "", "https://example.org/my-page"),
        ("a dash -\nthen more", "", "a dash -\nthen more"),
    ],
)
def test_broken_words_are_mended_by_the_evidence_of_other_pages(broken, elsewhere, mended):
    assert rejoin([broken, elsewhere]) == [mended, elsewhere]


@given(st.lists(st.text("abA1 -\n./")))
def test_rejoining_touches_only_hyphens_and_blanks(pages):
    bare = str.maketrans("", "", "- \n")
    assert [page.translate(bare) for page in rejoin(pages)] == [p.translate(bare) for p in pages]


@pytest.mark.parametrize(
    "text", ["The mill, (1984) stands.", "Мельница стоит", "風車は丘の上にある。", "12.5 13,000 7%"]
)
def test_language_is_legible(text):
    assert legibility(text) == 1


@pytest.mark.parametrize(
    "text", ["r]7\x04x *jB[ uW+n", "7KH PLOO#VWDQGV", "Ìåëüíèöà ñòîèò", "Жशઊ㐀ກ"]
)
def test_garbage_is_not(text):
    assert legibility(text) < 0.1
