"""Texts that are one step from being something."""

import pytest

from library.lexicon.captions import caption_kind, caption_labels, mentioned_labels
from library.lexicon.dates import parse_date, parse_time
from library.lexicon.given_names import is_full_name
from library.lexicon.numbers import is_numeric, parse_number
from library.lexicon.prose import is_prose, is_sentence
from library.pages import Line


@pytest.mark.parametrize(
    ("holds", "yes", "no"),
    [
        (lambda text: parse_date(text, "dmy"), "3 May 2011", "in May"),
        (lambda text: parse_date(text, "dmy"), "3.5.2011", "3.5.11"),
        (lambda text: parse_date(text, "mdy"), "5/3/2011", "5.3.2011"),
        (parse_time, "9:30", "noon"),
        (is_full_name, "Mary Quill", "Gravel Quill"),
        (is_full_name, "mary quill", "Mary kernel"),
        (is_full_name, "Mary Quill", "Mary"),
        (is_numeric, "12.5 kg", "1 " * 30),
        (is_numeric, "nil", "none of them"),
        (parse_number, "1,200", "1,20,0"),
        (parse_number, "1" * 15, "1" * 16),
        (is_prose, "so it is that they roll", "a b c d e f"),
        (is_sentence, "the stones are on the old shore", "the stones are"),
        (is_sentence, "stones roll down to the old shore", "sand gravel clay silt mud stones"),
        (caption_kind, "Table 2: Stones", "Table 2 shows stones"),
    ],
)
def test_one_text_is_and_the_other_is_not(holds, yes, no):
    assert holds(yes)
    assert not holds(no)


def test_captions_among_lines_and_in_a_sentence():
    lines = [Line(text, 0, 0, 1, 1, 10) for text in ("Figure this", "Figure 3: Sand")]
    assert list(caption_labels(lines)) == [1]
    assert [label.kind for _, label in mentioned_labels("as in Figure 3")] == ["figure"]
