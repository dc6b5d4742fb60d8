"""The title: the block of the first pages that looks, reads and stands most like one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from library.metadata.blocks import Block, blocks_of, is_prose, join, overlap, rows_of, top_down
from library.metadata.comparing import squash
from library.metadata.layout import body_style
from library.metadata.names import is_affiliation, names_in
from library.pages import Line, Page, Reading

# Cover sheets, half titles and blank leaves may come first.
TITLE_PAGES = 4
LATER_PAGE_COST = 0.45
MIN_SCORE = 1.0
MAX_TITLE_WORDS = 45
MAX_TITLE_ROWS = 7

# What kind of thing the document is, or which part of it follows: never its title.
GENRE = re.compile(
    r"(?i)(?:(?:original|research|review|regular|short|brief|full|case|technical|working|invited"
    r"|discussion|white|position|extended|rapid|special|feature|mini|open|accepted|author'?s?"
    r"|length|systematic|clinical|tax|in|of|and|table|articles?|papers?|reports?|reviews?|series"
    r"|communications?|letters?|notes?|editorial|commentary|perspectives?|access|press|issue"
    r"|manuscript|preprint|draft|abstract|summary|introduction|contents|preface|references"
    r"|keywords|résumé|resumen|zusammenfassung|chapter|part|invoice|receipt|rechnung|facture"
    r"|thesis|dissertation|[ivx]+)\b[\W\d]*)+"
)
MASTHEAD = re.compile(
    r"(?i)^(?:the )?(?:\S+ ){0,3}(?:journal|proceedings|transactions|annals|bulletin)"
    r"(?: (?:of|on|for|de)\b|$)|\bvol(?:ume|\.) ?\d|\bis[sb]n\b|www\.|https?:|@\w+\.|©|\bdoi\b"
    r"|\barxiv:|\(\d{4}\),? \d|\b(?:conference|symposium|workshop) on\b|\bworking paper"
    r"|\btechnical report|\bin partial ful|\bsubmitted (?:to|in|for)\b|\blecture notes in\b"
    r"|^(?:the )?(?:\S+ )?(?:universit\w+|department|faculty|school|institute) (?:of|de|für)\b"
    r"|\buniversity$|\bthis (?:paper|article|is)\b|\bto (?:appear|cite)\b"
)
FOOTNOTE_MARK = re.compile(r"\s*[*∗⋆†‡§¶☆★✩✶⇤]+(?=\s*:|[\s,\d]*$)[,\d]*|(?<=[a-z]{4})\d$")
NUMBERED_SECTION = re.compile(r"(?:\d(?:\.\d)*\.?|I\.) +[A-Z]")


@dataclass(frozen=True, slots=True)
class Title:
    text: str
    page: int  # index into the pages that were searched
    rows: tuple[Line, ...]
    score: float


def provisional_title(reading: Reading) -> str | None:
    """The title as far as the first page tells it."""
    pages = reading.pages[:1]
    size, _ = body_style([line for page in pages for line in page.lines])
    title = find_title(pages, min(size, 12), reading.info.get("Title", ""))
    return title.text if title else None


def find_title(pages: Sequence[Page], body_size: float, embedded: str) -> Title | None:
    best = None
    written = [(index, page) for index, page in enumerate(pages[: 2 * TITLE_PAGES]) if page.lines]
    for passed, (index, page) in enumerate(written[:TITLE_PAGES]):
        for title in _candidates(page, index, body_size, squash(embedded), passed):
            if title.score > (best.score if best else MIN_SCORE):
                best = title
        if sum(is_prose(line.text) for line in page.lines) > 25 and best:
            break
    return best


def _candidates(
    page: Page, index: int, body_size: float, embedded: str, pages_passed: int
) -> Iterator[Title]:
    rows = top_down(rows_of(page.lines))
    blocks = [block for whole in blocks_of(rows) if (block := _trimmed(whole))]
    largest = max((block.size for block in blocks if not MASTHEAD.search(block.text)), default=0)
    for block in blocks:
        below = [row for row in rows if row.y0 < block.rows[-1].y0 - 1]
        score = (
            prominence(block, body_size, largest)
            + 0.5 * block.rows[0].y0 / max(page.height, 1)
            + wording(block.text)
            + 0.7 * heads_a_byline(block, below)
            + 1.0 * agrees(block.text, embedded)
            - 0.7 * follows_prose(block, rows)
            - LATER_PAGE_COST * pages_passed
        )
        yield Title(FOOTNOTE_MARK.sub("", block.text).strip(" :,"), index, block.rows, score)


def _trimmed(block: Block) -> Block | None:
    """The block without a genre above and a byline below it, if what is left can be a title."""
    rows = list(block.rows)
    while rows and GENRE.fullmatch(rows[0].text) and not _runs_on(rows):
        del rows[0]
    for number, row in enumerate(rows[1:MAX_TITLE_ROWS], 1):
        if _is_plainly_a_byline(row.text) or MASTHEAD.match(row.text):
            del rows[number:]
            break
    if not 0 < len(rows) <= MAX_TITLE_ROWS:
        return None
    text = join(row.text for row in rows)
    letters = sum(map(str.isalpha, text))
    legible = letters >= max(3, 0.5 * len(text.replace(" ", "")))
    fits = (
        legible
        and text.count(" ") < MAX_TITLE_WORDS
        and not GENRE.fullmatch(text.lstrip("0123456789. "))
    )
    return Block(tuple(rows), text) if fits else None


def _runs_on(rows: Sequence[Line]) -> bool:
    """Whether the first row is the start of a phrase, as "A review of" is."""
    return len(rows) > 1 and (
        rows[1].text[0].islower() or rows[0].text.lower().endswith((" of", " in", " and", ":"))
    )


def _is_plainly_a_byline(text: str) -> bool:
    """Titles in title case pass for names, but have no middle initials."""
    return text.lower() == "by" or bool(re.search(r"\b[A-Z]\. |^[Bb]y ", text) and names_in(text))


def prominence(block: Block, body_size: float, largest: float) -> float:
    """How far the block stands out from the body and from the rest of its page, from 0 to 2."""
    scale = min(max(block.size / body_size - 1, 0) / 0.6, 1)
    rank = min(block.size / max(largest, 1), 1) ** 3
    emphasis = block.rows[0].bold or block.text.isupper()
    return 0.8 * scale + 0.9 * rank * (scale > 0 or emphasis) + 0.3 * emphasis


def wording(text: str) -> float:
    """Below 0 for what reads as a masthead, a byline, a section heading or a stray word."""
    words = text.count(" ") + 1 if text.isascii() else max(text.count(" ") + 1, len(text) // 6)
    return -(
        1.5 * bool(MASTHEAD.search(text))
        + 0.8 * bool(NUMBERED_SECTION.match(text))
        + (0.8 if _is_plainly_a_byline(text) else 0.2 * bool(names_in(text)))
        + 0.4 * (text[0].islower() and text.split()[0].isalpha() and text.split()[0].islower())
        + 0.3 * text.endswith(".")
        + {1: 0.7, 2: 0.35, 3: 0.15}.get(words, 0)
    )


def heads_a_byline(block: Block, below: Sequence[Line]) -> bool:
    """Whether names follow in smaller type, perhaps after a subtitle."""
    under = [row for row in below[:8] if any(overlap(row, own) for own in block.rows)]
    for row in under[:3]:
        if row.size > 1.05 * block.size or is_affiliation(row.text[:12]):
            return False
        if names_in(row.text):
            return True
    return False


def agrees(text: str, embedded: str) -> bool:
    """Whether the file's own Title entry, which is mostly junk, says what the block says."""
    printed = squash(text)
    shorter, longer = sorted((printed, embedded), key=len)
    return len(shorter) >= max(10, 0.6 * len(longer)) and shorter in longer


def follows_prose(block: Block, rows: Sequence[Line]) -> bool:
    """Whether a paragraph stands above the block, as one does above a section heading."""
    return sum(is_prose(row.text) for row in rows if row.y0 > block.rows[0].y0) > 5
