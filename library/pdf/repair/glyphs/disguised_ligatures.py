"""Ligatures that their font maps to other characters, so that nothing marks them as unknown."""

import re
from collections.abc import Container, Iterable
from functools import partial
from math import dist
from string import ascii_letters
from typing import NamedTuple

from more_itertools import map_reduce

from library.boxes import turned_edges
from library.pdf.repair.glyphs.ligatures import vote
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

# Common words with one character for their ligature, by what that may be. No letter fits the gap.
FRAMES = {
    (*F_LIGATURES, "ft"): re.compile(
        r"[ \n](?:signi(\S)can|(?:speci|scienti)(\S)c|(?:classi|identi|modi|speci)(\S)ed"
        r"|di(\S)(?:eren[ct]|cult)|[Dd]e(\S)n(?:ed|ition)|in(\S)uenc|[eE]([^jlrV])(?:ect|cien)"
        r"|([^eE])(?:rst|gure|ndings)\b|([fi])(?:nal|nd|eld)\b|(f)les?\b)"
    ),
    ("ti", "tt", "tf"): re.compile(r"on(?<=(?:orma|func|lica|alua|oduc)(\S)on)s?\b"),
    ("Th",): re.compile(r"\. (?:([^hH])(?:erefore|is paper|is study|ese results)|(T)(?:e|is) )"),
}
# Their own glyphs are too narrow or too low to pass for a ligature, in any font.
UNMISTAKABLE = frozenset("Tacefilmnorstuvwxz")

# In ems.
MIN_WIDTH, MIN_WIDTH_OF_TH, MIN_HEIGHT = 0.48, 0.9, 0.6
MAX_ROUNDING = 0.02
MIN_KNOWN_WORDS = 1 / 2  # of those with one glyph, for it to be a ligature

SWAPPED = {chr(ord(letter) << 8): letter for letter in ascii_letters} | {"케": "fi"}
SWAPPED_RUN = re.compile(f"[{''.join(SWAPPED)}]{{2,3}}")


class Glyph(NamedTuple):
    """Glyphs that are mapped to one character differ in their sizes, which are in ems."""

    character: str
    font: int | None
    width: float
    height: float


class StandIns:
    """The characters that stand for ligatures in one file, learnt from the words that they spoil.

    Writers map a ligature to one of its letters (`diferent`, `signiicant`), to a part of its code
    (`ûrst`) or to any character (`de1ned`).
    """

    def __init__(self) -> None:
        self._learnt: dict[Glyph, tuple[str, ...]] = {}

    def __call__(self, textpage: TextPage) -> dict[int, str]:
        for among, frames in FRAMES.items():
            found = (m.start(m.lastindex or 0) for m in frames.finditer(textpage.characters))
            self._learnt |= dict.fromkeys(_large(textpage, found), among)
        edits: dict[int, str] = {}
        for character, among in {one.character: its for one, its in self._learnt.items()}.items():
            for glyph, offsets in _large(textpage, textpage.offsets_of(character)).items():
                if glyph in self._learnt or character in UNMISTAKABLE:
                    edits |= _by_words(textpage, offsets, among)
        return edits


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
    probes = (at for at in found if "Calibri" in font_info(textpage, at)[0])
    fonts = {probe.font for probe in _large(textpage, probes)}
    edits: dict[int, str] = {}
    for sign in set(SIGN_IN_WORD.findall(text)) if fonts else ():
        for glyph, offsets in _large(textpage, textpage.offsets_of(sign)).items():
            if glyph.font in fonts:
                edits |= _by_words(textpage, offsets, CALIBRI_LIGATURES)
    return edits


def _swapped(textpage: TextPage) -> dict[int, str]:
    """The bytes of each letter are swapped: fi is 昀椀. True Chinese has a glyph for each."""
    if not SWAPPED_RUN.search(textpage.unusual):
        return {}
    runs = (range(*match.span()) for match in SWAPPED_RUN.finditer(textpage.characters))
    glyphs = (run for run in runs if textpage.origin(run[0]) == textpage.origin(run[1]))
    return {at: SWAPPED[textpage.characters[at]] for run in glyphs for at in run}


def _large(textpage: TextPage, offsets: Iterable[int]) -> dict[Glyph, list[int]]:
    """Of some characters in words, those whose own glyph is as large as a ligature."""
    styles = Styles(textpage)
    alone = (at for at in offsets if _has_own_glyph(textpage, at))
    glyphs = map_reduce(alone, partial(_glyph, textpage, styles))
    return {one: its for one, its in glyphs.items() if _is_large(textpage, styles, one, its)}


def _letters_beside(text: str, at: int) -> list[int]:
    return [other for other in (at - 1, at + 1) if text[other : other + 1].isalpha()]


def _has_own_glyph(textpage: TextPage, at: int) -> bool:
    """The letters of a ligature that is mapped rightly all stand at its place."""
    places = list(map(textpage.origin, _letters_beside(textpage.characters, at)))
    return bool(places) and textpage.origin(at) not in places


def _glyph(textpage: TextPage, styles: Styles, at: int) -> Glyph:
    style, baseline = styles.at(at)
    left, _, right, _ = turned_edges(style.angle, *textpage.cell(at))
    top = turned_edges(style.angle, *textpage.ink_box(at)).y1
    sides = (round(side / (style.size or 1), 2) for side in (right - left, top - baseline))
    return Glyph(textpage.characters[at], textpage.font(at), *sides)


def _is_large(textpage: TextPage, styles: Styles, glyph: Glyph, offsets: list[int]) -> bool:
    """An italic f is wide too, but overhangs the next letter. On a typewriter all are wide."""
    text, least = textpage.characters, MIN_WIDTH_OF_TH if glyph.character == "T" else MIN_WIDTH
    if glyph.width < least or glyph.height < MIN_HEIGHT:
        return False
    beside = (_glyph(textpage, styles, n) for at in offsets for n in _letters_beside(text, at))
    return any(abs(other.width - glyph.width) > MAX_ROUNDING for other in beside) and any(
        dist(textpage.origin(at), textpage.origin(at + 1)) > least * styles.at(at)[0].size
        for at in offsets
        if text[at + 1 : at + 2].isalpha()
    )


def _by_words(textpage: TextPage, offsets: list[int], among: Container[str]) -> dict[int, str]:
    guesses = sum(bool(guess_ligature(textpage.characters, at, among)) for at in offsets)
    return vote(textpage, offsets, among) if guesses >= MIN_KNOWN_WORDS * len(offsets) else {}
