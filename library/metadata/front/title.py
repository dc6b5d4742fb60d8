"""The title: the block of the first pages that looks, reads and stands most like one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from library.layout.blocks import Block, blocks_of, body_style, same_size
from library.lexicon.captions import is_caption
from library.lexicon.prose import MINOR_WORDS, is_prose
from library.metadata.comparing import squash
from library.metadata.front.bylines import names_in
from library.metadata.front.title_blocks import (
    FOOTNOTE_MARK,
    MASTHEAD,
    TitlePage,
    is_plainly_a_byline,
)
from library.metadata.kinds import DEGREE, is_slides
from library.metadata.scoring import Candidate, Signals, best, weigh
from library.pages import Page, ParsedPdf

TITLE_PAGES = 4  # cover sheets, half titles and blank leaves may come first
SURE_SCORE = 2.75  # the next page cannot do better
MAX_HEADING_SCALE = 1.5  # a section heading is no larger than this, against the body
MAX_LOGO_SCALE = 3.5  # a single word larger than this, against the body, is a logo
MAX_BLOCKS = 20
MAX_COVER_PROSE = 20  # lines
MAX_LINES_ABOVE = 4  # of a letterhead

VOLUME = re.compile(r"[ ,|]+\(?(?:vol|\d+[ ,:;()]+\d)")
NUMBERED_SECTION = re.compile(r"(?:\d(?:\.\d)*\.?|\d\d\.|I\.) +[A-Z]|(?i:appendix|annex) \w{1,2}$")
LATER_PAGE = re.compile(r"(?i)(?:page )?(?:[3-9]|[1-9]\d\d?)")
NO_WORD = re.compile(r"\d|^[IVX]+$|^[^AEIOUYÀ-ÝА-Я]+$")


@dataclass(frozen=True)
class Title:
    main: Block
    whole: Block  # with the subtitle
    on: TitlePage

    @cached_property
    def text(self) -> str:
        return FOOTNOTE_MARK.sub("", self.whole.text).strip(" :,")

    @property
    def page(self) -> Page:
        return self.on.page

    @property
    def bottom(self) -> float:
        return self.whole.lines[-1].y0

    @property
    def scale(self) -> float:
        return self.main.size / self.on.body_size

    def larger_than_the_body(self) -> float:
        is_logo = self.scale > MAX_LOGO_SCALE and " " not in self.main.text
        return 0 if is_logo else min(max(self.scale - 1, 0) / 0.6, 1)

    def largest_on_its_page(self) -> float:
        """Falls steeply with size. Type no larger than the body counts only with emphasis."""
        stands_out = self.scale > 1 or self.emphasised()
        return stands_out * min(self.main.size / max(self.on.largest, 1), 1) ** 3

    def emphasised(self) -> bool:
        return self.main.lines[0].bold or self.main.text.isupper()

    def high_on_the_page(self) -> float:
        return self.main.lines[0].y0 / max(self.on.page.height, 1)

    def has_a_byline(self) -> bool:
        return bool(self.on.byline_under(self.whole))

    def agrees_with_the_file(self) -> bool:
        """The file's own Title entry, which is mostly junk, says the same."""
        texts = (squash(block.text) for block in (self.whole, self.main) if self.on.embedded)
        pairs = (sorted((text, self.on.embedded), key=len) for text in texts)
        return any(
            len(part) >= max(10, 0.6 * len(whole)) and part in whole for part, whole in pairs
        )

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
        above = [line for line in self.on.lines if line.y0 > self.main.lines[0].y0][-12:]
        return sum(is_prose(line.text) for line in above) > 5

    def follows_a_page_of_prose(self) -> bool:
        """With no byline, it is a heading in an excerpt. A cover sheet has less text."""
        lines = (line for page in self.on.before for line in page.lines)
        return (
            sum(is_prose(line.text) for line in lines) > MAX_COVER_PROSE and not self.has_a_byline()
        )

    def heads_a_passage(self) -> bool:
        """Its type is modest, and it stands within the text, as the page's number may show."""
        on, top = self.on, self.main.lines[0].y0
        is_within = on.before or sum(line.y0 > top for line in on.lines) > MAX_LINES_ABOVE
        is_later = any(LATER_PAGE.fullmatch(line.text) for line in (on.lines[0], on.lines[-1]))
        return self.scale < MAX_HEADING_SCALE and bool(is_within or is_later or self.scale < 1)

    def labels_a_drawing(self) -> bool:
        """A lone page has no paragraph, and other lines as large as this one."""
        lines = self.on.lines
        rivals = sum(same_size(line.size, self.main.size) for line in lines) - len(self.whole.lines)
        paragraphs = (one for one in blocks_of(lines) if len(one.lines) > 2 and is_prose(one.text))
        return self.on.is_only_page and rivals > 0 and not any(paragraphs)


