"""Ligatures that their font maps to other characters, so that nothing marks them as unknown."""

import re
from collections.abc import Container, Iterable
from itertools import islice
from string import ascii_letters
from typing import NamedTuple

from more_itertools import map_reduce

from library.boxes import turned_edges
from library.pdf.repair.ligatures import vote
from library.pdf.styles import Styles, font_info
from library.pdf.textpage import TextPage
from library.text.ligatures import F_LIGATURES, guess_ligature

# Calibri's often come as the characters that have the numbers of their glyphs.
CALIBRI = {"Ɵ": "ti", "Ʃ": "tt", "Ō": "ft", "ƞ": "tf", "ƫ": "tti"}
CALIBRI_IN_WORD = re.compile(
    f"(?<=[A-Za-z])[{''.join(CALIBRI)}](?=[a-z])|(?<=[a-z])Ō|Ɵ(?=-?[a-z]{{2}})"
)
# From a Mac they come as any sign.
SIGN = "[!-`{-~]"
SIGN_FOR_TI = re.compile(rf"on(?<=[a-z]({SIGN})on)s?\b")
SIGN_IN_WORD = re.compile(rf"(?<=[a-z]){SIGN}(?=[a-z])")
CALIBRI_LIGATURES = "ti", "tt", "ft", "tf"

# What is left of common words if a ligature is mapped to its first letter, and what that may be.
CUT_SHORT = (
    re.compile(
        r"f(?:(?<=[a-z]f)[cn]|(?<=[aeiu]f)e(?:ct|r|d)(?<!refer)|rs|nd|nal|gur|eld|uen|les?\b)"
    ),
    re.compile("T(?:e|is|ese|ere|ey|us),? [a-zA-Z]"),
    re.compile("ton(?<=[ac]ton)"),
)
BY_FIRST_LETTER = {"f": (*F_LIGATURES, "ft"), "t": ("ti", "tt", "tf"), "T": ("Th",)}
PROBES = 3

MIN_WIDTH = 0.45  # of a ligature, in ems
MIN_SCALE = 1.35  # of a ligature's width over that of its first letter
WIDER_THAN_A_LETTER = 0.95  # ems: Th is, and T never
MIN_KNOWN_WORDS = 1 / 3  # of those with one glyph, for it to be a ligature

SWAPPED = {chr(ord(letter) << 8): letter for letter in ascii_letters} | {"케": "fi"}
SWAPPED_RUN = re.compile(f"[{''.join(SWAPPED)}]{{2,3}}")


class Glyph(NamedTuple):
    """Glyphs that are mapped to one character differ in their widths."""

    character: str
    font: int | None
    width: float  # in ems


def disguised_ligatures(textpage: TextPage) -> dict[int, str]:
    """Those that may be on any page, as in a figure that was made with another program."""
    return _numbered(textpage) | _as_signs(textpage) | _swapped(textpage)


def _numbered(textpage: TextPage) -> dict[int, str]:
    """As in `informaƟon`. Outside a word, `Ɵ` is someone's theta, and `Ō` begins Ōsaka."""
    if not any(sign in textpage.unusual for sign in CALIBRI):
        return {}
    return {m.start(): CALIBRI[m[0]] for m in CALIBRI_IN_WORD.finditer(textpage.characters)}


def _as_signs(textpage: TextPage) -> dict[int, str]:
    """As in `informa;on`."""
    text = textpage.characters
    found = (match.start(1) for match in SIGN_FOR_TI.finditer(text))
    probes = _glyphs(textpage, (at for at in found if "Calibri" in font_info(textpage, at)[0]))
    fonts = {probe.font for probe in probes if probe.width > MIN_WIDTH}
    edits: dict[int, str] = {}
    for sign in set(SIGN_IN_WORD.findall(text)) if fonts else ():
        for glyph, offsets in _glyphs(textpage, textpage.offsets_of(sign)).items():
            if glyph.font in fonts and glyph.width > MIN_WIDTH:
                edits |= _by_words(textpage, offsets, CALIBRI_LIGATURES)
    return edits


def cut_ligatures(textpage: TextPage) -> dict[int, str]:
    """As in `signifcant` and `Te`, where a font has a narrower glyph for the letter itself."""
    text = textpage.characters
    found = (match.start() for each in CUT_SHORT for match in islice(each.finditer(text), PROBES))
    probes = [glyph for glyph in _glyphs(textpage, found) if glyph.width > MIN_WIDTH]
    edits: dict[int, str] = {}
    for letter in {probe.character for probe in probes}:
        glyphs = _glyphs(textpage, textpage.offsets_of(letter))
        for glyph, offsets in glyphs.items():
            plain = min(one.width for one in glyphs if one.font == glyph.font)
            if glyph.width > min(MIN_SCALE * plain, WIDER_THAN_A_LETTER):
                edits |= _by_words(textpage, offsets, BY_FIRST_LETTER[letter])
    return edits


def _swapped(textpage: TextPage) -> dict[int, str]:
    """The bytes of each letter are swapped: fi is 昀椀. True Chinese has a glyph for each."""
    if not SWAPPED_RUN.search(textpage.unusual):
        return {}
    runs = (range(*match.span()) for match in SWAPPED_RUN.finditer(textpage.characters))
    glyphs = (run for run in runs if textpage.origin(run[0]) == textpage.origin(run[1]))
    return {at: SWAPPED[textpage.characters[at]] for run in glyphs for at in run}


def _glyphs(textpage: TextPage, offsets: Iterable[int]) -> dict[Glyph, list[int]]:
    """Those that stand for one character alone: the letters of a ligature share its place."""
    styles = Styles(textpage)

    def glyph(at: int) -> Glyph:
        style, _ = styles.at(at)
        left, _, right, _ = turned_edges(style.angle, *textpage.cell(at))
        width = (right - left) / (style.size or 1)
        return Glyph(textpage.characters[at], textpage.font(at), round(width, 2))

    def is_alone(at: int) -> bool:
        beside = (other for other in (at - 1, at + 1) if 0 <= other < len(textpage.characters))
        letters = (other for other in beside if textpage.characters[other].isalpha())
        return textpage.origin(at) not in map(textpage.origin, letters)

    return map_reduce(filter(is_alone, offsets), glyph)


def _by_words(textpage: TextPage, offsets: list[int], among: Container[str]) -> dict[int, str]:
    guesses = sum(bool(guess_ligature(textpage.characters, at, among)) for at in offsets)
    return vote(textpage, offsets, among) if guesses >= MIN_KNOWN_WORDS * len(offsets) else {}
