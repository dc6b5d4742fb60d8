"""The room that the text of a page leaves for a figure."""

import pytest

from library.pages import Box
from tests.regions.making import SENTENCE, line_at, lines_of, rooms_in


def test_captions_that_differ_only_in_their_numbers_are_no_running_heads():
    pages = [[line_at(f"Figure {n}: Tides", y=600)] for n in (1, 2, 3)]
    assert rooms_in(*pages) == [Box(0, 610, 600, 800)] * 3


def test_a_stamp_in_the_margin_does_not_cut_a_figure_short():
    stamp = line_at("Draft", x=10, y=600, angle=90)
    (room,) = rooms_in([stamp, line_at("Figure 1: Tides", y=400)], [stamp], [stamp])
    assert room.y1 == 800


def test_a_figure_is_under_its_caption_where_captions_head_the_pages():
    captions = line_at("Figure 1: Tides", y=780), line_at("Figure 2: Winds", y=780)
    rooms = rooms_in(captions[:1], captions[1:], [line_at("Figure 3: Birds", y=10)])
    assert rooms == [Box(0, 0, 600, 780), Box(0, 0, 600, 780), Box(0, 20, 600, 800)]


def test_a_caption_boxed_in_by_prose_has_its_figure_beside_it():
    caption = lines_of("Figure 1: Tides in the bay", "in spring.", y=500)
    above, below = (lines_of(*[SENTENCE] * 4, y=y) for y in (560, 460))
    (room,) = rooms_in([*above, *caption, *below])
    assert room.x0 >= caption[0].x1


def test_the_short_last_line_of_a_paragraph_is_a_ceiling_and_no_side():
    text = lines_of(*[SENTENCE * 2] * 3, "at dusk.")
    (room,) = rooms_in([*text, line_at("Figure 1: Tides", x=200, y=400)])
    assert (room.x0, round(room.y1)) == (0, 663)


@pytest.mark.parametrize(("size", "top"), [(10, 551), (6, 800)])
def test_a_narrow_column_is_text_in_the_size_of_the_body_and_labels_if_smaller(size, top):
    texts = ["grey plover", "ringed plover", "curlew", "little stint", "sanderling", "turnstone"]
    column = [line._replace(x1=120, size=size, font="Sans") for line in lines_of(*texts, y=612)]
    body = lines_of(*[SENTENCE] * 4, y=300)
    (room,) = rooms_in([*column, line_at("Figure 1: Tides", y=400), *body])
    assert round(room.y1) == top


def test_a_narrow_caption_has_its_figure_in_the_wider_room_beside_it():
    caption = lines_of("Figure 1: Tides", "in spring.", x=400, y=500)
    above, below = (lines_of(*[SENTENCE * 3] * 4, y=y) for y in (700, 300))
    (room,) = rooms_in([*above, *caption, *below])
    assert (room.x1, room.y0 < 320, room.y1 > 650) == (400, True, True)


def test_the_captions_of_panels_are_in_the_figure_though_they_are_flush():
    texts = (f"({letter}) Counts in the {'bay' * n}" for n, letter in enumerate("abcde", 1))
    panels = [line_at(text, y=700 - 50 * n)._replace(x1=200) for n, text in enumerate(texts)]
    assert rooms_in([*panels, line_at("Figure 1: Tides", y=400)])[0].y1 == 800
