"""The authors: the names under the title, or over it, that are set like the first of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, dropwhile, pairwise, takewhile

from more_itertools import all_equal, split_when

from library.boxes import shared_width
from library.layout.blocks import leading, same_size
from library.lexicon.dates import is_date
from library.lexicon.headings import OPENING_WORDS, has_leader
from library.lexicon.people import Person
from library.lexicon.places import is_listed_place
from library.lexicon.prose import is_prose, is_wordy
from library.metadata.comparing import squash
from library.metadata.front.bylines import BY_WORDS, EMAIL, is_affiliation, names_in
from library.metadata.front.matter import FrontMatter
from library.metadata.front.title import MAX_COVER_LINES, Title, is_plainly_a_byline
from library.metadata.kinds import SUPPLEMENT, is_form, is_thesis_cover
from library.metadata.scoring import Candidate
from library.pages import Line
from library.text.hyphens import join_lines
from library.text.scripts import RAISED_TEXT

END_OF_BYLINE = re.compile(rf"(?i)(?:[1I]\.? +)?(?:{OPENING_WORDS}|nomenclature)\b")
# These introduce people who did not write the work.
OTHER_ROLE = re.compile(
    r"(?i)\b(?:editors?|edited|reviewed|approved|communicated|translated|foreword"
    r"|advis[eo]rs?|supervis\w+|committee|examin\w+|betreuer|directeur|rapporteur|relatore)\b"
)
BY = re.compile(rf"(?i)^(?:{BY_WORDS})\W*$|^(?:author|candidat[eo]?)\b")
# The last of several names stops after a given name or an initial.
CUT_NAME = re.compile(
    r"(?:[,;•·][\d,*†‡ ]*|\band) [A-Z][^\W\d_]+(?: [A-Z]\.)*-?$|[,;] (?:[A-Z]\. ?)+$"
)
ADDRESS = re.compile(r", [A-Z]{2}\b(?! [A-Z][a-z])|\d{3}|^\d+, ")
# A mark follows a name, and comes before an affiliation.
MARKED = re.compile(rf"\d\d?[.),]* |{RAISED_TEXT.pattern}")
WORD = re.compile(r"[^\W\d_]{3,}")
LABEL = re.compile(r"[^\W\d]+|.*:")  # of a form's field
# R's manuals open with a list of fields without colons, and `Imports Rcpp` reads as a name.
FIELDS = frozenset({"Title", "Version", "Description"})
CONTRIBUTOR = re.compile(r"(?:^|,)[^,\[\]]*\[(?![^\[\]]*aut)[^\[\]]*\]")  # `Mei Okada [ctb]`
MAX_PROSE_LINES = 4

Byline = Candidate[tuple[Person, ...]]


def author_candidates(front: FrontMatter, *, is_paper: bool) -> list[Byline]:
    """The lists of names around the title.

    Or else the file's own Author entry, which is often its typist, if the page prints every name.
    """
    found = [one for title in front.titles for one in _around(title, front, is_paper=is_paper)]
    if not found and front.titles and not is_form(first := front.layout.body[0]):
        people, printed = names_in(front.info.get("Author", "")), squash(first.text)
        if people and all(squash(one.name) in printed for one in people):
            return [Candidate(people, {"agrees_with_the_file": 1.0})]
    return found


def _around(title: Title, front: FrontMatter, *, is_paper: bool) -> Iterator[Byline]:
    page, own = title.on.page, title.whole.lines
    is_paper = is_paper or bool(SUPPLEMENT.match(title.text))
    lines = [ln for ln in title.on.lines if ln not in front.layout.running_heads[page.number - 1]]
    if FIELDS.issubset(line.text.partition(" ")[0] for line in lines):
        listed = names_in(_author_field(list(chain(*front.pages[page.number - 1 :]))))
        yield from [Candidate(listed, {"in_the_author_field": 2.0}, page.number)] if listed else []
        return
    labels = sum(bool(LABEL.fullmatch(line.text)) for line in lines)
    doubts = {"among_labels": -2.0} if not is_paper and labels >= max(4, len(lines) / 2) else {}
    if not is_paper and len(lines) >= MAX_COVER_LINES:
        # On a full page of no paper, authors stand next to the title: on a form, over a date.
        under = [line for line in lines if line.y0 < own[-1].y0][:3]
        lines = under[:1] + [line for line in under[1:] if is_plainly_a_byline(line.text)]
        is_dated = any(is_date(line.text) for line in under[1:])
        lines = lines if is_dated or has_leader(page.text) or not is_form(page) else []
    below = _before_the_text((line for line in lines if line.y0 < own[-1].y0 - 2), own)
    places = {
        "under_the_title": (list(below), 2.0),
        "over_the_title": ([line for line in lines if line.y0 > own[0].y0 + 2][-3:], 1.5),
        "after_by": ([line for upper, line in pairwise(lines) if BY.search(upper.text)][:1], 2.0),
    }
    most = 1 if is_thesis_cover(page) else None  # whoever else it names
    for place, (found, weight) in places.items():
        if names := tuple(dict.fromkeys(_byline(found, front.prose))):
            # A cover sheet may cut the list short.
            more = {"has_several_names": 0.4 - 0.4 / len(names)} if len(names) > 1 else {}
            yield Candidate(names[:most], {place: weight} | more | doubts, page.number)


def _author_field(lines: Sequence[Line]) -> str:
    """Its value hangs under its label, and may run over several lines."""
    field = list(dropwhile(lambda line: not line.text.startswith("Author "), lines))
    hanging = takewhile(lambda line: line.x0 > field[0].x0 + line.size, field[1:])
    text = join_lines(line.text for line in (*field[:1], *hanging))
    return CONTRIBUTOR.sub("", text.removeprefix("Author"))


def _parted(line: Line) -> str:
    """Its text with commas for its wide gaps and footnote marks, unless the gaps are in names."""
    parted = ", ".join(part.strip(" ,") for part in line.parts) + "," * line.text.endswith(",")
    is_better = line.parts and len(names_in(parted)) >= len(names_in(line.text))
    return parted if is_better else line.text


def _before_the_text(lines: Iterable[Line], title: Sequence[Line]) -> Iterator[Line]:
    """The lines down to the abstract or the first paragraph under the title."""
    prose_lines = 0
    for line in lines:
        is_under = any(shared_width(line, own) > 0 for own in title)
        is_text = is_prose(line.text) if is_under else is_wordy(line.text)
        is_text = is_text and not is_affiliation(line.text) and "@" not in line.text
        if is_under:
            prose_lines += is_text
            is_next_heading = prose_lines and line.bold and line.size >= title[0].size
            if prose_lines > MAX_PROSE_LINES or is_next_heading or END_OF_BYLINE.match(line.text):
                return
        if not is_text:
            yield line


def _byline(lines: Sequence[Line], prose: str) -> list[Person]:
    taken: list[Line] = []
    others: list[Line] = []  # editors or examiners, whose list may go on in the next line
    for number, line in enumerate(lines):
        over = next((one for one in reversed(lines[:number]) if shared_width(one, line) > 0), None)
        is_listed = over and over in others and (taken or over.text.lower().endswith((":", " by")))
        if is_listed or OTHER_ROLE.search(line.text):
            others.append(line)
        elif not taken or ("@" in line.text and "@" in taken[0].text):
            taken += [line] if _people(_parted(line), prose) else []
        elif _set_alike(taken[0], line):
            # Between two universities, a line starts the next author and ends no address.
            around = lines[number - 1 : number + 2 : 2]
            is_between = sum("univ" in one.text.lower() for one in around) == 2
            taken += [line] if _may_follow(None if is_between else over, line, taken, prose) else []
    lists = split_when(map(_parted, taken), lambda text, _: not _is_cut(text))
    return [name for texts in lists for name in _people(join_lines(texts), prose)]


def _people(text: str, prose: str) -> list[Person]:
    """The names in a line. A subtitle can look like one, but the paper uses its words."""
    names = [name for part in text.split(";") for name in names_in(part)]
    if "@" not in text:  # else a colon may lead to an address, and end no label
        names = [one for one in names if f"{one.name}:".lower() not in text.lower()]
    words = names[0].name.lower().split() if 0 < len(names) <= 2 else ()
    return [] if words and all(f" {word} " in prose for word in words) else names


def _set_alike(first: Line, line: Line) -> bool:
    """In size, in emphasis, and in whether the first word is all capitals."""
    words = (WORD.search(one.text.removeprefix("and ")) for one in (first, line))
    same_case = all_equal(bool(word and word[0].isupper()) for word in words)
    same_face = (first.bold, first.italic) == (line.bold, line.italic)
    return same_size(first.size, line.size) and same_face and same_case


def _may_follow(over: Line | None, line: Line, taken: Sequence[Line], prose: str) -> bool:
    """Whether the line holds more authors, and not the next line of an address in their type."""
    text = _parted(line)
    if MARKED.match(text) and not MARKED.match(taken[0].text):
        return False
    if over and over in taken and _is_cut(_parted(over)):
        return True
    names, is_after_email = _people(text, prose), bool(over and "@" in over.text)
    is_address = _has_an_address(EMAIL.sub("", text)) and not _has_an_address(taken[0].text)
    if not names or (is_address and (len(names) == 1 or is_after_email)):
        return False
    if _is_surname_first(text) and not _is_surname_first(taken[0].text):
        return False  # a citation, or `Gravel AG`
    starts_afresh = not over or not _set_alike(over, line) or leading(over, line) > 1.7
    is_a_list = len(names) > 1 and not (is_address or is_affiliation(text))
    return starts_afresh or is_a_list or is_after_email or over in taken


def _is_surname_first(text: str) -> bool:
    return any(one.given and text.startswith(f"{one.family} ") for one in names_in(text)[:1])


def _has_an_address(text: str) -> bool:
    """A state, a postcode, or nothing but a country after what could be a name."""
    return bool(ADDRESS.search(text)) or is_listed_place(text.partition(",")[2])


def _is_cut(text: str) -> bool:
    ends = text.rpartition(";")[2], text.rpartition(",")[2]
    return bool(CUT_NAME.search(text)) and not any(map(is_affiliation, ends))
