"""Guess a ligature that a font does not name, from the letters around it."""

import re
from collections.abc import Container

LETTERS = re.compile("[A-Za-z]*")
REACH = 8
# Common pieces of English words. The longest piece that fits decides.
PIECES = {
    "ti": "tion tiv ting time tial tic ties tifi tinu tity tiple tim still until tient tist title",
    "fi": "first fine fini find field file fix five figur fied fies ific final fill firm efit fitt"
    " filt ifier odifier benefi defici profi confid fibr fire fish",
    "ff": "effect differ offer effort staff suffer affect buffer diffus offs affor stiff affair"
    " stuff toff",
    "ffi": "effici efficac offic suffici difficu traffic affin affil suffix",
    "fl": "flow flu flex flat flict floor flect float flight flag reflect flav flam flora flak"
    " briefly flood flip flash flap flaw",
    "ft": "after often soft left shift draft craft fifth",
    "tt": "http attr attac atte better little letter matter pattern written setting bottom"
    " mitted fitted",
    "tf": "platform portfolio",
    "Th": "The There Thi Tha Thu Tho Thr",
}
F_LIGATURES = "ff", "fi", "fl", "ffi"
CONTEXTS = sorted(
    (
        (before, ligature, after)
        for ligature, pieces in PIECES.items()
        for before, _, after in (piece.partition(ligature) for piece in pieces.split())
    ),
    key=lambda context: -len(context[0] + context[2]),
)


def guess_ligature(text: str, at: int, among: Container[str] = PIECES) -> str:
    """The letters that the character at an offset is likely to stand for, or none."""
    before = LETTERS.findall(text[max(at - REACH, 0) : at][::-1])[0][::-1]
    after = text[at + 1 : at + 1 + REACH]
    lower = before.lower()
    for start, ligature, end in CONTEXTS:
        fits = after.startswith(end) and lower.endswith(start)
        if fits and ligature in among and (ligature.islower() or not before):
            return ligature
    return ""
