import textwrap

import pytest

from library.model.subjects import has_subject
from tests.model.subjects import prose

EXPLANATION = "Now we can sort the pebbles, which are still in the order of the tides."
CODE = "> sorted <- pebbles[order(pebbles$size), ]\n[1] 12.5 13.0 18.25 40.0\n" * 3
CV = "Ada Quill\nHead of the Harbour Office\n2004 to 2009\n" * 9
ENTRY = "Tidal sorting of pebbles on steep volcanic beaches in the north.\nShore Notes 12, 2004\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(textwrap.fill(prose(["heap", "nursery"])), True, id="an essay"),
        pytest.param("本文提出一种基于神经网络的机器翻译的方法。\n" * 9, True, id="Chinese"),
        pytest.param(CV, False, id="a CV"),
        pytest.param(
            "lorem ipsum dolor amet consectetur adipiscing elit\n" * 9, False, id="filler"
        ),
        pytest.param(f"{EXPLANATION}\n{CODE}" * 4, True, id="a tutorial that is mostly code"),
        pytest.param(f"{EXPLANATION}\n{CODE * 4}", False, id="a listing with one comment"),
        pytest.param(
            f"{CV * 3}{ENTRY * 15}{EXPLANATION}\n" * 4, False, id="a CV with publications"
        ),
        pytest.param("", False, id="nothing"),
    ],
)
def test_what_has_a_subject(text, expected):
    assert has_subject(text) == expected
