"""Letters beyond ASCII in bitmap fonts that name no encoding."""

import pytest

from library.pdf.images import unread_part
from library.pdf.read import read_pdf
from tests.pdf.makers import bitmap_font, mapped, operators, text_of

PROSE = b"and then the mill turns on "


def in_bitmaps(path, codes, font=bitmap_font):
    return operators(path, b"BT /F 0.1 Tf 50 700 Td <%s> Tj ET" % codes.hex().encode(), font)


@pytest.mark.parametrize(
    ("codes", "shown"),
    [
        (b"die gro\xffe Stra\xffe", "die große Straße"),
        (b"le c\xf7ur de l'\xe9t\xe9", "le cœur de l'été"),
        (b"by Pawe\xaa in \x8a\xf3d\xb9", "by Paweł in Łódź"),
        (b"by Ji\xb0\xed \x92ediv\xfd, \x9f 3", "by Jiří Šedivý, § 3"),
        (b"the \x1crst by \x8aukasiewicz", "the first by Łukasiewicz"),
    ],
)
def test_t1_is_read_where_a_word_shows_it(path, codes, shown):
    assert text_of(in_bitmaps(path, PROSE + codes)) == PROSE.decode() + shown


def test_latin_1_in_a_bitmap_font_stays_as_it_is(path):
    def font(pdf):
        made = bitmap_font(pdf)
        made.CharProcs["/g178x"] = pdf.make_stream(b"50 0 5 40 35 69 d1 5 40 30 29 re f")
        return made

    codes = PROSE + "in 5 km² ± 2 km², «Straße» © 1999, for £3 ÷ 4".encode("latin-1")
    assert text_of(in_bitmaps(path, codes, font)) == codes.decode("latin-1")


def test_a_letter_that_its_font_names_is_not_decoded(path):
    def font(pdf):
        made = bitmap_font(pdf)
        made.ToUnicode = mapped({"X": "ß", "Y": "£"})(pdf).ToUnicode
        return made

    codes = PROSE + b"the \x1crst StraXe for Y3"
    assert text_of(in_bitmaps(path, codes, font)).endswith("the first Straße for £3")


def test_cyrillic_is_read_without_ocr(path):
    codes = (
        "Движение гравия в горных реках".encode("cp1251") + b" \x16 \xbe\xe2\xf1\xbc\xbf, \x9d 5"
    )
    pdf = read_pdf(in_bitmaps(path, codes + b" \xf0i\xea\xe0 in Shields"))
    assert pdf.pages[0].text == "Движение гравия в горных реках — «всё», № 5 ріка in Shields"
    assert pdf.needs_ocr == ()


def test_decoded_lines_are_hidden_from_ocr(path):
    line = "1 Движение гравия в горных реках"
    own, picture = unread_part(in_bitmaps(path, line.encode("cp1251")), 1, None)
    assert (own.text, picture.getextrema()) == (line, (255, 255))


@pytest.mark.parametrize(
    "codes",
    [
        "Движение гравия в горных реках зависит от уклона".encode("koi8-r"),
        b" ".join(bytes(range(start, start + 8)) for start in range(0xE0, 0x100, 8)),
    ],
)
def test_other_codes_are_not_taken_for_t2a(path, codes):
    pdf = read_pdf(in_bitmaps(path, codes))
    assert (pdf.pages[0].text, pdf.needs_ocr) == ("", (1,))
