"""Ligatures that their font does not name: read by TeX's tables, or guessed from their words."""

import re
from collections.abc import Container, Mapping, Sequence
from statistics import mode

from more_itertools import map_reduce

from library.pdf.styles import font_info, is_in_a_bitmap
from library.pdf.textpage import TextPage
from library.text.ligatures import PIECES, guess_ligature

# Where TeX's two text encodings differ from ASCII.
OT1 = {"\x0b": "ff", "\x0c": "fi", "\r": "fl", "\x0e": "ffi", "\x0f": "ffl", "\x10": "ı"}
OT1 |= {"\x12": "`", "\x13": "´", "\x14": "ˇ", "\x18": "¸", "\x19": "ß", "\x7f": "¨"}
OT1 |= {"{": "–", "|": "—"}
T1 = {"\x1b": "ff", "\x1c": "fi", "\x1d": "fl", "\x1e": "ffi", "\x1f": "ffl"}
T1 |= {"\x10": "“", "\x11": "”", "\x15": "–", "\x16": "—"}
# With more of a font's unknown codes in neither, the program that wrote the file chose its own.
MAX_UNLISTED = 0.2
T1_ONLY = re.compile("[\x1b-\x1f][a-z]{2}|[a-z]\x1b[a-z]|[a-z.,!?]\x11")
TEX_DASH = re.compile(r"[{|](?<=\w.)(?=\w)")
TEX_RANGE = re.compile(r"\{(?<=[\dA-Z].)(?=[\dA-Z]+\b(?!,?\d*\}))")  # 173{185, but not A{2}
IN_WORD = re.compile("[A-Za-z][a-z]|[a-z][.,!?]")


def vote(
    textpage: TextPage, offsets: Sequence[int], among: Container[str] = PIECES
) -> dict[int, str]:
    """Guess a glyph from each word that it is in. The usual guess stands for the other words."""
    guesses = {
        at: guess
        for at in offsets
        if (guess := guess_ligature(textpage.characters, at, among)) and _shares_font(textpage, at)
    }
    return dict.fromkeys(offsets, mode(guesses.values())) | guesses if guesses else {}


def tex_ligatures(textpage: TextPage, unknown: Sequence[int]) -> dict[int, str]:
    """The ligatures, accents, quotes and dashes of text that is set in TeX's bitmap fonts."""
    text = textpage.characters
    by_font = map_reduce(unknown, textpage.font).values()
    bitmaps = [its for its in by_font if is_in_a_bitmap(textpage, its[0])]
    encoding = T1 if bitmaps and T1_ONLY.search(text) else OT1
    offsets = [at for its in bitmaps for at in _encoded(textpage, its, encoding)]
    if not offsets:
        return {}
    offsets += [m.start() for m in TEX_DASH.finditer(text) if _is_in_word(textpage, m.start())]
    offsets += [m.start() for m in TEX_RANGE.finditer(text) if _shares_font(textpage, m.start())]
    return {at: encoding[text[at]] for at in offsets if text[at] in encoding}


def _encoded(textpage: TextPage, unknown: list[int], encoding: Mapping[str, str]) -> list[int]:
    """Those of one bitmap font's unknown glyphs that an encoding can be trusted with.

    A font for formulas has other signs under the same codes, but spells no known word with them.
    """
    text = textpage.characters
    in_words = [at for at in unknown if _is_in_word(textpage, at)]
    confirmed = [at for at in in_words if guess_ligature(text, at) == encoding.get(text[at])]
    if sum(text[at] not in encoding for at in unknown) > MAX_UNLISTED * len(unknown):
        return confirmed
    return unknown if confirmed else in_words


def _is_in_word(textpage: TextPage, at: int) -> bool:
    text = textpage.characters
    around = text[max(at - 2, 0) : at] + text[at + 1 : at + 3]
    return bool(IN_WORD.search(around)) and _shares_font(textpage, at)


def _shares_font(textpage: TextPage, at: int) -> bool:
    """The same codes are symbols in a font for formulas, which no letter beside them shares."""
    text = textpage.characters
    beside = (other for other in (at - 1, at + 1) if 0 <= other < len(text))
    return any(text[other] > " " and _in_one_font(textpage, at, other) for other in beside)


def _in_one_font(textpage: TextPage, at: int, other: int) -> bool:
    """A Mac may embed the ligatures as a second font of the same name."""
    if textpage.font(at) == textpage.font(other):
        return True
    return font_info(textpage, at)[0] == font_info(textpage, other)[0] != ""
