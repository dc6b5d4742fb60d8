"""Follow a passage of the front matter down its column, from its label to the next."""

import re
from collections.abc import Iterable, Iterator, Sequence

from library.layout.blocks import leading, same_size
from library.lexicon.headings import ABSTRACT_WORDS, FRONT_WORDS, INTRODUCTION_WORDS, KEYWORD_WORDS
from library.lexicon.prose import is_prose
from library.pages import Line
from library.text.scripts import without_raised

# A label stands alone, or before punctuation or a capital. "Abstract types are" is no label.
AFTER_LABEL = r"(?:\s*[-.:：—–]+\s*|\s*$|\s+(?=[^a-z]))"
ABSTRACT_LABEL = re.compile(
    rf"(?![a-z]{{2}}.*\W)(?i:(?:a r t i c l e i n f o )?(?:{ABSTRACT_WORDS})"
    rf"(?: ?[-–/] ?(?:{ABSTRACT_WORDS}))?){AFTER_LABEL}"
)
KEYWORD_LABEL = re.compile(
    rf"(?![a-z]{{2}})(?i:(?:{KEYWORD_WORDS})(?: ?[-–/] ?(?:{KEYWORD_WORDS}))?){AFTER_LABEL}"
)
FIRST_SECTION = re.compile(
    rf"(?:1\.? ?)?(?i:{INTRODUCTION_WORDS})(?:\W*$| and )|(?:1\.?|I\.) +[A-Z]"
)
NEW_FIELD = re.compile(f"{KEYWORD_LABEL.pattern}|{FIRST_SECTION.pattern}|{ABSTRACT_LABEL.pattern}")
OTHER_MATTER = re.compile(
    rf"(?i:{FRONT_WORDS}|(?:jel|pacs|msc|doi|copyright)\b|(?:\d{{4}} )?\w+ subject class"
    r"|received:? \d|(?:how )?to cite|\W?correspond(?:ing author|ence)|e-?mail"
    r"|acm reference|permission to make|this is an open|author summary|(?:citation|abbreviations):)"
    r"|©|\^?[∗*†‡]"
)
# The parts of a structured abstract.
PART = re.compile(
    r"(?i)(?:background|objectives?|aims?|purpose|context|introduction|design|setting|participants"
    r"|(?:materials? and )?method(?:s|ology)?|(?:principal )?findings|results?|conclusions?"
    r"|interpretation|significance|discussion)(?:(?:/| and )[\w ]{1,25})?:?"
)
MAX_PASSAGE_LINES = 150
# In points. Text beside a label in the margin is wider than a column of a two-column page.
MIN_TEXT_WIDTH = 270


def labelled_lines(label: re.Pattern[str], lines: Sequence[Line]) -> Iterator[Line]:
    """Where the text of each label starts: in the rest of its line, beside it or under it."""
    for line in lines:
        if match := label.match(line.text):
            if rest := line.text[match.end() :]:
                yield line._replace(text=rest)
            elif first := _beside(line, lines) or _below(line, lines):
                yield first


def passage_from(
    first: Line, lines: Sequence[Line], next_page: Sequence[Line] = ()
) -> Iterator[Line]:
    """The lines of a column from `first` on, and into the next column while a sentence is open."""
    passage = [last := first]
    while len(passage) < MAX_PASSAGE_LINES:
        yield last
        line = _below(last, lines)
        if line is None or not _continues(passage, line):
            if last is first or ends_sentence(last.text) or (line and NEW_FIELD.match(line.text)):
                return
            line = _resumption(last, (one for one in lines if one.x0 > last.x1))
            if line is None:
                line, lines, next_page = _resumption(last, next_page), next_page, ()
            if line is None:
                return
        passage.append(last := line)


def _beside(label: Line, lines: Sequence[Line]) -> Line | None:
    level = (line for line in lines if abs(line.y0 - label.y0) < 4 and line.x0 > label.x1)
    return next((line for line in level if line.x1 - line.x0 > MIN_TEXT_WIDTH), None)


def _below(line: Line, lines: Sequence[Line]) -> Line | None:
    """Of several side by side, the longest."""
    x0, x1, limit = line.x0, line.x1, line.y0 - 0.6 * line.size
    under = [other for other in lines if other.y0 < limit and other.x0 < x1 and x0 < other.x1]
    top = max([other.y0 for other in under], default=0)
    level = [other for other in under if other.y0 > top - 0.6 * other.size]
    return max(level, key=lambda other: len(other.text), default=None)


def _resumption(last: Line, column: Iterable[Line]) -> Line | None:
    """The line at the top of the next column that takes up a sentence."""
    alike = (line for line in column if abs(line.size - last.size) < 0.2)
    line = next((line for line in alike if is_prose(line.text) or line.text[0].islower()), None)
    return line if line and line.font == last.font else None


def _continues(passage: Sequence[Line], line: Line) -> bool:
    last = passage[-1]
    step = leading(last, line)
    if PART.fullmatch(passage[0].text) and (PART.fullmatch(last.text) or _is_new_part(line.text)):
        return step < 4
    if not line.text[0].islower() and (NEW_FIELD.match(line.text) or OTHER_MATTER.match(line.text)):
        return False
    usual = max(leading(passage[0], passage[1]) if len(passage) > 1 else step, 1.2)
    if not ends_sentence(last.text):
        return step < min(1.6 * usual, 3) and abs(line.size - last.size) < 0.25 * last.size
    is_short = len(line.text) < 0.6 * max(len(one.text) for one in passage)
    is_heading = is_short and not ends_sentence(line.text)
    alike = any(same_size(line.size, one.size) and line.bold >= one.bold for one in passage[-3:])
    within = line.x0 > min(one.x0 for one in passage) - line.size
    return alike and within and not is_heading and step < usual + 1.3


def _is_new_part(text: str) -> bool:
    """Whether a line heads a further part of a structured abstract, and not the paper's text."""
    return bool(PART.fullmatch(text)) and not text.lower().startswith(("intro", "background"))


def ends_sentence(text: str) -> bool:
    return without_raised(text[-20:]).rstrip('”’")0123456789∗*†').endswith((".", "?", "!", "。"))
