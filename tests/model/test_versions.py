import random
import textwrap

import pytest

from library.model.atlas import VersionCandidate
from library.model.fingerprints import fingerprint, same_text
from library.model.versions import version_groups

LATIN, CYRILLIC = "abcdefghiklmnoprstu", "абвгдежзиклмнопрсту"


def prose(seed, length=1500, letters=LATIN):
    chance = random.Random(seed)
    return " ".join("".join(chance.choices(letters, k=chance.randint(2, 8))) for _ in range(length))


def paper(*parts):
    return "A title\nAbstract\n" + "\n".join(parts)


def invoice(number, total):
    return f"Invoice {number}\nTotal {total}\nTerms\n{prose('terms')}"


def groups(*documents):
    return version_groups(
        [
            VersionCandidate(id, title, authors, fingerprint(text))
            for id, (title, authors, text) in enumerate(documents)
        ]
    )


@pytest.mark.parametrize("letters", [LATIN, CYRILLIC])
def test_a_preprint_its_published_form_and_an_annotated_copy_are_one(letters):
    kept, cut, added = (prose(seed, letters=letters) for seed in range(3))
    assert groups(
        ("Moving stones", ["Mei Okada"], paper(kept, cut)),
        ("Other stones", ["Mei Okada"], paper(prose(9))),
        ("Moving Stones: A Study", ["M. Okada", "R. Amsel"], paper(textwrap.fill(kept), added)),
        (None, [], paper(kept, cut, "check this on 3 May")),
    ) == [(0, 2, 3)]


def test_two_papers_that_share_their_methods_are_two():
    assert not groups(
        ("Flat stones", ["Mei Okada"], paper(prose(0), prose(1))),
        ("Round stones", ["Mei Okada"], paper(prose(0), prose(2))),
    )


def test_one_title_over_different_texts_is_no_duplicate():
    assert not groups(*(("Editorial", ["Mei Okada"], paper(prose(seed))) for seed in range(2)))


def test_invoices_of_one_template_are_not_duplicates_but_a_copy_is():
    texts = invoice(17, 120), invoice(18, 120), invoice(17, 120) + "\npaid"
    assert groups(*(("Gravel", ["Mei Okada"], text) for text in texts)) == [(0, 2)]


def test_files_without_text_are_not_duplicates():
    assert not groups((None, [], ""), (None, [], " \n"))


def test_many_copies_form_one_group():
    assert groups(*[("Stones", [], paper(prose(0)))] * 80) == [tuple(range(80))]


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        pytest.param(invoice(17, 120), textwrap.fill(invoice(17, 120)), True, id="saved again"),
        pytest.param(invoice(17, 120), invoice(17, 120) + " paid 3 May", True, id="annotated"),
        pytest.param(
            paper(prose(0), "v1"), paper(prose(0), prose(1, 200), "v2"), True, id="revised"
        ),
        pytest.param(invoice(17, 120), invoice(18, 120), False, id="next invoice"),
        pytest.param(paper(prose(0)), paper(prose(1)), False, id="another paper"),
        pytest.param("Contents", paper("Contents", prose(0)), False, id="a stub replaced"),
        pytest.param("", "", False, id="two scans"),
    ],
)
def test_same_text(old, new, same):
    assert same_text(old, new) == same_text(new, old) == same


def test_two_charts_with_the_same_labels_are_no_duplicates():
    assert not groups(*[(None, [], "Depth in metres\n0 10 20 30\nYear")] * 2)
