"""Read the authors, the title, the year and the identifiers of one entry in a reference list."""

import re
from collections.abc import Sequence
from itertools import islice, repeat

from library.lexicon.institutions import is_organisation
from library.lexicon.people import PARTICLE
from library.metadata.description import Reference
from library.metadata.identifiers import arxiv_in, dois_in
from library.text.hyphens import join_lines, rejoin

MAX_TEXT, MAX_PARSED, MAX_AUTHORS = 400, 1000, 3

# A pattern that starts with a plain character is searched for several times as fast.
CITED_YEAR = r"(?:1(?<!\d\d)[6-9]\d|2(?<!\d\d)0[0-4])\d"
UNDATED = "in press|in prep(?:aration|\\b\\.?)|forthcoming|to appear|submitted|under review"
CAPITAL = "[A-ZÀ-ÞĀ-ŽА-Я]"
WORD = rf"(?:[dl]['’])?{CAPITAL}[\w'’´`¨-]++"
PREFIX = rf"(?:(?=\S{{1,5}}+ )(?i:{PARTICLE}) ){{0,2}}"
SURNAME = rf"{PREFIX}(?!Jr\b|II+\b)({WORD})"  # the only group in any style
INITIALS = rf"(?:{CAPITAL}[hu]?\.(?:-[a-z]\.)?[ -]{{0,2}}|{CAPITAL}[ -]){{0,3}}{CAPITAL}h?\."
BARE_INITIALS = rf"{CAPITAL}(?:[ -]?{CAPITAL}){{0,2}}\b(?!\. {CAPITAL}\.)"
JUNIOR = r"(?:,? (?:Jr\b\.?|II+\b))?"
AND = r"(?:(?i:and)|&|et|und|y)"
OTHERS = r"(?:[,;]? (?i:et\.? al\b\.?|and others))?"
EDITORS = r"(?:,? \(?(?i:eds?\.|editors?\b)\)?)?"
FULL_NAME = rf"(?:{WORD} |{INITIALS} ?|{CAPITAL} ){{1,3}}{SURNAME}{JUNIOR}"
NAME_END = rf"(?:(?<=\.)|(?= ?[.,:;(“\"]| \d{{4}}| {AND} |$))"
ANY_NAME = re.compile(rf"{SURNAME}{NAME_END}")


