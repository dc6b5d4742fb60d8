"""Sort forms by the template that made them: by their constant words, and where those stand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from math import inf
from statistics import median

from library.forms.alignment import is_paragraph
from library.forms.counting import document_frequency
from library.forms.naming import COLONS, key_of, undated
from library.forms.stacking import Form
from library.forms.template import VALUE
from library.forms.value_types import is_figure, is_quantity
from library.lexicon.headings import is_scholarly

Index = Mapping[str, Mapping[int, None]]  # the files that have each mark, in order
Marks = Mapping[str, float]  # the words that open a phrase, and how far from the left they start

OPENING = re.compile(r"(?:\d+\.? )?[^\W\d][^\s\d:：{]{0,30}(?: [^\s\d:：{]{1,30}){0,2}")
SHIFT = 60.0  # points: how far a label may drift
IN_CORE = 0.7  # of a template's files have each of its core marks
MEMBER = 0.55  # of the core marks are in each of its files
EXAMPLES = 100  # files that are compared to find a core
OWN_PROSE = 1200  # words that are a file's own, at most: a review or a letter, but no paper
ENOUGH_MARKS = 4
PAGES = 3


@dataclass(frozen=True, slots=True)
class Fingerprint:
    marks: Marks
    labelled: frozenset[str]  # those of the marks that end in a colon
    prose: Mapping[str, int]  # the number of words in each long phrase, by its first few


def fingerprint_of(form: Form) -> Fingerprint:
    marks = {f"[{field.name}]": 0.0 for field in form.widgets}
    row_names: dict[str, float] = {}
    labelled, prose, uses = set(marks), Counter[str](), Counter[str]()
    for row in form.rows:
        figures = sum(is_quantity(phrase.text) for phrase in row)
        is_data = sum(is_figure(undated(phrase.text)) for phrase in row) > 1
        for phrase in row:
            if len(phrase.words) > 8 and (len(row) <= 2 or is_paragraph(phrase)):
                prose[phrase.text[:24]] += len(phrase.words)
            text = undated(phrase.text).replace(f"{VALUE} ", "")
            if phrase.page <= PAGES and (opening := OPENING.match(text)):
                key, found = key_of(opening[0]), row_names if is_data else marks
                x = 0 if len(row) > 2 and not figures else phrase.x0  # a new column moves headings
                found[key] = min(x, found.get(key, x))
                uses[key] += 1
                if not figures and 1 < len(phrase.words) <= 8:  # a label may open its value
                    marks.setdefault(key_of(text.split()[0]), phrase.x0)
                if text[opening.end() :].lstrip().startswith(COLONS):
                    labelled.add(key)
    # Different reports list the same places, so the names of rows count only for want of others.
    marks = marks if len(marks) >= ENOUGH_MARKS else row_names | marks
    # What comes again and again without a colon is the text of a table's rows.
    kept = {key: x for key, x in marks.items() if uses[key] <= PAGES or key in labelled}
    return Fingerprint(kept, frozenset(labelled), prose)


def cluster(forms: Sequence[Form]) -> Iterator[list[int]]:
    """The indices of each two or more forms of one template."""
    fingerprints = [fingerprint_of(form) for form in forms]
    files_with: dict[str, dict[int, None]] = defaultdict(dict)  # of the files in no cluster so far
    for number, fingerprint in enumerate(fingerprints):
        for mark in fingerprint.marks:
            files_with[mark][number] = None
    typicality = [sum(len(files_with[mark]) - 1 for mark in one.marks) for one in fingerprints]
    tried: set[int] = set()
    seeds = sorted(range(len(forms)), key=lambda number: -typicality[number])
    for seed in (number for number in seeds if number not in tried):
        gathered = gather(seed, fingerprints, files_with)
        if members := copies(gathered, fingerprints):
            yield members
        # Each of a journal's papers would gather all the others again.
        tried.update(gathered if len(gathered) > EXAMPLES else members)
        for number in members:
            for mark in fingerprints[number].marks:
                del files_with[mark][number]


def gather(seed: int, fingerprints: Sequence[Fingerprint], files_with: Index) -> list[int]:
    """Start from the files most like the seed, and let their common marks draw in the rest."""
    marks = fingerprints[seed].marks
    weights = {mark: len(files_with[mark]) - 1 for mark in marks}
    near = sorted({n for mark in marks for n in islice(files_with[mark], EXAMPLES)} - {seed})
    shared = {n: sum(weights[m] for m in matching(fingerprints[n], marks)) for n in near}
    best = max(shared.values(), default=0)
    members = [seed, *(n for n, weight in shared.items() if weight >= MEMBER * best > 0)]
    for _ in range(2):
        core = core_of(members, fingerprints)
        # Whoever has most of the core has one of its rarer half.
        rarer = sorted(core, key=lambda mark: len(files_with[mark]))[: len(core) // 2 + 1]
        near = sorted({number for mark in rarer for number in files_with[mark]})
        members = [n for n in near if len(matching(fingerprints[n], core)) >= MEMBER * len(core)]
    return members


def matching(file: Fingerprint, core: Marks) -> list[str]:
    return [mark for mark, x in core.items() if abs(file.marks.get(mark, inf) - x) <= SHIFT]


def core_of(members: Sequence[int], fingerprints: Sequence[Fingerprint]) -> Marks:
    examples = [fingerprints[number].marks for number in members[:: len(members) // EXAMPLES + 1]]
    counts, least = document_frequency(examples), max(2, IN_CORE * len(examples))
    core = (mark for mark, count in counts.items() if count >= least)
    return {mark: median(marks[mark] for marks in examples if mark in marks) for mark in core}


def copies(members: Sequence[int], fingerprints: Sequence[Fingerprint]) -> list[int]:
    """The members, if they have more in common than the papers of a journal or any two letters."""
    openings = document_frequency(fingerprints[number].prose for number in members)

    def is_paper(fingerprint: Fingerprint) -> bool:
        own = sum(n for key, n in fingerprint.prose.items() if 2 * openings[key] <= len(members))
        sectioned = is_scholarly(map(str.capitalize, fingerprint.marks))
        return own > (OWN_PROSE / 20 if sectioned else OWN_PROSE)

    kept = [number for number in members if not is_paper(fingerprints[number])]
    if len(kept) < max(2, len(members) / 2):
        return []
    core = core_of(kept, fingerprints)
    size = median(len(fingerprints[number].marks) for number in kept)
    labelled = len(kept) > 2 and not fingerprints[kept[0]].labelled.isdisjoint(core)
    # The fewer the files, the more they must share for it to be no accident.
    share = 0.3 if len(kept) < 4 and not labelled else 0.1
    return kept if (len(core) > 1 or labelled) and len(core) >= share * min(size, 40) else []
