"""The abstract and the authors' keywords: paragraphs under a label, or where one would stand."""

import re
from collections.abc import Sequence

from library.metadata.blocks import is_prose, join, leading, overlap, same_size
from library.metadata.names import is_affiliation
from library.pages import Line

ABSTRACT_WORDS = (
    "a ?b ?s ?t ?r ?a ?c ?t|(?:executive )?s ?u ?m ?m ?a ?r ?y|r[ée]sum[ée]n?|resumo"
    "|zusammenfassung|kurzfassung|riassunto|sommario|synopsis|аннотация|摘 ?要"
)
KEYWORD_WORDS = (
    r"(?:additional |author )?k ?e ?y[ -]?w ?o ?r ?d ?s?(?: and phrases)?|index terms"
    r"|mots[ -]cl[ée]f?s?|schl(?:üssel|ag)w[öo]rter?|palabras[ -]claves?|palavras-chave|关键词"
)
# A label stands alone, or before punctuation or a capital. "Abstract types are" is no label.
AFTER_LABEL = r"(?:\s*[-.:：—–]+\s*|\s*$|\s+(?=[^a-z]))"
ABSTRACT_LABEL = re.compile(
    rf"(?![a-z]{{2}})(?i:(?:a r t i c l e i n f o )?(?:{ABSTRACT_WORDS})"
    rf"(?: ?[-–/] ?abstract)?){AFTER_LABEL}"
)
KEYWORD_LABEL = re.compile(
    rf"(?![a-z]{{2}})(?i:(?:{KEYWORD_WORDS})(?: ?[-–/] ?key ?words)?){AFTER_LABEL}"
)
INLINE_KEYWORDS = re.compile(rf"\s(?=[A-Z])(?i:{KEYWORD_WORDS})\s*[:—].*")
FIRST_SECTION = re.compile(
    r"(?:(?:1|I|0)\.?\s*)?(?i:introduction|einleitung|introducción)\W*(?:$|[A-Z])|(?:1\.?|I\.) +[A-Z]"
)
OTHER_MATTER = re.compile(
    r"(?i:categories and subject|ccs concepts|general terms|acm reference|jel\b|pacs\b|msc\b"
    r"|(?:\d{4} )?(?:ams|mathematics) subject|(?:table of )?contents$|citation:|doi\b|https?://doi"
    r"|permission to make|copyright\b|received:? \d|how to cite|to cite this|article history"
    r"|\W?corresponding author|correspondence|e-?mail|this is an open|author summary"
    r"|abbreviations:|communicated by)|©|[∗*†‡]"
)
TRAILING_NOTICE = re.compile(
    r"(?<=[.?!)])\s+(?:(?:Crown )?Copyright\s*)?(?:©|ⓒ|\(?[cCrÓ#&]\)?\W{0,2}|(?=\d{4} (?:Els|Pub)))"
    r"\s*(?:\d{4}\b|The Author).{0,250}$"
)
KEYWORD_SEPARATORS = r"\s*[;·•|∙⋅]\s*|\s[–—-]\s", r"\s*[,，、]\s*", r"\.\s+"
MIN_WORDS, MAX_WORDS = 15, 900
MIN_UNLABELLED_WORDS = 35
MAX_KEYWORD_ROWS, MAX_KEYWORD_WORDS = 10, 8

Rows = Sequence[Line]


def labelled_abstract(pages: Sequence[Rows]) -> str | None:
    """The text under the first label, given the rows of the front pages in reading order."""
    for index, rows in enumerate(pages):
        for row in rows:
            if (label := ABSTRACT_LABEL.match(row.text)) and (
                first := _first_row(row, label.end(), rows)
            ):
                following = pages[index + 1] if index + 1 < len(pages) else ()
                passage = _passage(first, rows, following)
                texts = [line.text[label.end() if line is row else 0 :] for line in passage]
                if abstract := _finished(texts, MIN_WORDS):
                    return abstract
    return None


def unlabelled_abstract(rows: Rows, title: Line, body_size: float, body_font: str) -> str | None:
    """The first paragraph under the title, if it is set apart from the text that follows."""
    under = sorted((row for row in rows if row.y0 < title.y0), key=lambda row: -row.y0)
    seen: set[Line] = set()
    for first in under:
        if FIRST_SECTION.match(first.text) and overlap(first, title) and first.x1 > title.x0 + 150:
            break
        if first in seen or not is_prose(first.text) or first.size > 1.4 * body_size:
            continue
        passage = _passage(first, rows, ())
        seen.update(passage)
        abstract = _finished([row.text for row in passage], MIN_UNLABELLED_WORDS)
        if abstract and not _is_notice(abstract) and not _under_a_heading(first, rows):
            return abstract if _is_set_apart(passage, rows, body_size, body_font) else None
    return None


def find_keywords(pages: Sequence[Rows]) -> tuple[str, ...]:
    for rows in pages:
        for row in rows:
            if (label := KEYWORD_LABEL.match(row.text)) and (
                first := _first_row(row, label.end(), rows)
            ):
                passage = _keyword_rows(first, rows)
                return _split([line.text[label.end() if line is row else 0 :] for line in passage])
    return ()


def _first_row(label: Line, label_end: int, rows: Rows) -> Line | None:
    """Where the labelled text starts: on the label's row, beside it or under it."""
    if label.text[label_end:].strip():
        return label
    beside = (
        row
        for row in rows
        if abs(row.y0 - label.y0) < 4 and 0 < row.x0 - label.x1 < 90 and row.x1 - row.x0 > 270
    )
    under = [row for row in rows if row.y0 < label.y0 - 2 and overlap(row, label)]
    if label.text.lower().startswith("a r t"):
        under = [row for row in under if row.x1 > label.x1]
    return next(beside, None) or max(under, key=lambda row: row.y0, default=None)


