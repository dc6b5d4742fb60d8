"""Tell which of the names on a library's papers are one person.

Names with one surname are taken fullest first. Each joins the one person whose given names it could
stand for. If it could stand for several, it joins the one with whom it shares a co-author, or else
stays apart. Two people who spell their names alike cannot be told apart.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from library.lexicon.people import Person
from library.metadata.comparing import squash

GIVEN_NAME = re.compile(r"[^\W\d_]+")
MIN_SHORT_FORM = 3  # letters: Rob for Robert, but not Li for Lin
# Letters that a short form leaves out: Rob for Robin. But Jia, Jian and Jiang are three names.
MIN_CLIPPED = 2


@dataclass(frozen=True, slots=True)
class Author:
    name: str  # the commonest spelling with a given name in full
    spellings: tuple[str, ...]
    papers: tuple[int, ...]


@dataclass
class _Namesakes:
    """The spellings that are taken for one person so far, fullest first."""

    spellings: list[Person] = field(default_factory=list)
    papers: set[int] = field(default_factory=set)


def group_authors(bylines: Mapping[int, Sequence[Person]]) -> list[Author]:
    """Those with the most papers first."""
    papers: dict[Person, set[int]] = defaultdict(set)
    for paper, people in bylines.items():
        for person in people:
            papers[person].add(paper)
    families = defaultdict(list)
    for person in papers:
        families[_family(person)].append(person)
    by_surname = {name: _tell_apart(family, papers, bylines) for name, family in families.items()}
    _join_double_surnames(by_surname, bylines)
    found = (_described(one, papers) for family in by_surname.values() for one in family)
    return sorted(found, key=lambda author: (-len(author.papers), author.name))


def could_be(one: Person, other: Person) -> bool:
    """Whether two spellings agree as far as both go: `R. Hyndman` and `Rob J Hyndman`."""
    if _family(one) != _family(other) or (one.suffix and other.suffix not in ("", one.suffix)):
        return False
    ours, theirs = _given_names(one), _given_names(other)
    return "".join(ours) == "".join(theirs) or all(map(_same_given_name, ours, theirs))


def _family(person: Person) -> str:
    return squash(person.name) + "!" if person.is_organisation else squash(person.surname)


def _given_names(person: Person) -> list[str]:
    """`RJ` is two initials."""
    found = GIVEN_NAME.findall(person.given)
    parts = (list(name) if name.isupper() and len(name) <= 2 else [name] for name in found)
    return [squash(name) for part in parts for name in part]


def _same_given_name(one: str, other: str) -> bool:
    short, full = sorted((one, other), key=len)
    is_short_form = len(short) >= MIN_SHORT_FORM and len(full) - len(short) >= MIN_CLIPPED
    is_short_form &= not full.endswith("ng")
    return short == full or (full.startswith(short) and (len(short) == 1 or is_short_form))


def _fullness(person: Person) -> tuple[int, int]:
    names = _given_names(person)
    return len(names[0]) if names else 0, len("".join(names))


def _tell_apart(
    family: Sequence[Person],
    papers: Mapping[Person, set[int]],
    bylines: Mapping[int, Sequence[Person]],
) -> list[_Namesakes]:
    def coauthors(ids: set[int]) -> set[str]:
        return _families_on(ids, bylines) - {_family(family[0])}

    # By first initial, so that a common surname costs no comparison of all with all.
    people: dict[str, list[_Namesakes]] = defaultdict(list)
    for person in sorted(family, key=lambda one: (_fullness(one), one.name), reverse=True):
        known = people[squash(person.given)[:1]]
        fitting = [
            one
            for one in known
            if one.papers.isdisjoint(papers[person])
            and all(could_be(person, other) for other in one.spellings)
        ]
        if len(fitting) > 1:
            own = coauthors(papers[person])
            fitting = [one for one in fitting if own & coauthors(one.papers)]
        if len(fitting) != 1:
            known.append(_Namesakes())
        host = fitting[0] if len(fitting) == 1 else known[-1]
        host.spellings.append(person)
        host.papers |= papers[person]
    return [one for known in people.values() for one in known]


def _join_double_surnames(
    people: Mapping[str, list[_Namesakes]], bylines: Mapping[int, Sequence[Person]]
) -> None:
    """`Ana Vidal` is `Ana Vidal-Roca` if they share a co-author. `people` are by surname."""
    for one in [one for family in people.values() for one in family]:
        full = one.spellings[0]
        first, hyphen, _ = full.surname.partition("-")
        namesakes = people.get(squash(first), []) if hyphen and full.given else []
        for other in namesakes:
            if (
                could_be(replace(full, family=first), other.spellings[0])
                and one.papers.isdisjoint(other.papers)
                and _families_on(one.papers, bylines) & _families_on(other.papers, bylines)
            ):
                one.spellings += other.spellings
                one.papers |= other.papers
                namesakes.remove(other)
                break


def _families_on(papers: set[int], bylines: Mapping[int, Sequence[Person]]) -> set[str]:
    return {_family(person) for paper in papers for person in bylines[paper]}


def _described(one: _Namesakes, papers: Mapping[Person, set[int]]) -> Author:
    uses = Counter({person.name: len(papers[person]) for person in one.spellings})
    in_full = [person.name for person in one.spellings if _fullness(person)[0] > 1]
    name = max(in_full or uses, key=uses.__getitem__)
    return Author(name, tuple(name for name, _ in uses.most_common()), tuple(sorted(one.papers)))
