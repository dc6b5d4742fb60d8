"""Tell people's names from affiliations and other words, and clean them of marks and degrees."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap

from library.lexicon.dates import MONTH, WEEKDAY, YEAR
from library.lexicon.headings import CHAPTER_WORDS, GENRE_WORDS, OPENING_WORDS
from library.lexicon.institutions import has_institution, is_organisation
from library.lexicon.people import (
    BARE_INITIALS,
    PARTICLES,
    SUFFIX,
    Person,
    is_initials,
    parse_person,
)
from library.lexicon.places import is_listed_place
from library.text.scripts import without_raised

# The parts of an affiliation that name no institution: a discipline, a firm or a place.
# A word that is also a surname, such as Kong or Street, counts only in its usual company.
AFFILIATION = re.compile(
    r"\b(?:clinic|press\W*$|research|scien[ct]|techn(?:olog|i[cqs])|engineering|comput|informati"
    r"|mathemat|systems|software|publish|journal|conference|google|microsoft|amazon"
    r"|campus|cedex|avenue|city\b|republic|r\.? china)|^\W*(?:new|san|santa|l[ao]s|palo) [a-z]+\W*$"
)
# Words that are capitalised on a title page, but in nobody's name.
NOT_IN_NAMES = re.compile(
    f"the|of|for|on|at|from|in|is|this|{GENRE_WORDS}|{OPENING_WORDS}|{CHAPTER_WORDS}"
    r"|\w{4,}(?:ations?|tics)|\w+ology|volume|part|title|maintainer"
    "|submitted|received|accepted|revised|copyright|rights|access"
    "|authors?|correspond.*|e?-?mail|address|student|assistant|lecturer|director|name|date|number"
    "|manual|guide|handbook|reference|notes|release|revision|overview|started|update|building|suite"
    "|your|dissertação|tesis|thèse"
)
LONE_ARTICLE = re.compile(r"(?<![aoi]n )\bder ")  # "Tag der Abgabe", but "van der Berg"
# "A GAP4 Package", but "A OKADA and R AMSEL".
ARTICLE_AND_ACRONYM = re.compile(r"A [A-Z]{2,}[\d()]* (?!and |et )[A-Z]?[a-z]")
DATED = re.compile(
    rf"\b(?:{MONTH},? (?:de |\d\d?\w*,? )?{YEAR}|(?=\w+day|\w+ {MONTH}){WEEKDAY},? (?:{MONTH} )?\d)"
)
# A team that signs a paper, alone or after its members.
GROUP_AUTHOR = re.compile(
    r"(?:^|(?:,|\band|\bfor|behalf of) )(?:the )?((?:[A-Z][\w-]* (?:and (?=[A-Z]+ Coll))?){1,7}"
    r"(?:Collaborations?|Consortium|Investigators|Organi[sz]ation|(?:Study|Working|Trial) Group"
    r"|Core Team))[\W\d]*$"
)
EMAIL = re.compile(r"(?:[{\[(][^{}\[\]()]*[}\])]\s*|[^\s,<]+)@\S*|(?:https?://|www\.)\S+")
# Degrees, titles, the order of signing, and what is left of an ORCID badge.
NOT_OF_THE_NAME = re.compile(
    r"\b(?:(?i:(?:(?:senior|student|life|graduate|associate) )*(?:member|fellow)),* +[A-Z]{3,}"
    r"|(?<=, )(?:M\.D|MD|MS|MA|BS|BA|RN)(?=[^\w ]|\d|$| and)|Ph\.? ?D|[MB]\.? ?Sc|MPH|MBBS|MBA"
    r"|D[DM][SD]|[ABMD](?:Pharm|Med|Stat|Eng|Phil)\w*|Hons|FRC[A-Z]+|Pharm\.?D"
    r"|Prof(?:essor)?|Dr(?:\.-Ing)?|Ing(?=\.)|Dipl\.-\w+|Sir|Mrs?|\d(?:st|nd|rd|th)|[iI]D|(?i:orcid))"
    r"(?![^\W\d])\.?|(?<=[a-z])[iI]D\b"
)
BY_WORDS = (
    r"(?:(?:written|presented|submitted|prepared|developed"
    r"|vorgelegt|verfasst|présentée?|presentad[oa]) )?"
    r"(?:by|par|por|von(?! \S+$))"
)
LEAD_IN = re.compile(rf"(?i)^(?:{BY_WORDS}|authors?(?=:))\b:? ")
WORKPLACE = re.compile(
    r"(?<![^,;–—])(?:[^,;–—]*, (?:Inc|Ltd|[A-Z]{2} \d{5})| ?\d\d+ [A-Z]\D*(?:Street|Road))\b.*"
)
# Only its type may part a name from a university's initials and town: `Mei Okada ETH Zürich`.
BEFORE_AN_ACRONYM = re.compile(r"([A-Z]\w*[a-z] [A-Z]\w*[a-z]) [A-Z]{3,4} [A-Z][a-zà-ÿ][\w-]+\W*")
BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
NICKNAME = re.compile(r" [“\"(][A-Z][a-z]+[”\")](?= [A-Z][a-z]+\b(?! [A-Z]))")
# Whatever is no part of a name parts two of them: commas, bullets, and footnote marks too.
SEPARATOR = re.compile(
    r"(?:[^\w .'’´`¨¸ˇ˜-]|[\d_]| - |\b(?:and|AND|And|und|et|with|y(?= \S+ [A-Z]))\b)+"
)
SPACED_INITIAL = re.compile(r"(?<=\.)(?=[^\W\d_]{2})")
LETTER_MARKS = re.compile(r"^ *[a-z] |(?:(?:^| )[a-z])+ *$|(?<!\S)[-.'’]+(?!\S)|['’]+ *$")
LOOSE_ACCENTS = str.maketrans("", "", "´`¨¸ˇ˜")
MAX_NAME_WORDS = 4
MAX_BYLINE = 3000


def is_affiliation(text: str) -> bool:
    return is_organisation(text) or is_listed_place(text) or bool(AFFILIATION.search(text.lower()))


@lru_cache(maxsize=256)
def names_in(text: str) -> tuple[Person, ...]:
    """The names with which a line of a byline starts. What follows them is their affiliation."""
    if ARTICLE_AND_ACRONYM.match(text):
        return ()
    text = without_raised(text[:MAX_BYLINE], ",")
    text = DATED.sub(",", text) if re.search(r"\d{4}", text) else text
    if (group := GROUP_AUTHOR.search(text[-120:])) and not has_institution(text):
        return (*names_in(text.removesuffix(group[0])), Person("", group[1]))
    text = NICKNAME.sub("", EMAIL.sub(",", text) if "@" in text or "/" in text else text)
    text = NOT_OF_THE_NAME.sub(",", LEAD_IN.sub("", WORKPLACE.sub("", BRACKETED.sub(",", text))))
    text = alone[1] if (alone := BEFORE_AN_ACRONYM.fullmatch(text)) else text
    pieces = [(piece, words) for piece in SEPARATOR.split(text) if (words := _words(piece))]
    names: list[str] = []
    for piece, words in pieces:
        if names and len(words) == 1 and SUFFIX.fullmatch(words[0]):
            names[-1] += f" {words[0]}"
        elif len(words) > 1 or len(words[0]) > 2:
            found = list(_run_of_names(words))
            # After names in capitals, small letters are those of an affiliation.
            is_quieter = pieces[0][0].isupper() and piece.istitle()
            if not all(map(_is_name, found)) or is_quieter or is_affiliation(piece):
                break
            names.extend(map(_without_shouting, found))
    return tuple(map(parse_person, names))


def _words(piece: str) -> list[str]:
    """The words of a name, without the letters that stand beside it as footnote marks."""
    spaced = SPACED_INITIAL.sub(" ", piece.translate(LOOSE_ACCENTS))
    return LETTER_MARKS.sub("", spaced).split()


def _run_of_names(words: list[str]) -> Iterator[list[str]]:
    """Names that only space parts: each takes a given name, any initials, and a surname.

    Four words are one long name, unless an initial follows the third: `Mei Okada Rolf J. Amsel`.
    """
    is_two = len(words) > MAX_NAME_WORDS and is_initials(words[-2]) and _is_full_word(words[-4])
    if sum(map(_is_full_word, words)) <= MAX_NAME_WORDS - is_two:
        yield words
        return
    start = 0
    for end, word in enumerate(words, 1):
        if end - start > 1 and _is_full_word(word) and len(words) - end > 1:
            yield words[start:end]
            start = end
    yield words[start:]


def _is_full_word(word: str) -> bool:
    return not (is_initials(word) or word.lower() in PARTICLES or SUFFIX.fullmatch(word))


def _is_name(words: list[str]) -> bool:
    """At the end of a name, Du and Le are surnames and no particles."""
    full = [word for word in words if _is_full_word(word)] or words[-1:]
    if full[0].istitle() and BARE_INITIALS.fullmatch(full[-1]):  # `Okada AT`
        full.pop()
    return (
        len(words) > 1
        and not is_initials(full[0])
        and all(any(map(str.isupper, word[:4])) for word in full)
        and not LONE_ARTICLE.search(" ".join(words))
        and not any(NOT_IN_NAMES.fullmatch(word.lower().strip(".")) for word in full)
    )


def _without_shouting(words: list[str]) -> str:
    """In capitals only where they belong: `JJ Furman`, but `Wei Li` for `WEI LI`."""
    shouted = all(map(str.isupper, words))

    def recased(at: int, word: str) -> str:
        if is_initials(word) or SUFFIX.fullmatch(word):
            return word
        word = word.strip(".-")
        if shouted and 0 < at < len(words) - 1 and word.lower() in PARTICLES:
            return word.lower()
        if word.isupper() and (len(word) > 2 or (shouted and set(word) & set("AEIOUY"))):
            return "Mc" + word[2:].title() if word.startswith("MC") else word.title()
        return word

    return " ".join(starmap(recased, enumerate(words)))
