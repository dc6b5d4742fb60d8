"""Count a document's terms once, in a worker, into all that the model will need of its text."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from library.model.terms.keyphrases import keyphrase_scores
from library.model.terms.ngrams import MAX_WORDS, Ngrams, find_ngrams
from library.model.terms.stored import MAX_TERMS, ROW, SCORE_STEPS, pack
from library.model.terms.surface_forms import Speller
from library.model.terms.tokens import Trait, describe_tokens, join, split

MAX_CITED_TERMS = 200  # besides MAX_TERMS
MAX_REFERENCES = 300
MAX_KEYWORD_CHARACTERS = 50
# A paper says early what it is about. Each pair is a number of words, and what each counts extra.
ABSTRACT, INTRODUCTION = (250, 4), (1500, 3)
# Chinese shows no edges to its words, so a run that mostly goes on in one way is no word.
MAX_HAN_FRAGMENT = 0.75
NO_SCORE = -127
MAX_CHARACTERS = 600_000  # a book has said what it is about by page 200
FRONT_MATTER_WORDS = 1500
CUE_WORDS = 5
# Two patterns, as each is found ten times as fast by its fixed start.
WEB_ADDRESSES = re.compile(r"://\S+"), re.compile(r"www\.\S+")
# A line that is this short, beside a full one, ends a paragraph or is no part of one.
SHORT_LINE_SHARE = 0.65
MIN_FULL_LINE = 28  # characters: on slides, every line is short
MAX_SHORT_LINE = 40  # characters: a narrow column is as wide as this


def count_terms(
    title: str,
    abstract: str,
    keywords: Sequence[str],
    authors: Sequence[str],
    body: str,
    references: Sequence[str] = (),
    cited_authors: Sequence[str] = (),
) -> bytes:
    """The terms of one document. `body` may or may not repeat the title and the abstract."""
    phrases = phrases_of(title, abstract, keywords, authors, body, cited_authors)
    tokens, speller = phrases.tokens, Speller(phrases.tokens)
    rows, spellings = _tabulate(phrases, speller) if len(phrases.keys) else (np.empty(0, ROW), [])
    wanted = [speller.plain(keyword) for keyword in map(split, keywords) if _is_tag(keyword)]
    rows = _with_references(rows, references, tokens.language)
    return pack(tokens.language, rows, spellings, wanted)


def phrases_of(
    title: str,
    abstract: str,
    keywords: Sequence[str],
    authors: Sequence[str],
    body: str,
    cited_authors: Sequence[str] = (),
) -> Ngrams:
    heading = split(".".join([title, *keywords, ""]))
    tokens = describe_tokens(heading, _running_text(title, abstract, body), authors, cited_authors)
    return find_ngrams(tokens, opening=ABSTRACT[0])


def _running_text(title: str, abstract: str, body: str) -> list[str]:
    """The words from the abstract on. Mastheads and addresses, before it, name no subject."""
    text = _stop_short_lines(body[:MAX_CHARACTERS])
    for address in WEB_ADDRESSES:
        text = address.sub(".", text)
    words = split(text)
    if opening := split(abstract):
        start = _find(opening[:CUE_WORDS], words)
        return [*opening, ".", *words] if start is None else words[start:]
    start = _find(split(title)[:CUE_WORDS], words)
    return words if start is None else words[start + len(split(title)) :]


def _stop_short_lines(text: str) -> str:
    """Put a full stop after each heading and table cell."""
    lines = text.split("\n")
    full = sorted(map(len, lines))[len(lines) * 3 // 4]
    short = min(max(SHORT_LINE_SHARE * full, MIN_FULL_LINE), MAX_SHORT_LINE)
    return "\n".join([line + "." if len(line) < short else line for line in lines])


def _find(cue: list[str], words: list[str]) -> int | None:
    for start, word in enumerate(words[:FRONT_MATTER_WORDS] if cue else ()):
        if word == cue[0] and words[start : start + len(cue)] == cue:
            return start
    return None


def _is_tag(keyword: list[str]) -> bool:
    """Authors also list whole clauses and classification codes."""
    text = join(keyword)
    short = len(text.split()) <= MAX_WORDS and len(text) <= MAX_KEYWORD_CHARACTERS
    return short and "." not in keyword and text.isprintable() and any(map(str.isalpha, text))


def _tabulate(phrases: Ngrams, speller: Speller) -> tuple[NDArray[np.void], list[str]]:
    extras = sum(extra * (phrases.starts < words) for words, extra in (ABSTRACT, INTRODUCTION))
    counts = phrases.total(np.asarray(1 + extras))
    scores = keyphrase_scores(phrases)
    ranked = np.lexsort((-scores, -counts))
    kept = ranked[~_han_fragments(phrases)[ranked]][:MAX_TERMS]
    kept = kept[np.argsort(-scores[kept], kind="stable")]
    rows = np.zeros(len(kept), ROW)
    rows["key"] = phrases.keys[kept]
    rows["count"] = counts[kept].clip(max=np.iinfo(np.uint16).max)
    rows["keyphrase_score"] = np.rint(scores[kept] * SCORE_STEPS).clip(NO_SCORE, -NO_SCORE)
    rows["phrase"] = phrases.lengths[kept] > 1
    rows["titled"] = phrases.titled[kept]
    return rows, speller.spell(phrases, kept)


def _han_fragments(phrases: Ngrams) -> NDArray[np.bool_]:
    return phrases.opens_with(Trait.HAN) & (
        phrases.longer_counts > MAX_HAN_FRAGMENT * phrases.counts
    )


def _with_references(
    rows: NDArray[np.void], references: Sequence[str], language: str
) -> NDArray[np.void]:
    """The works, authors and venues that a paper cites tell which field it belongs to."""
    if not references:
        return rows
    words = split(".".join(references[:MAX_REFERENCES]))
    cited = find_ngrams(describe_tokens([], words, language=language), opening=len(words))
    counts = cited.counts.clip(max=np.iinfo(np.uint8).max)
    _, own, known = np.intersect1d(rows["key"], cited.keys, assume_unique=True, return_indices=True)
    rows["cited"][own] = counts[known]
    counts[known] = 0
    others = np.argsort(-counts, kind="stable")[:MAX_CITED_TERMS]
    others = others[counts[others] > 1]
    extra = np.zeros(len(others), ROW)
    extra["key"], extra["cited"] = cited.keys[others], counts[others]
    extra["keyphrase_score"] = NO_SCORE
    return np.concatenate([rows, extra])
