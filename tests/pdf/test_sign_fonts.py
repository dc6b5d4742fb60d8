"""Greek letters and signs whose fonts pass them off as ASCII."""

import re
from functools import cache
from pathlib import Path

import matplotlib as mpl
import pikepdf
import pytest
from fontTools.agl import UV2AGL
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from library.pdf.images import page_in_context
from library.pdf.read import read_pdf
from tests.pdf.makers import SENTENCE, compact_font, operators, rectangle, text_of

PAGE = b"BT /T 10 Tf 50 500 Td (%s) Tj 0 -14 Td (%%s) Tj ET" % SENTENCE.encode()


@cache
def typeface():
    """One that is not among the specimens."""
    return TTFont(Path(mpl.get_data_path(), "fonts", "ttf", "DejaVuSerif.ttf"))


def outline_of(character, scale=0.92):
    glyphs, unit = typeface().getGlyphSet(), scale * 1000 / typeface()["head"].unitsPerEm
    recording = DecomposingRecordingPen(glyphs)
    glyphs[typeface().getBestCmap()[ord(character)]].draw(recording)
    return lambda pen: recording.replay(TransformPen(pen, (unit, 0, 0, unit, 0, 0)))


def keyed(keys, signs, name="AdvP0001", **options):
    """A font whose signs have the names and the codes of the keys that type them."""
    shapes = {UV2AGL[ord(k)]: outline_of(s, **options) for k, s in zip(keys, signs, strict=True)}
    return compact_font(shapes, keys.encode(), name)


def page(line):
    """A line of prose, and then one in which [...] is set in the other font."""
    return PAGE % line.replace("[", ") Tj /F 10 Tf (").replace("]", ") Tj /T 10 Tf (").encode()


def second_line(path, line, font):
    return text_of(operators(path, page(line), font)).removeprefix(f"{SENTENCE}\n")


@pytest.mark.parametrize(
    ("typed", "signs", "read"),
    [
        ("up to 10 [m]l of it", "μ", "up to 10 μl of it"),
        ("with 45 [m]M of it", "μ", "with 45 μM of it"),
        ("up to 2 [l]g of it", "μ", "up to 2 μg of it"),
        ("by TNF[a] and [b]-catenin", "αβ", "by TNFα and β-catenin"),
        ("with n [5] 12 in all", "=", "with n = 12 in all"),
        ("at P[,]0.05 or less", "<", "at P<0.05 or less"),
        ("a mean of 3.2 [6] 0.4 at [2]20", "±−", "a mean of 3.2 ± 0.4 at −20"),
        ("on pages 413[e]431 of it", "−", "on pages 413–431 of it"),
        ("kept at 37[u]C for a day", "°", "kept at 37°C for a day"),
        ("a rate of 0[:]05 or 1[=]20", "./", "a rate of 0.05 or 1/20"),
        ("at p[b]0.01 or less", "<", "at p<0.01 or less"),
    ],
)
def test_a_sign_is_read_by_its_shape(path, typed, signs, read):
    keys = "".join(re.findall(r"\[(.)\]", typed))
    assert second_line(path, typed, keyed(keys, signs)) == read


def test_an_alpha_alone_is_looked_at_only_in_a_font_that_is_named_as_greek(path):
    line = "the [a]-helix of it"
    assert second_line(path, line, keyed("a", "α", "SymbolMT")) == "the α-helix of it"
    assert second_line(path, line, keyed("a", "a", "SymbolMT")) == "the a-helix of it"


def test_letters_that_are_what_they_say_stay_beside_signs(path):
    font = keyed("mxk2", "μxk2")
    assert second_line(path, "5 [m]g of [x] or [k] or [2]", font) == "5 μg of x or k or 2"


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from("abcglm23569"), min_size=1, unique=True), st.floats(0.6, 1.2))
def test_a_font_that_tells_the_truth_is_believed_at_any_size(path, keys, scale):
    font = keyed("".join(keys), keys, scale=scale)
    read = second_line(path, "take " + " or ".join(f"[{key}]" for key in keys), font)
    assert read == "take " + " or ".join(keys)


def test_small_capitals_are_not_taken_for_greek(path):
    font = keyed("mklyx", "MKLYX", scale=0.68)
    assert second_line(path, "in [l] or [m] of [kyx]", font) == "in l or m of kyx"