SIGNALS: Signals[Title] = {
    Title.larger_than_the_body: 0.8,
    Title.largest_on_its_page: 0.9,
    Title.emphasised: 0.3,
    Title.high_on_the_page: 0.5,
    Title.has_a_byline: 0.7,
    Title.agrees_with_the_file: 1.0,
    Title.on_a_later_page: -0.45,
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


def unsigned(candidates: Sequence[Candidate[Title]]) -> list[Candidate[Title]]:
    """With their doubts. If the best is only a heading or a label, no lesser block is a title."""
    title = best(candidates)
    below = {"ranks_below_a_doubted_block": -3} if title and weigh(DOUBTS, title) else {}
    return [
        one.plus(weigh(DOUBTS, one.value) | ({} if one.value is title else below))
        for one in candidates
    ]


def title_candidates(
    pages: Sequence[Page], body_size: float, embedded: str, *, with_hopeless: bool = False
) -> list[Candidate[Title]]:
    """Reading a block costs more than measuring it, so those that cannot win are left out."""
    found: list[Candidate[Title]] = []
    written = [page for page in pages[: 2 * TITLE_PAGES] if page.lines]
    for at, page in enumerate(written[: 1 if is_slides(pages) else TITLE_PAGES]):
        on = TitlePage(page, written[:at], len(pages) == 1, body_size, squash(embedded))
        for main in on.blocks[:MAX_BLOCKS]:
            title = Title(main, on.with_subtitle(main), on)
            if with_hopeless or _at_most(title) >= max([one.score for one in found], default=0):
                found.append(Candidate(title, weigh(SIGNALS, title), page.number))
        if any(one.score > SURE_SCORE + SIGNALS[Title.on_a_later_page] * at for one in found):
            break
    return found


def _at_most(title: Title) -> float:
    """Its score if it had a byline, and nothing were wrong with its wording."""
    looks = Title.larger_than_the_body, Title.largest_on_its_page, Title.emphasised
    signals = *looks, Title.high_on_the_page, Title.agrees_with_the_file, Title.on_a_later_page
    return SIGNALS[Title.has_a_byline] + sum(SIGNALS[signal] * signal(title) for signal in signals)


def in_title_case(title: str, prose: str) -> str:
    """For a title in capitals. They stay where the paper's own sentences, `prose`, have them."""

    def recased(match: re.Match[str]) -> str:
        word = match[0]
        if word.lower() in MINOR_WORDS:
            is_inner = re.search(r"[\w,][ -]$", title[: match.start()])
            return word.lower() if is_inner else word.capitalize()
        return word if _is_acronym(word, prose) else word.capitalize()

    return re.sub(r"\w+(?:['’]S\b)?", recased, title) if title.isupper() else title


def _is_acronym(word: str, prose: str) -> bool:
    if f" {word.lower()} " in prose:
        return False
    in_a_sentence = re.search(rf"{word}(?:\)|s?[ -][a-z]{{2}}|(?<=[a-z] {word})\b)", prose)
    return bool(in_a_sentence or NO_WORD.search(word))
