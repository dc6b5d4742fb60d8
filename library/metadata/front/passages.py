"""Follow a passage of the front matter down its column, from its label to the next."""

import re
from collections.abc import Iterator, Sequence

from library.boxes import shared_width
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
OTHER_MATTER = re.compile(
    rf"(?i:{FRONT_WORDS}|(?:jel|pacs|msc|doi|copyright)\b|(?:\d{{4}} )?\w+ subject class"
    r"|https?://doi|received:? \d|(?:how )?to cite|\W?correspond(?:ing author|ence)|e-?mail"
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
            rest = line.text[match.end() :]
            if (
                first := line._replace(text=rest)
                if rest
                else _beside(line, lines) or _under(line, lines)
            ):
                yield first


def _beside(label: Line, lines: Sequence[Line]) -> Line | None:
    level = (line for line in lines if abs(line.y0 - label.y0) < 4 and 0 < line.x0 - label.x1 < 90)
    return next((line for line in level if line.x1 - line.x0 > MIN_TEXT_WIDTH), None)


def _under(label: Line, lines: Sequence[Line]) -> Line | None:
    under = [line for line in lines if line.y0 < label.y0 - 2 and shared_width(line, label) > 0]
    if label.text.lower().startswith("a r t"):  # two labels in one line: "article info", "abstract"
        under = [line for line in under if line.x1 > label.x1]
    return max(under, key=lambda line: line.y0, default=None)


def below(line: Line, lines: Sequence[Line]) -> Line | None:
    limit = line.y0 - 0.6 * line.size
    x0, x1 = line.x0, line.x1
    under = [other for other in lines if other.y0 < limit and other.x0 < x1 and x0 < other.x1]
    top = max([other.y0 for other in under], default=0) - 0.6 * line.size
    return max([one for one in under if one.y0 > top], key=lambda one: len(one.text), default=None)


def passage_from(first: Line, lines: Sequence[Line], next_page: Sequence[Line] = ()) -> list[Line]:
    """The lines of a column from `first` on, and into the next column while a sentence is open."""
    passage = [first]
    while len(passage) < MAX_PASSAGE_LINES:
        last = passage[-1]
        line = below(last, lines)
        if line is None or not _continues(passage, line):
            if len(passage) < 2 or ends_sentence(last.text) or (line and _is_new_field(line.text)):
                break
            line = _resumption(
                last, [one for one in lines if one.x0 > last.x1 and one.y0 > last.y0]
            )
            if line is None:
                line, lines, next_page = _resumption(last, next_page), next_page, ()
            if line is None:
                break
        passage.append(line)
    return passage


def _resumption(last: Line, column: Sequence[Line]) -> Line | None:
    """The line at the top of the next column that takes up a sentence."""
    alike = (line for line in column if abs(line.size - last.size) < 0.2)
    line = next((line for line in alike if is_prose(line.text) or line.text[0].islower()), None)
    return line if line and line.font == last.font and not is_label(line.text) else None


def _continues(passage: Sequence[Line], line: Line) -> bool:
    last = passage[-1]
    step = leading(last, line)
    if PART.fullmatch(passage[0].text) and (
        PART.fullmatch(last.text) or _is_new_part(line, passage)
    ):
        return step < 4
    if is_label(line.text) and (ends_sentence(last.text) or not line.text[0].islower()):
        return False
    usual = max(leading(passage[0], passage[1]) if len(passage) > 1 else step, 1.2)
    if not ends_sentence(last.text):
        return step < min(1.6 * usual, 3) and abs(line.size - last.size) < 0.25 * last.size
    is_heading = len(line.text) < 0.6 * max(len(one.text) for one in passage) and (
        not ends_sentence(line.text) and not line.text.endswith(":")
    )
    alike = any(
        abs(line.size - one.size) < 0.045 * line.size and (line.bold or not one.bold)
        for one in passage[-3:]
    )
    within = line.x0 > min(one.x0 for one in passage) - line.size
    return alike and within and not is_heading and step < usual + 1.3


def _is_new_part(line: Line, passage: Sequence[Line]) -> bool:
    """Whether the line heads a further part of a structured abstract, and not the paper's text."""
    is_part = PART.fullmatch(line.text) and not re.match("(?i)intro|background", line.text)
    return bool(is_part) and same_size(line.size, passage[0].size)


def _is_new_field(text: str) -> bool:
    return any(label.match(text) for label in (KEYWORD_LABEL, FIRST_SECTION, ABSTRACT_LABEL))


def is_label(text: str) -> bool:
    return _is_new_field(text) or bool(OTHER_MATTER.match(text))


def ends_sentence(text: str) -> bool:
    return without_raised(text[-20:]).rstrip('”’")0123456789∗*†').endswith((".", "?", "!", "。"))
