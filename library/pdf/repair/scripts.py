"""Superscripts and subscripts, which PDFium fuses with their neighbours or breaks the line at.

A script is drawn by a text object of its own. Asking that of every character would double the time
that a page takes, so only the ends of each number are asked, and footnote signs. Raised letters
beside letters are found where words are measured.
"""

import re

from library.boxes import turned_edges
from library.pages import LOWERED, RAISED
from library.pdf import calls
from library.pdf.lines import TextRun
from library.pdf.styles import Styles, is_in_a_bitmap
from library.pdf.textpage import TextPage
from library.text.scripts import raised

SIGNS = "†‡§¶#+−"
NUMBER_OR_SIGN = re.compile(
    r"""[0-9†‡§¶\#] (?<![0-9[].)
    (?! (?<=[ (].) (?: [^\w.\r+−-] | (?<=[12])[09][0-9][0-9]\W ) )  # no lone digit, and no year
    (?:[.,]?[0-9])*""",
    re.VERBOSE,
)
AFTER_A_WORD = re.compile("(?<=[a-z]{3})[.,]?[0-9]")
BREAK = "\r\n"

MAX_SCALE = 0.92  # of a script, to the text beside it
MAX_LENGTH = 24
# In ems of that text.
MIN_RISE, MIN_DROP, MAX_SHIFT = 0.18, 0.08, 0.7
MAX_GAP = 0.3
MAX_SPACE = 0.8
# In points, between the origins of two characters.
LEVEL, MAX_DISTANCE = 0.3, 80


def mark_scripts(textpage: TextPage) -> None:
    """Write raised text as raised, and mend the lines that a script broke."""
    text, scripts = textpage.characters, Scripts(textpage)
    for before, after in _seams(textpage):
        (x0, y0), (x1, y1) = textpage.origin(before), textpage.origin(after)
        across, up = abs(x1 - x0), abs(y1 - y0)
        if across < LEVEL or up < LEVEL:
            if AFTER_A_WORD.match(text, before + 1) or AFTER_A_WORD.match(text, before):
                scripts.mark_superior_figures(after)
        elif across + up < MAX_DISTANCE:
            scripts.mark(before, after)
    textpage.replace(scripts.edits)


def _seams(textpage: TextPage) -> list[tuple[int, int]]:
    """Pairs of offsets, in or beside a number, of which one may be a script to the other."""
    text, indices, raw = f"{textpage.characters}   ", textpage.indices, textpage.raw
    drawn_by, seams = calls.char_object_id, []
    for match in NUMBER_OR_SIGN.finditer(text):
        start, end = match.span()
        first, last = start - 1, end - 1
        if text[first] in "-−–+(" and text[first - 1] != " ":
            first -= 1
        if text[first] == "\n":
            first -= 2
        if first < 0 or text[first] == " ":
            first = start
        own = drawn_by(raw, indices[last])
        if first != last and (
            text[start - 2 : start].islower() or drawn_by(raw, indices[first]) != own
        ):
            seams.append((first, last))
        following = end + 2 if text[end] == "\r" else end
        sign = text[following]
        if (sign.isalpha() or sign in SIGNS) and drawn_by(raw, indices[following]) != own:
            seams.append((last, following))
    return seams