def _style(name: str, first: str | None = None) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A list of names, of which the one after "and" is the last, and one name of that list."""
    more = rf"(?:[,;] ?(?!{AND} ){name})*(?:[,;]? {AND} {name})?"
    whole = rf"{first or name}{more}{OTHERS}{EDITORS}(?:(?<=\.)|(?= ?[.,:;(“\"]| \d{{4}}))"
    return re.compile(whole), re.compile((f"(?:^{first}|{name})" if first else name) + NAME_END)


AUTHOR_STYLES = [
    _style(rf"(?:{PREFIX}{WORD} )?{SURNAME}(?:, ?| ){INITIALS}{JUNIOR}"),  # King, A. A.
    _style(rf"(?:{PREFIX}{WORD} )?{SURNAME},? {BARE_INITIALS}(?: Jr)?"),  # King AA
    _style(rf"{INITIALS} ?(?:{WORD} (?:{INITIALS} )?)?{SURNAME}{JUNIOR}"),  # A. A. King
    # King, Ada, and Charles Babbage
    _style(FULL_NAME, rf"{SURNAME}, (?:{WORD}(?: {WORD})?(?: {INITIALS})?|{INITIALS})"),
    # Ada King and Charles Babbage
    _style(FULL_NAME, rf"(?!{INITIALS} ?{PREFIX}{WORD}, {WORD} {WORD}\. ){FULL_NAME}"),
]
# A name of several words before a full stop, a comma or a year, which may be an organisation's.
BODY = re.compile(r"[A-Z][^.,(“\"\d]* [^.,(“\"\d]*[\w)](?=[.,] | \(?\d{4})")
NOT_DATES = re.compile(r"\W(?:(?i:accessed|retrieved|visited).*|(?:http|doi|DOI)\S*(?: ?\S*/\S*)*)")
YEAR = re.compile(rf"{CITED_YEAR}(?<![/–-]....)(?!\d|[–-]\d{{3}}|\.\d)")
# A year straight after the authors. No full stop after a word comes before it.
EARLY_YEAR = re.compile(
    rf"[ ,.]\(?(?:[A-Z][a-z]+\.? )?(?:{CITED_YEAR}[a-z]?|n\.d\.|(?i:{UNDATED}))"
    r"(?:, \w+(?: \d+)?\)|\)|(?=[.,:] ))[.,:]? "
)
PROSE_IN_AUTHORS = re.compile(
    rf"[a-z]{{3}}[.:] \w|[“\":]| (?!(?:{PARTICLE}|and|und|eds|editors?)\b)[a-z]{{3}}| (?:in|on) "
)
QUOTED = re.compile(
    r"[“\"”„«‘`'](?:(?<=^.)|(?<=[.,:)\d–] .))[‘`']? ?"
    r"(.{6,300}?)[,.]? ?(?:[”\"“»]|[’']{1,2}(?![a-z]))"
)
TITLE_END = re.compile(
    r"\.(?<!\b[A-Z]\.)(?<!\b(?:vs|St)\.)(?: |$|(?=[A-Z][a-z]))"  # a full stop, not an initial
    r"|\.(?:(?<= in R\.)|(?<= for R\.)|(?<=(?i:with|sing) R\.)) "  # the language
    r"| (?<=[?!] )(?=In\b|[A-Z][\w.]* (?:of|[A-Z\d]))"
    rf"| (?:\(?{CITED_YEAR}\)?(?:[.,]|$)|https?:|www\.|arXiv|doi:)"
    r"|, (?:[Ii]n:? [A-Z\d]|vol|pp|Proc|Journal|J\.|Ann\.|Unpub|Ph\.?D|Tech|\w* ?preprint"
    r"|[A-Z][A-Za-z &]+,? \d)"
)
# Where a comma follows the authors, one also parts the title from the journal's name.
TITLE_END_AT_COMMA = re.compile(rf"{TITLE_END.pattern}|, (?=[A-Z\d]|in\b|to appear)")
NOT_A_TITLE = re.compile(
    r"(?i:https?:|www\.|in[: ]+proc|proc\b|proceedings|pp\.|vol\b|available|url\b"
    r"|p\w+ communication|(?:\w+ )?journal of|ibid|arxiv|ph\.?d|tech(?:nical|\.) rep|unpublished)"
    r"|(?:[A-Z][\w.&]* ){1,6}\(?\d+\)?(?:[,(]|: ?\w?\d| \(|$)"
)


def parse_references(entries: Sequence[str], labels: Sequence[str | None] = ()) -> list[Reference]:
    """The entries of one list, each with its line breaks as printed."""
    printed = [entry[:MAX_PARSED] for entry in entries]
    return list(map(_parse, printed, rejoin(printed), labels or repeat(None)))


def _parse(printed: str, mended: str, label: str | None) -> Reference:
    authors, rest = _split_authors(text := join_lines([mended]))
    # Titles may hold years, and the day of access comes after that of publication.
    years = YEAR.findall(text, 0, len(text) - len(rest))
    years = years or YEAR.findall(NOT_DATES.sub("", rest))[::-1]
    year, doi = next(map(int, years), None), next(iter(dois_in(printed)), None)
    title, arxiv = _title(text, rest), arxiv_in(printed)
    return Reference(text[:MAX_TEXT], title, authors, year, doi, arxiv, label=label)


def starts_with_authors(text: str) -> bool:
    return bool(_split_authors(text.replace("\n", " "))[0])


def _split_authors(text: str) -> tuple[tuple[str, ...], str]:
    """The first surnames, and what follows the authors and any year beside them."""
    end, name = 0, ANY_NAME
    for whole, one in AUTHOR_STYLES:
        if (match := whole.match(text)) and match.end() > end + 1:
            end, name = match.end(), one
    body = match[0] if (match := BODY.match(text)) and match.end() >= end else ""
    is_a_body = not re.search(" [a-z]{5}", body) and is_organisation(body)
    authors = text[: (end := len(body) if is_a_body else end)]
    prose = PROSE_IN_AUTHORS.search(text, max(end - 3, 0))
    year = EARLY_YEAR.search(text, max(end - 1, 0), prose.end() + 40 if prose else len(text))
    if year and not (prose and prose.end() <= year.start()):
        authors, end = authors or text[: year.start()], year.end()
    if is_a_body:
        return (body.removeprefix("The "),), text[end:]
    names = (one[one.lastindex or 0] for one in islice(name.finditer(authors), MAX_AUTHORS))
    return tuple(name.title() if name.isupper() else name for name in names), text[end:]


def _title(text: str, rest: str) -> str | None:
    start = rest.lstrip(" .,:;–—")
    if quoted := QUOTED.search(text):
        is_first = quoted.start() <= len(text) - len(start)
        if is_first or not PROSE_IN_AUTHORS.search(text, 0, quoted.start()):
            return quoted[1].strip(" ,.")
    end = (TITLE_END_AT_COMMA if rest.startswith(",") else TITLE_END).search(start)
    # A single word before a comma starts a list, as in "Time, Clocks and Events".
    if end and end[0] == ", " and " " not in start[: end.start()]:
        end = TITLE_END_AT_COMMA.search(start, end.end())
    title = start[: end.start() if end else None].strip(" ,.")
    is_abbreviation = " " not in title and len(title) < 7
    return None if is_abbreviation or len(title) > 300 or NOT_A_TITLE.match(title) else title
