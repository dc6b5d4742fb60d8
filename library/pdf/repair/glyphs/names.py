"""What the glyphs of an embedded font are called, and what the names mean that PDFium lacks.

Adobe's glyph list leaves out most of TeX's names, and the numbered names of the mathematical fonts
that journals are set in.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from io import BytesIO
from typing import Any

from fontTools.agl import toUnicode

from library.pdf.textpage import Edges

# TeX's symbol font by code. Elsevier's and Springer's copies of it call each glyph C<code>.
TEX_SYMBOLS = "−·×∗÷⋄±∓⊕⊖⊗⊘⊙◯°•≍≡⊆⊇≤≥⪯⪰∼≈⊂⊃≪≫≺≻"
# Linotype's Mathematical Pi and Universal Greek. Their Greek letters run from H9251, which is α.
LINOTYPE = dict(zip((11001, 11002, 11003, 11004, 11005, 11006), "+−×÷=±", strict=True))
LINOTYPE |= {11009: "∞", 11011: "∼", 11015: "≈", 11021: "<", 11022: ">", 11032: "′", 11034: "°"}
LINOTYPE |= {11349: "≤", 11350: "≥", 11569: "*", 9004: "Δ", 9024: "Ω", 9280: "ϵ"}
LINOTYPE |= {9251: "α", 9252: "β", 9253: "γ", 9254: "δ", 9260: "κ", 9261: "λ", 9262: "μ"}
LINOTYPE |= {9266: "π", 9267: "ρ", 9268: "σ", 9270: "τ", 9273: "χ", 9275: "ω"}
MEANINGS = {
    **{f"C{code}": sign for code, sign in enumerate(TEX_SYMBOLS)},
    **{f"H{number}": sign for number, sign in LINOTYPE.items()},
    "epsilon1": "ϵ",
    "rho1": "ϱ",
    "pi1": "ϖ",
    "lscript": "ℓ",
    "star": "⋆",
    "prime": "′",
    "angbracketleft": "⟨",
    "angbracketright": "⟩",
    "bardbl": "‖",
    "circlecopyrt": "◯",
    "floorleft": "⌊",
    "floorright": "⌋",
    "ceilingleft": "⌈",
    "ceilingright": "⌉",
    "vextendsingle": "|",
    "vextenddouble": "‖",
    "circledot": "⊙",
    "circleminus": "⊖",
    "lessmuch": "≪",
    "greatermuch": "≫",
    "precedesequal": "⪯",
    "followsequal": "⪰",
    "follows": "≻",
    "equivasymptotic": "≍",
    "diamondmath": "⋄",
    "similarequal": "≃",
    "square": "□",
    "squaresolid": "■",
    "lessorequalslant": "⩽",
    "greaterorequalslant": "⩾",
    "check": "✓",
    "negationslash": "\u0338",
    "mapsto": "↦",
    "latticetop": "⊤",
    "intercal": "⊺",
    "triangleright": "▷",
    "trianglerightsld": "▶",
    "defines": "≜",
    "llbracket": "⟦",
    "rrbracket": "⟧",
}
SIZE_SUFFIX = re.compile("(?:[bB]igg?|text|display)$")
TYPE1_ENCODING = re.compile(rb"dup (\d+) ?/(\S+) put")
TOLERANCE = 0.03  # ems


def meaning(name: str) -> str:
    name = SIZE_SUFFIX.sub("", name)
    return MEANINGS.get(name) or str(toUnicode(name))


@dataclass(frozen=True)
class FontProgram:
    encoding: dict[int, str] = field(default_factory=dict)  # the font's own
    outlines: Any = None  # by name, for a compact (CFF) font

    def name_of(self, code: int, ink: Edges) -> str:
        """The name of a glyph that has a code, and ink of these bounds in ems.

        A PDF often gives a compact font other codes than its own, which PDFium does not tell. So
        the glyph is known by its bounds, and its code only settles a tie.
        """
        own = self.encoding.get(code, "")
        if self.outlines is None:
            return own
        alike = [
            name
            for name, bounds in self._unlisted.items()
            if all(abs(a / 1000 - b) < TOLERANCE for a, b in zip(bounds, ink, strict=True))
        ]
        return own if own in alike else alike[0] if len(alike) == 1 else ""

    @cached_property
    def _unlisted(self) -> dict[str, Edges]:
        """The bounds of the glyphs that are not in Adobe's list, if any of them has a meaning."""
        names = [name for name in self.outlines.charStrings if not toUnicode(name)]
        if not any(map(meaning, names)):
            return {}
        return {name: box for name in names if (box := self.outlines[name].calcBounds(None))}


@lru_cache(maxsize=64)
def font_program(content: bytes) -> FontProgram:
    """Of a Type 1 or compact font. Others name no glyphs."""
    if not content.startswith(b"\1\0"):
        found = TYPE1_ENCODING.findall(content.partition(b"eexec")[0])
        return FontProgram({int(code): name.decode("latin-1") for code, name in found})
    from fontTools.cffLib import CFFFontSet

    fonts = CFFFontSet()
    fonts.decompile(BytesIO(content), None)
    encoding = getattr(fonts[0], "Encoding", "")
    return FontProgram(
        {} if isinstance(encoding, str) else dict(enumerate(encoding)), fonts[0].CharStrings
    )
