"""The blocks of a page that could be a title, each with its subtitle."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from library.boxes import shared_width
from library.layout.blocks import Block, stacks_of, top_down, whole_lines
from library.lexicon.headings import (
    ABSTRACT_WORDS,
    CHAPTER_WORDS,
    FRONT_WORDS,
    GENRE_WORDS,
    INTRODUCTION_WORDS,
)
from library.lexicon.institutions import EVENT
from library.metadata.front.bylines import is_affiliation, names_in
from library.metadata.kinds import is_form
from library.pages import Line, Page
from library.text.hyphens import join_lines

LARGER = 1.1  # than the body, as a factor
MAX_PLAIN_LINES = 16
MAX_TITLE_WORDS = 45
MAX_TITLE_LINES = 7
MAX_COVER_LINES = 12

# What kind of thing the document is, or which part of it follows: never its title.
GENRE = re.compile(
    r"(?i)(?:(?:original|research|regular|short|brief|full|length|case|technical|working|invited"
    r"|discussion|white|position|extended|rapid|special|feature|open|accepted|author'?s?|systematic"
    rf"|clinical|in|of|and|{GENRE_WORDS}|series|communications?|letters?|notes?|commentary"
    rf"|perspectives?|access|press|issue|receipt|rechnung|facture|{ABSTRACT_WORDS}|{FRONT_WORDS}"
    rf"|{INTRODUCTION_WORDS}|references|keywords|{CHAPTER_WORDS}|part|[ivx]+)\b[\W\d]*)+|\d\d?"
)
MASTHEAD = re.compile(
    r"(?i)^(?:\S+ ){0,4}(?:journal|bulletin)(?: (?:of|on|for|de)\b|$)"
    r"|^(?:the |(?-i:[A-Z/]+ ))?(?:proceedings|transactions|annals) o[fn]\b"
    r"|\bvol(?:ume|\.) ?\d|\bis[sb]n\b|www\.|https?:|@\w+\.|©|\bdoi\b|\barxiv:|\(\d{4}\),? \d"
    rf"|\b{EVENT} on\b|\bworking paper|\btechnical report"
    r"|\bin partial ful|\bsubmitted (?:to|in|for)\b|\blecture notes in\b"
    r"|^(?:the )?(?:\S+ )?(?:universit\w+|department|fa[ck]ult\w+|school|institute) (?:of|de|für)\b"
    r"|^(?:\S+ ){1,3}universit(?:y$|[äéàa])"
    r"|\bthis (?:paper|article|is (?:an open|the (?:acc|auth)))|\bto (?:appear|cite)\b"
)
FOOTNOTE_MARK = re.compile(
    r"\s*\^?[*∗⋆†‡§¶☆★✩✶⇤\ufffd]+(?=\s*:|[\s,\d]*$)[,\d]*|(?<=[a-z]{4})\?,[?,]+$"
)
# After a shorter word it is a power or a charge. Before a word, it may be an isotope's.
NOTE_NUMBER = re.compile(r"(?:(?<=[A-Za-z][a-z]{3})|(?<=[?)])| )(?:[⁰¹²³⁴-⁹ᵃᵇ]+|\^\S*)(?![\w⁺⁻])")
NOT_A_SUBTITLE = re.compile(r"(?i)^[(\[]|^by\b|\d{4}$|\b(?:thesis|dissertation|version|draft)\b")


@dataclass(frozen=True)
class TitlePage:
    page: Page
    before: Sequence[Page]  # that have text
    is_only_page: bool
    body_size: float
    embedded: str  # the file's own Title entry, squashed

    @cached_property
    def lines(self) -> list[Line]:
        return top_down(whole_lines(self.page.lines))

    @cached_property
    def blocks(self) -> list[Block]:
        """Type of the body's size counts only at the top of the page, and never on a form.

        Beside much larger type, it has to be bold as well.
        """
        size, top = self.body_size, () if is_form(self.page) else self.lines[:MAX_PLAIN_LINES]
        for plain in {line for line in top if line.bold}, set(top):
            lines = [line for line in self.lines if line.size > LARGER * size or line in plain]
            blocks = list(filter(None, map(self._trimmed, stacks_of(lines))))
            if _largest(blocks) > 1.3 * size:
                break
        return blocks

    @cached_property
    def largest(self) -> float:
        return _largest(self.blocks)

    def with_subtitle(self, main: Block) -> Block:
        """The block and the phrase close under it that is smaller, yet larger than the authors."""
        last, size = main.lines[-1], main.size
        under = next((b for b in self.blocks if 0 < last.y0 - b.lines[0].y0 <= 1.7 * size), None)
        if not under or not 1.15 * self.body_size < under.size <= 1.02 * size:
            return main
        byline, text = self.byline_under(under), under.text
        on_a_cover = len(self.lines) < MAX_COVER_LINES and not is_affiliation(text)
        is_placed = byline.size < 0.95 * under.size if byline else on_a_cover
        is_other = NOT_A_SUBTITLE.search(text) or MASTHEAD.search(text)
        if is_other or not (main.text.endswith(":") or (is_placed and not names_in(text))):
            return main
        first = FOOTNOTE_MARK.sub("", main.text)
        runs_on = first.endswith((":", "?", "—", "–", "-")) or text[0].islower()
        return Block(main.lines + under.lines, f"{first}{'' if runs_on else ':'} {text}")

    def byline_under(self, block: Block) -> Line | None:
        """The line of names that follows in smaller type, perhaps after a line or two."""
        lower = [line for line in self.lines if line.y0 < block.lines[-1].y0 - 1][:12]
        under = [line for line in lower if any(shared_width(line, own) > 0 for own in block.lines)]
        smaller = takewhile(lambda line: line.size <= 1.05 * block.size, under[:3])
        return next((line for line in smaller if names_in(line.text)), None)

    def _trimmed(self, lines: list[Line]) -> Block | None:
        """The block without a genre above and a byline below it, if the rest can be a title."""
        while GENRE.fullmatch(lines[0].text) and len(lines) > 1 and not _runs_on(*lines[:2]):
            lines = lines[1:]
        ends = range(1, min(len(lines), MAX_TITLE_LINES))
        lines = lines[: next((at for at in ends if self._is_past_the_title(lines[at:])), None)]
        if len(lines) > MAX_TITLE_LINES:
            return None
        text = join_lines(map(_without_note_numbers, lines))
        legible = sum(map(str.isalpha, text)) >= max(3, 0.5 * len(text.replace(" ", "")))
        is_genre = GENRE.fullmatch(text.lstrip("0123456789. "))
        fits = legible and not is_genre and text.count(" ") < MAX_TITLE_WORDS
        return Block(tuple(lines), text) if fits else None

    def _is_past_the_title(self, rest: Sequence[Line]) -> bool:
        """Whether these lines start with a byline or an address, set like the title above it."""
        text, scale = rest[0].text, rest[0].size / self.body_size
        is_one_name = len(rest) == 1 and text.count(" ") < 3 and not text.endswith(".")
        return bool(
            is_plainly_a_byline(text)
            or (scale < 1.25 and MASTHEAD.match(text))
            or (scale < LARGER and is_one_name and not text.isupper() and names_in(text))
        )


def is_plainly_a_byline(text: str) -> bool:
    """Titles in title case pass for names, but have no middle initials."""
    return bool(re.search(r"\b[A-Z]\. |^[Bb]y ", text) and names_in(text))


def _largest(blocks: Sequence[Block]) -> float:
    """The size of the largest that is neither one word nor a masthead."""
    phrases = sorted((one for one in blocks if " " in one.text), key=lambda one: -one.size)
    return next((one.size for one in phrases if not MASTHEAD.search(one.text)), 0)


def _without_note_numbers(line: Line) -> str:
    """A raised digit after a space reads as a plain one, but the line's parts leave it out."""
    is_marked = line.parts and line.text[-1].isdecimal() and not line.parts[-1][-1].isdecimal()
    return NOTE_NUMBER.sub("", line.text[:-1].rstrip() if is_marked else line.text)


def _runs_on(upper: Line, lower: Line) -> bool:
    """Whether a line is the start of a phrase, as "A review of" is."""
    return lower.text[0].islower() or upper.text.lower().endswith((" of", " in", " and", ":"))
