"""The title: the block of the first pages that looks, reads and stands most like one.

A `TitlePage` finds the blocks that could be a title, and a `Title` has the signals that weigh one.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from library.boxes import shared_width
from library.layout.blocks import Block, body_style, same_size, stacks_of, top_down, whole_lines
from library.lexicon.captions import is_caption
from library.lexicon.dates import is_date
from library.lexicon.headings import CHAPTER_WORDS, GENRE_WORDS, OPENING_WORDS, has_leader
from library.lexicon.institutions import EVENT
from library.lexicon.prose import MINOR_WORDS, is_prose
from library.metadata.comparing import squash
from library.metadata.front.bylines import is_affiliation, names_in
from library.metadata.kinds import DEGREE, is_form, is_slides
from library.metadata.scoring import Candidate, Signals, best, weigh
from library.pages import Line, Page, ParsedPdf
from library.text.hyphens import join_lines

TITLE_PAGES = 4  # cover sheets, half titles and blank leaves may come first
SURE_SCORE = 2.75  # neither smaller type nor the next page can do better
# Against the body: large type, the most for a section heading, and a logo of one word.
LARGER, MAX_HEADING_SCALE, LOGO_SCALE = 1.1, 1.5, 3.5
MAX_BLOCKS, MAX_PLAIN_LINES = 20, 16
MAX_TITLE_LINES, MAX_TITLE_WORDS = 7, 45
MAX_COVER_LINES, MAX_COVER_PROSE, MAX_LETTERHEAD = 12, 20, 4  # lines

# What kind of thing the document is, or which part of it follows: never its title.
GENRE = re.compile(
    r"(?i)(?:(?:original|research|regular|short|brief|full|length|case|technical|working|invited"
    r"|discussion|white|position|extended|rapid|special|feature|open|accepted|author'?s?|systematic"
    rf"|clinical|in|of|and|{GENRE_WORDS}|series|communications?|letters?|notes?|commentary"
    rf"|perspectives?|access|press|issue|receipt|rechnung|facture|{OPENING_WORDS}|references"
    rf"|doctoral|(?:master|bachelor)\W?s?|{CHAPTER_WORDS}|part|title|[ivx]+)\b[\W\d]*)+|\d\d?"
    r"|[a-z]+\d{4}-\w+"  # the number of a conference paper
    r"|release v?\d\S*"
)
# This is a title only with the name of what it is about.
MANUAL = re.compile(
    r"(?i)(?:(?:the|user\W?s?\W?|reference|technical|quick) )*(?:manual|guide|reference card)"
)
MASTHEAD = re.compile(
    r"(?i)^(?:\S+ ){0,4}(?:journal|bulletin)(?: (?:of|on|for|de)\b|$)"
    r"|^(?:the |(?-i:[A-Z/]+ ))?(?:proceedings|transactions|annals) o[fn]\b"
    r"|\bvol(?:ume|\.) ?\d|\bis[sb]n\b|www\.|https?:|@\w+\.|©|\bdoi\b|\barxiv:|\(\d{4}\),? \d"
    rf"|\b{EVENT} on\b|\bworking paper|\btechnical report"
    r"|\bin partial ful|\bsubmitted (?:to|in|for)\b|\blecture notes in\b"
    r"|^(?:the )?(?:\S+ )?(?:universi\w+|department|fa[ck]ult\w+|school|institute)"
    r" (?:of|d[eo]|für)\b|^università|^(?:\S+ ){1,3}universit(?:y$|[äéàa])"
    r"|\bthis (?:paper|article|is (?:an open|the (?:acc|auth)))|\bto (?:appear|cite)\b"
    r"|^generated (?:by|on)\b"
)
FOOTNOTE_MARK = re.compile(
    r"(?:\s*\^?[*∗⋆†‡§¶☆★✩✶⇤\ufffd],?)+(?=\s*:|[\s,\d]*$)[,\d]*|(?<=[a-z]{4})\?,[?,]+$"
)
# After a shorter word it is a power or a charge. Before a word, it may be an isotope's.
NOTE_NUMBER = re.compile(r"(?:(?<=[A-Za-z][a-z]{3})|(?<=[?)])| )(?:[⁰¹²³⁴-⁹ᵃᵇ]+|\^\S*)(?![\w⁺⁻])")
NOT_A_SUBTITLE = re.compile(r"(?i)^[(\[]|^by\b|\d{4}$|\b(?:thesis|dissertation|version|draft)\b")
VOLUME = re.compile(r"[ ,|]+\(?(?:vol|\d+[ ,:;()]+\d)")
NUMBERED_SECTION = re.compile(
    r"(?:\d(?:\.\d)*\.?|\d\d\.|I\.) +[a-z]*[A-Z]|(?i:appendix|annex) \w{1,2}$"
)
LATER_PAGE = re.compile(r"(?i)(?:page )?(?:[3-9]|[1-9]\d\d?)")
STOCK_HEADING = re.compile(r"(?i)name|description|overview|copyright")
NO_WORD = re.compile(r"\d|^[IVX]+$|^[^AEIOUYÀ-ÝА-Я]+$")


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
    def large_blocks(self) -> list[Block]:
        return self._blocks([line for line in self.lines if line.size > LARGER * self.body_size])

    @cached_property
    def largest(self) -> float:
        """The size of the largest block that is neither one word nor a masthead."""
        blocks = sorted(self.large_blocks, key=lambda one: -one.size)
        phrases = (one for one in blocks if " " in one.text and not MASTHEAD.search(one.text))
        return next((one.size for one in phrases), self.body_size)

    def blocks_by_size(self) -> Iterator[list[Block]]:
        """The large ones, then the plain ones at the top of the page, unless that is a form.

        Beside much larger type, these have to be bold.
        """
        yield self.large_blocks
        if not is_form(self.page):
            size, top = self.body_size, self.lines[:MAX_PLAIN_LINES]
            plain = (line for line in top if line.bold or self.largest <= 1.3 * size)
            yield self._blocks([line for line in plain if line.size <= LARGER * size])

    def byline_under(self, block: Block) -> Line | None:
        """The line of names that follows in smaller type, perhaps after a line or two."""
        lower = [line for line in self.lines if line.y0 < block.lines[-1].y0 - 1][:12]
        under = [line for line in lower if any(shared_width(line, own) > 0 for own in block.lines)]
        smaller = takewhile(lambda line: line.size <= 1.05 * block.size, under[:3])
        return next((line for line in smaller if names_in(line.text)), None)

    def name_over(self, block: Block) -> Block | None:
        """The nearest block above it in type that is as large."""
        over = [one for one in self.large_blocks if one.lines[0].y0 > block.lines[0].y0]
        named = (one for one in reversed(over) if not MASTHEAD.search(one.text))
        return next((one for one in named if one.size >= block.size), None)

    def _blocks(self, lines: Sequence[Line]) -> list[Block]:
        return list(filter(None, map(self._trimmed, stacks_of(lines)[:MAX_BLOCKS])))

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
        is_in_the_contents = self.before and text[-1:].isdigit() and has_leader(self.page.text)
        fits = (
            legible and not (is_genre or is_in_the_contents) and text.count(" ") < MAX_TITLE_WORDS
        )
        return Block(tuple(lines), text) if fits else None

    def _is_past_the_title(self, rest: Sequence[Line]) -> bool:
        """Whether these lines start with a byline, an address or a date, set like the title."""
        text, scale = rest[0].text, rest[0].size / self.body_size
        is_one_name = len(rest) == 1 and text.count(" ") < 3 and not text.endswith(".")
        return bool(
            (is_plainly_a_byline(text) and not (scale >= 1.25 and text.startswith("I. ")))  # a part
            or (scale < 1.25 and (MASTHEAD.match(text) or is_date(text)))
            or (scale < LARGER and is_one_name and not text.isupper() and names_in(text))
        )


def is_plainly_a_byline(text: str) -> bool:
    """Titles in title case pass for names, but have no middle initials."""
    return bool(re.search(r"\b[A-Z]\. |^[Bb]y ", text) and names_in(text))


def _without_note_numbers(line: Line) -> str:
    """A raised digit after a space reads as a plain one, but the line's parts leave it out."""
    is_marked = line.parts and line.text[-1].isdecimal() and not line.parts[-1][-1].isdecimal()
    return NOTE_NUMBER.sub("", line.text[:-1].rstrip() if is_marked else line.text)


