"""Glyphs whose font does not say what they mean, which PDFium reads as their raw codes.

Each is looked up once for its font: by its name, by its code where fonts agree on that, and by its
shape. Ligatures are then guessed from their words, and what is still unknown shows as U+FFFD.
"""

import re
from collections import defaultdict
from contextlib import suppress

from library.boxes import turned_edges
from library.pdf import calls
from library.pdf.repair.glyphs.disguised_ligatures import disguised_ligatures
from library.pdf.repair.glyphs.ligatures import tex_ligatures, vote
from library.pdf.repair.glyphs.shapes import likest_sign
from library.pdf.styles import Styles, TextStyle, font_info, is_in_a_bitmap
from library.pdf.textpage import Edges, TextPage
from library.text.clean import STAND_INS

UNKNOWN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
PRIVATE_USE = re.compile("[\ue000-\uf8ff]")
# TeX prints these signs as two glyphs.
COMPOSITES = {("◯", "c"): "©", ("↦", "→"): "↦", ("\u0338", "="): "≠", ("\u0338", "∈"): "∉"}
LONE_RETURN = re.compile("\r(?!\n)")
# No font has so many glyphs that these codes could be glyph numbers.
UTF8_PAIR = re.compile("[\uc280-\ud7bf]")
REPLACEMENT = "\ufffd"

# Microsoft Word writes the glyphs of Symbol and Wingdings as U+F000 plus their code.
SYMBOL = dict(
    zip(
        bytes([*range(32, 127), *range(161, 192), *range(208, 224), 225, 229, 241, 242]),
        " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾"
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
        "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓⟨∑⟩∫",
        strict=True,
    )
)
WINGDINGS = dict(zip(b"lnoquv\x9f\xa7\xa8\xd8\xe0\xfb\xfc\xfd\xfe", "●■□□◆❖•▪□►→✗✓☒☑", strict=True))
# Elsevier's symbol fonts keep these signs under the names of Icelandic letters and a fraction.
MISNAMED = {"¼": "=", "þ": "+", "ð": "(", "Þ": ")"}
# ACM's journals map dashes and quotes to these letters. Unlike a letter, they float over the line.
FLOATING = {"Ð": "—", "ś": "–", "ł": "“", "ž": "”"}

# The ink of a dash or a minus, in ems.
MIN_DASH_WIDTH, MAX_DASH_THICKNESS = 0.35, 0.12
DASH_HEIGHTS = 0.15, 0.45

MAX_DRAWN_GLYPHS = 6  # of a page; more are formulas or garbage, and each takes a millisecond

TEX_MINUS, TEX_BULLETS = 0, (0x0F, 0x88)
MIN_MINUS_ASPECT, ROUND = 6, 0.15


def decode_utf8_fonts(textpage: TextPage) -> None:
    """Where a font is encoded in UTF-8, two bytes of Cyrillic or Greek look like Korean."""
    if UTF8_PAIR.search(textpage.unusual):
        textpage.replace(
            {
                match.start(): ord(match[0]).to_bytes(2).decode("utf-8", "replace")
                for match in UTF8_PAIR.finditer(textpage.characters)
                if textpage.is_unmapped(match.start())
            }
        )


def decode_glyphs(textpage: TextPage) -> None:
    textpage.replace(_false_hyphens(textpage))
    if PRIVATE_USE.search(textpage.unusual):
        found = PRIVATE_USE.finditer(textpage.characters)
        textpage.replace({m.start(): STAND_INS[m[0]] for m in found if m[0] in STAND_INS})
    edits = disguised_ligatures(textpage) | _misnamed(textpage) | _floating(textpage)
    if glyphs := _unknown_glyphs(textpage):
        edits |= tex_ligatures(textpage, [at for offsets in glyphs for at in offsets])
        styles, may_draw = Styles(textpage), len(glyphs) <= MAX_DRAWN_GLYPHS
        for offsets in glyphs:
            if left := [at for at in offsets if at not in edits]:
                edits |= _read_glyph(textpage, styles, left, may_draw=may_draw)
    textpage.replace(edits)


def join_composites(textpage: TextPage) -> None:
    for (mark, base), sign in COMPOSITES.items():
        if mark in textpage.unusual:
            found = re.finditer(f"{mark} ?{base}|{base} ?{mark}", textpage.characters)
            spans = [range(*match.span()) for match in found]
            textpage.replace({at: "" if at > span[0] else sign for span in spans for at in span})


def _false_hyphens(textpage: TextPage) -> dict[int, str]:
    """Soft hyphens that are not printed, and glyphs that PDFium marks like a line's last hyphen."""
    edits = {}
    for at in textpage.offsets_of("\ufffe") if "\ufffe" in textpage.unusual else ():
        if not calls.char_code(textpage.raw, textpage.indices[at]):
            edits[at] = REPLACEMENT
    for at in textpage.offsets_of("\xad") if "\xad" in textpage.unusual else ():
        x0, y0, x1, y1 = textpage.ink_box(at)
        if min(x1 - x0, y1 - y0) < 0.02 and not textpage.characters.startswith("\r", at + 1):
            edits[at] = ""
    return edits


