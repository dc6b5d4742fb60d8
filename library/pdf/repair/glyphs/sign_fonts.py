"""Greek letters and signs that pass for ASCII: `10 ml` for 10 μl, and `n 5 12` for n = 12.

Journals' fonts of signs often name their glyphs after the keys that type them, and TeX's have names
that PDFium lacks. To ask every character for its font would double the time of reading. So only
those in telltale places are asked, until the shape of one gives such a font away.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from more_itertools import all_equal, map_reduce

from library.pdf.repair.glyphs.shapes import USUAL, could_be, likest_sign
from library.pdf.repair.glyphs.unknown import ink_in_ems, read_by_name
from library.pdf.styles import Styles, font_info
from library.pdf.textpage import Edges, TextPage

# Each pattern starts with a fixed character, which makes it several times as fast.
TELLTALES = (
    # The keys of α, β, γ, μ, =, ± and ✓ on their own; `5 lg` for 5 μg; `,20` for <20.
    re.compile(r" (?=[abcglm56PQRXYZ,])(?!a [a-z]|\d\d|, )(.(?![a-z])|(?<=\d )[lm](?=.\b))"),
    re.compile(r"\n([PQRXYZ])(?![a-z])"),  # TeX's ∑, and its ✓ in a table
    re.compile(r"-([a-z])(?![a-z])"),  # NF-kB
    re.compile(r"(e)(?<=\de)\d"),  # 9e16 for 9–16
    re.compile(r"0(?<=[Pp]([,bo])0)"),  # P,0.05 for P<0.05
    re.compile(r"(5)(?<=\b[nNpP]5)\d"),  # n512 for n=12
    re.compile(r"(:)(?<=\b0:)\d"),  # 0:05 for 0.05
    re.compile(r"C(?<=\d([u8])C)"),  # 37uC for 37°C
    re.compile(r"(6)[=∈]"),  # TeX's ≠ and ∉
    re.compile(r"(7)→"),  # and its ↦
)
# All of ASCII but the inside of long words, and the hyphen, which serves well enough for a minus.
ANYWHERE = re.compile(r"([!-,.-~])(?:(?<=[a-z])[a-z]{4,})?")
# An α is as large as an a, and a < as an o. A font that has no more is suspect only by its name.
SIGN_FONT = re.compile(r"^(?:Symbol|StandardSym)|Adv(?:Els|Greek|Pi|PSMP)")
SQUARE = 0.85  # a ± or a < is nearly as large as a 6 or a b, but this wide for its height
WORD = re.compile("[A-Za-z]{4}")  # which no font of signs sets


@dataclass
class FontSurvey:
    """What the glyphs of one font have shown so far."""

    name: str
    sets_words: bool = False
    holds_signs: bool = False
    signs: dict[str, str] = field(default_factory=dict)  # by character; empty if it is what it says

    def examine(self, textpage: TextPage, offsets: list[int]) -> None:
        """Look at one of each character. Once the font is found out, all get a second look."""
        held_signs, styles = self.holds_signs, Styles(textpage)
        for character, at in {textpage.characters[at]: at for at in offsets}.items():
            if character not in self.signs:
                self.signs[character] = self._read(textpage, styles, at)
        if self.holds_signs and not held_signs:
            self.signs.clear()
            self.examine(textpage, offsets)
        elif self.holds_signs:
            self.sets_words = any(self._begins_a_word(textpage, at) for at in offsets)

    def _begins_a_word(self, textpage: TextPage, offset: int) -> bool:
        """Of letters that are what they say, and all in this font."""
        word = WORD.match(textpage.characters, offset)
        if not word or any(map(self.signs.get, word[0])):
            return False
        return all_equal(map(textpage.font, range(*word.span())))

    def _read(self, textpage: TextPage, styles: Styles, offset: int) -> str:
        style, _ = styles.at(offset)
        ink = ink_in_ems(textpage, offset, style)
        if named := read_by_name(textpage, offset, ink):
            return named
        character, is_named = textpage.characters[offset], bool(SIGN_FONT.search(self.name))
        if not (self.holds_signs or is_named or _is_suspect(character, ink)):
            return ""
        if textpage.font(offset) == textpage.main_font():  # such as OCR's, whose ink is a guess
            return ""
        like = likest_sign(textpage, offset, ink, style.angle)
        # Not every sign gives a font away: a small capital K is just like a κ.
        if like and like.is_certain and (is_named or like.sign in USUAL.get(character, "")):
            self.holds_signs = True
        return like.sign if like and self.holds_signs else ""


class SignFonts:
    """Mends the pages of one file."""

    def __init__(self, *, are_assumed: bool) -> None:
        # Also by name, as a large file is opened afresh, and another font may then get the number.
        self._fonts: dict[tuple[int | None, str], FontSurvey] = {}
        self.are_present = are_assumed

    def mend(self, textpage: TextPage) -> None:
        signs = {} if self.are_present else self._signs(textpage, TELLTALES)
        if self.are_present:
            signs = self._signs(textpage, [ANYWHERE])
        text = textpage.characters
        textpage.replace({at: _as_written(text, at, sign) for at, sign in signs.items()})

    def _signs(self, textpage: TextPage, patterns: Iterable[re.Pattern[str]]) -> dict[int, str]:
        text = textpage.characters
        signs: dict[int, str] = {}
        places = [match.start(1) for each in patterns for match in each.finditer(text)]
        for number, offsets in map_reduce(places, textpage.font).items():
            name, _ = font_info(textpage, offsets[0])
            font = self._fonts.setdefault((number, name), FontSurvey(name))
            if name and not font.sets_words:  # a bitmap font has no name
                font.examine(textpage, offsets)
            if not font.sets_words:
                self.are_present |= font.holds_signs
                signs |= {at: sign for at in offsets if (sign := font.signs.get(text[at]))}
        return signs


def _is_suspect(character: str, ink: Edges) -> bool:
    left, bottom, right, top = ink
    is_squat = character in "6b" and right - left > SQUARE * (top - bottom)
    return character in USUAL and (is_squat or not could_be(character, ink))


def _as_written(text: str, at: int, sign: str) -> str:
    """A minus and a dash look alike, but only a dash joins two words or numbers."""
    is_joining = text[at - 1 : at].isalnum() and text[at + 1 : at + 2].isalnum()
    return "–" if sign == "−" and is_joining else sign