def _runs_on(upper: Line, lower: Line) -> bool:
    """Whether a line is the start of a phrase, as "A review of" is."""
    return lower.text[0].islower() or upper.text.lower().endswith((" of", " in", " and", ":"))


def _with_subtitle(main: Block, under: Block) -> Block:
    first = FOOTNOTE_MARK.sub("", main.text)
    runs_on = first.endswith((":", "?", "—", "–", "-")) or under.text[0].islower()
    return Block(main.lines + under.lines, f"{first}{'' if runs_on else ':'} {under.text}")


@dataclass(frozen=True)
class Title:
    main: Block
    on: TitlePage

    @cached_property
    def whole(self) -> Block:
        """With any subtitle: a phrase close under it, smaller yet larger than the authors."""
        main, on, foot = self.main, self.on, self.main.lines[-1].y0
        if MANUAL.fullmatch(main.text) and (name := on.name_over(main)):
            return _with_subtitle(name, main)
        close = (b for b in on.large_blocks if 0 < foot - b.lines[0].y0 <= 1.7 * main.size)
        under = next(close, None)
        if not under or not 1.15 * on.body_size < under.size <= 1.02 * main.size:
            return main
        byline, text = on.byline_under(under), under.text
        on_a_cover = len(on.lines) < MAX_COVER_LINES and not is_affiliation(text)
        is_placed = byline.size < 0.95 * under.size if byline else on_a_cover
        is_other = NOT_A_SUBTITLE.search(text) or MASTHEAD.search(text)
        if is_other or not (main.text.endswith(":") or (is_placed and not names_in(text))):
            return main
        return _with_subtitle(main, under)

    @cached_property
    def text(self) -> str:
        text = FOOTNOTE_MARK.sub("", self.whole.text).strip(" :,")
        return text if "(" in text else re.sub(r"[a-z]\)$", "", text)  # a mark such as "a)"

    @property
    def above(self) -> list[Line]:
        return [line for line in self.on.lines if line.y0 > self.main.lines[0].y0]

    @property
    def scale(self) -> float:
        return self.main.size / self.on.body_size

    def larger_than_the_body(self) -> float:
        is_logo = self.scale > LOGO_SCALE and " " not in self.main.text
        return 0 if is_logo else min(max(self.scale - 1, 0) / 0.6, 1)

    def largest_on_its_page(self) -> float:
        """Falls steeply with size. Type no larger than the body counts only with emphasis."""
        stands_out = self.scale > 1 or self.emphasised()
        return stands_out * min(self.main.size / self.on.largest, 1) ** 3

    def emphasised(self) -> bool:
        return self.main.lines[0].bold or self.main.text.isupper()

    def high_on_the_page(self) -> float:
        return self.main.lines[0].y0 / max(self.on.page.height, 1)

    def has_a_byline(self) -> bool:
        return bool(self.on.byline_under(self.whole))

    def agrees_with_the_file(self) -> bool:
        """The file's own Title entry, which is mostly junk, says the same."""
        texts = {self.whole.text, self.main.text} if self.on.embedded else ()
        pairs = (sorted((squash(text), self.on.embedded), key=len) for text in texts)
        return any(len(part) >= max(10, 0.6 * len(full)) and part in full for part, full in pairs)

    def on_a_later_page(self) -> int:
        return len(self.on.before)

    def reads_as_a_masthead(self) -> bool:
        """It names a journal, a university or a degree."""
        return bool(MASTHEAD.search(self.text) or DEGREE.match(self.text))

    def reads_as_a_heading(self) -> bool:
        return bool(NUMBERED_SECTION.match(self.text)) or is_caption(self.text)

    def reads_as_names(self) -> float:
        return 1 if is_plainly_a_byline(self.text) else min(0.3 * len(names_in(self.text)), 0.75)

    def reads_as_a_sentence(self) -> float:
        first = self.text.partition(" ")[0].rstrip(".,")
        return (first.isalpha() and first.islower()) + self.text.endswith(".")

    def holds_values(self) -> bool:
        """It is several labels of a form, with their figures."""
        return self.text.count(": ") > 1 and bool(re.search(r": \d", self.text))

    def has_few_words(self) -> float:
        text = self.text
        words = text.count(" ") + 1 if text.isascii() else max(text.count(" ") + 1, len(text) // 6)
        return 0.5 ** (words - 1) if words < 4 else 0

    def names_the_journal(self) -> bool:
        """The page prints the same words again, before a volume or a year."""
        smaller = "\n".join([line.text for line in self.on.lines if line.size < self.main.size])
        return any(VOLUME.match(rest) for rest in smaller.lower().split(self.main.text.lower())[1:])

    def follows_prose(self) -> bool:
        """A paragraph stands above it, as one does above a section heading."""
        return sum(is_prose(line.text) for line in self.above[-12:]) > 5

    def follows_a_page_of_prose(self) -> bool:
        """With no byline, it is a heading in an excerpt. A cover sheet has less text."""
        prose = sum(is_prose(line.text) for page in self.on.before for line in page.lines)
        return prose > MAX_COVER_PROSE and not self.has_a_byline()

    def heads_a_passage(self) -> bool:
        """Its type is modest, and it is numbered, within the text, or on a later-numbered page."""
        on, is_within = self.on, self.on.before or len(self.above) > MAX_LETTERHEAD
        is_later = any(LATER_PAGE.fullmatch(line.text) for line in (on.lines[0], on.lines[-1]))
        has_signs = is_within or is_later or self.scale < 1 or self.reads_as_a_heading()
        is_modest = self.scale < MAX_HEADING_SCALE
        return bool((is_modest and has_signs) or STOCK_HEADING.fullmatch(self.text))

    def labels_a_drawing(self) -> bool:
        """A lone page has no paragraph, and other lines as large as this one."""
        alike = sum(same_size(line.size, self.main.size) for line in self.on.lines)
        stacks = ([line.text for line in stack] for stack in stacks_of(self.on.lines))
        paragraphs = (texts for texts in stacks if len(texts) > 2 and is_prose(" ".join(texts)))
        return self.on.is_only_page and alike > len(self.whole.lines) and not any(paragraphs)


LOOKS: Signals[Title] = {
    Title.larger_than_the_body: 0.8,
    Title.largest_on_its_page: 0.9,
    Title.emphasised: 0.3,
    Title.high_on_the_page: 0.5,
    Title.agrees_with_the_file: 1.0,
    Title.on_a_later_page: -0.45,
}
# These cost more, and are weighed only if the block can still win.
WORDING: Signals[Title] = {
    Title.has_a_byline: 0.7,
    Title.reads_as_a_masthead: -1.5,
    Title.reads_as_a_heading: -1.0,
    Title.reads_as_names: -0.8,
    Title.reads_as_a_sentence: -0.35,
    Title.holds_values: -1.5,
    Title.has_few_words: -0.7,
    Title.names_the_journal: -1.0,
    Title.follows_prose: -0.7,
    Title.follows_a_page_of_prose: -1.0,
}
# With no author and nothing else that a paper has, the pages may be an excerpt or a drawing.
DOUBTS: Signals[Title] = {Title.heads_a_passage: -1.5, Title.labels_a_drawing: -1.5}


def provisional_title(pdf: ParsedPdf) -> str | None:
    """The title when only the first page has lines."""
    size, _ = body_style(line for page in pdf.pages[:1] for line in page.lines)
    found = title_candidates(pdf.pages, min(size, 12), pdf.info.get("Title", ""))
    title = best(found)
    title = title if title and title.has_a_byline() else best(unsigned(found))
    return title.text if title else None


def unsigned(found: Sequence[Candidate[Title]]) -> list[Candidate[Title]]:
    """With their doubts. If the best is only a heading or a label, no lesser block is a title."""
    title = best(found)
    below = {"ranks_below_a_doubted_block": -3} if title and weigh(DOUBTS, title) else {}
    return [
        one.plus(weigh(DOUBTS, one.value) | ({} if one.value is title else below)) for one in found
    ]


def title_candidates(
    pages: Sequence[Page], body_size: float, embedded: str, *, with_hopeless: bool = False
) -> list[Candidate[Title]]:
    """`embedded` is the file's own Title entry."""
    found: list[Candidate[Title]] = []
    written, top = [page for page in pages[: 2 * TITLE_PAGES] if page.lines], 0.0
    for at, page in enumerate(written[: 1 if is_slides(pages) else TITLE_PAGES]):
        on = TitlePage(page, written[:at], len(pages) == 1, body_size, squash(embedded))
        for blocks in on.blocks_by_size():
            for title in (Title(block, on) for block in blocks):
                looks = Candidate(title, weigh(LOOKS, title), page.number)
                if with_hopeless or looks.score + WORDING[Title.has_a_byline] >= top:
                    found.append(looks.plus(weigh(WORDING, title)))
                    top = max(top, found[-1].score)
            if top > SURE_SCORE + LOOKS[Title.on_a_later_page] * at:
                return found
    return found


def in_title_case(title: str, prose: str) -> str:
    """For a title in capitals. They stay where the paper's own sentences, `prose`, have them."""

    def recased(match: re.Match[str]) -> str:
        if not (word := match[0]).isupper():
            return word
        if word.lower() in MINOR_WORDS:
            is_inner = re.search(r"[\w,][ -]$", title[: match.start()])
            return word.lower() if is_inner else word.capitalize()
        in_a_sentence = rf"{word}(?:\)|s?[ -][a-z]{{2}}|(?<=[a-z] {word})\b)"
        is_ordinary = f" {word.lower()} " in prose
        is_acronym = not is_ordinary and (NO_WORD.search(word) or re.search(in_a_sentence, prose))
        return word if is_acronym else word.capitalize()

    is_shouted = sum(map(str.islower, title)) < 0.1 * sum(map(str.isupper, title))  # but for `GHz`
    return re.sub(r"\w+(?:['’]S\b)?", recased, title) if is_shouted else title
