"""Type sizes that OCR has estimated, in whole points and a line at a time."""

from collections.abc import Sequence
from statistics import median_low

from library.layout.blocks import MAX_LEADING, leading, same_size, top_down
from library.pages import Line

# Ours, and that of the text layers which Tesseract and OCRmyPDF write.
OCR_FONT, LAYER_FONT = "OCR", "GlyphLessFont"
MAX_ERROR = 0.13  # of the size


def evened(lines: Sequence[Line]) -> tuple[Line, ...]:
    """Lines that follow each other get one size, where theirs may differ by chance."""
    estimated = [line for line in lines if line.font in (OCR_FONT, LAYER_FONT)]
    if not estimated:
        return tuple(lines)
    runs: list[list[Line]] = []
    for line in top_down(estimated):
        is_near = runs and leading(runs[-1][-1], line) < MAX_LEADING
        if is_near and same_size(runs[-1][0].size, line.size, MAX_ERROR):
            runs[-1].append(line)
        else:
            runs.append([line])
    sizes: dict[Line, float] = {}
    for run in runs:
        sizes |= dict.fromkeys(run, median_low(line.size for line in run))
    return tuple(line._replace(size=sizes[line]) if line in sizes else line for line in lines)
