"""People's names, as they are printed, typed or stored by a reference manager."""

import re
from dataclasses import dataclass

from library.errors import InvalidValueError
from library.lexicon.institutions import is_organisation

PARTICLE = (
    "van|von|vom|der|den|ten|ter|op|'t|’t|zu|zur|af|de|du|la|le|el|los|las|y|da|das|do|dos"
    "|del|della|delle|degli|dei|dal|dalla|di|al|bin|ibn"
)
PARTICLES = frozenset(PARTICLE.split("|"))
SUFFIX = re.compile(r"(?:Jr|Sr)\.?|II|III|IV")
INITIALS = re.compile(r"(?:[^\W\d_]\.?-)*(?:(?:[^\W\d_]\.-?)+[^\W\d_]?|[^\W\d_])")
BARE_INITIALS = re.compile("[A-Z]{2,3}")
LINKING_WORD = re.compile(r"(?:^| )(?:[Tt]he|of|for|on|and|&|für) ")
# Between names: not within braces, which keep a name whole as they do in BibTeX.
OUTSIDE_BRACES = r"(?![^{}]*\})"
COMMA = re.compile(rf"[,，、]{OUTSIDE_BRACES}")
LIST_COMMA = re.compile(rf"[,，、](?! ?(?:{SUFFIX.pattern})(?!\w)){OUTSIDE_BRACES}")
SEMICOLON = re.compile(rf"[;\n]{OUTSIDE_BRACES}")
AND = re.compile(rf"(,? (?:and|&) ){OUTSIDE_BRACES}")
AND_OTHERS = re.compile(r"(?:^|,? )(?:et al\.?|and others)$")


@dataclass(frozen=True, slots=True)
class Person:
    """An author. An organisation has only `family`, and so has someone with a single name."""

    given: str
    family: str  # with its particles: "van der Berg"
    suffix: str = ""

    @property
    def is_organisation(self) -> bool:
        """Whether the name is used whole, and never inverted or cut to initials."""
        return not self.given

    @property
    def name(self) -> str:
        """Given names first."""
        return " ".join(filter(None, (self.given, self.family, self.suffix)))

    @property
    def surname(self) -> str:
        """The last word of the family name: what all the ways to cite a person share."""
        return self.family.rpartition(" ")[2]


def parse_person(text: str) -> Person:
    """One name: `Ada de King Jr.`, `de King, Jr., Ada`, `King AB`, `{World Bank}`."""
    text = " ".join(text.split())
    if braced := re.fullmatch(r"\{ ?([^}]*?) ?\}", text):
        return Person("", braced[1])
    parts = _split(COMMA, text)
    # In `King, II` the numeral could as well be initials, and a name needs those more.
    may_have_one = len(parts) > 2 or " " in "".join(parts[:1])
    suffix = next((part for part in parts[1:] if may_have_one and SUFFIX.fullmatch(part)), "")
    parts = [part for part in parts if part != suffix]
    if len(parts) > 2 or _is_a_body(parts):
        return Person("", text)
    if len(parts) == 2:
        return _inverted(parts[0].split(), parts[1].split(), suffix)
    return _in_order("".join(parts).split(), suffix)


def parse_people(text: str) -> tuple[Person, ...]:
    """A typed list. Text with a `;` or a line break is split nowhere else."""
    lines = [AND_OTHERS.sub("", " ".join(line.split())) for line in SEMICOLON.split(text)]
    if len(lines) == 1:
        lines = [name for part in _split_at_and(lines[0]) for name in _split_at_commas(part)]
    return tuple(person for line in lines if (person := parse_person(line)).family)


def is_initials(word: str) -> bool:
    """`A`, `A.`, `A.B.` or `J.-L.`"""
    return bool(INITIALS.fullmatch(word))


def _split(separator: re.Pattern[str], text: str) -> list[str]:
    return [part.strip() for part in separator.split(text) if part.strip()]


def _is_a_body(parts: list[str]) -> bool:
    """`Nation, Paul` and `I. S. P. Nation` are a person, whatever the word means."""
    if len(parts) == 2 and " " not in parts[0] and not is_organisation(parts[1]):
        return False
    text = " ".join(parts)
    has_initial = any(word.endswith(".") and is_initials(word) for word in text.split())
    return bool(LINKING_WORD.search(text)) or (is_organisation(text) and not has_initial)


def _inverted(family: list[str], given: list[str], suffix: str) -> Person:
    """Catalogues move particles and suffixes about: `Beethoven, Ludwig van`, `King Jr., Ada`."""
    for words in (family, given):
        if len(words) > 1 and SUFFIX.fullmatch(words[-1]):
            suffix = words.pop()
    while len(given) > 1 and given[-1] in PARTICLES:
        family.insert(0, given.pop())
    return Person(" ".join(given), " ".join(family), suffix)


def _in_order(words: list[str], suffix: str) -> Person:
    is_the_fifth = words[-1:] == ["V"] and any(map(is_initials, words[1:-2]))  # `Ada B. King V`
    if is_the_fifth or (len(words) > 2 and SUFFIX.fullmatch(words[-1])):
        suffix = words.pop()
    initials: list[str] = []
    while len(words) > 1 and _ends_in_initials(words):
        last = words.pop()
        initials[:0] = [f"{letter}." for letter in last] if last.isalpha() else [last]
    if initials:
        return Person(" ".join(initials), " ".join(words), suffix)
    start = _family_start(words)
    return Person(" ".join(words[:start]), " ".join(words[start:]), suffix)


def _ends_in_initials(words: list[str]) -> bool:
    """`King AB` and `King A.`, but not `Wei LI`, whose capitals mark the family name."""
    last = words[-1]
    if is_initials(words[0]) or not last.isupper():
        return False
    if BARE_INITIALS.fullmatch(last):
        return not words[0].isupper() and not re.fullmatch("[^AEIOU]+[AEIOU].?|NG", last)
    return is_initials(last)


def _family_start(words: list[str]) -> int:
    """At the first particle after a given name, or else at the last word."""
    for at, word in enumerate(words[:-1]):
        # Capitalised, these are given names too: Al, Bin, Di.
        if word in PARTICLES or (at and word.istitle() and word.lower() in PARTICLES):
            return max(at - 1, 0) if word == "y" else at
    return len(words) - 1


def _split_at_and(text: str) -> list[str]:
    """Not within `Sand and Gravel Group`, where a single word stands beside an organisation."""
    first, *rest = AND.split(text)
    parts = [first]
    for link, part in zip(rest[::2], rest[1::2], strict=True):
        pair = parts[-1], part
        if any(" " not in one and _is_a_body([other]) for one, other in (pair, pair[::-1])):
            parts[-1] += link + part
        else:
            parts.append(part)
    return parts


def _split_at_commas(text: str) -> list[str]:
    """`King, Ada B.` is one name, and `Ada King, Bo Lund` is two."""
    parts = _split(LIST_COMMA, text)
    if len(parts) < 2 or all(map(_is_whole_name, parts)):
        return parts
    if len(parts) == 2:
        return [text]
    raise InvalidValueError(f'Cannot tell the names in "{text}" apart. Put ; between them.')


def _is_whole_name(text: str) -> bool:
    words = text.split()
    if text.startswith("{") or text.lower() == text.upper():
        return True
    is_cut = is_initials(words[-1]) or words[0] in PARTICLES
    return len(words) > 1 and not is_cut