def _below(row: Line, rows: Rows) -> Line | None:
    limit = row.y0 - 0.6 * row.size
    under = [other for other in rows if other.y0 < limit and overlap(other, row)]
    top = max((other.y0 for other in under), default=0) - 0.6 * row.size
    return max((one for one in under if one.y0 > top), key=lambda one: len(one.text), default=None)


def _passage(first: Line, rows: Rows, next_page: Rows) -> list[Line]:
    """The rows of a column from `first` on, into the next column while a sentence is open."""
    passage = [first]
    while len(passage) < MAX_WORDS // 5:
        last = passage[-1]
        row = _below(last, rows)
        if row is None or not _continues(passage, row):
            if _ends_sentence(last.text) or (
                row
                and _is_label(row.text)
                and leading(last, row) < 3
                and not OTHER_MATTER.match(row.text)
            ):
                break
            row = _resumption(last, rows) or _resumption(last._replace(x1=-1, y0=-1), next_page)
            if row is None or row in passage or len(passage) < 2:
                break
            if row not in rows:
                rows, next_page = next_page, ()
        passage.append(row)
    return passage


def _resumption(last: Line, rows: Rows) -> Line | None:
    """The row at the top of the next column that takes up a sentence."""
    later = (
        row
        for row in rows
        if row.x0 > last.x1 and row.y0 > last.y0 and abs(row.size - last.size) < 0.2
    )
    row = next((row for row in later if is_prose(row.text) or row.text[0].islower()), None)
    return row if row and row.font == last.font and not _is_label(row.text) else None


def _continues(passage: Rows, row: Line) -> bool:
    last = passage[-1]
    if _is_label(row.text) and (_ends_sentence(last.text) or not row.text[0].islower()):
        return FIRST_SECTION.match(row.text) is not None and _is_structured(row, passage)
    step = leading(last, row)
    usual = leading(passage[0], passage[1]) if len(passage) > 1 else step
    if not _ends_sentence(last.text):
        return step < min(1.6 * max(usual, 1.2), 3) and abs(row.size - last.size) < 0.25 * last.size
    is_heading = len(row.text) < 0.6 * max(len(line.text) for line in passage) and (
        not _ends_sentence(row.text) and not row.text.endswith(":")
    )
    sized = any(abs(row.size - line.size) < 0.045 * row.size for line in passage[-3:])
    within = row.x0 > min(line.x0 for line in passage) - row.size
    return sized and within and not is_heading and step < max(usual, 1.2) + 1.3


def _is_structured(row: Line, passage: Rows) -> bool:
    """Whether a row that starts like the first section is a part of the abstract."""
    return leading(passage[-1], row) < 1.4 and is_prose(row.text)


def _is_label(text: str) -> bool:
    labels = KEYWORD_LABEL, FIRST_SECTION, OTHER_MATTER, ABSTRACT_LABEL
    return any(label.match(text) for label in labels)


def _ends_sentence(text: str) -> bool:
    return text.rstrip('”’")0123456789∗*†').endswith((".", "?", "!", "。"))


def _finished(texts: Sequence[str], min_words: int) -> str | None:
    text = TRAILING_NOTICE.sub("", INLINE_KEYWORDS.sub("", join(texts)))
    words = max(text.count(" ") + 1, len(text.encode()) // 9)
    return text if min_words <= words <= MAX_WORDS and ". . . ." not in text else None


def _is_notice(text: str) -> bool:
    """Whether a paragraph holds addresses or terms of use."""
    terms = (
        r"(?i)copyright|©|licen[cs]e|terms (?:of use|and cond|&)|permission|@|downloaded|to cite"
    )
    return bool(re.search(terms, text[:400])) or (is_affiliation(text[:80]) and not is_prose(text))


def _under_a_heading(first: Line, rows: Rows) -> bool:
    return (
        any(
            FIRST_SECTION.match(row.text)
            and len(row.text) < 40
            and row.y0 > first.y0
            and overlap(row, first)
            and not is_affiliation(row.text)
            for row in rows
        )
        or first.text[0].islower()
    )


def _is_set_apart(passage: Rows, rows: Rows, body_size: float, body_font: str) -> bool:
    """Whether the paragraph has a type or a width of its own, or the first section follows it."""
    middle, last = passage[len(passage) // 2], passage[-1]
    after = [row for row in rows if row.y0 < last.y0 - 2]
    widths = sorted(row.x1 - row.x0 for row in after if is_prose(row.text))
    width = max(row.x1 - row.x0 for row in passage)
    return (
        not same_size(middle.size, body_size)
        or middle.font != body_font
        or (len(widths) > 3 and abs(widths[len(widths) // 2] - width) > 0.07 * width)
        or any(KEYWORD_LABEL.match(row.text) or FIRST_SECTION.match(row.text) for row in after[:4])
    )


def _keyword_rows(first: Line, rows: Rows) -> list[Line]:
    passage = [first]
    while len(passage) < MAX_KEYWORD_ROWS and not passage[-1].text.endswith("."):
        row = _below(passage[-1], rows)
        if not row or leading(passage[-1], row) > 1.75 or _is_label(row.text):
            break
        if not same_size(row.size, passage[-1].size):
            break
        passage.append(row)
    return passage


def _split(texts: Sequence[str]) -> tuple[str, ...]:
    """Keywords parted by the strongest separator that occurs, or else one to a row."""
    text = join(texts)
    separator = next((sign for sign in KEYWORD_SEPARATORS if re.search(sign, text)), None)
    keywords = (word.strip(" .,") for word in (re.split(separator, text) if separator else texts))
    fitting = (word for word in keywords if word and word.count(" ") < MAX_KEYWORD_WORDS)
    return tuple(dict.fromkeys(fitting))
