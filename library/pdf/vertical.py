"""Reading order for Chinese and Japanese that is set from top to bottom."""

import re

from library.pdf.sheet import Sheet, Span
from library.pdf.styles import Styles

CJK = re.compile("[\u3040-\u30ff\u3400-\u9fff]")


def order_vertical(sheet: Sheet) -> None:
    """Put columns of Chinese or Japanese, which PDFium sorts from the left, from right to left."""
    if not CJK.search(sheet.unusual):
        return
    blocks: list[list[Span]] = []
    styles, previous = Styles(sheet), None
    for span in sheet.spans():
        box = sheet.span_box(*span)
        is_column = box.y1 - box.y0 > 1.5 * (box.x1 - box.x0) and CJK.search(
            sheet.characters, *span
        )
        if is_column and previous and box.x0 > previous.x0 and box.y1 > previous.y0:
            blocks[-1].append(span)
        else:
            blocks.append([span])
        previous = box if is_column and not styles.at(span[0])[0].angle else None
    if any(len(block) > 1 for block in blocks):
        sheet.rearrange(range(*span) for block in blocks for span in reversed(block))
