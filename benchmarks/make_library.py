"""Write a library of made-up papers: python benchmarks/make_library.py FOLDER COUNT

Each has about 17 pages, with a title, authors, an abstract, sections, a table or two and
references, some of them to other papers of the library. Words follow Zipf's law with no last
word, so the vocabulary grows with the library as it does in real text. A third of a paper's
words come from its subject and from its own few pet terms. Paper N is the same in any library.
"""

import textwrap
import zlib
from collections.abc import Iterator
from functools import cache
from multiprocessing import Pool
from pathlib import Path

import click
import numpy as np

FUNCTION_WORDS = [
    "the",
    "of",
    "and",
    "to",
    "a",
    "in",
    "is",
    "that",
    "for",
    "we",
    "with",
    "as",
    "are",
    "on",
    "by",
    "this",
    "be",
    "it",
    "an",
    "which",
    "from",
    "can",
    "or",
    "not",
    "at",
    "each",
    "these",
    "our",
    "has",
    "all",
    "one",
    "have",
    "when",
    "if",
    "more",
    "between",
    "than",
    "also",
    "its",
    "only",
    "was",
    "such",
    "their",
]
SYLLABLES = [a + b + c for a in "bcdfghlmnprstv" for b in "aeiou" for c in ("", "n", "r", "l", "s")]
SECTIONS = ("Introduction", "Background", "Method", "Results", "Discussion", "Conclusions")
SUBJECTS, THEMES_PER_SUBJECT = 24, 8
PAPERS_PER_FOLDER = 250
LINES_PER_PAGE, WORDS_PER_LINE = 44, 12
FONTS = {"F": "Times-Roman", "B": "Times-Bold"}
Row = tuple[str, float, list[str]]  # font, size, cells


@cache
def word(rank: int) -> str:
    """Rarer words are longer. Scrambling the digits keeps neighbours in rank from rhyming."""
    letters, scramble = "", 0
    rank += len(SYLLABLES)
    while rank:
        rank, digit = divmod(rank, len(SYLLABLES))
        scramble += 37 * digit + 11
        letters += SYLLABLES[scramble % len(SYLLABLES)]
    return letters


def zipf(rng: np.random.Generator, exponent: float, shift: float, count: int) -> np.ndarray:
    """Ranks from 0, by the Zipf-Mandelbrot law."""
    ranks = shift * (rng.random(count) ** (-1 / (exponent - 1)) - 1)
    return np.minimum(ranks, 1e9).astype(np.int64)


def subject_words(number: int, rng: np.random.Generator, count: int) -> np.ndarray:
    theme = int(np.random.default_rng([1, number]).integers(SUBJECTS * THEMES_PER_SUBJECT))
    homes = 20_000 + 500 * (theme % SUBJECTS), 40_000 + 500 * theme, 200_000 + 40 * number
    home = rng.choice(homes, count, p=[0.5, 0.35, 0.15])
    return home + zipf(rng, 2.0, 12, count) % np.where(home == homes[2], 40, 500)


def running_text(number: int, rng: np.random.Generator, count: int) -> list[str]:
    ranks = zipf(rng, 1.9, 250, count)
    on_subject = rng.random(count) < 0.33
    ranks[on_subject] = subject_words(number, rng, int(on_subject.sum()))
    # Terms of a subject come in set phrases.
    paired = np.flatnonzero(on_subject[:-1] & (rng.random(count - 1) < 0.3))
    ranks[paired + 1] = ranks[paired] + 1
    words = list(map(word, ranks.tolist()))
    common = zipf(rng, 1.8, 3, count) % len(FUNCTION_WORDS)
    for at in np.flatnonzero(rng.random(count) < 0.42).tolist():
        words[at] = FUNCTION_WORDS[common[at]]
    for at in np.flatnonzero(rng.random(count - 1) < 0.05).tolist():
        words[at], words[at + 1] = f"{words[at]}.", words[at + 1].capitalize()
    return words


@cache
def imprint(number: int) -> tuple[str, list[str], int]:
    """The title, authors and year of a paper, which need not be in the library."""
    rng = np.random.default_rng([2, number])
    terms = [word(rank).capitalize() for rank in subject_words(number, rng, 6).tolist()]
    names = [word(rank).capitalize() for rank in rng.integers(5000, 15000, 6).tolist()]
    authors = [f"{given} {family}" for given, family in zip(names[:3], names[3:], strict=True)]
    return "{} {} for {} {} in {} {}".format(*terms), authors, int(rng.integers(1990, 2027))


