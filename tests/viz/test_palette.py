import pytest

from viz.palette import NO_TOPIC, PALETTE, topic_colour


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("shade", "ground"), [("light", "#ffffff"), ("dark", "#14171c")])
def test_25_topics_have_distinct_colours_that_show_on_the_background(shade, ground):
    colours = {getattr(topic_colour(index), shade) for index in [None, *range(25)]}
    assert len(colours) == 26
    assert min(contrast(colour, ground) for colour in colours) >= 2


def test_any_index_has_a_colour():
    assert topic_colour(len(PALETTE)) == topic_colour(0) != topic_colour(None) == NO_TOPIC
