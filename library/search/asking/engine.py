"""A question from end to end."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import TypeVar

from sqlalchemy import Connection

from library.meaning.encoder import Encoder, from_bytes
from library.meaning.thesaurus import shared_thesaurus
from library.metadata.description import Aside
from library.search.asking.answers import Passage
from library.search.asking.feedback import subjects
from library.search.asking.pages import ScoredPage, score_pages
from library.search.asking.papers import ScoredPaper, find_papers
from library.search.asking.passages import ScoredPassage, score_passages
from library.search.asking.question import Question, read_question
from library.search.asking.signals import score
from library.search.asking.threshold import fits
from library.search.found import found_in
from library.search.showing.occurrences import merged, occurrences
from library.store import documents
from library.store.derived import asides, atlas, contents, embeddings
from library.store.searching import indexes

Item = TypeVar("Item")

DOCUMENT, TEXT = attrgetter("page.paper.id"), attrgetter("text")
PAGE = attrgetter("page.paper.id", "page.number")
# How many are kept at each step.
MIN_PAPERS, ENOUGH_PAGES = 25, 500  # papers are read until there are both
PAGES, PAGES_OF_ONE = 60, 10
PASSAGES_OF_A_PAGE = 2
BY_MEANING, BY_MEANING_OF_ONE = 48, 16
PER_DOCUMENT = 3


def ask(
    db: Connection, text: str, limit: int, among: Collection[int], encoder: Encoder | None
) -> tuple[Passage, ...]:
    question, ranked = candidates(db, text, among, encoder)
    # Another version of a paper may have the very same passage.
    chosen = _at_most(PER_DOCUMENT, _at_most(1, _at_most(1, ranked, PAGE), TEXT), DOCUMENT)
    if not any(fits(question, each, has_model=bool(encoder)) for each in chosen[:PER_DOCUMENT]):
        return ()
    if encoder:  # near words and vectors find something for any question
        chosen = [each for each in chosen if fits(question, each, has_model=True)]
    cards = documents.cards(db, set(map(DOCUMENT, chosen[:limit])))
    return tuple(
        Passage(
            **found_in(cards[each.page.paper.id]),
            page=each.page.number,
            section=each.section,
            text=each.text,
            highlights=merged(list(occurrences(each.text, question.subject_terms))),
            score=round(score(each, has_model=bool(encoder)), 4),
        )
        for each in chosen[:limit]
    )


def candidates(
    db: Connection, text: str, among: Collection[int], encoder: Encoder | None
) -> tuple[Question, list[ScoredPassage]]:
    """The best first."""
    question = read_question(db, text, among, shared_thesaurus(encoder) if encoder else None)
    rank, meanings = partial(score, has_model=bool(encoder)), {}
    if encoder:
        (asked,), stored = encoder.encode([text]), embeddings.vectors(db)
        meanings = dict(zip(stored, (from_bytes(stored.values()) @ asked).tolist(), strict=True))
    papers = find_papers(question, among, meanings)
    papers.sort(key=lambda paper: rank(_stand_in(_unread(paper))), reverse=True)
    asides_of = asides.of(db, [paper.id for paper in papers])
    pages = _pages(db, question, papers, asides_of)
    pages.sort(key=lambda page: rank(_stand_in(page)), reverse=True)
    pages = _at_most(PAGES_OF_ONE, pages, attrgetter("paper.id"))[:PAGES]
    passages = sorted(_passages(db, question, pages, asides_of), key=rank, reverse=True)
    passages = _at_most(PASSAGES_OF_A_PAGE, passages, PAGE)
    if encoder:
        best = _at_most(BY_MEANING_OF_ONE, passages, DOCUMENT)[:BY_MEANING]
        cosines = zip(best, (encoder.encode(map(TEXT, best)) @ asked).tolist(), strict=True)
        passages = [replace(each, meaning=cosine) for each, cosine in cosines]
    else:
        passages = [each for each in passages if each.words]
    scores = {DOCUMENT(each): rank(each) for each in sorted(passages, key=rank)}  # the best of each
    likeness = subjects(atlas.vectors_of(db, scores), scores)
    passages = [replace(each, subject=likeness.get(DOCUMENT(each), 0)) for each in passages]
    return question, sorted(passages, key=rank, reverse=True)


def _pages(
    db: Connection,
    question: Question,
    papers: Sequence[ScoredPaper],
    asides_of: Mapping[int, Sequence[Aside]],
) -> list[ScoredPage]:
    pages: list[ScoredPage] = []
    entries = indexes.entries_of(db, [paper.id for paper in papers])
    for place, paper in enumerate(papers):
        if place >= MIN_PAPERS and len(pages) >= ENOUGH_PAGES:
            break
        if entry := entries.get(paper.id):
            pages += score_pages(question, paper, entry, asides_of[paper.id])
    return pages


def _passages(
    db: Connection,
    question: Question,
    pages: Sequence[ScoredPage],
    asides_of: Mapping[int, Sequence[Aside]],
) -> list[ScoredPassage]:
    places = [(page.paper.id, page.number) for page in pages]
    texts = contents.chosen_texts(db, places)
    headings = contents.headings_of(db, {page.paper.id for page in pages})
    return [
        passage
        for page, (key, number) in zip(pages, places, strict=True)
        for passage in score_passages(
            question, page, texts[key, number], headings[key], asides_of[key]
        )
    ]


def _unread(paper: ScoredPaper) -> ScoredPage:
    """What a paper's best page is likely to hold."""
    return ScoredPage(paper, words=paper.words / 2, rare_words=paper.words / 4)


def _stand_in(page: ScoredPage) -> ScoredPassage:
    """By this, papers and pages are ranked before their passages are known."""
    return ScoredPassage(page, "", None, page.words / 2, page.words)


def _at_most(count: int, items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[Item]:
    """The first few items with each key."""
    taken: Counter[Hashable] = Counter()
    kept = []
    for item in items:
        taken[key(item)] += 1
        if taken[key(item)] <= count:
            kept.append(item)
    return kept