def _misnamed(textpage: TextPage) -> dict[int, str]:
    """In an `Adv` font that sets none of the page's letters."""
    signs = {
        at: sign
        for code, sign in MISNAMED.items()
        if code in textpage.unusual
        for at in textpage.offsets_of(code)
        if font_info(textpage, at)[0].startswith("Adv")
    }
    text_fonts = set(map(textpage.font, textpage.offsets_of("e") if signs else ()))
    return {at: sign for at, sign in signs.items() if textpage.font(at) not in text_fonts}


def _floating(textpage: TextPage) -> dict[int, str]:
    styles, (low, _) = Styles(textpage), DASH_HEIGHTS
    return {
        at: sign
        for letter, sign in FLOATING.items()
        if letter in textpage.unusual
        for at in textpage.offsets_of(letter)
        if ink_in_ems(textpage, at, styles.at(at)[0])[1] > low
    }


def _unknown_glyphs(textpage: TextPage) -> list[list[int]]:
    """The offsets of each glyph. Those that map to nothing share a code, but not a shape.

    The tallest come first, as a bitmap font without letters is sized by the first that is seen.
    """
    text = textpage.characters
    codes = set(UNKNOWN.findall(textpage.unusual))
    offsets = [at for code in codes for at in textpage.offsets_of(code)]
    white_space = textpage.offsets_of("\t") + [m.start() for m in LONE_RETURN.finditer(text)]
    offsets += filter(textpage.is_unmapped, white_space)
    glyphs = defaultdict(list)
    for at in offsets:
        shape = 0.0
        if text[at] == REPLACEMENT:
            x0, y0, x1, y1 = textpage.ink_box(at)
            shape = round((x1 - x0) / (y1 - y0 or 1), 3)
        glyphs[text[at], textpage.font(at), shape].append(at)
    return sorted(glyphs.values(), key=lambda alike: (-_ink_height(textpage, alike[0]), alike))


def _ink_height(textpage: TextPage, offset: int) -> float:
    _, bottom, _, top = textpage.ink_box(offset)
    return top - bottom


def _read_glyph(
    textpage: TextPage, styles: Styles, offsets: list[int], *, may_draw: bool
) -> dict[int, str]:
    """What to put at each place of one unknown glyph."""
    first = offsets[0]
    style, _ = styles.at(first)
    ink = ink_in_ems(textpage, first, style)
    if (known := _recognise(textpage, first, style, ink)) is not None:
        return dict.fromkeys(offsets, known)
    if is_in_a_bitmap(textpage, first):
        return dict.fromkeys(offsets, REPLACEMENT)
    like = likest_sign(textpage, first, ink, style.angle) if may_draw else None
    sign = like.sign if like and like.is_certain else REPLACEMENT
    return dict.fromkeys(offsets, sign) | vote(textpage, offsets)


def _recognise(textpage: TextPage, offset: int, style: TextStyle, ink: Edges) -> str | None:
    code, (x0, y0, x1, y1) = ord(textpage.characters[offset]), ink
    if code < 0x100 and (named := read_by_name(textpage, offset, ink)):
        return named
    if 0xF000 <= code <= 0xF0FF:
        is_wingdings = "dings" in style.font.lower()
        table = WINGDINGS if is_wingdings else SYMBOL if "symbol" in style.font.lower() else {}
        if sign := table.get(code - 0xF000) or ("•" if code == 0xF0B7 else ""):
            return sign
    if 0x91 <= code <= 0x97:  # Windows' quotes and dashes
        return bytes([code]).decode("cp1252")
    if x1 - x0 < 0.01 or y1 - y0 < 0.01:
        left, _, right, _ = turned_edges(style.angle, *textpage.cell(offset))
        return " " if right - left > 0.1 * style.size else ""
    low, high = DASH_HEIGHTS
    if x1 - x0 > MIN_DASH_WIDTH and y1 - y0 < MAX_DASH_THICKNESS and low < y0 < high:
        return "−"
    return _tex_symbol(code, ink)


def _tex_symbol(code: int, ink: Edges) -> str | None:
    """By its code and its proportions, as a bitmap font of symbols does not tell its size."""
    x0, y0, x1, y1 = ink
    aspect, floats = (x1 - x0) / (y1 - y0), y0 > 0
    if floats and code == TEX_MINUS and aspect > MIN_MINUS_ASPECT:
        return "−"
    return "•" if floats and code in TEX_BULLETS and abs(aspect - 1) < ROUND else None


def ink_in_ems(textpage: TextPage, offset: int, style: TextStyle) -> Edges:
    """The bounds of a glyph's ink, upright and from its origin."""
    x, y = textpage.origin(offset)
    x0, y0, x1, y1 = textpage.ink_box(offset)
    em = style.size or 1
    return turned_edges(style.angle, (x0 - x) / em, (y0 - y) / em, (x1 - x) / em, (y1 - y) / em)


def read_by_name(textpage: TextPage, offset: int, ink: Edges) -> str:
    """What a raw code stands for, if the name of its glyph tells."""
    is_code = textpage.is_unmapped(offset) or textpage.characters[offset] == "\0"
    if not (is_code and (content := textpage.font_file(offset))):
        return ""
    from library.pdf.repair.glyphs.names import font_program, meaning

    with suppress(Exception):  # fontTools fails on a damaged font in many ways
        sign = meaning(font_program(content).name_of(ord(textpage.characters[offset]), ink))
        return STAND_INS.get(sign, "" if UNKNOWN.search(sign) else sign)
    return ""
