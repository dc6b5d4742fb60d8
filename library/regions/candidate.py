"""Some strips that may be a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from library.boxes import around, shared_height, shared_width
from library.pages import Box
from library.regions.captioning import FAR, NEAR, Caption, caption_from
from library.regions.captions import FIGURE_CAPTION, TABLE_CAPTION
from library.regions.grid import Grid, arrange
from library.regions.layout import Layout
from library.regions.phrases import Phrase, Strip, strip_of

Frame = Literal["lattice", "stack", "none"]


@dataclass(frozen=True)
class Candidate:
    strips: Sequence[Strip]
    frame: Frame
    layout: Layout

    @cached_property
    def phrases(self) -> list[Phrase]:
        return [phrase for strip in self.strips for phrase in strip.phrases]

    @cached_property
    def rows(self) -> list[Strip]:
        """The strips of several cells. In a frame, cells may be staggered by half a line."""
        rows = [strip for strip in self.strips if len(strip.phrases) > 1]
        if self.frame == "none" or len(rows) > 2:
            return rows
        return rows + [
            strip_of(sorted([*above.phrases, *below.phrases], key=lambda phrase: phrase.x0))
            for above, below in pairwise(self.strips)
            if shared_height(above, below) > 0 > shared_width(above, below)
        ]

    @cached_property
    def box(self) -> Box:
        return around(self.strips)

    @cached_property
    def grid(self) -> Grid:
        ruling, (x0, _, x1, _) = self.layout.ruling, self.box
        if self.frame != "lattice":  # where a tint across the table ends, so does a row
            edges = [e for e in self.layout.tint_edges if e.end - e.start > 0.8 * (x1 - x0)]
            ruling = ruling._replace(horizontal=sorted([*ruling.horizontal, *edges]))
        return arrange([word for phrase in self.phrases for word in phrase.words], ruling)

    @cached_property
    def captions(self) -> list[Caption]:
        """The likeliest first: a near one before a far one, and a figure's after a table's."""
        reach = NEAR if self.frame == "none" else FAR
        found = (caption_from(start, self.box, self.layout) for start in self.layout.captions)
        return sorted(
            (caption for caption in found if caption and caption.distance < reach),
            key=lambda c: (c.distance > NEAR, bool(FIGURE_CAPTION.match(c.text)), c.distance),
        )

    @property
    def is_named(self) -> bool:
        """Whether a caption right beside it calls it a table."""
        return any(c.distance < NEAR and TABLE_CAPTION.match(c.text) for c in self.captions[:1])

    @property
    def is_figure(self) -> bool:
        return any(FIGURE_CAPTION.match(caption.text) for caption in self.captions[:1])