class Scripts:
    """Finds the scripts of one page, and collects the edits that write them out."""

    def __init__(self, textpage: TextPage) -> None:
        self._textpage = textpage
        self._styles = Styles(textpage)
        self._known: dict[int, tuple[float, float, int]] = {}
        self.edits: dict[int, str] = {}

    def _at(self, offset: int) -> tuple[float, float, int]:
        """A character's size, baseline and angle."""
        if offset not in self._known:
            style, baseline = self._styles.at(offset)
            self._known[offset] = style.size, baseline, style.angle
        return self._known[offset]

    def compare(self, offset: int, base: int) -> int:
        """Whether one character is RAISED or LOWERED beside another, or neither."""
        size, baseline, _ = self._at(base)
        return self.shift(offset, size, baseline)

    def shift(self, offset: int, size: float, baseline: float) -> int:
        own_size, own_baseline, _ = self._at(offset)
        rise = own_baseline - baseline
        if own_size > MAX_SCALE * size or abs(rise) > MAX_SHIFT * size:
            return 0
        return RAISED if rise > MIN_RISE * size else LOWERED if rise < -MIN_DROP * size else 0

    def mark(self, one: int, other: int) -> None:
        """If either character is a script to the other, edit the run that it is in."""
        offset, base = (one, other) if self._at(one)[0] < self._at(other)[0] else (other, one)
        text, (size, baseline, _) = self._textpage.characters, self._at(base)
        script = self.compare(offset, base)
        if not script and text[base].isalpha() and text.startswith(("-", "−", "–"), base + 1):
            # Word processors let the -1 of a unit be raised at full size.
            script = max(self.shift(offset, size / MAX_SCALE + 0.1, baseline), 0)
        if offset in self.edits or not script:
            return
        start, end = self._run(offset, as_list=script == RAISED)
        if not self._mend_breaks(start, end, base, size):
            return
        if script == RAISED and self._is_prime(start):
            self.edits[start] = "′"
        elif script == RAISED:
            self.edits.update(enumerate(raised(text[start:end]), start))

    def _mend_breaks(self, start: int, end: int, base: int, size: float) -> bool:
        """Take out the false line breaks around a script. False if a true one parts its base."""
        text = self._textpage.characters
        if text.startswith(BREAK, start - 2) and start > 2:
            if self._joins(start - 3, start, start, size):
                self.edits[start - 2] = self.edits[start - 1] = ""
            elif base < start:  # a small line above the next, as in a fraction or a chart
                return False
        if text.startswith(BREAK, end) and end + 3 < len(text):
            following = end + 2 + (text[end + 2] == " ")
            is_spaced = following > end + 2
            if self._joins(end - 1, following, end - 1, 3 * size if is_spaced else size):
                self.edits[end] = self.edits[end + 1] = ""
            elif base > end:
                return False
        return True

    def _is_prime(self, offset: int) -> bool:
        """TeX's prime has the code of a zero, and a name that PDFium does not know."""
        page = self._textpage
        is_code = page.characters[offset] == "0" and page.is_unmapped(offset)
        return is_code and not is_in_a_bitmap(page, offset)

    def mark_superior_figures(self, last: int) -> None:
        """OpenType's superior figures keep the size and the baseline. Only their ink is high."""
        text, (size, baseline, angle) = self._textpage.characters, self._at(last)
        start = last + 1
        while start and text[start - 1] in "0123456789,":
            if text[start - 1] != ",":
                bottom = turned_edges(angle, *self._textpage.ink_box(start - 1)).y0
                if bottom - baseline < MIN_RISE * size:
                    break
            start -= 1
        run = text[start : last + 1].lstrip(",")
        self.edits.update(enumerate(raised(run), last + 1 - len(run)))

    def _run(self, offset: int, *, as_list: bool = False) -> tuple[int, int]:
        """The span around a character that has no space and stays on its baseline.

        With `as_list` it goes on past the space in a list of marks, such as "1, 2".
        """
        text, (size, baseline, _) = self._textpage.characters, self._at(offset)

        def belongs(at: int) -> bool:
            return (
                0 <= at < len(text)
                and abs(at - offset) < MAX_LENGTH
                and " " < text[at] != "\ufffe"
                and abs(self._at(at)[1] - baseline) < MIN_DROP * size
            )

        start, end = offset, offset + 1
        while belongs(start - 1):
            start -= 1
        while belongs(end):
            end += 2 if text.startswith(", ", end) and belongs(end + 2) and as_list else 1
        return start, end

    def _joins(self, before: int, after: int, script: int, size: float) -> bool:
        """Whether the text on both sides of one of PDFium's line breaks is really one line."""
        other = before + after - script
        if self._textpage.characters[other] <= " " or not self.compare(script, other):
            return False
        angle = self._at(script)[2]
        left = turned_edges(angle, *self._textpage.cell(before))
        right = turned_edges(angle, *self._textpage.cell(after))
        return -size < right.x0 - left.x1 < MAX_GAP * size

    def ends_shift(self, start: int, end: int, line: TextRun) -> bool:
        """Whether a word starts or ends in a script."""
        return any(self.shift(at, line.style.size, line.baseline) for at in (start, end - 1))

    def word(self, start: int, end: int, line: TextRun) -> tuple[str, int]:
        """A word with its raised parts written out, and whether all of it is a script."""
        text, pieces, shifts = self._textpage.characters, [], set()
        if not (self._has_base(start, -1, line) or self._has_base(start, 1, line)):
            return text[start:end], 0
        while start < end:
            stop = min(max(self._run(start)[1], start + 1), end)
            shifts.add(shift := self.shift(start, line.style.size, line.baseline))
            pieces += raised(text[start:stop]) if shift == RAISED else [text[start:stop]]
            start = stop
        return "".join(pieces), shifts.pop() if len(shifts) == 1 else 0

    def _has_base(self, start: int, step: int, line: TextRun) -> bool:
        """Whether unbroken print leads from a character to the line's baseline, on one side.

        A cell of two lines starts above the cells beside it, and is no script of theirs.
        """
        page, (size, *_, angle) = self._textpage, line.style
        reach = range(start, line.end) if step > 0 else range(start, line.start - 1, -1)
        before = None
        for at in (at for at in reach[:MAX_LENGTH] if page.characters[at] > " "):
            cell = turned_edges(angle, *page.cell(at))
            if before and max(cell.x0 - before.x1, before.x0 - cell.x1) > MAX_SPACE * size:
                return False
            if not self.shift(at, size, line.baseline):
                return True
            before = cell
        return False