def references(number: int, rng: np.random.Generator) -> Iterator[Row]:
    yield "B", 12, ["References"]
    owned = rng.integers(0, number, 3).tolist() if number else []
    for label, cited in enumerate(
        dict.fromkeys(owned + (10**6 + zipf(rng, 1.4, 300, 30)).tolist()), 1
    ):
        title, authors, year = imprint(cited)
        entry = f"[{label}] {', '.join(authors)}. {title}. In Proceedings of Samples, {year}."
        yield from (("F", 9, [line]) for line in textwrap.wrap(entry, 110))


def table(label: int, rng: np.random.Generator) -> Iterator[Row]:
    yield "F", 10, [f"Table {label}: Results of the {word(int(rng.integers(900)))} runs."]
    yield "B", 10, [word(rank).capitalize() for rank in rng.integers(0, 900, 5).tolist()]
    for rank in rng.integers(0, 9000, 6).tolist():
        yield "F", 10, [word(rank), *(f"{value:.2f}" for value in 100 * rng.random(4))]
    yield "F", 10, []


def rows(number: int, pages: int) -> Iterator[Row]:
    rng = np.random.default_rng([3, number])

    def prose(lines: int) -> Iterator[Row]:
        words = running_text(number, rng, lines * WORDS_PER_LINE)
        words[len(words) // 2] += f" [{rng.integers(1, 4)}]"
        for start in range(0, len(words), WORDS_PER_LINE):
            yield "F", 10, [" ".join(words[start : start + WORDS_PER_LINE])]

    title, authors, year = imprint(number)
    yield from (("B", 17, [line]) for line in textwrap.wrap(title, 55))
    yield from [("F", 12, [", ".join(authors)]), ("F", 9, [f"Copyright {year} Sample Press"])]
    yield from [("F", 10, []), ("B", 12, ["Abstract"]), *prose(12)]
    for label, name in enumerate(SECTIONS, 1):
        yield from [("F", 10, []), ("B", 12, [f"{label} {name}"])]
        yield from prose(max((pages - 2) * LINES_PER_PAGE // len(SECTIONS), 4))
        if rng.random() < 0.25:
            yield from [("F", 10, []), *table(label, rng)]
    yield from [("F", 10, []), *references(number, rng)]


def pdf(content: list[Row]) -> bytes:
    """Written directly, which is twenty times as fast as through a PDF library."""
    fonts = "".join(f"/{k}<</Type/Font/Subtype/Type1/BaseFont/{v}>>" for k, v in FONTS.items())
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"", f"<</Font<<{fonts}>>>>".encode()]
    for start in range(0, len(content), LINES_PER_PAGE):
        drawn = "\n".join(
            f"BT/{font} {size} Tf {60 + 95 * column} {780 - 16 * line} Td({cell})Tj ET"
            for line, (font, size, cells) in enumerate(content[start : start + LINES_PER_PAGE])
            for column, cell in enumerate(cells)
        )
        stream = zlib.compress(drawn.encode(), 1)
        objects.append(
            b"<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream" % (len(stream), stream)
        )
        page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources 3 0 R/Contents %d 0 R>>"
        objects.append(page % len(objects))
    kids = [b"%d 0 R" % number for number in range(5, len(objects) + 1, 2)]
    objects[1] = b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(kids), b" ".join(kids))
    body, xref = (
        bytearray(b"%PDF-1.4\n"),
        [b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)],
    )
    for number, source in enumerate(objects, 1):
        xref.append(b"%010d 00000 n \n" % len(body))
        body += b"%d 0 obj\n%s\nendobj\n" % (number, source)
    trailer = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (
        len(objects) + 1,
        len(body),
    )
    return bytes(body) + b"".join(xref) + trailer


def write_paper(folder: Path, number: int, pages: int | None = None) -> Path:
    pages = pages or int(np.random.default_rng([4, number]).integers(6, 30))
    path = folder / f"{number // PAPERS_PER_FOLDER:03}" / f"{number:06}.pdf"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pdf(list(rows(number, pages))))
    return path


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
@click.argument("count", type=int)
@click.option("--pages", type=int, help="Give every paper about this many.")
def main(folder: Path, count: int, pages: int | None) -> None:
    with Pool() as pool:
        pool.starmap(write_paper, [(folder, number, pages) for number in range(count)])


if __name__ == "__main__":
    main()
