"""Sort documents by the template that made them: by their constant words, and where those stand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import median

from library.forms.document import COLONS, Document, key_of

Marks = Mapping[str, float]  # the words that open a cell, and how far from the left they start

OPENING = re.compile(r"(?:\d+\.? )?[^\W\d][^\s\d:：]{0,30}(?: [^\s\d:：]{1,30}){0,2}")
SECTIONS_OF_A_PAPER = frozenset({"abstract", "references", "introduction", "1introduction"})
SHIFT = 60.0  # points: how far a label may drift
IN_CORE = 0.7  # of a template's files have each of its core marks
MEMBER = 0.55  # of the core marks are in each of its files
EXAMPLES = 100  # files that are compared to find a core
OWN_PROSE = 1200  # words that are a file's own, at most: a review or a letter, but no paper
PAGES = 3


@dataclass(frozen=True, slots=True)
class Outline:
    marks: Marks
    labelled: frozenset[str]  # those of the marks that end in a colon
    prose: Mapping[str, int]  # the number of words in each long cell, by its first few


def outline_of(document: Document) -> Outline:
    marks = {f"[{field.name}]": 0.0 for field in document.form}
    labelled, prose, uses = set(marks), Counter[str](), Counter[str]()
    for row in document.rows:
        for cell in row:
            if len(cell.words) > 8 and (len(row) <= 2 or cell.is_paragraph):
                prose[cell.text[:24]] += len(cell.words)
            if cell.page <= PAGES and (opening := OPENING.match(cell.text)):
                key = key_of(opening[0])
                marks.setdefault(key, cell.x0)
                uses[key] += 1
                if cell.text[opening.end() :].lstrip().startswith(COLONS):
                    labelled.add(key)
    # What comes again and again without a colon is the text of a table's rows.
    kept = {key: x for key, x in marks.items() if uses[key] <= PAGES or key in labelled}
    return Outline(kept, frozenset(labelled), prose)


def group(documents: Sequence[Document]) -> Iterator[list[int]]:
    """The indices of each two or more documents of one template."""
    outlines = [outline_of(document) for document in documents]
    holders: dict[str, dict[int, None]] = defaultdict(dict)  # of the files in no group so far
    for number, outline in enumerate(outlines):
        for mark in outline.marks:
            holders[mark][number] = None
    typicality = [sum(len(holders[mark]) - 1 for mark in one.marks) for one in outlines]
    tried: set[int] = set()
    for seed in sorted(range(len(outlines)), key=lambda number: -typicality[number]):
        if seed in tried:
            continue
        members = gather(seed, outlines, holders)
        if members := copies(members, outlines):
            yield members
        tried.update(members)
        for number in members:
            for mark in outlines[number].marks:
                del holders[mark][number]


def gather(
    seed: int, outlines: Sequence[Outline], holders: Mapping[str, Mapping[int, None]]
) -> list[int]:
    """Start from the files most like the seed, and let their common marks draw in the rest."""
    marks = outlines[seed].marks
    weights = {mark: len(holders[mark]) - 1 for mark in marks}
    near = {n for mark in marks for n in islice(holders[mark], EXAMPLES)} - {seed}
    shared = {n: sum(weights[m] for m in matching(outlines[n].marks, marks)) for n in sorted(near)}
    best = max(shared.values(), default=0)
    members = [seed, *(n for n, weight in shared.items() if weight >= MEMBER * best > 0)]
    for _ in range(2):
        if len(members) < 2 or not (core := core_of(members, outlines)):
            return []
        # Whoever has most of the core has one of its rarer half.
        rarer = sorted(core, key=lambda mark: len(holders[mark]))[: len(core) // 2 + 1]
        near = {number for mark in rarer for number in holders[mark]}
        enough = MEMBER * len(core)
        members = [n for n in sorted(near) if len(matching(outlines[n].marks, core)) >= enough]
    return members


def matching(marks: Marks, core: Marks) -> list[str]:
    return [mark for mark in core.keys() & marks.keys() if abs(marks[mark] - core[mark]) <= SHIFT]


def core_of(members: Sequence[int], outlines: Sequence[Outline]) -> Marks:
    examples = members[:: len(members) // EXAMPLES + 1]
    places = defaultdict(list)
    for number in examples:
        for mark, x in outlines[number].marks.items():
            places[mark].append(x)
    least = max(2, IN_CORE * len(examples))
    return {mark: median(xs) for mark, xs in places.items() if len(xs) >= least}


def copies(members: Sequence[int], outlines: Sequence[Outline]) -> list[int]:
    """The members, if they have more in common than the papers of a journal or any two letters."""
    openings = Counter(opening for number in members for opening in outlines[number].prose)

    def own_prose(outline: Outline) -> int:
        own = (n for opening, n in outline.prose.items() if 2 * openings[opening] <= len(members))
        return sum(own)

    def is_paper(outline: Outline) -> bool:
        sectioned = not SECTIONS_OF_A_PAPER.isdisjoint(outline.marks)
        return own_prose(outline) > (OWN_PROSE / 20 if sectioned else OWN_PROSE)

    kept = [number for number in members if not is_paper(outlines[number])]
    if len(kept) < max(2, len(members) / 2):
        return []
    core = core_of(kept, outlines)
    size = median(len(outlines[number].marks) for number in kept)
    labelled = len(kept) > 2 and not outlines[kept[0]].labelled.isdisjoint(core)
    # The fewer the files, the more they must share for it to be no accident.
    share = 0.3 if len(kept) < 4 and not labelled else 0.1
    return kept if (len(core) > 1 or labelled) and len(core) >= share * min(size, 40) else []
