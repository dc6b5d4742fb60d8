"""The authors: the names under the title, or over it, that are set like the first of them."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from library.metadata.blocks import is_prose, leading, overlap, same_size
from library.metadata.names import INITIALS, is_affiliation, names_in
from library.pages import Line

END_OF_BYLINE = re.compile(
    r"(?i)(?:(?:1|I)\.? +)?(?:a ?b ?s ?t ?r ?a ?c ?t|summary|introduction|key ?words|r[ée]sum[ée]"
    r"|zusammenfassung|contents)\b"
)
# These introduce people who did not write the work.
OTHER_ROLE = re.compile(
    r"(?i)\b(?:editors?|edited|reviewed|advis[eo]rs?|supervis\w+|committee|examiners?|approved"
    r"|communicated|certified|directeur|jury|betreuer|gutachter|foreword|translated)\b"
)
OPEN_END = re.compile(r"(?:,|\band|&|[•·])[\s\d*†]*$", re.IGNORECASE)
MAX_ROWS_TO_BYLINE = 14


def find_authors(title: Sequence[Line], rows: Sequence[Line], prose: str) -> tuple[str, ...]:
    """The authors among the rows of the title's page. `prose` is some of the paper's text."""
    rows = [row._replace(text=", ".join(row.parts)) if row.parts else row for row in rows]
    below = [row for row in rows if row.y0 < title[-1].y0 - 2]
    above = [row for row in rows if row.y0 > title[0].y0 + 2]
    names = _byline(list(_before_the_text(below)), prose) or _byline(above[-3:], prose)
    return tuple(dict.fromkeys(names))


def _before_the_text(rows: Sequence[Line]) -> Iterator[Line]:
    """The rows down to the abstract or the first paragraph."""
    prose_rows = 0
    for row in takewhile(lambda row: not END_OF_BYLINE.match(row.text), rows):
        prose_rows += is_prose(row.text) and not is_affiliation(row.text)
        if prose_rows > 4:
            return
        yield row


def _byline(rows: Sequence[Line], prose: str) -> list[str]:
    first = next((row for row in rows[:MAX_ROWS_TO_BYLINE] if _people(row.text, prose)), None)
    if first is None:
        return []
    taken: list[Line] = []
    for number, row in enumerate(rows):
        over = next((other for other in reversed(rows[:number]) if _is_over(other, row)), None)
        if over and OTHER_ROLE.search(over.text) and overlap(over, first) and taken:
            break
        if row is first or (
            taken and _set_alike(first, row) and _may_follow(over, row, taken, prose)
        ):
            taken.append(row)
    return [name for text in _whole_lists(taken) for name in _people(text, prose)]


def _people(text: str, prose: str) -> list[str]:
    """The names in a row. A subtitle can look like one, but the paper uses its words."""
    if OTHER_ROLE.match(text):
        return []
    names = [name for part in text.split(";") for name in names_in(part)]
    common = [name for name in names if _is_common_words(name, prose)]
    return [] if 2 * len(common) >= len(names) else names


def _is_common_words(name: str, prose: str) -> bool:
    return all(
        not INITIALS.fullmatch(word) and f" {word.lower()} " in prose for word in name.split()
    )


def _is_over(upper: Line, row: Line) -> bool:
    return overlap(upper, row) and leading(upper, row) > 0.6


def _set_alike(first: Line, row: Line) -> bool:
    return (
        same_size(first.size, row.size)
        and first.bold == row.bold
        and first.italic == row.italic
        and _in_capitals(first.text) == _in_capitals(row.text)
    )


def _in_capitals(text: str) -> bool:
    return text.removeprefix("and ")[:8].isupper()


def _may_follow(over: Line | None, row: Line, taken: Sequence[Line], prose: str) -> bool:
    """Whether the row holds more authors, and not the next line of an address in their type."""
    if over in taken and over and _wraps(over.text, row.text):
        return True
    if not (names := _people(row.text, prose)):
        return False
    if over is None or not _set_alike(over, row) or leading(over, row) > 1.7 or "@" in over.text:
        return True
    return over in taken and (len(names) > 1 or len(names_in(over.text)) > 1 or _is_whole(row.text))


def _is_whole(text: str) -> bool:
    """Whether a row is just a name, and not `Murray Hill, NJ 07974`."""
    return not re.search(r", [A-Z]{2}\b|\d{3}", text)


def _wraps(text: str, following: str) -> bool:
    """Whether a list of names goes on in the next row."""
    return bool(
        OPEN_END.search(text) or re.match(r"(?i)and |[,&]", following)
    ) or _ends_in_mid_name(text)


def _ends_in_mid_name(text: str) -> bool:
    """Whether the last of several names stops after a given name or an initial."""
    return bool(
        re.search(
            r"(?:[,;•·][\d,*†‡ ]*|\band) [A-Z][^\W\d_]+(?: [A-Z]\.)*-?$|[,;] (?:[A-Z]\. ?)+$", text
        )
    )


def _whole_lists(rows: Sequence[Line]) -> list[str]:
    texts: list[str] = []
    for previous, row in zip([None, *rows], rows, strict=False):
        if (
            previous
            and _ends_in_mid_name(previous.text)
            and not _ends_in_affiliation(previous.text)
        ):
            texts[-1] = f"{texts[-1]} {row.text}".replace("- ", "")
        else:
            texts.append(row.text)
    return texts


def _ends_in_affiliation(text: str) -> bool:
    return is_affiliation(text.rpartition(";")[2])
