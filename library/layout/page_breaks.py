"""Let a sentence that runs over two pages be read, and found, without what lies between.

This works from wording alone, as the first pass over a file does not measure its lines.
"""

import re
from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise, takewhile

from library.layout.running_heads import NUMBER, recurring
from library.lexicon.prose import is_prose

EDGE_LINES = 4  # at each end of a page's text: files draw their heads and feet first or last
# A line at the edge of fewer pages than this may be the end of a caption that several share.
MIN_SHARE_TO_DROP = 0.3
UNFINISHED = re.compile(r"[^\W\d][-,;]? *$")


def text_across_pages(texts: Sequence[str]) -> list[str]:
    """The text of each page, with no running head inside a sentence that goes on over the page.

    A head that is in the way moves to the end of a sentence, or is dropped if it is one of many.
    """
    pages = [text.strip().split("\n") for text in texts]
    edges = (lines[:EDGE_LINES] + lines[-EDGE_LINES:] for lines in pages)
    heads = list(recurring([{ln: _keys(ln, at) for ln in own} for at, own in enumerate(edges)]))
    bodies = list(map(_body, pages, heads))
    runs_on = [False, *(_runs_on(*pair) for pair in pairwise(bodies)), False]
    result, kept = list(texts), {""}
    for index, (lines, body) in enumerate(zip(pages, bodies, strict=True)):
        if runs_on[index] or runs_on[index + 1]:
            top, moved = lines.index(body[0]), []
            for line in lines[:top] + lines[top + len(body) :]:
                wording = line.strip("0123456789 ")
                if wording not in kept or heads[index][line] < MIN_SHARE_TO_DROP * len(pages):
                    moved.append(line)
                    kept.add(wording)
            stops = (at for at, line in enumerate(body[:-1], 1) if line.rstrip().endswith("."))
            at = next(stops, len(body) // 2) if runs_on[index] else 0
            result[index] = "\n".join(body[:at] + moved + body[at:])
    return result


def _keys(line: str, index: int) -> list[Hashable]:
    """A head is the same on other pages, or differs by a number that keeps step with theirs."""
    if len(parts := NUMBER.split(line)) == 1:
        return [line]
    wording = "".join(parts[::2]).replace(" ", "")
    return [line, *[(wording, int(number) - index) for number in parts[1::2]]]


def _body(lines: list[str], heads: Mapping[str, int]) -> list[str]:
    top, foot = (len(list(takewhile(heads.__contains__, end))) for end in (lines, reversed(lines)))
    return lines[top : len(lines) - foot]


def _runs_on(before: Sequence[str], after: Sequence[str]) -> bool:
    """Whether one page's text stops in mid-sentence, and the next takes it up."""
    is_open = bool(before and after and UNFINISHED.search(before[-1][-8:]))
    return is_open and is_prose(before[-1]) and (after[0][:1].islower() or is_prose(after[0]))