def test_a_sign_on_an_unusual_key_does_not_give_a_font_away(path):
    operators(path, page("by the top-[k] of [t]"), keyed("kt", "κτ"))
    assert text_of(path).endswith("by the top-k of t")
    assert page_in_context(path, 1).pages[0].text.endswith("by the top-k of t")


def test_a_font_that_sets_words_holds_no_signs(path):
    font = keyed("mgrae", "μgrae")
    assert second_line(path, "5 [m] in [garage]", font) == "5 m in garage"


def test_a_font_that_was_found_out_is_cleared_by_a_word(path):
    operators(path, page("5 [m] in all"), keyed("mgrae", "μgrae"), page("a [garage] of 5 [m]"))
    assert read_pdf(path).pages[1].text.endswith("a garage of 5 m")


def test_earlier_pages_are_read_again_once_a_font_is_found_out(path):
    pages = page("levels of TNF[a] rose"), page("in 10 [m]l of it")
    operators(path, pages[0], keyed("am", "αμ"), pages[1])
    for options in {}, {"text_only": True}:
        read = [each.text.split("\n")[1] for each in read_pdf(path, **options).pages]
        assert read == ["levels of TNFα rose", "in 10 μl of it"]


def test_the_reader_has_the_signs_of_a_page_without_a_telltale(path):
    operators(path, page("levels of TGF[b] rose"), keyed("bm", "βμ"), page("in 10 [m]l of it"))
    assert page_in_context(path, 1).pages[0].lines[1].text == "levels of TGFβ rose"


@pytest.mark.parametrize(("turn", "rotation"), [(90, 0), (0, 90), (90, 90), (0, 270)])
def test_signs_are_read_however_the_page_is_turned(path, turn, rotation):
    content = b"0 1 -1 0 600 0 cm " * bool(turn) + page("in 10 [m]l of [b]-actin")
    with pikepdf.open(
        operators(path, content, keyed("mb", "μβ")), allow_overwriting_input=True
    ) as pdf:
        pdf.pages[0].Rotate = rotation
        pdf.pages[0].CropBox = [20, 30, 580, 790]
        pdf.save()
    assert text_of(path).split()[-5:] == ["in", "10", "μl", "of", "β-actin"]


def test_texs_signs_are_read_by_their_names(path):
    shapes = {
        "check": rectangle(80, 30, 700, 700),
        "summationtext": rectangle(50, -250, 650, 750),
        "negationslash": rectangle(140, -210, 640, 710),
    }
    font = compact_font(shapes, b"XP6")
    read = second_line(path, "has [X] if the [P] of i[6]=j holds", font)
    assert read == "has ✓ if the ∑ of i≠j holds"


def test_a_glyph_without_a_character_is_read_by_its_shape_or_not_at_all(path):
    font = compact_font(
        {"g1": outline_of("°"), "g4": outline_of("×"), "g5": outline_of("♣")}, b"\1\4\5"
    )
    read = second_line(path, r"at 72 [\001]C and 3 [\004] 4 [\005]", font)
    assert read == "at 72 °C and 3 × 4 \ufffd"


@pytest.mark.parametrize(
    ("prints", "read"), [("—“”", "no such—or “hidden” ones"), ("Ðłž", "no suchÐor łhiddenž ones")]
)
def test_dashes_and_quotes_that_are_mapped_to_letters(path, prints, read):
    shapes = dict(zip(["Eth", "lslash", "zcaron"], map(outline_of, prints), strict=True))
    line = "no such[A]or [B]hidden[C] ones"
    assert second_line(path, line, compact_font(shapes, b"ABC")) == read


@pytest.mark.parametrize(
    "paint", [b"0 0.5 0.7 rg ", b"0.85 0.9 1 rg 0 0 600 800 re f 0 g "], ids=["link", "tint"]
)
def test_a_sign_is_read_in_any_colour_and_on_a_tint(path, paint):
    font = compact_font({"e": rectangle(50, 273, 697, 325), "m": outline_of("μ")}, b"em")
    text = text_of(operators(path, paint + page("in 413[e]431 and 5 [m]g"), font))
    assert text.endswith("in 413–431 and 5 μg")
