"""Letters beyond ASCII in TeX's bitmap fonts, whose codes pass for Latin-1.

Nothing in the file names the encoding, so the page's words have to. T1 gives `groÿe` for `große`
and `Paweª` for `Paweł`, and T2A gives `Ìîñêâà` for `Москва`.
"""

import re
from collections.abc import Iterable
from itertools import chain

from library.pdf.repair.glyphs.ligatures import T1, T1_ONLY
from library.pdf.styles import is_in_a_bitmap
from library.pdf.textpage import TextPage

UPPER_HALF = re.compile("[\x80-\xff]")


def _from_0x80(letters: str) -> dict[str, str]:
    return {chr(code): letter for code, letter in enumerate(letters, 0x80)}


T1_LETTERS = _from_0x80("ĂĄĆČĎĚĘĞĹĽŁŃŇŊŐŔŘŚŠŞŤŢŰŮŸŹŽŻĲİđ§ăąćčďěęğĺľłńňŋőŕřśšşťţűůÿźžżĳ¡¿£")
T1_LETTERS |= {"×": "Œ", "÷": "œ", "ß": "SS", "ÿ": "ß"}
T2A = _from_0x80(
    "ҐҒЂЋҺҖҘЉЇҚҠҜӔҢҤЅӨҪЎҮҰҲЏҸҶЄӘЊЁ№¤§ґғђћһҗҙљїқҡҝӕңҥѕөҫўүұҳџҹҷєәњё„«»"
    + bytes(range(0xC0, 0x100)).decode("cp1251")
)
T2A |= {"I": "І", "i": "і"}  # it has one glyph for the Latin and the Ukrainian letter
T2A |= T1  # its quotes and dashes

# As Latin-1, these stand above the line or never inside a word.
T1_IN_A_WORD = re.compile("[A-Za-z][a-z][ª°²·ºÿ]|[A-Za-z][a-z][¡¢£¥¦§«±»](?=[a-z])|[a-z]÷(?=[iu])")
T2A_WORD = re.compile("(?<![A-Za-z])[Ii]?[\x80-\xff][\x80-\xffIi]*+(?![A-Za-z])")
T2A_SMALL_WORD = re.compile("[à-ÿ]{4,}")
# The commonest letters make up half of a Russian text, and a fifth of random codes.
T2A_COMMON, MIN_COMMON_SHARE, MIN_LETTERS = "îåàèíò", 0.33, 12


def decode_cyrillic(textpage: TextPage) -> None:
    if not T2A_SMALL_WORD.search(textpage.unusual):
        return
    text = textpage.characters
    words = (word for word in T2A_SMALL_WORD.finditer(text) if textpage.is_unmapped(word.start()))
    letters = "".join(word[0] for word in words if is_in_a_bitmap(textpage, word.start()))
    common = sum(map(letters.count, T2A_COMMON))
    if len(letters) < MIN_LETTERS or common < MIN_COMMON_SHARE * len(letters):
        return
    offsets = [at for word in T2A_WORD.finditer(text) for at in range(*word.span())]
    offsets += [at for code in T1 for at in textpage.offsets_of(code)]
    # The fonts for symbols have `•` and `°` where T2A has its rarer letters.
    lettered = (at for at in offsets if text[at] >= "À" and is_in_a_bitmap(textpage, at))
    own = _in_fonts_of(textpage, lettered, offsets)
    textpage.replace({at: T2A[text[at]] for at in own})


def decode_latin(textpage: TextPage) -> None:
    """For a file whose bitmap fonts are known to spell in ASCII."""
    if not UPPER_HALF.search(textpage.unusual) or not _shows_t1(textpage):
        return
    text = textpage.characters
    found = (one.start() for one in UPPER_HALF.finditer(text) if one[0] in T1_LETTERS)
    # A dingbat that was turned back into its code counts as a code too.
    offsets = [at for at in found if textpage.is_unmapped(at) or textpage.is_decoded(at)]
    beside = (other for at in offsets for other in (at - 1, at + 1) if 0 <= other < len(text))
    lettered = (at for at in beside if "a" <= text[at] <= "z" and is_in_a_bitmap(textpage, at))
    own = _in_fonts_of(textpage, lettered, offsets)
    textpage.replace({at: T1_LETTERS[text[at]] for at in own})


def _shows_t1(textpage: TextPage) -> bool:
    """By the codes of its ligatures, or by a code that is a letter only in T1."""

    def is_a_letter(at: int) -> bool:
        _, bottom, _, top = textpage.ink_box(at)
        is_on_the_line = bottom - textpage.origin(at)[1] < (top - bottom) / 10
        return is_on_the_line and textpage.font(at) == textpage.font(at - 1)

    text = textpage.characters
    letters = (found.end() - 1 for found in T1_IN_A_WORD.finditer(text))
    signs = chain(filter(is_a_letter, letters), map(re.Match.start, T1_ONLY.finditer(text)))
    return any(is_in_a_bitmap(textpage, at) for at in signs)


def _in_fonts_of(textpage: TextPage, letters: Iterable[int], offsets: list[int]) -> list[int]:
    fonts = set(map(textpage.font, letters))
    return [at for at in offsets if textpage.font(at) in fonts]
